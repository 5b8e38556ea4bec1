"""The distinct names of a set of documents."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from ..candidates import Candidate, Label
from ..formats.annotated import AnnotatedDocument, TranslatedSpan
from ..formats.cells import Cells
from ..formats.glossaries import FOLLOWS
from ..formats.terms import ChineseTags, TermPair
from ..text.definitions import defined_short_forms
from ..text.scripts import folded

HEADER = ("name", "translation", "label", "count", "confidence", "method", "alternatives", "context", "source", FOLLOWS)

_CONTEXT_CHARACTERS = 30


@dataclass
class DistinctName:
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


def distinct_names(results: Iterable[AnnotatedDocument]) -> list[DistinctName]:
    """The most frequent first, and otherwise in order of appearance."""
    names: dict[tuple[str, Label, str], DistinctName] = {}
    for result in results:
        document, fulls = result.document, _full_names(result)
        for mention in result.translated():
            full = fulls.get(folded(mention.text), "")
            if (key := (folded(mention.text), mention.label, folded(full))) not in names:
                source = ", ".join(filter(None, [document.source, document.place_of(mention.start)]))
                names[key] = DistinctName(mention.name, mention.label, _context(document.text, mention), source, full)
            translation = mention.candidates[0]["text"]
            names[key].uses[translation] += 1
            names[key].answers.setdefault(translation, mention.candidates)
    return sorted(names.values(), key=lambda name: -name.count)


def as_terms(names: list[DistinctName], tags: ChineseTags) -> list[TermPair]:
    """Without the short forms that stand for several names, since a termbase knows no documents."""
    meanings = Counter((folded(name.text), name.label) for name in names)
    return [
        tags.term(name.text, name.candidates[0], name.label, name.context, f"count {name.count}; ")
        for name in names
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


def _context(text: str, mention: TranslatedSpan) -> str:
    return " ".join(text[max(mention.start - _CONTEXT_CHARACTERS, 0) : mention.end + _CONTEXT_CHARACTERS].split())
