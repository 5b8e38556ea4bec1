"""Hard-wrapped text: which line breaks only wrap a line, and the text without them."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from .scripts import HAN, LATIN

MIN_WIDTH, MAX_WIDTH = 20, 200
"""The columns at which people wrap text. A Chinese character takes two."""
NEARBY_LINES = 6
"""The lines on each side that show the width of a paragraph."""
FULL = 0.9
"""How much of the width a wrapped line fills, with the next word. Less would join headlines to their text."""
RAGGED = 0.55
"""The same for later lines of a paragraph whose lines are uneven, as after an edit or from a proportional font."""
TITLE_WORDS = 8

# A full stop after a short word (Mr., J., Inc.) may be inside a name.
SENTENCE_END = re.compile(r"[。！？][”」]?|\.(?<=[A-Za-z][a-z]{3}\.)(?<!(?:Corp|Bros|Prof|Capt|Univ|Dept)\.)(?!\S)")

_WIDE = f"{HAN}\u3000-\u303f\uff00-\uff60"
_WIDE_CHARACTER = re.compile(f"[{_WIDE}]")
_BREAK = re.compile(r"(?:\r\n?|\n) *")
_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|$)")
_FIRST_WORD = re.compile(rf"[^\s{_WIDE}]+|.")
_CLOSED = re.compile(r"[。！？!?:：][”」\"]?$|\.[”\"]$|^#|\t|\|")
_ITEM = re.compile(r"[-*+•>#] |#|\u3000|\d{1,2}[.、)](?!\d)|[（(]?[一二三四五六七八九十]+[、）)]|[-=]{3}")
_PROSE = re.compile(r"[，。；！？、]|(?<!\S)(?:[a-z]{4}|(?:is|was|has|by|to|in|at|on) )")
_STOP = re.compile(r"[。！？]|[.!?][”\"']?(?!\S)")
_UNTITLED = re.compile(r"(?<!\S)(?!(?:an?|the|of|in|on|at|to|for|and|as|by)\b)[a-z]|, ")
_HYPHENATED = re.compile(f"[{LATIN}][-‐\u00ad]$")


class Unwrapped:
    """A text whose wrapped lines are joined, and the way between its offsets and the original's."""

    def __init__(self, original: str, breaks: Sequence[tuple[int, int]] | None = None) -> None:
        """`breaks` are the spans of the line breaks to remove. By default, they are those that wrap a line."""
        parts, self._starts, self._original_starts = [], [0], [0]
        for start, end in _wrapping_breaks(original) if breaks is None else breaks:
            parts.append(_joined(original[self._original_starts[-1] : start], original[end : end + 1]))
            self._starts.append(self._starts[-1] + len(parts[-1]))
            self._original_starts.append(end)
        self.text = "".join([*parts, original[self._original_starts[-1] :]])

    def in_original(self, start: int, end: int) -> tuple[int, int]:
        return _moved(start, self._starts, self._original_starts), _moved(
            end - 1, self._starts, self._original_starts
        ) + 1

    def in_text(self, start: int, end: int) -> tuple[int, int]:
        first, last = (_moved(offset, self._original_starts, self._starts) for offset in (start, end - 1))
        return first, min(last + 1, len(self.text))


def unwrapped(name: str) -> str:
    """A name that runs over several lines, as it would stand on one: "Organi-\\nzation" is "Organization"."""
    return Unwrapped(name, [found.span() for found in _BREAK.finditer(name)]).text


def _moved(offset: int, starts: Sequence[int], other_starts: Sequence[int]) -> int:
    line = bisect_right(starts, offset) - 1
    return other_starts[line] + offset - starts[line]


def _joined(line: str, following: str) -> str:
    """The line with what takes the place of its break: a space, nothing, or the loss of a hyphen."""
    line = line.rstrip(" ")
    if _HYPHENATED.search(line[-2:]):
        return line[:-1] if following.islower() else line
    return line if _WIDE_CHARACTER.search(line[-1:] + following) else line + " "


def _wrapping_breaks(text: str) -> Iterator[tuple[int, int]]:
    paragraph: list[re.Match[str]] = []
    for line in _LINE.finditer(text):
        if line[1].strip():
            paragraph.append(line)
            continue
        for number in _wrapped_lines([one[1].strip(" ") for one in paragraph]):
            following = paragraph[number + 1]
            yield paragraph[number].end(1), following.end(1) - len(following[1].lstrip(" "))
        paragraph = []


def _wrapped_lines(lines: list[str]) -> Iterator[int]:
    """The numbers of the lines that run on into the next."""
    widths = [_width(line) for line in lines] if len(lines) > 1 else []
    continued = False
    for number in range(len(lines) - 1):
        line, following = lines[number : number + 2]
        nearby = slice(max(number - NEARBY_LINES, 0), number + 2 + NEARBY_LINES)
        if (
            _CLOSED.search(line)
            or SENTENCE_END.match(line, len(line) - 1)
            or _ITEM.match(following)
            or "\t" in following
        ):
            continued = False
        elif _HYPHENATED.search(line[-2:]) or (following[0].islower() and " " in line):
            continued = True
        else:
            is_prose = any(map(_PROSE.search, lines[number - continued : number + 3]))
            has_stop = continued or any(map(_STOP.search, lines[nearby.start : nearby.stop + NEARBY_LINES]))
            continued = is_prose and has_stop and _is_full(line, following, sorted(widths[nearby]), continued)
        if continued:
            yield number


def _is_full(line: str, following: str, widths: list[int], continued: bool) -> bool:
    """Whether the next word would not have fitted. Of the sorted `widths` nearby, one may be a long headline's."""
    is_even = len(widths) > 4 and widths[len(widths) // 3] >= FULL * FULL * widths[-2]
    limit = widths[-2 if is_even else -1]
    if not MIN_WIDTH <= limit <= MAX_WIDTH or _width(following) * FULL > limit:
        return False
    if not continued and (_width(line) * FULL * FULL > limit or _is_title(line)):
        return False
    needed = _width(line) + 1 + _width(_FIRST_WORD.findall(following)[0])
    return needed > limit * (RAGGED if continued and not is_even else FULL)


def _is_title(line: str) -> bool:
    """Capitals on Every Word. Fewer words than these may be a long name with which a sentence opens."""
    return line.isascii() and line.count(" ") >= TITLE_WORDS - 1 and not line.isupper() and not _UNTITLED.search(line)


def _width(line: str) -> int:
    return len(line) + len(_WIDE_CHARACTER.findall(line))
