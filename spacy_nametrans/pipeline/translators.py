"""The components that put translations on entities."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, ClassVar

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example

from ..candidates import Candidate, Label, note
from ..documents.mentions import translate_mentions
from ..documents.names import Mentions
from ..glossary import Glossary
from ..translator import Translator
from .base import ModelPipe
from .extensions import set_extensions
from .texts import text_of

DOUBT_KEPT = 0.6
"""The share of the finder's doubt that lowers a confidence. Another label or edge often gives the same translation."""


class NameTranslator(ModelPipe):
    """Sets `translation` and `translation_candidates` on the spans that have one of `labels`."""

    kind: ClassVar[Label]

    def __init__(
        self,
        name: str,
        translator: Translator,
        *,
        labels: Sequence[str],
        spans_key: str | None,
        scorer: Callable[..., dict[str, Any]] | None,
    ) -> None:
        super().__init__(name)
        self.translator = translator
        self.span_labels = frozenset(labels)
        self.spans_key = spans_key
        self.scorer = scorer
        set_extensions()

    def spans(self, doc: Doc) -> list[Span]:
        spans = doc.ents if self.spans_key is None else doc.spans.get(self.spans_key, ())
        return [span for span in spans if span.label_ in self.span_labels]

    def annotate(self, docs: list[Doc]) -> None:
        set_extensions()  # A worker process that unpickled this component has not registered them.
        named = [spans for doc in docs if (spans := self.spans(doc))]
        mentions = [Mentions(text_of(spans[0].doc), [(s.start_char, s.end_char) for s in spans]) for spans in named]
        for spans, answers in zip(named, translate_mentions(self.translator, mentions, self.kind), strict=True):
            for span, candidates in zip(spans, answers, strict=True):
                values = span._
                values.translation = candidates[0]["text"] if candidates else None
                values.translation_candidates = _doubted(candidates, values.name_probability)

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return self.scorer(examples, spans=self.spans, prefix=self.kind.lower()) if self.scorer else {}

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]] | None = None,
        *,
        nlp: Language | None = None,
        models: str | Path | None = None,
        data: str | list[str | Path] | None = None,
        glossary: str | Path | list[str | Path] | None = None,
    ) -> None:
        """Also read a `glossary`: a file, or several of which the later wins. It is saved with the pipeline."""
        entries = Glossary.from_files(glossary) if glossary else self.translator.glossary
        super().initialize(models=models, data=data)
        self.use(entries)

    def use(self, glossary: Glossary) -> None:
        """Translate with this glossary from now on."""
        self.translator = self.translator.replace(glossary=glossary, models=self.models)

    def _state(self) -> dict[str, Any]:
        return super()._state() | {"glossary": self.translator.glossary.to_bytes()}

    def _restore(self, state: dict[str, Any]) -> None:
        super()._restore(state)
        self.use(Glossary.from_bytes(state["glossary"]))


class OrgScfgTranslator(NameTranslator):
    kind = "ORG"
    parts = ("org", "place", "person", "matching", "mining", "known")
    learns = ("known", "org")


class PersonWebTranslator(NameTranslator):
    kind = "PERSON"
    parts = ("person", "place", "matching", "mining", "known")
    learns = ("known", "person", "mining")


class PlaceTranslator(NameTranslator):
    kind = "LOC"
    parts = ("place", "person", "matching", "mining", "known")
    learns = ("known", "place")


def _doubted(candidates: list[Candidate], probability: float) -> list[Candidate]:
    """The candidates of a span that may be no name, or not the whole of one. A glossary or a gloss vouches for it."""
    if probability == 1 or not candidates or candidates[0]["method"] in ("glossary", "document"):
        return list(candidates)
    share = 1 - DOUBT_KEPT * (1 - probability)
    doubt = note("This may not be a name, or not the whole of one.")
    return [
        {**one, "confidence": round(one["confidence"] * share, 3), "evidence": [*one["evidence"], doubt]}
        for one in candidates
    ]
