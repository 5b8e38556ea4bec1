"""The SQLite plumbing of the cache and the rate limit, which several processes use at once."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path

_LOCK_SECONDS = 60


@contextmanager
def transaction(path: Path, *, durable: bool = True) -> Iterator[sqlite3.Connection]:
    """One exclusive transaction on a file that only its owner can read. No connection stays open across a fork."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    with closing(sqlite3.connect(path, timeout=_LOCK_SECONDS, isolation_level=None)) as database, database:
        if not durable:
            database.execute("PRAGMA synchronous = OFF")
        database.execute("BEGIN IMMEDIATE")
        yield database


def digest(value: object) -> str:
    """A key that does not show the name or address it stands for."""
    return sha256(ascii(value).encode()).hexdigest()
