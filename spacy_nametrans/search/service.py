"""What a search service is asked, and what it answers."""

from typing import NamedTuple, Protocol, runtime_checkable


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
    def search(self, query: Query) -> list[Hit]:
        """Raise `SearchOutage` for a passing failure and `SearchError` for a lasting one."""
        ...
