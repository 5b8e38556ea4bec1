"""What the ranker asks of the judges for people and for organizations."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from ..findings import PageForm
from .pairings import Features, Pairing


class RankedPair(NamedTuple):
    latin: str
    chinese: str
    modified: bool
    """Whether the word before the Chinese name could be the start of a longer name."""


class Interpretation(NamedTuple):
    """One way in which the two names of a pair could be the same name."""

    kind: str
    features: Features
    forms: Mapping[PageForm, float]
    """The translations that follow if it is so, each with its share."""


class Judge(Protocol):
    shape: re.Pattern[str]
    """What a translation can look like."""
    longest: int

    def plausible(self, pairing: Pairing) -> bool:
        """A quick test that spares `readings` the hopeless cases."""
        ...

    def readings(self, pairs: Sequence[RankedPair]) -> list[list[Interpretation]]: ...
