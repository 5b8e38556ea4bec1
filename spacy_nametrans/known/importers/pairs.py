"""A user's own table of pairs, which is read as a glossary is, and may say more about each pair."""

from collections.abc import Iterator

from ...errors import InputError
from ...formats.headings import matching
from ...formats.streams import STDIN, Input, batched
from ...glossary import read_entries
from ...text.scripts import has_han
from ..entities import MAX_FAME, Entity, Form
from .parts import Importer, NumberedSource, StorePart

FAME = 4.5
"""So high that a pair wins over the shipped names, and over everyone else who bears an ordinary name."""
RELIABILITY = 0.99
ROWS_IN_A_BATCH = 10_000

_EXTRAS = ("fame", "id", "country", "region")


def pairs_importer(table: Input, encoding: str | None) -> Importer:
    name = table.name if table.path == STDIN else table.path.name
    return Importer(name, lambda file: batched(_entities(file, name, encoding), ROWS_IN_A_BATCH), _read)


def _entities(table: Input, name: str, encoding: str | None) -> Iterator[Entity]:
    headings: dict[tuple[str, ...], list[str | None]] = {}  # each object of JSON Lines may have its own
    for row, entry in read_entries(table, encoding):
        if (columns := tuple(row.cells)) not in headings:
            headings[columns] = [next(iter(matching(columns, [extra])), None) for extra in _EXTRAS]
        fame, identifier, country, region = map(row.text, headings[columns])
        if not _is_fame(fame) or region.upper() not in ("", "CN", "TW", "HK"):
            raise InputError(f"{name}, line {row.line}: `fame` must be from 0 to 5, and `region` CN, TW or HK.")
        if entry.translation:
            zh, en = (entry.name, entry.translation) if has_han(entry.name) else (entry.translation, entry.name)
            forms = [Form(en, name, RELIABILITY)], [Form(zh, name, RELIABILITY, region=region.upper())]
            yield Entity(entry.label, float(fame or FAME), *forms, identifier, country.upper())


def _is_fame(text: str) -> bool:
    try:
        return 0 <= float(text or FAME) <= MAX_FAME
    except ValueError:
        return False


def _read(entities: list[Entity], source: NumberedSource) -> StorePart:
    return StorePart(entities=[*map(source.pack, entities)])
