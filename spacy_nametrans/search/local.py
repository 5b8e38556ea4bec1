"""The embedded search service: a tantivy index of the user's own documents."""

import json
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import tantivy

from ..errors import InputError, ModelError
from .phrases import WORD, Phrase, excerpts, fold
from .service import GAP, Hit, Query

FORMAT_VERSION = 1
MARKER = "nametrans-index.json"
PASSAGES = "passages"

# A long document is stored in passages, so that a hit in it costs no more than a hit in a short one.
# Each passage also holds a margin of its neighbours, wide enough for the longest name and its context.
PASSAGE_LENGTH = 2000
MARGIN = 320

# A passage's rank is its number within its document and then the document's number, packed into one integer.
# So the order of hits is fixed, and a long document does not crowd out the others.
_DOCUMENTS = 2**36
_WRITER_BYTES = 64_000_000

_SCHEMA = (
    tantivy.SchemaBuilder()
    .add_text_field("folded", stored=True, tokenizer_name="words")
    .add_bytes_field("text", stored=True)
    .add_bytes_field("title", stored=True)
    .add_bytes_field("url", stored=True)
    .add_unsigned_field("start", stored=True)
    .add_unsigned_field("rank", fast=True)
    .build()
)


class LocalSearch:
    """Searches the index that `build_index` wrote to `path`. Nothing leaves the machine."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path).expanduser().absolute()
        _check_format(self.path)

    def search(self, query: Query) -> list[Hit]:
        name = Phrase(query.name)
        if not name.words or query.limit < 1:
            return []
        pages: dict[int, tuple[tantivy.Document, list[str]]] = {}
        for rank, passage in self._passages([name, Phrase(query.word)], query.limit):
            if found := _excerpts(passage, name):
                pages.setdefault(rank % _DOCUMENTS, (passage, []))[1].extend(found)
        return [Hit(_field(page, "title"), GAP.join(found), _field(page, "url")) for page, found in pages.values()]

    def _passages(self, phrases: list[Phrase], limit: int) -> list[tuple[int, tantivy.Document]]:
        wanted = tantivy.Query.boolean_query([(tantivy.Occur.Must, _query(p.words)) for p in phrases if p.words])
        try:
            found = self._searcher.search(wanted, limit, count=False, order_by_field="rank", order=tantivy.Order.Asc)
            return [(rank, self._searcher.doc(address)) for rank, address in found.hits]
        except BaseException as error:
            if _means_damage(error):
                raise _damaged(self.path) from error
            raise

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
    writer = _writer(folder)
    try:
        count = _replace_documents(writer, documents)
    except BaseException:
        if is_new:
            shutil.rmtree(folder, ignore_errors=True)
        raise
    for file in (folder / PASSAGES).glob("*.json"):  # tantivy hides these from other users, whatever the umask
        shutil.copymode(folder / MARKER, file)
    return count


def _replace_documents(writer: "tantivy.IndexWriter", documents: Iterable[Mapping[str, Any]]) -> int:
    count, empty = 0, True
    try:
        writer.delete_all_documents()
        for document in documents:
            count += 1
            for passage in _cut(document, count):
                writer.add_document(passage)
                empty = False
        if empty:
            raise InputError("There is no text to index.")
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
        marker.write_text(json.dumps({"format": FORMAT_VERSION}) + "\n")
    _check_format(folder)
    try:
        index = tantivy.Index.open(str(folder / PASSAGES))
    except BaseException as error:
        if not _means_damage(error):
            raise
        shutil.rmtree(folder / PASSAGES, ignore_errors=True)
        (folder / PASSAGES).mkdir()
        index = tantivy.Index(_SCHEMA, str(folder / PASSAGES))
    index.register_tokenizer("words", tantivy.TextAnalyzerBuilder(tantivy.Tokenizer.regex(WORD)).build())
    try:
        return index.writer(_WRITER_BYTES, num_threads=1)
    except ValueError as error:
        raise InputError(f"Cannot write to {folder}. Is another process building this index?") from error


def _cut(document: Mapping[str, Any], number: int) -> Iterator[tantivy.Document]:
    """The passages of a document's text, and then of its title."""
    text, title = document.get("text"), str(document.get("title") or "")
    if not isinstance(text, str):
        raise InputError(f'Document {number} has no "text" string.')
    url = str(document.get("url") or document.get("id") or f"#{number}")
    pieces = [(whole, start) for whole in (text, title) for start in range(0, len(whole), PASSAGE_LENGTH)]
    for part, (whole, start) in enumerate(pieces):
        margin = min(start, MARGIN)
        piece = whole[start - margin : start + PASSAGE_LENGTH + MARGIN]
        passage = tantivy.Document()
        passage.add_text("folded", fold(piece))
        passage.add_unsigned("start", margin)
        passage.add_unsigned("rank", part * _DOCUMENTS + number)
        for field, value in (("text", piece), ("title", title[:PASSAGE_LENGTH]), ("url", url)):
            passage.add_bytes(field, value.encode(errors="replace"))
        yield passage


def _excerpts(passage: tantivy.Document, name: Phrase) -> list[str]:
    """The text around the name, except where it starts in a margin: that belongs to a neighbour."""
    text, start = _field(passage, "text"), passage["start"][0]
    spans = name.find(text, passage["folded"][0])
    return excerpts(text, [span for span in spans if start <= span[0] < start + PASSAGE_LENGTH])


def _field(passage: tantivy.Document, name: str) -> str:
    return bytes(passage[name][0]).decode()


def _query(words: list[str]) -> tantivy.Query:
    if len(words) == 1:
        return tantivy.Query.term_query(_SCHEMA, "folded", words[0])
    return tantivy.Query.phrase_query(_SCHEMA, "folded", [*words])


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


def _check_format(folder: Path) -> None:
    try:
        version = json.loads((folder / MARKER).read_bytes())["format"]
    except (FileNotFoundError, NotADirectoryError):
        raise ModelError(f"There is no search index in {folder}. Build one with `nametrans index`.") from None
    except (ValueError, KeyError, TypeError) as error:
        raise _damaged(folder) from error
    if version != FORMAT_VERSION:
        raise ModelError(
            f"The search index {folder} has format version {version}, and this release reads version "
            f"{FORMAT_VERSION}. Upgrade spacy-nametrans, or build an index in a new folder."
        )


def _damaged(folder: Path) -> ModelError:
    return ModelError(f"The search index {folder} is unfinished or damaged. Delete it and run `nametrans index` again.")
