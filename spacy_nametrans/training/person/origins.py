"""Learning where a name comes from, and how far its first form can be trusted, from names the tables did not see."""

import random
import string
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...candidates import Language
from ...measures import is_right
from ...person.reading import LENGTH, LIKELIHOOD, NO_NAME, Reading
from ...person.routes import TRUST_START, Answer
from ..fitting import fit_logistic, fit_ranker

START = {LIKELIHOOD: 1.0, "symbols": -10.0, "initials": -3.0, "common words": -3.0}
RANDOM_SYMBOL: dict[Language, float] = {"zh": -3.3, "en": -7.5}
"""The log probability of a letter or a character in a string that is no name, by the target language."""
ORIGIN_PENALTY = 1.0
GIBBERISH_LENGTHS = (5, 12)


class Trial(NamedTuple):
    """A name of known origin as the routes read it."""

    origin: str
    readings: Sequence[Reading]
    answer: Answer | None
    """By the route of its own origin."""
    reference: str
    """Empty if the known translation is not in the style that is wanted."""


def fit_origins(trials: Iterable[Trial], origins: Sequence[str], target: Language) -> dict[str, dict[str, float]]:
    """For each origin, the weights of its clues."""
    choices = [
        [
            ({f"{each.origin}:{clue}": value for clue, value in each.clues.items()}, each.origin == trial.origin)
            for each in trial.readings
        ]
        for trial in trials
    ]
    start = {f"{origin}:{clue}": weight for origin in origins for clue, weight in START.items()}
    start[f"{NO_NAME}:{LENGTH}"] = RANDOM_SYMBOL[target]
    weights: dict[str, dict[str, float]] = defaultdict(dict)
    for name, weight in fit_ranker(choices, l2=ORIGIN_PENALTY, start=start).items():
        origin, _, clue = name.partition(":")
        weights[origin][clue] = weight
    return weights


def fit_trust(trials: Iterable[Trial]) -> dict[str, dict[str, float]]:
    """For each kind of answer, the logistic model of its first form being right."""
    cases = defaultdict(list)
    for _, _, answer, reference in trials:
        if answer and reference:
            cases[answer.kind].append((answer.clues(), is_right(answer.forms[0][0], [reference])))
    return {kind: fit_logistic(each, start=TRUST_START) for kind, each in cases.items()}


def gibberish(count: int, chance: random.Random) -> list[str]:
    return ["".join(chance.choices(string.ascii_lowercase, k=chance.randint(*GIBBERISH_LENGTHS))) for _ in range(count)]
