"""Links between the parts of two names, and keeping count of what they cover."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from .spelling import JAPANESE, SYSTEMS
from .words import LETTER, NAME, PLACE, TRADE_NAME, NameWord, ParsedName

SAME, MEANING, LITERAL, SIMILAR, INITIALS, BLEND = "same", "meaning", "literal", "similar", "initials", "blend"
"""Kinds of link. The styles of spelling are the others."""
USUAL_MEANING = 0.12
"""A translation of this chance accounts for all of an English word."""
ONE_SYSTEM = 1.2
"""What a spelling gains for each word of the name that the same system spells."""
TAKEN = 0.35
"""A Chinese word of which a translation accounts for less may still be spelled."""


class WordLink(NamedTuple):
    kind: str
    first: range
    """The units of the first name, which is the Chinese one if only one is."""
    second: range
    likelihood: float
    """log P(second | first)."""
    first_share: float = 1.0
    """How much of its units in the first name it accounts for: 大学 for University alone is half of 民族大学."""
    second_share: float = 1.0


class Linking:
    """Two names, and the links between them so far."""

    def __init__(self, first: ParsedName, second: ParsedName) -> None:
        self.first, self.second = first, second
        self.starts = starts_of(first)
        named = [at for at, role in enumerate(first.roles) if role == TRADE_NAME]
        self.trade_name = range(self.starts[named[0]], self.starts[named[-1] + 1]) if named else range(0)
        """The units of the first name's."""
        self.links: list[WordLink] = []
        self._first_taken: set[int] = set()
        self._second_taken: set[int] = set()

    def open_first(self) -> list[int]:
        return [at for at in range(len(self.first.units)) if at not in self._first_taken]

    def open_second(self) -> list[int]:
        return [at for at in range(len(self.second.units)) if at not in self._second_taken]

    def add_meanings(self) -> None:
        """A word that stands twice in the English name needs two Chinese words."""
        keys, is_person = [word.key for word in self.second.words], self.first.label == "PERSON"
        for start, word in zip(self.starts, self.first.words, strict=False):
            for key in sorted(word.meanings.keys() & keys):
                at = keys.index(key)
                if at in self._second_taken and key in keys[at + 1 :]:
                    at = keys.index(key, at + 1)
                chance = word.meanings[key]
                share = 1.0 if is_person else min(chance / USUAL_MEANING, 1.0)
                own = 1.0 if is_person else max(chance / word.expected, share / word.size)
                self._add(
                    WordLink(MEANING, range(start, start + word.size), range(at, at + 1), math.log(chance), own, share)
                )

    def add_blends(self) -> None:
        """A coined word may hold the trade too: 医学 in Kingmed, 生命 and 科技 in Lifetech."""
        coined = [(at, word.text) for at, word in enumerate(self.second.words) if word.kind == NAME]
        for at, text in coined:
            pieces = (text[:4], *(text[start:] for start in range(2, len(text) - 2)))
            for start, word in zip(self.starts, self.first.words, strict=False):
                if start not in self._first_taken and word.kind != PLACE:
                    keys = [key for key in word.meanings if key.startswith(pieces) or (len(key) > 3 and key in text)]
                    if (chance := sum([word.meanings[key] for key in keys])) >= USUAL_MEANING:
                        spans = range(start, start + word.size), range(at, at + 1)
                        self._add(WordLink(BLEND, *spans, math.log(chance), min(chance / word.expected, 1.0), 0.5))

    def add_best(self, links: Iterator[WordLink]) -> None:
        """A trade name may reach into a dictionary word, since the words were cut without knowing the English."""
        taken = set(self._first_taken if self.first.label == "PERSON" else ())
        offered = list(links)
        spelled = {(link.kind, link.second.start) for link in offered if link.first_share == 1}
        uses = Counter(kind for kind, _ in spelled if kind in (*SYSTEMS, JAPANESE))
        for link in sorted(offered, key=lambda link: self._gain(link) + ONE_SYSTEM * uses[link.kind], reverse=True):
            if link.first_share and taken.isdisjoint(link.first) and self._second_taken.isdisjoint(link.second):
                taken.update(link.first)
                self._add(link)

    def _gain(self, link: WordLink) -> float:
        return link.likelihood + LETTER * sum(len(self.second.units[at]) for at in link.second) + 0.1 * len(link.first)

    def _add(self, link: WordLink) -> None:
        self.links.append(link)
        if link.kind != MEANING or link.first_share >= TAKEN:
            self._first_taken.update(link.first)
        if link.kind != MEANING or link.second_share == 1:
            self._second_taken.update(link.second)


def starts_of(name: ParsedName) -> list[int]:
    """The first unit of each word, and then the number of units."""
    return list(accumulate([word.size for word in name.words], initial=0))


def word_at(name: ParsedName, unit: int) -> NameWord:
    for word in name.words:
        if (unit := unit - word.size) < 0:
            break
    return word
