"""The options that several commands share."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from functools import partial, wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from ..candidates import Label, Language, NameOrder, Region, Script
from ..errors import InputError
from ..formats.documents import FORMATS
from ..formats.output import STDOUT
from ..formats.terms import ChineseTags
from ..glossary import Glossary
from ..search.registry import service_from_text
from ..store import Models

_FORMAT_OF_ENDING = dict.fromkeys(("xlsm", "xltx", "xltm"), "xlsx") | {"htm": "html"}
_TEXT_ENDINGS = ("", "txt", "md", "srt", "vtt")

_REGION_HELP = "Into Chinese, whose forms to write. Into English, where the names are from; by default it is inferred."
_ORDER_HELP = "For East Asian people in English: customary (the default), surname-first or surname-last."
_GLOSSARY_HELP = "Your own translations, as a table or termbase. They win over all others. Repeatable: the later wins."
_KNOWLEDGE_HELP = "Known names that you built with `nametrans knowledge`. Repeatable."
_SEARCH_HELP = (
    "Look names up in a search service: the folder of an index, wikipedia, mediawiki:URL, searxng:URL, "
    "opensearch:URL/INDEX, brave or qianfan. Settings follow commas, as in wikipedia,contact=EMAIL,cache=FOLDER. "
    "Repeat the option to top up from a further service."
)

_choice = partial(Option, case_sensitive=False)
format_option = partial(_choice, "--format", "-f", metavar="FORMAT")

Files = Annotated[list[Path], Argument(metavar="FILE", help=f"Files of {FORMATS}, or folders. - is standard input.")]
LabelOption = Annotated[
    Label | None,
    _choice("--label", "-l", metavar="ORG|PERSON|LOC", help="What the names are. By default it is guessed."),
]
Output = Annotated[
    Path | None, Option("--output", "-o", metavar="FILE", help="Where to write. Its ending chooses the format.")
]
Encoding = Annotated[
    str | None, Option(metavar="NAME", help="The input's encoding, such as gb18030 or big5. By default it is detected.")
]
Jobs = Annotated[int, Option("--jobs", "-j", min=0, metavar="N", help="Processes to use; 0 for every core.")]


@dataclass
class Shared:
    """The options of every command that translates."""

    target: Annotated[
        Language | None, _choice("--target", "-t", help="The language to translate into. By default, the other one.")
    ] = None
    script: Annotated[Script | None, _choice(help="How Chinese is written. By default, simplified.")] = None
    region: Annotated[Region | None, _choice(metavar="CN|TW|HK", help=_REGION_HELP)] = None
    name_order: Annotated[NameOrder | None, _choice(metavar="ORDER", help=_ORDER_HELP)] = None
    passport: Annotated[bool, Option("--passport", help="Spell people as passports do: LYU, no marks.")] = False
    lookup: Annotated[bool, Option(help="Look each whole name up among the known names.")] = True
    glossary: Annotated[list[Path] | None, Option("--glossary", "-g", metavar="FILE", help=_GLOSSARY_HELP)] = None
    knowledge: Annotated[list[Path] | None, Option(metavar="FOLDER", help=_KNOWLEDGE_HELP)] = None
    search: Annotated[list[str] | None, Option("--search", "-s", metavar="SERVICE", help=_SEARCH_HELP)] = None
    models: Annotated[Path | None, Option(metavar="FOLDER", help="Models that you trained.")] = None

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
    if not given and ending not in (*formats, *_TEXT_ENDINGS):
        raise InputError(f"The ending of {output} names no format. Add --format with one of: {', '.join(formats)}.")
    chosen = given or (ending if ending in formats else default)
    if chosen in ("xlsx", "docx", "spacy") and is_screen(output):
        raise InputError(f"The {chosen} format is not text. Add --output FILE.{chosen}.")
    return chosen
