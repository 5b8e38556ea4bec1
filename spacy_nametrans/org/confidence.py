"""The chance that an editor accepts a derived English name.

The weights for the grammar are those of a logistic regression on news whose names have several accepted wordings,
made steeper so that the answers of which only half are right fall below 0.5.
Those for companies were set by reading samples, since too few of their answers are wrong to fit any.
"""

import math

from ..linear import Features, dot, probability
from .analysis.company_reader import CLOSE_CALL, Company
from .kinds import BODY, FOREIGN, HEAD, LEGAL, MODIFIER, NAME, PLACE, VERBATIM
from .ranking import Answer
from .styles import ABROAD, HONG_KONG, TAIWAN
from .words import Dictionary, Words

_WEIGHTS = {
    "bias": 2.15, "share": 2.65, "names": -2.0, "foreign names": -0.4, "rare words": -0.75, "stray signs": -5.6,
    "headless": -1.7, "length": -0.2, "elsewhere": -1.05, "local": 0.65, "parent": -0.5,
}  # fmt: skip
_COMPANY_WEIGHTS = {"bias": 3.0, "doubt": -1.0, "close call": -2.0, "pieces": -0.5}
_TRADE_WEIGHTS = {"rare words": 2.2, "stray signs": 5.0, "names": 3.2, "headless": 1.8, "length": 0.5}
_USUAL_LENGTH = 3


def confidence(answer: Answer, dictionary: Dictionary) -> float:
    return probability(_WEIGHTS, features(answer, dictionary))


def company_confidence(company: Company, doubt: float) -> float:
    """`doubt` is the `trade_doubt`, which many firms share."""
    close_call, pieces = max(1 - company.lead / CLOSE_CALL, 0.0), max(len(company.name) - 1, 0)
    return probability(_COMPANY_WEIGHTS, {"doubt": doubt, "close call": close_call, "pieces": pieces})


def trade_doubt(words: Words, dictionary: Dictionary) -> float:
    """How much the words after a trade name take off the log odds."""
    is_headless = all(word.kind not in (HEAD, LEGAL) for word in words)
    shape = {"headless": float(is_headless), "length": max(len(words) - _USUAL_LENGTH, 0)}
    return dot(_TRADE_WEIGHTS, _word_features(words, dictionary) | shape)


def features(answer: Answer, dictionary: Dictionary) -> Features:
    words, style = answer.segmentation.words, answer.segmentation.style
    return _word_features(words, dictionary) | {
        "share": math.log(answer.share),
        "length": max(len(words) - _USUAL_LENGTH, 0),
        "headless": float(words[-1].kind not in (HEAD, LEGAL) and not words[-1].inner),
        "elsewhere": float(style in (ABROAD, HONG_KONG, TAIWAN)),
        "local": float(words[0].kind == PLACE),
        "parent": float(words[0].kind == BODY),
    }


def _word_features(words: Words, dictionary: Dictionary) -> dict[str, float]:
    rare = names = foreign = signs = 0
    for word in words:
        if word.kind in (MODIFIER, HEAD):
            rare += not word.given and not dictionary.is_usual(word.text, word.kind)
        elif word.kind == NAME:
            names += not word.given
        elif word.kind == FOREIGN:
            foreign += 1
        elif word.kind == VERBATIM:
            signs += word.text[0] in "()"
    return {"rare words": rare, "names": names, "foreign names": foreign, "stray signs": signs}
