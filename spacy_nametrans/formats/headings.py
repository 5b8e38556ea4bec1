"""Matching column headings however they are typed, and finding the row that holds them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from ..candidates import Language
from .cells import Cells, filled

Wanted = Sequence[Sequence[str]]
"""For each column that a table must have, the headings that it may go by."""

_LANGUAGES: dict[str, Language] = {"en": "en", "eng": "en", "zh": "zh", "zho": "zh", "chi": "zh", "cmn": "zh"}
_IGNORED = re.compile(r"[\s_*()-]+")


@lru_cache(maxsize=1024)
def heading_key(heading: str) -> str:
    """What "Company Name", "company_name" and "ＣＯＭＰＡＮＹ　ＮＡＭＥ*" share."""
    return _IGNORED.sub("", unicodedata.normalize("NFKC", heading)).casefold()


def language_in(tag: str) -> Language | None:
    """Chinese or English, for a tag such as zh-Hant-TW or EN_us."""
    return _LANGUAGES.get(tag.strip().lower().replace("_", "-").partition("-")[0])


def matching(cells: Iterable[Any], headings: Iterable[str]) -> list[Any]:
    """The cells that hold one of `headings`, in the order of the headings."""
    keyed = [(heading_key(str(cell)), cell) for cell in cells]
    return [cell for heading in map(heading_key, headings) for key, cell in keyed if key == heading]


def find_header(rows: Sequence[Cells], wanted: Wanted) -> int | None:
    """The index of the first row with the wanted headings. One alone in its row may be a title, so it comes last.

    A heading other than the first of its choices counts only below narrower rows or single cells, as of a title.
    That keeps a row of data that says "company" from passing for the header.
    """
    alone, widest = None, 0
    for index, row in enumerate(rows):
        width = len(filled(row))
        below_title = width > widest or widest <= 1
        if width and all(matching(row, headings if below_title else headings[:1]) for headings in wanted):
            if width > 1 or not wanted:
                return index
            alone = index if alone is None else alone
        widest = max(widest, width)
    return alone


def distinct(headings: Iterable[Any]) -> list[str]:
    """A name for each column, also where headings are blank or repeated."""
    names: dict[str, str] = {}
    for number, heading in enumerate(headings, 1):
        name = str(heading).strip() or f"column {number}"
        while name.casefold() in names:
            name = f"{name} ({number})"
        names[name.casefold()] = name
    return list(names.values())


def chosen(columns: Sequence[str], wanted: Wanted) -> list[str]:
    """A column of its own for each that is wanted, as far as there is one."""
    found: list[str] = []
    for headings in wanted:
        found += [column for column in matching(columns, headings) if column not in found][:1]
    return found
