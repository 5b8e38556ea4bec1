"""Opening a file or standard input, gzipped or not, as bytes, lines or JSON objects."""

import gzip
import io
import json
import re
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from ..errors import InputError

STDIN = Path("-")
MAX_LINE_LENGTH = 20_000_000
JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")

_OFFICE_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_JSON_START = re.compile(rb'[\xef\xbb\xbf\xff\xfe\s\0]*\{[ \0]*"')
_SAMPLE_BYTES = 1 << 16
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5hkscs", "cp1252")
_LEAST_CONFIDENCE = 0.01
_BOM = "\ufeff"


def name_of(path: Path) -> str:
    return "standard input" if path == STDIN else str(path)


def suffix_of(path: Path) -> str:
    """ ".csv" for list.csv, LIST.CSV and list.csv.gz."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


class Input:
    """An open file whose first bytes can be looked at before it is read."""

    def __init__(self, path: Path, stream: Any) -> None:
        self.name = name_of(path)
        self.suffix = suffix_of(path)
        # A buffer around a buffer fills completely, even from a slow pipe.
        self.stream = io.BufferedReader(stream, _SAMPLE_BYTES)
        self.start = self.stream.peek()
        self.is_office = self.start.startswith(_OFFICE_SIGNATURES)
        self.is_json = self.suffix in JSON_SUFFIXES or bool(_JSON_START.match(self.start))

    def lines(self, encoding: str | None) -> Iterator[str]:
        """The lines with their ends. Without `encoding`, it is detected."""
        encoding = encoding or self._detect_encoding()
        try:
            with io.TextIOWrapper(self.stream, encoding, newline="") as text:
                for number, line in enumerate(iter(partial(text.readline, MAX_LINE_LENGTH + 1), ""), 1):
                    if len(line) > MAX_LINE_LENGTH:
                        raise InputError(f"{self.name}, line {number}: over {MAX_LINE_LENGTH:,} characters, the limit.")
                    yield line.removeprefix(_BOM)
        except LookupError as error:
            raise InputError(f"{encoding} is not a text encoding. Try utf-8, gb18030, big5 or utf-16.") from error
        except UnicodeError as error:
            raise InputError(
                f"{self.name} is not valid {encoding}. Save it as UTF-8, or name its encoding with --encoding."
            ) from error

    def _detect_encoding(self) -> str:
        import chardet

        found = chardet.detect(self.start, include_encodings=_ENCODINGS, no_match_encoding="utf-8", compat_names=False)
        if found["encoding"] is None or found["confidence"] < _LEAST_CONFIDENCE:
            raise InputError(
                f"{self.name} is not text, or its encoding is unclear. Save it as UTF-8, or name it with --encoding."
            )
        return "utf-8" if found["encoding"] == "ascii" else found["encoding"]  # only the start was looked at


@contextmanager
def open_input(path: Path) -> Iterator[Input]:
    """Open `path`, where "-" is standard input."""
    try:
        stream = sys.stdin.buffer if path == STDIN else gzip.open(path) if _is_gzip(path) else path.open("rb")  # noqa: SIM115
        with stream:
            yield Input(path, stream)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"{path} is not a complete gzip file. Copy or download it again.") from error
    except OSError as error:
        raise InputError(f"Cannot read {name_of(path)}: {error.strerror}.") from error


def parse_objects(source: str, lines: Iterable[str]) -> Iterator[tuple[int, dict[str, Any]]]:
    """The objects of JSON Lines, each with its line number."""
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            value = json.loads(line)
        except (ValueError, RecursionError):
            value = None
        if not isinstance(value, dict):
            raise InputError(f'{source}, line {number}: JSON Lines needs one whole object a line, like {{"a": "b"}}.')
        yield number, value


def read_lines(path: Path, encoding: str | None = None) -> Iterator[str]:
    with open_input(path) as file:
        yield from file.lines(encoding)


def _is_gzip(path: Path) -> bool:
    return path.suffix.lower() == ".gz"
