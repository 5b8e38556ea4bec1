"""Finding and translating the names in batches of documents."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ..candidates import Label
from ..errors import InputError
from ..formats.annotated import AnnotatedDocument, TranslatedSpan
from ..formats.documents import Document
from ..text.scripts import main_language
from ..text.wrapping import unwrapped

MAX_DOCUMENT_LENGTH = 2_000_000
CHARACTERS_PER_BATCH = 50_000
"""Larger batches cost less to hand to a worker, and hold the first results back longer."""
DOCUMENT_OVERHEAD = 100
"""What a document weighs beside its text, so that a batch of empty ones ends too."""


@dataclass
class Annotator:
    """Each process builds the pipelines that it comes to need."""

    pipeline: str | None
    settings: dict[str, Any]
    finder: bool
    labels: Sequence[Label]
    pack: bool
    _built: dict[str, Any] = field(default_factory=dict)

    def __call__(self, documents: list[Document]) -> list[AnnotatedDocument]:
        from ..pipeline.annotator import annotated

        names = [self.pipeline or f"blank:{main_language(document.text)}" for document in documents]
        texts = defaultdict(list)
        for document, name in zip(documents, names, strict=True):
            if len(document.text) > (limit := self._nlp(name).max_length):
                raise InputError(f"{document.source} has over {limit:,} characters, the limit of {name}. Split it.")
            texts[name].append(document.text)
        docs = {name: annotated(self._nlp(name), batch) for name, batch in texts.items()}
        return [self._plain(document, name, next(docs[name])) for document, name in zip(documents, names, strict=True)]

    def _nlp(self, name: str) -> Any:
        from ..pipeline.annotator import build_pipeline

        if name not in self._built:
            self._built[name] = build_pipeline(
                name, self.settings, finder=self.finder, labels=self.labels, max_length=MAX_DOCUMENT_LENGTH
            )
        return self._built[name]

    def _plain(self, document: Document, name: str, doc: Any) -> AnnotatedDocument:
        from ..pipeline.annotator import pack_docs, translated_spans

        glossary = self.settings.get("glossary")
        mentions = [
            TranslatedSpan(span.text, span.start_char, span.end_char, label, span._.translation_candidates)
            for span, label in translated_spans(self._built[name], doc)
            if label in self.labels and not (glossary and glossary.excludes(unwrapped(span.text)))
        ]
        return AnnotatedDocument(document, mentions, pack_docs([doc]) if self.pack else b"")
