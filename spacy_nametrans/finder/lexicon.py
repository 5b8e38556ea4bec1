"""What is known about words and phrases, looked up at every place of a text at once."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

MAX_PHRASE = 6
"""The most units of a phrase in the lexicon."""

_FACTOR = 0x9E3779B1
_MASK = 0xFFFFFFFF


def phrase_hash(keys: Sequence[int]) -> int:
    value = 0
    for key in keys:
        value = (value * _FACTOR + key) & _MASK
    return value


def phrase_hashes(keys: np.ndarray) -> np.ndarray:
    """For each unit, the `phrase_hash` of the phrases of 1 to `MAX_PHRASE` units that start there."""
    hashes = np.zeros((len(keys), MAX_PHRASE), np.uint32)
    hashes[:, 0] = keys
    for extra in range(1, MAX_PHRASE):
        hashes[:-extra, extra] = hashes[:-extra, extra - 1] * np.uint32(_FACTOR) + hashes[extra:, 0]
    return hashes


class HashTable:
    """A compact map from 32-bit hashes to small numbers. A hash that it lacks gives 0."""

    def __init__(self, data: Mapping[str, bytes]) -> None:
        self._hashes = np.frombuffer(data["gaps"], "<u4").cumsum(dtype=np.uint32)
        self._values = np.frombuffer(data["values"], "<u2")

    @staticmethod
    def pack(values: Mapping[int, int]) -> dict[str, Any]:
        hashes = sorted(values)
        return {
            "gaps": np.diff(hashes, prepend=0).astype("<u4").tobytes(),
            "values": np.array([values[key] for key in hashes], "<u2").tobytes(),
        }

    def look_up(self, hashes: np.ndarray) -> np.ndarray:
        hashes = hashes.astype(np.uint32)
        places = self._hashes.searchsorted(hashes) % len(self._hashes)
        return self._values[places] * (self._hashes[places] == hashes)
