"""`nametrans knowledge`: a store of known names from public dumps and the user's own tables."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.markup import escape
from rich.progress import Progress

from ..errors import InputError
from ..known.importers.build import build_store
from . import options
from .terminal import counted, inform, printable, warn
from .workers import map_in_order


def knowledge(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE",
            help="A Wikidata JSON dump, a ROR dump, GLEIF's Golden Copy as CSV, or tables of pairs, "
            "compressed or not. - is standard input.",
        ),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FOLDER", help="Where to keep the store.")],
    encoding: options.Encoding = None,
    jobs: options.Jobs = 0,
) -> None:
    """Build your own store of known names for --knowledge. If it is stopped, run it again and it goes on."""
    with _progress_bar() as progress:
        reports = build_store(files, output, encoding, partial(map_in_order, jobs=jobs), progress)
    for report in reports:
        if report.unread_lines:
            warn(f"{report.name}: left out {counted(report.unread_lines, 'line')} that could not be read.")
        if not report.entities:
            warn(f"{report.name} has no person, organization or place with both a Chinese and an English name.")
    if not (total := sum(report.entities for report in reports)):
        raise InputError("No store was written.")
    inform(f"Stored {counted(total, 'name')}. Use them with --knowledge {output}")


@contextmanager
def _progress_bar() -> Iterator[Callable[[str, int, int | None], None]]:
    """One bar, which starts anew for each stage of the work."""

    def show(stage: str, done: int, total: int | None) -> None:
        description = escape(printable(stage))
        if not bars.tasks or bars.tasks[0].description != description:
            for task in bars.task_ids:
                bars.remove_task(task)
            bars.add_task(description, total=total)
        bars.update(bars.task_ids[0], completed=done)

    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bars:
        yield show
