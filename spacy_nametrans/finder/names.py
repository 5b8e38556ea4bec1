"""The names of a text, by the tagger, another recognizer's entities, the rest of the document and the glossary."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from ..candidates import Label
from ..known.names import KnownNames
from ..store import Models
from ..text.wrapping import Unwrapped
from .addresses import addresses
from .labels import guess_labels
from .listed import listed_spans
from .repeats import repeats
from .spans import ACCEPTED, Name, choose, propose
from .tagger import LABELS, Tagger

CERTAIN = 0.7
PLACE_FIRST = 3.0
"""How much a body gains from its place. Less would cut 菲律宾国会 after the country, and more join 上海地方银行."""
VERB_LENGTH = 2
LISTED = 10.0
"""The score of a glossary's name, above any other. Its length is added, so that the longer of two wins."""
PLACE_LABELS = ("GPE", "LOC", "FAC")

_BARE_NAME = re.compile(r"(?:[Tt]he )?\s*(.+?)\s*(?:['’]s?)?", re.DOTALL)


def find_names(
    models: Models,
    text: str,
    *,
    labels: Collection[str] = LABELS,
    known: KnownNames | None = None,
    fixed: Sequence[Name] = (),
    hints: Iterable[Name] = (),
    trust: float = 0.0,
) -> dict[Name, float]:
    """The names of a text that have one of `labels` or are in the glossary, in order, each with its probability.

    None overlaps a `fixed` entity. `hints` are another recognizer's entities of any label, and each adds `trust` to the
    tagger's probability.
    """
    known, joined = known or KnownNames(), Unwrapped(text)
    text = joined.text
    fixed, hints = ([Name(*joined.in_text(*name[:2]), name.label) for name in names] for names in (fixed, hints))
    fixed += [Name(*address, "") for address in addresses(text)]
    scores: dict[Name, float] = defaultdict(float)
    if labels or known.glossary:
        scores.update(_pooled(text, dict(propose(models.get(Tagger), text, KnownNames(known.stores)))))
    for name, weight in _votes(text, hints):
        scores[name] += trust * weight
    certain = _certain(scores, fixed, len(text)) + [name for name in fixed if name.label in LABELS]
    mentions = list(repeats(text, certain, scores))
    for name, support in mentions:
        scores[name] += support
    for name in list(_inside(scores, [name for name, support in mentions if support >= ACCEPTED])):
        del scores[name]
    if known.glossary:
        # Where the finder is not asked for their kind, the recognizer's entities are the longer names.
        theirs = {hint: LISTED for hint in hints if kind_of(hint.label) in set(LABELS) - set(labels)}
        for start, end in list(listed_spans(text, known.glossary, scores, _certain(scores | theirs, (), len(text)))):
            scores[Name(start, end, _listed_label(models, text, start, end, scores, known))] = LISTED + end - start
    return {
        Name(*joined.in_original(name.start, name.end), name.label): min(scores[name], 1.0)
        for name in choose(scores, fixed, len(text))
        if (name.label in labels or scores[name] >= LISTED) and not known.glossary.excludes(text[name.start : name.end])
    }


def kind_of(label: str) -> str:
    """Our label for a recognizer's, which tells places apart."""
    return "LOC" if label in PLACE_LABELS else label


def _pooled(text: str, proposed: dict[Name, float]) -> Iterator[tuple[Name, float]]:
    """A span gains from the labels that it may have instead, and a body from the place with which it starts.

    After 在, a place is as likely to end before a short verb: 在越南建厂.
    """
    totals: dict[tuple[int, int], float] = defaultdict(float)
    places: dict[int, list[tuple[int, float]]] = defaultdict(list)
    for name, probability in proposed.items():
        totals[name[:2]] += probability
        if name.label == "LOC":
            places[name.start].append((name.end, probability))
    for name, probability in proposed.items():
        score = probability + (1 - probability) * min(totals[name[:2]] - probability, probability)
        if name.label == "ORG":
            latest = name.end - VERB_LENGTH * text.endswith("在", 0, name.start)
            score *= 1 + PLACE_FIRST * max((place for end, place in places[name.start] if end < latest), default=0)
        yield name, score


def _certain(scores: dict[Name, float], fixed: Sequence[Name], length: int) -> list[Name]:
    return [name for name in choose(scores, fixed, length) if scores[name] >= CERTAIN]


def _inside(names: Iterable[Name], wholes: Iterable[Name]) -> Iterator[Name]:
    """The names that are only a part of one of `wholes`."""
    around = {
        position: whole for whole in sorted(wholes, key=lambda whole: whole.end) for position in range(*whole[:2])
    }
    for name in names:
        if (whole := around.get(name.start)) and name.end <= whole.end and name[:2] != whole[:2]:
            yield name


def _votes(text: str, hints: Iterable[Name]) -> Iterator[tuple[Name, float]]:
    """A hint speaks for its label, and half as much against the others. An article or possessive is left out."""
    for hint in hints:
        if bare := _BARE_NAME.fullmatch(text, hint.start, hint.end):
            for label in LABELS:
                yield Name(*bare.span(1), label), 1.0 if label == kind_of(hint.label) else -0.5


def _listed_label(
    models: Models, text: str, start: int, end: int, scores: dict[Name, float], known: KnownNames
) -> Label:
    """Of the labels for which the glossary has the name, the one that the context favours, or else the name itself."""
    form = text[start:end]
    labels = [label for label in LABELS if known.glossary.translation(form, label)]
    best = max(labels, key=lambda label: scores.get(Name(start, end, label), 0.0))
    return (
        best
        if len(labels) < len(LABELS) or Name(start, end, best) in scores
        else guess_labels(models, [form], known)[0]
    )
