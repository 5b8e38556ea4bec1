"""Ranking the derivations of all readings of a name, and saying how far the best one can be trusted."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ..linear import Features
from .decoder import Decoder
from .derivation import Derivation
from .english import fold
from .segmenter import Reading
from .words import COMMON_KINDS, FOREIGN, HEAD, LEGAL, NAME

READING_COST = "reading cost"


class Answer(NamedTuple):
    share: float
    """The probability of all derivations that give this text, or one that differs only in house style."""
    derivation: Derivation
    reading: Reading


def ranked(readings: Sequence[Reading], decoder: Decoder, weights: Features) -> list[Answer]:
    per_cost = weights[READING_COST]
    scored = [
        (derivation.score + per_cost * reading.cost, derivation, reading)
        for reading in readings
        for derivation in decoder.derive(reading.words, reading.style)
    ]
    scored.sort(key=lambda row: -row[0])
    best = scored[0][0]
    answers: dict[str, list] = {}
    total = 0.0
    for score, derivation, reading in scored:
        odds = math.exp(score - best)
        total += odds
        answers.setdefault(fold(derivation.text), [0.0, derivation, reading])[0] += odds
    merged = sorted(answers.values(), key=lambda row: -row[0])
    return [Answer(odds / total, derivation, reading) for odds, derivation, reading in merged]


def spelled_names(answer: Answer) -> list[str]:
    return [word.text for word in answer.reading.words if word.kind in (NAME, FOREIGN)]


def trust_features(answer: Answer) -> Features:
    """What tells whether the best answer is the name in use."""
    cost, words, style = answer.reading
    last, names = words[-1], spelled_names(answer)
    ending = last.text if last.kind in (HEAD, LEGAL) else last.kind
    features = {
        "share": math.log(answer.share),
        f"share {style}": math.log(answer.share),
        "score": answer.derivation.score / 10,
        "cost": cost / 10,
        "cost per character": cost / len(answer.derivation.source),
        f"ends in {ending}": 1.0,
        f"headless {style}": float(last.kind not in (HEAD, LEGAL)),
        f"starts with {words[0].kind}{words[0].division} {style}": 1.0,
        f"common words {style}": sum([word.kind in COMMON_KINDS for word in words]),
        f"spelled {style} {min(sum(map(len, names)), 5)}": 1.0,
        f"names {min(len(names), 3)}": 1.0,
    }
    if names:
        features |= {f"name has {character}": 1.0 for character in names[0]}
    return features
