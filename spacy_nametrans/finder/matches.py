"""The known names in a passage, and what they tell the tagger of each unit."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from ..known.names import KnownNames
from ..known.store import FAME_STEPS, KINDS, unpack_fame
from ..text.keys import running_key
from ..text.scripts import has_han
from .units import BEGIN, END, INSIDE, ROLES, WHOLE

MIN_KEY, MAX_KEY = 2, 80
"""The lengths of key that are looked up. A known name of one character (中, 以) is far more often part of a word."""
MAX_COUNTED = 8
"""Names of more units than this look alike in length."""
CELLS = len(KINDS) * len(ROLES)
COLUMNS = 3 * CELLS
"""For each kind and role: the highest fame, the greatest length, and the fame of names that no other contains."""

_BARRIERS = frozenset("，。、；：！？;:?《》【】|")
"""No name runs across these. Other signs add nothing to a key."""


class Match(NamedTuple):
    first: int
    last: int
    fames: int
    """As in `Prefix`."""


def find_matches(units: list[re.Match[str]], known: KnownNames, *, any_case: bool = False) -> Iterator[Match]:
    """The runs of units that spell a known name, by first unit and then by length.

    A name starts with a word in lower case only with `any_case`, or beside Chinese.
    """
    words = [unit[0] for unit in units]
    keys = [*map(_key, words)]
    key, offsets = "".join(keys), [0, *accumulate(map(len, keys))]
    lasts = {offsets[number + 1]: number for number, own in enumerate(keys) if own}
    any_case = any_case or has_han(key)
    prefixes = known.stores[0].prefixes if len(known.stores) == 1 and not known.glossary else known.prefixes
    for first, offset in enumerate(offsets[:-1]):
        if keys[first] and (any_case or not words[first].islower()):
            for prefix in prefixes(key[offset : offset + MAX_KEY]):
                if prefix[0] >= MIN_KEY and (last := lasts.get(offset + prefix[0])) is not None:
                    yield Match(first, last, prefix[1])


def describe_matches(matches: Iterable[Match], length: int) -> np.ndarray:
    """A row of `COLUMNS` small numbers for each of `length` units."""
    rows, reached = bytearray(length * COLUMNS), -1
    for first, last, fames in sorted(matches, key=lambda match: (match.first, -match.last)):
        size = min(last - first + 1, MAX_COUNTED)
        for unit in range(first, last + 1):
            role = WHOLE if first == last else BEGIN if unit == first else END if unit == last else INSIDE
            for column, step in _steps(fames):
                cell = unit * COLUMNS + column + role
                if step > rows[cell]:
                    rows[cell] = step
                if size > rows[cell + CELLS]:
                    rows[cell + CELLS] = size
                if last > reached:
                    rows[cell + 2 * CELLS] = step
        reached = max(reached, last)
    return np.frombuffer(rows, np.uint8).reshape(length, COLUMNS)


@cache
def _steps(fames: int) -> list[tuple[int, int]]:
    """The first column of each kind that has a bearer, and its fame in steps from 1."""
    kinds = [(number, unpack_fame(fames, kind)) for number, kind in enumerate(KINDS)]
    return [(number * len(ROLES), 1 + round(fame * FAME_STEPS)) for number, fame in kinds if fame is not None]


@lru_cache(maxsize=50_000)
def _key(unit: str) -> str:
    return "|" if unit in _BARRIERS else running_key(unit)
