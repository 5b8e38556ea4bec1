"""From a user's files to a store: read each in parts, then write them all."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

import msgspec

from ...errors import InputError
from ...formats.output import open_output
from ...formats.streams import STDIN, Input
from ..store import FILE, PackedEntity, write_packed
from .gleif import GLEIF
from .journal import Journal, open_journal
from .pairs import pairs_importer
from .parts import Importer, NumberedSource, Outline, StorePart
from .ror import EDITIONS, ROR
from .wikidata import WIKIDATA
from .wikidata_classes import Classifier

Mapper = Callable[[Callable[[Any], bytes], Iterable[Any]], Iterable[bytes]]
Progress = Callable[[str, int, int | None], None]
"""Is told what is being done, how much of it is done, and of how much if that is known."""

_FORMATS: list[tuple[bytes, Importer | str]] = [
    (rb'\s*\[\s*\{.*?"id":\s*"https:\\?/\\?/ror\.org', ROR),
    (rb'[\s\[]*\{.*?"(labels|claims)":\s*[\[{].*?"(language|mainsnak)":', WIKIDATA),
    (rb"[^\n]*\bEntity\.LegalName\b", GLEIF),
    (rb"[^\n]*\bnames\.types\.ror_display\b", "ROR's CSV edition. Give its zip file or its JSON instead"),
    (rb'\s*(<.*?LEIData|\{\s*"records".*?"LEI")', "GLEIF's XML or JSON edition. Download the Golden Copy as CSV"),
]
"""How a file starts, and its importer or why it has none. Any other file is a table of pairs."""
_TELLING_BYTES = 1 << 16


class Report(NamedTuple):
    """What became of one file."""

    name: str
    entities: int
    unread_lines: int


class _Dump(NamedTuple):
    file: Input
    importer: Importer
    source: NumberedSource
    size: int | None
    """None for a pipe."""
    key: str
    """The same in a later run only for a file that has not changed."""


def build_store(
    paths: Sequence[Path],
    folder: Path,
    encoding: str | None = None,
    mapper: Mapper = map,
    progress: Progress = lambda *_: None,
) -> list[Report]:
    """A store that is already in `folder` is replaced in one step at the end. `mapper` must keep the order."""
    dumps = [_dump(path, number, encoding) for number, path in enumerate(paths)]
    if folder.is_file():
        raise InputError(f"{folder} is a file. Choose a folder for the store.")
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with open_journal(folder) as journal:
            for draft in folder.glob(f".{FILE}.*.draft"):  # left by a kill
                draft.unlink()
            for dump in dumps:
                if not journal.is_finished(dump.key):
                    _read(dump, journal, mapper, progress)
            return _write(dumps, journal, folder, progress)
    finally:
        if is_new and not any(folder.iterdir()):
            folder.rmdir()


def _dump(path: Path, number: int, encoding: str | None) -> _Dump:
    file = Input(path, EDITIONS)
    found = next((found for start, found in _FORMATS if re.match(start, file.start[:_TELLING_BYTES], re.DOTALL)), None)
    if isinstance(found, str):
        raise InputError(f"{file.name} is {found}.")
    importer = found or pairs_importer(file, encoding)
    size = path.stat().st_size if path != STDIN and path.is_file() else None
    key = ascii((number, path.resolve(), size, path.stat().st_mtime_ns, encoding)) if size else uuid4().hex
    return _Dump(file, importer, NumberedSource(importer.source, number), size, key)


def _read(dump: _Dump, journal: Journal, mapper: Mapper, progress: Progress) -> None:
    """A compressed file has no way in but its start, so the batches that are done are cut again and dropped."""

    def batches() -> Iterator[Any]:
        for batch in dump.importer.batches(dump.file):
            progress(f"Reading {dump.file.name}", dump.file.position, dump.size)
            yield batch

    remaining = islice(batches(), journal.count(dump.key), None)
    for part in mapper(partial(_encoded_part, dump.importer.read, dump.source), remaining):
        journal.add(dump.key, part)
    journal.finish(dump.key)


def _encoded_part(read: Callable[[Any, NumberedSource], StorePart], source: NumberedSource, batch: Any) -> bytes:
    return msgspec.msgpack.encode(read(batch, source))


def _write(dumps: list[_Dump], journal: Journal, folder: Path, progress: Progress) -> list[Report]:
    outline_of, part_of = msgspec.msgpack.Decoder(Outline).decode, msgspec.msgpack.Decoder(StorePart).decode
    classifier = Classifier(outline_of(content) for dump in dumps for content in journal.parts(dump.key))
    reports: list[Report] = []

    def entities() -> Iterator[PackedEntity]:
        for dump in dumps:
            count, unread, total = 0, 0, journal.count(dump.key)
            for done, part in enumerate(map(part_of, journal.parts(dump.key)), 1):
                found = [*part.entities, *classifier.entities(part.items)]
                count, unread = count + len(found), unread + part.unread
                yield from found
                progress(f"Storing {dump.file.name}", done, total)
            reports.append(Report(dump.file.name, count, unread))
        progress("Indexing", 0, None)

    with suppress(_NothingFound), open_output(folder / FILE) as stream:
        if not write_packed(stream, entities(), [dump.source.name for dump in dumps]):
            raise _NothingFound
    return reports


class _NothingFound(Exception):
    """Keeps an empty store from taking the place of a full one."""
