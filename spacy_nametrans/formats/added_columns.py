"""A copy of a workbook with more columns. Only the XML of their sheets is touched, so all else stays as it was."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any, BinaryIO, NamedTuple

from lxml import etree
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import CellRange

from ..errors import InputError
from .cells import Cells
from .markup import Element, namespace_of, new_like, set_text
from .office import serialized
from .sheets import Sheet, numbered_cells
from .workbooks import MAX_ROWS, ROWS_THAT_SET_WIDTHS, column_widths

MAX_COLUMNS = 16_384

_LIKE_AN_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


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
        parts: dict[str, Any] = {self.sheet.part: self._sheet_xml()}
        for part in package.related(self.sheet.part, "table").values():
            table = package.parse(part)
            if table.get("tableType", "worksheet") == "worksheet" and self._widen(table):
                self._widen(table.find("{*}autoFilter"))
                self._add_table_columns(table.find("{*}tableColumns"))
                parts[part] = [serialized(table)]
        return parts

    def _sheet_xml(self) -> Iterator[bytes]:
        frame = self.sheet.frame
        frame.find("{*}sheetData").append(place := etree.ProcessingInstruction("rows"))
        before, after = serialized(frame).split(etree.tostring(place))
        declared = [f' xmlns{f":{prefix}" if prefix else ""}="{uri}"'.encode() for prefix, uri in frame.nsmap.items()]
        yield before
        with self.sheet.package.reading():
            for row in self._row_elements():
                content = etree.tostring(row, encoding="utf-8", with_tail=False)
                for declaration in declared:  # lxml repeats the sheet's on each row that it writes alone
                    content = content.replace(declaration, b"", 1)
                yield content
        yield after

    def _row_elements(self) -> Iterator[Element]:
        """The sheet's rows with their new cells. One inside a merged cell may have no XML yet."""
        waiting = deque(self.rows)
        for number, row in chain(self.sheet.row_elements(), [(MAX_ROWS + 1, None)]):
            while waiting and waiting[0] <= number:
                if (absent := waiting.popleft()) < number:
                    yield self._extended(absent, new_like(self.sheet.frame, "row"))
            if row is not None:
                yield self._extended(number, row) if number in self.rows else row

    def _extended(self, number: int, row: Element) -> Element:
        row.set("r", str(number))
        row.attrib.pop("spans", None)
        cells = dict(numbered_cells(row))
        style = cells[self.model].get("s") if self.model in cells else None
        position = sum(column <= self.width for column in cells)
        for (column, letter), value in zip(self.letters.items(), self.rows[number], strict=True):
            if column in cells:  # empty, and there for its format
                row.remove(cells[column])
            row.insert(position, _cell(row, {"r": f"{letter}{number}"} | ({"s": style} if style else {}), value))
            position += 1
        return row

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


def _cell(row: Element, attributes: dict[str, str], value: Any) -> Element:
    namespace = namespace_of(row)
    cell = etree.SubElement(row, f"{namespace}c", attributes)
    if isinstance(value, str):
        cell.set("t", "inlineStr")
        text = etree.SubElement(etree.SubElement(cell, f"{namespace}is"), f"{namespace}t")
        set_text(text, _LIKE_AN_ESCAPE.sub("_x005F_", value))
    elif value is not None:
        etree.SubElement(cell, f"{namespace}v").text = str(value)
    return cell
