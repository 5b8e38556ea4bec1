"""The tables of Japanese names: a large dictionary without frequencies, weighted by the names of known people."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...person.eastern import LONGEST_SURNAME
from ...person.japanese import INNER, LAST, FromRomaji
from ...person.written import without_repeat_marks
from ...text.romanization.kana import KANA, as_on_passport, romaji
from ...text.scripts import HAN, converter, to_simplified
from ..corpus import Corpus
from .align import LONGEST_RUN, align, runs
from .pairs import GIVEN_NAME, SURNAME, PersonPair
from .spellings import BASIC_CHARACTERS, in_common_use
from .weights import Joint, Joints, Weights, normalized

DICTIONARY_COUNT = 0.03
"""What a dictionary entry tells about the readings of its characters, in people."""
UNCOUNTED_SHARE = 0.1
"""Of people, those whose name is read like no counted one."""
NEW_WRITINGS = 2.0
"""How many people with a known reading are imagined to write it in a way that was not counted."""
RANKED_COUNT, RANK_DECAY = 12.0, 0.25
"""The count of the first name in a ranked list, and the power of the rank by which it falls."""
ENCYCLOPEDIA_COUNT = 2.0
PER_INHABITANT = 5e-4
"""What one bearer of a surname in the census counts."""
IN_WORD_LIST = {"ipadic": 0.5, "japanese_personal_name_dataset": 0.1}
"""The count of a name of which a list says only that it is in use."""
COMPOSED = 0.3
"""Scales the readings of single characters, from which a given name outside the dictionary is put together."""
COMMON_SURNAMES = 400
"""So many keep their characters after a Western given name. Rarer ones are too often another people's name too."""
LONG_SURNAMES, LONG_SPELLING = 5000, 7
"""Among so many, those of this many letters keep them as well."""
ALONE = "="
"""The place of a character that is a whole name."""
DAMPING = 0.75
"""So that the readings of one very common name do not swamp the rest."""

_KANJI = re.compile(f"[{HAN}]+")
_LETTERS = re.compile("[a-z]+")
_KANA = re.compile(f"[{KANA}]+")


class KanjiReading(NamedTuple):
    place: str
    character: str
    run: str
    """The character's share of the name's spelling."""


class JapanesePart(NamedTuple):
    role: str
    characters: str
    spelling: str


class JapaneseName(NamedTuple):
    surname: JapanesePart
    given: JapanesePart


