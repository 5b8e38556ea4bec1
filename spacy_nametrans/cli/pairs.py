"""Reading sources and their translations side by side."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from ..documents.parallel import TextPair, checked_pair
from ..errors import InputError
from ..formats.documents import Document, read_documents
from ..formats.streams import STDIN, batched
from .annotation import CHARACTERS_PER_BATCH, DOCUMENT_OVERHEAD, MAX_DOCUMENT_LENGTH


class DocumentPair(NamedTuple):
    source: Document
    translation: Document
    texts: TextPair


def read_pairs(sources: Sequence[Path], translations: Sequence[Path], encoding: str | None) -> Iterator[DocumentPair]:
    """The first document of one side with the first of the other, and so on."""
    if STDIN in sources and STDIN in translations:
        raise InputError("Only one side can come from standard input.")
    sides = (read_documents(paths, MAX_DOCUMENT_LENGTH, encoding) for paths in (sources, translations))
    for source, translation in zip_longest(*sides):
        if source is None or translation is None:
            alone, lacking = (source, "translation") if source else (translation, "source")
            raise InputError(
                f"{alone.source} has no {lacking}: the two sides must hold as many documents, in one order."
            )
        texts = checked_pair(source.text, translation.text, f"{source.source} and {translation.source}")
        yield DocumentPair(source, translation, texts)


def in_batches(pairs: Iterable[TextPair]) -> Iterator[list[TextPair]]:
    return batched(pairs, CHARACTERS_PER_BATCH, lambda one: len(one.source) + len(one.translation) + DOCUMENT_OVERHEAD)
