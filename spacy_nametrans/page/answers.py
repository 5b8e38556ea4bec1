"""A name's candidates as a card shows them: in plain words, and as data for the page's script."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import Any

from ..candidates import DOUBTFUL, Candidate, Evidence
from ..search.phrases import Phrase, Span, fold
from ..text.scripts import DOT, has_han
from .derivations import steps

_METHODS = {
    "glossary": "From your glossary",
    "document": "Given in the document itself",
    "web": "Found by searching",
    "lexicon": "On record as a known name",
    "grammar": "Translated part by part",
    "transliteration": "Written by its sound",
    "romanization": "Spelled as its characters are read",
    "unchanged": "Usually left in Latin letters",
}
_FROM_SPELLING = "Characters that fit the spelling"
_SOURCES = {"model-labelled list": "the list of well-known names that a language model compiled for nametrans"}
_WIKIDATA_ID = re.compile(r"Q\d+")

NEGLIGIBLE = 0.01
"""Alternatives of less confidence are not shown to a reader."""


def answer(name: str, candidates: Sequence[Candidate]) -> dict[str, Any]:
    """The best candidate, and the others that have some chance."""
    best, *others = candidates
    kinds = {item["kind"] for found in candidates for item in found["evidence"]}
    shown = [best, *(found for found in others if found["confidence"] >= NEGLIGIBLE)]
    flags = {
        "doubtful": is_doubtful(best),
        "listed": best["method"] == "glossary",
        "searched": "page" in kinds,
        "failed": "search_failed" in kinds,
    }
    return {"candidates": [_candidate(name, found) for found in shown]} | {flag: 1 for flag in flags if flags[flag]}


def is_doubtful(found: Candidate) -> bool:
    return found["confidence"] < DOUBTFUL


def _candidate(name: str, found: Candidate) -> dict[str, Any]:
    return {
        "text": found["text"],
        "percent": round(1000 * found["confidence"]) // 10,  # down, so that a doubtful name never shows 50%
        "how": how_made(found),
        "reasons": [_reason(name, item) for item in found["evidence"]],
    }


def how_made(found: Candidate) -> str:
    """The method, in plain words."""
    if found["method"] == "romanization" and has_han(found["text"]):
        return _FROM_SPELLING
    return _METHODS[found["method"]]


def _reason(name: str, item: Evidence) -> dict[str, Any]:
    """It has a `text`, a `quote` or `steps`, and may `cite` a source, with a `url` if that is on the web."""
    if item["kind"] == "derivation":
        return {"steps": steps(item["tree"])}
    if item["kind"] == "record":
        return {"text": f"Source: {_SOURCES.get(item['source'], item['source'])}."} | _entity(str(item.get("id", "")))
    if item["kind"] == "page":
        return {"quote": list(_highlighted(item["snippet"], item["attested"], name))} | _citation(item)
    if item["kind"] == "search_failed":
        return {"text": f"The search failed, so this answer was made without it. {item['text']}"}
    return {"text": item["text"]}


def _entity(id_: str) -> dict[str, str]:
    if _WIKIDATA_ID.fullmatch(id_):
        return {"cite": f"Wikidata {id_}", "url": f"https://www.wikidata.org/wiki/{id_}"}
    return {"cite": id_} if id_ else {}


def _citation(page: Evidence) -> dict[str, str]:
    """Only the web is linked to. Of a file, the name is shown and not the folders, as pages get passed on."""
    if page["url"].lower().startswith(("http://", "https://")):
        return {"cite": page["title"] or page["url"], "url": page["url"]}
    return {"cite": " · ".join(dict.fromkeys(filter(None, [page["title"], PurePath(page["url"]).name])))}


def _highlighted(snippet: str, *names: str) -> Iterator[str]:
    """The snippet in pieces, of which every second is one of the names or a part of it, in whichever script."""
    folded = fold(snippet)
    spans: list[Span] = []
    for name in names:
        parts = (span for part in re.split(f"[{DOT} ]", name) for span in Phrase(part).find(snippet, folded))
        spans += Phrase(name).find(snippet, folded) or parts
    done = 0
    for start, end in sorted(spans):
        if start >= done:
            yield from (snippet[done:start], snippet[start:end])
            done = end
    yield snippet[done:]