class JapaneseNames:
    def __init__(self, corpus: Corpus) -> None:
        self.simplified = _simplified(corpus)
        self._listed: dict[JapanesePart, float] = defaultdict(float)
        for row in corpus.rows("japanese-parts", "en", "zh", "type"):
            for role in dict.fromkeys(SURNAME if kind == SURNAME else GIVEN_NAME for kind in row["type"].split(",")):
                if name := self._plain(role, self._characters(row["zh"]), row["en"]):
                    self._listed[name] += RANKED_COUNT / int(row["rank"]) ** RANK_DECAY if row.get("rank") else 0.0
        for row in corpus.rows("japanese-name-frequencies", "kanji", "kana", "kind", "value"):
            role, spelling = row["kind"].partition("_")[0], romaji(row["kana"]) if _KANA.fullmatch(row["kana"]) else ""
            if name := self._plain(role, self._characters(row["kanji"]), spelling):
                is_counted = row["unit"] == "population"
                self._listed[name] += PER_INHABITANT * int(row["value"]) if is_counted else IN_WORD_LIST[row["from"]]
        ranked = sorted(self._listed, key=self._listed.__getitem__, reverse=True)
        surnames = [name for name in ranked if name.role == SURNAME][:LONG_SURNAMES]
        common = surnames[:COMMON_SURNAMES] + [name for name in surnames if len(name.spelling) >= LONG_SPELLING]
        self.common_surnames = {name.spelling: name.characters for name in reversed(common)}
        self._known = {(role, characters, FromRomaji.key(spelling)) for role, characters, spelling in self._listed}
        self._people = [
            cut for row in corpus.rows("japanese-full", "en", "zh") if (cut := self.cut(row["en"], row["zh"]))
        ]
        self._units = _units(list(self._listed))

    def cut(self, latin: str, kanji: str, *, both: bool = False) -> JapaneseName | None:
        """A name in either order as surname and given name. The dictionary must know the surname, or `both`."""
        words, characters = latin.split(), self._characters(kanji)
        cuts = [
            JapaneseName(head, tail)
            for surname, given in ([words, words[::-1]] if len(words) == 2 else [])
            for size in range(1, min(LONGEST_SURNAME + 1, len(characters)))
            if (head := self._plain(SURNAME, characters[:size], surname)) and self._knows(head)
            if (tail := self._plain(GIVEN_NAME, characters[size:], given)) and (self._knows(tail) or not both)
        ]
        return max(cuts, key=lambda cut: (self._knows(cut.given), len(cut.surname.characters)), default=None)

    def joints(self, people: Sequence[PersonPair], without: Iterable[PersonPair]) -> Joints:
        """Surnames and given names, counting `people` besides the dictionary's own, but none of `without`."""
        excluded = {self.cut(person.latin, person.chinese) for person in without}
        cuts = {cut: 1.0 for cut in self._people if cut not in excluded}
        cuts |= {cut: ENCYCLOPEDIA_COUNT for person in people if (cut := self.cut(person.latin, person.chinese))}
        counts = dict(self._listed)
        for cut, count in cuts.items():
            for name in cut:
                counts[name] = counts.get(name, 0.0) + count
        surnames, given = (
            {n: count for n, count in counts.items() if n.role == role} for role in (SURNAME, GIVEN_NAME)
        )
        readings = self._readings(given)
        composed = {(place + character, run): COMPOSED * share for (place, character, run), share in readings.items()}
        return Joints(self._smoothed(surnames, self._readings(surnames)), self._smoothed(given, readings) | composed)

    def _readings(self, counts: dict[JapanesePart, float]) -> dict[KanjiReading, float]:
        """P(character, reading | place in the name)."""
        places: dict[str, dict[KanjiReading, float]] = defaultdict(lambda: defaultdict(float))
        for name, count in counts.items():
            for unit in self._units.get(name, ()):
                places[unit.place][unit] += DICTIONARY_COUNT + count**DAMPING
        return {unit: share for units in places.values() for unit, share in normalized(units).items()}

    def _smoothed(self, counts: dict[JapanesePart, float], readings: dict[KanjiReading, float]) -> Joint:
        """P(spelling) P(characters | spelling), each backed off to the product of the characters' readings."""
        rarest = min(readings.values(), default=1.0) ** 2
        priors = normalized(
            {
                name: math.prod(map(readings.__getitem__, self._units[name])) if name in self._units else rarest
                for name in counts
            }
        )
        heard: Weights = defaultdict(float)
        expected: Weights = defaultdict(float)
        for name, count in counts.items():
            heard[name.spelling] += count
            expected[name.spelling] += priors[name]
        people = sum(heard.values())
        joint = {}
        for name, count in counts.items():
            bearers, prior = heard[name.spelling], expected[name.spelling]
            written = (count + NEW_WRITINGS * priors[name] / prior) / (bearers + NEW_WRITINGS)
            joint[name.characters, name.spelling.capitalize()] = written * (bearers / people + UNCOUNTED_SHARE * prior)
        return joint

    def _characters(self, kanji: str) -> str:
        return to_simplified(without_repeat_marks(kanji)).translate(self.simplified)

    def _plain(self, role: str, characters: str, spelling: str) -> JapanesePart | None:
        """A name as passports spell it, with no mark for long vowels."""
        spelling = as_on_passport(spelling)
        is_plain = _KANJI.fullmatch(characters) and _LETTERS.fullmatch(spelling)
        return JapanesePart(role, characters, spelling) if is_plain else None

    def _knows(self, name: JapanesePart) -> bool:
        return (name.role, name.characters, FromRomaji.key(name.spelling)) in self._known


def _simplified(corpus: Corpus) -> dict[int, str]:
    """Japanese forms of characters as the mainland writes them. OpenCC's are taken if they lead to a common one."""
    converted = {
        each: to_simplified(converter("jp2t")(each)) for each in BASIC_CHARACTERS if to_simplified(each) == each
    }
    forms = {each: form for each, form in converted.items() if in_common_use(form)}
    forms |= {row["variant"]: row["zh"] for row in corpus.rows("japanese-variants", "variant", "zh")}
    return {ord(each): form for each, form in forms.items() if each != form}


def _units(names: Sequence[JapanesePart]) -> dict[JapanesePart, list[KanjiReading]]:
    names = [name for name in names if len(name.spelling) <= LONGEST_RUN * len(name.characters)]
    alignments = align([(name.spelling, name.characters) for name in names]) if names else []
    return {
        name: [*map(KanjiReading, _places(len(name.characters)), name.characters, runs(name.spelling, strides))]
        for name, (strides, _) in zip(names, alignments, strict=True)
    }


def _places(length: int) -> Iterator[str]:
    yield from [INNER] * (length - 1)
    yield LAST if length > 1 else ALONE
