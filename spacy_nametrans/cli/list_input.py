"""Finding the names in a list or spreadsheet."""

import re
from pathlib import Path
from typing import NamedTuple

from ..candidates import MAX_NAME_LENGTH
from ..errors import InputError
from ..formats.cells import UnsavedFormula, holds_words
from ..formats.headings import matching
from ..formats.layouts import MissingColumn
from ..formats.tables import Row, Table, read_table
from ..text.scripts import has_han

NAME = "name"

_OWNERS = ("company", "organization", "organisation", "supplier", "vendor", "customer", "person", "entity")
_CHINESE_OWNERS = "公司 企业 企業 机构 機構 单位 單位 供应商 供應商 客户 客戶 廠商 中文"
_NAME_HEADINGS = (
    *(NAME, "names", "full name", "chinese name", "名称", "名稱", "姓名", "人名", "名字", "中文名", "供应商", "供應商"),
    *(owner + word for owner in _OWNERS for word in ("", " name")),
    *(owner + word for owner in _CHINESE_OWNERS.split() for word in ("名称", "名稱", "全称", "全稱")),
)
"""Headings that show where the names are without --column."""
_PRIVATE = r"[\w.+-]+@[\w-]+\.[\w.-]+|\(?\+?\d(?:[ ()-]{0,2}\d){6,}[Xx]?"
"""An e-mail address, or a number as long as those of phones and identity cards."""
_CAPTION = (
    r"(?:(?:联系|聯絡)?(?:电话|電話)|手[机機][号號]?|身份[证證][号號]?|邮箱|郵箱|(?i:tel|phone|e-?mail|id))[.:：\s]*"
)
_PRIVATE_AFTER = re.compile(rf"(?:[\s,，;；|:：/]+|(?<=[^ -~]))[(（<]?(?:{_CAPTION})?(?:{_PRIVATE}).*", re.ASCII | re.S)
_NO_NAME = re.compile(rf"{_PRIVATE}|\w+://\S+|#?N/A|NULL|#[A-Z/0]+[!?]", re.ASCII)
_NUMBERS_BEFORE = re.compile(r"\A(?:\d{7,}[Xx]?(?:\s*[,，;；|]\s*|\s+(?=[^ -~]))|\d+[,，;；|]\s*(?=[^ -~]))+")


class NameList(NamedTuple):
    """A table, and the column that holds its names."""

    table: Table
    column: str
    path: Path | None = None

    def place(self, line: int, sheet: str | None = None) -> str:
        return self.table.place(line, sheet) if self.path else f"Name {line}"


def from_arguments(names: list[str]) -> NameList:
    rows = (Row(number, {NAME: name}) for number, name in enumerate(names, 1))
    return NameList(Table("the command line", [NAME], [NAME], rows), NAME)


def from_file(path: Path, column: str | None, sheet: str | None, encoding: str | None) -> NameList:
    headings = [column] if column else _NAME_HEADINGS
    try:
        table = read_table(path, headings, headless=() if column else [NAME], encoding=encoding, sheet=sheet)
    except MissingColumn as error:
        raise InputError(f"{error} Choose one with --column, or add a row of headings.") from None
    found = matching(table.columns, [column or NAME]) or matching(table.columns, headings)
    if column in found:
        return NameList(table, str(column), path)
    if len(found) > 1:
        raise InputError(f"{table.source} may have names under {' and '.join(found)}. Choose one with --column.")
    return NameList(table, found[0], path)


class Cell(NamedTuple):
    """What is translated of a cell, or else why nothing is."""

    name: str
    refusal: str | None = None


def read_cell(row: Row, column: str) -> Cell:
    """Where a whole row was pasted, the name alone. No number or address goes to a model or a search service."""
    if isinstance(row.cells.get(column), UnsavedFormula):
        return Cell("", "Not translated: its formula has no saved value. Open the workbook in Excel and save it.")
    if error := refusal(text := row.text(column)):
        return Cell("", error)
    pasted = len(row.cells) == 1 and "\t" in text
    fields = [field.strip() for field in text.split("\t") if holds_words(field)] if pasted else [text]
    if not fields or _NO_NAME.fullmatch(fields[0]):
        return Cell("")
    name = _PRIVATE_AFTER.sub("", _NUMBERS_BEFORE.sub("", fields[0]))
    if len(fields) > 1 or (name != fields[0] and has_han(name) and re.search("[,，;；|]", name)):
        return Cell("", "Not translated: it holds several columns. Save the list as a table with a row of headings.")
    return Cell(name)


def refusal(name: str) -> str | None:
    if len(name) < MAX_NAME_LENGTH:
        return None
    return f"Not translated: the name has {len(name):,} characters, and must have fewer than {MAX_NAME_LENGTH}."
