"""Hits kept on disk between runs, in one SQLite file."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import ModelError
from .database import digest, transaction
from .service import Hit, Query

FORMAT_VERSION = 1
FILE = "nametrans-cache.sqlite"
MAX_AGE = 30 * 24 * 3600
MAX_QUERIES = 100_000


class DiskCache:
    """The hits of one service, which `service` describes. Several services and processes may share a folder."""

    def __init__(self, folder: str | Path, service: str) -> None:
        self.path = Path(folder).expanduser().absolute() / FILE
        self.service = service

    def get(self, query: Query) -> list[Hit] | None:
        with self._open() as database:
            row = database.execute("SELECT hits FROM replies WHERE key = ?", [self._key(query)]).fetchone()
            return None if row is None else [Hit(*hit) for hit in json.loads(row[0])]

    def put(self, query: Query, hits: list[Hit]) -> None:
        row = [self._key(query), time.time(), json.dumps(hits, ensure_ascii=False)]
        with self._open() as database:
            newest = database.execute("REPLACE INTO replies VALUES (?, ?, ?)", row).lastrowid
            database.execute("DELETE FROM replies WHERE rowid <= ? - ?", [newest, MAX_QUERIES])

    def _key(self, query: Query) -> str:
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
