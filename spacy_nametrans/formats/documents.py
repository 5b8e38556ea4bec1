"""Reading documents from files, folders or standard input."""

import logging
import os
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import InputError
from .cells import whole_characters
from .headings import matching
from .kinds import Kind
from .streams import Input, joined, parse_objects, suffix_of

_READERS = {Kind.OFFICE: "docx", Kind.HTML: "html", Kind.PDF: "pdf", Kind.SRT: "subtitles", Kind.VTT: "subtitles"}
"""The module whose `read` gives the sections of a file. It is imported, with its library, for the first such file."""
FORMATS = "text, JSON Lines, DOCX, HTML, PDF, SRT or WebVTT"
SUFFIXES = [
    suffix for kind in (Kind.TEXT, *_READERS, Kind.JSON) for suffix in kind.suffixes if suffix not in (".xlsx", ".json")
]
"""The files that are read from a folder."""

_FIELDS = ("text", "title", "url", "id")
_SKIPPED_SHOWN = 10

logger = logging.getLogger(__name__)


class Section(NamedTuple):
    """A piece of a document's text, as the reader of its format gives it."""

    text: str
    place: str = ""
    """Where it stands, as a reader would look for it: a page, or the time of a cue."""
    heading: str = ""
    """What comes before it when the document is written as text, and holds no names."""


class SectionStart(NamedTuple):
    offset: int
    place: str
    heading: str


class Document(NamedTuple):
    source: str
    """The file, and the line in JSON Lines."""
    text: str
    fields: dict[str, Any]
    """The other fields of a JSON object."""
    starts: Sequence[SectionStart] = ()
    """Of the sections that have a place."""

    def place_of(self, offset: int) -> str:
        """The page or the time of the cue, in a format that has them."""
        index = bisect_right(self.starts, offset, key=lambda start: start.offset)
        return self.starts[index - 1].place if index else ""


def read_documents(paths: Iterable[Path], max_length: int, encoding: str | None = None) -> Iterator[Document]:
    for path in paths:
        file = Input(path)
        if file.kind is Kind.JSON:
            for number, fields in parse_objects(file.name, file.lines(encoding)):
                yield _from_object(f"{file.name}, line {number}", fields, max_length)
        elif file.kind is Kind.TEXT:
            yield Document(file.name, joined(file.name, file.lines(encoding), max_length), {})
        elif file.kind in _READERS:
            reader = import_module(f".{_READERS[file.kind]}", __package__)
            yield from_sections(file.name, reader.read(file, encoding), max_length)
        else:
            raise file.refusal(f"Save it as {FORMATS}.")


def from_sections(source: str, sections: Iterable[Section], max_length: int) -> Document:
    texts, starts, length = [], [], 0
    for section in sections:
        if section.place:
            starts.append(SectionStart(length, section.place, section.heading))
        texts.append(section.text)
        if (length := length + len(section.text)) > max_length:
            break  # `joined` refuses it
    return Document(source, joined(source, texts, max_length), {}, tuple(starts))


def find_files(paths: Iterable[Path]) -> list[Path]:
    """The paths, with each folder replaced by the documents in and below it, in order of name."""
    return [file for path in paths for file in (_files_in(path) if path.is_dir() else [path])]


def _files_in(folder: Path) -> list[Path]:
    files: list[Path] = []
    skipped: list[Path] = []
    for path in sorted(_walk(folder)):
        is_document = suffix_of(path) in SUFFIXES and os.path.isfile(path)  # noqa: PTH113 (it raises no error)
        (files if is_document else skipped).append(path)
    if skipped:
        shown = ", ".join(str(path.relative_to(folder)) for path in skipped[:_SKIPPED_SHOWN])
        more = f" and {len(skipped) - _SKIPPED_SHOWN:,} more" if len(skipped) > _SKIPPED_SHOWN else ""
        logger.warning("%s: skipped, as not a kind of document that is read from folders: %s%s.", folder, shown, more)
    if not files:
        raise InputError(f"{folder} holds no documents (files ending in {', '.join(SUFFIXES)}).")
    return files


def _walk(folder: Path) -> Iterator[Path]:
    """All that is not hidden. A link to a folder is given and not followed."""

    def report(error: OSError) -> None:
        logger.warning("Skipped the folder %s: %s.", error.filename, error.strerror)

    for parent, folders, files in os.walk(folder, onerror=report):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(parent, name) for name in files if not name.startswith((".", "~$")))  # ~$ is Word's lock
        yield from filter(os.path.islink, (Path(parent, name) for name in folders))


def _from_object(source: str, fields: dict[str, Any], max_length: int) -> Document:
    for field in _FIELDS:
        if field not in fields and (spellings := matching(fields, [field])):
            fields[field] = fields.pop(spellings[0])
    text = fields.pop("text", False)
    if not isinstance(text, str | None):
        raise InputError(f'{source}: the object has no "text" field that holds a string.')
    return Document(source, joined(source, [whole_characters(text or "")], max_length), fields)
