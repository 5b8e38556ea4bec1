"""Reading a table from text, CSV, TSV, XLSX or JSON Lines, one row at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import InputError
from .cells import Cells, as_text, filled, whole_characters
from .delimited import SEPARATORS, TAB, split_rows
from .headings import Wanted, distinct, find_header, matching
from .streams import Input, name_of, open_input, parse_objects
from .workbooks import read_sheets

ROWS_ABOVE_HEADER = 30
OBJECTS_THAT_SET_COLUMNS = 1000
_SHOWN_CHARACTERS = 200

_Grid = Iterator[tuple[int, Cells]]


class MissingColumn(InputError):
    """A table without one of the wanted columns."""


class Row(NamedTuple):
    line: int
    cells: dict[str, Any]

    def text(self, column: str | None) -> str:
        """The cell as text without surrounding space, and "" for an empty or absent one."""
        return "" if column is None else whole_characters(as_text(self.cells.get(column))).strip()


@dataclass
class Table:
    source: str
    header: Cells
    """The headings as written."""
    columns: list[str]
    """The keys of a row's cells: the headings, made distinct."""
    rows: Iterator[Row]
    """Every row that holds something, and every line of a plain list. They can be read once."""
    sheet: str | None = None
    header_line: int | None = None

    def column(self, *headings: str) -> str | None:
        """The column with the first of `headings` that the table has, whatever its case, width or spacing."""
        return next(iter(matching(self.columns, headings)), None)


def read_table(
    path: Path,
    *wanted: str | Sequence[str],
    headless: Sequence[str] = (),
    encoding: str | None = None,
    sheet: str | None = None,
) -> Table:
    """Open the table whose header has the `wanted` columns, each given as its heading or a choice of headings.

    A file without such a header is refused, unless it has exactly as many columns as `headless` names.
    """
    choices = [[headings] if isinstance(headings, str) else headings for headings in wanted]
    parts = _Reader(name_of(path), choices, list(headless)).read(path, encoding, sheet)
    table: Table = next(parts)
    return replace(table, rows=parts)


@dataclass
class _Reader:
    source: str
    wanted: Wanted
    headless: list[str]

    def read(self, path: Path, encoding: str | None, sheet: str | None) -> Iterator[Any]:
        """The table and then its rows, so that the file stays open for just as long as they are being read."""
        with open_input(path) as file:
            if file.is_office:
                table = self._from_grids(read_sheets(file, sheet), separator=None)
            else:
                table = self._from_text(file, file.lines(encoding))
            yield table
            yield from table.rows

    def _from_text(self, file: Input, lines: Iterator[str]) -> Table:
        if file.is_json:
            return self._from_objects(parse_objects(self.source, lines))
        top = list(islice(lines, ROWS_ABOVE_HEADER + 1))
        lines = chain(top, lines)
        separator, header = self._layout(top, TAB if file.suffix == ".tsv" else ",")
        starts_with_header = header is not None and (separator == TAB or not filled(top[:header]))
        if len(self.headless) == 1 and file.suffix not in (".csv", ".tsv") and not starts_with_header:
            rows = (Row(number, {self.headless[0]: line.rstrip("\r\n")}) for number, line in enumerate(lines, 1))
            return Table(self.source, self.headless, self.headless, rows)
        return self._from_grids([(None, split_rows(self.source, lines, separator))], separator)

    def _layout(self, top: list[str], usual: str) -> tuple[str, int | None]:
        """The separator that reveals the widest header, or else splits the most lines, and that header's index."""

        def attempt(separator: str) -> tuple[tuple[int, int, bool], str, int | None]:
            rows = [[cell.strip(' "\r\n') for cell in line.split(separator)] for line in top]
            header = find_header(rows, self.wanted)
            if header is None:
                return (0, sum(len(row) > 1 for row in rows), separator == usual), separator, None
            return (len(rows[header]), 0, separator == usual), separator, header

        return max(map(attempt, SEPARATORS), key=lambda result: result[0])[1:]

    def _from_objects(self, objects: Iterator[tuple[int, dict[str, Any]]]) -> Table:
        top = list(islice(objects, OBJECTS_THAT_SET_COLUMNS))
        columns = list(dict.fromkeys(key for _, fields in top for key in fields)) or self._usual_columns()
        if not all(matching(columns, headings) for headings in self.wanted):
            raise self._missing_column(columns)
        return Table(self.source, columns, columns, (Row(*item) for item in chain(top, objects)))

    def _from_grids(self, grids: Iterable[tuple[str | None, _Grid]], separator: str | None) -> Table:
        """The first grid with a header, or else the first with anything in it."""
        widest: Cells = []
        unheaded: _Grid = iter(())
        for sheet, grid in grids:
            top = list(islice(grid, ROWS_ABOVE_HEADER + 1))
            rows = [cells for _, cells in top]
            if (index := find_header(rows, self.wanted)) is not None:
                line, header = top[index]
                if sheet is not None:
                    header = [*header, *[""] * (max(map(len, rows[index:])) - len(header))]
                body = self._rows(distinct(header), chain(top[index + 1 :], grid), separator)
                return Table(self.source, header, distinct(header), body, sheet, line)
            if not widest:
                widest, unheaded = max(map(filled, rows), key=len, default=[]), chain(top, grid)
        partly_headed = any(matching(widest, headings) for headings in self.wanted)
        if partly_headed or len(widest) not in (0, len(self.headless)):
            raise self._missing_column(widest)
        columns = self._usual_columns()
        return Table(self.source, columns, columns, self._rows(columns, unheaded, separator or TAB))

    def _rows(self, columns: list[str], grid: _Grid, separator: str | None) -> Iterator[Row]:
        for number, cells in grid:
            if not (cells and as_text(cells[0]).strip()) and not filled(cells):
                continue
            if len(cells) > len(columns):
                yield self._overlong_row(number, columns, cells, separator)
            else:
                yield Row(number, dict(zip_longest(columns, cells, fillvalue="")))

    def _overlong_row(self, number: int, columns: list[str], cells: Cells, separator: str | None) -> Row:
        beyond = cells[len(columns) :]
        if separator is None:
            columns = distinct([*columns, *[""] * len(beyond)])
        elif filled(beyond) and separator == "," and len(columns) == 1:
            cells = [separator.join(cells)]
        elif filled(beyond):
            raise InputError(
                f"{self.source}, line {number}: {len(cells)} cells under {len(columns)} headings. "
                "Add the missing heading, or put quotes around a cell that holds a separator."
            )
        return Row(number, dict(zip(columns, cells, strict=False)))

    def _usual_columns(self) -> list[str]:
        return self.headless or [headings[0] for headings in self.wanted]

    def _missing_column(self, seen: Cells) -> MissingColumn:
        missing = [headings[0] for headings in self.wanted if not matching(seen, headings)]
        shown = ", ".join(map(as_text, seen))[:_SHOWN_CHARACTERS]
        return MissingColumn(f"{self.source} has no column called {' or '.join(missing)}. It has: {shown}.")
