"""Reading a translation memory (TMX 1.1 to 1.4), one pair of segments at a time."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..candidates import Language
from ..errors import InputError
from .headings import language_in
from .markup import language_of_element, stream_elements, text_of
from .streams import Input

_FORMATTING_CODES = ("bpt", "ept", "it", "ph", "ut")


class SegmentPair(NamedTuple):
    line: int
    source: str
    """The segment in the memory's source language, or else the first."""
    translation: str


def read_tmx(path: Path) -> Iterator[SegmentPair]:
    """The units that have both a Chinese and an English segment, as plain text."""
    return segment_pairs(Input(path))


def segment_pairs(file: Input) -> Iterator[SegmentPair]:
    usual, found = "", False
    for element in stream_elements(file, "header", "tu"):
        if element.find("{*}tuv") is None:
            usual = element.get("srclang", usual)
            continue
        segments: dict[Language, str] = {}
        for segment in element.iterfind("{*}tuv/{*}seg"):
            language, text = language_of_element(segment.getparent()), text_of(segment, _FORMATTING_CODES).strip()
            if language and text:
                segments.setdefault(language, text)
        if len(segments) == 2:
            source = segments.pop(language_in(element.get("srclang", usual)) or next(iter(segments)))
            found = True
            yield SegmentPair(element.sourceline, source, *segments.values())
    if not found:
        raise InputError(f"{file.name} is not a TMX file with segments in both Chinese and English.")
