"""The commands, and how their errors become messages and exit codes."""

import io
import logging
import os
import signal
import sys
from importlib import import_module
from typing import Annotated

import typer

from .. import __version__
from ..errors import NametransError
from .terminal import Exit, Warnings, warn
from .workers import prepare_process

COMMANDS = ("annotate", "translate", "explain", "match", "check", "harvest", "index", "knowledge")
"""Each is the function of that name in the module of that name."""
_KILLED = 128


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"spacy-nametrans {__version__}")
        raise typer.Exit


def nametrans(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Translate the names of people, organizations and places between Chinese and English."""


def _app(arguments: list[str]) -> typer.Typer:
    """With only the command that is called, since importing the others takes time."""
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(context_settings={"help_option_names": ["-h", "--help"]})(nametrans)
    for name in arguments[:1] if arguments and arguments[0] in COMMANDS else COMMANDS:
        command = getattr(import_module(f".{name}", __package__), name)
        app.command(no_args_is_help=name not in ("annotate", "translate"))(command)
    return app


def main() -> None:
    prepare_process()
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(_KILLED + number))  # so that drafts are removed
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    if sys.stderr is None:
        sys.stderr = io.StringIO()
    logging.getLogger("spacy_nametrans").handlers = [Warnings()]
    try:
        _app(sys.argv[1:])(prog_name="nametrans")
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
