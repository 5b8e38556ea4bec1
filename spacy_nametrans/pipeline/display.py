"""Docs with their translations, in a notebook."""

from collections.abc import Iterable
from html import escape
from io import BytesIO
from pathlib import Path
from typing import cast

from spacy.tokens import Doc, Span
from spacy.util import filter_spans

from ..candidates import Candidate, Label, candidate
from ..errors import InputError
from ..formats.annotated import AnnotatedDocument, TranslatedSpan
from ..formats.documents import Document
from ..page.names import write_names
from ..translator import Translator
from .extensions import set_extensions

_KINDS: dict[str, Label] = {"ORG": "ORG", "PERSON": "PERSON", "GPE": "LOC", "LOC": "LOC", "FAC": "LOC"}
# A frame keeps the page's style and script apart from the notebook's. Its reader can drag it to any height.
_FRAME = (
    '<div style="height:{height}px;resize:vertical;overflow:hidden;padding-bottom:8px">'
    '<iframe title="Translated names" style="width:100%;height:100%;border:1px solid #8884;border-radius:8px"'
    ' sandbox="allow-scripts allow-forms allow-downloads allow-popups allow-popups-to-escape-sandbox"'
    ' srcdoc="{page}"></iframe></div>'
)


class FramedPage:
    """The page that `nametrans annotate --format html` writes. A notebook shows it."""

    def __init__(self, html: str, height: int) -> None:
        self.html = html
        self.height = height

    def save(self, path: str | Path) -> None:
        Path(path).write_bytes(self.html.encode())

    def _repr_html_(self) -> str:
        return _FRAME.format(height=int(self.height), page=escape(self.html))

    def __repr__(self) -> str:
        return "<page of translated names: show it in a notebook, or save(path) it>"


def show(docs: Doc | Span | Iterable[Doc | Span], *, height: int = 560) -> FramedPage:
    """The text with a translation above each name. `height` is in pixels."""
    set_extensions()
    stream = BytesIO()
    write_names(stream, map(_article, [docs] if isinstance(docs, Doc | Span | str) else docs))
    return FramedPage(stream.getvalue().decode(), height)


def _article(shown: object) -> AnnotatedDocument:
    if not isinstance(shown, Doc | Span):
        raise InputError(f"show takes a Doc, a Span or several, not a {type(shown).__name__}. Try show(nlp(text)).")
    whole = cast(Span, shown[:])
    doc, offset = whole.doc, whole.start_char if len(whole) else 0
    marked = [*doc.ents, *(span for group in doc.spans.values() for span in group)]
    names = filter_spans(span for span in marked if whole.start <= span.start < span.end <= whole.end and _answer(span))
    document = Document("", shown.text, {"title": doc.user_data.get("title")})
    return AnnotatedDocument(document, [_translated(span, offset) for span in names])


def _translated(span: Span, offset: int) -> TranslatedSpan:
    return TranslatedSpan(span.text, span.start_char - offset, span.end_char - offset, _kind(span), _answer(span))


def _kind(span: Span) -> Label:
    """A translator's `labels` may be any, and the Doc does not say which translator took the span."""
    return _KINDS.get(span.label_) or Translator().labels([span.text])[0]


def _answer(span: Span) -> list[Candidate]:
    """The candidates, led by the translation if a program has since set another."""
    chosen, candidates = span._.translation, span._.translation_candidates
    if not chosen:
        return []
    ranked = sorted(candidates, key=lambda found: found["text"] != chosen)
    return ranked if ranked and ranked[0]["text"] == chosen else [candidate(chosen, 1.0, "glossary"), *ranked]
