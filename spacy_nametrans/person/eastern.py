"""What East Asian names share: characters of their own, for a surname and a given name."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar, NamedTuple

from ..text.scripts import HAN
from .reading import LIKELIHOOD, Reading
from .table import Forms, Table, joined, pooled, scaled, total
from .written import LatinName

OTHER_ORDER = 0.1
"""The share of names that are not written in the order that English uses for their origin."""
LONGEST_SURNAME = 4
NO_FORM: Forms = [("", 1.0)]


class Split(NamedTuple):
    surname: str
    given: str
    weight: float


class _Route:
    GIVEN_NAME_ALONE: ClassVar[float] = 0.0
    """How often a given name stands alone, beside a surname."""

    def __init__(self, origin: str, stored: Mapping[str, Any]) -> None:
        self._origin = origin
        self.surnames, self._given = Table(stored["surnames"]), Table(stored["given"])

    def _reading(self, forms: Forms, marks: Iterable[str]) -> Reading:
        """`forms` are weighted by P(characters, spelling), so that their sum is the likelihood of the name."""
        whole = total(forms)
        features = dict.fromkeys(marks, 1.0) | {LIKELIHOOD: math.log(whole), "bias": 1.0}
        return Reading(self._origin, features, [scaled(pooled(forms), 1 / whole)])


class IntoCharacters(_Route, ABC):
    SURNAME_FIRST: ClassVar[float]

    def read(self, name: LatinName) -> Reading | None:
        forms: Forms = []
        for surname, given, weight in self._splits(name):
            if surnames := self.surnames[self.key(surname)] if surname else NO_FORM:
                forms += scaled(joined([surnames, self._given_names(self.key(given)) if given else NO_FORM]), weight)
        if not forms:
            return None
        return self._reading(forms, [f"{len(name.words)} words", f"{sum('-' in word for word in name.words)} hyphens"])

    @staticmethod
    @abstractmethod
    def key(spelling: str) -> str:
        """What the ways to spell one name share."""

    @abstractmethod
    def _given_names(self, key: str) -> Forms: ...

    def _splits(self, name: LatinName) -> Iterator[Split]:
        words = name.words
        if len(words) == 1:
            yield Split(words[0], "", 1.0)
            if self.GIVEN_NAME_ALONE:
                yield Split("", words[0], self.GIVEN_NAME_ALONE)
        elif name.surname_last:
            yield Split(words[-1], " ".join(words[:-1]), 1.0)
        elif words:
            yield Split(words[-1], " ".join(words[:-1]), 1 - self.SURNAME_FIRST)
            yield Split(words[0], " ".join(words[1:]), self.SURNAME_FIRST)
            if len(words) > 2:  # a surname of two syllables, as in Ou Yang Zi Yuan
                yield Split(words[0] + words[1], " ".join(words[2:]), self.SURNAME_FIRST)
            if len(words) == 3 and "-" in words[2]:  # an English name comes first, as in Tony Leung Chiu-wai
                yield Split(words[1], words[2], OTHER_ORDER)


class IntoLetters(_Route, ABC):
    CHARACTERS: ClassVar[re.Pattern[str]] = re.compile(f"[{HAN}]+")

    def read(self, name: str) -> Reading | None:
        name = name.replace(" ", "")
        if not self.CHARACTERS.fullmatch(name):
            return None
        forms = scaled(self._spellings("", name), self.GIVEN_NAME_ALONE) if self.GIVEN_NAME_ALONE else []
        for cut in range(1, min(len(name), LONGEST_SURNAME) + 1):
            forms += self._spellings(name[:cut], name[cut:])
        if not forms:
            return None
        return self._reading(forms, [f"{len(name)} characters", f"starts {name[0]}"])

    @abstractmethod
    def _spellings(self, surname: str, given: str) -> Forms:
        """The name in Latin letters if it divides this way. Either part may be empty."""
