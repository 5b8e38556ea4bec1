"""What pages call a place: the form in a bracket beside its name, or the one before the bracket that holds it."""

import re
from collections.abc import Iterator, Sequence

from ..candidates import Language
from ..matching.measure import Measure
from ..store import Models
from ..text.scripts import HAN, LATIN
from .findings import PageForm, Vote
from .pages import NamingPage, Sighting
from .ranking.ranker import MAX_DOUBT, MAX_SIGHTINGS, Question

LONGEST_CHINESE, MOST_WORDS = 14, 6
CHARACTER = 0.8
"""What each character of a form must add to its log odds, so that the 镇 of 小镇 before a name stays out."""

_CUE = "(?:(?:英文|英语|中文)名?:? ?)?"
_NAME = {
    "en": f"[A-ZÀ-Þ][{LATIN}'.-]*(?: [{LATIN}'.-]+){{0,{MOST_WORDS}}}",
    "zh": f"[{HAN}][{HAN}·-]{{1,{LONGEST_CHINESE}}}",
}
_IN_BRACKET = {target: re.compile(f" ?\\( ?{_CUE}({name}) ?[),;]") for target, name in _NAME.items()}
_BEFORE_BRACKET = {target: re.compile(f"({name}) ?\\( ?{_CUE}$") for target, name in _NAME.items()}
_CLOSING = re.compile(" ?[),;]")


class PlaceRanker:
    """The measure of fit tells a translation from the country or the owner that a bracket may also hold."""

    def __init__(self, models: Models, target: Language) -> None:
        self._measure, self._target = models.get(Measure), target

    def votes(self, questions: Sequence[Question]) -> list[list[Vote]]:
        return [[vote for page in one[:MAX_SIGHTINGS] if (vote := self._vote(page))] for one in questions]

    def _vote(self, page: NamingPage) -> Vote | None:
        pairs = {(form, sighting.name) for sighting in page.sightings() for form in self._forms(sighting)}
        if not pairs:
            return None
        _, form, name = max((self._odds(*pair), *pair) for pair in pairs)
        chance = self._measure.chance(form, name, "LOC")
        return Vote(page.hit, {PageForm(form): round(chance, 3)}) if chance > MAX_DOUBT else None

    def _odds(self, form: str, name: str) -> float:
        return self._measure.of(form, name, "LOC").odds - CHARACTER * len(form) * (self._target == "zh")

    def _forms(self, sighting: Sighting) -> Iterator[str]:
        if inside := _IN_BRACKET[self._target].match(sighting.after):
            yield inside[1]
        if _CLOSING.match(sighting.after) and (before := _BEFORE_BRACKET[self._target].search(sighting.before)):
            text = before[1]
            starts = (
                range(len(text) - 1) if self._target == "zh" else [w.start() for w in re.finditer(r"\b[A-ZÀ-Þ]", text)]
            )
            yield from (text[start:] for start in starts if text[start].isalpha())
