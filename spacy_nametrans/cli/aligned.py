"""A table for reading on a screen. It is laid out here, as rich's own takes about as long as translating."""

import shutil
import sys
from collections.abc import Iterable
from itertools import chain, zip_longest
from typing import BinaryIO

from rich.cells import cell_len, set_cell_size

from ..formats.cells import Cells, as_text
from ..formats.streams import batched
from ..formats.writers import encode
from .terminal import one_line

_ROWS_AT_ONCE = 200
"""With more, the columns of a long table widen less often on the way, and it starts later."""
_LEAST_FOLDED_WIDTH = 12
_GAP = "  "


def write_aligned(stream: BinaryIO, header: Cells, rows: Iterable[Cells]) -> None:
    room = shutil.get_terminal_size().columns - len(_GAP) * (len(header) - 1) if stream.isatty() else sys.maxsize
    widths = [1] * len(header)
    for number, part in enumerate(batched(chain([header], rows), _ROWS_AT_ONCE)):
        texts = [[one_line(as_text(cell)) for cell in row] for row in part]
        widths = [max(width, *map(cell_len, column)) for width, *column in zip(widths, *texts, strict=True)]
        while sum(widths) > room and max(widths) > _LEAST_FOLDED_WIDTH:
            widths[widths.index(max(widths))] -= 1
        if not number:
            texts.insert(1, ["─" * width for width in widths])
        lines = (line for row in texts for line in zip_longest(*map(_folded, row, widths), fillvalue=""))
        stream.write(encode("".join(_GAP.join(map(set_cell_size, line, widths)).rstrip() + "\n" for line in lines)))


def _folded(text: str, width: int) -> list[str]:
    if cell_len(text) <= width:
        return [text]
    from rich import get_console
    from rich.text import Text

    return [line.plain for line in Text(text).wrap(get_console(), width, overflow="fold")]
