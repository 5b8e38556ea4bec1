"""A name as the measure sees it: words, each with its kind, its rarity and what it may be in English."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ..candidates import Label, Language
from ..text.numerals import NUMBER_PATTERN, chinese_numbers, english_numbers

# Kinds of word. A legal form and a filler, such as "of", are dropped in reading.
LEGAL, FILLER = "legal", "filler"
PLACE, NUMBER, HEAD, BRANCH, COMMON = "place", "number", "head", "branch", "common"
NAME = "name"  # a trade name, a part of a person's, or anything else that no dictionary holds
BRAND = "brand"  # a well-known organization inside a longer name
PINYIN, INITIAL, ACRONYM = "pinyin", "initial", "acronym"
SYLLABLE = "syllable"  # of a person's name in another romanization, as Hsiao is

LETTER = 2.3
"""What one letter adds to the rarity of a word that is not on record."""
USUAL_SHARE = 0.75
"""A Chinese word is fully translated by this share of its likely meanings, since some are alternatives."""
STEM = 7
"""Ordinary words agree if they share this many first letters, as Agriculture and Agricultural do."""

_FIGURES = re.compile("[0-9]+")
_SOFT = re.compile("[cstz]h|sch|t[sz]|c(?=[eiy])")
_SILENT = re.compile("[lr]+(?![aeiouylr])|(?<=n)g|h")
_SOUND_CLASSES = str.maketrans("bdgcqjzxrvwm", "ptkkkssslffn", "aeiouy")
_DOUBLED = re.compile(r"(.)\1+")


class NameWord(NamedTuple):
    text: str
    """In lower case and simplified script."""
    kind: str
    rarity: float
    """-log of the share of names that hold it."""
    meanings: Mapping[str, float]
    """The chance that the English name holds each stem. An English word has its own alone."""
    size: int
    """In units: one for each Chinese character, and one for any other word."""
    key: str = ""
    """The stem of an English word."""
    expected: float = 1.0
    """The sum of the chances of the meanings that a translation usually has."""


class ParsedName(NamedTuple):
    text: str
    label: Label
    language: Language
    words: tuple[NameWord, ...]
    units: tuple[str, ...]
    has_legal_form: bool
    is_native: bool
    """Whether it has the shape of a Chinese person's name."""


def chinese_word(text: str, kind: str, rarity: float, meanings: Mapping[str, float]) -> NameWord:
    expected = USUAL_SHARE * sum([chance for chance in meanings.values() if chance > 0.1])
    return NameWord(text, kind, rarity, meanings, len(text), expected=max(expected, 0.1))


def stem(word: str) -> str:
    singular = word[:-3] + "y" if word.endswith("ies") else word if word.endswith("ss") else word.removesuffix("s")
    return (singular.removesuffix("ing") if len(singular) > 6 else singular).removesuffix("e")[:STEM]


def number_of(word: str) -> str:
    """The figures of 第二, Second, 2nd or 2. Empty for any other word."""
    if word.isdigit():
        return word
    chinese = word if NUMBER_PATTERN.fullmatch(word) else "".join(text for text, _ in chinese_numbers(word))
    figures = _FIGURES.search(" ".join(english_numbers(chinese).values())) if chinese else None
    return figures[0] if figures else ""


def consonants(word: str) -> str:
    """The consonants that survive transliteration, without the differences that do not, such as l against r."""
    heard = _SILENT.sub("", _SOFT.sub("s", word.replace("ph", "f").replace("th", "t")))
    return "a" * (word[:1] in "aeiou") + _DOUBLED.sub(r"\1", heard).translate(_SOUND_CLASSES)
