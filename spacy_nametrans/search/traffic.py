"""What a user's processes on one machine know together about a service: whose turn it is, and that it works."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import InputError, SearchError
from .api import Api
from .database import digest, transaction

FILE = "traffic-1.sqlite"
MAX_PAUSE = 60
"""The longest pause, in seconds, that is waited out when a service asks for one."""
MEMORY = 3600
"""For how many seconds after its last answer a service counts as rightly set up."""


class Traffic:
    """Keeps requests to one host under `rate` a second, however many threads and processes send them."""

    def __init__(self, api: Api, rate: float) -> None:
        self._interval = _machines() / rate
        self._sent = digest(("sent", api.host))
        self._paused = digest(("paused", api.host))
        self._answered = digest(("answered", api))

    def wait_for_turn(self) -> None:
        while (seconds := self._take_turn()) > 0:
            time.sleep(seconds)

    def pause(self, seconds: float) -> None:
        with _times() as times:
            _set(times, self._paused, max(time.time() + seconds, _get(times, self._paused)))

    def note_answer(self) -> None:
        with _times() as times:
            _set(times, self._answered, time.time())
            times.execute("DELETE FROM times WHERE time < ?", [time.time() - max(MEMORY, self._interval)])

    def has_answered(self) -> bool:
        with _times() as times:
            return _get(times, self._answered) > time.time() - MEMORY

    def _take_turn(self) -> float:
        """Take the turn if it has come, or else say how many seconds remain."""
        with _times() as times:
            now = time.time()
            seconds = max(_get(times, self._sent) + self._interval, _get(times, self._paused)) - now
            if 0 < seconds <= self._interval + MAX_PAUSE:  # more means that the clock was set back
                return seconds
            _set(times, self._sent, now)
            return 0


def _machines() -> int:
    machines = os.environ.get("NAMETRANS_MACHINES") or "1"
    if not machines.isdecimal() or int(machines) < 1:
        raise InputError(f"NAMETRANS_MACHINES must be the number of machines that search, not {machines!r}.")
    return int(machines)


@contextmanager
def _times() -> Iterator[sqlite3.Connection]:
    user = os.getuid() if hasattr(os, "getuid") else 0  # on Windows each user has a temporary folder
    folder = Path(tempfile.gettempdir(), f"spacy-nametrans-{user}")
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        if folder.lstat().st_uid != user:
            raise PermissionError("it belongs to another user")
        with transaction(folder / FILE, durable=False) as times:
            times.execute("CREATE TABLE IF NOT EXISTS times (event TEXT PRIMARY KEY, time REAL)")
            yield times
    except (sqlite3.Error, OSError) as error:
        raise SearchError(f"Cannot keep the rate limit in {folder} ({error}). Delete it, or set TMPDIR.") from error


def _get(times: sqlite3.Connection, event: str) -> float:
    row = times.execute("SELECT time FROM times WHERE event = ?", [event]).fetchone()
    return row[0] if row else 0


def _set(times: sqlite3.Connection, event: str, when: float) -> None:
    times.execute("REPLACE INTO times VALUES (?, ?)", [event, when])
