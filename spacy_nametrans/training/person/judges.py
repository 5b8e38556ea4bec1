"""Learning where a name comes from, and how far its first form can be trusted, from names the tables did not see."""

import random
import string
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from ...candidates import Language
from ...measures import is_right
from ...person.reading import CHINESE, EVERYDAY, LENGTH, LIKELIHOOD, NO_NAME, WESTERN, Reading
from ...person.routes import INTO_CHARACTERS, TRUST_START, Answer, Routes, complete
from ...person.transliterator import Transliterator
from ...person.written import Tidier
from ...text.scripts import DOT
from ..fitting import fit_logistic, fit_ranker
from .eastern import CHINESE_SPELLINGS
from .material import Material
from .pairs import FULL_NAMES, Pair, parts_of

SURNAMES_ALONE = 0.2
"""The share of people who are also tried by their surname alone."""
NON_NAMES = 0.02
"""Strings that are no name, for each person that is tried."""
GIBBERISH_LENGTHS = (5, 12)
NOTABLE_CHINESE, ORDINARY_CHINESE = 3, 12
"""Added for each Chinese person that is tried. Chinese text is full of them, and translated titles are not."""

START = {LIKELIHOOD: 1.0, "symbols": -10.0, "initials": -3.0, "common words": -3.0}
RANDOM_SYMBOL: dict[Language, float] = {"zh": -3.3, "en": -7.5}
"""The log probability of a letter or a character in a string that is no name, by the target language."""
RANDOM_WORD = -12.0
ORIGIN_PENALTY = 3.0


class Trial(NamedTuple):
    """A name of known origin as the routes read it."""

    origin: str
    readings: Sequence[Reading]
    answer: Answer | None
    """By the route of its own origin."""
    reference: str


def cases(people: Sequence[Pair], material: Material, target: Language, chance: random.Random) -> Iterator[Pair]:
    """Full names, some surnames alone, and some strings that are no names."""
    yield from people
    if target == "en":
        chinese = [person for person in people if person.origin == CHINESE]
        yield from chinese * NOTABLE_CHINESE
        yield from material.eastern.ordinary_chinese(ORDINARY_CHINESE * len(chinese), chance)
    for person in chance.sample(people, int(SURNAMES_ALONE * len(people))):
        if person.origin == WESTERN:
            yield from (part._replace(origin=WESTERN) for part in parts_of(person)[-1:])
        elif surname := material.eastern.surname(person):
            yield surname
    for _ in range(int(NON_NAMES * len(people))):
        one, other = (pair._replace(origin=NO_NAME) for pair in chance.sample(material.everyday.pairs, 2))
        letters = chance.choices(string.ascii_lowercase, k=chance.randint(*GIBBERISH_LENGTHS))
        yield from (one, other._replace(latin=other.latin.split()[-1]))
        yield one._replace(latin="".join(letters), chinese=one.chinese + other.chinese)


def reference(case: Pair, target: Language) -> str:
    """What the answer should be. Empty if the pair is in another region's style, or one side is a fuller name."""
    if case.origin == WESTERN:
        words = case.latin.split()
        fewest = sum(not word.islower() for word in words)
        if not fewest <= case.chinese.count(DOT) + 1 <= len(words) or (case.traditional and target == "zh"):
            return ""
    elif target == "en" and _origin(case, target) != case.origin:
        return ""
    return case.chinese if target == "zh" else case.latin


def run_trials(routes: Routes, pairs: Sequence[Pair], tidier: Tidier, transliterator: Transliterator) -> list[Trial]:
    target = routes.target
    readings = [routes.read(tidier.latin(p.latin) if target == "zh" else tidier.chinese(p.chinese)) for p in pairs]
    own = [
        [(reading, 1.0) for reading in each if reading.origin == _origin(pair, target) != NO_NAME]
        for pair, each in zip(pairs, readings, strict=True)
    ]
    trials = []
    for pair, each, answers in zip(pairs, readings, complete(own, transliterator, target), strict=True):
        answer = answers[0] if answers else None
        # The transliterator aims at the mainland's standard, so only rows in that style can judge it alone.
        unfair = target == "zh" and pair.source == FULL_NAMES and answer and answer.reading.clues["new parts"]
        trials.append(Trial(_origin(pair, target), each, answer, "" if unfair else reference(pair, target)))
    return trials


def fit_judges(trials: Sequence[Trial], target: Language) -> dict[str, Any]:
    return {"origin_weights": _fit_origins(trials, target), "trust_weights": _fit_trust(trials)}


def _fit_origins(trials: Iterable[Trial], target: Language) -> dict[str, dict[str, float]]:
    """For each origin, the weights of its clues."""
    choices = [
        [
            ({f"{each.origin}:{clue}": value for clue, value in each.clues.items()}, each.origin == trial.origin)
            for each in trial.readings
        ]
        for trial in trials
    ]
    start = {f"{origin}:{clue}": weight for origin in (WESTERN, *INTO_CHARACTERS) for clue, weight in START.items()}
    start |= {f"{NO_NAME}:{LENGTH}": RANDOM_SYMBOL[target], f"{NO_NAME}:{EVERYDAY}": RANDOM_WORD}
    weights: dict[str, dict[str, float]] = defaultdict(dict)
    for name, weight in fit_ranker(choices, l2=ORIGIN_PENALTY, start=start).items():
        origin, _, clue = name.partition(":")
        weights[origin][clue] = weight
    return weights


def _fit_trust(trials: Iterable[Trial]) -> dict[str, dict[str, float]]:
    """For each kind of answer, the logistic model of its first form being right."""
    outcomes = defaultdict(list)
    for trial in trials:
        if (answer := trial.answer) and trial.reference:
            outcomes[answer.kind].append((answer.clues(), is_right(answer.forms[0][0], [trial.reference])))
    return {kind: fit_logistic(each, start=TRUST_START) for kind, each in outcomes.items()}


def _origin(case: Pair, target: Language) -> str:
    """Characters do not show how a Chinese person spells them."""
    return CHINESE if target == "en" and case.origin in CHINESE_SPELLINGS else case.origin
