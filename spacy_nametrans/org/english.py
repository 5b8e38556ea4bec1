"""The English side of a name: its small words, its head noun, and which words go together."""

import math
import re
from collections.abc import Mapping
from typing import Any

PREPOSITIONS = frozenset({"of", "for", "in", "on", "at", "to"})
LINK_WORDS = PREPOSITIONS | {"and", "the", ","}
END = "$"

_NOT_LETTERS = re.compile(r"\bthe\b|[\W_]+")
_PRIOR_COUNT = 1.0


def head_noun(text: str) -> tuple[str, bool]:
    """The word before the first preposition or else the last word, and whether there is a preposition."""
    words = text.split()
    for index, word in enumerate(words[1:]):
        if word in PREPOSITIONS:
            return words[index], True
    return words[-1] if words else "", False


def article_cue(text: str) -> str:
    """What decides between "of the State Council" and "of Peking University"."""
    noun, has_preposition = head_noun(text)
    return f"{noun} of" if has_preposition and text.startswith(noun) else noun


def fold(text: str) -> str:
    """What is left of a name without its case, spacing, punctuation and articles."""
    return _NOT_LETTERS.sub("", text.lower().replace("&", "and"))


class EnglishModel:
    """Counts of words and of adjacent pairs in English organization names."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._words: Mapping[str, float] = data["words"]
        self._pairs: Mapping[str, float] = data["pairs"]
        self._size = sum(self._words.values()) or 1

    def attraction(self, left: str, right: str) -> float:
        """Pointwise mutual information, shrunk so that it is zero for words that the model does not know."""
        expected = self._words.get(left, 0) * self._words.get(right, 0) / self._size
        return math.log((self._pairs.get(f"{left} {right}", 0) + _PRIOR_COUNT) / (expected + _PRIOR_COUNT))
