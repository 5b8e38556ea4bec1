"""What the translator asks of the engine for each kind of name. An engine derives, and holds no whole names."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from .candidates import Candidate, Language, Region
from .known.names import KnownNames


class Regions(NamedTuple):
    """Into English, the chance that a name is from each region. Into Chinese, 1 for the reader's."""

    CN: float = 0.0
    TW: float = 0.0
    HK: float = 0.0

    @classmethod
    def only(cls, region: Region) -> "Regions":
        return cls(**{region: 1.0})

    @property
    def likeliest(self) -> Region:
        return "CN" if max(self) == self.CN else "TW" if self.TW >= self.HK else "HK"


class NameQuery(NamedTuple):
    name: str
    """Normalized, and in the script in which it was typed."""
    regions: Regions = Regions(CN=1.0)
    countries: tuple[str, ...] = ()
    """The ISO codes of the countries that the text around the name speaks of, the nearest first."""


class Variant(NamedTuple):
    """A spelling under which the whole name may be on record, such as a person's without a title."""

    name: str
    share: float = 1.0
    """The chance that an entity on record under it is the one that is meant."""
    pattern: str = "{}"
    """How the translation on record is completed, so that no part of the name is dropped."""


class Derived(NamedTuple):
    candidates: list[Candidate]
    """Best first, and in simplified script."""
    namesakes: float
    """The share of all mentions of names that are this name, borne by someone who is not on record."""


class Engine(Protocol):
    def variants(self, query: NameQuery, target: Language, known: KnownNames) -> Iterable[Variant]:
        """Where to look the whole name up, best first. The first that is on record counts."""

    def derive(self, queries: Sequence[NameQuery], target: Language, known: KnownNames) -> list[Derived]:
        """Translations from the parts of each name. `known` serves for those parts, and never for the whole."""
