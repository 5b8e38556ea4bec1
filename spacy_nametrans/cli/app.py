"""The commands, and how their errors become messages and exit codes."""

import io
import signal
import sys
from typing import Annotated

import typer

from .. import __version__
from ..errors import NametransError
from .annotate import annotate
from .explain import explain
from .index import index
from .terminal import Exit, warn
from .translate import translate
from .workers import prepare_process

_KILLED = 128

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for _command in (annotate, translate, explain, index):
    app.command(no_args_is_help=_command in (explain, index))(_command)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"spacy-nametrans {__version__}")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["-h", "--help"]})
def nametrans(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Translate the names of people and organizations between Chinese and English."""


def main() -> None:
    prepare_process()
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(_KILLED + number))  # so that drafts are removed
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(prog_name="nametrans")
    except (NametransError, OSError) as error:
        warn(str(error))
        sys.exit(Exit.ERROR)
