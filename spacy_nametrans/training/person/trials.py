"""Learning where a name comes from, and how often its first form is right, from names that the tables did not see."""

import math
import random
import string
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from ...candidates import Language
from ...measures import is_right
from ...person.confidence import UNCALIBRATED, features_of, kind_of
from ...person.reading import (
    CANTONESE,
    CHINESE,
    EVERYDAY,
    JAPANESE,
    KOREAN,
    LENGTH,
    LIKELIHOOD,
    NEW_PARTS,
    NO_NAME,
    TAIWANESE,
    UYGHUR,
    VIETNAMESE,
    WESTERN,
    Reading,
)
from ...person.routes import COMPOUNDED, INTO_CHARACTERS, Answer, Routes, complete
from ...person.transliterator import Transliterator
from ...person.written import Tidier
from ...text.scripts import DOT
from ..fitting import fit_logistic, fit_ranker
from .material import Material
from .pairs import FULL_NAMES, OWN, SURNAME, Pair, parts_of

RARE_ORIGINS = dict.fromkeys((VIETNAMESE, *COMPOUNDED), 0.002) | {UYGHUR: 0.006}
MIX: dict[Language, dict[str, float]] = {
    "en": {WESTERN: 0.33, CHINESE: 0.2, JAPANESE: 0.06, KOREAN: 0.008} | RARE_ORIGINS,
    "zh": {WESTERN: 0.7, CHINESE: 0.1, JAPANESE: 0.08, KOREAN: 0.025, TAIWANESE: 0.025, CANTONESE: 0.025}
    | RARE_ORIGINS,
}
"""How the names that users bring divide, by target language. Tables of pairs have far too few Chinese ones."""
ORDINARY_CHINESE = 0.4
"""The further share, into English, of Chinese people who are in no encyclopedia."""
MOST_CASES = 24_000
SURNAMES_ALONE = 0.2
"""The share of people who are also tried by their surname alone."""
NON_NAMES = 0.02
"""Strings that are no name, for each person that is tried."""
GIBBERISH_LENGTHS = (5, 12)

START = {LIKELIHOOD: 1.0, "symbols": -10.0, "initials": -3.0, "common words": -3.0, "alone": -3.0}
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
    """Full names in the proportions of `MIX`, some surnames alone, and some strings that are no names."""
    size, drawn = min(MOST_CASES, 2 * len(people)), []
    for origin, share in MIX[target].items():
        if origin in RARE_ORIGINS:
            drawn += [each._replace(source="") for each in material.eastern.ordinary(origin, int(share * size), chance)]
        elif group := [person for person in people if person.origin == origin]:
            drawn += (chance.sample(group, len(group)) * math.ceil(share * size / len(group)))[: int(share * size)]
    if target == "en":
        drawn += material.eastern.ordinary(CHINESE, int(ORDINARY_CHINESE * size), chance)
    yield from drawn
    for person in chance.sample(drawn, int(SURNAMES_ALONE * len(drawn))):
        if person.origin == WESTERN:
            yield from (part._replace(origin=WESTERN) for part in parts_of(person)[-1:])
        elif surname := material.eastern.surname(person):
            yield surname
    familiar = [
        part for part in material.listed if (part.source, part.role) == (OWN, SURNAME) and len(part.chinese) > 1
    ]
    yield from (part._replace(origin=WESTERN, source="") for part in familiar)  # the news repeats a few surnames
    for _ in range(int(NON_NAMES * len(drawn))):
        one, other = (pair._replace(origin=NO_NAME) for pair in chance.sample(material.everyday.pairs, 2))
        letters = chance.choices(string.ascii_lowercase, k=chance.randint(*GIBBERISH_LENGTHS))
        yield from (one, other._replace(latin=other.latin.split()[-1]))
        yield one._replace(latin="".join(letters), chinese=one.chinese + other.chinese)
    if target == "en":  # they teach no origin, only how often their region's spelling is right
        yield from (person for person in people if person.origin in (TAIWANESE, CANTONESE))


def reference(case: Pair, target: Language) -> str:
    """What the answer should be. Empty if the pair is in another region's style, or one side is a fuller name."""
    if case.origin == WESTERN:
        words = case.latin.split()
        fewest = sum(not word.islower() for word in words)
        if not fewest <= case.chinese.count(DOT) + 1 <= len(words) or (case.is_regional and target == "zh"):
            return ""
    return case.chinese if target == "zh" else case.latin


def run_trials(routes: Routes, pairs: Sequence[Pair], tidier: Tidier, transliterator: Transliterator) -> list[Trial]:
    target = routes.target
    names = [tidier.latin(pair.latin) if target == "zh" else tidier.chinese(pair.chinese) for pair in pairs]
    readings = [
        [routes.eastern[pair.origin].read(name)] if _is_spelling(pair, target) else routes.read(name)
        for pair, name in zip(pairs, names, strict=True)
    ]
    own = [
        [(reading, 1.0) for reading in each if reading and reading.origin == pair.origin != NO_NAME]
        for pair, each in zip(pairs, readings, strict=True)
    ]
    trials = []
    for pair, each, answers in zip(pairs, readings, complete(own, transliterator, target), strict=True):
        answer = answers[0] if answers else None
        # The transliterator aims at the mainland's standard, so only rows in that style can judge it alone.
        is_unfair = target == "zh" and pair.source == FULL_NAMES and answer and answer.reading.features.get(NEW_PARTS)
        expected = "" if is_unfair or not pair.source else reference(pair, target)
        trials.append(Trial(pair.origin, [] if _is_spelling(pair, target) else each, answer, expected))
    return trials


def fit_classifiers(trials: Sequence[Trial], target: Language) -> dict[str, Any]:
    return {"origin_weights": _fit_origins(trials, target), "calibration": _fit_calibration(trials)}


def _fit_origins(trials: Iterable[Trial], target: Language) -> dict[str, dict[str, float]]:
    """For each origin, the weights of its features."""
    choices = [
        [
            ({f"{each.origin}:{name}": value for name, value in each.features.items()}, each.origin == trial.origin)
            for each in trial.readings
        ]
        for trial in trials
    ]
    origins = (WESTERN, *INTO_CHARACTERS, *COMPOUNDED)
    start = {f"{origin}:{feature}": weight for origin in origins for feature, weight in START.items()}
    start |= {f"{origin}:bias": math.log(share) for origin, share in MIX[target].items()}
    start |= {f"{NO_NAME}:{LENGTH}": RANDOM_SYMBOL[target], f"{NO_NAME}:{EVERYDAY}": RANDOM_WORD}
    weights: dict[str, dict[str, float]] = defaultdict(dict)
    for name, weight in fit_ranker(choices, l2=ORIGIN_PENALTY, start=start).items():
        origin, _, feature = name.partition(":")
        weights[origin][feature] = weight
    return weights


def _fit_calibration(trials: Iterable[Trial]) -> dict[str, dict[str, float]]:
    """For each kind of answer, the logistic model of its first form being right."""
    outcomes = defaultdict(list)
    for trial in trials:
        if (answer := trial.answer) and trial.reference:
            outcomes[kind_of(answer)].append((features_of(answer), is_right(answer.forms[0][0], [trial.reference])))
    return {kind: fit_logistic(each, start=UNCALIBRATED) for kind, each in outcomes.items()}


def _is_spelling(case: Pair, target: Language) -> bool:
    """Characters do not show how a Chinese person spells them."""
    return target == "en" and case.origin in (TAIWANESE, CANTONESE)
