"""Tibetan, Uyghur and Mongolian names, which are compounded from a small stock of elements.

They get their customary spelling where every element has one, and otherwise the pinyin of official documents.
"""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from ..text.pinyin import spell
from ..text.romanization import usual_syllables
from ..text.scripts import DOT, HAN
from .origins import LIKELIHOOD, NEW_PARTS, UYGHUR, Parse
from .table import Forms, shares
from .written import LatinName, any_of

CUSTOMARY = 0.7
"""How often English has the customary spelling rather than pinyin."""
OUTSIDE_ELEMENTS = 0.1
"""The chance that the next character is in no known element."""
RARE_CHARACTER = 1e-3
"""The least chance of a character outside the elements. Higher, and more Western names look Tibetan."""
AMBIGUOUS_LENGTH = 2
"""An element this short may well be a Western name, when it stands alone: 罗布 is also Rob."""

_NAME = re.compile(f"[{HAN}{DOT}]+")


class FromElements:
    def __init__(self, origin: str, stored: Mapping[str, Any]) -> None:
        self._origin = origin
        self._elements = {spelling.lower(): element for element, spelling in reversed(stored["elements"].items())}

    def parse(self, name: LatinName) -> Parse | None:
        if len(name.words) < 2 or not all(word in self._elements for word in name.words):
            return None
        form = (DOT * (self._origin == UYGHUR)).join([self._elements[word] for word in name.words])
        features = {LIKELIHOOD: -len(name.words) * math.log(len(self._elements)), "bias": 1.0}
        return Parse(self._origin, features, [[(form, 1.0)]])


class IntoElements:
    def __init__(self, origin: str, stored: Mapping[str, Any]) -> None:
        self._origin = origin
        self._elements: Mapping[str, str] = stored["elements"]
        """Each with its customary spelling, if it has one."""
        self._any = re.compile(f"({any_of(self._elements)})")
        self._characters = dict(shares([*Counter("".join(self._elements)).items()]))

    def parse(self, name: str) -> Parse | None:
        if not self._any.search(name) or not _NAME.fullmatch(name):
            return None
        parts = [[run for run in self._any.split(part) if run] for part in name.split(DOT)]
        runs = [run for part in parts for run in part]
        features = {
            LIKELIHOOD: sum(map(self._likelihood, runs)),
            NEW_PARTS: sum(run not in self._elements for run in runs),
            "alone": len(name) <= AMBIGUOUS_LENGTH,
            "dotted": len(parts) > 1,
            "bias": 1.0,
        }
        words = parts if self._origin == UYGHUR else [[run] for run in runs]
        return Parse(self._origin, features, [partial(self._forms, words)])

    def _forms(self, words: Sequence[Sequence[str]]) -> Forms:
        official = [spell(usual_syllables("".join(word))) for word in words]
        spelled = [[self._elements.get(run, "") for run in word] for word in words]
        customary = ["".join(word).capitalize() if all(word) else "" for word in spelled]
        if not (any if self._origin == UYGHUR else all)(customary):
            return [(" ".join(official), 1.0)]
        mixed = [word or other for word, other in zip(customary, official, strict=True)]
        return [(" ".join(mixed), CUSTOMARY), (" ".join(official), 1 - CUSTOMARY)]

    def _likelihood(self, run: str) -> float:
        if run in self._elements:
            return -math.log(len(self._elements))
        return sum(math.log(OUTSIDE_ELEMENTS * (self._characters.get(each, 0.0) + RARE_CHARACTER)) for each in run)
