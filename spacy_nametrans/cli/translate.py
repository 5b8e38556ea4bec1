"""`nametrans translate`: names from the command line or a list."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, tee
from pathlib import Path
from typing import Annotated, Any, BinaryIO, Literal, NamedTuple, get_args

import typer

from ..candidates import DOUBTFUL, Candidate, Label
from ..errors import InputError
from ..formats.output import open_output, refuse_to_replace
from ..formats.streams import JSON_SUFFIXES, batched, suffix_of
from ..formats.tables import Row
from ..formats.terms import TERM_WRITERS, ChineseTags
from ..formats.writers import encode
from ..translator import Translator
from . import options
from .list_input import Cell, NameList, from_arguments, from_file, read_cell
from .list_output import TABLE_WRITERS, extended_json, write_extended
from .several_names import translate_cells
from .terminal import counted, exit_if_searches_failed, inform, search_failure, warn, with_progress
from .workers import map_in_order

ListFormat = Literal["csv", "tsv", "xlsx", "table", "jsonl", "text", "tbx", "deepl", "omegat", "prompt"]
_Outcome = Literal["confident", "doubtful", "untranslated"]

_ADDED = ("translation", "confidence", "method")
_NAMES_PER_BATCH = 512
_INPUT_HELP = "A list: text, CSV, TSV, XLSX or JSON. - is standard input."
_FORMAT_HELP = (
    "csv, tsv, xlsx or table: the input with three more columns. jsonl: also candidates and evidence. "
    "text: the translations alone. tbx, deepl, omegat or prompt: a glossary for other tools."
)


@options.with_shared_options
def translate(
    names: Annotated[list[str] | None, typer.Argument(metavar="NAME", help="Names to translate.")] = None,
    source: Annotated[Path | None, typer.Option("--input", "-i", metavar="FILE", help=_INPUT_HELP)] = None,
    column: Annotated[str | None, typer.Option("--column", "-c", metavar="HEADING", help="The names' column.")] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="The one sheet of a workbook to read.")] = None,
    encoding: options.Encoding = None,
    output: options.Output = None,
    output_format: Annotated[ListFormat | None, options.format_option(help=_FORMAT_HELP)] = None,
    jobs: options.Jobs = 1,
    label: options.LabelOption = None,
    *,
    shared: options.Shared,
) -> None:
    """Translate names, given here or as a list or spreadsheet."""
    if bool(names) == bool(source):
        raise typer.BadParameter("Give either names or --input FILE (- for standard input).")
    refuse_to_replace(output, [source, *shared.inputs])
    chosen = options.choose_format(output_format, output, get_args(ListFormat), usual_format(source, output))
    if chosen == "xlsx":
        keep_kind_of_workbook(source, output)
    translator = Translator(**shared.settings())
    listed = from_file(source, column, sheet, encoding) if source else from_arguments(names or [])
    work = _Translation(translator, label, listed.column, chosen, shared.tags)
    outcomes, failures = Counter[str](), list[str]()

    def results() -> Iterator[tuple[Row, Any]]:
        rows, copies = tee(listed.table.rows)
        batches = map_in_order(work, batched(copies, _NAMES_PER_BATCH), jobs)
        for row, result in zip(rows, chain.from_iterable(batches), strict=True):
            outcomes[result.outcome] += 1
            if result.refusal:
                warn(f"{listed.place(row.line, row.sheet)}: {result.refusal}")
            if result.failure:
                failures.append(result.failure)
            yield row, result.rendered

    with open_output(output) as stream:
        _write(stream, chosen, listed, with_progress(results(), "names", stream))
    if output:
        shares = ", ".join(f"{outcomes[outcome]:,} {outcome}" for outcome in get_args(_Outcome))
        inform(f"Wrote {output}: {counted(outcomes.total(), 'row')} of {listed.column} ({shares}).")
    exit_if_searches_failed(failures)


def keep_kind_of_workbook(source: Path | None, output: Path | None) -> None:
    """Excel does not open a workbook with macros, or a template, under another ending."""
    suffixes = {suffix_of(path) if path else "" for path in (source, output)}
    if source and output and len(suffixes) > 1 and suffixes & {".xlsm", ".xltx", ".xltm"}:
        raise InputError(f"The output is a copy of {source}, and needs the same ending.")


def usual_format(source: Path | None, output: Path | None) -> str:
    suffix = suffix_of(source) if source else ""
    if options.is_screen(output):
        return "table"
    return "jsonl" if suffix in JSON_SUFFIXES else "csv" if suffix == ".csv" else "tsv"


class _TranslatedRow(NamedTuple):
    rendered: Any
    """The added cells of a table, a term, or a line of output."""
    outcome: _Outcome
    refusal: str | None
    failure: str | None


@dataclass
class _Translation:
    """What happens to a batch. Rendering is part of it, so that it too is spread over the processes."""

    translator: Translator
    label: Label | None
    column: str
    chosen: str
    tags: ChineseTags

    def __call__(self, rows: list[Row]) -> list[_TranslatedRow]:
        cells = [read_cell(row, self.column) for row in rows]
        answers = translate_cells(self.translator, [cell.name for cell in cells], self.label)
        return [
            _TranslatedRow(
                self._rendered(row, cell, found),
                "untranslated" if not found else "doubtful" if found[0]["confidence"] < DOUBTFUL else "confident",
                cell.refusal,
                search_failure(found) if self.translator.search else None,
            )
            for row, cell, found in zip(rows, cells, answers, strict=True)
        ]

    def _rendered(self, row: Row, cell: Cell, found: list[Candidate]) -> Any:
        if self.chosen in TERM_WRITERS:
            return self.tags.term(cell.name, found[0]) if found else None
        best = (found[0]["text"], found[0]["confidence"], found[0]["method"]) if found else (None, None, None)
        if self.chosen == "jsonl":
            added = dict(zip(_ADDED, best, strict=True)) | {"candidates": found}
            return extended_json(row, self.column, added | {"error": cell.refusal} if cell.refusal else added)
        return encode(f"{best[0] or ''}\n") if self.chosen == "text" else best


def _write(stream: BinaryIO, chosen: str, listed: NameList, results: Iterator[tuple[Row, Any]]) -> None:
    if chosen in TABLE_WRITERS:
        write_extended(stream, chosen, listed, _ADDED, results)
    elif chosen in TERM_WRITERS:
        TERM_WRITERS[chosen](stream, (term for _, term in results if term))
    else:
        stream.writelines(line for _, line in results)
