"""What speaks for and against two names being one: what is linked, what is left over, and what clashes."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from .links import INITIALS, MEANING, Link
from .spelling import COINED, SOUND
from .words import COMMON, HEAD, Name, Word

Features = dict[str, float]

FREQUENT = 7.5
"""Up to this rarity, a word that is left over has a weight of its own: Group matters little, and Hospital much."""
SCALE = 5.0
"""Rarities and likelihoods are divided by this, so that one penalty suits all weights."""
LEFT = 0.55
"""A word counts as left over if this much of it is."""


class Leftover(NamedTuple):
    word: Word
    share: float
    """How much of it no link accounts for. A weak link accounts for little."""
    position: int


def leftovers(first: Name, second: Name, links: Sequence[Link]) -> tuple[list[Leftover], list[Leftover]]:
    ours, theirs = [0.0] * len(first.units), [0.0] * len(second.units)
    for link in links:
        for at in link.first:
            ours[at] += link.first_share
        for at in link.second:
            theirs[at] += link.second_share
    return _unlinked(first, ours), _unlinked(second, theirs)


def _unlinked(name: Name, linked: list[float]) -> list[Leftover]:
    found, start = [], 0
    for position, word in enumerate(name.words):
        done = linked[start] if word.size == 1 else sum([min(x, 1.0) for x in linked[start : start + word.size]])
        if done < word.size:
            found.append(Leftover(word, 1 - done / word.size, position))
        start += word.size
    return found


def features_of(first: Name, second: Name, links: Sequence[Link]) -> Features:
    features: Features = defaultdict(float)
    is_across = first.language != second.language
    prefix = "native " if first.is_native and (is_across or second.is_native) else ""
    evidence = math.log1p(max(_add_links(features, second, links, prefix), 0.0))
    ours, theirs = leftovers(first, second, links)
    share = _add_leftovers(features, prefix + "zh" * is_across, first, ours)
    other_share = _add_leftovers(features, prefix + "en" * is_across, second, theirs)
    for word, part, _ in ours:
        for other, other_part, _ in theirs:
            kinds = (word.kind, other.kind) if is_across or word.kind < other.kind else (other.kind, word.kind)
            clash = f"{prefix}clash {kinds[0]} {kinds[1]}"
            features[clash] = max(features[clash], part * other_part)
    counts = [min(sum([left.share > LEFT for left in rest]), 3) for rest in (ours, theirs)]
    counted = str(counts if is_across else sorted(counts))
    features[f"{prefix}left {counted}"] = 1.0
    features["least share"], features["shares"] = 2 * min(share, other_share), 2 * share * other_share
    features["evidence"], features["evidence and shares"] = evidence, evidence * share * other_share
    features[f"legal forms {first.has_legal_form + second.has_legal_form}"] = 1.0
    if first.has_legal_form and second.has_legal_form:
        features["companies' evidence"], features["companies' shares"] = evidence, features["shares"]
        features[f"companies left {counted}"] = 1.0
    features[prefix + _order(links)] = 1.0
    features[f"{prefix}words {min(len(first.words), 3)} {min(len(second.words), 3)}"] = 1.0
    return features


def _add_links(features: Features, second: Name, links: Sequence[Link], prefix: str) -> float:
    """Returns the log odds of the second name's linked words against chance."""
    best = {link.second.start: link for link in sorted(links, key=lambda link: link.likelihood)}
    words = second.words if second.language == "en" else [word for word in second.words for _ in range(word.size)]
    gains, styles = [0.0], set()
    for at, link in best.items():
        word, kind = words[at], prefix + link.kind
        rarity = word.rarity * min(len(link.second) / word.size, 1.0)
        features[f"{kind} {word.kind}"] += link.second_share
        if link.kind in (SOUND, COINED):
            gains.append(rarity * link.second_share**2)
            features[f"{kind} likelihood by letter"] += link.likelihood / len(word.text)
            features[f"{kind} of {min(len(link.first), 3)}"] += 1
        else:
            gains.append(rarity + link.likelihood if link.kind != INITIALS else min(rarity, 2.5 * len(word.text)))
            if link.kind != MEANING:
                styles.add(link.kind)
                features[f"{kind} of {min(len(link.first), 2)}"] += 1
        features[f"{kind} likelihood"] += link.likelihood / SCALE
        features[f"{kind} gain"] += gains[-1] / SCALE
        features[f"linked {word.kind}"] += gains[-1] / SCALE
    features["best link"] = max(gains) / SCALE
    features["worst link"] = min([link.likelihood for link in best.values()]) / SCALE
    features["mixed styles"] = float(len(styles) > 1)
    return sum(gains)


def _add_leftovers(features: Features, side: str, name: Name, rest: Sequence[Leftover]) -> float:
    """Returns the share of the name that is linked, where a rare word counts for more."""
    lost, last = 0.0, len(name.words) - 1
    for word, share, position in rest:
        lost += word.rarity * share
        what = f"{side} left {word.kind}"
        features[what + (" last" if position == last else " inside" if position else " first")] += share
        features[what + " rarity"] += word.rarity * share / SCALE
        if share > 0.99:
            features[what + (" known" if word.size > 1 and word.meanings else " whole")] += 1
        elif share * word.size > 0.99:
            features[what + " in part"] += 1
        if word.rarity <= FREQUENT and word.kind in (COMMON, HEAD):
            features["left " + word.text] = share
    share = 1 - lost / (sum([word.rarity for word in name.words]) or 1.0)
    features[side + " share"] += 2 * share
    return share


def _order(links: Sequence[Link]) -> str:
    """A person's surname may move to the other end, and nothing else."""
    order = [start for _, start in sorted([(link.second.start, link.first.start) for link in links])]
    turns = sum([later < earlier for earlier, later in pairwise(order)])
    if turns == 1 and order[-1] < order[0]:
        return "order turned"
    return f"order broken {min(turns, 2)}" if turns else "order kept"
