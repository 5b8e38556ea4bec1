"""The page of annotated documents, in which a reader corrects the names and saves them as a glossary."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, BinaryIO

from ..candidates import Label
from ..formats.annotated import AnnotatedDocument, TranslatedSpan
from ..text.scripts import folded
from .answers import answer, is_doubtful
from .markup import Mark, MarkedLine, marked_lines
from .template import Fingerprint, write_template

_FOLLOWS = re.compile(r"Follows (.+) in the same document\.", re.DOTALL)


@dataclass
class _ListedName:
    """All mentions of one name, in any spelling that one row of a glossary would decide."""

    number: int
    text: str
    label: Label
    mentions: int = 0
    answers: list[dict[str, Any]] = field(default_factory=list)
    """Documents may translate a name differently, or for different reasons."""
    answer_numbers: dict[tuple[Any, ...], int] = field(default_factory=dict)


class _NamesPage:
    """Gathers the names while the documents stream through the template."""

    def __init__(self) -> None:
        self._names: dict[tuple[str, Label], _ListedName] = {}
        self._fingerprint = Fingerprint()
        self._key = lru_cache(maxsize=None)(folded)

    def lines(self, article: AnnotatedDocument) -> list[MarkedLine]:
        self._fingerprint.add(article.document.text)
        spans = list(article.translated())
        names = [self._name(span.name, span.label) for span in spans]
        return marked_lines(article.document, map(self._mark, names, spans))

    def data(self) -> dict[str, Any]:
        entries = [
            {"key": key, "text": name.text, "kind": label, "label": label, "answers": name.answers}
            for (key, label), name in self._names.items()
        ]
        return {"id": f"names-{self._fingerprint}", "entries": entries}

    def _name(self, text: str, label: Label) -> _ListedName:
        if (key := (self._key(text), label)) not in self._names:
            self._names[key] = _ListedName(len(self._names), text, label)
        return self._names[key]

    def _mark(self, name: _ListedName, span: TranslatedSpan) -> Mark:
        best = span.candidates[0]
        remarks = [item["text"] for item in best["evidence"] if "text" in item]
        key = *((found["text"], found["confidence"]) for found in span.candidates), *remarks
        if key not in name.answer_numbers:
            name.answer_numbers[key] = len(name.answers)
            name.answers.append(answer(name.text, span.candidates) | dict(self._leader(remarks, span.label)))
        name.mentions += 1
        classes = f"{span.label} doubtful" if is_doubtful(best) else span.label
        number = name.answer_numbers[key]
        return Mark(span.start, span.end, name.number, number, name.mentions - 1, classes, best["text"])

    def _leader(self, remarks: Iterable[str], label: Label) -> Iterator[tuple[str, int]]:
        """The full name that a short form follows, so that it also follows the reader's correction."""
        for follows in filter(None, map(_FOLLOWS.fullmatch, remarks)):
            if full := self._names.get((self._key(follows[1]), label)):
                yield "leader", full.number


def write_names(stream: BinaryIO, articles: Iterable[AnnotatedDocument]) -> None:
    write_template(stream, "names", page=_NamesPage(), articles=articles)
