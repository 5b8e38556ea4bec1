"""A user's own table of pairs, which is read as a glossary is, and may say more about each pair."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from ...errors import InputError
from ...formats.headings import matching
from ...formats.tables import Row
from ...glossary import Entry, read_entries
from ...text.scripts import has_han
from ..entities import MAX_FAME, Entity, Form
from .dumps import Dump
from .parts import Importer, Part, Source

FAME = 4.5
"""So high that a pair wins over the shipped names, and over everyone else who bears an ordinary name."""
RELIABILITY = 0.99
ROWS_IN_A_BATCH = 10_000

_EXTRAS = ("fame", "id", "country", "region")


def pairs_importer(dump: Dump, encoding: str | None) -> Importer:
    name = dump.path.name if dump.size else dump.name
    return Importer(name, partial(_batches, name=name, encoding=encoding), _read)


def _batches(dump: Dump, name: str, encoding: str | None) -> Iterator[list[Entity]]:
    with _as_file(dump) as path:
        entities = _entities(read_entries(path, encoding), name)
        while batch := list(islice(entities, ROWS_IN_A_BATCH)):
            yield batch


@contextmanager
def _as_file(dump: Dump) -> Iterator[Path]:
    """The reader of tables takes neither bzip2 nor zip, nor a pipe whose start has been read."""
    if dump.size and not dump.inner_name:
        yield dump.path
        return
    with TemporaryDirectory() as folder:
        with Path(folder, dump.inner_name or "table").open("wb") as file:
            shutil.copyfileobj(dump, file)
        yield Path(file.name)


def _entities(entries: Iterator[tuple[Row, Entry]], name: str) -> Iterator[Entity]:
    headings: dict[tuple[str, ...], list[str | None]] = {}  # each object of JSON Lines may have its own
    for row, entry in entries:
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


def _read(entities: list[Entity], source: Source) -> Part:
    return Part(entities=[*map(source.pack, entities)])
