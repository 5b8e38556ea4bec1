"""Answers from a wiki's links between languages, which make mining needless."""

from collections.abc import Sequence

from ..candidates import Candidate, Label, Language, candidate
from ..engine import NameQuery
from ..errors import SearchOutage
from ..merging import merge
from ..search.batch import follow_all
from ..search.service import LanguageLink, LinkQuery, SearchService
from ..text.keys import lookup_key
from .answers import with_failure

CONFIDENCE = 0.93
"""The rest is for a namesake, and for a title that is not the usual form."""


def linked(
    search: SearchService,
    queries: Sequence[NameQuery],
    label: Label,
    target: Language,
    offline: Sequence[list[Candidate]],
) -> list[list[Candidate] | None]:
    """The final candidates of each name, or None for one that must be mined."""
    asked = [LinkQuery(query.name, target, query.regions.likeliest if target == "zh" else "CN") for query in queries]
    links = follow_all(search, asked)
    return [_answer(link, query, label, given) for link, query, given in zip(links, asked, offline, strict=True)]


def _answer(
    link: LanguageLink | SearchOutage | None, query: LinkQuery, label: Label, offline: list[Candidate]
) -> list[Candidate] | None:
    if isinstance(link, SearchOutage):
        return with_failure(offline, str(link))
    if link is None or _is_of_a_word(link, query, label, offline):
        return None
    text = link.text.partition(", ")[0] if label == "LOC" else link.text  # Springfield, Illinois
    snippet = f"{link.title} → {link.text}"
    page = {"kind": "page", "url": link.url, "title": link.title, "snippet": snippet, "attested": text}
    return merge([candidate(text, CONFIDENCE, "web", page)], offline)


def _is_of_a_word(link: LanguageLink, query: LinkQuery, label: Label, offline: list[Candidate]) -> bool:
    """The page of Brown is about the colour, and that of 小米 about millet."""
    *before, last = (query.name if query.target == "zh" else link.text).split()
    if before and not last.islower():
        return False
    on_record = [lookup_key(found["text"]) for found in offline if found["method"] == "lexicon"]
    return lookup_key(link.text) not in on_record if on_record else label == "PERSON" or last.islower()
