"""Reading and writing Excel workbooks. Text stays text: no cell that is written here is a formula."""

import io
import warnings
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from itertools import chain, islice
from pathlib import Path
from typing import Any, BinaryIO
from zipfile import BadZipFile

from ..errors import InputError
from .cells import Cells, as_text, width_of, xml_safe
from .headings import matching
from .streams import Input

MAX_ROWS = 1_048_576
MAX_CELL_LENGTH = 32_767

_EXACT_INTEGERS = 10**15
_ROWS_THAT_SET_WIDTHS = 200
_WIDEST_COLUMN = 70
_PADDING = 2


def read_sheets(file: Input, only: str | None) -> Iterator[tuple[str, Iterator[tuple[int, Cells]]]]:
    """The name and numbered rows of each visible sheet, or of the sheet `only`. A formula gives its saved value."""
    with _reading(file.name):
        book = _load(io.BytesIO(file.stream.read()), read_only=True)
    sheets = {sheet.title: sheet for sheet in book.worksheets}
    names = matching(sheets, [only]) if only else [name for name in sheets if sheets[name].sheet_state == "visible"]
    if only and not names:
        raise InputError(f"{file.name} has no sheet {only}. Its sheets are: {', '.join(sheets)}.")
    return ((name, _rows(file.name, sheets[name])) for name in names)


def write_workbook(stream: BinaryIO, header: Cells, rows: Iterable[Cells]) -> None:
    """Write a new workbook of one sheet, a row at a time."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font

    sheet = (book := Workbook(write_only=True)).create_sheet("Names")
    rows = iter(rows)
    top = list(islice(rows, _ROWS_THAT_SET_WIDTHS))
    _fit_widths(sheet, 1, [header, *top])
    sheet.freeze_panes = "A2"
    headings = [_put(WriteOnlyCell(sheet), heading) for heading in header]
    for cell in headings:
        cell.font = Font(bold=True)
    sheet.append(headings)
    for number, row in enumerate(chain(top, rows), 2):
        if number > MAX_ROWS:
            raise InputError(f"A workbook holds at most {MAX_ROWS:,} rows. Write CSV instead.")
        sheet.append(
            [_put(WriteOnlyCell(sheet), cell) if _looks_like_formula(cell) else _storable(cell) for cell in row]
        )
    book.save(stream)


def extend_workbook(stream: BinaryIO, path: Path, name: str, width: int, rows: dict[int, Cells]) -> None:
    """Write a copy of a workbook in which rows of the sheet `name` go on after their first `width` cells."""
    with _reading(str(path)):
        book = _load(io.BytesIO(path.read_bytes()), rich_text=True)
    sheet, header = book[name], min(rows)
    width = max([width, *(area.max_col for area in sheet.merged_cells.ranges if area.max_row >= header)])
    for number, values in rows.items():
        neighbour = sheet.cell(number, width)
        for column, value in enumerate(values, width + 1):
            cell = _put(sheet.cell(number, column), value)
            for style in ("font", "fill", "border") if neighbour.has_style else ():
                setattr(cell, style, copy(getattr(neighbour, style)))
    _extend_filters(sheet, header, width, rows[header])
    _fit_widths(sheet, width + 1, list(islice(rows.values(), _ROWS_THAT_SET_WIDTHS)))
    book.save(stream)


def _extend_filters(sheet: Any, header: int, width: int, headings: Cells) -> None:
    """Take the new columns into the filter or table beside them, so that sorting keeps each row together."""
    from openpyxl.worksheet.cell_range import CellRange
    from openpyxl.worksheet.table import TableColumn

    def extend(holder: Any) -> bool:
        area = CellRange(holder.ref) if holder and holder.ref else None
        if area is None or (area.min_row, area.max_col) != (header, width):
            return False
        area.expand(right=len(headings))
        holder.ref = area.coord
        return True

    extend(sheet.auto_filter)
    for table in sheet.tables.values():
        if extend(table):
            extend(table.autoFilter)
            first = max(column.id for column in table.tableColumns) + 1
            table.tableColumns += [TableColumn(number, name=name) for number, name in enumerate(headings, first)]


def _load(content: BinaryIO, **options: bool) -> Any:
    from openpyxl import load_workbook

    warnings.filterwarnings("ignore", module="openpyxl")  # about styles and extensions that it does not know
    return load_workbook(content, data_only=True, **options)


@contextmanager
def _reading(source: str) -> Iterator[None]:
    try:
        yield
    except (
        BadZipFile,
        zlib.error,
        OSError,
        EOFError,
        LookupError,
        RuntimeError,
        SyntaxError,
        TypeError,
        ValueError,
    ) as error:
        raise InputError(f"{source} is not a readable workbook. Save it as XLSX, without a password.") from error


def _rows(source: str, sheet: Any) -> Iterator[tuple[int, Cells]]:
    sheet.reset_dimensions()  # some programs state a wrong size, which would cut the sheet short
    with _reading(source):
        for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
            cells = ["" if cell is None else cell for cell in row]
            while cells and cells[-1] == "":
                cells.pop()
            yield number, cells


def _storable(value: Any) -> Any:
    if not (isinstance(value, str | list | dict) or (isinstance(value, int) and abs(value) >= _EXACT_INTEGERS)):
        return value
    text = xml_safe(as_text(value))
    if len(text) > MAX_CELL_LENGTH:
        raise InputError(f"A cell of a workbook holds at most {MAX_CELL_LENGTH:,} characters. Write CSV instead.")
    return text or None


def _looks_like_formula(value: Any) -> bool:
    return isinstance(value, str) and value.startswith("=")


def _put(cell: Any, value: Any) -> Any:
    cell.value = _storable(value)
    if _looks_like_formula(value):
        cell.data_type = "s"
    return cell


def _fit_widths(sheet: Any, first: int, rows: Sequence[Cells]) -> None:
    from openpyxl.utils import get_column_letter

    for letter, span in list(sheet.column_dimensions.items()):  # Excel rejects spans of columns that overlap
        if span.min >= first:
            del sheet.column_dimensions[letter]
        span.max = min(span.max, first - 1)
    for number, cells in enumerate(zip(*rows, strict=True), first):
        widest = max(width_of(as_text(cell)) for cell in cells)
        sheet.column_dimensions[get_column_letter(number)].width = min(widest + _PADDING, _WIDEST_COLUMN)
