"""The language of a Western name, as its spelling and the countries nearby tell it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np

from ..text.scripts import DOT, without_accents
from .table import REMEMBERED_KEYS, Forms, mixed, ranked, scaled, total
from .transcription import Transcriber

ENGLISH, ARABIC = "English", "Arabic"
NEAREST_COUNTRY, FARTHER_COUNTRY = 20.0, 3.0
"""How many times likelier a country makes its language. More, and an Englishman abroad is read as a local."""
COHERENCE = 1.3
"""The power of the fit between the words of a spelling. Higher suits most names, and costs those of emigrants."""
SETTLED = 0.85
"""A spelling with this share is not weighed against the others, which saves time."""
LEAST_CHANCE = 0.4
"""A name is not read by the rules of a less likely language."""


@dataclass(frozen=True)
class NameLanguage:
    name: str = ""
    countries: Sequence[str] = ()
    given: Mapping[str, str] = field(default_factory=dict)
    """The given names that have a form of their own in it."""
    separator: str = DOT
    """Burmese has none, and no surnames either."""
    by_rule: float = 0.0
    """The weight of its rules against the transliterator, which is high where its spelling is regular."""
    rules: Mapping[str, Any] = field(default_factory=dict)

    @cached_property
    def transcriber(self) -> Transcriber:
        return Transcriber(self.rules)


UNKNOWN = NameLanguage()


class Pronunciation(NamedTuple):
    """How the parts of one name are read."""

    language: NameLanguage = UNKNOWN
    chance: float = 0.0
    """That the name is in that language."""
    foreign: float = 0.0
    """The chance that it is not English."""

    def applied(self, part: str, forms: Forms, given: bool = False, doubt: float = 1.0) -> Forms:
        """Forms of a part, pooled with those of the language's rules as far as there is `doubt` about them."""
        if self.language.by_rule and (ruled := self.language.transcriber.forms(part, given)):
            return mixed(scaled(ruled, total(forms)), forms, doubt * self.chance * self.language.by_rule)
        return forms


AS_ENGLISH = Pronunciation()


class Languages:
    """A naive Bayes classifier over the `spelling_features` of a name's words."""

    def __init__(self, stored: Mapping[str, Any]) -> None:
        self._languages = [NameLanguage(**each) for each in stored["each"]]
        self._countries = {code: index for index, each in enumerate(self._languages) for code in each.countries}
        self._english = [language.name for language in self._languages].index(ENGLISH)
        self._shares = _normalized(np.exp(stored["priors"]))
        self._rows = {feature: row for row, feature in enumerate(stored["features"])}
        self._weights = np.frombuffer(stored["weights"], "<f2").reshape(-1, len(self._languages)).astype(float)
        self._priors = lru_cache(REMEMBERED_KEYS)(self._find_priors)
        self._ratios = lru_cache(REMEMBERED_KEYS)(self._find_ratios)

    def pronunciation(self, words: Sequence[str], countries: tuple[str, ...] = ()) -> Pronunciation:
        odds = self._odds(words, countries)
        best, whole = max(odds), sum(odds)
        language = self._languages[odds.index(best)] if best >= LEAST_CHANCE * whole else UNKNOWN
        return Pronunciation(language, best / whole, 1 - odds[self._english] / whole)

    def coherent(self, countries: tuple[str, ...], spellings: Forms) -> Forms:
        """Favours the spellings of a name whose words suit one language and the countries: Romain with Besnard."""
        if len(spellings) < 2 or spellings[0][1] > SETTLED * total(spellings):
            return spellings
        weighed = [
            (form, weight * sum(self._odds(form.lower().split(), countries)) ** COHERENCE) for form, weight in spellings
        ]
        return ranked(scaled(weighed, total(spellings) / total(weighed)))

    def _odds(self, words: Sequence[str], countries: tuple[str, ...]) -> list[float]:
        """By language. Their sum says how many times likelier the words are together than apart."""
        odds: list[float] = math.prod(map(self._ratios, words), start=self._priors(countries)).tolist()
        return odds

    def _find_priors(self, countries: tuple[str, ...]) -> np.ndarray:
        boosts = np.ones_like(self._shares)
        for place, country in reversed([*enumerate(countries)]):
            if country in self._countries:
                boosts[self._countries[country]] = FARTHER_COUNTRY if place else NEAREST_COUNTRY
        return _normalized(self._shares * boosts)

    def _find_ratios(self, word: str) -> np.ndarray:
        """P(word | language) / P(word)."""
        rows = [row for row in map(self._rows.get, spelling_features(word)) if row is not None]
        likelihoods: np.ndarray = np.exp(self._weights.take(rows, axis=0).sum(axis=0))
        return likelihoods / (likelihoods @ self._shares)


def _normalized(weights: np.ndarray) -> np.ndarray:
    shares: np.ndarray = weights / weights.sum()
    return shares


def spelling_features(word: str) -> list[str]:
    """Its letter triples, the whole word and its accented letters."""
    marked = f"^{without_accents(word).replace('-', '$^')}$"
    triples = [marked[start : start + 3] for start in range(len(marked) - 2)]
    return [*triples, marked, *(() if word.isascii() else (letter for letter in word if not letter.isascii()))]
