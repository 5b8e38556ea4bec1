"""Writing a new Excel workbook. Text stays text: no cell that is written here is a formula."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import chain, islice
from typing import Any, BinaryIO

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from rich.cells import cell_len

from ..errors import InputError
from .cells import Cells, UnsavedFormula, as_text, xml_safe

MAX_ROWS = 1_048_576
MAX_CELL_LENGTH = 32_767
ROWS_THAT_SET_WIDTHS = 200

_EXACT_INTEGERS = 10**15
_WIDEST_COLUMN = 70
_PADDING = 2


def write_workbook(stream: BinaryIO, header: Cells, rows: Iterable[Cells]) -> None:
    """Write a new workbook of one sheet, a row at a time."""
    sheet = (book := Workbook(write_only=True)).create_sheet("Names")
    rows = iter(rows)
    top = list(islice(rows, ROWS_THAT_SET_WIDTHS))
    for number, width in enumerate(column_widths([header, *top]), 1):
        sheet.column_dimensions[get_column_letter(number)].width = width
    sheet.freeze_panes = "A2"
    headings = [_put(WriteOnlyCell(sheet), heading) for heading in header]
    for cell in headings:
        cell.font = Font(bold=True)
    sheet.append(headings)
    for number, row in enumerate(chain(top, rows), 2):
        if number > MAX_ROWS:
            raise InputError(f"A workbook holds at most {MAX_ROWS:,} rows. Write CSV instead.")
        sheet.append([_put(WriteOnlyCell(sheet), cell) if _needs_care(cell) else _storable(cell) for cell in row])
    book.save(stream)


def column_widths(rows: Sequence[Cells]) -> list[int]:
    widest = (max(cell_len(as_text(cell)) for cell in cells) for cells in zip(*rows, strict=True))
    return [min(width + _PADDING, _WIDEST_COLUMN) for width in widest]


def _storable(value: Any) -> Any:
    is_text = isinstance(value, str | list | dict | UnsavedFormula)
    if not (is_text or (isinstance(value, int) and abs(value) >= _EXACT_INTEGERS)):
        return value
    text = xml_safe(as_text(value))
    if len(text) > MAX_CELL_LENGTH:
        raise InputError(f"A cell of a workbook holds at most {MAX_CELL_LENGTH:,} characters. Write CSV instead.")
    return text or None


def _needs_care(value: Any) -> bool:
    return isinstance(value, Decimal | UnsavedFormula) or (isinstance(value, str) and value.startswith("="))


def _put(cell: Any, value: Any) -> Any:
    cell.value = _storable(value)
    if isinstance(cell.value, str):
        cell.data_type = "s"
    elif isinstance(value, Decimal) and (decimals := str(value).partition(".")[2]).endswith("0"):
        cell.number_format = "0." + "0" * len(decimals)
    return cell
