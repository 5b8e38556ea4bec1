"""Reading the sheets of an Excel workbook, a row at a time."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from lxml import etree
from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string, range_boundaries

from ..errors import InputError
from .cells import Grid, UnsavedFormula
from .headings import matching
from .markup import Element
from .office import Package

_ROWS_PER_READ = 500
_ESCAPE = re.compile("_x(00[01][0-9A-Fa-f])_")


class Sheet:
    """openpyxl streams the values. What it leaves out when it streams is gathered beforehand."""

    def __init__(self, package: Package, part: str, values: Any) -> None:
        self.package = package
        self.part = part
        self.name: str = values.title
        self._values = values
        self._unsaved: dict[int, dict[int, UnsavedFormula]] = {}
        self._last_rows: dict[int, int] = {}
        """For each width that a row has, the last such row."""
        with package.reading():
            self.frame = self._survey()
            """The sheet's XML without its rows."""

    def rows(self) -> Grid:
        """A formula gives its saved value."""
        self._values.reset_dimensions()  # some programs state a wrong size, which would cut the sheet short
        numbered = enumerate(self._values.iter_rows(values_only=True), 1)
        while True:
            with _quietly(self.package):
                some = list(islice(numbered, _ROWS_PER_READ))
            if not some:
                return
            for number, row in some:
                cells = [_plain(cell) for cell in row]
                for column, formula in self._unsaved.get(number, {}).items():
                    cells[column - 1] = formula
                while cells and cells[-1] == "":
                    cells.pop()
                yield number, cells

    def unmerged(self, rows: Grid) -> Grid:
        """Each row of a merged cell gets its value."""
        starts: dict[int, list[tuple[int, int]]] = {}
        for left, top, _, bottom in self._merged():
            starts.setdefault(top, []).append((left - 1, bottom))
        running: dict[int, tuple[int, Any]] = {}
        for number, cells in rows:
            if running := {index: merge for index, merge in running.items() if merge[0] >= number}:
                cells = [*cells, *[""] * (max(running) + 1 - len(cells))]
                cells = [running[index][1] if index in running else cell for index, cell in enumerate(cells)]
            running |= {index: (bottom, cells[index]) for index, bottom in starts.get(number, ()) if index < len(cells)}
            yield number, cells

    def width_from(self, line: int) -> int:
        """How many columns are in use in this row and below."""
        merged = [right for _, _, right, bottom in self._merged() if bottom >= line]
        return max([0, *merged, *(width for width, last in self._last_rows.items() if last >= line)])

    def row_elements(self) -> Iterator[tuple[int, Element]]:
        """The XML of each row, which is dropped when the next is asked for."""
        with self.package.open(self.part) as stream:
            number = 0
            for _, row in (parser := etree.iterparse(stream, tag="{*}row", resolve_entities=False)):
                if (parent := row.getparent()).tag.endswith("sheetData"):
                    number = int(float(row.get("r", number + 1)))
                    yield number, row
                    row.clear()
                    del parent[: parent.index(row)]
            self._root = parser.root

    def _survey(self) -> Element:
        for number, row in self.row_elements():
            cells = [(column, cell) for column, cell in numbered_cells(row) if len(cell)]
            self._last_rows[cells[-1][0] if cells else 0] = number
            for column, cell in cells if row.find("{*}c/{*}f") is not None else ():
                formula, is_text = cell.findtext("{*}f"), cell.get("t") in ("str", "inlineStr")
                if formula is not None and not (is_text or cell.findtext("{*}v")):
                    self._unsaved.setdefault(number, {})[column] = UnsavedFormula(f"={formula}")
        del self._root.find("{*}sheetData")[:]
        return self._root

    def _merged(self) -> Iterator[Any]:
        return (range_boundaries(area.get("ref")) for area in self.frame.iterfind("{*}mergeCells/{*}mergeCell"))


def read_sheets(source: str, content: bytes, only: str | None) -> Iterator[Sheet]:
    """Each visible sheet, or the sheet `only`."""
    package = Package(source, content, "xl")
    with _quietly(package):
        book = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
        related = package.related(package.main, "worksheet")
        parts = {
            sheet.get("name"): related.get(*sheet.xpath("@*[local-name() = 'id']"))
            for sheet in package.parse(package.main).iterfind("{*}sheets/{*}sheet")
        }
    sheets = {sheet.title: sheet for sheet in book.worksheets}
    if not sheets:
        raise InputError(f"{source} has no sheet that can be read. Save it as an ordinary Excel workbook (XLSX).")
    names = matching(sheets, [only]) if only else [name for name in sheets if sheets[name].sheet_state == "visible"]
    if only and not names:
        raise InputError(f"{source} has no sheet {only}. Its sheets are: {', '.join(sheets)}.")
    return (Sheet(package, parts[name] or "", sheets[name]) for name in ([only] if only in names else names))


def numbered_cells(row: Element) -> Iterator[tuple[int, Element]]:
    column = 0
    for cell in row.iterchildren("{*}c"):
        place = cell.get("r")
        column = column_index_from_string(place.rstrip("0123456789")) if place else column + 1
        yield column, cell


@contextmanager
def _quietly(package: Package) -> Iterator[None]:
    with package.reading(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")  # about styles and extensions that it does not know
        yield


def _plain(cell: Any) -> Any:
    """Excel stores a control character as its code: _x000D_."""
    if isinstance(cell, str) and "_x00" in cell:
        return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), cell)
    return "" if cell is None else cell
