"""Turning findings into candidates with evidence, and merging them with the offline ones."""

from collections.abc import Sequence
from itertools import islice

from ..candidates import MAX_CANDIDATES, Candidate, Evidence, candidate, note
from ..measures import units
from ..person.translator import PersonTranslator
from ..search.service import GAP, Hit
from ..store import Models
from ..text.scripts import DOT
from .findings import Finding
from .pages import plain

MAX_PAGES = 3
"""How many pages a candidate cites."""
TRUST = 0.98
"""The most that pages can settle. The rest lets the offline models break a tie between pages."""


def completed(findings: Sequence[Sequence[Finding]], models: Models) -> list[list[Candidate]]:
    """A candidate for each finding, with the words that its pages leave out transliterated."""
    forms = [finding.form for each in findings for finding in each]
    missing = list({words: None for form in forms for words in (form.missing_before, form.missing_after) if words})
    translations = models.get(PersonTranslator).translate(missing, "zh") if missing else []
    filling = {words: found[0]["text"] for words, found in zip(missing, translations, strict=True) if found}
    return [[_attested(finding, filling) for finding in each] for each in findings]


def merged(attested: list[Candidate], offline: list[Candidate], failure: str | None) -> list[Candidate]:
    """Attested forms first. The offline candidates share what confidence those leave."""
    rest = max(1 - sum(found["confidence"] for found in attested), 0.0)
    failed: list[Evidence] = [] if failure is None else [{"kind": "search_failed", "text": failure}]
    best: dict[str, Candidate] = {}
    for found, weight in [(found, 1.0) for found in attested] + [(derived, rest) for derived in offline]:
        key, confidence = "".join(units(found["text"])), weight * found["confidence"]
        if key in best:
            best[key]["confidence"] = round(min(best[key]["confidence"] + confidence, 1.0), 3)
            if found["method"] == "lexicon":  # it knows better where dots and capitals belong
                best[key]["text"] = found["text"]
        else:
            best[key] = candidate(found["text"], confidence, found["method"], *found["evidence"], *failed)
    ranked = sorted(best.values(), key=lambda found: -found["confidence"]) if attested else list(best.values())
    return ranked[:MAX_CANDIDATES]


def _attested(finding: Finding, filling: dict[str, str]) -> Candidate:
    form = finding.form
    parts = filling.get(form.missing_before), form.text, filling.get(form.missing_after)
    evidence = [_page(hit, shown) for hit, shown in islice(finding.pages.items(), MAX_PAGES)]
    if left_out := form.missing_before or form.missing_after:
        evidence.append(note(f"The pages give only {form.text}. {left_out} is transliterated."))
    return candidate(DOT.join(filter(None, parts)), TRUST * finding.confidence, "web", *evidence)


def _page(hit: Hit, attested: str) -> Evidence:
    """Of a snippet with several excerpts, the first that shows the form is cited."""
    excerpts, piece = hit.snippet.split(GAP), attested.rpartition(DOT)[2]
    snippet = next((excerpt for excerpt in excerpts if piece in plain(excerpt)), excerpts[0])
    return {"kind": "page", "url": hit.url, "title": hit.title, "snippet": snippet, "attested": attested}
