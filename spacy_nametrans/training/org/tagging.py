"""Estimating the lattice's hidden Markov model and the style classifier."""

import math
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from ...org import kinds
from ...org.analysis.lattice import BORDER, LONGEST_NAME, RARE
from ...org.kinds import FOREIGN, NAME
from ...org.styles import COMPANY, STYLES, style_features
from ...org.words import Words
from ...text.scripts import DOT
from ..fitting import fit_ranker

KINDS = (
    *(kinds.PLACE, kinds.COUNTRY, NAME, FOREIGN, kinds.NUMBER, kinds.VERBATIM, kinds.BRACKET, kinds.MODIFIER),
    *(kinds.CONJUNCTION, kinds.PREPOSITION, kinds.HEAD, kinds.LEGAL, kinds.BODY, RARE),
)
_TYPICAL_NAMES = (
    "place name modifier modifier legal",
    "name modifier bracket legal",
    "place place modifier head",
    "country modifier conjunction modifier head",
    "body place number modifier head",
    "body modifier head bracket",
    "country preposition country head",
    "place verbatim modifier head legal",
    "place name rare modifier rare head",
    "place name head",
    "foreign head",
)
"""They start the model off, before any name has been tagged."""
_TYPICAL_LENGTHS = {1: 1, 2: 6, 3: 2, 4: 1}
_TYPICAL_COUNT = 3.0
_UNSEEN_COUNT = 0.05
_CHARACTERS = 6000
_SHARED_COUNT = 2000.0
_CHARACTERS_PER_DOT = 10
_RAREST_FOREIGN = 1e-4
_FOREIGN_ENTRY_COST = 1.0
_MAINLAND = "<mainland>"
_SMALLEST_WEIGHT = 0.03


def fit_styles(examples: Sequence[tuple[str, str]], mainland: Iterable[str]) -> dict[str, list[float]]:
    """Each feature's weight for each style, from (name, style). Opening with any `mainland` place is one feature."""
    openings = {style_features(place)[1] for place in mainland}
    counts = Counter(feature for text, _ in examples for feature in set(style_features(text)))
    choices = []
    for text, right in examples:
        features = [feature for feature in style_features(text) if counts[feature] > 1]
        features += [_MAINLAND] * (style_features(text)[1] in openings)
        choices.append([({f"{style} {feature}": 1.0 for feature in features}, style == right) for style in STYLES])
    weights = fit_ranker(choices, l2=1.0)

    def weight(feature: str, style: str) -> float:
        return round(
            weights.get(f"{style} {feature}", 0.0) + weights.get(f"{style} {_MAINLAND}", 0.0) * (feature in openings), 2
        )

    table = {feature: [weight(feature, style) for style in STYLES] for feature in sorted({"", *counts, *openings})}
    return {feature: row for feature, row in table.items() if not feature or max(row) > _SMALLEST_WEIGHT}


def foreign_model(transliterations: Iterable[str]) -> dict[str, Any]:
    """The costs of the characters that make up nearly all of these foreign names."""
    counts = Counter("".join(transliterations))
    total = counts.total() + _CHARACTERS
    counts[DOT] = total // _CHARACTERS_PER_DOT
    shares = {character: count / total for character, count in counts.items()}
    return {
        "characters": {character: _cost(share) for character, share in shares.items() if share > _RAREST_FOREIGN},
        "unknown": _cost(_RAREST_FOREIGN / 10),
        "entry": _FOREIGN_ENTRY_COST,
    }


def estimate(tagged: Iterable[tuple[Words, str]], listed: Container[tuple[str, str]]) -> dict[str, Any]:
    """The model of the lattice, from (words, style)."""
    usage: defaultdict[str, list[int]] = defaultdict(lambda: [0] * len(STYLES))
    totals = {kind: [0] * len(STYLES) for kind in KINDS}
    steps: dict[str, Counter[tuple[str, str]]] = {style: Counter() for style in STYLES}
    names: dict[str, list[str]] = {style: [] for style in STYLES}
    for words, style in tagged:
        index = STYLES.index(style)
        states = _states(words, style, listed)
        steps[style].update(pairwise([BORDER, *states, BORDER]))
        for word, state in zip(words, states, strict=True):
            if not word.given and state not in (FOREIGN, kinds.BRACKET):
                usage[f"{state} {word.text}"][index] += 1
            totals[state][index] += 1
            if state == NAME and not word.given:
                names[style].append(word.text)
    shared = Counter("".join(name for some in names.values() for name in some))
    return {
        "usage": {key: counts for key, counts in usage.items() if sum(counts) > 1 or not key.startswith(NAME)},
        "totals": totals,
        "transitions": {style: _transitions(steps[style]) for style in STYLES},
        "names": {style: _name_model(names[style], shared) for style in STYLES},
    }


def _states(words: Words, style: str, listed: Container[tuple[str, str]]) -> list[str]:
    """An unlisted word where a company has its trade name is that name: 冰山 is not Iceberg."""
    states = []
    is_name_due = style == COMPANY
    for word in words:
        is_rare = word.kind == kinds.MODIFIER and (word.text, word.kind) not in listed
        states.append(word.kind if not is_rare else NAME if is_name_due else RARE)
        is_name_due &= word.kind in (kinds.PLACE, kinds.COUNTRY)
    return states


def _transitions(seen: Mapping[tuple[str, str], int]) -> dict[str, dict[str, float]]:
    """Costs by the kind entered, then by the kind left."""
    states = (BORDER, *KINDS)
    typical = Counter(step for name in _TYPICAL_NAMES for step in pairwise([BORDER, *name.split(), BORDER]))
    counts = {
        (left, entered): seen.get((left, entered), 0) + _TYPICAL_COUNT * typical[left, entered] + _UNSEEN_COUNT
        for left in states
        for entered in states
    }
    totals = {left: sum(counts[left, entered] for entered in states) for left in states}
    return {entered: {left: _cost(counts[left, entered] / totals[left]) for left in states} for entered in states}


def _name_model(names: Sequence[str], shared: Counter[str]) -> dict[str, Any]:
    """The costs of a name's length and characters in one style, backed off to the `shared` counts of all."""
    own, shared_total = Counter("".join(names)), shared.total() + _CHARACTERS
    total = own.total() + _SHARED_COUNT
    costs = {
        character: _cost((own[character] + _SHARED_COUNT * (shared[character] + 1) / shared_total) / total)
        for character in ("", *shared)
    }
    lengths = Counter(_TYPICAL_LENGTHS) + Counter(min(len(name), LONGEST_NAME) for name in names)
    return {
        "unknown": costs.pop(""),
        "characters": costs,
        "lengths": [0.0] + [_cost(lengths[length] / lengths.total()) for length in range(1, LONGEST_NAME + 1)],
    }


def _cost(probability: float) -> float:
    return round(-math.log(probability), 2)
