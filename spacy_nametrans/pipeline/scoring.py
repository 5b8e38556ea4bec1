"""Scoring translations with `nlp.evaluate`, and reading the examples for it."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language
from spacy.tokens import Doc, DocBin, Span
from spacy.training import Example

from ..candidates import MAX_CANDIDATES
from ..measures import is_right
from ..training.corpus import table_rows
from .extensions import set_extensions
from .translators import NameTranslator


def score_translations(
    examples: Iterable[Example], *, spans: Callable[[Doc], list[Span]], prefix: str, **kwargs: Any
) -> dict[str, float | None]:
    """Top-1 and top-5 accuracy over the gold spans that have a translation (alternatives joined by " | ")."""
    hits = []
    for example in examples:
        found = {(s.start_char, s.end_char): s._.translation_candidates for s in spans(example.predicted)}
        for gold in spans(example.reference):
            if gold._.translation:
                answers = found.get((gold.start_char, gold.end_char), [])
                hits.append([is_right(answer["text"], gold._.translation.split(" | ")) for answer in answers])
    return {
        f"{prefix}_translation_top{depth}": sum(any(row[:depth]) for row in hits) / len(hits) if hits else None
        for depth in (1, MAX_CANDIDATES)
    }


def read_examples(path: Path, nlp: Language) -> Iterator[Example]:
    """Examples from a DocBin or a table of names.

    spaCy's own reader leaves the predicted side without entities, and so a translator with nothing to do.
    """
    set_extensions()
    docs = DocBin().from_disk(path).get_docs(nlp.vocab) if path.suffix == ".spacy" else _docs_of_names(path, nlp)
    for gold in docs:
        predicted = gold.copy()
        predicted.user_data = {}
        yield Example(predicted, gold)


def evaluate_translators(pipeline: Path, test: Path) -> dict[str, float]:
    """The scores of a saved pipeline's translators on the gold entities of `test`, whichever their script."""
    nlp = spacy.load(pipeline)
    translators = {name: pipe for name, pipe in nlp.pipeline if isinstance(pipe, NameTranslator)}
    for pipe in translators.values():
        pipe.translator.target = None
    with nlp.select_pipes(enable=list(translators)):
        scores = nlp.evaluate(list(read_examples(test, nlp)))
    return {measure: score for measure, score in scores.items() if "translation" in measure and score is not None}


def _docs_of_names(path: Path, nlp: Language) -> Iterator[Doc]:
    for row in table_rows(path, "source", "references", "label"):
        doc = nlp.make_doc(row["source"])
        doc.ents = [Span(doc, 0, len(doc), row["label"].upper())]
        doc.ents[0]._.translation = row["references"]
        yield doc
