"""A user's own table of pairs, which is read as a glossary is, and may say more about each pair."""

import re
from collections.abc import Iterator
from typing import get_args

from ...candidates import Region
from ...errors import InputError
from ...formats.headings import matching
from ...formats.streams import STDIN, Input, batched
from ...glossary import read_entries
from ...text.scripts import has_han, normalize
from ..entities import MAX_FAME, Entity, Form
from .parts import Importer, NumberedSource, StorePart

FAME = 4.5
"""So high that a pair wins over the shipped names, and over everyone else who bears an ordinary name."""
RELIABILITY = 0.99
ROWS_IN_A_BATCH = 10_000

_EXTRAS = ("id", "fame", "country", "region")


def pairs_importer(table: Input, encoding: str | None) -> Importer:
    name = table.name if table.path == STDIN else table.path.name
    return Importer(name, lambda file: batched(_entities(file, name, encoding), ROWS_IN_A_BATCH), _read)


def _entities(table: Input, name: str, encoding: str | None) -> Iterator[Entity]:
    headings: dict[tuple[str, ...], list[str | None]] = {}  # each object of JSON Lines may have its own
    for row, entry in read_entries(table, encoding):
        if (columns := tuple(row.cells)) not in headings:
            headings[columns] = [next(iter(matching(columns, [extra])), None) for extra in _EXTRAS]
        identifier, *codes = map(row.text, headings[columns])
        fame, country, region = (normalize(code).upper().replace(",", ".") for code in codes)
        if problem := _problem(fame, country, region):
            raise InputError(f"{name}, line {row.line}: {problem}.")
        if entry.translation:
            zh, en = (entry.name, entry.translation) if has_han(entry.name) else (entry.translation, entry.name)
            forms = [Form(en, name, RELIABILITY)], [Form(zh, name, RELIABILITY, region=region)]
            yield Entity(entry.label, float(fame or FAME), *forms, identifier, country)


def _problem(fame: str, country: str, region: str) -> str | None:
    if fame and not (re.fullmatch(r"\+?\d*\.?\d+(E[+-]?\d+)?", fame) and float(fame) <= MAX_FAME):
        return f"`fame` must be from 0 to 5, not {fame}"
    if country and not re.fullmatch("[A-Z]{2}", country):
        return f"`country` must be a code of two letters, such as CN, not {country}"
    return f"`region` must be CN, TW or HK, not {region}" if region not in ("", *get_args(Region)) else None


def _read(entities: list[Entity], source: NumberedSource) -> StorePart:
    return StorePart(entities=[*map(source.pack, entities)])
