"""Weighted forms of a name, and the compact table in which they are looked up."""

import math
from collections.abc import Iterable, Mapping, Sequence
from operator import itemgetter

from marisa_trie import BytesTrie

from ..candidates import MAX_CANDIDATES

Forms = list[tuple[str, float]]
"""Spellings with their weights, heaviest first."""

STEPS_PER_NAT = 8
_WEIGHTS = [math.exp(-step / STEPS_PER_NAT) for step in range(256)]
_weight = itemgetter(1)


class Table:
    """Forms by key. A weight is a probability, kept to the precision of one byte."""

    def __init__(self, stored: bytes) -> None:
        self._trie = BytesTrie().frombytes(stored)

    def __getitem__(self, key: str) -> Forms:
        entries = self._trie.get(key)
        return [(entry[1:].decode(), _WEIGHTS[entry[0]]) for entry in sorted(entries)] if entries else []

    @staticmethod
    def pack(entries: Mapping[str, Mapping[str, float]]) -> bytes:
        """The stored form of a table, which keeps the heaviest forms of each key."""
        trie = BytesTrie(
            (key, bytes([_step(weight)]) + form.encode())
            for key, forms in entries.items()
            for form, weight in ranked(forms.items())
        )
        return bytes(trie.tobytes())


def ranked(forms: Iterable[tuple[str, float]]) -> Forms:
    return sorted(forms, key=_weight, reverse=True)[:MAX_CANDIDATES]


def total(forms: Forms) -> float:
    return sum(map(_weight, forms))


def scaled(forms: Forms, factor: float) -> Forms:
    return [(form, weight * factor) for form, weight in forms]


def joined(parts: Sequence[Forms], separator: str = "") -> Forms:
    """The heaviest ways to pick one form of each part."""
    best = parts[0]
    for part in parts[1:]:
        best = ranked((head + separator + form, so_far * weight) for head, so_far in best for form, weight in part)
    return best


def _step(weight: float) -> int:
    return min(round(-STEPS_PER_NAT * math.log(weight)), len(_WEIGHTS) - 1)
