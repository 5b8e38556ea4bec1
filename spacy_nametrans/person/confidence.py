"""From the renderings of a name to one list of candidates, each with the chance that an editor accepts it."""

import math
from collections.abc import Mapping, Sequence

from ..candidates import Candidate, Language, Method, candidate, note
from ..linear import Features, probability
from ..text.pinyin import UNREADABLE
from .origins import (
    CANTONESE,
    CHINESE,
    HOKKIEN,
    LIKELIHOOD,
    NEW_PARTS,
    ONE_PART,
    RAREST,
    REGIONAL,
    TAIWANESE,
    TIBETAN,
    UYGHUR,
    WESTERN,
)
from .routes import RenderedParse, Routes
from .table import Forms, ranked, scaled

EDGE = 1e-3
"""Chances are kept this far from 0 and 1, where their log odds would swamp the other features."""
RARITY_SCALE = 10
UNCALIBRATED = {"odds": 0.7, "bias": -0.5}
"""The model for a kind of rendering that training met too seldom."""
ACCEPTANCE: Mapping[tuple[str, Language], Features] = {
    (WESTERN, "zh"): {"bias": 0.9, "exact": 0.95, ONE_PART: -0.4, REGIONAL: -0.15},
    (WESTERN, "en"): {"bias": 0.6, "exact": 1.0, "rare": -1.0, ONE_PART: -0.3},
    (CHINESE, "en"): {"exact": 0.55},
    (TAIWANESE, "en"): {"bias": 1.0, "exact": 0.06},
    (CANTONESE, "en"): {"bias": 0.5, "exact": 0.1},
    (HOKKIEN, "zh"): {"bias": -0.8, "exact": 0.25},
}
"""Logistic models from the chance of equalling a record, which training learns, to that of being accepted.

Editors accept any standard transliteration, while people with Chinese names often go by a spelling of their own. The
short Hokkien list knows few of a spelling's characters. The other weights were set on the development news. Higher ones
leave fewer right answers doubtful, and fewer wrong ones too.
"""
RARE = math.log(5e-6)
"""A part of this share has one or two bearers on record, so their spelling says little about the next one's."""
MIN_NAME_CHANCE = 0.5
MIN_CONFIDENCE = 0.0005
"""Only a first candidate may be less likely."""
BY_SOUND = (WESTERN, TIBETAN, UYGHUR)
"""The origins whose characters follow from the spelling."""
GUESSED_CHARACTERS = "The spelling does not determine the characters, so these are a guess."
NOT_A_NAME = "This does not look like a person's name."


def candidates(renderings: Sequence[RenderedParse], routes: Routes) -> list[Candidate]:
    """Equal forms pool their chances. The method of a form is that of the likeliest origin that gives it."""
    chances: dict[str, float] = {}
    sources: dict[str, tuple[Method, list[str]]] = {}
    doubts = [] if sum([each.chance for each in renderings]) >= MIN_NAME_CHANCE else [NOT_A_NAME]
    for rendering in renderings:
        origin, target = rendering.parse.origin, routes.target
        method: Method = "romanization" if target == "en" and origin != WESTERN else "transliteration"
        source = method, doubts if target == "en" or origin in BY_SOUND else [*doubts, GUESSED_CHARACTERS]
        for form, chance in _calibrated(rendering, routes):
            chances[form] = chances.get(form, 0.0) + chance * (UNREADABLE not in form)
            sources.setdefault(form, source)
    return [
        candidate(form, chance, sources[form][0], *map(note, sources[form][1]))
        for rank, (form, chance) in enumerate(ranked(chances.items()))
        if form and (chance >= MIN_CONFIDENCE or not rank)
    ]


def kind_of(rendering: RenderedParse) -> str:
    """Each kind of rendering has its own calibration."""
    features = rendering.parse.features
    return rendering.parse.origin + " part" * (ONE_PART in features) + " guessed" * bool(features.get(NEW_PARTS))


def features_of(rendering: RenderedParse) -> Features:
    """What tells whether the first form is right."""
    first, features = rendering.forms[0][1], rendering.parse.features
    return {
        "odds": _log_odds(first),
        "share": min(first, 1 - EDGE),
        "rarity": features.get(RAREST, features[LIKELIHOOD]) / RARITY_SCALE,
    }


def _calibrated(rendering: RenderedParse, routes: Routes) -> Forms:
    """The forms with the chance that each is right. The first has a model; the rest keep their proportions."""
    (best, first), *rest = rendering.forms
    right = probability(routes.calibration.get(kind_of(rendering), UNCALIBRATED), features_of(rendering))
    if weights := ACCEPTANCE.get((rendering.parse.origin, routes.target)):
        features = rendering.parse.features
        signs = {name: features.get(name, 0.0) for name in (ONE_PART, REGIONAL)}
        right = probability(weights, signs | {"exact": _log_odds(right), "rare": features.get(RAREST, 0.0) < RARE})
    scale = rendering.chance * min(right / first, (1 - right) / max(1 - first, EDGE))
    return [(best, rendering.chance * right), *scaled(rest, scale)]


def _log_odds(chance: float) -> float:
    chance = min(max(chance, EDGE), 1 - EDGE)
    return math.log(chance / (1 - chance))
