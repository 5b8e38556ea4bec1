"""From the answers of the routes to one list of candidates, each with the chance that an editor accepts it."""

import math
from collections.abc import Mapping, Sequence

from ..candidates import Candidate, Language, Method, candidate, note
from ..linear import Features, probability
from ..text.pinyin import UNREADABLE
from .reading import CANTONESE, CHINESE, LIKELIHOOD, NEW_PARTS, TAIWANESE, TIBETAN, UYGHUR, WESTERN
from .routes import Answer, Routes
from .table import Forms, ranked, scaled

EDGE = 1e-3
RARITY_SCALE = 10
UNCALIBRATED = {"odds": 0.7, "bias": -0.5}
"""The model for a kind of answer that training met too seldom."""
ACCEPTANCE: Mapping[tuple[str, Language], Features] = {
    (WESTERN, "zh"): {"bias": 0.9, "exact": 0.95, "alone": -0.4, "regional": -0.15},
    (WESTERN, "en"): {"bias": 0.6, "exact": 1.0, "alone": -0.3},
    (CHINESE, "en"): {"exact": 0.55},
    (TAIWANESE, "en"): {"bias": 1.0, "exact": 0.06},
    (CANTONESE, "en"): {"bias": 0.5, "exact": 0.1},
}
"""Logistic models from the chance of equalling a record, which training learns, to that of being accepted.

Editors accept any standard transliteration, while people with Chinese names often go by a spelling of their own. The
weights were set on the development news. Higher ones leave fewer right answers doubtful, and fewer wrong ones too.
"""
MIN_NAME_CHANCE = 0.5
MIN_CONFIDENCE = 0.0005
"""Only a first candidate may be less likely."""
GUESSED_CHARACTERS = "The spelling does not determine the characters, so these are a guess."
NOT_A_NAME = "This does not look like a person's name."


def candidates(answers: Sequence[Answer], routes: Routes) -> list[Candidate]:
    """Equal forms pool their chances. The method of a form is that of the likeliest origin that gives it."""
    chances: dict[str, float] = {}
    origins: dict[str, str] = {}
    for answer in answers:
        for form, chance in _calibrated(answer, routes):
            chances[form] = chances.get(form, 0.0) + chance * (UNREADABLE not in form)
            origins.setdefault(form, answer.reading.origin)
    doubts = [] if sum([answer.chance for answer in answers]) >= MIN_NAME_CHANCE else [NOT_A_NAME]
    return [
        _candidate(form, chance, origins[form], routes.target, doubts)
        for rank, (form, chance) in enumerate(ranked(chances.items()))
        if form and (chance >= MIN_CONFIDENCE or not rank)
    ]


def kind_of(answer: Answer) -> str:
    """Each kind of answer has its own calibration."""
    features = answer.reading.features
    return answer.reading.origin + " part" * ("1 parts" in features) + " guessed" * bool(features.get(NEW_PARTS))


def features_of(answer: Answer) -> Features:
    """What tells whether the first form is right."""
    first, features = answer.forms[0][1], answer.reading.features
    return {
        "odds": _log_odds(first),
        "share": min(first, 1 - EDGE),
        "rarity": features.get("rarest", features[LIKELIHOOD]) / RARITY_SCALE,
    }


def _calibrated(answer: Answer, routes: Routes) -> Forms:
    """The forms with the chance that each is right. The first has a model; the rest keep their proportions."""
    (best, first), *rest = answer.forms
    right = probability(routes.calibration.get(kind_of(answer), UNCALIBRATED), features_of(answer))
    if weights := ACCEPTANCE.get((answer.reading.origin, routes.target)):
        is_alone, is_regional = "1 parts" in answer.reading.features, bool(answer.reading.restyle)
        right = probability(weights, {"exact": _log_odds(right), "alone": is_alone, "regional": is_regional})
    scale = answer.chance * min(right / first, (1 - right) / max(1 - first, EDGE))
    return [(best, answer.chance * right), *scaled(rest, scale)]


def _candidate(form: str, chance: float, origin: str, target: Language, doubts: list[str]) -> Candidate:
    method: Method = "romanization" if target == "en" and origin != WESTERN else "transliteration"
    if target == "zh" and origin not in (WESTERN, TIBETAN, UYGHUR):
        doubts = [*doubts, GUESSED_CHARACTERS]
    return candidate(form, chance, method, *map(note, doubts))


def _log_odds(chance: float) -> float:
    chance = min(max(chance, EDGE), 1 - EDGE)
    return math.log(chance / (1 - chance))
