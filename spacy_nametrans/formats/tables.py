"""Reading a table from text, CSV, TSV, XLSX or JSON, one row at a time."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ..errors import InputError
from .cells import Cells, Grid, UnsavedFormula, as_text, filled, whole_characters
from .delimited import TAB, split_rows
from .headings import chosen, distinct, matching
from .kinds import Kind
from .layouts import ROWS_ABOVE_HEADER, Layout, TableRequest
from .streams import Input, objects_among, parse_values

if TYPE_CHECKING:
    from .sheets import Sheet

OBJECTS_THAT_SET_COLUMNS = 1000
SHEET = "sheet"

logger = logging.getLogger(__name__)


class Row(NamedTuple):
    line: int
    cells: dict[str, Any]
    sheet: str | None = None

    def text(self, column: str | None) -> str:
        """The cell as text without surrounding space, and "" for an empty, absent or unreadable one."""
        cell = None if column is None else self.cells.get(column)
        return "" if isinstance(cell, UnsavedFormula) else whole_characters(as_text(cell)).strip()


class SheetPart(NamedTuple):
    """Where a table's rows stand in one sheet."""

    sheet: "Sheet"
    header_line: int | None
    columns: list[str]
    """The table's name for each column of the sheet."""


@dataclass
class Table:
    source: str
    header: Cells
    """The headings as written."""
    columns: list[str]
    """The keys of a row's cells: the headings, made distinct."""
    rows: Iterator[Row]
    """Every row that holds something, and every line of a plain list. They can be read once."""
    typed: bool = False
    """Whether the format tells numbers from text."""
    headed: bool = True
    sheets: list[SheetPart] = field(default_factory=list)

    def column(self, *headings: str) -> str | None:
        """The column with the first of `headings` that the table has, whatever its case, width or spacing."""
        return next(iter(matching(self.columns, headings)), None)

    def place(self, line: int, sheet: str | None = None) -> str:
        return f"{self.source}, sheet {sheet}, row {line}" if sheet else f"{self.source}, line {line}"


def read_table(
    path: Path,
    *wanted: str | Sequence[str],
    headless: Sequence[str] = (),
    encoding: str | None = None,
    sheet: str | None = None,
) -> Table:
    """Open the table whose header has the `wanted` columns, each given as its heading or a choice of headings.

    A file without such a header is refused, unless exactly as many of its columns hold words as `headless` names.
    In a workbook, the table runs on through every visible sheet that has the header.
    """
    choices = [[headings] if isinstance(headings, str) else headings for headings in wanted]
    return table_in(Input(path), TableRequest(choices, list(headless)), encoding, sheet)


def table_in(file: Input, request: TableRequest, encoding: str | None = None, sheet: str | None = None) -> Table:
    """The table of a file that is already open."""
    if file.kind is Kind.TEXT:
        return _from_text(file, request, file.lines(encoding))
    if file.kind is Kind.JSON:
        return replace(_from_json(file.name, request, parse_values(file.name, file.lines(encoding))), typed=True)
    if file.kind is Kind.OFFICE:
        return _from_sheets(file.name, request, file.content(), sheet)
    raise file.refusal("Save it as XLSX or CSV.")


def _from_text(file: Input, request: TableRequest, lines: Iterator[str]) -> Table:
    top = list(islice(lines, ROWS_ABOVE_HEADER + 1))
    lines = chain(top, lines)
    if separator := request.separator(top, file.suffix):
        return _from_grid(file.name, request, split_rows(file.name, lines, separator), separator)
    rows = (Row(number, {request.headless[0]: line.rstrip("\r\n")}) for number, line in enumerate(lines, 1))
    return Table(file.name, request.headless, request.headless, rows, headed=False)


def _from_json(source: str, request: TableRequest, values: Iterator[tuple[int, Any]]) -> Table:
    """Objects, rows as arrays, bare names, or one object from names to their translations."""
    top = list(islice(values, OBJECTS_THAT_SET_COLUMNS))
    first = top[0][1] if top else {}
    if not isinstance(first, dict):
        grid = ((number, value if isinstance(value, list) else [value]) for number, value in chain(top, values))
        return _from_grid(source, request, grid, TAB)
    columns = list(dict.fromkeys(key for _, fields in objects_among(source, top) for key in fields))
    if len(top) == 1 and len(request.headless) == 2 and not chosen(columns, request.wanted):
        return _from_grid(source, request, enumerate(first.items(), 1), TAB)
    columns = columns or request.usual_columns
    if not all(matching(columns, headings) for headings in request.wanted):
        raise request.missing_column(source, columns)
    return Table(source, columns, columns, (Row(*item) for item in objects_among(source, chain(top, values))))


