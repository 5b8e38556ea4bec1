"""What a search service is asked, and what it answers."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from ..candidates import Language, Region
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


class LinkQuery(NamedTuple):
    """The page that has `name` as its title, and its counterpart in `target`. Into Chinese, as `region` writes it."""

    name: str
    target: Language
    region: Region = "CN"


class LanguageLink(NamedTuple):
    """An interlanguage link. The page may be about a namesake, or about a thing of another kind."""

    text: str
    """The counterpart's title, without a qualifier in brackets."""
    title: str
    """The title of the name's own page. It differs from the name after a redirect."""
    url: str


@runtime_checkable
class LinkService(Protocol):
    """What a search service may also offer."""

    def follow(self, query: LinkQuery) -> LanguageLink | None:
        """Fails as `search` does."""
        ...


class PartialOutage(SearchOutage):
    """An outage of a later page, or of some services in a chain. `hits` are what was found all the same."""

    def __init__(self, message: str, hits: Sequence[Hit] = ()) -> None:
        super().__init__(message)
        self.hits = list(hits)
