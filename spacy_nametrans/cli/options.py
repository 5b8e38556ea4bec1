"""The options that several commands share."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from ..candidates import Label, Language, Script
from ..errors import InputError
from ..files.output import STDOUT
from ..glossary import Glossary
from ..search.registry import SEARCH_HELP, service_from_text
from ..store import Models

_TRANSLATION = "Translation"

LabelOption = Annotated[
    Label | None,
    typer.Option(
        "--label",
        "-l",
        case_sensitive=False,
        metavar="ORG|PERSON",
        help="What the names are. By default this is decided for each.",
        rich_help_panel=_TRANSLATION,
    ),
]
Target = Annotated[
    Language | None,
    typer.Option(
        "--target",
        "-t",
        case_sensitive=False,
        help="The language to translate into. By default, the other one.",
        rich_help_panel=_TRANSLATION,
    ),
]
ScriptOption = Annotated[
    Script | None,
    typer.Option("--script", help="How Chinese is written. By default, simplified.", rich_help_panel=_TRANSLATION),
]
GlossaryFile = Annotated[
    Path | None,
    typer.Option(
        "--glossary",
        "-g",
        metavar="FILE",
        help="Your own translations (CSV, TSV, XLSX or JSON Lines), which win over all others.",
        rich_help_panel=_TRANSLATION,
    ),
]
Search = Annotated[
    list[str] | None,
    typer.Option("--search", "-s", metavar="SERVICE", help=SEARCH_HELP, rich_help_panel=_TRANSLATION),
]
ModelsFolder = Annotated[
    Path | None,
    typer.Option("--models", metavar="FOLDER", help="Models that you trained.", rich_help_panel=_TRANSLATION),
]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="Where to write. Its ending chooses the format."),
]
Encoding = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The input's encoding, such as gb18030 or big5. By default it is detected."),
]
Jobs = Annotated[int, typer.Option("--jobs", "-j", min=0, metavar="N", help="Processes to use; 0 for every core.")]


def translator_settings(
    target: Language | None,
    script: Script | None,
    glossary: Path | None,
    search: list[str] | None,
    models: Path | None,
) -> dict[str, Any]:
    """The arguments of `Translator` that the user gave, opened and checked before any work starts."""
    settings = {
        "target": target,
        "script": script,
        "glossary": Glossary.from_file(glossary) if glossary else None,
        "search": service_from_text(*search) if search else None,
        "models": Models.from_folder(models) if models else None,
    }
    return {name: value for name, value in settings.items() if value is not None}


def is_screen(output: Path | None) -> bool:
    return output in (None, STDOUT) and sys.stdout.isatty()


def choose_format(given: str | None, output: Path | None, formats: Sequence[str], default: str) -> str:
    """The format that was asked for, or else the one that the output's ending names."""
    ending = output.suffix.lower().removeprefix(".") if output else ""
    if not given and ending not in (*formats, "txt", ""):
        raise InputError(f"The ending of {output} names no format. Add --format with one of: {', '.join(formats)}.")
    chosen = given or (ending if ending in formats else default)
    if chosen in ("xlsx", "spacy") and is_screen(output):
        raise InputError(f"The {chosen} format is not text. Add --output FILE.{chosen}.")
    return chosen
