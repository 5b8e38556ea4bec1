"""What East Asian names share: characters of their own, for a surname and a given name."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from ..text.scripts import HAN
from .origins import LIKELIHOOD, Parse
from .table import Forms, FormTable, joined, pooled, scaled, total
from .written import LatinName

OTHER_ORDER = 0.1
"""The share of names that are not written in the order that English uses for their origin."""
LONGEST_SURNAME = 4
NO_FORM: Forms = [("", 1.0)]


class Split(NamedTuple):
    surname: str
    given: str
    weight: float


class Division(NamedTuple):
    """One way to divide a name in characters. Most lose to another origin, and are never spelled out."""

    surnames: Forms
    given: Sequence[Forms]
    share: float = 1.0

    @property
    def likelihood(self) -> float:
        return self.share * total(self.surnames) * math.prod(map(total, self.given))


class _Route:
    GIVEN_NAME_ALONE: ClassVar[float] = 0.0
    """How often a given name stands alone, beside a surname."""

    def __init__(self, origin: str, stored: Mapping[str, Any]) -> None:
        self._origin = origin
        self.surnames, self.given = FormTable(stored["surnames"]), FormTable(stored["given"])

    def _parse(self, likelihood: float, forms: Callable[[], Forms], *marks: str) -> Parse:
        """`forms` are weighted by P(characters, spelling), so that their sum is the `likelihood` of the name."""
        features = dict.fromkeys(marks, 1.0) | {LIKELIHOOD: math.log(likelihood), "bias": 1.0}
        return Parse(self._origin, features, [lambda: scaled(pooled(forms()), 1 / likelihood)])


class IntoCharacters(_Route, ABC):
    SURNAME_FIRST: ClassVar[float]

    def parse(self, name: LatinName) -> Parse | None:
        forms: Forms = []
        for surname, given, weight in self._splits(name):
            if surnames := self.surnames[self.key(surname)] if surname else NO_FORM:
                forms += scaled(joined([surnames, self._given_names(self.key(given)) if given else NO_FORM]), weight)
        if not forms:
            return None
        hyphens = sum("-" in word for word in name.words)
        return self._parse(total(forms), forms.copy, f"{len(name.words)} words", f"{hyphens} hyphens")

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
            is_spaced = len(words) == 4 and not self.surnames[self.key(words[0])]
            if is_spaced or (len(words) == 3 and "-" in words[2]):  # an English name comes first: Tony Leung Chiu-wai
                yield Split(words[1], " ".join(words[2:]), OTHER_ORDER)


class IntoLetters(_Route, ABC):
    CHARACTERS: ClassVar[re.Pattern[str]] = re.compile(f"[{HAN}]+")
    LONGEST_SURNAME: ClassVar[int] = LONGEST_SURNAME

    def parse(self, name: str) -> Parse | None:
        name = name.replace(" ", "")
        if not self.CHARACTERS.fullmatch(name):
            return None
        divisions = self._divisions("", name) if self.GIVEN_NAME_ALONE else []
        for cut in range(1, min(len(name), self.LONGEST_SURNAME) + 1):
            divisions += self._divisions(name[:cut], name[cut:])
        if not (likelihood := sum([division.likelihood for division in divisions])):
            return None

        def forms() -> Forms:
            return [form for each in divisions if each.likelihood for form in scaled(self._spelled(each), each.share)]

        return self._parse(likelihood, forms, f"{len(name)} characters", f"starts {name[0]}")

    @abstractmethod
    def _divisions(self, surname: str, given: str) -> list[Division]:
        """What the tables know of the name if it divides this way. Either part may be empty."""

    @abstractmethod
    def _spelled(self, division: Division) -> Forms: ...
