"""Which words go together in the names of one language."""

import math
from collections.abc import Mapping
from typing import Any

START, END = "^", "$"

_PRIOR_COUNT = 1.0


class Collocations:
    """Counts of words and of adjacent pairs."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._words: Mapping[str, float] = data["words"]
        self._pairs: Mapping[str, float] = data["pairs"]
        self._size = sum(self._words.values()) or 1

    def attraction(self, left: str, right: str) -> float:
        """Pointwise mutual information, shrunk so that it is zero for words that the model does not know."""
        expected = self._words.get(left, 0) * self._words.get(right, 0) / self._size
        return math.log((self._pairs.get(f"{left} {right}", 0) + _PRIOR_COUNT) / (expected + _PRIOR_COUNT))
