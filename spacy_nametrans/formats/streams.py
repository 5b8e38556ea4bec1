"""Opening a file or standard input, compressed or not, as bytes, lines or JSON objects."""

import bz2
import io
import json
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar
from zipfile import BadZipFile, ZipFile

from isal import igzip, isal_zlib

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
_BOM = "\ufeff"
_PART_OF_A_DOCUMENT = "_rels/.rels"
"""A ZIP file with this is no archive, but a document of Word or Excel."""
_DAMAGE: tuple[Any, ...] = (OSError, EOFError, zlib.error, isal_zlib.error, BadZipFile, NotImplementedError)


def suffix_of(path: Path) -> str:
    """ ".csv" for list.csv, LIST.CSV and list.csv.gz."""
    return Path(path.name.lower().removesuffix(".gz").removesuffix(".bz2")).suffix


class Input:
    """A file whose first bytes can be looked at before it is read. It closes with its `stream`."""

    def __init__(self, path: Path, members: Sequence[str] = ()) -> None:
        """`members` choose among the files of a ZIP archive, by how their names end."""
        self.path = path
        self.name = "standard input" if path == STDIN else str(path)
        self._content = _Content(path, self.name, members)
        self.stream = io.BufferedReader(self._content, _SAMPLE_BYTES)
        self.suffix = self._content.suffix
        self.start = self.stream.peek()
        self.kind = kind_of(self.start, self.suffix)

    @property
    def position(self) -> int:
        """How many bytes of the file as it is stored have been read. A pipe does not tell."""
        file = self._content.file
        return file.tell() if not file.closed and file.seekable() else 0

    def refusal(self, way_out: str) -> InputError:
        return InputError(f"{self.name} is {self.kind.title}, which cannot be read here. {way_out}")

    def content(self) -> bytes:
        with self.stream:
            return self.stream.read()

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


class _Content(io.RawIOBase):
    """The unpacked bytes of a file. Whoever reads them, a failure is an `InputError` that names the file."""

    def __init__(self, path: Path, name: str, members: Sequence[str]) -> None:
        self._name, self.suffix, self._open = name, suffix_of(path), ExitStack()
        if path == STDIN and (sys.stdin is None or sys.stdin.closed):
            raise InputError("Cannot read standard input: it is closed.")
        with self._reading():
            file: Any = sys.stdin.buffer if path == STDIN else self._open.enter_context(path.open("rb"))
            self.file = io.BufferedReader(file)  # a buffer around a buffer fills, even from a slow pipe
            self._unpacked = self._open.enter_context(self._unpack(self.file.peek(), members))

    def _unpack(self, start: bytes, members: Sequence[str]) -> Any:
        if start.startswith(b"\x1f\x8b"):
            return igzip.open(self.file)
        if start.startswith(b"BZh"):
            return bz2.open(self.file)
        if not (start.startswith(b"PK\3\4") and self.file.seekable()) or kind_of(start, "") is not Kind.OFFICE:
            return self.file
        archive = ZipFile(self.file)
        names = [name for name in archive.namelist() if not name.endswith("/") and not name.startswith("__MACOSX")]
        if _PART_OF_A_DOCUMENT in names:
            self.file.seek(0)
            return self.file
        names = [name for ending in members for name in names if name.endswith(ending)][:1] or names
        if len(names) != 1 or archive.getinfo(names[0]).flag_bits & 1:
            raise InputError(f"{self._name} must hold one file, without a password. Unpack it, and name the files.")
        self.suffix = suffix_of(Path(names[0]))
        return archive.open(names[0])

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with self._reading():
            return int(self._unpacked.readinto(buffer))

    def close(self) -> None:
        self._open.close()
        super().close()

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except _DAMAGE as error:
            reason = getattr(error, "strerror", None) or "it is cut short or damaged. Copy or download it again"
            raise InputError(f"Cannot read {self._name}: {reason}.") from error


def read_lines(path: Path) -> Iterator[str]:
    return Input(path).lines(None)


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
    lines = iter(lines)
    numbered = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    for index, (number, line) in enumerate(numbered):
        if index or (line.lstrip().startswith("{") and line.rstrip().endswith("}")):
            yield number, _parsed(source, line, number)
        else:
            whole = _parsed(source, joined(source, chain([line], lines), MAX_WHOLE_LENGTH), number)
            yield from enumerate(whole if isinstance(whole, list) else [whole], 1)


def _parsed(source: str, text: str, first_line: int) -> Any:
    try:
        return json.loads(text.rstrip())
    except (ValueError, RecursionError) as error:
        line, reason = first_line + getattr(error, "lineno", 1) - 1, getattr(error, "msg", error)
        raise InputError(f"{source}, line {line} is not valid JSON or JSON Lines: {reason}.") from error
