"""Finding the rows of a list that are probably the same as a given name."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypedDict

from ..candidates import Label
from ..text.keys import lookup_key
from .aliases import MOST_ALIASES, Alias
from .index import TermIndex, TermMaker
from .measure import Fit, Measure
from .reasons import reasons_of
from .words import ParsedName

EFFORT, FEWEST_CANDIDATES, MOST_CANDIDATES = 300_000, 3, 20
"""A name is compared with the nearest EFFORT / length of the list, within these bounds, and with more for as long as
they match. This trades recall for time. In a longer list, a distant name is also less likely to be the one."""
LEAST_SHARE = 0.5
"""A listed name is compared only if it shares this much of what the nearest one does."""
SHARE_AFTER_MATCH, HOPELESS = 0.75, 0.05
"""Two savings in the longest lists: a name must also share this much of what the first match does, and one that scores
less than this share of the threshold counts as two."""
MOST_MATCHES = 100
OTHER_LABEL = 1.0
"""What the log odds lose where two names were guessed to be of different kinds."""


class ListMatch(TypedDict):
    name: str
    row: int
    score: float
    reasons: list[str]


class ListedName(NamedTuple):
    """A distinct name of the list, and where it stands."""

    text: str
    label: Label
    rows: Sequence[int]


class _Offer(NamedTuple):
    score: float
    fit: Fit | None
    alias: Alias | None


class IndexedList:
    def __init__(self, measure: Measure, listed: Sequence[ListedName]) -> None:
        self._measure, self._listed = measure, listed
        self._term_maker = TermMaker(measure.model, measure.linker.speller)
        self._names = [measure.reader.read(one.text, one.label) for one in listed]
        self._index = TermIndex(map(self._term_maker.terms, self._names))
        self._candidates = min(max(EFFORT // max(len(listed), 1), FEWEST_CANDIDATES), MOST_CANDIDATES)
        self._languages = {name.language for name in self._names}
        self._by_key: dict[str, list[int]] = {}
        for number, one in enumerate(listed):
            self._by_key.setdefault(lookup_key(one.text), []).append(number)

    def matches(self, text: str, label: Label, aliases: Sequence[Alias], threshold: float) -> list[ListMatch]:
        """Best first. A match of one of the name's `aliases` counts as far as the alias is sure."""
        offers = {number: _Offer(fit.score, fit, None) for number, fit in self._fits(text, label, threshold)}
        for rank, alias in enumerate(aliases):
            found = [
                (number, _Offer(alias.chance, None, alias)) for number in self._by_key.get(lookup_key(alias.text), ())
            ]
            if rank < MOST_ALIASES and alias.chance > threshold and not alias.is_exact:
                fits = self._fits(alias.text, label, threshold, of_alias=True)
                found += [(number, _Offer(alias.chance * fit.score, fit, alias)) for number, fit in fits]
            for number, offer in found:
                if offer.score >= threshold and (number not in offers or offer.score > offers[number].score):
                    offers[number] = offer
        return [
            {"name": self._listed[number].text, "row": row, "score": round(offer.score, 3), "reasons": _reasons(offer)}
            for number, offer in sorted(offers.items(), key=lambda item: (-item[1].score, item[0]))
            for row in self._listed[number].rows
        ]

    def _fits(self, text: str, label: Label, threshold: float, *, of_alias: bool = False) -> Iterator[tuple[int, Fit]]:
        """An alias is compared only in its own language, since the record has the other language's too."""
        name = self._measure.reader.read(text, label)
        if not name.words or (of_alias and name.language not in self._languages):
            return
        misses, least = FEWEST_CANDIDATES if of_alias else self._candidates, 0.0
        is_long = self._candidates == FEWEST_CANDIDATES
        for number, shared in self._index.nearest(self._term_maker.terms(name), MOST_MATCHES, LEAST_SHARE):
            if shared < least or misses <= 0:
                return
            if of_alias and self._names[number].language != name.language:
                misses -= 1
            elif (fit := self._fit(name, self._names[number])).score >= threshold:
                least = least or is_long * SHARE_AFTER_MATCH * shared
                yield number, fit
            else:
                misses -= 1 + (is_long and fit.score < HOPELESS * threshold)

    def _fit(self, name: ParsedName, other: ParsedName) -> Fit:
        fit, read = self._measure.fit, self._measure.reader.read
        if name.label == other.label:
            return fit(name, other)
        fits = fit(name, read(other.text, name.label)), fit(read(name.text, other.label), other)
        best = max(fits, key=lambda one: one.odds)
        return best._replace(odds=best.odds - OTHER_LABEL)


def _reasons(offer: _Offer) -> list[str]:
    known = [f"also known as {offer.alias.text} ({offer.alias.source})"] if offer.alias else []
    return known + (reasons_of(offer.fit) if offer.fit else [])
