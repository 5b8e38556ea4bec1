"""Reading the sheets of an Excel workbook."""

import io
from collections.abc import Iterator
from typing import Any

from ..errors import InputError
from .headings import matching
from .streams import Input

_EXACT_INTEGERS = 2**53


def read_sheets(file: Input, only: str | None) -> Iterator[Iterator[tuple[int, list[Any]]]]:
    """The numbered rows of each visible sheet, or of the sheet named `only`. A formula gives its saved value."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(file.stream.read()))
        visible = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        names = matching(book.sheet_names, [only]) if only else visible
        if not names:
            raise InputError(f"{file.name} has no sheet {only}. Its sheets are: {', '.join(book.sheet_names)}.")
        for name in names:
            sheet = book.get_sheet_by_name(name)
            if sheet.start is not None:
                yield enumerate(([_plain(cell) for cell in row] for row in sheet.iter_rows()), 1)
    except CalamineError as error:
        raise InputError(
            f"{file.name} cannot be read as a workbook ({error}). Save it again as XLSX, without a password."
        ) from error


def _plain(cell: Any) -> Any:
    """Excel stores every number as a float."""
    return int(cell) if isinstance(cell, float) and cell.is_integer() and abs(cell) < _EXACT_INTEGERS else cell
