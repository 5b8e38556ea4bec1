"""Writing a file so that it appears whole or not at all."""

import os
import shutil
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ..errors import InputError
from .streams import STDIN

STDOUT = Path("-")

_ANY_WRITE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH  # access() lets the superuser write anything


def refuse_to_replace(output: Path | None, inputs: Iterable[Path | None]) -> None:
    """Stop if `output` is one of `inputs` under any name."""
    if output is None or output == STDOUT or not output.is_file():
        return
    for path in inputs:
        if path == STDIN and sys.stdin is not None:
            status = os.fstat(sys.stdin.fileno())
        elif path is not None and path.exists():
            status = path.stat()
        else:
            continue
        if os.path.samestat(status, output.stat()):
            raise InputError(f"{output} is also an input and will not be replaced. Choose another output file.")


@contextmanager
def open_output(path: Path | None) -> Iterator[BinaryIO]:
    """A stream to standard output, or to a draft that takes the place of `path` when all has gone well."""
    if path is None or path == STDOUT:
        if sys.stdout is None:
            raise InputError("Cannot write to standard output: it is closed. Add --output FILE.")
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    elif path.exists() and not path.is_file():
        with path.open("wb") as device:
            yield device
    else:
        with _draft_of(path.resolve()) as draft:
            yield draft


@contextmanager
def _draft_of(path: Path) -> Iterator[BinaryIO]:
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & _ANY_WRITE):
        raise InputError(f"{path} is read-only and will not be replaced. Choose another output file.")
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        stream = draft.open("wb")
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error
    try:
        with stream:
            if path.exists():
                shutil.copymode(path, draft)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
