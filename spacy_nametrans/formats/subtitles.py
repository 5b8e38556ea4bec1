"""Subtitles, cue by cue: what is said, without times, styles and notes."""

import re
from collections.abc import Iterator
from html import unescape

import webvtt
from webvtt.errors import MalformedCaptionError, MalformedFileError

from ..errors import InputError
from ..text.scripts import has_han
from ..text.wrapping import unwrapped
from .documents import Section
from .kinds import Kind
from .streams import Input

_NOT_SPOKEN = re.compile(r"<rt\b[^<>]*>[^<]*|<[^<>]*>|\{\\[^{}]*\}")
"""Phonetic guides, tags, and styles such as {\\an8}."""
_NEXT_SPEAKER = tuple("-–—－>")
_TIMES_AND_TEXT = re.compile(r"\d *-+ *> *\d+:.*\n *\S")


def read(file: Input, encoding: str | None) -> Iterator[Section]:
    """The library passes over a cue whose times it cannot read, so the cues are counted."""
    lines = [line.rstrip() for line in file.text(encoding).lstrip().splitlines()]
    ending, opening, point = ("vtt", "WEBVTT\n\n", ".") if file.kind is Kind.VTT else ("srt", "", ",")
    try:
        cues = webvtt.from_buffer(lines, ending).captions if lines else []
    except (MalformedCaptionError, MalformedFileError) as error:
        raise InputError(f"{file.name} is not valid as {file.kind.title}: {error}.") from error
    if len(cues) < (expected := len(_TIMES_AND_TEXT.findall("\n".join(lines)))):
        raise InputError(f"{file.name}: only {len(cues)} of {expected} cues can be read. Check their times.")
    for number, cue in enumerate(cues, 1):
        start, end = (time.replace(".", point) for time in (cue.start, cue.end))
        text = _spoken(unescape(_NOT_SPOKEN.sub("", cue.raw_text)))
        yield Section(text + "\n\n", start, f"{opening if number == 1 else ''}{number}\n{start} --> {end}\n")


def _spoken(cue: str) -> str:
    """A line for each speaker, since a cue breaks anywhere, even inside a name. Lines in two languages stay apart."""
    lines: list[str] = []
    for line in filter(None, map(str.strip, cue.splitlines())):
        if lines and not line.startswith(_NEXT_SPEAKER) and has_han(line) == has_han(lines[-1]):
            line = unwrapped(f"{lines.pop()}\n{line}")
        lines.append(line)
    return "\n".join(lines)
