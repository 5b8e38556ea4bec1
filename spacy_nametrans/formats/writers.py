"""Writing rows as CSV, TSV or JSON Lines."""

import codecs
import csv
import json
from collections.abc import Iterable
from itertools import chain
from typing import Any, BinaryIO

from .cells import Cells, as_text, guard


def encode(text: str) -> bytes:
    """UTF-8. Half a character, which only broken input holds, becomes its escape."""
    return text.encode(errors="backslashreplace")


def json_line(fields: dict[str, Any]) -> bytes:
    from msgspec.json import encode as encode_json

    try:
        return encode_json(fields, enc_hook=str) + b"\n"
    except UnicodeError:  # half a character, which only an escape can hold
        return json.dumps(fields, default=as_text).encode() + b"\n"


def write_csv(stream: BinaryIO, header: Cells, rows: Iterable[Cells]) -> None:
    """With the byte order mark by which Excel knows UTF-8."""
    write_delimited(stream, chain([header], rows), ",", "\r\n", mark=True)


def write_tsv(stream: BinaryIO, header: Cells, rows: Iterable[Cells]) -> None:
    """With a byte order mark in a file, for Excel, and none in a pipe, for cut and awk."""
    write_delimited(stream, chain([header], rows), "\t", "\n", mark=stream.seekable() and not stream.tell())


def write_delimited(stream: BinaryIO, rows: Iterable[Cells], separator: str, end: str, *, mark: bool) -> None:
    class Lines:
        @staticmethod
        def write(line: str) -> None:
            stream.write(encode(line.removesuffix("\r\n") + end))

    if mark:
        stream.write(codecs.BOM_UTF8)
    csv.writer(Lines, delimiter=separator).writerows([guard(as_text(cell)) for cell in row] for row in rows)
