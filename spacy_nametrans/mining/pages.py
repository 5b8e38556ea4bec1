"""The search results that really hold a name, and the places where they do."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..search.phrases import Phrase, Span, fold
from ..search.service import Hit
from ..text.scripts import LATIN, normalize, to_simplified

WINDOW = 140
"""How many characters on each side of a name are read."""

_FURTHER_WORDS = re.compile(f"(?: (?:[a-z]{{2,3}} )?[A-ZÀ-Þ][{LATIN}'.-]*){{1,3}}")


class Sighting(NamedTuple):
    """One occurrence of a name, as the page spells it."""

    before: str
    name: str
    after: str


class NamingPage(NamedTuple):
    hit: Hit
    text: str
    """The snippet in simplified script, with one form for all dots and widths."""
    spans: list[Span]

    def sightings(self) -> Iterator[Sighting]:
        for start, end in self.spans:
            yield Sighting(
                self.text[max(start - WINDOW, 0) : start], self.text[start:end], self.text[end : end + WINDOW]
            )

    def with_whole_names(self) -> "NamingPage":
        """Where the name is the first word of a longer one, as Keira is of Keira Knightley, that one is sighted."""
        spans = [
            (start, rest.end() if (rest := _FURTHER_WORDS.match(self.text, end)) else end) for start, end in self.spans
        ]
        return self._replace(spans=spans)


def plain(text: str) -> str:
    return to_simplified(normalize(text))


def pages_naming(name: str, hits: Iterable[Hit]) -> Iterator[NamingPage]:
    """Services match loosely, so a hit counts only if its title or snippet holds the name."""
    phrase = Phrase(name)
    for hit in dict.fromkeys(hits):
        text = plain(f"{hit.title} | {hit.snippet}" if hit.title else hit.snippet)
        if spans := phrase.find(text, fold(text)):
            yield NamingPage(hit, text, spans)
