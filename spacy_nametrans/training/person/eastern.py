"""The tables of all the East Asian routes, and which of them explains a given pair."""

import random
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, cast

from ...candidates import Language
from ...person.origins import (
    CANTONESE,
    CHINESE,
    COMPOUNDED,
    HOKKIEN,
    JAPANESE,
    KOREAN,
    TAIWANESE,
    UYGHUR,
    VIETNAMESE,
    WESTERN,
)
from ...person.routes import INTO_CHARACTERS, INTO_LETTERS
from ...person.syllabic import FromSyllables
from ...person.table import FormTable
from ...text.pinyin import spell
from ...text.scripts import DOT, has_han, without_accents
from ..corpus import Corpus
from .japanese import JapaneseNames
from .pairs import OWN, PersonPair
from .spellings import syllabaries
from .weights import Joint, Joints, K
from .whole_names import WholeNames

CHINESE_SPELLINGS = (CHINESE, CANTONESE, TAIWANESE)
WITHOUT_UMLAUT = 0.5
"""Of the people called Lü, those who are written Lu."""
ELEMENTS_IN_NAME = {1: 0.1, 2: 0.85, 3: 0.05}
UNLISTED_ELEMENT = 0.5
"""The share of compounded names with an element that the list lacks."""


class EasternNames:
    def __init__(self, corpus: Corpus) -> None:
        self._syllabaries = {syllabary.origin: syllabary for syllabary in syllabaries(corpus)}
        self._japanese = JapaneseNames(corpus)
        self._whole_names = WholeNames(corpus)
        self._elements: dict[str, dict[str, str]] = {origin: {} for origin in COMPOUNDED}
        for row in corpus.rows("person-compounds", "zh", "origin"):
            self._elements.setdefault(row["origin"], {})[row["zh"]] = row["en"]
        self.japanese_surnames = self._japanese.common_surnames
        self.chinese_surnames = sorted(self._syllabaries[CHINESE].surnames)

    def origin(self, person: PersonPair) -> str:
        """The route that explains a pair, if any. The `origin` column is only a guess, and often empty."""
        parts = person.chinese.split(DOT)
        for origin, elements in self._elements.items():
            if all(part in elements or (part[:2] in elements and part[2:] in elements) for part in parts):
                return origin if len(person.chinese) > 3 else ""
        if len(parts) > 1:
            return WESTERN
        if self._japanese.cut(person.latin, person.chinese, both=person.origin != JAPANESE):
            return JAPANESE
        claimants = [person.origin] if person.origin in (KOREAN, VIETNAMESE) else self._syllabaries
        return next((origin for origin in claimants if self._syllabaries[origin].cut(person)), "")

    def surname(self, person: PersonPair) -> PersonPair | None:
        if person.origin == JAPANESE:
            names = self._japanese.cut(person.latin, person.chinese)
            return names and person._replace(chinese=names.surname.characters, latin=names.surname.spelling)
        cut = self._syllabaries[person.origin].cut(person) if person.origin in self._syllabaries else None
        return cut and person._replace(chinese=cut.surname.characters, latin=cut.surname.spelling)

    def ordinary(self, origin: str, count: int, chance: random.Random) -> list[PersonPair]:
        """Names drawn from the frequencies of their parts, for an origin of which few ordinary people are on record."""
        if origin in COMPOUNDED:
            return self._compounded(origin, count, chance)
        surnames, characters = self._syllabaries[origin].joints([])
        if not surnames:
            return []
        lengths = cast(type[FromSyllables], INTO_CHARACTERS[origin]).SHARES
        heads, sizes = _drawn(surnames, count, chance), _drawn(lengths, count, chance)
        units = _drawn(characters, sum(sizes), chance)
        people = []
        for (surname, spelling), size in zip(heads, sizes, strict=True):
            given, sounds = zip(*[units.pop() for _ in range(size)], strict=True)
            latin = spell(sounds) if origin == CHINESE else " ".join(sounds).title()
            people.append(PersonPair(f"{spelling} {latin}", surname + "".join(given), OWN, origin=origin))
        return people

    def _compounded(self, origin: str, count: int, chance: random.Random) -> list[PersonPair]:
        elements, people = self._elements[origin], []
        for size in _drawn(ELEMENTS_IN_NAME, count, chance) if elements else ():
            name = chance.choices(list(elements), k=size)
            latin = " ".join(map(elements.__getitem__, name))
            if size > 1 and chance.random() < UNLISTED_ELEMENT:
                name[chance.randrange(size)] = "".join(chance.choices("".join(elements), k=len(name[0])))
            people.append(PersonPair(latin, (DOT * (origin == UYGHUR)).join(name), OWN, origin=origin))
        return people

    def tables(self, people: Sequence[PersonPair], hidden: Sequence[PersonPair]) -> dict[Language, dict[str, Any]]:
        """By target language and origin."""
        joints = {origin: each._asdict() for origin, each in self._joints(people, hidden).items()}
        into_letters: dict[str, Any] = {
            origin: {name: _by_characters(joint, origin == VIETNAMESE) for name, joint in joints[origin].items()}
            for origin in INTO_LETTERS
        }
        into_letters[JAPANESE]["simplified"] = self._japanese.simplified
        into_characters = {
            origin: {name: _by_spelling(joint, route.key) for name, joint in joints[origin].items()}
            for origin, route in INTO_CHARACTERS.items()
        }
        compounded = {origin: {"elements": self._elements[origin]} for origin in COMPOUNDED}
        return {"zh": into_characters | compounded, "en": into_letters | compounded}

    def _joints(self, people: Sequence[PersonPair], hidden: Sequence[PersonPair]) -> dict[str, Joints]:
        cuts = {
            origin: [cut for person in people if person.origin == origin and (cut := syllabary.cut(person))]
            for origin, syllabary in self._syllabaries.items()
        }
        joints = {origin: self._syllabaries[origin].joints(cuts[origin]) for origin in (KOREAN, VIETNAMESE, HOKKIEN)}
        joints[JAPANESE] = self._japanese.joints([person for person in people if person.origin == JAPANESE], hidden)
        for origin in CHINESE_SPELLINGS:
            relatives = [cut for other in CHINESE_SPELLINGS if other != origin for cut in cuts[other]]
            joints[origin] = self._syllabaries[origin].joints(cuts[origin], relatives)
        given = joints[CHINESE].given
        given |= self._whole_names.in_pinyin(given, cuts[CHINESE])
        joints[TAIWANESE].given.update(self._whole_names.in_wade_giles(given))
        return joints


def _drawn(weights: Mapping[K, float], count: int, chance: random.Random) -> list[K]:
    return chance.choices(list(weights), list(weights.values()), k=count)


def _by_characters(joint: Joint, plain: bool) -> bytes:
    """English news leaves the accents off Vietnamese names, which `plain` does too."""
    entries: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for (characters, spelling), weight in joint.items():
        entries[characters][without_accents(spelling) if plain else spelling] += weight
    return FormTable.pack(entries)


def _by_spelling(joint: Joint, key: Callable[[str], str]) -> bytes:
    entries: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for (characters, spelling), weight in joint.items():
        if has_han(characters[0]):
            spelling = spelling.lower()
            entries[key(spelling)][characters] += weight
            if not key(spelling).isascii():
                entries[without_accents(spelling)][characters] += weight
            if "ü" in spelling:
                entries[key(spelling.replace("ü", "yu"))][characters] += weight
                entries[key(spelling.replace("ü", "u"))][characters] += weight * WITHOUT_UMLAUT
    return FormTable.pack(entries)
