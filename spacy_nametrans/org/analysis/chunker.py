"""Splitting a nested name into units, and each unit into its FC, SC and TC chunks."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..kinds import BODY, BRACKET, COMMON_KINDS, HEAD, LEGAL
from ..words import Word, Words

CHUNKS = FC, SC, TC = "FC", "SC", "TC"
START = ""

_UNIT_ENDS = frozenset({HEAD, LEGAL, BODY})
_UNSEEN_OUTSIDE_SC = 5
_UNSEEN_COUNT = 0.1
_MAY_PRECEDE = {FC: (START, FC), SC: (START, FC, SC), TC: (START, FC, SC, TC)}


class _Path(NamedTuple):
    score: float
    chunks: tuple[str, ...]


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
        words = data["words"]
        sizes = {chunk: sum(counts.values()) for chunk, counts in words.items()}
        self._emissions = {
            chunk: {symbol: math.log(count / sizes[chunk]) for symbol, count in counts.items()}
            for chunk, counts in words.items()
        }
        self._unseen = math.log(_UNSEEN_COUNT / sum(sizes.values()))
        self._transitions = {
            previous: {
                chunk: math.log((counts.get(chunk, 0) + _UNSEEN_COUNT) / (sum(counts.values()) + 1)) for chunk in CHUNKS
            }
            for previous, counts in data["transitions"].items()
        }
        self._scores = lru_cache(1 << 13)(self._word_scores)

    def chunks(self, symbols: Sequence[str]) -> tuple[str, ...]:
        """The chunk of each word, by Viterbi search. The chunks come in order, and the last word is in TC."""
        paths = [_Path(0.0, (START,))]
        for symbol in symbols:
            paths = [
                max([self._extended(path, chunk, score) for path in paths if path.chunks[-1] in _MAY_PRECEDE[chunk]])
                for chunk, score in zip(CHUNKS, self._scores(symbol), strict=True)
            ]
        return paths[-1].chunks[1:]

    def _extended(self, path: _Path, chunk: str, score: float) -> _Path:
        return _Path(path.score + self._transitions[path.chunks[-1]][chunk] + score, (*path.chunks, chunk))

    def _word_scores(self, symbol: str) -> list[float]:
        """log p(word | chunk) for each chunk. A new word is most likely one more modifier."""
        return [
            self._emissions[chunk].get(symbol, self._unseen - (chunk != SC) * _UNSEEN_OUTSIDE_SC) for chunk in CHUNKS
        ]
