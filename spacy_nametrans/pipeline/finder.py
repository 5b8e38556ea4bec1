"""The `name_finder` component: mends and adds the PERSON and ORG entities of a Doc."""

from collections.abc import Iterable, Iterator
from itertools import islice, pairwise, takewhile
from typing import Any, cast

from spacy.language import Language
from spacy.pipeline import EntityRuler, SpanRuler, TrainablePipe
from spacy.scorer import get_ner_prf
from spacy.tokens import Doc, Span
from spacy.training import Example
from spacy.util import filter_spans

from ..errors import InputError
from ..finder.names import find_names
from ..finder.spans import Name
from ..finder.tagger import LABELS
from .base import ModelPipe

MAX_SPLITS = 100
"""spaCy rewrites the whole Doc for each token that it splits, so past this many, names grow to whole tokens."""

_KNOWN_PACKAGES = ("spacy", "spacy_nametrans", "spacy_transformers", "spacy_curated_transformers")


class NameFinder(ModelPipe):
    """Weighs the entities of a statistical recognizer against its own findings. All other entities stay."""

    parts = learns = ("finder",)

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
        super().__init__(name)
        self.nlp = nlp
        self.trust = trust
        self.span_labels = labels
        self.knowledge = knowledge
        self.split_tokens = split_tokens

    def annotate(self, docs: list[Doc]) -> None:
        earlier = dict(takewhile(lambda component: component[1] is not self, self.nlp.pipeline))
        recognizers = [
            pipe
            for name, pipe in earlier.items()
            if isinstance(pipe, TrainablePipe) and "doc.ents" in self.nlp.get_pipe_meta(name).assigns
        ]
        for doc in docs:
            self._mend(doc, _predicted(doc, recognizers, list(earlier.values())))

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return dict(get_ner_prf(examples))

    def _mend(self, doc: Doc, predicted: set[Name]) -> None:
        fixed = {_name(ent): (ent.kb_id, ent.id) for ent in doc.ents if _name(ent) not in predicted}
        names = find_names(self.models, doc.text, hints=sorted(predicted), fixed=list(fixed), trust=self.trust)
        # Span groups count in tokens, and spaCy does not move them when it splits one.
        if self.split_tokens and not any(doc.spans.values()):
            _split_tokens(doc, names)
        spans = filter_spans(_span(doc, name) for name in names)
        spans += [_span(doc, name, kb_id=kb_id, span_id=span_id) for name, (kb_id, span_id) in fixed.items()]
        taken = {token for span in spans for token in range(span.start, span.end)}
        others = [_span(doc, name) for name in predicted if name.label not in LABELS]
        doc.set_ents(spans + [span for span in others if taken.isdisjoint(range(span.start, span.end))])


def _predicted(doc: Doc, recognizers: list[Any], earlier: list[Any]) -> set[Name]:
    """The entities that a recognizer made. A Doc does not record that, so the other makers are ruled out."""
    if not recognizers:
        return set()
    labels = {label for recognizer in recognizers for label in recognizer.labels}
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


def _split_tokens(doc: Doc, names: list[Name]) -> None:
    """Split the tokens that straddle an edge of a name. Every part depends on the first."""
    cuts: dict[int, set[int]] = {}
    for number, offset in islice(_straddled_edges(doc, names), MAX_SPLITS):
        cuts.setdefault(number, set()).add(offset)
    if not cuts:
        return
    parsed = doc.has_annotation("DEP")
    # spaCy would copy the tensor once for each split.
    rows = sorted([*range(len(doc)), *(number for number, offsets in cuts.items() for _ in offsets)])
    tensor, doc.tensor = doc.tensor, doc.tensor[:0]
    with doc.retokenize() as retokenizer:
        for number, offsets in cuts.items():
            token = doc[number]
            parts = [token.text[start:end] for start, end in pairwise([0, *sorted(offsets), len(token)])]
            heads: list[Any] = [(token, 0 if parsed else part) for part in range(len(parts))]
            if token.head != token:
                heads[0] = token.head
            retokenizer.split(token, parts, heads, {"DEP": [token.dep_, *["dep"] * len(offsets)]} if parsed else {})
    doc.tensor = tensor[rows] if tensor.size else tensor


def _straddled_edges(doc: Doc, names: list[Name]) -> Iterator[tuple[int, int]]:
    """Each token with a name's edge inside it, and the edge's place. The full stop of "Inc." stays with its word."""
    for name in names:
        span = _span(doc, name)
        for token, offset in ((span[0], name.start - span[0].idx), (span[-1], name.end - span[-1].idx)):
            if offset and token.text[offset:] not in ("", "."):
                yield token.i, offset


def _name(span: Span) -> Name:
    return Name(span.start_char, span.end_char, span.label_)


def _span(doc: Doc, name: Name, **ids: Any) -> Span:
    return cast(Span, doc.char_span(*name, alignment_mode="expand", **ids))
