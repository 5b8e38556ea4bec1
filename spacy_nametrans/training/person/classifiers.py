"""Learning where a name comes from, and how often its first form is right, from names that the tables did not see."""

import math
import random
import string
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from ...candidates import Language
from ...measures import is_right
from ...person import origins
from ...person.confidence import UNCALIBRATED, features_of, kind_of
from ...person.origins import CANTONESE, CHINESE, COMPOUNDED, JAPANESE, KOREAN, NO_NAME, TAIWANESE, WESTERN, Parse
from ...person.routes import INTO_CHARACTERS, RenderedParse, Routes, render
from ...person.transliterator import Transliterator
from ...person.written import Tidier
from ...text.scripts import DOT
from ..fitting import fit_logistic, fit_ranker
from .data import PersonData
from .pairs import FULL_NAMES, OWN, SURNAME, PersonPair, parts_of

RARE_ORIGINS = dict.fromkeys((origins.VIETNAMESE, *COMPOUNDED), 0.002) | {origins.UYGHUR: 0.006}
MIX: dict[Language, dict[str, float]] = {
    "en": {WESTERN: 0.33, CHINESE: 0.2, JAPANESE: 0.06, KOREAN: 0.008} | RARE_ORIGINS,
    "zh": {WESTERN: 0.7, CHINESE: 0.1, JAPANESE: 0.08, KOREAN: 0.025, TAIWANESE: 0.025, CANTONESE: 0.025}
    | {origins.HOKKIEN: 0.006}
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

START = {origins.LIKELIHOOD: 1.0, "symbols": -10.0, "initials": -3.0, "common words": -3.0, "alone": -3.0}
"""The weights towards which those of the origins are pulled, with the strength of `ORIGIN_PENALTY`."""
RANDOM_SYMBOL: dict[Language, float] = {"zh": -3.3, "en": -7.5}
"""The log probability of a letter or a character in a string that is no name, by the target language."""
RANDOM_WORD = -12.0
ORIGIN_PENALTY = 3.0


class Outcome(NamedTuple):
    """A name of known origin as the routes parse it."""

    origin: str
    parses: Sequence[Parse]
    rendering: RenderedParse | None
    """By the route of its own origin."""
    reference: str


def cases(
    people: Sequence[PersonPair], data: PersonData, target: Language, chance: random.Random
) -> Iterator[PersonPair]:
    """Full names in the proportions of `MIX`, some surnames alone, and some strings that are no names."""
    size, drawn = min(MOST_CASES, 2 * len(people)), []
    for origin, share in MIX[target].items():
        if origin in RARE_ORIGINS:
            drawn += [each._replace(source="") for each in data.eastern.ordinary(origin, int(share * size), chance)]
        elif group := [person for person in people if person.origin == origin]:
            drawn += (chance.sample(group, len(group)) * math.ceil(share * size / len(group)))[: int(share * size)]
    if target == "en":
        drawn += data.eastern.ordinary(CHINESE, int(ORDINARY_CHINESE * size), chance)
    yield from drawn
    for person in chance.sample(drawn, int(SURNAMES_ALONE * len(drawn))):
        if person.origin == WESTERN:
            yield from (part._replace(origin=WESTERN) for part in parts_of(person)[-1:])
        elif surname := data.eastern.surname(person):
            yield surname
    familiar = [part for part in data.listed if (part.source, part.role) == (OWN, SURNAME) and len(part.chinese) > 1]
    yield from (part._replace(origin=WESTERN, source="") for part in familiar)  # the news repeats a few surnames
    for _ in range(int(NON_NAMES * len(drawn))):
        one, other = (pair._replace(origin=NO_NAME) for pair in chance.sample(data.everyday.pairs, 2))
        letters = chance.choices(string.ascii_lowercase, k=chance.randint(*GIBBERISH_LENGTHS))
        yield from (one, other._replace(latin=other.latin.split()[-1]))
        yield one._replace(latin="".join(letters), chinese=one.chinese + other.chinese)
    if target == "en":  # they show no origin, only how often their region's spelling is right
        yield from (person for person in people if person.origin in (TAIWANESE, CANTONESE))


def reference(case: PersonPair, target: Language) -> str:
    """What the answer should be. Empty if the pair is in another region's style, or one side is a fuller name."""
    if case.origin == WESTERN:
        words = case.latin.split()
        fewest = sum(not word.islower() for word in words)
        if not fewest <= case.chinese.count(DOT) + 1 <= len(words) or (case.is_regional and target == "zh"):
            return ""
    return case.chinese if target == "zh" else case.latin


def outcomes_of(
    routes: Routes, pairs: Sequence[PersonPair], tidier: Tidier, transliterator: Transliterator
) -> list[Outcome]:
    target = routes.target
    names = [tidier.latin(pair.latin) if target == "zh" else tidier.chinese(pair.chinese) for pair in pairs]
    parses = [
        [routes.eastern[pair.origin].parse(name)] if _is_spelling(pair, target) else routes.parse(name)
        for pair, name in zip(pairs, names, strict=True)
    ]
    own = [
        [(parse, 1.0) for parse in each if parse and parse.origin == pair.origin != NO_NAME]
        for pair, each in zip(pairs, parses, strict=True)
    ]
    outcomes = []
    for pair, each, renderings in zip(pairs, parses, render(own, transliterator, target), strict=True):
        rendering = renderings[0] if renderings else None
        # The transliterator aims at the mainland's standard, so only rows in that style can judge it alone.
        is_guessed = rendering and rendering.parse.features.get(origins.NEW_PARTS)
        is_unfair = target == "zh" and pair.source == FULL_NAMES and is_guessed
        expected = "" if is_unfair or not pair.source else reference(pair, target)
        outcomes.append(Outcome(pair.origin, [] if _is_spelling(pair, target) else each, rendering, expected))
    return outcomes


def fit_classifiers(outcomes: Sequence[Outcome], target: Language) -> dict[str, Any]:
    return {"origin_weights": _fit_origins(outcomes, target), "calibration": _fit_calibration(outcomes)}


def _fit_origins(outcomes: Iterable[Outcome], target: Language) -> dict[str, dict[str, float]]:
    """For each origin, the weights of its features."""
    choices = [
        [
            ({f"{each.origin}:{name}": value for name, value in each.features.items()}, each.origin == outcome.origin)
            for each in outcome.parses
        ]
        for outcome in outcomes
    ]
    all_origins = (WESTERN, *INTO_CHARACTERS, *COMPOUNDED)
    start = {f"{origin}:{feature}": weight for origin in all_origins for feature, weight in START.items()}
    start |= {f"{origin}:bias": math.log(share) for origin, share in MIX[target].items()}
    start |= {f"{NO_NAME}:{origins.LENGTH}": RANDOM_SYMBOL[target], f"{NO_NAME}:{origins.EVERYDAY}": RANDOM_WORD}
    weights: dict[str, dict[str, float]] = defaultdict(dict)
    for name, weight in fit_ranker(choices, l2=ORIGIN_PENALTY, start=start).items():
        origin, _, feature = name.partition(":")
        weights[origin][feature] = weight
    return weights


def _fit_calibration(outcomes: Iterable[Outcome]) -> dict[str, dict[str, float]]:
    """For each kind of rendering, the logistic model of its first form being right."""
    kinds = defaultdict(list)
    for outcome in outcomes:
        if (rendering := outcome.rendering) and outcome.reference:
            was_right = is_right(rendering.forms[0][0], [outcome.reference])
            kinds[kind_of(rendering)].append((features_of(rendering), was_right))
    return {kind: fit_logistic(each, start=UNCALIBRATED) for kind, each in kinds.items()}


def _is_spelling(case: PersonPair, target: Language) -> bool:
    """Characters do not show how a Chinese person spells them."""
    return target == "en" and case.origin in (TAIWANESE, CANTONESE)
