"""The distinct names of a set of documents."""

from collections import Counter
from dataclasses import dataclass, field

from ..candidates import Candidate, Label
from ..formats.cells import Cells
from ..formats.writers import Term
from ..text.scripts import folded, has_han
from .annotation import AnnotatedDocument, Mention

HEADER = ("name", "translation", "label", "count", "confidence", "method", "alternatives", "context", "source")

_CONTEXT_CHARACTERS = 30


@dataclass
class Name:
    """All mentions of one name. It has one translation, so that the table can serve as a glossary."""

    text: str
    label: Label
    context: str
    source: str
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
        return self.text, best["text"], *about

    def term(self) -> Term:
        best = self.candidates[0]
        english, chinese = (best["text"], self.text) if has_han(self.text) else (self.text, best["text"])
        about = f"{self.label}; count {self.count}; confidence {best['confidence']}; method {best['method']}"
        return Term(english, chinese, about)


class NameTable:
    def __init__(self) -> None:
        self._names: dict[tuple[str, Label], Name] = {}

    def add(self, result: AnnotatedDocument) -> None:
        for mention in result.translated():
            key = folded(mention.text), mention.label
            if key not in self._names:
                text, context = " ".join(mention.text.split()), _context(result.document.text, mention)
                self._names[key] = Name(text, mention.label, context, result.document.source)
            name, translation = self._names[key], mention.candidates[0]["text"]
            name.uses[translation] += 1
            name.answers.setdefault(translation, mention.candidates)

    def names(self) -> list[Name]:
        """The most frequent first, and otherwise in order of appearance."""
        return sorted(self._names.values(), key=lambda name: -name.count)


def _context(text: str, mention: Mention) -> str:
    return " ".join(text[max(mention.start - _CONTEXT_CHARACTERS, 0) : mention.end + _CONTEXT_CHARACTERS].split())
