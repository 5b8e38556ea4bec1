"""Pairs on their way through word alignment."""

from collections.abc import Sequence
from typing import NamedTuple

from ...org.words import Words


class Span(NamedTuple):
    """The English tokens of one Chinese word."""

    start: int
    end: int
    form: str = ""
    syllables: tuple[str, ...] = ()
    """One for each character, if the word is spelled out."""


class Segmented(NamedTuple):
    """A pair whose Chinese side is cut into words. A word without a span is not aligned yet."""

    words: Words
    tokens: Sequence[str]
    spans: Sequence[Span | None]
    style: str
    weight: int
    key: str
    """The Chinese name of the pair that this came from."""

    def aligned(self) -> "Aligned":
        return Aligned(self.words, self.tokens, list(filter(None, self.spans)), self.style, self.weight, self.key)


class Aligned(NamedTuple):
    """A pair that passed both filters."""

    words: Words
    tokens: Sequence[str]
    spans: Sequence[Span]
    style: str
    weight: int
    key: str
    loose: bool = False
    """Whether only its proper names are aligned. Each ordinary word then spans all tokens."""

    def english(self, start: int, end: int) -> str:
        return " ".join(self.tokens[start:end]).replace(" ,", ",")
