"""From the renderings of a name to one list of candidates, each with the chance that an editor accepts it."""

import math
from collections.abc import Mapping, Sequence
from operator import itemgetter

from ..candidates import MAX_CANDIDATES, Candidate, Language, Method, note
from ..linear import Features, probability
from ..text.pinyin import UNREADABLE
from .origins import CANTONESE, CHINESE, LIKELIHOOD, NEW_PARTS, TAIWANESE, TIBETAN, UYGHUR, WESTERN
from .routes import RenderedParse, Routes
from .table import Forms, scaled

EDGE = 1e-3
"""Chances are kept this far from 0 and 1, where their log odds would swamp the other features."""
RARITY_SCALE = 10
UNCALIBRATED = {"odds": 0.7, "bias": -0.5}
"""The model for a kind of rendering that training met too seldom."""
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
BY_SOUND = (WESTERN, TIBETAN, UYGHUR)
"""The origins whose characters follow from the spelling."""
GUESSED_CHARACTERS = "The spelling does not determine the characters, so these are a guess."
NOT_A_NAME = "This does not look like a person's name."

_confidence = itemgetter("confidence")


def candidates(renderings: Sequence[RenderedParse], routes: Routes) -> list[Candidate]:
    """Equal forms pool their chances. The method of a form is that of the likeliest origin that gives it."""
    found: dict[str, Candidate] = {}
    doubts = [] if sum([each.chance for each in renderings]) >= MIN_NAME_CHANCE else [NOT_A_NAME]
    for rendering in renderings:
        origin, target = rendering.parse.origin, routes.target
        method: Method = "romanization" if target == "en" and origin != WESTERN else "transliteration"
        notes = doubts if target == "en" or origin in BY_SOUND else [*doubts, GUESSED_CHARACTERS]
        for form, chance in _calibrated(rendering, routes):
            if form not in found:
                found[form] = {"text": form, "confidence": 0.0, "method": method, "evidence": [*map(note, notes)]}
            if UNREADABLE not in form:
                found[form]["confidence"] += chance
    best = sorted(found.values(), key=_confidence, reverse=True)[:MAX_CANDIDATES]
    best[1:] = [each for each in best[1:] if each["confidence"] >= MIN_CONFIDENCE]
    for each in best:
        each["confidence"] = round(each["confidence"], 3)
    return [each for each in best if each["text"]]


def kind_of(rendering: RenderedParse) -> str:
    """Each kind of rendering has its own calibration."""
    features = rendering.parse.features
    return rendering.parse.origin + " part" * ("1 parts" in features) + " guessed" * bool(features.get(NEW_PARTS))


def features_of(rendering: RenderedParse) -> Features:
    """What tells whether the first form is right."""
    first, features = rendering.forms[0][1], rendering.parse.features
    return {
        "odds": _log_odds(first),
        "share": min(first, 1 - EDGE),
        "rarity": features.get("rarest", features[LIKELIHOOD]) / RARITY_SCALE,
    }


def _calibrated(rendering: RenderedParse, routes: Routes) -> Forms:
    """The forms with the chance that each is right. The first has a model; the rest keep their proportions."""
    (best, first), *rest = rendering.forms
    right = probability(routes.calibration.get(kind_of(rendering), UNCALIBRATED), features_of(rendering))
    if weights := ACCEPTANCE.get((rendering.parse.origin, routes.target)):
        is_alone, is_regional = "1 parts" in rendering.parse.features, bool(rendering.parse.restyle)
        right = probability(weights, {"exact": _log_odds(right), "alone": is_alone, "regional": is_regional})
    scale = rendering.chance * min(right / first, (1 - right) / max(1 - first, EDGE))
    return [(best, rendering.chance * right), *scaled(rest, scale)]


def _log_odds(chance: float) -> float:
    chance = min(max(chance, EDGE), 1 - EDGE)
    return math.log(chance / (1 - chance))
