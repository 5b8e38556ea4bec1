"""From the tagger's probabilities, another recognizer's spans and the rest of the document to names."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..store import Models
from ..text.scripts import language_of
from .tagger import BEGIN, END, INSIDE, LABELS, WHOLE, Tagger
from .units import keys_of, passages

DEFAULT_TRUST = 0.3
POSSIBLE = 0.02
"""A span that the tagger finds less likely than this is not proposed."""
ACCEPTED = 0.35
CERTAIN = 0.7
"""A name this likely vouches for its other mentions, by `REPEAT_BONUS`."""
REPEAT_BONUS = 0.3
MAX_NAME_UNITS = 50

_NAME_PARTS = re.compile(r"[\s·•‧・]+")


class Name(NamedTuple):
    start: int
    end: int
    label: str


def find_names(
    models: Models,
    text: str,
    *,
    hints: Sequence[Name] = (),
    fixed: Sequence[Name] = (),
    trust: float = DEFAULT_TRUST,
) -> list[Name]:
    """The PERSON and ORG names of a text, in order.

    `hints` are another recognizer's entities of any label, which count by `trust`. No name overlaps a `fixed` one.
    """
    scores = dict(_proposals(models.get(Tagger), text))
    _weigh_hints(scores, hints, trust)
    certain = [name for name in _best(scores, fixed, len(text)) if scores[name] >= CERTAIN]
    _reward_repeats(scores, text, [*certain, *fixed])
    return sorted(_best(scores, fixed, len(text)))


def _proposals(tagger: Tagger, text: str) -> Iterator[tuple[Name, float]]:
    for units in passages(text):
        for label, roles in zip(LABELS, tagger.tag(units), strict=True):
            for first, last, probability in _spans(roles):
                name = Name(units[first].start(), units[last].end(), label)
                if language_of(text[name.start : name.end]):
                    yield name, probability


def _spans(roles: np.ndarray) -> Iterator[tuple[int, int, float]]:
    """The first and last unit of each possible name of one label. It is as likely as its least likely unit."""
    for unit in np.flatnonzero(roles[WHOLE] > POSSIBLE).tolist():
        yield unit, unit, float(roles[WHOLE, unit])
    insides, ends = roles[INSIDE].tolist(), roles[END].tolist()
    for first in np.flatnonzero(roles[BEGIN] > POSSIBLE).tolist():
        so_far = float(roles[BEGIN, first])
        for last in range(first + 1, min(first + MAX_NAME_UNITS, len(ends))):
            if ends[last] > POSSIBLE:
                yield first, last, min(so_far, ends[last])
            so_far = min(so_far, insides[last])
            if so_far <= POSSIBLE:
                break


def _weigh_hints(scores: dict[Name, float], hints: Sequence[Name], trust: float) -> None:
    for hint in hints:
        for label in LABELS:
            name = hint._replace(label=label)
            if label == hint.label:
                scores[name] = scores.get(name, 0.0) + trust
            elif name in scores:
                scores[name] -= trust / 2


def _reward_repeats(scores: dict[Name, float], text: str, certain: Iterable[Name]) -> None:
    """Favour the other mentions of the names that are certain, and a part of such a person's name."""
    known = set()
    for start, end, label in certain:
        forms = [text[start:end], *(_NAME_PARTS.split(text[start:end]) if label == "PERSON" else ())]
        known |= {(keys_of(form), label) for form in forms if len(form) > 1}
    for name in scores:
        if (keys_of(text[name.start : name.end]), name.label) in known:
            scores[name] += REPEAT_BONUS


def _best(scores: dict[Name, float], fixed: Sequence[Name], length: int) -> list[Name]:
    """The names that are likely enough and overlap no likelier one."""
    taken = bytearray(length)
    for start, end, _ in fixed:
        taken[start:end] = b"\1" * (end - start)
    chosen = []
    for name in sorted(scores, key=scores.__getitem__, reverse=True):
        if scores[name] >= ACCEPTED and not any(taken[name.start : name.end]):
            taken[name.start : name.end] = b"\1" * (name.end - name.start)
            chosen.append(name)
    return chosen
