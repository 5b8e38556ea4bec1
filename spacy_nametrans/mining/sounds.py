"""How a Latin name sounds: its syllables, and its likeness to the pinyin of a Chinese one."""

import re
from functools import lru_cache

from rapidfuzz.distance import Indel, Levenshtein

from ..search.phrases import fold
from ..text import pinyin

REMEMBERED = 1 << 14

_VOWEL = "[aeiouy]"
_CONSONANT = r"(?:[cgpst]h|ck|([^aeiouy ])\1?)"
_SYLLABLE = re.compile(f"{_CONSONANT}?{_VOWEL}+(?:(?:ng|n(?!n)|r(?!r))(?!{_VOWEL}))?|[cgpst]h|ck|([^ ])\\2?")
_SOFT = re.compile("[cstz]h|ts|c(?=[eiy])")
_LATIN_CLASSES = str.maketrans("bdgcqjzxrvfy", "ptkkkssslwwi", " ")
_PINYIN_CLASSES = str.maketrans("bdgcqjzxrfyü", "ptkssssslwii", " ")
_DOUBLED = re.compile(r"(.)\1+")


def syllables(name: str) -> list[str]:
    """A consonant that no vowel follows is a syllable too, as Chinese spends a character on it: s-mi-th."""
    return [match[0] for match in _SYLLABLE.finditer(fold(name))]


@lru_cache(REMEMBERED)
def length_bounds(name: str) -> tuple[int, int]:
    """The fewest and the most characters that a transliteration of the name may have."""
    found = syllables(name)
    return sum(re.search(_VOWEL, syllable) is not None for syllable in found), len(found)


def similarity(latin: str, chinese: str) -> float:
    """The paper's measure: 1 - edit distance / longer length, between the letters and the pinyin."""
    letters, readings = fold(latin).replace(" ", ""), fold("".join(pinyin.syllables(chinese))).replace(" ", "")
    return Levenshtein.normalized_similarity(letters, readings)


def likeness(latin: str, chinese: str) -> float:
    """Like `similarity`, but deaf to what transliteration does not keep, such as l against r."""
    return Indel.normalized_similarity(_latin_sounds(latin), _chinese_sounds(chinese))


def start_alike(latin: str, chinese: str) -> bool:
    """Whether both begin with the same consonant, or both with a vowel."""
    firsts = {_latin_sounds(latin)[:1], _chinese_sounds(chinese)[:1]}
    return len(firsts) == 1 or firsts <= set("aeiouw")


@lru_cache(REMEMBERED)
def _latin_sounds(latin: str) -> str:
    return _DOUBLED.sub(r"\1", _SOFT.sub("s", fold(latin).replace("ph", "f")).translate(_LATIN_CLASSES))


@lru_cache(REMEMBERED)
def _chinese_sounds(chinese: str) -> str:
    return "".join(map(_character_sounds, chinese))


@lru_cache(REMEMBERED)
def _character_sounds(character: str) -> str:
    reading = pinyin.syllables(character)[0].lower()
    return "l" if reading == "er" else _SOFT.sub("s", reading).replace("ng", "n").translate(_PINYIN_CLASSES)
