"""Weighing what pages say about an organization against the names that the lexicon knows."""

from collections.abc import Sequence

from ..candidates import Candidate
from ..org.translator import OrgTranslator
from .findings import Finding

LEXICON_PAGES = 2
"""How many pages an entry of the lexicon is worth."""
COMPANY = "公司"
TRADE_NAME = 2
"""Two Chinese names may be one company's if either has the other's first characters, this many."""


def weighed(findings: list[Finding], name: str, offline: Sequence[Candidate], grammar: OrgTranslator) -> list[Finding]:
    """One odd page does not displace a well-known name, and a company does not take another's."""
    if findings and offline and offline[0]["method"] == "lexicon":
        pages = len(findings[0].pages)
        share = pages / (pages + LEXICON_PAGES * offline[0]["confidence"])
        return [finding._replace(confidence=share * finding.confidence) for finding in findings]
    if not name.endswith(COMPANY):
        return findings
    owners = grammar.translate([finding.form.text for finding in findings], "zh")
    return [finding for finding, owner in zip(findings, owners, strict=True) if not _is_another(owner, name)]


def _is_another(owner: Sequence[Candidate], name: str) -> bool:
    known = [candidate["text"] for candidate in owner[:1] if candidate["method"] == "lexicon"]
    return any(text[:TRADE_NAME] not in name and name[:TRADE_NAME] not in text for text in known)
