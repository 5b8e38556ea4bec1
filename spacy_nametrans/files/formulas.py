"""Keeping text from running as a formula when a spreadsheet program opens a CSV file."""

import re

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_HARMLESS = re.compile(r"[+-]?[\d.,]*(?:[eE][+-]?\d+|%)?")
_GUARD = "'"


def guard(cell: str) -> str:
    """Put an apostrophe before what would be a formula. Signed numbers stay as they are."""
    return _GUARD + cell if _FORMULA.match(cell) and not _HARMLESS.fullmatch(cell) else cell


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith(_GUARD) and _FORMULA.match(cell, 1) else cell
