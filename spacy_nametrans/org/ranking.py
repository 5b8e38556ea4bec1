"""Ranking the derivations of all segmentations of a name, and making candidates of them."""

import math
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from ..candidates import MAX_CANDIDATES, Candidate, candidate, note
from ..linear import Features
from .english import fold
from .rules.derivation import Best, Derivation, Tree
from .rules.grammar import SEGMENTATION_COST
from .words import Segmentation, Words

_TINY = 1e-9
_by_share = attrgetter("share")


class Deriver(Protocol):
    def derive(self, words: Words, style: str) -> Best: ...


class Answer(Struct, frozen=True, gc=False):
    share: float
    """The probability of all derivations that give this text, or one that differs only in house style."""
    derivation: Derivation
    segmentation: Segmentation


def ranked(segmentations: Sequence[Segmentation], deriver: Deriver, weights: Features) -> list[Answer]:
    """The best first."""
    derivations = [(one, cut) for cut in segmentations for one in deriver.derive(cut.words, cut.style)]
    scores = [derivation.score + weights[SEGMENTATION_COST] * cut.cost for derivation, cut in derivations]
    best = max(scores)
    odds = [math.exp(score - best) for score in scores]
    total = sum(odds)
    answers = [Answer(odd / total, *derivation) for odd, derivation in zip(odds, derivations, strict=True)]
    pooled: dict[str, Answer] = {}
    for answer in sorted(answers, key=_by_share, reverse=True):
        first = pooled.setdefault(key := fold(answer.derivation.text), replace(answer, share=_TINY))
        pooled[key] = replace(first, share=first.share + answer.share)
    return sorted(pooled.values(), key=_by_share, reverse=True)


def derived_candidates(tree: Tree, texts: Sequence[str], shares: Sequence[float], confidence: float) -> list[Candidate]:
    """`tree` and `confidence` are the first text's. The others keep their odds against it, within a total of one."""
    scale = min(confidence / shares[0], (1 - confidence) / max(1 - shares[0], _TINY))
    found = [
        candidate(text[:1].upper() + text[1:], share * scale, "grammar")
        for text, share in zip(texts, shares, strict=True)
    ]
    found[0]["confidence"] = round(confidence, 3)
    found[0]["evidence"].append({"kind": "derivation", "tree": tree})
    return found


def answer_candidates(answers: Sequence[Answer], confidence: float, guess: Callable[[Answer], str]) -> list[Candidate]:
    """Each comes with its derivation. `guess` gives the note for an answer that is partly guessed."""
    answers = answers[:MAX_CANDIDATES]
    texts, shares = [one.derivation.text for one in answers], [one.share for one in answers]
    found = derived_candidates(answers[0].derivation.tree(), texts, shares, confidence)
    for answer, one in zip(answers, found, strict=True):
        one["evidence"] = one["evidence"] or [{"kind": "derivation", "tree": answer.derivation.tree()}]
        if remark := guess(answer):
            one["evidence"].append(note(remark))
    return found


def coined_name_note(name: str) -> str:
    return f"A regular translation, but a guess at the company's own name: it may have coined its English for {name}."
