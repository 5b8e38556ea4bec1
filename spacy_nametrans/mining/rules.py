"""Co-occurrence rules: what may stand between a Chinese name (CN) and its English one (EN).

In a rule, `x` is one character or English word: 乔布斯传记Steve Jobs is CNxxEN.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..candidates import Language
from ..text.scripts import DOT, HAN, LATIN
from .pages import Sighting

MAX_GAP = 9
"""The most words, characters and marks between the two names."""
TITLE_RULE = "CN|EN"
"""The Chinese name is the title of a page that has the English one in its text."""

_MARKUP = '\\s"“”「」『』《》*_'
_TOKEN = re.compile(f"[{_MARKUP}]*(?:[{LATIN}]+|\\d+|.)[{_MARKUP}]*")
_LEADING_MARKUP = re.compile(f"[{_MARKUP}]*")
_WORD = re.compile(f"\\.?[{LATIN}]+\\.?|\\d+|[{HAN}]")
_HAN_RUN = re.compile(f"[{HAN}]*")
_IGNORED = re.compile(f"[{_MARKUP}]")
_BRACKETS = str.maketrans("[【〔<]】〕>", "(((())))")
_STARTS = {"zh": re.compile(f"[{HAN}]"), "en": re.compile(f"[{LATIN}]|\\.[{LATIN}]")}
_BARRIERS = frozenset("。!?;…|" + DOT)
"""A gap neither crosses the end of a sentence nor swallows part of a dotted name."""


class Slot(NamedTuple):
    """A place beside a name where its translation may stand."""

    rule: str
    gap: str
    text: str
    """All that lies beyond the gap. The translation is at its near end."""
    on_left: bool

    @property
    def skipped(self) -> str:
        """The characters of the gap that touch the Chinese name."""
        return leading_han(self.gap) if self.rule.startswith("CN") else leading_han(self.gap[::-1])[::-1]

    def near(self, length: int) -> str:
        return self.text[-length:] if self.on_left else self.text[:length]

    def beyond(self, length: int) -> str:
        return self.text[:-length] if self.on_left else self.text[length:]


def slots(sighting: Sighting, target: Language) -> Iterator[Slot]:
    """Every place within a short gap of the name where the target script begins, under any rule."""
    for on_left, outward in ((True, sighting.before[::-1]), (False, sighting.after)):
        first, second = ("CN", "EN") if on_left == (target == "zh") else ("EN", "CN")
        for length in _gap_lengths(outward):
            if _STARTS[target].match(outward, length):
                gap, text = outward[:length], outward[length:]
                if on_left:
                    gap, text = gap[::-1], text[::-1]
                yield Slot(first + _shape(gap) + second, gap, text, on_left)


def family(rule: str) -> str:
    """What rules share that differ only in the number of words: CNxxEN and CNxxxEN are both CNxEN."""
    return re.sub("x+", "x", rule)


def leading_han(text: str) -> str:
    match = _HAN_RUN.match(text)
    return match[0] if match else ""


def _gap_lengths(outward: str) -> Iterator[int]:
    markup = _LEADING_MARKUP.match(outward)
    length = markup.end() if markup else 0
    for _ in range(MAX_GAP + 1):
        yield length
        token = _TOKEN.match(outward, length)
        if not token or outward[length] in _BARRIERS:
            return
        length = token.end()


def _shape(gap: str) -> str:
    return _IGNORED.sub("", _WORD.sub("x", gap)).translate(_BRACKETS).replace("((", "(")
