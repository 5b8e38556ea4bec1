"""The formats of a translated list."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, BinaryIO, Literal, NamedTuple

from ..candidates import Candidate
from ..errors import InputError
from ..formats.cells import Cells, filled
from ..formats.headings import distinct
from ..formats.tables import Row
from ..formats.workbooks import extend_workbook, write_workbook
from ..formats.writers import encode, json_line, write_csv, write_tsv
from .list_input import NAME, NameList, refusal
from .terminal import write_aligned

ListFormat = Literal["csv", "tsv", "xlsx", "table", "jsonl", "text"]

TABLE_WRITERS: dict[str, Callable[[BinaryIO, Cells, Iterable[Cells]], None]] = {
    "csv": write_csv,
    "tsv": write_tsv,
    "xlsx": write_workbook,
    "table": write_aligned,
}
ADDED = ("translation", "confidence", "method")
LARGEST_WORKBOOK_TO_COPY = 2_000_000
"""In bytes. A copy keeps the formats and the other sheets, but is made in memory."""


class ListOutput(NamedTuple):
    render: Callable[[Row, str, list[Candidate]], Any]
    write: Callable[[BinaryIO, Iterable[Any]], None]


def list_output(chosen: str, listed: NameList) -> ListOutput:
    table = listed.table
    if chosen == "jsonl":
        return ListOutput(partial(_json_line, listed.column), write_lines)
    if chosen == "text":
        return ListOutput(_text_line, write_lines)
    if chosen == "xlsx" and _can_copy(listed):
        return ListOutput(_added_cells, partial(_write_copy, listed))
    header = [*(_out_of_the_way(heading, ADDED, table.header) for heading in table.header), *ADDED]
    write = TABLE_WRITERS[chosen]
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
    if error := refusal(name):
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


def _added_cells(row: Row, name: str, candidates: list[Candidate]) -> tuple[Row, Cells]:
    return row, best_of(candidates)


def _can_copy(listed: NameList) -> bool:
    path = listed.path
    if path is None or listed.table.sheet is None or path.suffix.lower() != ".xlsx":
        return False
    return path.stat().st_size <= LARGEST_WORKBOOK_TO_COPY


def _write_copy(listed: NameList, stream: BinaryIO, results: Iterable[tuple[Row, Cells]]) -> None:
    table = listed.table
    assert listed.path and table.sheet and table.header_line
    added: dict[int, Cells] = {table.header_line: distinct([*table.columns, *ADDED])[-len(ADDED) :]}
    width = len(table.columns)
    for row, cells in results:
        added[row.line], width = cells, max(width, len(row.cells))
    extend_workbook(stream, listed.path, table.sheet, width, added)
