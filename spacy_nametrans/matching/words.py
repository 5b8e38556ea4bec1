"""A name as the measure sees it: words, each with its kind, its rarity and what it may be in English."""

import re
from collections.abc import Mapping, Sequence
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

# What a word is to the name of a body, besides PLACE: 宁波, 恒达, 贸易; and 中国科学院 before one of its institutes.
TRADE_NAME, TRADE, PARENT = "trade name", "trade", "parent"
# Where a word stands in a person's.
FIRST, MIDDLE, LAST = "first", "middle", "last"

LETTER = 2.3
"""What one letter adds to the rarity of a word that is not on record."""
USUAL_SHARE = 0.75
"""A Chinese word is fully translated by this share of its likely meanings, since some are alternatives."""
STEM = 7
"""Ordinary words agree if they share this many first letters, as Agriculture and Agricultural do."""
EVERYDAY = 9.5
"""A word that is less rare than this says what a body does, unless it opens the name."""
LONGEST_TRADE_NAME = 4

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
    roles: tuple[str, ...]
    """What each word is to the name."""
    legal_form: str
    is_native: bool
    """Whether it has the shape of a Chinese person's name."""

    def words_of(self, role: str) -> list[NameWord]:
        return [word for word, own in zip(self.words, self.roles, strict=True) if own == role]


def roles_of(words: Sequence[NameWord], label: Label) -> tuple[str, ...]:
    """A trade name follows the places, and runs up to the next everyday word."""
    if label == "PERSON":
        return (FIRST, *[MIDDLE] * (len(words) - 2), LAST) if len(words) > 1 else (LAST,) * len(words)
    heads = [at for at, word in enumerate(words) if word.kind == HEAD and word.size > 1]
    roles = [PARENT] * (heads[-2] + 1 if len(heads) > 1 and heads[-2] + 1 < heads[-1] else 0)
    size = 0
    for word in words[len(roles) :]:
        is_everyday = word.kind in (COMMON, HEAD) and (word.size > 2 or (word.rarity < EVERYDAY and len(word.text) > 1))
        is_opened = size == 1 and word.size > 1 and roles[-1] == TRADE_NAME  # 莱尔 is no town in 普莱尔
        if word.kind == PLACE and not is_opened:
            roles.append(PLACE)
        elif not size or (roles[-1] == TRADE_NAME and size < LONGEST_TRADE_NAME and not is_everyday):
            roles.append(TRADE_NAME)
            size += word.size
        else:
            roles.append(TRADE)
    return tuple(roles)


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
