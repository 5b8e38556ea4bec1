"""The commands, and how their errors become messages and exit codes."""

import io
import logging
import os
import signal
import sys
from typing import Annotated

import typer

from .. import __version__
from ..errors import NametransError
from .annotate import annotate
from .check import check
from .explain import explain
from .harvest import harvest
from .index import index
from .knowledge import knowledge
from .match import match
from .terminal import Exit, Warnings, warn
from .translate import translate
from .workers import prepare_process

_KILLED = 128

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for _command in (annotate, translate, explain, match, check, harvest, index, knowledge):
    app.command(no_args_is_help=_command not in (annotate, translate))(_command)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"spacy-nametrans {__version__}")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["-h", "--help"]})
def nametrans(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Translate the names of people, organizations and places between Chinese and English."""


def main() -> None:
    prepare_process()
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(_KILLED + number))  # so that drafts are removed
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    if sys.stderr is None:
        sys.stderr = io.StringIO()
    logging.getLogger("spacy_nametrans").handlers = [Warnings()]
    try:
        app(prog_name="nametrans")
    except (NametransError, OSError) as error:
        warn(str(error))
        _drop_unwritten_output()
        sys.exit(Exit.ERROR)


def _drop_unwritten_output() -> None:
    """Or Python would try it again on its way out, and report the same failure with a trace."""
    try:
        if sys.stdout is not None:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
