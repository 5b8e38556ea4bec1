"""The documents of the local index: passages, each with its folded text for searching."""

from collections.abc import Iterator, Mapping
from typing import Any

import tantivy

from ..errors import InputError
from .phrases import Phrase, excerpts, fold

# A long document is stored in passages, so that a hit in it costs no more than a hit in a short one.
# Each passage also holds a margin of its neighbours, wide enough for the longest name and its context.
PASSAGE_LENGTH = 2000
MARGIN = 320

# A passage's rank is its number within its document and then the document's number, packed into one integer.
# So the order of hits is fixed, and a long document does not crowd out the others.
DOCUMENTS = 2**36

SCHEMA = (
    tantivy.SchemaBuilder()
    .add_text_field("folded", stored=True, tokenizer_name="words")
    .add_bytes_field("text", stored=True)
    .add_bytes_field("title", stored=True)
    .add_bytes_field("url", stored=True)
    .add_unsigned_field("start", stored=True)
    .add_unsigned_field("rank", fast=True)
    .build()
)


def cut(document: Mapping[str, Any], number: int) -> Iterator[tantivy.Document]:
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
        passage.add_unsigned("rank", part * DOCUMENTS + number)
        for field, value in (("text", piece), ("title", title[:PASSAGE_LENGTH]), ("url", url)):
            passage.add_bytes(field, value.encode(errors="replace"))
        yield passage


def excerpts_of(passage: tantivy.Document, name: Phrase) -> list[str]:
    """The text around the name, except where it starts in a margin: that belongs to a neighbour."""
    text, start = field_of(passage, "text"), passage["start"][0]
    spans = name.find(text, passage["folded"][0])
    return excerpts(text, [span for span in spans if start <= span[0] < start + PASSAGE_LENGTH])


def field_of(passage: tantivy.Document, name: str) -> str:
    return bytes(passage[name][0]).decode()


def phrase_query(words: list[str]) -> tantivy.Query:
    if len(words) == 1:
        return tantivy.Query.term_query(SCHEMA, "folded", words[0])
    return tantivy.Query.phrase_query(SCHEMA, "folded", [*words])
