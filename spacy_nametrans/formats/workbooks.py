"""Writing the cells of a sheet, and a new workbook of them. Text stays text: no cell is written as a formula.

openpyxl makes the workbook around the cells. It would take as long to write them as it takes to translate a name.
"""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from html import escape
from itertools import chain, islice
from typing import Any, BinaryIO

from lxml import etree
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from rich.cells import cell_len

from ..errors import InputError
from .cells import MAX_DECIMALS, Cells, as_text, xml_safe
from .markup import Element
from .office import Package, serialized

MAX_ROWS = 1_048_576
MAX_CELL_LENGTH = 32_767
ROWS_THAT_SET_WIDTHS = 200

_EXACT_NUMBERS = 10**15
_WIDEST_COLUMN = 70
_PADDING = 2
_LIKE_AN_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


def write_workbook(stream: BinaryIO, header: Cells, rows: Iterable[Cells]) -> None:
    """Write a new workbook of one sheet, a row at a time."""
    sheet = (book := Workbook(write_only=True)).create_sheet("Names")
    rows = iter(rows)
    top = list(islice(rows, ROWS_THAT_SET_WIDTHS))
    letters = [get_column_letter(number) for number in range(1, len(header) + 1)]
    for letter, width in zip(letters, column_widths([header, *top]), strict=True):
        sheet.column_dimensions[letter].width = width
    sheet.freeze_panes = "A2"
    bold = _style(sheet, "font", Font(bold=True))
    decimals = {-count: _style(sheet, "number_format", "0." + "0" * count) for count in range(1, MAX_DECIMALS + 1)}
    book.save(empty := io.BytesIO())

    def row_xml(number: int, row: Cells) -> bytes:
        if number > MAX_ROWS:
            raise InputError(f"A workbook holds at most {MAX_ROWS:,} rows. Write CSV instead.")
        cells = ""
        for letter, value in zip(letters, row, strict=True):
            style = decimals.get(int(value.as_tuple().exponent), 0) if isinstance(value, Decimal) else 0
            cells += cell_xml(f"{letter}{number}", value, bold if number == 1 else style)
        return f'<row r="{number}">{cells}</row>'.encode()

    package = Package("The new workbook", empty.getvalue(), "xl")
    [part] = package.related(package.main, "worksheet").values()
    written = (row_xml(number, row) for number, row in enumerate(chain([header], top, rows), 1))
    package.copy(stream, {part: sheet_xml(package.parse(part), written)})


def sheet_xml(frame: Element, rows: Iterable[bytes]) -> Iterator[bytes]:
    """`frame` is a sheet without its rows."""
    frame.find("{*}sheetData").append(place := etree.ProcessingInstruction("rows"))
    before, after = serialized(frame).split(etree.tostring(place))
    return chain([before], rows, [after])


def cell_xml(place: str, value: Any, style: int, prefix: str = "") -> str:
    """`prefix` is that of the sheet's namespace, with its colon. A number that Excel would round is written as text."""
    if value is None or value == "":
        kind, content = "n", ""
    elif isinstance(value, int | float | Decimal) and -_EXACT_NUMBERS < value < _EXACT_NUMBERS:
        kind, content = "b" if isinstance(value, bool) else "n", f"<{prefix}v>{+value}</{prefix}v>"
    elif len(text := as_text(value)) <= MAX_CELL_LENGTH:
        text = _LIKE_AN_ESCAPE.sub("_x005F_", escape(xml_safe(text), quote=False))
        kind, content = "inlineStr", f'<{prefix}is><{prefix}t xml:space="preserve">{text}</{prefix}t></{prefix}is>'
    else:
        raise InputError(f"A cell of a workbook holds at most {MAX_CELL_LENGTH:,} characters. Write CSV instead.")
    return f'<{prefix}c r="{place}" s="{style}" t="{kind}">{content}</{prefix}c>'


def column_widths(rows: Sequence[Cells]) -> list[int]:
    widest = (max(cell_len(as_text(cell)) for cell in cells) for cells in zip(*rows, strict=True))
    return [min(width + _PADDING, _WIDEST_COLUMN) for width in widest]


def _style(sheet: Any, feature: str, value: object) -> int:
    """Add a style to the workbook, and give its number."""
    setattr(cell := WriteOnlyCell(sheet), feature, value)
    return int(cell.style_id)
