"""The names of a text, by the tagger, another recognizer's entities and the rest of the document."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ..store import Models
from .repeats import repeats
from .spans import Name, choose, propose
from .tagger import LABELS, Tagger

CERTAIN = 0.7

_BARE_NAME = re.compile(r"(?:[Tt]he )?\s*(.+?)\s*(?:['’]s?)?", re.DOTALL)


def find_names(
    models: Models, text: str, *, fixed: Sequence[Name] = (), hints: Iterable[Name] = (), trust: float = 0.0
) -> list[Name]:
    """The PERSON and ORG names of a text, in order. None overlaps a `fixed` entity.

    `hints` are another recognizer's entities of any label. Each adds `trust` to the tagger's probability.
    """
    scores = defaultdict(float, propose(models.get(Tagger), text))
    for name, weight in _votes(text, hints):
        scores[name] += trust * weight
    certain = [name for name in choose(scores, fixed, len(text)) if scores[name] >= CERTAIN]
    certain += [name for name in fixed if name.label in LABELS]
    for name, support in list(repeats(text, certain, scores)):
        scores[name] += support
    return choose(scores, fixed, len(text))


def _votes(text: str, hints: Iterable[Name]) -> Iterator[tuple[Name, float]]:
    """A hint speaks for its label, and half as much against the others. An article or possessive is left out."""
    for hint in hints:
        if bare := _BARE_NAME.fullmatch(text, hint.start, hint.end):
            yield from ((Name(*bare.span(1), label), 1.0 if label == hint.label else -0.5) for label in LABELS)
