"""Ranking the derivations of all readings of a name, and making candidates of them."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from ..candidates import MAX_CANDIDATES, Candidate, candidate, note
from ..linear import Features
from .english import fold
from .rules.derivation import Best, Derivation, by_score
from .rules.grammar import READING_COST
from .words import BODY, Reading, Translations, Words

_RECORDED = "This name is on record in the data that the model was trained on."
_TINY = 1e-9


class Deriver(Protocol):
    def derive(self, words: Words, style: str) -> Best: ...


class Answer(NamedTuple):
    share: float
    """The probability of all derivations that give this text, or one that differs only in house style."""
    derivation: Derivation
    reading: Reading


def ranked(readings: Sequence[Reading], deriver: Deriver, weights: Features) -> list[Answer]:
    per_cost = weights[READING_COST]
    scored = [
        (derivation.score + per_cost * reading.cost, derivation, reading)
        for reading in readings
        for derivation in deriver.derive(reading.words, reading.style)
    ]
    scored.sort(key=by_score, reverse=True)
    pooled: dict[str, list[Any]] = {}
    best, total = scored[0][0], 0.0
    for score, derivation, reading in scored:
        odds = math.exp(score - best)
        total += odds
        pooled.setdefault(fold(derivation.text), [_TINY, derivation, reading])[0] += odds
    rows = sorted(pooled.values(), key=by_score, reverse=True)
    return [Answer(odds / total, derivation, reading) for odds, derivation, reading in rows]


def derived_candidates(answers: Sequence[Answer], trust: float, guess: Callable[[Answer], str]) -> list[Candidate]:
    """`trust` is the confidence in the first. The others keep their odds against it, within a total of one."""
    top = answers[0].share
    scale = min(trust / top, (1 - trust) / max(1 - top, _TINY))
    candidates: list[Candidate] = []
    for answer in answers[:MAX_CANDIDATES]:
        text, confidence = answer.derivation.text, answer.share * scale if candidates else trust
        one = candidate(text[:1].upper() + text[1:], confidence, "grammar")
        one["evidence"].append({"kind": "derivation", "tree": answer.derivation.tree()})
        if remark := guess(answer):
            one["evidence"].append(note(remark))
        candidates.append(one)
    return candidates


def after_known(known: Translations, derived: list[Candidate], reading: Reading) -> list[Candidate]:
    """Known names take their share first, unless they go against a parent from the glossary."""
    parents = [word.given[0][0] for word in reading.words if word.kind == BODY and word.given]
    known = [(text, share) for text, share in known if all(parent in text for parent in parents)]
    left = 1 - sum(share for _, share in known)
    others = {fold(other["text"]): other for other in derived}
    candidates = []
    for text, share in known:
        same = others.pop(fold(text), None)
        confidence = share + left * same["confidence"] if same else share
        candidates.append(
            candidate(text, confidence, "lexicon", note(_RECORDED), *same["evidence"][:1] if same else ())
        )
    candidates += [
        candidate(one["text"], left * one["confidence"], "grammar", *one["evidence"]) for one in others.values()
    ]
    return sorted(candidates, key=lambda one: -one["confidence"])[:MAX_CANDIDATES]
