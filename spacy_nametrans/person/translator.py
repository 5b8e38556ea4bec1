"""Translating people's names offline: well-known people first, then the route of each likely origin."""

import math
from collections.abc import Sequence
from functools import cached_property

from ..candidates import MAX_CANDIDATES, Candidate, Language, Method, candidate, note
from ..store import Models
from ..text.pinyin import spell, syllables
from ..text.scripts import DOT, has_han, without_accents
from .reading import CANTONESE, CHINESE, JAPANESE, LIKELIHOOD, TAIWANESE, WESTERN
from .routes import Answer, Routes
from .table import Forms, Table, total
from .transliterator import Transliterator
from .written import LatinName, Tidier

FAME = 2e-5
"""The share of all mentions that go to one well-known person. Namesakes outweigh a person with a common name."""
GUESSED_CHARACTERS = "The spelling does not determine the characters, so these are a guess."
NOT_A_NAME = "This does not look like a person's name."
MIN_NAME_CHANCE = 0.5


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
        return [
            _candidates(people[person_key(name)], answers, routes)
            for name, answers in zip(tidied, routes.answers(tidied, self._transliterator), strict=True)
        ]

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

    def origins(self, names: Sequence[str]) -> list[dict[str, float]]:
        """The chances of "western", "chinese", "japanese" and "korean". They add up to little for what is no name."""
        return [self._origin(name, "en" if has_han(name) else "zh") for name in names]

    def romanize(self, name: str) -> str:
        """A name in pinyin, taken to be Chinese whatever it looks like."""
        reading = self._direction("en")[0].eastern[CHINESE].read(name)
        return reading.pieces[0][0][0] if reading else spell(syllables(name))

    @cached_property
    def surnames(self) -> frozenset[str]:
        """Chinese surnames of one and two characters, in simplified script."""
        return frozenset(self._models.load("person/titles")["surnames"])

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


def _candidates(known: Forms, answers: Sequence[Answer], routes: Routes) -> list[Candidate]:
    """Well-known forms and the answers of the routes as one list, in which equal forms pool their chances."""
    chances: dict[str, float] = {}
    sources: dict[str, Answer] = {}
    rest = 1.0
    if known:
        namesakes = sum(
            a.chance * math.exp(a.reading.clues[LIKELIHOOD]) for a in answers if a.reading.origin != WESTERN
        )
        chances = {form: weight / max(total(known), 1) * FAME / (FAME + namesakes) for form, weight in known}
        rest -= sum(chances.values())
    for answer in sorted(answers, key=lambda answer: -answer.chance):
        for form, chance in routes.calibrated(answer):
            if form not in chances:
                sources[form] = answer
            chances[form] = chances.get(form, 0.0) + rest * chance
    doubts = [] if known or sum(answer.chance for answer in answers) >= MIN_NAME_CHANCE else [NOT_A_NAME]
    return [
        _candidate(form, chances[form], sources.get(form), routes.target, doubts)
        for form in sorted(chances, key=chances.__getitem__, reverse=True)[:MAX_CANDIDATES]
        if form
    ]


def _candidate(form: str, chance: float, answer: Answer | None, target: Language, doubts: list[str]) -> Candidate:
    method: Method = "lexicon"
    if answer and answer.reading.origin == WESTERN:
        method = "transliteration" if answer.reading.clues["new parts"] else "lexicon"
    elif answer and target == "zh":
        method = "lexicon" if answer.reading.origin == JAPANESE else "transliteration"
        doubts = [*doubts, GUESSED_CHARACTERS]
    elif answer:
        method = "romanization"
    return candidate(form, chance, method, *map(note, doubts))
