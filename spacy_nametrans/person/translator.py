"""Translating people's names offline: well-known people first, then the route of each likely origin."""

import math
from collections.abc import Sequence
from functools import cached_property

from ..candidates import MAX_CANDIDATES, Candidate, Language, candidate, note
from ..store import Models
from ..text.pinyin import spell, syllables
from ..text.scripts import DOT, has_han, without_accents
from .merging import merged
from .reading import CANTONESE, CHINESE, TAIWANESE
from .routes import Routes
from .table import Forms, Table, scaled, total
from .transliterator import Transliterator
from .written import LatinName, Tidier

WORTH_READING = 0.005
ONLY_PINYIN = "No likely spelling was found, so this is only how the characters sound."


class PersonTranslator:
    """Each model loads when a name first needs it."""

    def __init__(self, models: Models) -> None:
        self._models = models
        self._transliterator = Transliterator(models.load)
        self._directions: dict[Language, tuple[Routes, Table]] = {}

    def translate(self, names: Sequence[str], target: Language) -> list[list[Candidate]]:
        """Candidates for each name, best first, in simplified script."""
        routes, people = self._direction(target)
        tidied = [self._tidied(name, target) for name in names]
        results = []
        for name, answers in zip(tidied, routes.answers(tidied, self._transliterator), strict=True):
            found = merged(people[person_key(name)], answers, routes)
            results.append(self._or_pinyin(name, found) if isinstance(name, str) else found)
        return results

    def score(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """log P(Chinese | Latin) for pairs of name parts, in any regional style. Established forms count too."""
        pairs = [(latin.lower(), chinese) for latin, chinese in pairs]
        table = self._direction("zh")[0].western.table
        known = {latin: table[latin] for latin in {latin for latin, _ in pairs}}
        scores = self._transliterator.score(pairs)
        for row, (latin, chinese) in enumerate(pairs):
            if weight := dict(known[latin]).get(chinese):
                scores[row] = max(scores[row], math.log(weight / total(known[latin])))
        return scores

    def by_sound(self, words: Sequence[str], target: Language) -> list[Forms]:
        """Single foreign words by their sound, with each form's chance. Latin words come in lower case."""
        table = self._direction(target)[0].western.table
        known = {word: scaled(forms, 1 / total(forms)) for word in words if (forms := table[word])}
        new = [word for word in words if word not in known]
        known.update(zip(new, self._transliterator.best(new, target), strict=True))
        return [known[word] for word in words]

    def origins(self, names: Sequence[str]) -> list[dict[str, float]]:
        """The chances of "western", "chinese", "japanese" and "korean". They add up to little for what is no name."""
        return [self._origin(name, "en" if has_han(name) else "zh") for name in names]

    def romanize(self, name: str) -> str:
        """A name in pinyin, taken to be Chinese whatever it looks like."""
        for reading in self._direction("en")[0].read(name):
            if reading.origin == CHINESE:
                return reading.pieces[0][0][0]
        return " ".join(spell(syllables(part)) for part in name.split(DOT))

    @cached_property
    def surnames(self) -> frozenset[str]:
        """Chinese surnames of one and two characters, in simplified script."""
        return frozenset(self._models.load("person/titles")["surnames"])

    def _or_pinyin(self, name: str, found: list[Candidate]) -> list[Candidate]:
        """Pinyin at least shows what a string says, where no route has an answer worth reading."""
        confidence, doubts = (found[0]["confidence"], found[0]["evidence"]) if found else (0.0, [])
        if confidence >= WORTH_READING or not (pinyin := self.romanize(name)):
            return found
        first = candidate(pinyin, confidence, "romanization", *doubts, note(ONLY_PINYIN))
        return [first, *(other for other in found if other["text"] != pinyin)][:MAX_CANDIDATES]

    def _origin(self, name: str, target: Language) -> dict[str, float]:
        chances: dict[str, float] = {}
        for reading, chance in self._direction(target)[0].chances(self._tidied(name, target)):
            origin = CHINESE if reading.origin in (TAIWANESE, CANTONESE) else reading.origin
            chances[origin] = chances.get(origin, 0.0) + chance
        return chances

    def _tidied(self, name: str, target: Language) -> LatinName | str:
        tidier = self._models.get(Tidier)
        return tidier.latin(name) if target == "zh" else tidier.chinese(name)

    def _direction(self, target: Language) -> tuple[Routes, Table]:
        if target not in self._directions:
            stored = self._models.load(f"person/names-{target}")
            self._directions[target] = Routes(stored, target), Table(stored["people"])
        return self._directions[target]


def person_key(name: LatinName | str) -> str:
    """What the ways to write one person's name share."""
    if isinstance(name, str):
        return name.replace(DOT, "").replace(" ", "").lower()
    return without_accents(" ".join(name.words)).replace("-", "")
