"""Reading documents from plain text, JSON Lines and DOCX, in files, folders or standard input."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import InputError
from .cells import whole_characters
from .docx import read_paragraphs
from .headings import matching
from .streams import JSON_SUFFIXES, open_input, parse_objects, suffix_of

SUFFIXES = (".txt", ".md", ".docx", *JSON_SUFFIXES[:2])
"""The files that are read from a folder."""

_FIELDS = ("text", "title", "url", "id")


class Document(NamedTuple):
    source: str
    """The file, and the line in JSON Lines."""
    text: str
    fields: dict[str, Any]
    """The other fields of a JSON object."""


def read_documents(paths: Iterable[Path], max_length: int, encoding: str | None = None) -> Iterator[Document]:
    for path in paths:
        with open_input(path) as file:
            if file.is_office:
                yield Document(file.name, _join(file.name, read_paragraphs(file), max_length), {})
            elif file.is_json:
                for number, fields in parse_objects(file.name, file.lines(encoding)):
                    yield _from_object(f"{file.name}, line {number}", fields, max_length)
            else:
                yield Document(file.name, _join(file.name, file.lines(encoding), max_length), {})


def find_files(paths: Iterable[Path]) -> list[Path]:
    """The paths, with each folder replaced by the documents in and below it, in order of name."""
    return [file for path in paths for file in (_files_in(path) if path.is_dir() else [path])]


def _files_in(folder: Path) -> list[Path]:
    def wanted(path: Path) -> bool:
        hidden = any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)  # ~$ is Word's lock
        return suffix_of(path) in SUFFIXES and path.is_file() and not hidden

    if files := sorted(filter(wanted, folder.rglob("*"))):
        return files
    raise InputError(f"{folder} holds no documents (files ending in {', '.join(SUFFIXES)}).")


def _from_object(source: str, fields: dict[str, Any], max_length: int) -> Document:
    for field in _FIELDS:
        if field not in fields and (spellings := matching(fields, [field])):
            fields[field] = fields.pop(spellings[0])
    text = fields.pop("text", False)
    if not isinstance(text, str | None):
        raise InputError(f'{source}: the object has no "text" field that holds a string.')
    return Document(source, _join(source, [whole_characters(text or "")], max_length), fields)


def _join(source: str, pieces: Iterable[str], max_length: int) -> str:
    kept, length = [], 0
    for piece in pieces:
        kept.append(piece)
        length += len(piece)
        if length > max_length:
            raise InputError(f"{source} has over {max_length:,} characters, the limit. Split it into documents.")
    return "".join(kept)
