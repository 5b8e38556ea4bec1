"""`nametrans harvest`: a glossary from past translations."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, BinaryIO, Literal, get_args

import typer

from ..candidates import candidate
from ..formats.documents import FORMATS, find_files
from ..formats.output import open_output, refuse_to_replace
from ..formats.terms import TERM_WRITERS
from ..formats.writers import json_line
from ..translator import Translator
from . import options
from .list_output import TABLE_WRITERS
from .pairs import in_batches, read_pairs
from .terminal import counted, exit_if_searches_failed, inform, search_failure, with_progress
from .workers import map_in_order

if TYPE_CHECKING:
    from ..documents.harvesting import GlossaryRow, NameUse

HarvestFormat = Literal["csv", "tsv", "xlsx", "table", "jsonl", "tbx", "deepl", "omegat", "prompt"]

_HEADER = ("name", "translation", "label", "count", "confidence", "alternatives", "example")
_FORMAT_HELP = (
    "csv, tsv, xlsx or table: a row for each name. jsonl: also a row for each rival form. "
    "tbx, deepl, omegat or prompt: for other tools."
)


@options.with_shared_options
def harvest(
    source: Annotated[
        Path,
        typer.Argument(metavar="SOURCE", help=f"A translation memory (TMX), or originals: {FORMATS}, or a folder."),
    ],
    translation: Annotated[
        Path | None, typer.Argument(metavar="TRANSLATION", help="The translations of the originals, in the same order.")
    ] = None,
    encoding: options.Encoding = None,
    output: options.Output = None,
    output_format: Annotated[HarvestFormat | None, options.format_option(help=_FORMAT_HELP)] = None,
    jobs: options.Jobs = 1,
    *,
    shared: options.Shared,
) -> None:
    """Make a glossary of the names in past translations."""
    from ..documents.harvesting import Harvester, glossary_rows, pairs_of

    if not translation and ".tmx" not in map(str.lower, source.suffixes):
        raise typer.BadParameter("Give a source and its translation, or one TMX file.")
    sides = [find_files([path]) for path in (source, translation) if path]
    refuse_to_replace(output, [*chain(*sides), *shared.inputs])
    chosen = options.choose_format(
        output_format, output, get_args(HarvestFormat), "table" if options.is_screen(output) else "tsv"
    )
    harvester = Harvester(Translator(**shared.settings()))
    if translation:
        pairs = with_progress((one.texts for one in read_pairs(sides[0], sides[1], encoding)), "documents")
    else:
        pairs = with_progress(pairs_of(source, None), "segments")
    failures: list[str] = []

    def uses() -> Iterator["NameUse"]:
        for batch in map_in_order(harvester, in_batches(pairs), jobs):
            failures.extend(filter(None, map(search_failure, batch.answers)))
            yield from batch.uses

    with open_output(output) as stream:
        rows = list(glossary_rows(uses()))
        _write(stream, chosen, rows, shared)
    if output:
        inform(f"Wrote {output}: {counted(len({row['name'] for row in rows}), 'name')}.")
    exit_if_searches_failed(failures)


def _write(stream: BinaryIO, chosen: str, rows: Iterable["GlossaryRow"], shared: options.Shared) -> None:
    """A glossary may hold one translation of a name, so only JSON Lines has rows for the rivals."""
    if chosen == "jsonl":
        stream.writelines(json_line(dict(row)) for row in rows)
        return
    best = (next(group) for _, group in groupby(rows, lambda row: row["name"]))
    if chosen in TERM_WRITERS:
        terms = (
            shared.tags.term(row["name"], candidate(row["translation"], row["confidence"], "document"), row["label"])
            for row in best
        )
        TERM_WRITERS[chosen](stream, terms)
    else:
        cells = ({**row, "alternatives": " | ".join(row["alternatives"])} for row in best)
        TABLE_WRITERS[chosen](stream, _HEADER, ([row[column] for column in _HEADER] for row in cells))
