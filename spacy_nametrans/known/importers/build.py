"""From a user's files to a store: read each in parts, then write them all."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from ...errors import InputError
from ...formats.output import open_output
from ..store import FILE, PackedEntity, write_packed
from .dumps import Dump
from .gleif import GLEIF
from .journal import Journal, open_journal
from .pairs import pairs_importer
from .parts import Importer, Outline, Part, Source
from .ror import ROR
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


class Report(NamedTuple):
    """What became of one file."""

    name: str
    entities: int
    unread_lines: int


class _Input(NamedTuple):
    dump: Dump
    importer: Importer
    source: Source
    key: str


def build_store(
    paths: Sequence[Path],
    folder: Path,
    encoding: str | None = None,
    mapper: Mapper = map,
    progress: Progress = lambda *_: None,
) -> list[Report]:
    """A store that is already in `folder` is replaced in one step at the end. `mapper` must keep the order."""
    with ExitStack() as files:
        inputs = [_input(Dump(path, files), number, encoding) for number, path in enumerate(paths)]
        _make_folder(folder, files)
        with open_journal(folder) as journal:
            for draft in folder.glob(f".{FILE}.*.draft"):  # left by a kill
                draft.unlink()
            for one in inputs:
                if not journal.is_finished(one.key):
                    _read(one, journal, mapper, progress)
            return _write(inputs, journal, folder, progress)


def _input(dump: Dump, number: int, encoding: str | None) -> _Input:
    found = next((found for start, found in _FORMATS if re.match(start, dump.start, re.DOTALL)), None)
    if isinstance(found, str):
        raise InputError(f"{dump.name} is {found}.")
    importer = found or pairs_importer(dump, encoding)
    return _Input(dump, importer, Source(importer.source, number), ascii((number, dump.fingerprint, encoding)))


def _make_folder(folder: Path, files: ExitStack) -> None:
    """A new folder goes again if it stays empty."""

    def remove_if_empty() -> None:
        with suppress(OSError):
            folder.rmdir()

    if not folder.exists():
        folder.mkdir(parents=True)
        files.callback(remove_if_empty)
    elif not folder.is_dir():
        raise InputError(f"{folder} is a file. Choose a folder for the store.")


def _read(one: _Input, journal: Journal, mapper: Mapper, progress: Progress) -> None:
    """A compressed file has no way in but its start, so the batches that are done are cut again and dropped."""

    def batches() -> Iterator[Any]:
        for batch in one.importer.batches(one.dump):
            progress(f"Reading {one.dump.name}", one.dump.position, one.dump.size)
            yield batch

    remaining = islice(batches(), journal.count(one.key), None)
    for part in mapper(partial(_encoded_part, one.importer.read, one.source), remaining):
        journal.add(one.key, part)
    journal.finish(one.key)


def _encoded_part(read: Callable[[Any, Source], Part], source: Source, batch: Any) -> bytes:
    return msgspec.msgpack.encode(read(batch, source))


def _write(inputs: list[_Input], journal: Journal, folder: Path, progress: Progress) -> list[Report]:
    outline_of, part_of = msgspec.msgpack.Decoder(Outline).decode, msgspec.msgpack.Decoder(Part).decode
    classifier = Classifier(outline_of(content) for one in inputs for content in journal.parts(one.key))
    reports: list[Report] = []

    def entities() -> Iterator[PackedEntity]:
        for one in inputs:
            count, unread, total = 0, 0, journal.count(one.key)
            for done, part in enumerate(map(part_of, journal.parts(one.key)), 1):
                found = [*part.entities, *classifier.entities(part.items)]
                count, unread = count + len(found), unread + part.unread
                yield from found
                progress(f"Storing {one.dump.name}", done, total)
            reports.append(Report(one.dump.name, count, unread))
        progress("Indexing", 0, None)

    with suppress(_NothingFound), open_output(folder / FILE) as stream:
        if not write_packed(stream, entities(), [one.source.name for one in inputs]):
            raise _NothingFound
    return reports


class _NothingFound(Exception):
    """Keeps an empty store from taking the place of a full one."""
