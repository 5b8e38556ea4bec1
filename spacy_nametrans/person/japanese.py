"""Japanese names, whose characters are read in many ways and so are looked up a whole name at a time."""

import re
from collections.abc import Mapping
from typing import Any

from ..text.romanization.kana import KANA, romaji
from ..text.scripts import HAN, without_accents
from .eastern import OTHER_ORDER, IntoCharacters, IntoLetters
from .reading import Reading
from .table import Forms, joined, scaled

INNER, LAST = "<", ">"
"""Put before a character to ask for its readings inside a given name, or at its end."""
COMPOSED_LENGTHS = (2, 3)
IN_KANA = 1e-4
"""The probability of one given name that is written in kana."""

_LONG_VOWEL = re.compile(r"(?<=o)(?:[ou]+|h(?![aeiouy]))|(?<=u)u+|['-]")
_UNWRITTEN_VOWEL = re.compile("(?<=o)u(?!e|chi$)|(?<=u)u(?!e|chi$|ra$)|(?<=o)o(?!ka$|$)")
_KANA_ENDING = re.compile(f"([{HAN}]*)([{KANA}]+)")
_KANA_IN_SURNAME = re.compile(f"(?<=[{HAN}])[ノのヶケ](?=[{HAN}])")
_M_FOR_N = re.compile("m(?=[bmp])")


class FromRomaji(IntoCharacters):
    SURNAME_FIRST = OTHER_ORDER
    GIVEN_NAME_ALONE = 0.01

    @staticmethod
    def key(spelling: str) -> str:
        """Satō, Satou and Satoh are all sato, and Homma is honma."""
        return _M_FOR_N.sub("n", _LONG_VOWEL.sub("", without_accents(spelling)))

    def _given_names(self, key: str) -> Forms:
        return self._given[key]


class IntoRomaji(IntoLetters):
    CHARACTERS = re.compile(f"[{HAN}{KANA}]+")
    GIVEN_NAME_ALONE = 0.01

    def __init__(self, origin: str, stored: Mapping[str, Any]) -> None:
        super().__init__(origin, stored)
        self._simplified: Mapping[int, str] = stored["simplified"]

    def read(self, name: str) -> Reading | None:
        """Chinese text often keeps Japanese forms of the characters, such as 沢 for 泽."""
        return super().read(
            _KANA_IN_SURNAME.sub(lambda kana: "之" * (kana[0] in "ノの"), name).translate(self._simplified)
        )

    def _spellings(self, surname: str, given: str) -> Forms:
        if not surname:
            return self._given[given]
        surnames = self.surnames[surname]
        if not surnames or not given:
            return surnames
        given_names = self._given[given] or self._composed(given)
        usual, other = joined([given_names, surnames], " "), joined([surnames, given_names], " ")
        return scaled(usual, 1 - OTHER_ORDER) + scaled(other, OTHER_ORDER)

    def _composed(self, given: str) -> Forms:
        """A given name that the dictionary lacks, read character by character."""
        if ending := _KANA_ENDING.fullmatch(given):
            inner, last = ending[1], [(as_on_passport(romaji(ending[2])), IN_KANA)]
        elif len(given) in COMPOSED_LENGTHS:
            inner, last = given[:-1], self._given[LAST + given[-1]]
        else:
            return []
        parts = [*[self._given[INNER + character] for character in inner], last]
        return [(form.capitalize(), weight) for form, weight in joined(parts) if form]


def as_on_passport(spelling: str) -> str:
    """In lower case, with no mark for long vowels: Satou is sato, while Inoue stays."""
    return _UNWRITTEN_VOWEL.sub("", without_accents(spelling.lower())).replace("'", "")
