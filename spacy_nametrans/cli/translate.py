"""`nametrans translate`: names from the command line or a list."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, get_args

import typer

from ..candidates import Candidate, Label
from ..errors import InputError
from ..formats.output import open_output, refuse_to_replace
from ..formats.streams import JSON_SUFFIXES, suffix_of
from ..formats.tables import Row
from ..translator import Translator
from . import options
from .list_input import NameList, from_arguments, from_file, read_cell
from .list_output import ListFormat, list_output
from .several_names import translate_cells
from .terminal import counted, exit_if_searches_failed, inform, is_doubtful, search_failure, warn, with_progress
from .workers import batched, map_in_order

_NAMES_PER_BATCH = 512


@options.with_shared_options
def translate(
    names: Annotated[list[str] | None, typer.Argument(metavar="NAME", help="Names to translate.")] = None,
    source: Annotated[
        Path | None,
        typer.Option(
            "--input", "-i", metavar="FILE", help="A list: text, CSV, TSV, XLSX or JSON. - is standard input."
        ),
    ] = None,
    column: Annotated[
        str | None, typer.Option("--column", "-c", metavar="HEADING", help="The column that holds the names.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="The one sheet of a workbook to read.")] = None,
    encoding: options.Encoding = None,
    output: options.Output = None,
    output_format: Annotated[
        ListFormat | None,
        typer.Option(
            "--format",
            "-f",
            metavar="FORMAT",
            help="csv, tsv, xlsx or table: the input with three more columns. jsonl: also candidates and evidence. "
            "text: the translations alone. tbx, deepl, omegat or prompt: a glossary for other tools.",
        ),
    ] = None,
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
    render, write = list_output(chosen, listed, shared.tags)
    batches = map_in_order(
        _Work(translator, label, listed.column, render), batched(listed.names(), _NAMES_PER_BATCH), jobs
    )
    tally = _Tally(listed)
    with open_output(output) as stream:
        write(stream, with_progress(tally.count(batches), "names", stream))
    if output:
        inform(f"Wrote {output}: {tally.summary()}")
    exit_if_searches_failed(tally.failed, tally.reason)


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


class _Result(NamedTuple):
    rendered: Any
    line: int
    sheet: str | None
    refusal: str | None
    failure: str | None
    outcome: Literal["confident", "doubtful", "untranslated"]


@dataclass
class _Work:
    """What happens to a batch. Rendering is part of it, so that it too is spread over the processes."""

    translator: Translator
    label: Label | None
    column: str
    render: Callable[[Row, str, list[Candidate]], Any]

    def __call__(self, batch: list[tuple[Row, str]]) -> list[_Result]:
        cells = [read_cell(row, self.column) for row, _ in batch]
        answers = translate_cells(self.translator, [cell.name for cell in cells], self.label)
        return [
            _Result(
                self.render(row, name, found),
                row.line,
                row.sheet,
                cell.refusal,
                search_failure(found) if self.translator.search else None,
                "untranslated" if not found else "doubtful" if is_doubtful(found[0]) else "confident",
            )
            for (row, name), cell, found in zip(batch, cells, answers, strict=True)
        ]


class _Tally:
    def __init__(self, listed: NameList) -> None:
        self.listed = listed
        self.outcomes = {"confident": 0, "doubtful": 0, "untranslated": 0}
        self.failed = 0
        self.reason: str | None = None

    def count(self, batches: Iterable[list[_Result]]) -> Iterator[Any]:
        for batch in batches:
            for result in batch:
                self.outcomes[result.outcome] += 1
                if result.refusal:
                    warn(f"{self.listed.place(result.line, result.sheet)}: {result.refusal}")
                if result.failure:
                    self.failed, self.reason = self.failed + 1, result.failure
                yield result.rendered

    def summary(self) -> str:
        shares = ", ".join(f"{count:,} {outcome}" for outcome, count in self.outcomes.items())
        return f"{counted(sum(self.outcomes.values()), 'row')} of {self.listed.column} ({shares})."
