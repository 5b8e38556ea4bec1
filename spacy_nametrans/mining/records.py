"""Weighing what pages say against the known names, for a reader in one region."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from ..candidates import Candidate, Label, Region
from ..engine import NameQuery
from ..known.entities import REGIONAL, mentions
from ..known.names import KnownNames
from ..search.service import Hit
from ..text.keys import lookup_key
from ..text.scripts import DOT, is_traditional_text
from .findings import Attestation

RECORD_PAGES = 2
"""How many pages the record of an organization or a place is worth. A person has namesakes, so one page is more."""
OTHER_REGION = 0.3
"""What a page from another region counts for beside one from the reader's."""
ESTABLISHED = mentions(3.5)
"""Someone who is mentioned this often has a form in each region, which another region's pages do not displace."""
TRADE_NAME = 2
"""Two Chinese names may be one company's if either has the other's first characters, this many."""

_COMPANY = "公司"
_DOMAINS: dict[str, Region] = {"tw": "TW", "hk": "HK", "mo": "HK"}


def is_from(hit: Hit, region: Region) -> bool:
    """Whether a page may be written for readers in `region`, by its script and its domain."""
    if not is_traditional_text(hit.snippet):
        return region == "CN"
    try:
        domain = (urlsplit(hit.url).hostname or "").rpartition(".")[2]
    except ValueError:
        domain = ""
    return region != "CN" and _DOMAINS.get(domain, region) == region


def weighed(
    findings: list[Attestation], name: str, label: Label, offline: Sequence[Candidate], known: KnownNames
) -> list[Attestation]:
    """One odd page does not displace a well-known name, and a company does not take another's."""
    if not (recorded := _recorded(offline)):
        return [finding for finding in findings if not _is_anothers(finding.form.text, name, known)]
    pages = len(findings[0].pages) if findings else 0
    share = 1.0 if label == "PERSON" else pages / (pages + RECORD_PAGES * recorded["confidence"] or 1)
    return [finding._replace(confidence=share * finding.confidence) for finding in findings]


def for_reader(
    findings: list[Attestation],
    query: NameQuery,
    label: Label,
    offline: Sequence[Candidate],
    known: KnownNames,
    is_named: bool,
) -> list[Attestation]:
    """Another region's form does not displace the reader's. There are three signs of one: the record marks it so, the
    bearer has an established form, its pages are from elsewhere.

    Any two will do if the user named the region. Otherwise it takes the first two.
    """
    region, recorded = query.regions.likeliest, _recorded(offline)
    if not recorded or not (records := known.records(query.name, label, "zh", region)):
        return findings
    best, result = records[0], []
    is_established = best.mentions >= ESTABLISHED and region in ("CN", best.form.region)
    for finding in findings:
        key = _surname(finding.form.text)
        regions = {form.region for form in best.entity.zh if _surname(form.text) == key} - {REGIONAL, ""}
        is_marked = best.form.region == region and bool(regions) and region not in regions
        is_from_elsewhere = is_named and not any(is_from(hit, region) for hit in finding.pages)
        is_foreign = key != _surname(recorded["text"]) and is_marked + is_established + is_from_elsewhere >= 2
        share = OTHER_REGION * recorded["confidence"] / 2 if is_foreign else 1.0
        result.append(finding._replace(confidence=share * finding.confidence))
    return result


def _recorded(offline: Sequence[Candidate]) -> Candidate | None:
    return offline[0] if offline and offline[0]["method"] == "lexicon" else None


def _surname(text: str) -> str:
    return lookup_key(text.rpartition(DOT)[2])


def _is_anothers(found: str, name: str, known: KnownNames) -> bool:
    if not name.endswith(_COMPANY):
        return False
    owners = [form.text for entity in known.entities(found) if entity.kind == "ORG" for form in entity.zh]
    keys, own = [*map(lookup_key, owners)], lookup_key(name)
    return bool(keys) and not any(key[:TRADE_NAME] in own or own[:TRADE_NAME] in key for key in keys)
