"""Ranking the derivations of all readings of a name, and making candidates of them."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from ..candidates import MAX_CANDIDATES, Candidate, candidate, note
from ..linear import Features
from .derivation import Derivation
from .english import fold
from .segmenter import Reading
from .words import Words

READING_COST = "reading cost"

_RECORDED = "This name is on record in the data that the model was trained on."


class Deriver(Protocol):
    def derive(self, words: Words, style: str) -> Sequence[Derivation]: ...


class Answer(NamedTuple):
    share: float
    """The probability of all derivations that give this text, or one that differs only in house style."""
    derivation: Derivation
    reading: Reading


def ranked(readings: Sequence[Reading], decoder: Deriver, weights: Features) -> list[Answer]:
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


def derived_candidates(answers: Sequence[Answer], best: float, guess: Callable[[Answer], str]) -> list[Candidate]:
    """`best` is the confidence in the first. The others keep their odds against it, within a total of one."""
    top = answers[0].share
    scale = min(best / top, (1 - best) / max(1 - top, 1e-9))
    candidates: list[Candidate] = []
    reading, remark = None, ""
    for answer in answers[:MAX_CANDIDATES]:
        if answer.reading is not reading:
            reading, remark = answer.reading, guess(answer)
        text, tree = answer.derivation.text, {"kind": "derivation", "tree": answer.derivation.tree()}
        confidence = answer.share * scale if candidates else best
        candidates.append(
            candidate(
                text[:1].upper() + text[1:], confidence, "grammar", *((tree, note(remark)) if remark else (tree,))
            )
        )
    return candidates


def after_known(known: Mapping[str, float], derived: list[Candidate]) -> list[Candidate]:
    """Known names take their share first, and take over the derivation of the same text."""
    by_text = {fold(other["text"]): other for other in derived}
    left = 1 - sum(known.values())
    candidates = []
    for text, trust in known.items():
        same = by_text.pop(fold(text), None)
        evidence = [note(_RECORDED), *(same["evidence"][:1] if same else ())]
        candidates.append(candidate(text, trust + left * (same["confidence"] if same else 0), "lexicon", *evidence))
    candidates += [
        candidate(other["text"], left * other["confidence"], "grammar", *other["evidence"])
        for other in by_text.values()
    ]
    return sorted(candidates, key=lambda other: -other["confidence"])[:MAX_CANDIDATES]
