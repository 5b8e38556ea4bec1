"""Annotated documents as a page."""

from collections.abc import Iterable
from typing import BinaryIO

from .annotation import AnnotatedDocument


def write_page(stream: BinaryIO, results: Iterable[AnnotatedDocument]) -> None:
    from ..page.names import Article, TranslatedSpan, write_names

    def article(result: AnnotatedDocument) -> Article:
        spans = [TranslatedSpan(one.name, one.start, one.end, one.label, one.candidates) for one in result.translated()]
        return Article(result.document, spans)

    write_names(stream, map(article, results))
