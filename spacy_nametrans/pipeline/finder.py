"""The `name_finder` component: mends and adds a Doc's people, organizations and places."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from pathlib import Path
from typing import Any, cast

from spacy.language import Language
from spacy.pipeline import EntityRuler, SpanRuler, TrainablePipe
from spacy.scorer import get_ner_prf
from spacy.tokens import Doc, Span
from spacy.training import Example
from spacy.util import filter_spans

from ..errors import InputError
from ..finder.addresses import addresses
from ..finder.names import find_names, kind_of
from ..finder.spans import Name, covered
from ..finder.tagger import LABELS
from ..glossary import Glossary
from ..known.names import KnownNames, shipped_store
from ..known.store import Store
from ..taught import taught_stores
from ..text.wrapping import unwrapped
from .base import ModelPipe
from .extensions import set_extensions
from .splitting import split_tokens
from .texts import text_of

SURE = 0.9
"""A name of this probability counts as certain. Such names are hardly ever wrong, and marking each would take time."""

_KNOWN_PACKAGES = ("spacy", "spacy_nametrans", "spacy_transformers", "spacy_curated_transformers")


class NameFinder(ModelPipe):
    """Weighs the entities of a statistical recognizer against its own findings. All other entities stay."""

    parts = ("finder", "known")
    learns = ("finder",)

    def __init__(
        self,
        nlp: Language,
        name: str,
        *,
        trust: float,
        split_tokens: bool,
        labels: list[str],
        knowledge: str | list[str],
    ) -> None:
        if not 0 <= trust <= 1:
            raise InputError(f"The setting trust of {name} must be between 0 and 1, not {trust}.")
        if unknown := set(labels).difference(LABELS):
            raise InputError(f"The labels of {name} are among {', '.join(LABELS)}, and {min(unknown)} is not.")
        super().__init__(name)
        self.nlp = nlp
        self.trust = trust
        self.span_labels = labels
        self.split_tokens = split_tokens
        self._stores: list[Store] = []
        self.use([knowledge] if isinstance(knowledge, str) else knowledge)

    def use(self, knowledge: Iterable[str | Path], glossary: Glossary | None = None) -> None:
        """From now on, also know the names in these folders' stores, and mark this glossary's wherever they stand."""
        self._stores += map(Store.open, knowledge)
        self._glossary = glossary or Glossary()

    def annotate(self, docs: list[Doc]) -> None:
        set_extensions()
        earlier = dict(takewhile(lambda component: component[1] is not self, self.nlp.pipeline))
        recognizers = [
            pipe
            for name, pipe in earlier.items()
            if isinstance(pipe, TrainablePipe) and "doc.ents" in self.nlp.get_pipe_meta(name).assigns
        ]
        known = KnownNames([shipped_store(), *self.models.get(taught_stores), *self._stores], self._glossary)
        labels = {label for recognizer in recognizers for label in recognizer.labels}
        for doc in docs:
            self._mend(doc, _predicted(doc, labels, recognizers, list(earlier.values())), known)

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return dict(get_ner_prf(examples))

    def _mend(self, doc: Doc, predicted: set[Name], known: KnownNames) -> None:
        text = text_of(doc)
        fixed = {name: (ent.kb_id, ent.id) for ent in doc.ents if (name := _name(ent)) not in predicted}
        options: dict[str, Any] = {"labels": self.span_labels, "known": known, "trust": self.trust}
        names = find_names(self.models, text, hints=sorted(predicted), fixed=list(fixed), **options)
        if self.split_tokens and (edges := list(_straddled_edges(doc, names))):
            split_tokens(doc, edges)
        # A recognizer tells kinds of place apart, so its label stays where it has the same span.
        theirs = {name._replace(label=kind_of(name.label)): name for name in predicted}
        spans = filter_spans(_span(doc, theirs.get(name, name)) for name in names)
        spans += [_span(doc, name, kb_id=kb_id, span_id=span_id) for name, (kb_id, span_id) in fixed.items()]
        others = [name for name in predicted if kind_of(name.label) not in self.span_labels]
        taken = [*((span.start_char, span.end_char) for span in spans), *addresses(text)] if others else []
        doc.set_ents(spans + [_span(doc, name) for name in self._free(others, taken, text)])
        _mark_doubts(doc, names, text)

    def _free(self, names: list[Name], taken: list[tuple[int, int]], text: str) -> Iterator[Name]:
        """Those that overlap nothing that is taken, and that the glossary does not exclude."""
        is_taken = covered(taken, len(text))
        for name in names:
            form = unwrapped(text[name.start : name.end])
            if not any(is_taken[name.start : name.end]) and not self._glossary.excludes(form):
                yield name


def _mark_doubts(doc: Doc, names: dict[Name, float], text: str) -> None:
    """All mentions of a name are as likely as the likeliest, so that the name has one confidence."""
    likeliest = {text[name.start : name.end]: names[name] for name in sorted(names, key=names.__getitem__)}
    for name in names:
        if (probability := likeliest[text[name.start : name.end]]) < SURE:
            _span(doc, name)._.name_probability = round(probability, 2)


def _predicted(doc: Doc, labels: set[str], recognizers: list[Any], earlier: list[Any]) -> set[Name]:
    """The entities that a recognizer made. A Doc does not record that, so the other makers are ruled out."""
    if not recognizers:
        return set()
    ruled = {tokens for pipe in earlier for tokens in _matches(pipe, doc)}
    names = {
        _name(ent)
        for ent in doc.ents
        if ent.label_ in labels and not ent.id and not ent.kb_id and (ent.start, ent.end) not in ruled
    }
    if names and any(type(pipe).__module__.partition(".")[0] not in _KNOWN_PACKAGES for pipe in earlier):
        names &= _predict_again(doc, recognizers)
    return names


def _matches(pipe: Any, doc: Doc) -> list[tuple[int, int]]:
    if isinstance(pipe, EntityRuler) and len(pipe):
        return [(start, end) for _, start, end in pipe.match(doc)]
    if isinstance(pipe, SpanRuler) and pipe.annotate_ents and len(pipe):
        return [(span.start, span.end) for span in pipe.match(doc)]
    return []


def _predict_again(doc: Doc, recognizers: list[Any]) -> set[Name]:
    """A user's own component may have set any entity, so only the recognizers can tell which are theirs."""
    copy = doc.copy()
    copy.set_ents([], default="missing")
    for recognizer in recognizers:
        copy = recognizer(copy)
    return set(map(_name, copy.ents))


def _straddled_edges(doc: Doc, names: Iterable[Name]) -> Iterator[int]:
    """The edges of names that lie inside a token. The full stop of "Inc." stays with its word."""
    for name in names:
        span = _span(doc, name)
        if span.start_char < name.start:
            yield name.start
        if span.end_char > name.end and span.text[name.end - span.start_char :] != ".":
            yield name.end


def _name(span: Span) -> Name:
    return Name(span.start_char, span.end_char, span.label_)


def _span(doc: Doc, name: Name, **ids: Any) -> Span:
    return cast(Span, doc.char_span(*name, alignment_mode="expand", **ids))
