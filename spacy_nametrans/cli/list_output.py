"""A list that comes back with more columns or fields."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, BinaryIO

from ..errors import InputError
from ..formats.cells import Cells, as_number, filled
from ..formats.headings import distinct
from ..formats.tables import Row, Table
from ..formats.writers import json_line, write_csv, write_tsv
from .aligned import write_aligned
from .list_input import NAME, NameList


def _write_workbook(stream: BinaryIO, header: Cells, rows: Iterable[Cells]) -> None:
    from ..formats.workbooks import write_workbook  # openpyxl takes a while to import

    write_workbook(stream, header, rows)


TABLE_WRITERS: dict[str, Callable[[BinaryIO, Cells, Iterable[Cells]], None]] = {
    "csv": write_csv,
    "tsv": write_tsv,
    "xlsx": _write_workbook,
    "table": write_aligned,
}


def write_extended(
    stream: BinaryIO, chosen: str, listed: NameList, headings: Sequence[str], results: Iterable[tuple[Row, Cells]]
) -> None:
    """Each row with its further cells. A workbook is copied, so that it keeps its formats, formulas and sheets."""
    table = listed.table
    if chosen == "xlsx" and table.sheets:
        _write_copy(stream, listed, headings, results)
        return
    header = [*(_out_of_the_way(heading, headings, table.header) for heading in table.header), *headings]
    own_cells = _with_numbers if chosen == "xlsx" and not table.typed else _own_cells
    TABLE_WRITERS[chosen](stream, header, ([*own_cells(table, row), *cells] for row, cells in results))


def extended_json(row: Row, column: str, added: Mapping[str, Any]) -> bytes:
    """The line of JSON with the row's own fields, its name, and the `added` fields."""
    own = {key: cell for key, cell in row.cells.items() if not key == column == NAME}
    return json_line(merged(own, {NAME: row.text(column), **added}))


def merged(given: Mapping[str, Any], added: Mapping[str, Any]) -> dict[str, Any]:
    """The input's fields and then ours. Neither replaces the other."""
    return {**{_out_of_the_way(key, added, given): value for key, value in given.items()}, **added}


def _out_of_the_way(heading: Any, added: Iterable[str], others: Iterable[Any]) -> Any:
    if heading in added:
        while heading in added or heading in others:
            heading = f"input_{heading}"
    return heading


def _own_cells(table: Table, row: Row) -> Iterator[Any]:
    for column in sorted(row.cells.keys() - table.columns):
        if filled([row.cells[column]]):
            raise InputError(
                f"{table.place(row.line)}: the first rows have no {column}, so the table has no place for it. "
                "Add it to the first row, or use --format jsonl."
            )
    return map(row.cells.get, table.columns)


def _with_numbers(table: Table, row: Row) -> Iterator[Any]:
    return map(as_number, _own_cells(table, row))


def _write_copy(
    stream: BinaryIO, listed: NameList, headings: Sequence[str], results: Iterable[tuple[Row, Cells]]
) -> None:
    from ..formats.added_columns import Addition, write_with_columns

    additions: dict[str | None, Addition] = {}
    for sheet, line, columns in listed.table.sheets:
        header: dict[int, Cells] = {line: distinct([*columns, *headings])[-len(headings) :]} if line else {}
        model = columns.index(listed.column) + 1 if listed.column in columns else 1
        additions[sheet.name] = Addition(sheet, header, model)
    for row, cells in results:
        additions[row.sheet].rows[row.line] = cells
    write_with_columns(stream, list(additions.values()))
