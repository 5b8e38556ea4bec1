"""The units that the tagger reads: a Latin word, a number, or any other single character."""

import re
import zlib
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..text.scripts import LATIN, has_han, normalize, to_simplified, without_accents
from ..text.wrapping import SENTENCE_END

ROLES = BEGIN, INSIDE, END, WHOLE = range(4)
"""The parts that a unit can play in a name."""
SHAPES = ("han", "lower", "title", "upper", "initial", "mixed", "number", "year", "sign")
AFFIX_CLASSES = 4096
"""The first and last letters of words are hashed into this many classes, of which 0 stands for none."""
AFFIX_LENGTH = 3
MAX_PASSAGE = 400
"""The most units that the tagger reads at once."""

_LETTER = f"{LATIN}Ａ-Ｚａ-ｚ"
_INVISIBLE = "\u00ad\u200b-\u200f\u2060\ufeff"
_UNIT = re.compile(rf"[{_LETTER}][{_LETTER}\u0300-\u036f\u00ad]{{,60}}|\d{{1,60}}|[^\s{_INVISIBLE}]")
_YEAR = re.compile(r"(1\d|20)\d\d")
_QUOTES = str.maketrans("「」『』", "“”“”")
_PASSAGE_END = re.compile(rf"{SENTENCE_END.pattern}|\s{{4,}}")
_PARAGRAPH = re.compile("[^\t\n\v\f\r\u2028\u2029]+")


class Traits(NamedTuple):
    """What the tagger sees of one unit."""

    key: int
    shape: int
    prefix: int
    suffix: int


def passages(text: str) -> Iterator[list[re.Match[str]]]:
    """The units of a text, sentence by sentence. One of more than `MAX_PASSAGE` units is cut, best at a comma."""
    for start, end in _sentences(text):
        units: list[re.Match[str]] = []
        for unit in _UNIT.finditer(text, start, end):
            units.append(unit)
            if len(units) == MAX_PASSAGE:
                cuts = range(MAX_PASSAGE, MAX_PASSAGE // 2, -1)
                cut = next((cut for cut in cuts if units[cut - 1][0] in "，、；,;"), MAX_PASSAGE)
                yield units[:cut]
                units = units[cut:]
        if units:
            yield units


def units_of(text: str) -> list[re.Match[str]]:
    return list(_UNIT.finditer(text))


def keys_of(text: str) -> tuple[int, ...]:
    """What all spellings of a phrase share, whatever their script, width, case, accents or spacing."""
    return tuple([traits(unit).key for unit in _UNIT.findall(text)])


def describe(units: list[re.Match[str]]) -> tuple[np.ndarray, np.ndarray]:
    """A row of `Traits` for each unit, and whether white space stands before it."""
    edges = np.array([edge for unit in units for edge in unit.span()])
    spaced = np.append(True, edges[2::2] > edges[1:-1:2])
    return np.array([value for unit in units for value in traits(unit[0])]).reshape(len(units), -1), spaced


@lru_cache(maxsize=50_000)
def traits(unit: str) -> Traits:
    if has_han(unit):
        return Traits(_hash(to_simplified(normalize(unit))), SHAPES.index("han"), 0, 0)
    plain = without_accents(normalize(unit).translate(_QUOTES))
    shape, folded = _shape(plain), plain.casefold()
    if not plain.isalpha():
        return Traits(_hash("0" if plain.isdigit() else folded), SHAPES.index(shape), 0, 0)
    prefix, suffix = (
        1 + _hash(end) % (AFFIX_CLASSES - 1) for end in (folded[:AFFIX_LENGTH] + "-", folded[-AFFIX_LENGTH:])
    )
    return Traits(_hash(folded), SHAPES.index(shape), prefix, suffix)


def _shape(unit: str) -> str:
    if unit.isdigit():
        return "year" if _YEAR.fullmatch(unit) else "number"
    if not unit.isalpha():
        return "sign"
    if unit.isupper():
        return "upper" if len(unit) > 1 else "initial"
    return "title" if unit.istitle() else "lower" if unit.islower() else "mixed"


def _hash(text: str) -> int:
    return zlib.crc32(text.encode(errors="surrogatepass"))


def _sentences(text: str) -> Iterator[tuple[int, int]]:
    for paragraph in _PARAGRAPH.finditer(text):
        ends = [mark.end() for mark in _PASSAGE_END.finditer(text, *paragraph.span())]
        yield from pairwise([paragraph.start(), *ends, paragraph.end()])
