"""GLEIF's Golden Copy of legal entities (level 1, LEI-CDF 3.1), in its CSV edition."""

import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from ...errors import InputError
from ...formats.streams import Input
from ...text.scripts import HAN, has_han, language_of
from ..cleaning import tidy_english
from ..entities import Entity, Form, Role
from .parts import (
    CHINESE_SPEAKING,
    MAX_LINE_BYTES,
    Importer,
    NumberedSource,
    StorePart,
    blocks_of,
    chinese_form,
    line_of,
)

FAME = 0.8
LEGAL_NAME = "Entity.LegalName"

_TRANSLITERATION = "PREFERRED_ASCII_TRANSLITERATED_LEGAL_NAME"
_TYPES: dict[str, tuple[float, Role]] = {
    LEGAL_NAME: (0.93, "preferred"),
    "ALTERNATIVE_LANGUAGE_LEGAL_NAME": (0.93, "preferred"),
    _TRANSLITERATION: (0.7, "preferred"),  # the company's own choice, which may be mere pinyin
    "TRADING_OR_OPERATING_NAME": (0.6, "alias"),
}
"""The reliability and role of each type of name. Former names and automatic transliterations are no translations."""
_VOID = ("ANNULLED", "DUPLICATE")
_NAME_COLUMN = re.compile(r"Entity\.(LegalName|\w*OtherEntityNames\.\w+\.\d+)")
_TWO_NAMES = re.compile(f"([^{HAN}]+\\b(?:limited|ltd\\.?))\\W*([{HAN}].*有限公司)\\W*", re.IGNORECASE)
"""Hong Kong's register gives a company's English and Chinese names as one."""


class _Batch(NamedTuple):
    header: list[str]
    rows: bytes


class _TypedName(NamedTuple):
    text: str
    language: str
    type: str


def _batches(dump: Input) -> Iterator[_Batch]:
    header = next(csv.reader([line_of(dump).decode("utf-8-sig", "replace")]))
    for block in blocks_of(dump):
        rows, quotes = bytearray(block), block.count(b'"')
        while quotes % 2:  # a cell with a line break goes on
            if not (line := line_of(dump)) or len(rows) > MAX_LINE_BYTES:
                raise InputError(f"{dump.name} ends in the middle of a cell. Copy or download it again.")
            rows += line
            quotes += line.count(b'"')
        yield _Batch(header, bytes(rows))


def _read(batch: _Batch, source: NumberedSource) -> StorePart:
    part = StorePart()
    places = [place for place, heading in enumerate(batch.header) if _NAME_COLUMN.fullmatch(heading)]
    try:
        for cells in csv.reader(io.StringIO(batch.rows.decode(), newline="")):
            if len(cells) != len(batch.header):
                part.unread += bool(cells)
            elif has_han("".join([cells[place] for place in places])):
                row = dict(zip(batch.header, cells, strict=True))
                entity = _entity(row, [batch.header[place] for place in places], source)
                if entity.en and entity.zh and row.get("Registration.RegistrationStatus") not in _VOID:
                    part.entities.append(source.pack(entity))
    except (UnicodeError, csv.Error) as error:
        raise InputError(f"GLEIF's file is not UTF-8 CSV ({error}). Use it as it was downloaded.") from error
    return part


def _entity(row: dict[str, str], columns: list[str], source: NumberedSource) -> Entity:
    country = row.get("Entity.LegalAddress.Country", "")
    names = list(_names(row, columns))
    zh = [
        chinese_form(name.text, source, *_TYPES[name.type], country)
        for name in names
        if has_han(name.text) and (name.language == "zh" or (name.language != "ja" and country in CHINESE_SPEAKING))
    ]
    latin = [name for name in names if language_of(name.text) == "en"]
    has_english = any(name.language == "en" and _TYPES[name.type] == _TYPES[LEGAL_NAME] for name in latin)
    en = []
    for name in latin:
        reliability, role = _TYPES[name.type]
        is_second = has_english and (name.language != "en" or name.type == _TRANSLITERATION)
        en.append(Form(tidy_english(name.text), source.name, reliability, "alias" if is_second else role))
    return Entity("ORG", FAME, en, zh, row.get("LEI", ""), country)


def _names(row: dict[str, str], columns: list[str]) -> Iterator[_TypedName]:
    for column in columns:
        name = _TypedName(row[column], row.get(f"{column}.xmllang", "")[:2].lower(), row.get(f"{column}.type", column))
        if name.type in _TYPES:
            both = _TWO_NAMES.fullmatch(name.text)
            yield from (
                (_TypedName(both[1], "en", name.type), _TypedName(both[2], "zh", name.type)) if both else (name,)
            )


GLEIF = Importer("GLEIF", _batches, _read)
