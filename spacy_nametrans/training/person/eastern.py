"""The tables of all the East Asian routes, and which of them explains a given pair."""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from ...candidates import Language
from ...person.reading import CANTONESE, CHINESE, JAPANESE, KOREAN, TAIWANESE, WESTERN
from ...person.routes import INTO_CHARACTERS, INTO_LETTERS
from ...person.syllabic import SYLLABLE_SHARES
from ...person.table import Table
from ...text.pinyin import spell
from ...text.scripts import DOT, has_han
from ..corpus import Corpus
from .japanese import JapaneseNames
from .pairs import OWN, Pair
from .spellings import syllabaries
from .weights import Joint

CHINESE_SPELLINGS = (CHINESE, CANTONESE, TAIWANESE)
WITHOUT_UMLAUT = 0.5
"""Of the people called Lü, those who are written Lu."""
TABLES = ("surnames", "given")


class EasternNames:
    def __init__(self, corpus: Corpus) -> None:
        self._syllabaries = {syllabary.origin: syllabary for syllabary in syllabaries(corpus)}
        self._japanese = JapaneseNames(corpus)
        self.chinese_surnames = sorted(self._syllabaries[CHINESE].surnames)

    def origin(self, person: Pair) -> str:
        """The route that explains a pair, if any. The `origin` column is only a guess, and often empty."""
        if DOT in person.chinese:
            return WESTERN
        if self._japanese.cut(person.latin, person.chinese, both=person.origin != JAPANESE):
            return JAPANESE
        claimants = [KOREAN] if person.origin == KOREAN else self._syllabaries
        return next((origin for origin in claimants if self._syllabaries[origin].cut(person)), "")

    def surname(self, person: Pair) -> Pair | None:
        if person.origin == JAPANESE:
            names = self._japanese.cut(person.latin, person.chinese)
            return names and person._replace(chinese=names[0].characters, latin=names[0].spelling)
        cut = self._syllabaries[person.origin].cut(person)
        return cut and person._replace(chinese=cut.surname[0], latin=cut.surname[1])

    def ordinary_chinese(self, count: int, chance: random.Random) -> list[Pair]:
        """Names drawn from the frequencies of surnames and characters."""
        surnames, characters = self._syllabaries[CHINESE].joints([])
        heads = chance.choices(list(surnames), list(surnames.values()), k=count)
        sizes = chance.choices(list(SYLLABLE_SHARES), list(SYLLABLE_SHARES.values()), k=count)
        units = chance.choices(list(characters), list(characters.values()), k=sum(sizes))
        people = []
        for (surname, spelling), size in zip(heads, sizes, strict=True):
            given, sounds = zip(*[units.pop() for _ in range(size)], strict=True)
            people.append(Pair(f"{spelling} {spell(sounds)}", surname + "".join(given), OWN, False, CHINESE))
        return people

    def tables(self, people: Sequence[Pair], hidden: Sequence[Pair]) -> dict[Language, dict[str, Any]]:
        """By target language and origin."""
        joints = {origin: dict(zip(TABLES, each, strict=True)) for origin, each in self._joints(people, hidden).items()}
        into_letters = {
            origin: {name: _by_characters(joint) for name, joint in joints[origin].items()} for origin in INTO_LETTERS
        }
        return {
            "zh": {
                origin: {name: _by_spelling(joint, route.key) for name, joint in joints[origin].items()}
                for origin, route in INTO_CHARACTERS.items()
            },
            "en": into_letters | {JAPANESE: into_letters[JAPANESE] | {"simplified": self._japanese.simplified}},
        }

    def _joints(self, people: Sequence[Pair], hidden: Sequence[Pair]) -> dict[str, tuple[Joint, Joint]]:
        cuts = {
            origin: [cut for person in people if person.origin == origin and (cut := syllabary.cut(person))]
            for origin, syllabary in self._syllabaries.items()
        }
        joints = {
            KOREAN: self._syllabaries[KOREAN].joints(cuts[KOREAN]),
            JAPANESE: self._japanese.joints([person for person in people if person.origin == JAPANESE], hidden),
        }
        for origin in CHINESE_SPELLINGS:
            relatives = [cut for other in CHINESE_SPELLINGS if other != origin for cut in cuts[other]]
            joints[origin] = self._syllabaries[origin].joints(cuts[origin], relatives)
        return joints


def _by_characters(joint: Joint) -> bytes:
    entries: dict[str, dict[str, float]] = defaultdict(dict)
    for (characters, spelling), weight in joint.items():
        entries[characters][spelling] = weight
    return Table.pack(entries)


def _by_spelling(joint: Joint, key: Callable[[str], str]) -> bytes:
    entries: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for (characters, spelling), weight in joint.items():
        if has_han(characters[0]):
            spelling = spelling.lower()
            entries[key(spelling)][characters] += weight
            if "ü" in spelling:
                entries[key(spelling.replace("ü", "yu"))][characters] += weight
                entries[key(spelling.replace("ü", "u"))][characters] += weight * WITHOUT_UMLAUT
    return Table.pack(entries)
