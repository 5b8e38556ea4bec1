"""A copy of a workbook with more columns. Only the XML of their sheets is touched, so all else stays as it was."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any, BinaryIO, NamedTuple

from lxml import etree
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import CellRange

from ..errors import InputError
from .cells import Cells
from .markup import Element, new_like
from .office import serialized
from .sheets import Sheet, numbered_cells
from .workbooks import MAX_ROWS, ROWS_THAT_SET_WIDTHS, cell_xml, column_widths, sheet_xml

MAX_COLUMNS = 16_384

_GAP = "cells"
"""Names the processing instruction that keeps the place of a row's new cells."""


class Addition(NamedTuple):
    sheet: Sheet
    rows: dict[int, Cells]
    """The new cells by the number of their row, from the top. The first row is the header, if there is one."""
    model: int
    """The column whose look they take, counted from 1."""


def write_with_columns(stream: BinaryIO, additions: Sequence[Addition]) -> None:
    package = additions[0].sheet.package
    changed: dict[str, Any] = {}
    for addition in additions:
        if addition.rows:
            changed |= _Extension(addition).parts()
    package.copy(stream, changed)


class _Extension:
    def __init__(self, addition: Addition) -> None:
        self.sheet, self.rows, self.model = addition
        self.top = min(self.rows)
        self.width = self.sheet.width_from(self.top)
        columns = range(self.width + 1, self.width + 1 + len(self.rows[self.top]))
        if columns[-1] > MAX_COLUMNS:
            raise InputError(f"The sheet {self.sheet.name} has no room for more columns. Write CSV instead.")
        self.letters = {column: get_column_letter(column) for column in columns}

    def parts(self) -> dict[str, Any]:
        """A filter or table beside the new columns takes them in, so that sorting keeps each row together."""
        frame, package = self.sheet.frame, self.sheet.package
        self._widen(frame.find("{*}autoFilter"))
        self._set_dimension(frame.find("{*}dimension"))
        self._set_widths(frame)
        parts: dict[str, Any] = {self.sheet.part: sheet_xml(frame, self._rows_xml())}
        for part in package.related(self.sheet.part, "table").values():
            table = package.parse(part)
            if table.get("tableType", "worksheet") == "worksheet" and self._widen(table):
                self._widen(table.find("{*}autoFilter"))
                self._add_table_columns(table.find("{*}tableColumns"))
                parts[part] = [serialized(table)]
        return parts

    def _rows_xml(self) -> Iterator[bytes]:
        frame, waiting = self.sheet.frame, deque(self.rows)
        declared = [f' xmlns{f":{prefix}" if prefix else ""}="{uri}"' for prefix, uri in frame.nsmap.items()]

        def written(number: int, row: Element) -> bytes:
            cells = self._new_cells(number, row) if number in self.rows else ""
            content: str = etree.tostring(row, encoding="unicode", with_tail=False)
            for declaration in declared:  # lxml repeats the sheet's on each row that it writes alone
                content = content.replace(declaration, "", 1)
            return content.replace(f"<?{_GAP} ?>", cells).encode()

        with self.sheet.package.reading():
            for number, row in chain(self.sheet.row_elements(), [(MAX_ROWS + 1, None)]):
                while waiting and waiting[0] <= number:
                    if (absent := waiting.popleft()) < number:  # a row inside a merged cell may have no XML
                        yield written(absent, new_like(frame, "row"))
                if row is not None:
                    yield written(number, row)

    def _new_cells(self, number: int, row: Element) -> str:
        """Make room for them in the row, and give their XML."""
        row.set("r", str(number))
        row.attrib.pop("spans", None)
        cells = dict(numbered_cells(row))
        style = int(cells[self.model].get("s", 0)) if self.model in cells else 0
        for column in cells.keys() & self.letters:  # empty, and there for its format
            row.remove(cells[column])
        row.insert(sum(column <= self.width for column in cells), etree.ProcessingInstruction(_GAP))
        prefix, new = f"{row.prefix}:" if row.prefix else "", zip(self.letters.values(), self.rows[number], strict=True)
        return "".join([cell_xml(f"{letter}{number}", value, style, prefix) for letter, value in new])

    def _widen(self, holder: Element | None) -> bool:
        area = CellRange(holder.get("ref")) if holder is not None and holder.get("ref") else None
        if holder is None or area is None or (area.min_row, area.max_col) != (self.top, self.width):
            return False
        area.expand(right=len(self.letters))
        holder.set("ref", area.coord)
        return True

    def _add_table_columns(self, columns: Element) -> None:
        first = max(int(column.get("id")) for column in columns) + 1
        for number, heading in enumerate(self.rows[self.top], first):
            columns.append(new_like(columns, "tableColumn", {"id": str(number), "name": str(heading)}))
        columns.set("count", str(len(columns)))

    def _set_dimension(self, dimension: Element | None) -> None:
        if dimension is not None:
            added = CellRange(None, min(self.letters), self.top, max(self.letters), max(self.rows))
            dimension.set("ref", added.union(CellRange(dimension.get("ref"))).coord)

    def _set_widths(self, frame: Element) -> None:
        """Excel rejects spans of columns that overlap, so those that reach the new columns are cut around them."""
        first, last = min(self.letters), max(self.letters)
        if (columns := frame.find("{*}cols")) is None:
            frame.find("{*}sheetData").addprevious(columns := new_like(frame, "cols"))
        spans = [
            (low, high, dict(span.attrib))
            for span in frame.iterfind("{*}cols/{*}col")
            for low, high in (
                (int(span.get("min")), min(int(span.get("max")), first - 1)),
                (max(int(span.get("min")), last + 1), int(span.get("max"))),
            )
            if low <= high
        ]
        widths = column_widths(list(islice(self.rows.values(), ROWS_THAT_SET_WIDTHS)))
        spans += [(at, at, {"width": str(width), "customWidth": "1"}) for at, width in enumerate(widths, first)]
        columns[:] = [
            new_like(frame, "col", attributes | {"min": str(low), "max": str(high)})
            for low, high, attributes in sorted(spans, key=lambda span: span[0])
        ]
