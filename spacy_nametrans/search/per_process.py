"""State that must not cross into another process, such as connections and locks."""

import os
from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class PerProcess(Generic[T]):
    """The result of `build()`, made at first use and made again after a fork or pickling."""

    def __init__(self, build: Callable[[], T]) -> None:
        self._build = build
        self._built: dict[int, T] = {}

    def get(self) -> T:
        process = os.getpid()
        if process not in self._built:
            self._built.setdefault(process, self._build())  # of two racing threads, the first wins
        return self._built[process]

    def __reduce__(self) -> tuple[Any, ...]:
        return PerProcess, (self._build,)
