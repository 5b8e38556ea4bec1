"""Gathering people's names, and the parts of Western names, from the tables and dictionaries."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...person.origins import JAPANESE, KOREAN, VIETNAMESE
from ...person.parts import part_key
from ...text.keys import lookup_key
from ...text.romanization import PINYIN, spellings
from ...text.scripts import DOT, HAN, LATIN, normalize, to_simplified
from ..cedict import read_cedict
from ..corpus import Corpus
from ..known.lists import listed_entities

TITLES, DICTIONARY, OWN = "titles", "cedict", "own"
"""Sources that no `from` column names. OWN is for rows without one: the project's assets and a user's pairs."""
MAINLAND_SOURCES = frozenset({OWN, "cedpane"})
FULL_NAMES = "full names"
"""The source of a part that was cut from an encyclopedia's full name."""
LISTS, CONVERSIONS, NEWS = "lists", "cgroup", "voa_mined"
"""The sources of known names that keep to one region's style: our own lists, Wikipedia's conversions, VOA's news."""
GIVEN_NAME, SURNAME = "given", "surname"
TRADITIONAL = "Hant"
"""The region of a form in traditional script whose source does not tell Taiwan from Hong Kong."""

_ORIGINS = {"JP": JAPANESE, "KR": KOREAN, "KP": KOREAN, "VN": VIETNAMESE, "korea_legislators": KOREAN}
_NICKNAMES = "wikidata_xfactr_alias"
_WORD = re.compile(f"[{LATIN}][{LATIN}']+")
_WITH_PARTICLE = re.compile(rf"\S+ ((?:[a-z]{{2,5}} |[A-Z][a-z]{{1,2}} |[AaEe]l-){{1,2}}[A-Z][{LATIN}']+)")
_CHINESE = re.compile(f"[{HAN}]+")
_PHRASE = re.compile("[a-z]+( [a-z]+){0,4}")
_QUALIFIER = re.compile(r" ?\(.*|, .*")
_DEFINED_NAME = re.compile(rf"([A-Z][{LATIN}.' -]+?)(?: \((?:name|surname|[^)]*\d{{3}})|, |$)")


class PartKey(NamedTuple):
    word: str
    """Latin letters in lower case, without spaces and hyphens."""
    form: str


class PersonPair(NamedTuple):
    latin: str
    chinese: str
    """In simplified script."""
    source: str
    region: str = ""
    """CN, TW or HK where the source says so. Else `TRADITIONAL` for that script, which hints at one of the last two."""
    origin: str = ""
    role: str = ""
    """GIVEN_NAME or SURNAME, for a part whose place in a name is known."""

    @property
    def word(self) -> str:
        return part_key(self.latin)

    @property
    def key(self) -> PartKey:
        return PartKey(self.word, self.chinese)

    @property
    def is_regional(self) -> bool:
        return self.region not in ("", "CN")


def read_pairs(corpus: Corpus, kind: str, source: str = OWN) -> list[PersonPair]:
    return [
        _pair(row["en"], row["zh"], row.get("from") or source, *(row.get(key, "") for key in PersonPair._fields[3:]))
        for row in corpus.rows(kind, "en", "zh")
    ]


def known_people(corpus: Corpus) -> tuple[list[PersonPair], set[str]]:
    """The people among the known names, best sources first, and the look-up keys of those that a benchmark holds."""
    people = [
        _pair(entity.en[0].text, form.text, LISTS, form.region, _ORIGINS.get(entity.country, ""))
        for entity in listed_entities(corpus)
        for form in entity.zh
        if entity.kind == "PERSON" and form.role != "alias"
    ]
    reserved = set()
    for row in corpus.rows("names.", "zh", "en", "from"):
        if row["fit"] == "0":
            reserved |= {lookup_key(row["en"]), lookup_key(row["zh"])}
        elif row["type"] == "PERSON" and row["from"] != _NICKNAMES:
            region = row["region"] * (row["from"] != "everypolitician")
            people.append(_pair(row["en"], row["zh"], row["from"], region, _ORIGINS.get(row["from"], "")))
    return sorted(people, key=lambda person: person.source not in (LISTS, CONVERSIONS, NEWS)), reserved


def dictionary_names() -> Iterator[PersonPair]:
    """The proper names of CC-CEDICT: people, places and parts of names."""
    for entry in read_cedict():
        if entry.is_proper and (name := _DEFINED_NAME.match(entry.definitions[0])):
            yield _pair(name[1], entry.simplified, DICTIONARY)


def everyday_words() -> Iterator[PersonPair]:
    """The entries of CC-CEDICT that are no names, with the lower-case words of their first definition."""
    for entry in read_cedict():
        if entry.pinyin.islower() and (phrase := _PHRASE.match(entry.definitions[0])):
            yield PersonPair(phrase[0], entry.simplified, DICTIONARY)


def single_words(pairs: Iterable[PersonPair]) -> list[PersonPair]:
    """The pairs of one Latin word and one run of characters."""
    return [pair for pair in pairs if _WORD.fullmatch(pair.latin) and _CHINESE.fullmatch(pair.chinese)]


def parts_of(person: PersonPair) -> list[PersonPair]:
    """The parts of a transliterated name. If one side has more of them, only the first and last are paired.

    Chinese without a dot may be the surname alone, which only an alignment can confirm.
    """
    words, forms = re.split("[ -]", person.latin), re.split(f"[{DOT}-]", person.chinese)
    source = person.source if person.source in (OWN, LISTS, CONVERSIONS, NEWS) else FULL_NAMES
    if DOT not in person.chinese:
        surname_alone = PersonPair(words[-1], person.chinese, FULL_NAMES if source == OWN else source, person.region)
        is_eastern = person.origin or (len(words) > 1 and _looks_eastern(words, person.chinese))
        return [] if is_eastern else single_words([surname_alone._replace(role=SURNAME)])
    if len(words) == 1:
        return []
    surname = _WITH_PARTICLE.fullmatch(person.latin) if len(forms) == 2 else None
    if len(words) != len(forms):
        words, forms = [words[0], words[-1]], [forms[0], forms[-1]]
    *given, last = (PersonPair(w, f, source, person.region, role=GIVEN_NAME) for w, f in zip(words, forms, strict=True))
    given = [part for part in given if not part.latin.islower()]
    if surname and _CHINESE.fullmatch(last.chinese):
        return [*single_words(given), last._replace(latin=surname[1], role=SURNAME)]
    return single_words([*given, last._replace(role=SURNAME)])


def _looks_eastern(words: Sequence[str], chinese: str) -> bool:
    """Whether the first word is the surname, or the last is too short to be all that the characters stand for."""
    is_short = len(words[-1]) < 2 * len(chinese) <= 6
    return is_short or words[0].lower() in spellings(chinese[:1], PINYIN)


def _pair(latin: str, chinese: str, source: str, region: str = "", origin: str = "", role: str = "") -> PersonPair:
    latin, chinese = (_QUALIFIER.sub("", normalize(name)) for name in (latin, chinese))
    simplified = to_simplified(chinese)
    return PersonPair(latin, simplified, source, region or TRADITIONAL * (simplified != chinese), origin, role)
