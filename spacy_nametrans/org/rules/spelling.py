"""Spelling the names that no dictionary holds: in pinyin, as a person, or as Hong Kong and Taiwan do."""

from collections.abc import Mapping
from typing import Any

from ...linear import Features
from ...text.pinyin import UNREADABLE, spell
from ...text.romanization import CANTONESE, PINYIN, WADE_GILES, System
from ...text.scripts import DOT
from ..styles import COMPANY, HONG_KONG, TAIWAN

PERSON = "person"
REGIONAL: Mapping[str, System] = {HONG_KONG: CANTONESE, TAIWAN: WADE_GILES}

_LONGEST_GIVEN_NAME = 2
_TWO_WORDS = 4
"""A name of so many characters is mostly two words: Bocai Xianjia."""


class Speller:
    """Holds each character's usual spelling inside names, in each system."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._readings: Mapping[str, Mapping[str, str]] = data["readings"]
        self._surnames: Mapping[str, tuple[str, float]] = data["surnames"]

    def pinyin(self, text: str) -> str:
        if DOT in text:
            return " ".join([part if part.isascii() else self.pinyin(part) for part in text.split(DOT)])
        if len(text) == _TWO_WORDS:
            return f"{self.pinyin(text[:2])} {self.pinyin(text[2:])}"
        readings = self._readings[PINYIN]
        return spell([readings.get(character, UNREADABLE) for character in text])

    def others(self, text: str, style: str) -> list[tuple[str, str, Features]]:
        """The spellings of a name besides plain pinyin: the system, the spelling and what speaks for it."""
        spellings: list[tuple[str, str, Features]] = []
        if system := REGIONAL.get(style):
            readings = self._readings[system]
            syllables = [readings.get(character) or self.pinyin(character) for character in text.replace(DOT, "")]
            spellings.append((system, " ".join(syllables).title(), {}))
        for length in (2, 1) if style != COMPANY else ():  # a trade name is one word, whoever founded the firm
            if text[:length] in self._surnames and 0 < len(text) - length <= _LONGEST_GIVEN_NAME:
                surname, frequency = self._surnames[text[:length]]
                features = {f"surname {style} {len(text)}": frequency}
                return [*spellings, (PERSON, f"{surname} {self.pinyin(text[length:])}", features)]
        return spellings
