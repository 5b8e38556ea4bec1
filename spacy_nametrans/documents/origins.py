"""Where a document's names are from, by its script and by the countries, places and bodies that it speaks of."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import compress, count
from operator import add
from typing import NamedTuple

from ..candidates import Region
from ..engine import Regions
from ..store import Models
from ..text.scripts import has_han, is_traditional_text, main_language, simplified_characters

MODEL = "place/countries"

REACH = 40
"""How many characters before a name a cue still describes it, in Chinese. English takes three times as many."""
MOST_COUNTRIES = 3
OWN_CUE: Mapping[bool, float] = {True: 0.9, False: 0.8}
"""The chance that a name is from the region that its clause names, in traditional and in simplified script."""
HOME = 0.92
"""The chance that any other name in a traditional text is from where the text is."""

_REGIONS: Mapping[str, Region] = {"CN": "CN", "TW": "TW", "HK": "HK", "MO": "HK"}
_CLAUSE_END = re.compile(r"[。！？；，\n]|(?<=[^、]{6})[和與与及]")
_CAPITALIZED = re.compile(r"[A-Z][\w.]*(?: [A-Z][\w.]*)?")


class Cue(NamedTuple):
    start: int
    end: int
    country: str


class Gazetteer:
    """The country of well-known places and bodies, of nationalities, and of words that only one region uses."""

    def __init__(self, models: Models) -> None:
        self._countries: Mapping[str, str] = models.load(MODEL)["countries"]
        lengths: dict[str, set[int]] = {}
        for name in filter(has_han, self._countries):
            lengths.setdefault(name[:2], set()).add(len(name))
        self._lengths = {start: sorted(each, reverse=True) for start, each in lengths.items()}

    def chinese_cues(self, text: str) -> Iterator[Cue]:
        """Each longest match."""
        text, done = simplified_characters(text), 0
        for start in compress(count(), map(self._lengths.__contains__, map(add, text, text[1:]))):
            if start >= done:
                for length in self._lengths[text[start : start + 2]]:
                    if country := self._countries.get(text[start : start + length]):
                        yield Cue(start, done := start + length, country)
                        break

    def english_cues(self, text: str) -> Iterator[Cue]:
        for words in _CAPITALIZED.finditer(text):
            for name in (words[0], *words[0].split()):
                if country := self._countries.get(name) or self._countries.get(name.rstrip(".")):
                    yield Cue(*words.span(), country)
                    break


class Origins:
    """The cues of one document."""

    def __init__(self, text: str, gazetteer: Gazetteer) -> None:
        self._text = text
        self._is_chinese = main_language(text) == "zh"
        self._is_traditional = is_traditional_text(text)
        self._cues = list(gazetteer.chinese_cues(text) if self._is_chinese else gazetteer.english_cues(text))
        counts = Counter(cue.country for cue in self._cues)
        self._topics = [country for country, _ in counts.most_common(MOST_COUNTRIES - 1)]
        self._home: Region = "CN"
        if self._is_traditional:
            self._home = "HK" if counts["HK"] + counts["MO"] > counts["TW"] else "TW"
        self._is_placed = any(_REGIONS.get(country) == self._home for country in counts)

    def countries(self, start: int) -> tuple[str, ...]:
        """The country of the cue just before a name, then those that the document speaks of most."""
        cue = self._cue_before(start)
        return tuple(dict.fromkeys([cue.country, *self._topics] if cue else self._topics))

    def regions(self, start: int) -> Regions | None:
        """None if the document says no more than the name's own script does."""
        cue = self._cue_before(start)
        own = _REGIONS.get(cue.country) if cue and not _CLAUSE_END.search(self._text, cue.end, start) else None
        if own and own != self._home:
            return _mostly(own, OWN_CUE[self._is_traditional], self._home)
        if not self._is_traditional:
            return None
        if own or self._is_placed:
            return _mostly(self._home, HOME, "CN")
        return Regions(CN=0.2, TW=0.6, HK=0.2)

    def _cue_before(self, start: int) -> Cue | None:
        place = bisect_left(self._cues, (start,))
        cue = self._cues[place - 1] if place else None
        return cue if cue and start - cue.end <= REACH * (1 if self._is_chinese else 3) else None


def _mostly(region: Region, chance: float, otherwise: Region) -> Regions:
    return Regions(**{region: chance, otherwise: round(1 - chance, 2)})
