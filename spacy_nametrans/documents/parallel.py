"""A text beside its translation: whether they can be a pair, and where in the one to look for a place of the other."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..candidates import Language
from ..errors import InputError
from ..text.scripts import HAN, LATIN, main_language

CHARACTERS_PER_WORD = 1.6
"""How many Chinese characters say as much as one English word."""
MOST_LENGTH_RATIO, LEAST_LENGTH_GAP = 3.0, 100
"""Two texts are no pair if one is this many times as long as the other, and longer by this many characters."""
SLACK: dict[Language, int] = {"en": 400, "zh": 130}
"""How far from its expected place a name is sought, in characters. More finds reordered clauses, and more strangers."""
DRIFT = 0.3
"""What the slack grows by for each character between a name and the nearest one that is known to be aligned."""

_HAN = re.compile(f"[{HAN}]")
_LATIN_WORD = re.compile(f"[{LATIN}]+")
_LINE = re.compile(r"[^\r\n]*\S[^\r\n]*")
_NAMES: dict[Language, str] = {"en": "English", "zh": "Chinese"}

Anchor = tuple[int, int]
"""An offset in the source, and the one in the translation that answers to it."""


class TextPair(NamedTuple):
    source: str
    translation: str

    @property
    def target(self) -> Language:
        """The language of the translation. A draft may still hold much of the other."""
        return "zh" if _chinese_share(self.translation) > _chinese_share(self.source) else "en"


class Window(NamedTuple):
    start: int
    end: int
    expected: int


def checked_pair(source: object, translation: object, what: str = "The source and the translation") -> TextPair:
    if not isinstance(source, str) or not isinstance(translation, str):
        raise InputError(f"{what} must be strings, not {type(source).__name__} and {type(translation).__name__}.")
    shorter, longer = sorted(sum(_sizes(text)) for text in (source, translation))
    if (longer > MOST_LENGTH_RATIO * shorter and longer - shorter > LEAST_LENGTH_GAP) or (longer and not shorter):
        raise InputError(
            f"{what} differ too much in length ({len(source):,} and {len(translation):,} characters) for one to "
            "translate the other. Check that they belong together, and that neither is cut short."
        )
    lower, higher = sorted(map(_chinese_share, (source, translation)))
    if longer and (higher < 0.1 or lower > 0.6):
        language = _NAMES[main_language(source)]
        raise InputError(f"{what} are in the same language, {language}. One must be Chinese and the other English.")
    return TextPair(source, translation)


class TextAlignment:
    """Line by line if both texts have as many lines, and in any case by the names that are found on both sides."""

    def __init__(self, pair: TextPair, anchors: Iterable[Anchor]) -> None:
        self._slack = SLACK[pair.target]
        lines = [[line.span() for line in _LINE.finditer(text)] for text in pair]
        if len(lines[0]) != len(lines[1]) or not lines[0]:
            lines = [[(0, len(text))] for text in pair]
        self._starts, self._lines = [start for start, _ in lines[0]], lines[1]
        inside = [(at, other) for at, other in anchors if self._line(at)[0] <= other < self._line(at)[1]]
        edges = [edge for ours, theirs in zip(*lines, strict=True) for edge in zip(ours, theirs, strict=True)]
        self._anchors = sorted([*edges, *_longest_rising(sorted(inside))])

    def window(self, offset: int) -> Window:
        after = min(max(bisect_left(self._anchors, (offset,)), 1), len(self._anchors) - 1)
        (start, first), (end, last) = self._anchors[after - 1 : after + 1]
        expected = first + (last - first) * (offset - start) // max(end - start, 1)
        slack = self._slack + round(DRIFT * min(expected - first, last - expected))
        line = self._line(offset)
        return Window(max(expected - slack, line[0]), min(expected + slack, line[1]), expected)

    def _line(self, offset: int) -> tuple[int, int]:
        return self._lines[max(bisect_right(self._starts, offset) - 1, 0)]


def _longest_rising(anchors: Sequence[Anchor]) -> list[Anchor]:
    """The most anchors that stand in the same order on both sides."""
    ends: list[int] = []
    ranks = []
    for _, offset in anchors:
        ranks.append(bisect_left(ends, offset))
        ends[ranks[-1] : ranks[-1] + 1] = [offset]
    kept: list[Anchor] = []
    for anchor, rank in zip(reversed(anchors), reversed(ranks), strict=True):
        if rank == len(ends) - 1 - len(kept):
            kept.append(anchor)
    return kept


def _sizes(text: str) -> tuple[float, float]:
    """How much of a text is Chinese and how much is English, both in Chinese characters."""
    return _HAN.subn("", text)[1], CHARACTERS_PER_WORD * _LATIN_WORD.subn("", text)[1]


def _chinese_share(text: str) -> float:
    chinese, english = _sizes(text)
    return chinese / (chinese + english or 1)
