"""Finding the names in a list or spreadsheet."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..candidates import MAX_NAME_LENGTH
from ..errors import InputError
from ..formats.headings import matching
from ..formats.tables import MissingColumn, Row, Table, read_table

NAME = "name"

_OWNERS = ("company", "organization", "organisation", "supplier", "vendor", "customer", "person", "entity")
_CHINESE_OWNERS = (
    "公司",
    "企业",
    "企業",
    "机构",
    "機構",
    "单位",
    "單位",
    "供应商",
    "供應商",
    "客户",
    "客戶",
    "廠商",
    "中文",
)
_NAME_HEADINGS = (
    *(NAME, "names", "full name", "chinese name", "名称", "名稱", "姓名", "人名", "名字", "中文名", "供应商", "供應商"),
    *(owner + word for owner in _OWNERS for word in ("", " name")),
    *(owner + word for owner in _CHINESE_OWNERS for word in ("名称", "名稱", "全称", "全稱")),
)
"""Headings that show where the names are without --column."""


class NameList(NamedTuple):
    table: Table
    column: str
    path: Path | None = None

    def names(self) -> Iterator[tuple[Row, str]]:
        return ((row, row.text(self.column)) for row in self.table.rows)

    def place(self, line: int) -> str:
        return f"{self.table.source}, line {line}" if self.path else f"Name {line}"


def from_arguments(names: list[str]) -> NameList:
    rows = (Row(number, {NAME: name}) for number, name in enumerate(names, 1))
    return NameList(Table("the command line", [NAME], [NAME], rows), NAME)


def from_file(path: Path, column: str | None, sheet: str | None, encoding: str | None) -> NameList:
    headings = [column] if column else _NAME_HEADINGS
    try:
        table = read_table(path, headings, headless=() if column else [NAME], encoding=encoding, sheet=sheet)
    except MissingColumn as error:
        raise InputError(f"{error} Choose one with --column.") from None
    found = matching(table.columns, [column or NAME]) or matching(table.columns, headings)
    if column in found:
        return NameList(table, str(column), path)
    if len(found) > 1:
        raise InputError(f"{table.source} may have names under {' and '.join(found)}. Choose one with --column.")
    return NameList(table, found[0], path)


def refusal(name: str) -> str | None:
    if len(name) < MAX_NAME_LENGTH:
        return None
    return f"Not translated: the name has {len(name):,} characters, and must have fewer than {MAX_NAME_LENGTH}."
