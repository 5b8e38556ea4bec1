"""Building the lexicon: words and parts of names, each with its profile, the set of facts known about it."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from ...finder.lexicon import MAX_PHRASE, HashTable, phrase_hash
from ...finder.units import keys_of
from .dictionaries import JiebaWord
from .frames import Frames
from .lists import ORG_TYPES

PHRASES = {
    "name part": ("family-zh", "first-zh", "any-trade"),
    "modifier": ("modifier-zh", "industry-zh"),
    "head": ("head-zh", "legal-zh"),
    "thing": ("thing-zh", "any-thing-en"),
    "common": ("common-zh",),
}
"""The facts that say of a whole phrase which lists hold it."""
UNITS = {
    "surname": ("any-surname",),
    "given": ("any-given",),
    "transliterated": ("family-zh",),
    "first": ("any-first-en",),
    "family": ("any-family-en",),
    "part": ("any-part-en",),
    "pinyin": ("pinyin-en",),
    "pinyin surname": ("pinyin-surname",),
    "pinyin given": ("pinyin-given", "pinyin-syllable"),
    "in organizations": tuple(f"{kind}-en" for kind in ORG_TYPES),
    "in places": ("any-place-en",),
    "lower case": ("lower-case", "inflected"),
    "given name in the census": ("census-given",),
    "surname in the census": ("census-surname",),
    "lower case in the news": ("in-lower-case",),
    "capital in the news": ("with-capital",),
}
"""The facts that say of one unit how often it stands in some lists."""
NAME_FACTS = frozenset(("name part", "thing", "family", "part", "in organizations", "in places", "capital in the news"))
COMMON_FACTS = frozenset(("common", "lower case", "lower case in the news"))
WHOLE_NAME_CLASSES = ("nr", "nrfg", "nrt", "ns", "nt")
"""jieba's classes for names. Entries of two characters stay all the same, since many of those are words too."""
COUNT_BASE = 6
MAX_MAGNITUDE = 3


class ProfiledLexicon(NamedTuple):
    table: dict[str, Any]
    """The packed table from phrase to profile number. Profile 0 is that of an unknown phrase."""
    facts: np.ndarray
    """Whether each profile has each fact."""
    is_name: np.ndarray
    """Whether each profile is that of a part of a name, and of no common word."""


def gather(lists: Mapping[str, Sequence[str]], words: list[JiebaWord], frames: Frames) -> ProfiledLexicon:
    known: dict[int, set[str]] = defaultdict(set)
    for keys, facts in [*_phrase_facts(lists, words, frames), *_unit_facts(lists)]:
        if 0 < len(keys) <= MAX_PHRASE:
            known[phrase_hash(keys)].update(facts, [f"length {min(len(keys), MAX_MAGNITUDE)}"])
    numbers: dict[frozenset[str], int] = {frozenset(): 0}
    lexicon = {phrase: numbers.setdefault(frozenset(facts), len(numbers)) for phrase, facts in known.items()}
    names = sorted(frozenset().union(*numbers))
    return ProfiledLexicon(
        HashTable.pack(lexicon),
        np.array([[name in profile for name in names] for profile in numbers], np.float32),
        np.array([bool(profile & NAME_FACTS) and not profile & COMMON_FACTS for profile in numbers]),
    )


def _phrase_facts(
    lists: Mapping[str, Sequence[str]], words: list[JiebaWord], frames: Frames
) -> Iterator[tuple[tuple[int, ...], list[str]]]:
    for fact, kinds in PHRASES.items():
        yield from ((keys_of(text), [fact]) for text in dict.fromkeys(_texts(lists, kinds)))
    yield from ((keys_of(text), [fact, f"well-known {fact}"]) for text, fact in frames.literals())
    for text, frequency, word_class in words:
        if word_class not in WHOLE_NAME_CLASSES or len(text) <= 2:
            yield keys_of(text), [f"class {word_class}", *_magnitudes("frequency", frequency // 3)]


def _unit_facts(lists: Mapping[str, Sequence[str]]) -> Iterator[tuple[tuple[int, ...], list[str]]]:
    for fact, kinds in UNITS.items():
        counts: Counter[int] = Counter()
        for text, count in Counter(_texts(lists, kinds)).items():
            for key in keys_of(text):
                counts[key] += count
        yield from (((key,), _magnitudes(fact, count)) for key, count in counts.items())


def _magnitudes(fact: str, count: int) -> list[str]:
    """The fact, and one more for each order of magnitude that its count reaches."""
    magnitude = min(int(math.log(max(count, 1), COUNT_BASE)), MAX_MAGNITUDE)
    return [fact, *(f"{fact} {step + 1}" for step in range(magnitude))]


def _texts(lists: Mapping[str, Sequence[str]], kinds: Iterable[str]) -> Iterator[str]:
    for kind in kinds:
        yield from lists.get(kind, ())
