"""A candidate translation: plain data, so that it survives JSON, msgpack and process borders."""

from typing import Any, Literal, TypedDict

Label = Literal["ORG", "PERSON"]
Language = Literal["en", "zh"]
Script = Literal["simplified", "traditional"]
Method = Literal["glossary", "web", "lexicon", "grammar", "transliteration", "romanization"]

Evidence = dict[str, Any]
"""One reason for a candidate. Its `kind` says which other keys it has:

page           url, title, snippet, attested (the part of the candidate that the page shows)
derivation     tree: nodes with label, source, target, score, rule and children
note           text: a remark for the reader, such as that the candidate is a guess
search_failed  text: why the search service gave no answer
"""

MAX_CANDIDATES = 5
MAX_NAME_LENGTH = 200


class Candidate(TypedDict):
    text: str
    confidence: float
    method: Method
    evidence: list[Evidence]


def candidate(text: str, confidence: float, method: Method, *evidence: Evidence) -> Candidate:
    return {"text": text, "confidence": round(confidence, 3), "method": method, "evidence": list(evidence)}


def note(text: str) -> Evidence:
    return {"kind": "note", "text": text}
