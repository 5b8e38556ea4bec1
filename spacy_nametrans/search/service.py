"""What a search service is asked, and what it answers."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from ..errors import SearchOutage

GAP = " … "
"""Stands between the excerpts of one snippet."""


class Query(NamedTuple):
    """Pages that hold `name` as a phrase and also `word`, if one is given. Both are text, never syntax."""

    name: str
    word: str = ""
    limit: int = 100


class Hit(NamedTuple):
    """One page. `snippet` is plain text around the name."""

    title: str
    snippet: str
    url: str


@runtime_checkable
class SearchService(Protocol):
    """A service may also have `concurrency`, the number of threads that may call `search` at once (else 1)."""

    def search(self, query: Query) -> list[Hit]:
        """Raise `SearchOutage` for a passing failure and `SearchError` for a lasting one."""
        ...


class PartialOutage(SearchOutage):
    """An outage of a later page, or of some services in a chain. `hits` are what was found all the same."""

    def __init__(self, message: str, hits: Sequence[Hit] = ()) -> None:
        super().__init__(message)
        self.hits = list(hits)
