"""The one measure of how well two names fit."""

from functools import lru_cache
from typing import NamedTuple

from ..candidates import Label
from ..known.names import KnownNames
from ..linear import probability
from ..person.written import Tidier
from ..store import Models
from .features import features_of
from .linker import Linker
from .links import WordLink
from .model import MatchingModel, load_model
from .reading import NameReader
from .words import INITIAL, ParsedName

IDENTICAL, UNRELATED = 7.0, -20.0
"""The log odds for two names with the same words, and for two with nothing in common."""
REMEMBERED_NAMES = 4096


class Fit(NamedTuple):
    odds: float
    """The log odds that the names are the same, if one is to be found in a list of some 20,000."""
    first: ParsedName
    """The Chinese name, if only one is."""
    second: ParsedName
    links: list[WordLink]

    @property
    def score(self) -> float:
        return probability({"bias": self.odds}, {})


class Measure:
    """`models.get(Measure)` is the shared one, which sees the shipped places and brands inside a name."""

    def __init__(self, models: Models, known: KnownNames | None = None, model: MatchingModel | None = None) -> None:
        self.model = model or models.get(load_model)
        self.linker = Linker(self.model)
        self.reader = NameReader(self.model, known or KnownNames(), models.get(Tidier))
        self._read = lru_cache(REMEMBERED_NAMES)(self.reader.read)

    def of(self, name: str, other: str, label: Label) -> Fit:
        return self.fit(self._read(name, label), self._read(other, label))

    def chance(self, name: str, other: str, label: Label) -> float:
        """The chance that two names are one, where that is as likely as not beforehand, as beside a bracket.

        Either may be Chinese or English. A person's surname or given name alone fits the full name.
        """
        first, second = self._read(name, label), self._read(other, label)
        pairs = [(first, second)]
        if label == "PERSON" and len(first.words) != len(second.words):
            short, full = sorted((first, second), key=lambda one: len(one.words))
            ends = [word for word in (full.words[0], full.words[-1]) if word.kind != INITIAL and len(short.words) == 1]
            pairs += [(short, self._read(word.text, label)) for word in ends]
        return probability(self.model.beside[label], {"odds": max(self.fit(*pair).odds for pair in pairs)})

    def fit(self, first: ParsedName, second: ParsedName) -> Fit:
        if first.language < second.language:
            first, second = second, first
        if not (links := self.linker.links(first, second)):
            return Fit(UNRELATED, first, second, links)
        if first.units == second.units:
            return Fit(IDENTICAL, first, second, links)
        odds = self.model.networks[network_key(first, second)].odds(features_of(first, second, links))
        return Fit(max(odds, UNRELATED), first, second, links)


def network_key(first: ParsedName, second: ParsedName) -> str:
    return f"{first.label} {first.language} {second.language}"
