"""Splitting CSV and TSV into cells."""

import csv
from collections.abc import Iterable, Iterator
from itertools import chain, islice, tee

from ..errors import InputError

TAB = "\t"
SEPARATORS = (",", TAB, ";")
_QUOTE = '"'


def split_rows(source: str, lines: Iterable[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """The cells of each row, with the number of its first line. A stray quote never swallows the rows below it."""
    numbered = enumerate(lines, 1)
    while True:
        for number, line in numbered:
            if _QUOTE in line:
                break
            yield number, line.rstrip("\r\n").split(separator)
        else:
            return
        numbered, ahead = tee(numbered)  # type: ignore[assignment]
        cells, length = _quoted_row(chain([line], (later for _, later in ahead)), separator)
        del ahead
        if length > 1 and _swallows_rows(cells, separator):
            raise InputError(
                f"{source}, line {number}: a quote opens a cell that runs on to line {number + length - 1}. "
                "Remove the quote. If that is indeed one cell, save the table as XLSX."
            )
        yield number, cells or _row_with_stray_quotes(f"{source}, line {number}", line, separator)
        list(islice(numbered, length - 1))


def _quoted_row(lines: Iterable[str], separator: str) -> tuple[list[str], int]:
    """The first row and how many lines it takes, or no cells if its quotes are not the format's own."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return [], 1
    swallows_rows = any(TAB in cell and "\n" in cell for cell in cells) and separator == TAB
    return ([], 1) if swallows_rows else (cells, reader.line_num)


def _swallows_rows(cells: list[str], separator: str) -> bool:
    """Whether most lines inside the quotes have the width of the row that they follow, and start as it does."""
    first, *later = (line.split(separator) for line in separator.join(map(_masked, cells)).splitlines())
    alike = [
        len(row) == len(first) > 1 and _start_of(row[0]) == _start_of(first[0]) and row[1][:1] != " " for row in later
    ]
    return 2 * sum(alike) > len(alike)


def _masked(cell: str) -> str:
    """A cell of one line stays one cell, whatever separators it holds."""
    return cell if len(cell.splitlines()) > 1 else cell[:1].strip(",;")


def _start_of(cell: str) -> tuple[bool, bool, bool]:
    return cell[:1].isdigit(), cell[:1].isalpha(), cell[:1].isascii()


def _row_with_stray_quotes(place: str, line: str, separator: str) -> list[str]:
    line = line.rstrip("\r\n")
    if separator == TAB:
        return line.split(TAB)
    if line.count(_QUOTE) % 2 or len(line) > csv.field_size_limit():
        raise InputError(f"{place}: a quoted cell is not closed within {csv.field_size_limit():,} characters.")
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
