"""Kana in Hepburn spelling."""

import re
import unicodedata

from ..scripts import without_accents

KANA = "\u3041-\u3096\u30a1-\u30fa\u30fc"
"""Hiragana, katakana and the mark of a long vowel, for use inside a regular expression's brackets."""

_HEPBURN = {
    "si": "shi", "ti": "chi", "tu": "tsu", "hu": "fu", "zi": "ji", "di": "ji", "du": "zu", "wo": "o", "wi": "i",
    "we": "e",
}  # fmt: skip
_SMALL = "~"
_JOINS = {"~tsu(?=ch)": "t", "~tsu(?=(.)?)": r"\1", "(?<=[hj])(?<![^scj]h)(?<!^h)i~y": "", "[iu]?~": ""}
_UNWRITTEN_VOWEL = re.compile("(?<=o)u(?!e|chi$)|(?<=u)u(?!e|chi$|ra$)|(?<=o)o(?!ka$|$)")
_KANA_START = re.compile(f"[{KANA}]")


def starts_with_kana(text: str) -> bool:
    return _KANA_START.match(text) is not None


def as_on_passport(spelling: str) -> str:
    """In lower case, with no mark for long vowels: Satou is sato, while Inoue stays."""
    return _UNWRITTEN_VOWEL.sub("", without_accents(spelling.lower())).replace("'", "")


def romaji(kana: str) -> str:
    """In lower case, with long vowels as the kana spell them: さとう is satou."""
    spelling = "".join(map(_letter, kana.replace("ー", "")))
    for pattern, joined in _JOINS.items():
        spelling = re.sub(pattern, joined, spelling)
    return spelling


def _letter(kana: str) -> str:
    *kind, sound = unicodedata.name(kana).lower().split()
    return _SMALL * ("small" in kind) + _HEPBURN.get(sound, sound)
