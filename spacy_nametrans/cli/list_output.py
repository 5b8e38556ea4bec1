"""The formats of a translated list."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, BinaryIO, Literal, NamedTuple

from ..candidates import Candidate
from ..errors import InputError
from ..formats.added_columns import Addition, write_with_columns
from ..formats.cells import Cells, as_number, filled
from ..formats.headings import distinct
from ..formats.kinds import Kind
from ..formats.tables import Row
from ..formats.terms import TERM_WRITERS, Term
from ..formats.workbooks import write_workbook
from ..formats.writers import encode, json_line, write_csv, write_tsv
from .list_input import NAME, NameList, read_cell
from .name_table import ChineseTags
from .terminal import write_aligned

ListFormat = Literal["csv", "tsv", "xlsx", "table", "jsonl", "text", "tbx", "deepl", "omegat", "prompt"]

TABLE_WRITERS: dict[str, Callable[[BinaryIO, Cells, Iterable[Cells]], None]] = {
    "csv": write_csv,
    "tsv": write_tsv,
    "xlsx": write_workbook,
    "table": write_aligned,
}
ADDED = ("translation", "confidence", "method")


class ListOutput(NamedTuple):
    render: Callable[[Row, str, list[Candidate]], Any]
    write: Callable[[BinaryIO, Iterable[Any]], None]


def list_output(chosen: str, listed: NameList, tags: ChineseTags = ChineseTags()) -> ListOutput:  # noqa: B008
    table = listed.table
    if chosen == "jsonl":
        return ListOutput(partial(_json_line, listed.column), write_lines)
    if chosen == "text":
        return ListOutput(_text_line, write_lines)
    if chosen in TERM_WRITERS:
        return ListOutput(
            partial(_term, listed.column, tags), lambda stream, terms: TERM_WRITERS[chosen](stream, filter(None, terms))
        )
    if chosen == "xlsx" and table.sheets:
        return ListOutput(_added_cells, partial(_write_copy, listed))
    header = [*(_out_of_the_way(heading, ADDED, table.header) for heading in table.header), *ADDED]
    write = _write_with_numbers if (chosen, table.kind) == ("xlsx", Kind.TEXT) else TABLE_WRITERS[chosen]
    return ListOutput(
        partial(_all_cells, table.source, table.columns), lambda stream, rows: write(stream, header, rows)
    )


def write_lines(stream: BinaryIO, lines: Iterable[bytes]) -> None:
    stream.writelines(lines)


def merged(given: Mapping[str, Any], added: Mapping[str, Any]) -> dict[str, Any]:
    """The input's fields and then ours. Neither replaces the other."""
    return {**{_out_of_the_way(key, added, given): value for key, value in given.items()}, **added}


def best_of(candidates: list[Candidate]) -> Cells:
    """The values of the added columns."""
    if not candidates:
        return None, None, None
    return candidates[0]["text"], candidates[0]["confidence"], candidates[0]["method"]


def _out_of_the_way(heading: Any, added: Iterable[str], others: Iterable[Any]) -> Any:
    if heading in added:
        while heading in added or heading in others:
            heading = f"input_{heading}"
    return heading


def _json_line(column: str, row: Row, name: str, candidates: list[Candidate]) -> bytes:
    added = {NAME: name, **dict(zip(ADDED, best_of(candidates), strict=True)), "candidates": candidates}
    if error := read_cell(row, column).refusal:
        added["error"] = error
    return json_line(merged({key: cell for key, cell in row.cells.items() if (key, column) != (NAME, NAME)}, added))


def _text_line(row: Row, name: str, candidates: list[Candidate]) -> bytes:
    return encode(f"{candidates[0]['text'] if candidates else ''}\n")


def _all_cells(source: str, columns: list[str], row: Row, name: str, candidates: list[Candidate]) -> Cells:
    for column in sorted(row.cells.keys() - columns):
        if filled([row.cells[column]]):
            raise InputError(
                f"{source}, line {row.line}: the first rows have no {column}, so the table has no place for it. "
                "Add it to the first row, or use --format jsonl."
            )
    return [*map(row.cells.get, columns), *best_of(candidates)]


def _term(column: str, tags: ChineseTags, row: Row, name: str, candidates: list[Candidate]) -> Term | None:
    return tags.term(read_cell(row, column).name, candidates[0]) if candidates else None


def _write_with_numbers(stream: BinaryIO, header: Cells, rows: Iterable[Cells]) -> None:
    write_workbook(stream, header, ([*map(as_number, row)] for row in rows))


def _added_cells(row: Row, name: str, candidates: list[Candidate]) -> tuple[str | None, int, Cells]:
    return row.sheet, row.line, best_of(candidates)


def _write_copy(listed: NameList, stream: BinaryIO, results: Iterable[tuple[str, int, Cells]]) -> None:
    additions = {}
    for sheet, header_line, columns in listed.table.sheets:
        header: dict[int, Cells] = {header_line: distinct([*columns, *ADDED])[-len(ADDED) :]} if header_line else {}
        additions[sheet.name] = Addition(
            sheet, header, columns.index(listed.column) + 1 if listed.column in columns else 1
        )
    for name, line, cells in results:
        additions[name].rows[line] = cells
    write_with_columns(stream, list(additions.values()))
