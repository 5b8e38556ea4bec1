"""Turning counts and ranked lists into probabilities."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

K = TypeVar("K")
Weights = dict[str, float]
Joint = dict[tuple[str, str], float]
"""P(characters, spelling)."""


class Joints(NamedTuple):
    surnames: Joint
    given: Joint


def normalized(weights: Mapping[K, float], whole: float = 1.0) -> dict[K, float]:
    scale = whole / (sum(weights.values()) or 1.0)
    return {key: weight * scale for key, weight in weights.items()}


def by_rank(cell: str, whole: float = 1.0) -> Weights:
    """Divide a count among the alternatives of a cell such as "Lee | Yi | Ri", each half as common as the last."""
    return normalized({item: 0.5**rank for rank, item in enumerate(cell.split(" | "))}, whole)