def _from_grid(source: str, request: TableRequest, grid: Grid, separator: str) -> Table:
    top = list(islice(grid, ROWS_ABOVE_HEADER + 1))
    layout = request.headed(top) or request.unheaded(source, top)
    loose = request.has_remarks and layout.line is None
    rows = _rows(source, layout.columns, chain(layout.body, grid), None if loose else separator)
    return Table(source, layout.header, layout.columns, rows, headed=layout.line is not None)


def _from_sheets(source: str, request: TableRequest, content: bytes, only: str | None) -> Table:
    """Every sheet with the header, or else the first with anything in it."""
    from .sheets import read_sheets  # openpyxl takes a while to import

    sheets = read_sheets(source, content, only)
    started = [(sheet, grid := sheet.rows(), list(islice(grid, ROWS_ABOVE_HEADER + 1))) for sheet in sheets]
    found = [(sheet, grid, layout) for sheet, grid, top in started if (layout := request.headed(top, padded=True))]
    in_use = [(sheet, grid, top) for sheet, grid, top in started if sheet.width_from(1)]
    if not found and in_use:
        found = [(sheet, grid, request.unheaded(source, top)) for sheet, grid, top in in_use[:1]]
    if others := [sheet.name for sheet, _, _ in in_use if all(sheet is not read for read, _, _ in found)]:
        logger.warning("%s: not read, for want of a heading: sheet %s.", source, ", ".join(others))

    table = Table(source, [], [], iter(()), typed=True, headed=any(layout.line for _, _, layout in found))
    bodies = []
    for sheet, grid, layout in found:
        columns = _join_columns(table, layout, request)
        table.sheets.append(SheetPart(sheet, layout.line, columns))
        bodies.append(_rows(source, columns, sheet.unmerged(chain(layout.body, grid)), None, sheet.name))
    table.rows = chain.from_iterable(bodies)
    if len(found) > 1:
        added = distinct([*table.columns, SHEET])[-1]
        table.header, table.columns = [*table.header, added], [*table.columns, added]
        table.rows = (row._replace(cells=row.cells | {added: row.sheet}) for row in table.rows)
    return table if found else Table(source, request.usual_columns, request.usual_columns, iter(()))


def _join_columns(table: Table, layout: Layout, request: TableRequest) -> list[str]:
    """The table's name for each column of a further sheet. The table gains those that it lacks."""
    same = dict(zip(chosen(layout.columns, request.wanted), chosen(table.columns, request.wanted), strict=False))
    earlier = table.columns
    names: list[str] = []
    for heading, column in zip(layout.header, layout.columns, strict=True):
        free = [name for name in matching(earlier, [column]) if name not in (*names, *same.values())]
        if column not in same and not free:
            table.header, table.columns = [*table.header, heading], distinct([*table.columns, column])
        names.append(same.get(column) or (free[0] if free else table.columns[-1]))
    return names


def _rows(
    source: str, columns: list[str], grid: Grid, separator: str | None, sheet: str | None = None
) -> Iterator[Row]:
    """Without a `separator`, a row may be longer than the header."""
    for number, cells in grid:
        if not (cells and as_text(cells[0]).strip()) and not filled(cells):
            continue
        if len(cells) > len(columns):
            yield Row(number, _overlong_row(f"{source}, line {number}", columns, cells, separator), sheet)
        else:
            yield Row(number, dict(zip_longest(columns, cells, fillvalue="")), sheet)


def _overlong_row(place: str, columns: list[str], cells: Cells, separator: str | None) -> dict[str, Any]:
    beyond = cells[len(columns) :]
    if separator is None:
        columns = distinct([*columns, *[""] * len(beyond)])
    elif filled(beyond) and separator == "," and len(columns) == 1:
        cells = [separator.join(cells)]
    elif filled(beyond):
        raise InputError(
            f"{place}: {len(cells)} cells under {len(columns)} headings. "
            "Add the missing heading, or put quotes around a cell that holds a separator."
        )
    return dict(zip(columns, cells, strict=False))
