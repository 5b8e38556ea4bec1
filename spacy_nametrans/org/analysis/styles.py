"""Telling a company from an institution, and a mainland name from one of Hong Kong, Taiwan or abroad."""

from collections.abc import Mapping, Sequence
from operator import add

from ..words import STYLES


def style_features(text: str) -> list[str]:
    return ["", "^" + text[:2], text[-1:] + "$", text[-2:] + "$", text[-4:] + "$", *map(add, text, text[1:])]


def style_of(text: str, weights: Mapping[str, Sequence[float]]) -> str:
    """The style that scores highest, given each feature's weight for each style."""
    scores = list(map(sum, zip(*filter(None, map(weights.get, style_features(text))), strict=True)))
    return STYLES[scores.index(max(scores))]
