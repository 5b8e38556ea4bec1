"""Writing a file so that it appears whole or not at all."""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ..errors import InputError
from .streams import STDIN

STDOUT = Path("-")


def refuse_to_replace(output: Path | None, inputs: Iterable[Path | None]) -> None:
    """Stop if `output` is one of `inputs` under any name."""
    if output is None or output == STDOUT or not output.is_file():
        return
    for path in inputs:
        if path == STDIN:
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
