"""Putting the tables of both directions together, from all people or from some of them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from ...candidates import Language
from ...person.eastern import spelling_key
from ...person.reading import CANTONESE, CHINESE, JAPANESE, KOREAN, TAIWANESE, WESTERN
from ...person.table import Table
from ...person.translator import person_key
from ...person.written import LatinName, Tidier
from ...text.scripts import DOT, has_han
from ..corpus import Corpus
from .japanese import JapaneseNames
from .pairs import DICTIONARY, MAINLAND_SOURCES, OWN, TITLES, Pair
from .syllabaries import Joint, by_rank, syllabaries

CHINESE_SPELLINGS = (CHINESE, CANTONESE, TAIWANESE)
WITHOUT_UMLAUT = 0.5
"""Of the people called Lü, those who are written Lu."""
OWN_TRUST, DICTIONARY_TRUST, ENCYCLOPEDIA_TRUST = 0.98, 0.92, 0.85
LONGEST_ADOPTED_NAME = 4
NOTHING = "-"


class EasternTables:
    def __init__(self, corpus: Corpus) -> None:
        self._syllabaries = {syllabary.origin: syllabary for syllabary in syllabaries(corpus)}
        self._japanese = JapaneseNames(corpus)

    def origin(self, person: Pair) -> str:
        """The route that explains a pair, if any. The `origin` column is only a guess, and often empty."""
        if DOT in person.chinese:
            return WESTERN
        if self._japanese.cut(person.latin, person.chinese, both=person.origin != JAPANESE):
            return JAPANESE
        claimants = [KOREAN] if person.origin == KOREAN else self._syllabaries
        return next((origin for origin in claimants if self._syllabaries[origin].cut(person)), "")

    def stored(self, people: Sequence[Pair], without: Sequence[Pair]) -> dict[Language, dict[str, dict[str, bytes]]]:
        """By target language and origin. Into Latin letters, a Chinese name is always pinyin."""
        cuts = {
            origin: [cut for person in people if person.origin == origin and (cut := syllabary.cut(person))]
            for origin, syllabary in self._syllabaries.items()
        }
        joints = {KOREAN: self._syllabaries[KOREAN].joints(cuts[KOREAN])}
        for origin in CHINESE_SPELLINGS:
            relatives = [cut for other in CHINESE_SPELLINGS if other != origin for cut in cuts[other]]
            joints[origin] = self._syllabaries[origin].joints(cuts[origin], relatives)
        joints[JAPANESE] = self._japanese.joints(
            *([p for p in each if p.origin == JAPANESE] for each in (people, without))
        )
        return {
            "zh": {
                origin: {"surnames": _by_spelling(surnames, origin), "given": _by_spelling(given, origin)}
                for origin, (surnames, given) in joints.items()
            },
            "en": {
                origin: {"surnames": _by_characters(joints[origin][0]), "given": _by_characters(joints[origin][1])}
                for origin in (CHINESE, KOREAN, JAPANESE)
            },
        }

    def surname(self, person: Pair) -> tuple[str, str] | None:
        """The characters and the spelling of a surname."""
        if person.origin == JAPANESE:
            names = self._japanese.cut(person.latin, person.chinese)
            return (names[0].characters, names[0].spelling) if names else None
        cut = self._syllabaries[person.origin].cut(person)
        return cut.surname if cut else None

    def surnames(self) -> list[str]:
        return sorted(self._syllabaries[CHINESE].surnames)


def known_people(people: Iterable[Pair], tidier: Tidier, surnames: Collection[str], target: Language) -> bytes:
    """Whole names. Where sources differ, only the most trusted ones are heard."""
    entries: dict[str, dict[str, float]] = defaultdict(dict)
    for person in sorted(people, key=_trust, reverse=True):
        if _is_usable(person, surnames, target):
            name = tidier.latin(person.latin)
            keys = [person_key(name)] if target == "zh" else [person_key(tidier.chinese(person.chinese))]
            if target == "zh" and person.origin not in ("", WESTERN) and len(person.chinese) > 2:
                keys.append(person_key(LatinName(name.words[::-1], False)))
            for forms in map(entries.__getitem__, keys):
                if not forms or (_trust(person) >= max(forms.values()) and person.source != OWN):
                    forms[person.chinese if target == "zh" else person.latin] = _trust(person)
    return Table.pack(entries)


def affixes(corpus: Corpus) -> dict[str, dict[str, str]]:
    """By kind, each word with its Chinese form, if it has one."""
    kinds: dict[str, dict[str, str]] = defaultdict(dict)
    for row in corpus.rows("person-affixes", "kind", "word"):
        kinds[row["kind"]][row["word"]] = row.get("zh", "")
    return kinds


def western_affixes(kinds: Mapping[str, Mapping[str, str]], target: Language) -> dict[str, Any]:
    particles = {
        word: by_rank(forms.replace(NOTHING, "").split(" | "), 1.0) for word, forms in kinds["particle"].items()
    }
    if target == "zh":
        return {
            "particles": {word: list(forms.items()) for word, forms in particles.items()},
            "numerals": kinds["numeral"],
            "generations": kinds["generation"],
        }
    apart = {form[:-1]: word for word, forms in reversed(particles.items()) for form in forms if form.endswith(DOT)}
    return {
        "particles": {form: [(word, 1.0)] for form, word in apart.items()},
        "numerals": {form: word.upper() for word, form in kinds["numeral"].items()},
        "generations": {form: word.capitalize() + "." for word, form in kinds["generation"].items()},
    }


def _by_characters(joint: Joint) -> bytes:
    entries: dict[str, dict[str, float]] = defaultdict(dict)
    for (characters, spelling), weight in joint.items():
        entries[characters][spelling] = weight
    return Table.pack(entries)


def _by_spelling(joint: Joint, origin: str) -> bytes:
    entries: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for (characters, spelling), weight in joint.items():
        if has_han(characters[0]):
            key = spelling_key(spelling.lower(), origin)
            entries[key][characters] += weight
            if "ü" in spelling:
                entries[key.replace("v", "yu")][characters] += weight
                entries[key.replace("v", "u")][characters] += weight * WITHOUT_UMLAUT
    return Table.pack(entries)


def _trust(person: Pair) -> float:
    if person.source == OWN:
        return OWN_TRUST
    return DICTIONARY_TRUST if person.source in {DICTIONARY, *MAINLAND_SOURCES} else ENCYCLOPEDIA_TRUST


def _is_usable(person: Pair, surnames: Collection[str], target: Language) -> bool:
    """Encyclopedias also pair a name with a fuller one, a Hong Kong form, a nickname or an event."""
    if person.source == OWN:
        return True
    if " " not in person.latin:
        return False
    if person.origin == WESTERN:
        if target == "en":
            return person.source != TITLES
        return (
            not person.traditional and person.latin.count(" ") == person.chinese.count(DOT) and person.source != TITLES
        )
    return bool(person.origin) or (len(person.chinese) <= LONGEST_ADOPTED_NAME and person.chinese[0] in surnames)
