"""One list of candidates from several sources, each of which takes its share of what those before it left."""

from collections.abc import Iterable, Sequence

from .candidates import MAX_CANDIDATES, Candidate, Language, candidate
from .engine import NameQuery
from .known.entities import mentions
from .known.records import Record
from .text.keys import lookup_key
from .text.scripts import DOT, has_han, to_simplified

NEARBY_COUNTRY = 8.0
"""How many times likelier a bearer becomes when the text around the name speaks of its country."""
LEAST_SHARE = 0.001
ATTESTED = ("document", "web", "lexicon")
SURE, WELL_KNOWN = 0.93, mentions(2.5)
"""A record of this confidence, for a name that is mentioned this often, leaves an engine nothing to add."""


def merge(*sources: Sequence[Candidate]) -> list[Candidate]:
    """Equal texts pool their confidence and evidence, with the spelling and method of their first source."""
    if len(filled := [source for source in sources if source]) < 2:
        return list(filled[0][:MAX_CANDIDATES]) if filled else []
    pooled: dict[str, Candidate] = {}
    left = 1.0
    for source in filled:
        for found in source:
            confidence = left * found["confidence"]
            if same := pooled.get(key := lookup_key(found["text"])):
                same["confidence"] += confidence
                same["evidence"] += [item for item in found["evidence"] if _adds_to(same, item)]
            else:
                pooled[key] = {**found, "confidence": confidence, "evidence": list(found["evidence"])}
        left *= max(1 - sum(found["confidence"] for found in source), 0.0)
    ranked = sorted(pooled.values(), key=lambda found: -found["confidence"])
    if len(ranked) > MAX_CANDIDATES:  # what is attested, however seldom, is worth more than a fifth guess
        kept = sorted(ranked[1:], key=lambda found: found["method"] not in ATTESTED)[: MAX_CANDIDATES - 1]
        ranked = [found for found in ranked if found is ranked[0] or found in kept]
    for found in ranked:
        found["confidence"] = round(min(found["confidence"], 1.0), 3)
    return ranked


def recorded_candidates(
    records: Iterable[Record], query: NameQuery, target: Language, namesakes: float
) -> list[Candidate]:
    """Each bearer on record gets its share of the name's mentions, against the others and the ordinary `namesakes`."""
    claims = [
        (record, record.mentions * (NEARBY_COUNTRY if record.entity.country in query.countries else 1.0))
        for record in records
    ]
    total = namesakes + sum(claim for _, claim in claims)
    pooled: dict[str, Candidate] = {}
    for record, claim in sorted(claims, key=lambda item: -item[1]):
        key = lookup_key(record.text)
        if key not in pooled and (claim >= LEAST_SHARE * total or len(pooled) < MAX_CANDIDATES):
            is_latin = target == "zh" and not has_han(record.text)
            text = to_simplified(record.text) if query.regions.likeliest == "CN" else record.text
            unchanged = is_latin and key == lookup_key(query.name)
            pooled[key] = candidate(text, 0.0, "unchanged" if unchanged else "lexicon", record.evidence())
        if key in pooled:
            pooled[key]["confidence"] += record.reliability * claim / total
    for found in pooled.values():
        found["confidence"] = round(found["confidence"], 3)
    return sorted(pooled.values(), key=lambda found: -found["confidence"])


def sure_candidates(records: Sequence[Record], query: NameQuery, target: Language) -> list[Candidate]:
    """The recorded candidates, if they settle the matter."""
    if not records or records[0].mentions < WELL_KNOWN:
        return []
    found = recorded_candidates(records, query, target, 0.0)
    return found[:MAX_CANDIDATES] if found[0]["confidence"] >= SURE else []


def following_glossary(records: Sequence[Record], listed: Sequence[str], derived: Sequence[Candidate]) -> list[Record]:
    """Where the engine took a part from the glossary, a parent or a surname, a record must have that part too."""
    used = [part for part in listed if derived and part in lookup_key(derived[0]["text"])]
    kept = [one for one in records if _is_adopted(one) or all(part in lookup_key(one.text) for part in used)]
    return kept if kept[:1] == list(records[:1]) else []  # a lesser record, as of another region, does not move up


def _is_adopted(record: Record) -> bool:
    """Bruce Lee is not made of Bruce and Lee."""
    return record.entity.kind == "PERSON" and DOT not in record.text + record.matched.text


def _adds_to(first: Candidate, evidence: dict[str, object]) -> bool:
    """A later source's doubts, such as that it only guessed, do not hold for what an earlier one attests."""
    return evidence["kind"] != "note" and evidence not in first["evidence"]
