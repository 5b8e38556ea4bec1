"""`nametrans match`: the rows of two lists that are the same person, organization or place."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, tee
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, BinaryIO, Literal, get_args

import typer

from ..candidates import DOUBTFUL
from ..errors import InputError
from ..formats.cells import Cells
from ..formats.output import open_output, refuse_to_replace
from ..formats.streams import STDIN, batched
from ..formats.tables import Row
from ..translator import Translator
from . import options
from .list_input import NameList, from_file, read_cell
from .list_output import extended_json, write_extended
from .terminal import counted, exit_if_searches_failed, inform, search_failure, warn, with_progress
from .translate import keep_kind_of_workbook, usual_format
from .workers import map_in_order

if TYPE_CHECKING:
    from ..matching.lists import ListMatch

MatchFormat = Literal["csv", "tsv", "xlsx", "table", "jsonl"]
_FORMAT_HELP = "csv, tsv, xlsx or table: LEFT with its best match. jsonl: with all its matches."

ADDED = ("match", "match_row", "score", "reasons", "other_matches")
_NAMES_PER_BATCH = 512
_LISTS = "text, CSV, TSV, XLSX or JSON Lines"


@options.with_shared_options
def match(
    left: Annotated[
        Path, typer.Argument(metavar="LEFT", help=f"The names to look for: {_LISTS}. - is standard input.")
    ],
    right: Annotated[Path, typer.Argument(metavar="RIGHT", help="The list to look in, likewise.")],
    threshold: Annotated[
        float, typer.Option(metavar="SCORE", help="The least score of a match. For screening, try 0.3.")
    ] = DOUBTFUL,
    column: Annotated[
        str | None, typer.Option("--column", "-c", metavar="HEADING", help="The column of LEFT that holds the names.")
    ] = None,
    right_column: Annotated[str | None, typer.Option(metavar="HEADING", help="That of RIGHT.")] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="The sheet of LEFT to read.")] = None,
    right_sheet: Annotated[str | None, typer.Option(metavar="NAME", help="That of RIGHT.")] = None,
    encoding: options.Encoding = None,
    output: options.Output = None,
    output_format: Annotated[MatchFormat | None, options.format_option(help=_FORMAT_HELP)] = None,
    jobs: options.Jobs = 1,
    label: options.LabelOption = None,
    *,
    shared: options.Shared,
) -> None:
    """Link two lists of names, each in Chinese or English."""
    from ..matching.matcher import Matcher

    if left == right == STDIN:
        raise InputError("Only one list can come from standard input.")
    refuse_to_replace(output, [left, right, *shared.inputs])
    chosen = options.choose_format(output_format, output, get_args(MatchFormat), usual_format(left, output))
    if chosen == "xlsx":
        keep_kind_of_workbook(left, output)
    listed = from_file(left, column, sheet, encoding)
    others = _names(_right_list(right, right_column, right_sheet, encoding))
    matcher = Matcher(Translator(**shared.settings()), ((row.line, name) for row, name in others), label, threshold)
    rows, copies = tee(_names(listed))
    found = chain.from_iterable(map_in_order(matcher, batched((name for _, name in copies), _NAMES_PER_BATCH), jobs))
    matched: Counter[bool] = Counter()
    failures: list[str] = []

    def results() -> Iterator[tuple[Row, list["ListMatch"]]]:
        for (row, _), (matches, searched) in zip(rows, found, strict=True):
            matched[bool(matches)] += 1
            failures.extend(filter(None, [search_failure(searched)]))
            yield row, matches

    with open_output(output) as stream:
        _write(stream, chosen, listed, with_progress(results(), "names", stream))
    if output:
        inform(f"Wrote {output}: {matched[True]:,} of {counted(matched.total(), 'row')} matched.")
    exit_if_searches_failed(failures)


def _right_list(path: Path, column: str | None, sheet: str | None, encoding: str | None) -> NameList:
    try:
        return from_file(path, column, sheet, encoding)
    except InputError as error:
        raise InputError(str(error).replace("--column", "--right-column").replace("--sheet", "--right-sheet")) from None


def _names(listed: NameList) -> Iterator[tuple[Row, str]]:
    for row in listed.table.rows:
        cell = read_cell(row, listed.column)
        if cell.refusal:
            warn(f"{listed.place(row.line, row.sheet)}: {cell.refusal.replace('Not translated', 'Not compared')}")
        yield row, cell.name


def _write(stream: BinaryIO, chosen: str, listed: NameList, results: Iterable[tuple[Row, list["ListMatch"]]]) -> None:
    if chosen != "jsonl":
        write_extended(stream, chosen, listed, ADDED, ((row, _cells(matches)) for row, matches in results))
        return
    for row, matches in results:
        stream.write(extended_json(row, listed.column, {"matches": matches}))


def _cells(matches: list["ListMatch"]) -> Cells:
    if not matches:
        return [None] * len(ADDED)
    best, others = matches[0], (f"{one['name']} (row {one['row']}, {one['score']})" for one in matches[1:])
    return best["name"], best["row"], best["score"], "; ".join(best["reasons"]), " | ".join(others)
