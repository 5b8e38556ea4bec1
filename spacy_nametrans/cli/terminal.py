"""What the user sees beside the data: messages, progress, colour and exit codes."""

import re
import sys
from collections.abc import Iterable, Iterator
from enum import IntEnum
from itertools import chain, islice
from typing import BinaryIO, TypeVar

import typer

from ..candidates import Candidate
from ..formats.cells import Cells, as_text, width_of
from ..formats.writers import encode

T = TypeVar("T")

DOUBTFUL_BELOW = 0.5

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_ROWS_THAT_SET_WIDTHS = 200
_SECONDS_BEFORE_PROGRESS = 1


class Exit(IntEnum):
    ERROR = 1
    SEARCH_FAILED = 3


def warn(message: str) -> None:
    typer.echo(f"nametrans: {printable(message)}", err=True)


def inform(message: str) -> None:
    """Say something that only a person at a terminal needs to hear."""
    if sys.stderr.isatty():
        typer.secho(printable(message), err=True, dim=True)


def printable(text: str) -> str:
    """Text without the control characters that would steer a terminal."""
    return _CONTROL.sub("", text)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def is_doubtful(found: Candidate) -> bool:
    return found["confidence"] < DOUBTFUL_BELOW


def coloured(text: str, found: Candidate) -> str:
    return typer.style(printable(text), fg="yellow" if is_doubtful(found) else "green")


def search_failure(candidates: Iterable[Candidate]) -> str | None:
    """Why the search for a name failed, if it did."""
    reasons = (item["text"] for found in candidates for item in found["evidence"] if item["kind"] == "search_failed")
    return next(reasons, None)


def exit_if_searches_failed(count: int, reason: str | None) -> None:
    if count:
        warn(f"The search failed for {counted(count, 'name')}, which got offline answers. Run again later. {reason}")
        raise typer.Exit(Exit.SEARCH_FAILED)


def with_progress(items: Iterable[T], unit: str, output: BinaryIO | None = None) -> Iterator[T]:
    """Count `items` on the terminal once a job runs long, unless its output is already scrolling there."""
    if not sys.stderr.isatty() or (output and output.isatty()):
        return iter(items)
    from tqdm import tqdm

    return iter(tqdm(items, unit=f" {unit}", delay=_SECONDS_BEFORE_PROGRESS, leave=False))


def write_aligned(stream: BinaryIO, header: Cells, rows: Iterable[Cells]) -> None:
    """A table for reading on a screen."""
    lines = ([printable(" ".join(as_text(cell).split())) for cell in row] for row in chain([header], rows))
    top = list(islice(lines, _ROWS_THAT_SET_WIDTHS))
    widths = [max(map(width_of, column)) for column in zip(*top, strict=True)]
    for cells in chain(top[:1], [["─" * width for width in widths]], top[1:], lines):
        padded = (cell + " " * (width - width_of(cell)) for cell, width in zip(cells, widths, strict=True))
        stream.write(encode("  ".join(padded).rstrip() + "\n"))
