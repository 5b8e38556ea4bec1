"""Linear models over named features, which rank candidates and calibrate confidences."""

import math
from collections.abc import Mapping, Sequence

Features = Mapping[str, float]


def dot(weights: Features, features: Features) -> float:
    return sum([weights.get(name, 0.0) * value for name, value in features.items()])


def probability(weights: Features, features: Features) -> float:
    """The chance of "yes" under a logistic model, whose intercept is the weight named "bias"."""
    return 0.5 + 0.5 * math.tanh((weights.get("bias", 0.0) + dot(weights, features)) / 2)


def softmax(scores: Sequence[float]) -> list[float]:
    best = max(scores, default=0.0)
    odds = [math.exp(score - best) for score in scores]
    total = sum(odds)
    return [odd / total for odd in odds]
