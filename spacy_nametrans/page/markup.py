"""A document's text as HTML, with its names marked.

A mark is an inline element that holds the name and nothing else. Its translation is an attribute, which the style sheet
draws, so that copying, selecting and the browser's search see the plain text.
"""

import re
from collections.abc import Iterable, Iterator
from html import escape
from pathlib import PurePath
from typing import NamedTuple

from ..formats.documents import Document
from ..formats.streams import batched
from ..text.scripts import is_traditional_text, main_language

CHARACTERS_PER_BLOCK = 2000
"""The browser lays out only the blocks in view. Smaller ones scroll more smoothly, and make more elements."""

_LINE_BREAK = re.compile(r"\r\n?|\n")
_SAMPLE = 400


class Mark(NamedTuple):
    start: int
    end: int
    entry: int
    """Its row in the page's list."""
    answer: int
    mention: int
    """Which of the entry's mentions it is. A source and its translation each have a mark for the same one."""
    classes: str
    gloss: str

    def around(self, name: str) -> str:
        numbers = f'data-entry="{self.entry}" data-answer="{self.answer}" data-mention="{self.mention}"'
        return f'<span class="name {self.classes}" {numbers} data-gloss="{escape(self.gloss)}">{escape(name)}</span>'


class MarkedLine(NamedTuple):
    length: int
    html: str
    """Empty for a blank line."""
    place: str
    """The page or the time of the cue, where a new one begins."""


def marked_lines(document: Document, marks: Iterable[Mark]) -> list[MarkedLine]:
    """The lines of the text, without blank ones at its ends."""
    lines, last_place = [], ""
    for start, end, html in _lines(document.text, marks):
        if not html.strip():
            lines.append(MarkedLine(0, "", ""))
        else:
            place = document.place_of(start)
            lines.append(MarkedLine(end - start, html, "" if place == last_place else place))
            last_place = place
    filled = [number for number, line in enumerate(lines) if line.html]
    return lines[filled[0] : filled[-1] + 1] if filled else []


def _lines(text: str, marks: Iterable[Mark]) -> Iterator[tuple[int, int, str]]:
    """The offsets and the HTML of each line. A name that runs over a line break joins two lines."""
    start, done, html = 0, 0, ""
    for plain, mark in stretches(text, marks):
        end = done + len(plain)
        for line_break in _LINE_BREAK.finditer(text, done, end):
            yield start, line_break.start(), html + escape(text[done : line_break.start()])
            start, done, html = line_break.end(), line_break.end(), ""
        html += escape(text[done:end])
        if mark:
            html += mark.around(text[mark.start : mark.end])
            done = mark.end
    yield start, len(text), html


def stretches(text: str, marks: Iterable[Mark]) -> Iterator[tuple[str, Mark | None]]:
    """Each mark with the text before it, and then the rest. Of marks that overlap, the first stays."""
    done = 0
    for mark in sorted(marks):
        if mark.start >= done:
            yield text[done : mark.start], mark
            done = mark.end
    yield text[done:], None


def blocks(lines: Iterable[MarkedLine]) -> Iterator[list[MarkedLine]]:
    return batched(lines, CHARACTERS_PER_BLOCK, lambda line: line.length)


def file_name(document: Document) -> str:
    """Without its folders, which say more about the writer's machine than about the document."""
    return PurePath(document.source).name


def heading(document: Document) -> str:
    return " · ".join(str(part) for part in (document.fields.get("title"), file_name(document)) if part)


def language_tag(text: str) -> str:
    """Browsers choose the shapes of characters by it."""
    sample = text[:_SAMPLE]
    return "en" if main_language(sample) == "en" else "zh-Hant" if is_traditional_text(sample) else "zh-Hans"
