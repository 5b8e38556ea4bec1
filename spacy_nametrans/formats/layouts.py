"""Working out from its first rows how a table is laid out: its separator, its header and its columns."""

import csv
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from ..errors import InputError
from .cells import Cells, as_text, filled, holds_words
from .delimited import SEPARATORS, TAB
from .headings import Wanted, distinct, find_header, matching

ROWS_ABOVE_HEADER = 30

_SHOWN_CHARACTERS = 200
_LONGEST_LINE_TO_TRY = 100_000
_SEPARATOR_OF = {".csv": ",", ".tsv": TAB}

_Rows = Sequence[tuple[int, Cells]]


class MissingColumn(InputError):
    """A table without one of the wanted columns."""


class Layout(NamedTuple):
    header: Cells
    columns: list[str]
    line: int | None
    """Of the header, if the file has one."""
    body: _Rows
    """Those of the first rows that hold data."""


@dataclass
class TableRequest:
    """The table that a caller is looking for."""

    wanted: Wanted
    headless: list[str]
    """What the columns of words are in a file without a header."""
    has_remarks: bool = False
    """Whether such a file may have further columns of words, and comment lines that start with #."""
    is_data: Callable[[Cells], bool] = lambda row: False
    """Whether a row is no header, whatever headings it seems to have."""

    @property
    def usual_columns(self) -> list[str]:
        return self.headless or [headings[0] for headings in self.wanted]

    def separator(self, top: list[str], suffix: str) -> str | None:
        """The one that reveals the widest header, or else splits the most lines. None for a plain list."""
        tried = {mark: [_cells(line, mark) for line in top if line.strip()] for mark in SEPARATORS}

        def promise(mark: str) -> tuple[int, int, bool, bool]:
            header, rows = self._header(tried[mark]), tried[mark]
            width, split = (0, sum(len(row) > 1 for row in rows)) if header is None else (len(rows[header]), 0)
            return width, split, mark == TAB and split > 0, mark == _SEPARATOR_OF.get(suffix, ",")

        best = max(SEPARATORS, key=promise)
        may_be_list = len(self.headless) == 1 and suffix not in _SEPARATOR_OF
        return None if may_be_list and not self._is_table(tried[best], best) else best

    def headed(self, top: _Rows, *, padded: bool = False) -> Layout | None:
        rows = [cells for _, cells in top]
        if (index := self._header(rows)) is None:
            return None
        line, header = top[index]
        header = [*header, *[""] * (max(map(len, rows[index:])) - len(header) if padded else 0)]
        return Layout(header, distinct(header), line, top[index + 1 :])

    def unheaded(self, source: str, top: _Rows) -> Layout:
        rows = [cells for _, cells in top if not (self.has_remarks and as_text([*cells, ""][0]).startswith("#"))]
        columns = list(zip_longest(*rows, fillvalue=""))
        used = [index for index, column in enumerate(columns) if filled(column)]
        if len(used) > len(self.headless):
            used = [index for index in used if _is_wordy(columns[index])]
        used = used[: len(self.headless)] if self.has_remarks else used
        widest = max((filled(row) for row in rows if not self.is_data(row)), key=len, default=[])
        partly_headed = any(matching(widest, headings) for headings in self.wanted)
        if used and not self.has_remarks:  # words above a column of numbers are a heading
            partly_headed |= sum(holds_words(as_text(cell)) for cell in widest) > len(used)
        if partly_headed or (any(map(filled, rows)) and (not used or len(used) != len(self.headless))):
            raise self.missing_column(source, widest)
        names = dict(zip(used, self.headless, strict=False))
        header = [names.get(index, "") for index in range(len(columns))] if names else self.usual_columns
        return Layout(header, distinct(header), None, top)

    def missing_column(self, source: str, seen: Cells) -> MissingColumn:
        missing = [headings[0] for headings in self.wanted if not matching(seen, headings)]
        shown = ", ".join(map(as_text, seen))[:_SHOWN_CHARACTERS]
        return MissingColumn(f"{source} has no column called {' or '.join(missing)}. It has: {shown}.")

    def _header(self, rows: Sequence[Cells]) -> int | None:
        return find_header([() if self.is_data(row) else row for row in rows], self.wanted)

    def _is_table(self, rows: list[list[str]], separator: str) -> bool:
        """For a file whose name does not say. Commas alone make no table, since names have them too."""
        header = self._header(rows)
        body = rows[header or 0 :]
        regular = bool(body) and len(body[0]) > 1 and 2 * sum(len(row) == len(body[0]) for row in body) > len(body)
        if header is not None:
            return header == 0 or separator == TAB or (regular and len(body) > 1)
        columns = [column for column in zip_longest(*body, fillvalue="") if filled(column)]
        chinese_rows = len(body) > 1 and separator == "," and all(not "".join(row).isascii() for row in body)
        spaced = any(cell.startswith(" ") for row in body for cell in row[1:])
        has_data = not all(map(_is_wordy, columns))
        return regular and len(columns) > 1 and (separator == TAB or has_data or (chinese_rows and not spaced))


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line[:_LONGEST_LINE_TO_TRY].replace("\0", "")], delimiter=separator))


def _is_wordy(column: Cells) -> bool:
    cells = filled(column)
    return 2 * sum(type(cell) is str and holds_words(cell) for cell in cells) >= len(cells)
