"""The options that several commands share."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

import typer

from ..candidates import Label, Language, NameOrder, Region, Script
from ..errors import InputError
from ..formats.output import STDOUT
from ..glossary import Glossary
from ..search.registry import SEARCH_HELP, service_from_text
from ..store import Models
from .name_table import ChineseTags

_TRANSLATION = "Translation"
_FORMAT_OF_ENDING = {
    "xlsm": "xlsx",
    "xltx": "xlsx",
    "xltm": "xlsx",
    "htm": "html",
    "md": "txt",
    "srt": "txt",
    "vtt": "txt",
}

LabelOption = Annotated[
    Label | None,
    typer.Option(
        "--label",
        "-l",
        case_sensitive=False,
        metavar="ORG|PERSON|LOC",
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
RegionOption = Annotated[
    Region | None,
    typer.Option(
        "--region",
        case_sensitive=False,
        metavar="CN|TW|HK",
        help="Into Chinese, whose forms to write. Into English, where the names are from; by default it is inferred.",
        rich_help_panel=_TRANSLATION,
    ),
]
NameOrderOption = Annotated[
    NameOrder | None,
    typer.Option(
        "--name-order",
        metavar="ORDER",
        help="For East Asian people in English: customary (the default), surname-first or surname-last.",
        rich_help_panel=_TRANSLATION,
    ),
]
Passport = Annotated[
    bool, typer.Option("--passport", help="Spell people as passports do: LYU, no marks.", rich_help_panel=_TRANSLATION)
]
Lookup = Annotated[
    bool, typer.Option(help="Look each whole name up among the known names.", rich_help_panel=_TRANSLATION)
]
Knowledge = Annotated[
    list[Path] | None,
    typer.Option(
        "--knowledge",
        metavar="FOLDER",
        help="Known names that you built with `nametrans knowledge`. Repeatable.",
        rich_help_panel=_TRANSLATION,
    ),
]
Glossaries = Annotated[
    list[Path] | None,
    typer.Option(
        "--glossary",
        "-g",
        metavar="FILE",
        help="Your own translations, as a table or termbase. They win over all others. Repeatable: the later wins.",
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


@dataclass
class Shared:
    """The options of every command that translates."""

    target: Target = None
    script: ScriptOption = None
    region: RegionOption = None
    name_order: NameOrderOption = None
    passport: Passport = False
    lookup: Lookup = True
    glossary: Glossaries = None
    knowledge: Knowledge = None
    search: Search = None
    models: ModelsFolder = None

    @property
    def inputs(self) -> list[Path]:
        """The files that these options read, and that no output may replace."""
        return self.glossary or []

    @property
    def tags(self) -> ChineseTags:
        return ChineseTags(self.script, self.region)

    def settings(self) -> dict[str, Any]:
        """The arguments of `Translator` that the user gave, opened and checked before any work starts."""
        given = {field.name: value for field in fields(self) if (value := getattr(self, field.name)) != field.default}
        if self.glossary:
            given["glossary"] = Glossary.from_files(self.glossary)
        if self.search:
            given["search"] = service_from_text(*self.search)
        if self.models:
            given["models"] = Models.from_folder(self.models)
        return given


def with_shared_options(command: Callable[..., None]) -> Callable[..., None]:
    """Show typer the fields of `Shared` in place of the command's keyword-only parameter `shared`."""
    own = [parameter for parameter in signature(command).parameters.values() if parameter.name != "shared"]
    shared = [parameter.replace(kind=Parameter.KEYWORD_ONLY) for parameter in signature(Shared).parameters.values()]

    @wraps(command)
    def run(**arguments: Any) -> None:
        chosen = Shared(**{parameter.name: arguments.pop(parameter.name) for parameter in shared})
        command(**arguments, shared=chosen)

    vars(run)["__signature__"] = Signature([*own, *shared])
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in (*own, *shared)}
    return run


def is_screen(output: Path | None) -> bool:
    return output in (None, STDOUT) and sys.stdout is not None and sys.stdout.isatty()


def choose_format(given: str | None, output: Path | None, formats: Sequence[str], default: str) -> str:
    """The format that was asked for, or else the one that the output's ending names."""
    ending = output.suffix.lower().removeprefix(".") if output else ""
    ending = _FORMAT_OF_ENDING.get(ending, ending)
    if not given and ending not in (*formats, "txt", ""):
        raise InputError(f"The ending of {output} names no format. Add --format with one of: {', '.join(formats)}.")
    chosen = given or (ending if ending in formats else default)
    if chosen in ("xlsx", "docx", "spacy") and is_screen(output):
        raise InputError(f"The {chosen} format is not text. Add --output FILE.{chosen}.")
    return chosen
