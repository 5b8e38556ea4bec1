"""Weighing what pages say against the known names, for a reader in one region."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from ..candidates import Candidate, Label, Language, Region
from ..engine import Query
from ..known.entities import REGIONAL, mentions
from ..known.names import KnownNames
from ..search.service import Hit
from ..text.keys import lookup_key
from ..text.scripts import DOT, simplified_characters
from .findings import Finding

RECORD_PAGES = 2
"""How many pages the record of an organization or a place is worth. A person has namesakes, so one page is more."""
OTHER_REGION = 0.3
"""What a page from another region counts for beside one from the reader's."""
ESTABLISHED = mentions(3.5)
"""Someone who is mentioned this often has a form in each region, which another region's pages do not displace."""
TRADITIONAL_SHARE = 0.03
TRADE_NAME = 2
"""Two Chinese names may be one company's if either has the other's first characters, this many."""

_COMPANY = "公司"
_DOMAINS: dict[str, Region] = {"tw": "TW", "hk": "HK", "mo": "HK"}


def is_from(hit: Hit, region: Region) -> bool:
    """Whether a page may be written for readers in `region`, by its script and its domain."""
    changed = sum(map(str.__ne__, hit.snippet, simplified_characters(hit.snippet)))
    if changed <= TRADITIONAL_SHARE * len(hit.snippet):
        return region == "CN"
    try:
        domain = (urlsplit(hit.url).hostname or "").rpartition(".")[2]
    except ValueError:
        domain = ""
    return region != "CN" and _DOMAINS.get(domain, region) == region


def weighed(
    findings: list[Finding],
    query: Query,
    label: Label,
    target: Language,
    offline: Sequence[Candidate],
    known: KnownNames,
) -> list[Finding]:
    """One odd page does not displace a well-known name, and a company does not take another's."""
    if not findings or not offline or offline[0]["method"] != "lexicon":
        return [finding for finding in findings if not _is_anothers(finding.form.text, query.name, known)]
    recorded, weighted = offline[0], []
    for finding in findings:
        share = 1.0
        if target == "zh" and _is_foreign_to_reader(finding, query, label, recorded["text"], known):
            share = OTHER_REGION * recorded["confidence"] / 2
        elif label != "PERSON":
            share = len(findings[0].pages) / (len(findings[0].pages) + RECORD_PAGES * recorded["confidence"])
        weighted.append(finding._replace(confidence=share * finding.confidence))
    return weighted


def _is_foreign_to_reader(finding: Finding, query: Query, label: Label, recorded: str, known: KnownNames) -> bool:
    """Two signs of three: the record marks it so, the bearer has an established form, its pages are from elsewhere."""
    region, key = query.regions.likeliest, _surname(finding.form.text)
    records = known.records(query.name, label, "zh", region)
    if not records or key == _surname(recorded):
        return False
    best = records[0]
    regions = {form.region for form in best.entity.zh if _surname(form.text) == key} - {REGIONAL, ""}
    is_marked = best.form.region == region and bool(regions) and region not in regions
    is_established = best.mentions >= ESTABLISHED and region in ("CN", best.form.region)
    return is_marked + is_established + (not any(is_from(hit, region) for hit in finding.pages)) >= 2


def _surname(text: str) -> str:
    return lookup_key(text.rpartition(DOT)[2])


def _is_anothers(found: str, name: str, known: KnownNames) -> bool:
    if not name.endswith(_COMPANY):
        return False
    owners = [form.text for entity in known.entities(found) if entity.kind == "ORG" for form in entity.zh]
    keys, own = [*map(lookup_key, owners)], lookup_key(name)
    return bool(keys) and not any(key[:TRADE_NAME] in own or own[:TRADE_NAME] in key for key in keys)
