"""The hits of a web service, kept in memory, or between runs in one SQLite file."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any

from cachetools import LRUCache

from ..errors import ModelError
from .database import digest, transaction
from .per_process import PerProcess
from .service import Hit, LinkQuery, Query

FORMAT_VERSION = 1
FILE = "nametrans-cache.sqlite"
MAX_AGE = 30 * 24 * 3600
MAX_QUERIES = 100_000
MAX_CHARACTERS_IN_MEMORY = 20_000_000
"""Enough for about a thousand names with a hundred hits each."""
_OVERHEAD = 100
"""What a query or a hit takes beside its text, counted in characters."""


class MemoryCache:
    """The latest hits, for the threads of one process."""

    is_lasting = False

    def __init__(self) -> None:
        self._hits: LRUCache[Query | LinkQuery, list[Hit]] = LRUCache(MAX_CHARACTERS_IN_MEMORY, _size)
        self._lock = PerProcess(Lock)

    def get(self, query: Query | LinkQuery) -> list[Hit] | None:
        with self._lock.get():
            return list(self._hits[query]) if query in self._hits else None

    def put(self, query: Query | LinkQuery, hits: list[Hit]) -> None:
        if _size(hits) <= self._hits.maxsize:
            with self._lock.get():
                self._hits[query] = list(hits)

    def __reduce__(self) -> tuple[Any, ...]:
        return MemoryCache, ()


class DiskCache:
    """The hits of one service, which `service` describes. Several services and processes may share a folder."""

    is_lasting = True

    def __init__(self, folder: str | Path, service: str) -> None:
        self.path = Path(folder).expanduser().absolute() / FILE
        self.service = service

    def get(self, query: Query | LinkQuery) -> list[Hit] | None:
        with self._open() as database:
            row = database.execute("SELECT hits FROM replies WHERE key = ?", [self._key(query)]).fetchone()
            return None if row is None else [Hit(*hit) for hit in json.loads(row[0])]

    def put(self, query: Query | LinkQuery, hits: list[Hit]) -> None:
        row = [self._key(query), time.time(), json.dumps(hits, ensure_ascii=False)]
        with self._open() as database:
            newest = database.execute("REPLACE INTO replies VALUES (?, ?, ?)", row).lastrowid
            database.execute("DELETE FROM replies WHERE rowid <= ? - ?", [newest, MAX_QUERIES])

    def _key(self, query: Query | LinkQuery) -> str:
        return digest((self.service, *query))

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            with transaction(self.path) as database:
                self._prepare(database)
                database.execute("PRAGMA secure_delete = ON")
                database.execute("DELETE FROM replies WHERE stored < ?", [time.time() - MAX_AGE])
                yield database
        except (sqlite3.Error, OSError, ValueError, TypeError) as error:
            raise ModelError(
                f"The search cache {self.path} cannot be used ({error}). Delete it, or choose another folder."
            ) from error

    def _prepare(self, database: sqlite3.Connection) -> None:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if not version:
            database.execute("CREATE TABLE replies (key TEXT PRIMARY KEY, stored REAL, hits TEXT)")
            database.execute("CREATE INDEX by_age ON replies (stored)")
            database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        elif version != FORMAT_VERSION:
            raise ModelError(
                f"The search cache {self.path} has format version {version}, and this release reads version "
                f"{FORMAT_VERSION}. Upgrade spacy-nametrans, or delete the file."
            )


def _size(hits: list[Hit]) -> int:
    return _OVERHEAD + sum(_OVERHEAD + sum(map(len, hit)) for hit in hits)
