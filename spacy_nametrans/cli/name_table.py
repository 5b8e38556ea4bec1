"""The distinct names of a set of documents."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from ..candidates import Candidate, Label, Region, Script
from ..formats.cells import Cells
from ..formats.glossaries import FOLLOWS
from ..formats.terms import Term
from ..text.definitions import defined_short_forms
from ..text.scripts import folded, has_han, is_traditional
from .annotation import AnnotatedDocument, Mention

HEADER = ("name", "translation", "label", "count", "confidence", "method", "alternatives", "context", "source", FOLLOWS)

_CONTEXT_CHARACTERS = 30


class ChineseTags(NamedTuple):
    """The settings from which the language tag of a Chinese term follows."""

    script: Script | None = None
    region: Region | None = None

    def term(self, name: str, best: Candidate, label: Label | None = None, context: str = "", note: str = "") -> Term:
        """Many names are the same in both scripts, so the `context` of a Chinese name has a say."""
        if has_han(name):
            traditional = is_traditional(name + context)
        else:
            traditional = self.script == "traditional" or self.region in ("TW", "HK")
        tag = "-".join(filter(None, ["zh", "Hant" if traditional else "Hans", self.region]))
        about = f"{note}confidence {best['confidence']}; method {best['method']}"
        return Term(name, best["text"], tag, best["confidence"], label, about)


@dataclass
class Name:
    """All mentions of one name. It has one translation, so that the table can serve as a glossary."""

    text: str
    label: Label
    context: str
    source: str
    full: str = ""
    """For a short form that a document defines, the name that it stands for there."""
    uses: Counter[str] = field(default_factory=Counter)
    answers: dict[str, list[Candidate]] = field(default_factory=dict)

    @property
    def count(self) -> int:
        return self.uses.total()

    @property
    def candidates(self) -> list[Candidate]:
        """Where documents differ, the answer with the most confidence behind it."""
        return max(self.answers.values(), key=lambda found: self.uses[found[0]["text"]] * found[0]["confidence"])

    def row(self) -> Cells:
        best = self.candidates[0]
        others = dict.fromkeys([*self.answers, *(found["text"] for found in self.candidates)])
        alternatives = " | ".join(text for text in others if text != best["text"])
        about = self.label, self.count, best["confidence"], best["method"], alternatives, self.context, self.source
        return self.text, best["text"], *about, self.full and f"{self.full} = {best['text']}"


class NameTable:
    def __init__(self) -> None:
        self._names: dict[tuple[str, Label, str], Name] = {}

    def add(self, result: AnnotatedDocument) -> None:
        document, fulls = result.document, _full_names(result)
        for mention in result.translated():
            full = fulls.get(folded(mention.text), "")
            key = folded(mention.text), mention.label, folded(full)
            if key not in self._names:
                source = ", ".join(filter(None, [document.source, document.place_of(mention.start)]))
                self._names[key] = Name(mention.name, mention.label, _context(document.text, mention), source, full)
            name, translation = self._names[key], mention.candidates[0]["text"]
            name.uses[translation] += 1
            name.answers.setdefault(translation, mention.candidates)

    def names(self) -> list[Name]:
        """The most frequent first, and otherwise in order of appearance."""
        return sorted(self._names.values(), key=lambda name: -name.count)

    def terms(self, tags: ChineseTags) -> list[Term]:
        """Without the short forms that stand for several names, since a termbase knows no documents."""
        meanings = Counter(key[:2] for key in self._names)
        return [
            tags.term(name.text, name.candidates[0], name.label, name.context, f"count {name.count}; ")
            for name in self.names()
            if not name.full or meanings[folded(name.text), name.label] == 1
        ]


def _full_names(result: AnnotatedDocument) -> dict[str, str]:
    """By the short forms that the document defines."""
    return {
        folded(form): mention.name
        for mention in result.mentions
        for form in defined_short_forms(result.document.text, mention.start, mention.end)
        if folded(form) != folded(mention.text)
    }


def _context(text: str, mention: Mention) -> str:
    return " ".join(text[max(mention.start - _CONTEXT_CHARACTERS, 0) : mention.end + _CONTEXT_CHARACTERS].split())
