"""Japanese names, whose characters are read in many ways and so are looked up a whole name at a time."""

import re
from collections.abc import Mapping
from typing import Any

from ..text.romanization.kana import KANA, as_on_passport, romaji
from ..text.scripts import HAN, without_accents
from .eastern import NO_FORM, OTHER_ORDER, Division, IntoCharacters, IntoLetters
from .origins import Parse
from .table import Forms, joined, scaled
from .written import LatinName

INNER, LAST = "<", ">"
"""Put before a character to ask for its readings inside a given name, or at its end."""
COMPOSED_LENGTHS = (2, 3)
IN_KANA = 1e-4
"""The probability of one given name that is written in kana."""

_LONG_VOWEL = re.compile(r"(?<=o)(?:[ou]+|h(?![aeiouy]))|(?<=u)u+|['-]")
_KANA_ENDING = re.compile(f"([{HAN}]*)([{KANA}]+)")
_KANA_IN_SURNAME = re.compile(f"(?<=[{HAN}])[ノのヶケ](?=[{HAN}])")
_ROMAJI = re.compile(
    r"(?:(?:[kgnhbpmrszjt]y|[cs]h|t?ts|[ct]ch|ssh|dz|([kstp])\1y?|[kgsztdnhbpmrfjwy])?[aeiou]|[nmh](?![aeiouy])|[' -])+"
)
_M_FOR_N = re.compile("m(?=[bmp])")


class FromRomaji(IntoCharacters):
    SURNAME_FIRST = OTHER_ORDER
    GIVEN_NAME_ALONE = 0.01

    @staticmethod
    def key(spelling: str) -> str:
        """Satō, Satou and Satoh are all sato, and Homma is honma."""
        return _M_FOR_N.sub("n", _LONG_VOWEL.sub("", without_accents(spelling)))

    def parse(self, name: LatinName) -> Parse | None:
        return super().parse(name) if _ROMAJI.fullmatch(without_accents(" ".join(name.words))) else None

    def _given_names(self, key: str) -> Forms:
        return self.given[key]


class IntoRomaji(IntoLetters):
    CHARACTERS = re.compile(f"[{HAN}{KANA}]+")
    GIVEN_NAME_ALONE = 0.01

    def __init__(self, origin: str, stored: Mapping[str, Any]) -> None:
        super().__init__(origin, stored)
        self._simplified: Mapping[int, str] = stored["simplified"]

    def parse(self, name: str) -> Parse | None:
        """Chinese text often keeps Japanese forms of the characters, such as 沢 for 泽."""
        return super().parse(_KANA_IN_SURNAME.sub(_as_kanji, name).translate(self._simplified))

    def _divisions(self, surname: str, given: str) -> list[Division]:
        if not surname:
            return [Division(NO_FORM, [forms], self.GIVEN_NAME_ALONE)] if (forms := self.given[given]) else []
        if not (surnames := self.surnames[surname]):
            return []
        return [Division(surnames, self._given_name(given) if given else [])]

    def _given_name(self, given: str) -> list[Forms]:
        """One that the dictionary lacks is read character by character."""
        if forms := self.given[given]:
            return [forms]
        if ending := _KANA_ENDING.fullmatch(given):
            inner, last = ending[1], [(as_on_passport(romaji(ending[2])), IN_KANA)]
        else:
            inner, last = given[:-1], self.given[LAST + given[-1]] if len(given) in COMPOSED_LENGTHS else []
        return [*[self.given[INNER + character] for character in inner], last] if last else [[]]

    def _spelled(self, division: Division) -> Forms:
        surnames, parts, _ = division
        given = [(form.capitalize(), weight) for form, weight in joined(parts) if form] if parts else []
        if not given or surnames is NO_FORM:
            return given or surnames
        usual, other = joined([given, surnames], " "), joined([surnames, given], " ")
        return scaled(usual, 1 - OTHER_ORDER) + scaled(other, OTHER_ORDER)


def _as_kanji(kana: re.Match[str]) -> str:
    return "之" if kana[0] in "ノの" else ""
