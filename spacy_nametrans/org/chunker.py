"""Splitting a nested name into units, and each unit into its FC, SC and TC chunks."""

import math
from collections.abc import Mapping
from functools import lru_cache

from .words import BODY, BRACKET, COMMON_KINDS, HEAD, LEGAL, Word, Words

FC, SC, TC = "FC", "SC", "TC"
START = ""

_UNIT_ENDS = frozenset({HEAD, LEGAL, BODY})
_UNSEEN_OUTSIDE_SC = 5
_UNSEEN_COUNT = 0.1


def split_units(words: Words) -> list[Words]:
    """Units with one head word each, the outermost body first. A closing bracket is a unit too."""
    units, start = [], 0
    for end, word in enumerate(words, 1):
        closing = end == len(words) - 1 and words[-1].kind == BRACKET
        if word.kind in _UNIT_ENDS or end == len(words) or closing:
            units.append(words[start:end])
            start = end
    return units


def symbol_of(word: Word) -> str:
    """What the chunk model and rule* see of a word: an ordinary word itself, otherwise its kind."""
    return word.text if word.kind in COMMON_KINDS else f"<{word.kind}{word.division}>"


class Chunker:
    """Finds argmax p(words | chunks) p(chunks), from counts of words in chunks and of chunks after chunks."""

    def __init__(self, data: Mapping[str, Mapping[str, Mapping[str, float]]]) -> None:
        self._words = data["words"]
        self._sizes = {chunk: sum(counts.values()) for chunk, counts in self._words.items()}
        self._transitions = {
            (previous, chunk): math.log((counts.get(chunk, 0) + _UNSEEN_COUNT) / (sum(counts.values()) + 1))
            for previous, counts in data["transitions"].items()
            for chunk in (FC, SC, TC)
        }
        self.chunks = lru_cache(1 << 13)(self._chunks)

    def _chunks(self, symbols: tuple[str, ...]) -> tuple[str, ...]:
        """The chunk of each word, by Viterbi search. The chunks come in order, and the last word is in TC."""
        paths: dict[str, tuple[float, tuple[str, ...]]] = {START: (0.0, ())}
        for symbol in symbols:
            paths = {
                chunk: max(
                    (score + self._transitions[previous, chunk] + self._emission(symbol, chunk), (*path, chunk))
                    for previous, (score, path) in paths.items()
                    if previous <= chunk  # START, FC, SC and TC happen to be in alphabetical order
                )
                for chunk in (FC, SC, TC)
            }
        return paths[TC][1]

    def _emission(self, symbol: str, chunk: str) -> float:
        count = self._words[chunk].get(symbol)
        if count is None:
            return math.log(_UNSEEN_COUNT / sum(self._sizes.values())) - (chunk != SC) * _UNSEEN_OUTSIDE_SC
        return math.log(count / self._sizes[chunk])
