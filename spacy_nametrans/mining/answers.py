"""Turning findings into candidates with evidence."""

from collections.abc import Sequence
from itertools import islice

from ..candidates import Candidate, Evidence, candidate, note
from ..person.translator import PersonTranslator
from ..search.service import GAP, Hit
from ..store import Models
from ..text.keys import lookup_key
from ..text.scripts import DOT
from .findings import Attestation, PageForm
from .pages import plain

MAX_PAGES = 3
"""How many pages a candidate cites."""
MOST_CONFIDENCE = 0.98
"""The most that pages can settle. The rest lets the offline models break a tie between pages."""


def completed(
    findings: Sequence[Sequence[Attestation]], offline: Sequence[Sequence[Candidate]], models: Models
) -> list[list[Candidate]]:
    """A candidate for each finding. What its pages leave out is taken from the record, or else transliterated."""
    forms = [finding.form for each in findings for finding in each]
    missing = list({words: None for form in forms for words in (form.missing_before, form.missing_after) if words})
    translations = models.get(PersonTranslator).translate(missing, "zh") if missing else []
    filling = {words: found[0]["text"] for words, found in zip(missing, translations, strict=True) if found}
    return [
        [_attested(finding, filling, [one["text"] for one in given if one["method"] == "lexicon"]) for finding in each]
        for each, given in zip(findings, offline, strict=True)
    ]


def with_failure(candidates: list[Candidate], failure: str | None) -> list[Candidate]:
    if failure is None:
        return candidates
    failed = {"kind": "search_failed", "text": failure}
    return [{**found, "evidence": [*found["evidence"], failed]} for found in candidates]


def _attested(finding: Attestation, filling: dict[str, str], recorded: list[str]) -> Candidate:
    """The record knows better where dots and capitals belong, and how the rest of the name is written."""
    form = finding.form
    evidence = [_page(hit, shown) for hit, shown in islice(finding.pages.items(), MAX_PAGES)]
    text = next((text for text in recorded if _holds(text, form)), None)
    if left_out := form.missing_before or form.missing_after:
        source = "on record" if text else "transliterated"
        evidence.append(note(f"The pages give only {form.text}. {left_out} is {source}."))
    parts = filling.get(form.missing_before), form.text, filling.get(form.missing_after)
    return candidate(text or DOT.join(filter(None, parts)), MOST_CONFIDENCE * finding.confidence, "web", *evidence)


def _holds(recorded: str, form: PageForm) -> bool:
    if form.missing_before:
        return recorded.endswith(DOT + form.text)
    return recorded.startswith(form.text + DOT) if form.missing_after else lookup_key(recorded) == lookup_key(form.text)


def _page(hit: Hit, attested: str) -> Evidence:
    """Of a snippet with several excerpts, the first that shows the form is cited."""
    excerpts, piece = hit.snippet.split(GAP), attested.rpartition(DOT)[2]
    snippet = next((excerpt for excerpt in excerpts if piece in plain(excerpt)), excerpts[0])
    return {"kind": "page", "url": hit.url, "title": hit.title, "snippet": snippet, "attested": attested}
