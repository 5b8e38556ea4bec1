"""The embedded search service: a tantivy index of the user's own documents."""

import json
import os
import re
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import tantivy

from ..errors import InputError, ModelError
from ..formats.output import open_output
from .index_folding import folding_document, stored_folding
from .passages import DOCUMENTS, SCHEMA, cut, excerpts_of, field_of, phrase_query
from .phrases import WORD, Folding, Phrase, usual_folding
from .service import GAP, Hit, Query

FORMAT_VERSION = 2
MARKER = "nametrans-index.json"
PASSAGES = "passages"

_WRITER_BYTES = 64_000_000
_WRITE_FAILED = re.compile("IO error|io::Error|os error|error occurred in a thread")
"""tantivy raises every error as a ValueError."""


class LocalSearch:
    """Searches the index that `build_index` wrote to `path`. Nothing leaves the machine."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path).expanduser().absolute()
        _check_format(self.path)

    def search(self, query: Query) -> list[Hit]:
        try:
            return self._search(query) if query.limit > 0 else []
        except BaseException as error:
            if _means_damage(error):
                raise _damaged(self.path) from error
            raise

    def _search(self, query: Query) -> list[Hit]:
        name, word = Phrase(query.name, self._folding), Phrase(query.word, self._folding)
        if not name.words:
            return []
        parts = [(tantivy.Occur.Must, phrase_query(phrase.words)) for phrase in (name, word) if phrase.words]
        wanted = tantivy.Query.boolean_query(parts)
        ranked = self._searcher.search(wanted, query.limit, count=False, order_by_field="rank", order=tantivy.Order.Asc)
        pages: dict[int, tuple[tantivy.Document, list[str]]] = {}
        for rank, address in ranked.hits:
            if found := excerpts_of(passage := self._searcher.doc(address), name):
                pages.setdefault(rank % DOCUMENTS, (passage, []))[1].extend(found)
        return [Hit(field_of(one, "title"), GAP.join(found), field_of(one, "url")) for one, found in pages.values()]

    @cached_property
    def _folding(self) -> Folding:
        return stored_folding(self._searcher)

    @cached_property
    def _searcher(self) -> tantivy.Searcher:
        searcher = _open_searcher(self.path / PASSAGES)
        if not searcher.num_docs:
            raise _damaged(self.path)
        return searcher

    def __reduce__(self) -> tuple[Any, ...]:
        return LocalSearch, (self.path,)


def build_index(documents: Iterable[Mapping[str, Any]], path: str | Path) -> int:
    """Index documents (`text`, and optionally `title`, `url`, `id`) in the folder `path`, and count them.

    An index that is already there is replaced in one step at the end, and stays whole if the work stops before.
    """
    folder = Path(path).expanduser()
    is_new = not folder.exists()
    try:
        count = _replace_documents(_writer(folder), documents)
    except BaseException as error:
        if is_new:
            shutil.rmtree(folder, ignore_errors=True)
        if type(error) is ValueError and _WRITE_FAILED.search(str(error)):
            with suppress(ValueError):  # give back the space that the unfinished index took
                tantivy.Index.open(str(folder / PASSAGES)).writer(_WRITER_BYTES, 1).garbage_collect_files()
            raise InputError(f"Cannot write the index {folder}. Is the disk full?") from error
        raise
    _mark(folder)
    for file in (folder / PASSAGES).glob("*.json"):  # tantivy hides these from other users, whatever the umask
        shutil.copymode(folder / MARKER, file)
    return count


def _replace_documents(writer: "tantivy.IndexWriter", documents: Iterable[Mapping[str, Any]]) -> int:
    count, empty = 0, True
    try:
        writer.delete_all_documents()
        for document in documents:
            count += 1
            for passage in cut(document, count):
                writer.add_document(passage)
                empty = False
        if empty:
            raise InputError("There is no text to index.")
        writer.add_document(folding_document(usual_folding()))
        writer.commit()
    finally:
        writer.wait_merging_threads()
    return count


def _writer(folder: Path) -> "tantivy.IndexWriter":
    marker = folder / MARKER
    if folder.exists() and not marker.exists() and (folder.is_file() or any(folder.iterdir())):
        raise InputError(f"{folder} exists and is not a search index. Choose a new or empty folder.")
    if not marker.exists() or not marker.stat().st_size:
        folder.mkdir(parents=True, exist_ok=True)
        marker.touch()
        _mark(folder)
    _check_format(folder)
    try:
        index = tantivy.Index.open(str(folder / PASSAGES))
    except BaseException as error:
        if not _means_damage(error):
            raise
        shutil.rmtree(folder / PASSAGES, ignore_errors=True)
        (folder / PASSAGES).mkdir()
        index = tantivy.Index(SCHEMA, str(folder / PASSAGES))
    index.register_tokenizer("words", tantivy.TextAnalyzerBuilder(tantivy.Tokenizer.regex(WORD)).build())
    try:
        return index.writer(_WRITER_BYTES, num_threads=1)
    except ValueError as error:
        raise InputError(f"Cannot write to {folder}. Is another process building this index?") from error


def _open_searcher(passages: Path) -> tantivy.Searcher:
    if os.access(passages, os.W_OK) or not passages.exists():
        return tantivy.Index.open(str(passages)).searcher()
    # Even a reader must write a lock file, so a read-only index is opened through a folder of links.
    with TemporaryDirectory() as links:
        for file in passages.glob("[!.]*"):
            Path(links, file.name).symlink_to(file)
        return tantivy.Index.open(links).searcher()


def _means_damage(error: BaseException) -> bool:
    """tantivy panics on some damaged files, with an exception that cannot be imported."""
    return isinstance(error, ValueError) or type(error).__name__ == "PanicException"


def _mark(folder: Path) -> None:
    with open_output(folder / MARKER) as marker:
        marker.write(json.dumps({"format": FORMAT_VERSION}).encode() + b"\n")


def _check_format(folder: Path) -> None:
    try:
        version = json.loads((folder / MARKER).read_bytes())["format"]
    except (FileNotFoundError, NotADirectoryError):
        raise ModelError(f"There is no search index in {folder}. Build one with `nametrans index`.") from None
    except (ValueError, KeyError, TypeError) as error:
        raise _damaged(folder) from error
    if version not in (1, FORMAT_VERSION):
        raise ModelError(
            f"The search index {folder} has format version {version}, and this release reads version "
            f"{FORMAT_VERSION}. Upgrade spacy-nametrans, or build an index in a new folder."
        )


def _damaged(folder: Path) -> ModelError:
    return ModelError(f"The search index {folder} is unfinished or damaged. Delete it and run `nametrans index` again.")
