"""Writing rows as CSV, TSV or JSON Lines, and term pairs as TBX."""

import codecs
import csv
import json
from collections.abc import Iterable
from html import escape
from itertools import chain
from typing import Any, BinaryIO, NamedTuple

from .cells import Cells, as_text, guard, xml_safe


class Term(NamedTuple):
    english: str
    chinese: str
    note: str


def encode(text: str) -> bytes:
    """UTF-8. Half a character, which only broken input holds, becomes its escape."""
    return text.encode(errors="backslashreplace")


def json_line(fields: dict[str, Any]) -> bytes:
    from msgspec.json import encode as encode_json

    try:
        return encode_json(fields) + b"\n"
    except UnicodeError:  # half a character, which JSON can hold only as an escape
        return json.dumps(fields, default=as_text).encode() + b"\n"


def write_csv(stream: BinaryIO, header: Cells, rows: Iterable[Cells]) -> None:
    """With the byte order mark by which Excel knows UTF-8."""
    _write_delimited(stream, chain([header], rows), ",", "\r\n", mark=True)


def write_tsv(stream: BinaryIO, header: Cells, rows: Iterable[Cells]) -> None:
    """With a byte order mark in a file, for Excel, and none in a pipe, for cut and awk."""
    _write_delimited(stream, chain([header], rows), "\t", "\n", mark=stream.seekable() and not stream.tell())


def _write_delimited(stream: BinaryIO, rows: Iterable[Cells], separator: str, end: str, *, mark: bool) -> None:
    class Lines:
        @staticmethod
        def write(line: str) -> None:
            stream.write(encode(line.removesuffix("\r\n") + end))

    if mark:
        stream.write(codecs.BOM_UTF8)
    csv.writer(Lines, delimiter=separator).writerows([guard(as_text(cell)) for cell in row] for row in rows)


_TBX_START = """<?xml version="1.0" encoding="UTF-8"?>
<martif type="TBX" xml:lang="en">
  <martifHeader>
    <fileDesc><sourceDesc><p>Names translated by spacy-nametrans</p></sourceDesc></fileDesc>
  </martifHeader>
  <text>
    <body>
"""
_TBX_ENTRY = """      <termEntry id="name-{number}">
        <note>{note}</note>
        <langSet xml:lang="zh"><tig><term>{chinese}</term></tig></langSet>
        <langSet xml:lang="en"><tig><term>{english}</term></tig></langSet>
      </termEntry>
"""
_TBX_END = """    </body>
  </text>
</martif>
"""


def write_tbx(stream: BinaryIO, terms: Iterable[Term]) -> None:
    """TermBase eXchange in its 2008 form (ISO 30042:2008)."""
    stream.write(encode(_TBX_START))
    for number, term in enumerate(terms, 1):
        texts = {field: escape(xml_safe(text), quote=False) for field, text in term._asdict().items()}
        stream.write(encode(_TBX_ENTRY.format(number=number, **texts)))
    stream.write(encode(_TBX_END))
