"""Subtitles, cue by cue: what is said, without times, styles and notes."""

import re
from collections.abc import Iterable, Iterator
from html import unescape
from io import StringIO

from ..errors import InputError
from ..text.scripts import has_han
from ..text.wrapping import unwrapped
from .sections import Section
from .streams import Input

_RUBY_TEXT = re.compile(r"<rt\b[^<>]*>[^<]*(?:</rt>)?")
_TAG = re.compile(r"<[^<>]*>")
_NEXT_SPEAKER = tuple("-–—－>")
_TIMES = re.compile(r"\d *-+ *> *\d+:")


def read_srt(file: Input, encoding: str | None) -> Iterator[Section]:
    from pysubs2 import SSAFile
    from pysubs2.formats.subrip import SubripFormat

    content, time = _content(file, encoding), SubripFormat.ms_to_timestamp
    cues = SSAFile.from_string(content, "srt")
    return _sections(file, content, [(time(cue.start), time(cue.end), cue.plaintext) for cue in cues])


def read_vtt(file: Input, encoding: str | None) -> Iterator[Section]:
    import webvtt
    from webvtt.errors import MalformedCaptionError, MalformedFileError

    content = _content(file, encoding)
    try:
        cues = webvtt.from_string(content).captions
    except (MalformedCaptionError, MalformedFileError) as error:
        raise InputError(f"{file.name} is not valid WebVTT, which starts with the line WEBVTT: {error}.") from error
    texts = (unescape(_TAG.sub("", _RUBY_TEXT.sub("", cue.raw_text))) for cue in cues)
    timed = [(cue.start, cue.end, text) for cue, text in zip(cues, texts, strict=True)]
    return _sections(file, content, timed, "WEBVTT\n\n")


def _content(file: Input, encoding: str | None) -> str:
    return StringIO(file.text(encoding), newline=None).read().lstrip()


def _spoken(cue: str) -> str:
    """A line for each speaker, since a cue breaks anywhere, even inside a name. Lines in two languages stay apart."""
    lines: list[str] = []
    for line in filter(None, map(str.strip, cue.splitlines())):
        if lines and not line.startswith(_NEXT_SPEAKER) and has_han(line) == has_han(lines[-1]):
            line = unwrapped(f"{lines.pop()}\n{line}")
        lines.append(line)
    return "\n".join(lines)


def _sections(file: Input, content: str, cues: Iterable[tuple[str, str, str]], start: str = "") -> Iterator[Section]:
    """The libraries pass over a cue whose times they cannot read, so the cues are counted."""
    number = 0
    for number, (begins, ends, text) in enumerate(cues, 1):
        yield Section(_spoken(text) + "\n\n", begins, f"{start * (number == 1)}{number}\n{begins} --> {ends}\n")
    if number < (expected := len(_TIMES.findall(content))) or (content and not start and not number):
        raise InputError(f"{file.name}: only {number} of {expected} cues can be read. Check their times.")
