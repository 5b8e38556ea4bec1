"""Reading a table from text, CSV, TSV, XLSX or JSON Lines, one row at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import InputError
from .delimited import SEPARATORS, TAB, split_rows
from .headings import Cells, Wanted, distinct, filled, find_header, matching
from .streams import OLD_OFFICE_SIGNATURE, ZIP_SIGNATURE, Input, name_of, open_input, parse_objects
from .workbooks import read_sheets

ROWS_ABOVE_HEADER = 30
OBJECTS_THAT_SET_COLUMNS = 1000
_SHOWN_CHARACTERS = 200

_Grid = Iterator[tuple[int, Cells]]


class Row(NamedTuple):
    line: int
    cells: dict[str, Any]

    def text(self, column: str | None) -> str:
        """The cell as text without surrounding space, and "" for an empty or absent one."""
        cell = self.cells.get(column) if column is not None else None
        return "" if cell is None else str(cell).strip()


@dataclass
class Table:
    source: str
    columns: list[str]
    rows: Iterator[Row]
    """Every row that holds something, and every line of a plain list. They can be read once."""
    title: Sequence[Cells] | None = None
    """In a workbook, the rows above the header."""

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
    parts = _Reader(name_of(path), choices, headless).read(path, encoding, sheet)
    table: Table = next(parts)
    return Table(table.source, table.columns, parts, table.title)


@dataclass
class _Reader:
    source: str
    wanted: Wanted
    headless: Sequence[str]

    def read(self, path: Path, encoding: str | None, sheet: str | None) -> Iterator[Any]:
        """The table and then its rows, so that the file stays open for just as long as they are being read."""
        with open_input(path) as file:
            if file.start.startswith((ZIP_SIGNATURE, OLD_OFFICE_SIGNATURE)):
                table = self._from_grids(read_sheets(file, sheet), keep_title=True)
            else:
                table = self._from_text(file, file.lines(encoding))
            yield table
            yield from table.rows

    def _from_text(self, file: Input, lines: Iterator[str]) -> Table:
        top = list(islice(lines, ROWS_ABOVE_HEADER + 1))
        lines = chain(top, lines)
        if file.suffix in (".jsonl", ".ndjson", ".json") or "".join(top).lstrip().startswith('{"'):
            return self._from_objects(parse_objects(self.source, lines))
        separator, header = self._layout(top, TAB if file.suffix == ".tsv" else ",")
        starts_with_header = header is not None and (separator == TAB or not filled(top[:header]))
        if len(self.headless) == 1 and file.suffix not in (".csv", ".tsv") and not starts_with_header:
            rows = (Row(number, {self.headless[0]: line.rstrip("\r\n")}) for number, line in enumerate(lines, 1))
            return Table(self.source, list(self.headless), rows)
        return self._from_grids([split_rows(self.source, lines, separator)], separator=separator)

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
        columns = list(dict.fromkeys(key for _, fields in top for key in fields))
        if top and not all(matching(columns, headings) for headings in self.wanted):
            raise self._no_header(columns)
        return Table(self.source, columns or self._usual_columns(), (Row(*item) for item in chain(top, objects)))

    def _from_grids(self, grids: Iterable[_Grid], *, separator: str = "", keep_title: bool = False) -> Table:
        """The first grid with a header, or else the first with anything in it."""
        first: tuple[list[Cells], _Grid] | None = None
        for grid in grids:
            top = list(islice(grid, ROWS_ABOVE_HEADER + 1))
            rows = [cells for _, cells in top]
            if (header := find_header(rows, self.wanted)) is not None:
                columns = distinct(rows[header])
                body = self._rows(columns, chain(top[header + 1 :], grid), separator)
                return Table(self.source, columns, body, rows[:header] if keep_title else None)
            first = first or (rows, chain(top, grid))
        rows, grid = first or ([], iter(()))
        widest = max(map(filled, rows), key=len, default=[])
        if widest and len(widest) != len(self.headless):
            raise self._no_header(widest)
        columns = self._usual_columns()
        return Table(self.source, columns, self._rows(columns, grid, separator))

    def _rows(self, columns: list[str], grid: _Grid, separator: str) -> Iterator[Row]:
        width = len(columns)
        for number, cells in grid:
            if len(cells) > width:
                cells = self._fit(number, cells, width, separator)
            if str(cells[0]).strip() or filled(cells):
                yield Row(number, dict(zip_longest(columns, cells, fillvalue="")))

    def _fit(self, number: int, cells: Cells, width: int, separator: str) -> Cells:
        if not filled(cells[width:]):
            return cells[:width]
        if width == 1 and separator == ",":
            return [separator.join(cells)]
        raise InputError(
            f"{self.source}, line {number}: {len(cells)} cells under {width} headings. "
            "Add the missing heading, or put quotes around a cell that holds a separator."
        )

    def _usual_columns(self) -> list[str]:
        return list(self.headless) or [headings[0] for headings in self.wanted]

    def _no_header(self, seen: Cells) -> "MissingColumn":
        missing = [headings[0] for headings in self.wanted if not matching(seen, headings)]
        shown = ", ".join(map(str, seen))[:_SHOWN_CHARACTERS]
        return MissingColumn(f"{self.source} has no column called {' or '.join(missing)}. It has: {shown}.")


class MissingColumn(InputError):
    """A table without one of the wanted columns."""
