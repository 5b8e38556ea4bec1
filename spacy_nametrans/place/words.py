"""The words and spellings that place names are made of."""

from collections.abc import Mapping
from typing import NamedTuple

from ..store import Models

MODEL = "place/words"

DIVISION, FEATURE = "division", "feature"
"""The generic words. A division (省, County) contains the places after it. A feature (河, Airport) does not."""
MODIFIER, ETHNIC, DEMONYM, TERMINUS = "modifier", "ethnic", "demonym", "terminus"
"""A modifier is an ordinary word inside a name (国际, North), and an ethnic group stands before an autonomous division.
A demonym stands for its country (Dutch), and a terminus, of one character, for a city on a route (京沪高铁)."""


class PlaceWord(NamedTuple):
    zh: str
    en: str
    """For a generic word, a pattern with {} for the specific part: "Mount {}"."""
    kind: str


class PlaceWords:
    def __init__(self, models: Models) -> None:
        stored = models.load(MODEL)
        self.by_chinese: dict[str, dict[str, PlaceWord]] = {}
        self.by_english: dict[str, PlaceWord] = {}
        """By the pattern or word in lower case. The first row that has one wins."""
        for row in stored["words"]:
            word = PlaceWord(*row)
            if word.zh:
                self.by_chinese.setdefault(word.zh, {}).setdefault(word.kind, word)
            if word.kind != TERMINUS:
                self.by_english.setdefault(word.en.lower(), word)
        self.readings: Mapping[str, str] = stored["readings"]
        """The syllable of each character that place names do not read in its everyday way."""
        self.characters: Mapping[str, str] = stored["characters"]
        """The likeliest character for each syllable."""
        self.foreignness: Mapping[str, float] = stored["foreignness"]
        """For each character, the log odds that a name with it is a transliteration."""

    def generic(self, text: str) -> PlaceWord | None:
        kinds = self.by_chinese.get(text, {})
        return kinds.get(DIVISION) or kinds.get(FEATURE)
