"""Building the lexicon: each known word and phrase with its profile, the set of facts known about it."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from ...finder.lexicon import MAX_PHRASE, Table, phrase_hash
from ...finder.units import keys_of
from .dictionaries import Word
from .frames import Frames
from .lists import ORG_TYPES

PHRASES = {
    "well-known PERSON": ("famous-zh", "famous-en"),
    "PERSON": ("chinese-zh", "east-asian", "family-zh", "first-zh", "full-en", "pinyin-en"),
    "ORG": (*(f"{kind}-{language}" for kind in ORG_TYPES for language in ("zh", "en")), "listed-short", "short-form"),
    "well-known ORG": ("brand-zh", "brand-en", "known-zh", "known-en"),
    "modifier": ("modifier-zh", "industry-zh"),
    "head": ("head-zh", "legal-zh"),
    "place": (
        *("any-city", "any-city-short", "any-county", "any-county-short", "any-country", "any-world-city"),
        *("place-zh", "any-place-en", "any-city-en", "any-country-en"),
    ),
    "town": ("any-town",),
    "thing": ("thing-zh", "any-thing-en"),
    "proper": ("proper-zh",),
    "heading": ("title-zh", "title-en"),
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
}
"""The facts that say of one unit how often it stands in some lists."""
NAME_FACTS = frozenset(
    ("PERSON", "ORG", "well-known ORG", "place", "town", "thing", "family", "part", "in organizations")
)
COUNT_BASE = 6
MAX_MAGNITUDE = 3


class Knowledge(NamedTuple):
    lexicon: dict[str, Any]
    """The packed table from phrase to profile number. Profile 0 is that of an unknown phrase."""
    facts: np.ndarray
    """Whether each profile has each fact."""
    is_name: np.ndarray
    """Whether each profile is that of a name and no common word."""


def gather(lists: Mapping[str, Sequence[str]], words: list[Word], frames: Frames) -> Knowledge:
    known: dict[int, set[str]] = defaultdict(set)
    for keys, facts in [*_phrase_facts(lists, words, frames), *_unit_facts(lists)]:
        if 0 < len(keys) <= MAX_PHRASE:
            known[phrase_hash(keys)].update(facts, [f"length {min(len(keys), MAX_MAGNITUDE)}"])
    numbers: dict[frozenset[str], int] = {frozenset(): 0}
    lexicon = {phrase: numbers.setdefault(frozenset(facts), len(numbers)) for phrase, facts in known.items()}
    names = sorted(frozenset().union(*numbers))
    return Knowledge(
        Table.pack(lexicon),
        np.array([[name in profile for name in names] for profile in numbers], np.float32),
        np.array([bool(profile & NAME_FACTS) and not profile & {"common", "lower case"} for profile in numbers]),
    )


def _phrase_facts(
    lists: Mapping[str, Sequence[str]], words: list[Word], frames: Frames
) -> Iterator[tuple[tuple[int, ...], list[str]]]:
    for fact, kinds in PHRASES.items():
        yield from ((keys_of(text), [fact]) for text in dict.fromkeys(_texts(lists, kinds)))
    yield from ((keys_of(text), [fact, f"well-known {fact}"]) for text, fact in frames.literals())
    for text, frequency, word_class in words:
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
