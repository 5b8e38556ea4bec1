"""The cells of a table as text: how they read, how wide they are, and how they are kept from running as formulas."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, time
from decimal import Decimal
from typing import Any

Cells = Sequence[Any]
Grid = Iterator[tuple[int, Cells]]
"""Rows with their numbers."""

MAX_DECIMALS = 5

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_NUMBER = re.compile(r"[+-]?[\d.,]*(?:[eE][+-]?\d+|%)?")
_PLAIN_NUMBER = re.compile(rf"-?(?:0|[1-9][0-9]{{0,9}})(?:\.[0-9]{{1,{MAX_DECIMALS}}})?")
_NOT_WORDS = re.compile(r"[\W\d_]*|[\w.+-]+@[\w.-]+|\w+://\S+|[A-Za-z]{0,4}-?\d{3}[\dA-Za-z-]*")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")
_GUARD = "'"


class UnsavedFormula(str):
    """A formula, with its "=", whose result the program that wrote the workbook did not work out."""


def as_text(cell: Any) -> str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, list | dict):
        return json.dumps(cell, ensure_ascii=False)
    if isinstance(cell, datetime) and cell.time() == time.min:
        return str(cell.date())
    return "" if cell is None else str(cell)


def filled(cells: Iterable[Any]) -> list[Any]:
    return [cell for cell in cells if as_text(cell).strip()]


def holds_words(text: str) -> bool:
    """Not a number, date, code, e-mail or web address."""
    return not _NOT_WORDS.fullmatch(text.strip())


def as_number(cell: Any) -> Any:
    """The number that a cell of a text file spells. Codes with leading zeros, phone numbers and long ids stay text."""
    return Decimal(cell) if isinstance(cell, str) and _PLAIN_NUMBER.fullmatch(cell) else cell


def whole_characters(text: str) -> str:
    """Text without the lone surrogates that JSON escapes and undecodable arguments can leave."""
    return _HALF_CHARACTER.sub("\ufffd", text)


def xml_safe(text: str) -> str:
    return _NOT_IN_XML.sub("\ufffd", text)


def guard(cell: str) -> str:
    """Put an apostrophe before what a spreadsheet program would take for a formula. Signed numbers stay."""
    return _GUARD + cell if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith(_GUARD) and _FORMULA.match(cell, 1) else cell
