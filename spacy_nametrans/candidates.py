"""A candidate translation: plain data, so that it survives JSON, msgpack and process borders."""

import marshal
from typing import Any, Literal, TypedDict

Label = Literal["ORG", "PERSON", "LOC"]
Language = Literal["en", "zh"]
Script = Literal["simplified", "traditional"]
Region = Literal["CN", "TW", "HK"]
NameOrder = Literal["customary", "surname-first", "surname-last"]
Method = Literal["glossary", "document", "web", "lexicon", "grammar", "transliteration", "romanization", "unchanged"]

Evidence = dict[str, Any]
"""One reason for a candidate. Its `kind` says which other keys it has:

record         source, and id if the entity has one: where the name is on record
page           url, title, snippet, attested (the part of the candidate that the page shows)
derivation     tree: nodes with label, source, target, score, rule and children
note           text: a remark for the reader, such as that the candidate is a guess
search_failed  text: why the search service gave no answer
"""

MAX_CANDIDATES = 5
MAX_NAME_LENGTH = 200


DOUBTFUL = 0.5
"""An answer of less confidence is worth checking."""


class _OfPerson(TypedDict, total=False):
    surname: str
    """The part of a person's `text` that is the surname, where that is known."""


class Candidate(_OfPerson):
    text: str
    confidence: float
    method: Method
    evidence: list[Evidence]


def candidate(text: str, confidence: float, method: Method, *evidence: Evidence) -> Candidate:
    return {"text": text, "confidence": round(confidence, 3), "method": method, "evidence": list(evidence)}


def note(text: str) -> Evidence:
    return {"kind": "note", "text": text}


def copied(found: Candidate) -> Candidate:
    """A copy that shares nothing with the original, which a cache may hold."""
    copy = found.copy()
    copy["evidence"] = marshal.loads(marshal.dumps(found["evidence"])) if found["evidence"] else []  # deepcopy is slow
    return copy
