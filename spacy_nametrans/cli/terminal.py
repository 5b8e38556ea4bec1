"""What the user sees beside the data: messages, progress, colour and exit codes."""

import logging
import re
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from enum import IntEnum
from typing import BinaryIO, TypeVar

import typer

from ..candidates import DOUBTFUL, Candidate

T = TypeVar("T")

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Exit(IntEnum):
    ERROR = 1
    SEARCH_FAILED = 3
    FINDINGS = 4
    """`check` has a finding that is more likely right than not."""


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


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def colour_of(found: Candidate) -> str:
    return "yellow" if found["confidence"] < DOUBTFUL else "green"


def search_failure(candidates: Iterable[Candidate]) -> str | None:
    """Why the search for a name failed, if it did."""
    reasons = (item["text"] for found in candidates for item in found["evidence"] if item["kind"] == "search_failed")
    return next(reasons, None)


def exit_if_searches_failed(reasons: Collection[str]) -> None:
    """There is a reason for each name whose search failed."""
    if reasons:
        names, reason = counted(len(reasons), "name"), next(iter(reasons))
        warn(f"The search failed for {names}, which got offline answers. Run again later. {reason}")
        raise typer.Exit(Exit.SEARCH_FAILED)


def with_progress(items: Iterable[T], unit: str, output: BinaryIO | None = None) -> Iterator[T]:
    """Count `items` on the terminal, unless their output is already scrolling there."""
    if not sys.stderr.isatty() or (output and output.isatty()):
        yield from items
        return
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TimeElapsedColumn

    columns = SpinnerColumn(), f"{{task.completed:,.0f}} {unit}", TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        yield from progress.track(items)
