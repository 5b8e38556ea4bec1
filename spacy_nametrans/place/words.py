"""The words and spellings that place names are made of."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from ..store import Models

MODEL = "place/words"
RARE_CHARACTER = -2.0
"""The foreignness of a character that no list has."""

DIVISION, FEATURE, SIDE = "division", "feature", "side"
"""The generic words. A division (省, County) contains the places after it. A feature (河, Airport) does not.
A side (北部, Northern) is a part of the place that it stands with."""
MODIFIER, ETHNIC, DEMONYM, TERMINUS = "modifier", "ethnic", "demonym", "terminus"
"""A modifier is an ordinary word inside a name (国际, North), and an ethnic group stands before an autonomous division.
A demonym stands for its place (Dutch, TX), and a terminus, of one character, for a city on a route (京沪高铁)."""


class PlaceWord(NamedTuple):
    zh: str
    en: str
    """For a generic word, a pattern with {} for the specific part: "Mount {}"."""
    kind: str


class PlaceWords:
    def __init__(self, models: Models) -> None:
        stored = self._stored = models.load(MODEL)
        self.readings: Mapping[str, str] = stored["readings"]
        """The syllable of each character that place names do not read in its everyday way."""
        self.characters: Mapping[str, str] = stored["characters"]
        """The likeliest character for each syllable."""
        self.foreignness: Mapping[str, float] = stored["foreignness"]
        """For each character, the log odds that a name with it is a transliteration."""
        self.spellings: Mapping[str, Mapping[str, str]] = stored["spellings"]
        """In each language, the well-known foreign places by their `skeleton`, the most famous first."""

    @cached_property
    def by_chinese(self) -> dict[str, dict[str, PlaceWord]]:
        found: dict[str, dict[str, PlaceWord]] = {}
        for word in self._words("into_english"):
            found.setdefault(word.zh, {}).setdefault(word.kind, word)
        return found

    @cached_property
    def _by_english(self) -> dict[str, PlaceWord]:
        words = reversed([word for word in self._words("into_chinese") if word.kind != TERMINUS])
        return {word.en if word.kind == DEMONYM and word.en.isupper() else word.en.lower(): word for word in words}

    def _words(self, direction: str) -> Iterator[PlaceWord]:
        """The first row that has a word wins."""
        return map(PlaceWord._make, [*self._stored["words"], *self._stored[direction]])

    def english(self, text: str) -> PlaceWord | None:
        """A word or a pattern. Only an abbreviation (OR, Oregon) needs its capitals."""
        return self._by_english.get(text) or self._by_english.get(text.lower())

    def is_ordinary(self, english: str) -> bool:
        return bool(self.english(english) or self.english("{} " + english))

    def generic(self, text: str) -> PlaceWord | None:
        kinds = self.by_chinese.get(text, {})
        return kinds.get(DIVISION) or kinds.get(FEATURE) or kinds.get(SIDE)

    def is_foreign(self, text: str, *, wholly: bool = False) -> bool:
        """Whether Chinese characters look like a transliteration, on the whole or else each of them."""
        odds = [self.foreignness.get(character, RARE_CHARACTER) for character in text]
        return len(text) > 1 and sum(odds) > 0 and (not wholly or min(odds) > -1)
