"""Opening a file or standard input, gzipped or not, as bytes, lines or JSON objects."""

import gzip
import io
import json
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from ..errors import InputError
from .encodings import UnclearEncoding, encoding_of
from .kinds import Kind, kind_of

T = TypeVar("T")

STDIN = Path("-")
MAX_LINE_LENGTH = 20_000_000
MAX_WHOLE_LENGTH = 200_000_000
"""In characters, for the formats that cannot be read a line at a time."""
JSON_SUFFIXES = Kind.JSON.suffixes

_SAMPLE_BYTES = 1 << 18
"""These tell the format and the encoding. With more, a pipe would wait longer for its first results."""
_GZIP = b"\x1f\x8b"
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
        if self.stream.peek().startswith(_GZIP):
            self.stream = io.BufferedReader(gzip.open(self.stream), _SAMPLE_BYTES)  # noqa: SIM115
        self.start = self.stream.peek()
        self.kind = kind_of(self.start, self.suffix)

    def refusal(self, way_out: str) -> InputError:
        return InputError(f"{self.name} is {self.kind.title}, which cannot be read here. {way_out}")

    def text(self, encoding: str | None) -> str:
        return joined(self.name, self.lines(encoding), MAX_WHOLE_LENGTH)

    def lines(self, encoding: str | None) -> Iterator[str]:
        """The lines with their ends. Without `encoding`, it is detected."""
        encoding = encoding or encoding_of(self.name, self.start)
        try:
            with io.TextIOWrapper(self.stream, encoding, newline="") as text:
                for number, line in enumerate(iter(partial(text.readline, MAX_LINE_LENGTH + 1), ""), 1):
                    if len(line) > MAX_LINE_LENGTH:
                        raise InputError(f"{self.name}, line {number}: over {MAX_LINE_LENGTH:,} characters, the limit.")
                    yield line.removeprefix(_BOM)
        except LookupError as error:
            raise InputError(f"{encoding} is not a text encoding. Try utf-8, gb18030, big5 or utf-16.") from error
        except UnicodeError as error:
            raise UnclearEncoding(f"{self.name} is not valid {encoding}.") from error


@contextmanager
def open_input(path: Path) -> Iterator[Input]:
    """Open `path`, where "-" is standard input."""
    if path == STDIN and (sys.stdin is None or sys.stdin.closed):
        raise InputError("Cannot read standard input: it is closed.")
    try:
        with sys.stdin.buffer if path == STDIN else path.open("rb") as stream:
            yield Input(path, stream)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"{name_of(path)} is not a complete gzip file. Copy or download it again.") from error
    except OSError as error:
        raise InputError(f"Cannot read {name_of(path)}: {error.strerror}.") from error


def read_lines(path: Path, encoding: str | None = None) -> Iterator[str]:
    with open_input(path) as file:
        yield from file.lines(encoding)


def batched(items: Iterable[T], limit: int, size_of: Callable[[T], int] = lambda _: 1) -> Iterator[list[T]]:
    """Each batch ends with the item that brings it to the `limit`."""
    batch: list[T] = []
    size = 0
    for item in items:
        batch.append(item)
        size += size_of(item)
        if size >= limit:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def joined(source: str, pieces: Iterable[str], max_length: int) -> str:
    kept, length = [], 0
    for piece in pieces:
        kept.append(piece)
        length += len(piece)
        if length > max_length:
            raise InputError(f"{source} has over {max_length:,} characters, the limit. Split it.")
    return "".join(kept)


def parse_objects(source: str, lines: Iterable[str]) -> Iterator[tuple[int, dict[str, Any]]]:
    """The objects of JSON Lines or of a JSON array, each with its line or its place in the array."""
    return objects_among(source, parse_values(source, lines))


def objects_among(source: str, values: Iterable[tuple[int, Any]]) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, value in values:
        if not isinstance(value, dict):
            raise InputError(f'{source}, line {number}: JSON Lines needs one whole object a line, like {{"a": "b"}}.')
        yield number, value


def parse_values(source: str, lines: Iterable[str]) -> Iterator[tuple[int, Any]]:
    """The value of each line, or, where the whole file is one value, that value or the items of that array."""
    numbered = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    for index, (number, line) in enumerate(numbered):
        if index or (line.lstrip().startswith("{") and line.rstrip().endswith("}")):
            yield number, _parsed(f"{source}, line {number}", line)
        else:
            whole = _parsed(source, joined(source, chain([line], (rest for _, rest in numbered)), MAX_WHOLE_LENGTH))
            yield from enumerate(whole if isinstance(whole, list) else [whole], 1)


def _parsed(place: str, text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{place} is not valid JSON or JSON Lines: {error}.") from error
