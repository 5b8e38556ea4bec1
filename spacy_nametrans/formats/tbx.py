"""Reading a termbase: TBX of 2008 (termEntry) and of 2019 (conceptEntry)."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..candidates import Language
from .markup import Element, language_of_element, stream_elements, tag_of, text_of
from .streams import Input

_STATUS = re.compile("status|normativeAuthorization|usage", re.IGNORECASE)
_REJECTED = re.compile(r"deprecated|superseded|obsolete|not ?recommended|forbidden|rejected", re.IGNORECASE)
_PREFERRED = re.compile(r"preferred|standardized", re.IGNORECASE)
_LABEL = re.compile(r"(ORG|PERSON|LOC);")


class Concept(NamedTuple):
    line: int
    chinese: list[str]
    """The terms that may be used, the preferred one first."""
    english: list[str]
    rejected: list[tuple[str, Language]]
    """Terms to be recognized and never written."""
    label: str


def read_concepts(file: Input) -> Iterator[Concept]:
    """Those with a usable term in both Chinese and English."""
    for entry in stream_elements(file, "termEntry", "conceptEntry"):
        usable: dict[Language, list[str]] = {"zh": [], "en": []}
        rejected = []
        for text, language, status in sorted(_terms(entry), key=lambda term: not _PREFERRED.search(term[2])):
            if _REJECTED.search(status):
                rejected.append((text, language))
            else:
                usable[language].append(text)
        if all(usable.values()):
            label = _LABEL.match(entry.findtext("{*}note") or "")
            yield Concept(entry.sourceline, usable["zh"], usable["en"], rejected, label[1] if label else "")


def _terms(entry: Element) -> Iterator[tuple[str, Language, str]]:
    for section in entry.iterchildren("{*}langSet", "{*}langSec"):
        language = language_of_element(section)
        for term in section.iter("{*}term"):
            notes = (note for note in term.getparent().iter("{*}*") if _STATUS.search(note.get("type") or tag_of(note)))
            if language and (text := " ".join(text_of(term).split())):
                yield text, language, " ".join(map(text_of, notes))
