"""Reading a large file as it was published: plain, or compressed with gzip, bzip2 or zip."""

import bz2
import io
import os
import stat
import sys
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any
from uuid import uuid4

from isal import igzip, isal_zlib

from ...errors import InputError
from ...formats.streams import STDIN, name_of

BLOCK_BYTES = 2 << 20
"""Larger blocks cost less to hand to a worker, and more memory for each one."""
MAX_LINE_BYTES = 100_000_000

_START_BYTES = 1 << 16
_WORKBOOK_PARTS = {"[Content_Types].xml", "mimetype"}
_UNREADABLE: tuple[Any, ...] = (OSError, EOFError, zlib.error, isal_zlib.error, zipfile.BadZipFile, NotImplementedError)


class Dump:
    """An open file, whose first bytes can be looked at before it is read. `files` closes it."""

    def __init__(self, path: Path, files: ExitStack) -> None:
        self.path, self.name = path, name_of(path)
        self.inner_name = ""
        """What the content of a bzip2 or zip file is called."""
        if path == STDIN and sys.stdin is None:
            raise InputError("Cannot read standard input: it is closed.")
        with self._reading():
            file: Any = sys.stdin.buffer if path == STDIN else files.enter_context(path.open("rb"))
            self._file = io.BufferedReader(file)  # a buffer around a buffer fills, even from a slow pipe
            status = os.fstat(self._file.fileno())
            self.size = status.st_size if path != STDIN and stat.S_ISREG(status.st_mode) else None
            content = files.enter_context(self._decompressed(self._file))
            self._content = io.BufferedReader(content, _START_BYTES)
            self.start = self._content.peek()
        self.fingerprint = repr((path.resolve(), self.size, status.st_mtime_ns)) if self.size else uuid4().hex
        """The same only for a file that has not changed, and never for a pipe."""

    @property
    def position(self) -> int:
        """How much of `size` has been read."""
        return self._file.tell() if self.size else 0

    def read(self, size: int = -1) -> bytes:
        with self._reading():
            return self._content.read(size)

    def line(self) -> bytes:
        with self._reading():
            line = self._content.readline(MAX_LINE_BYTES)
        if len(line) == MAX_LINE_BYTES:
            raise InputError(f"{self.name} has a line of over {MAX_LINE_BYTES:,} bytes, the limit.")
        return line

    def blocks(self) -> Iterator[bytes]:
        """The rest of the content, cut at the ends of lines."""
        while block := self.read(BLOCK_BYTES):
            yield block + self.line()

    def _decompressed(self, file: io.BufferedReader) -> Any:
        signature = file.peek()
        if signature.startswith(b"\x1f\x8b"):
            return igzip.open(file)
        if signature.startswith(b"BZh"):
            self.inner_name = self.path.stem
            return bz2.open(file)
        return self._member(file) if signature.startswith(b"PK\3\4") and self.size else file

    def _member(self, file: io.BufferedReader) -> IO[bytes]:
        """ROR's archive holds its registry several times over, and any other must hold one file."""
        archive = zipfile.ZipFile(file)
        names = [name for name in archive.namelist() if not name.endswith("/") and not name.startswith("__MACOSX")]
        if _WORKBOOK_PARTS.intersection(names):
            file.seek(0)
            return file
        registry = [name for name in names if name.endswith("ror-data_schema_v2.json")]
        names = registry or [name for name in names if name.endswith("ror-data.json")] or names
        if len(names) != 1 or archive.getinfo(names[0]).flag_bits & 1:
            raise InputError(f"{self.name} must hold one file, without a password. Unpack it, and name the files.")
        self.inner_name = Path(names[0]).name
        return archive.open(names[0])

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except _UNREADABLE as error:
            reason = getattr(error, "strerror", None) or "it is cut short or damaged. Copy or download it again"
            raise InputError(f"Cannot read {self.name}: {reason}.") from error
