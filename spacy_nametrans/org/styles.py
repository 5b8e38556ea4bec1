"""The styles of name, each with its own statistics, and the classifier that tells them apart."""

from collections.abc import Mapping, Sequence
from operator import add

COMPANY = "company"
INSTITUTION = "institution"
HONG_KONG = "hongkong"
TAIWAN = "taiwan"
ABROAD = "abroad"
STYLES = (COMPANY, INSTITUTION, HONG_KONG, TAIWAN, ABROAD)
BRANCH = "branch"  # a unit under a parent, where 学院 is a School and no longer a University
RULE_STYLES = (*STYLES, BRANCH)


def unit_style(style: str, has_parent: bool) -> str:
    return BRANCH if has_parent and style in (INSTITUTION, ABROAD) else style


def style_features(text: str) -> list[str]:
    return ["", "^" + text[:2], text[-1:] + "$", text[-2:] + "$", text[-4:] + "$", *map(add, text, text[1:])]


def style_of(text: str, weights: Mapping[str, Sequence[float]]) -> str:
    """The style that scores highest, given each feature's weight for each style."""
    scores = list(map(sum, zip(*filter(None, map(weights.get, style_features(text))), strict=True)))
    return STYLES[scores.index(max(scores))]
