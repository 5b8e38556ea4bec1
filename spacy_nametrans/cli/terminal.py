"""What the user sees beside the data: messages, progress, colour and exit codes."""

import logging
import re
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import IntEnum
from itertools import chain, islice
from typing import TYPE_CHECKING, BinaryIO, TypeVar

import typer

from ..candidates import DOUBTFUL, Candidate
from ..formats.cells import Cells, as_text, width_of
from ..formats.writers import encode

if TYPE_CHECKING:
    from rich.console import RenderableType

T = TypeVar("T")


_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_ROWS_AT_ONCE = 200
_SECONDS_BEFORE_PROGRESS = 1
_UNFOLDED_WIDTH = 12
_UNLIMITED_WIDTH = 1_000_000
_RULE_UNDER_HEADER = "    \n    \n ─  \n" + "    \n" * 5


class Exit(IntEnum):
    ERROR = 1
    SEARCH_FAILED = 3


class Warnings(logging.Handler):
    """Shows what the library reports, such as a file that it skipped."""

    def emit(self, record: logging.LogRecord) -> None:
        warn(record.getMessage())


def warn(message: str) -> None:
    with suppress(OSError):  # standard error may be closed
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
    return found["confidence"] < DOUBTFUL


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
    return _counting(iter(items), unit)


def _counting(items: Iterator[T], unit: str) -> Iterator[T]:
    done, due = 0, time.monotonic() + _SECONDS_BEFORE_PROGRESS
    for item in items:
        yield item
        done += 1
        if time.monotonic() > due:
            break
    else:
        return
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TimeElapsedColumn

    columns = SpinnerColumn(), f"{{task.completed:,.0f}} {unit}", TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        task = progress.add_task(unit, total=None, completed=done)
        for item in items:
            yield item
            progress.advance(task)


def show(stream: BinaryIO, content: "RenderableType") -> None:
    """On a screen, in colour and folded to its width. Elsewhere, plain and with whole lines."""
    from rich.console import Console

    screen = stream.isatty()
    console = Console(force_terminal=screen, width=None if screen else _UNLIMITED_WIDTH, highlight=False)
    with console.capture() as shown:
        console.print(content, crop=False)
    stream.write(encode("".join(line.rstrip(" ") + "\n" for line in shown.get().splitlines())))


def write_aligned(stream: BinaryIO, header: Cells, rows: Iterable[Cells]) -> None:
    """A table for reading on a screen. A long one is drawn in parts, so that it starts at once."""
    from rich.box import Box
    from rich.table import Column, Table
    from rich.text import Text

    lines = ([printable(" ".join(as_text(cell).split())) for cell in row] for row in chain([header], rows))
    headings, is_first = next(lines), True
    widths = [*map(width_of, headings)]
    while (part := list(islice(lines, _ROWS_AT_ONCE))) or is_first:
        widths = [max([width, *(width_of(row[index]) for row in part)]) for index, width in enumerate(widths)]
        least = [min(width, _UNFOLDED_WIDTH) for width in widths] if stream.isatty() else widths
        columns = (
            Column(Text(text), min_width=width, overflow="fold") for text, width in zip(headings, least, strict=True)
        )
        table = Table(*columns, box=Box(_RULE_UNDER_HEADER), show_header=is_first, show_edge=False)
        table.padding, table.pad_edge = (0, 1, 0, 0), False
        for row in part:
            table.add_row(*map(Text, row))
        show(stream, table)
        is_first = False
