"""Reading sources and their translations side by side."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from ..documents.parallel import TextPair, checked_pair
from ..errors import InputError
from ..formats.documents import Document, read_documents
from ..formats.streams import STDIN
from .annotation import MAX_DOCUMENT_LENGTH

CHARACTERS_PER_BATCH = 50_000


class Documents(NamedTuple):
    source: Document
    translation: Document
    pair: TextPair


def read_pairs(sources: Sequence[Path], translations: Sequence[Path], encoding: str | None) -> Iterator[Documents]:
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
        yield Documents(
            source,
            translation,
            checked_pair(source.text, translation.text, f"{source.source} and {translation.source}"),
        )


def size_of(pair: TextPair) -> int:
    return len(pair.source) + len(pair.translation) + 100
