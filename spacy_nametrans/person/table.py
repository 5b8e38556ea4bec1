"""Weighted forms of a name, and the compact table in which they are looked up."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from operator import itemgetter

from marisa_trie import BytesTrie

from ..candidates import MAX_CANDIDATES

Forms = list[tuple[str, float]]
"""Spellings with their weights, heaviest first."""

STEPS_PER_NAT = 8
REMEMBERED_KEYS = 4096
_WEIGHTS = [math.exp(-step / STEPS_PER_NAT) for step in range(256)]
_weight = itemgetter(1)


class FormTable:
    """Forms by key. A weight is a probability, kept to the precision of one byte."""

    def __init__(self, stored: bytes) -> None:
        self._trie = BytesTrie().frombytes(stored)
        self._remembered = lru_cache(REMEMBERED_KEYS)(self._forms)

    def __getitem__(self, key: str) -> Forms:
        """The list is shared, and must not be changed."""
        return self._remembered(key)

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys(self._trie.iterkeys()))

    def has_prefix(self, prefix: str) -> bool:
        return next(self._trie.iterkeys(prefix), None) is not None

    def _forms(self, key: str) -> Forms:
        entries = self._trie.get(key)
        return [(entry[1:].decode(), _WEIGHTS[entry[0]]) for entry in sorted(entries)] if entries else []

    def updated(self, entries: Mapping[str, Mapping[str, float]]) -> bytes:
        """The stored form of this table with other forms for some keys."""
        kept = (item for item in self._trie.iteritems() if item[0] not in entries)
        return bytes(BytesTrie(chain(kept, _items(entries))).tobytes())

    @staticmethod
    def pack(entries: Mapping[str, Mapping[str, float]]) -> bytes:
        """The stored form of a table, which keeps the heaviest forms of each key."""
        return bytes(BytesTrie(_items(entries)).tobytes())


def ranked(forms: Iterable[tuple[str, float]]) -> Forms:
    return sorted(forms, key=_weight, reverse=True)[:MAX_CANDIDATES]


def total(forms: Forms) -> float:
    return sum(map(_weight, forms))


def scaled(forms: Forms, factor: float) -> Forms:
    return [(form, weight * factor) for form, weight in forms]


def shares(forms: Forms) -> Forms:
    """The same forms, with weights that add up to 1."""
    return scaled(forms, 1 / total(forms)) if forms else []


def pooled(forms: Iterable[tuple[str, float]]) -> Forms:
    """The heaviest forms, once equal ones have added up their weights."""
    weights: dict[str, float] = {}
    for form, weight in forms:
        weights[form] = weights.get(form, 0.0) + weight
    return ranked(weights.items())


def mixed(forms: Forms, others: Forms, share: float) -> Forms:
    """`forms` get this share of the weight, and the others the rest."""
    return pooled(scaled(forms, share) + scaled(others, 1 - share))


def joined(parts: Sequence[Forms], separator: str = "") -> Forms:
    """The heaviest ways to pick one form of each part."""
    best = parts[0]
    for part in parts[1:]:
        best = [(head + separator + form, so_far * weight) for head, so_far in best for form, weight in part]
        if len(part) > 1:
            best = ranked(best)
    return best


def _items(entries: Mapping[str, Mapping[str, float]]) -> Iterator[tuple[str, bytes]]:
    for key, forms in entries.items():
        for form, weight in ranked(forms.items()):
            step = min(max(round(-STEPS_PER_NAT * math.log(weight)), 0), len(_WEIGHTS) - 1)
            yield key, bytes([step]) + form.encode()
