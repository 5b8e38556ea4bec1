"""The parts that a build has finished, kept in the output folder so that a build which is stopped can go on."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ...errors import InputError

FILE = "unfinished-1.sqlite"
"""Its number changes with the content of a part."""


class Journal:
    """Each input has a key, under which its parts are kept in order."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def add(self, key: str, part: bytes) -> None:
        self._database.execute("INSERT INTO parts VALUES (?, ?)", [key, part])

    def finish(self, key: str) -> None:
        self._database.execute("INSERT INTO finished VALUES (?)", [key])

    def is_finished(self, key: str) -> bool:
        return bool(self._database.execute("SELECT 1 FROM finished WHERE input = ?", [key]).fetchone())

    def count(self, key: str) -> int:
        return int(self._database.execute("SELECT count(*) FROM parts WHERE input = ?", [key]).fetchone()[0])

    def parts(self, key: str) -> Iterator[bytes]:
        return (
            part for (part,) in self._database.execute("SELECT part FROM parts WHERE input = ? ORDER BY rowid", [key])
        )


@contextmanager
def open_journal(folder: Path) -> Iterator[Journal]:
    """One process at a time has it. It is deleted at the end, unless the work failed and there is some to keep."""
    path, is_spent = folder / FILE, False
    try:
        with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as database:
            database.executescript(
                "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                "CREATE TABLE IF NOT EXISTS parts (input TEXT, part BLOB);"
                "CREATE INDEX IF NOT EXISTS by_input ON parts (input);"
                "CREATE TABLE IF NOT EXISTS finished (input TEXT);"
            )
            try:
                yield Journal(database)
                is_spent = True
            except BaseException:
                is_spent = not database.execute("SELECT 1 FROM parts").fetchone()
                raise
    except sqlite3.Error as error:
        if "locked" in str(error):
            raise InputError(f"Another process is building {folder}.") from error
        raise InputError(f"Cannot keep the work in {path} ({error}). Make room, or delete that file.") from error
    finally:
        if is_spent:
            path.unlink()
