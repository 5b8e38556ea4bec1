"""Score the spans that pipelines find, with and without `name_finder`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import spacy
from report import print_table
from spacy.language import Language

from spacy_nametrans.finder.names import kind_of
from spacy_nametrans.formats.streams import parse_objects, read_lines

FILES = {"spans-zh": "zh", "spans-en": "en", "docs-news": "zh", "docs-zh": "zh", "docs-en": "en"}
LABELS = ("PERSON", "ORG", "LOC")


def pipelines(language: str) -> Iterator[tuple[str, Language]]:
    peer = f"{language}_core_web_sm"
    nlp = spacy.load(peer)
    yield peer, nlp
    nlp.add_pipe("name_finder", config={"labels": list(LABELS)})
    yield f"{peer} + name_finder", nlp
    nlp = spacy.blank(language)
    nlp.add_pipe("name_finder", config={"labels": list(LABELS)})
    yield "name_finder alone", nlp


def span_f1(nlp: Language, records: list[dict[str, Any]]) -> Iterator[float]:
    """For each label, in percent. Spans must match to the character, whatever the tokens."""
    docs = nlp.pipe(record["text"] for record in records)
    found = {(number, e.start_char, e.end_char, kind_of(e.label_)) for number, doc in enumerate(docs) for e in doc.ents}
    expected = {(number, *ent) for number, record in enumerate(records) for ent in record["ents"]}
    for label in LABELS:
        right, *totals = (sum(span[-1] == label for span in spans) for spans in (found & expected, found, expected))
        yield 200 * right / max(sum(totals), 1)


def print_scores(data: Path) -> None:
    rows: list[list[object]] = []
    for file, language in FILES.items():
        path = data / "test" / f"{file}.jsonl"
        records = [record for _, record in parse_objects(str(path), read_lines(path))]
        rows += [[file, name, *span_f1(nlp, records)] for name, nlp in pipelines(language)]
    print_table("Finding names: exact-span F1", ["File", "Pipeline", *LABELS], rows)
