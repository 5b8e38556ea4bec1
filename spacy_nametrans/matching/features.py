"""What speaks for and against two names being one: what is linked, what is left over, and what clashes."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from .links import BLEND, INITIALS, LITERAL, MEANING, SIMILAR, WordLink, word_at
from .spelling import COINED, SOUND
from .words import COMMON, HEAD, LETTER, TRADE_NAME, NameWord, ParsedName, consonants

Features = dict[str, float]

FREQUENT = 7.5
"""Up to this rarity, a word that is left over has a weight of its own: Group matters little, and Hospital much."""
SCALE = 5.0
"""Rarities and likelihoods are divided by this, so that one penalty suits all weights."""
LIKELY = 0.45
"""A translation that lacks a meaning of this chance is marked down for it."""
USUAL_NAME = 9.0
"""Two similar words that are both less rare than this are more often two names than one mistyped."""
INITIAL = 2.5
"""The most that one letter of an abbreviation tells, in log odds."""


class Leftover(NamedTuple):
    word: NameWord
    share: float
    """How much of it no link accounts for. A weak link accounts for little."""
    position: int


def leftovers(
    first: ParsedName, second: ParsedName, links: Sequence[WordLink]
) -> tuple[list[Leftover], list[Leftover]]:
    ours, theirs = [0.0] * len(first.units), [0.0] * len(second.units)
    for link in links:
        for at in link.first:
            ours[at] += link.first_share
        for at in link.second:
            theirs[at] += link.second_share
    return _unlinked(first, ours), _unlinked(second, theirs)


def _unlinked(name: ParsedName, linked: list[float]) -> list[Leftover]:
    found, start = [], 0
    for position, word in enumerate(name.words):
        done = linked[start] if word.size == 1 else sum([min(x, 1.0) for x in linked[start : start + word.size]])
        if done < word.size:
            found.append(Leftover(word, 1 - done / word.size, position))
        start += word.size
    return found


def features_of(first: ParsedName, second: ParsedName, links: Sequence[WordLink]) -> Features:
    features: Features = defaultdict(float)
    is_across = first.language != second.language
    prefix = "native " if first.is_native and (is_across or second.is_native) else ""
    _add_links(features, first, second, links, prefix)
    ours, theirs = leftovers(first, second, links)
    share = _add_leftovers(features, prefix + "zh" * is_across, first, ours)
    features["least share"] = 2 * min(share, _add_leftovers(features, prefix + "en" * is_across, second, theirs))
    for word, part, _ in ours:
        for other, other_part, _ in theirs:
            kinds = (word.kind, other.kind) if is_across or word.kind < other.kind else (other.kind, word.kind)
            clash = f"{prefix}clash {kinds[0]} {kinds[1]}"
            features[clash] = max(features[clash], part * other_part)
    if is_across and first.label != "PERSON":
        _add_lacking(features, ours, second)
        _add_trade_names(features, first, second)
    features[f"legal forms {bool(first.legal_form) + bool(second.legal_form)}"] = 1.0
    features[f"legal form {first.legal_form}" if is_across else "one legal form"] = float(
        is_across or first.legal_form == second.legal_form
    )
    features[prefix + _order(links)] = 1.0
    if first.label == "PERSON":
        features[f"{prefix}words {min(len(first.words), 3)} {min(len(second.words), 3)}"] = 1.0
    return features


def _add_links(
    features: Features, first: ParsedName, second: ParsedName, links: Sequence[WordLink], prefix: str
) -> None:
    """A link's gain is the log odds of the second name's word against chance."""
    best = {link.second.start: link for link in sorted(links, key=attrgetter("likelihood"))}
    words = second.words if second.language == "en" else [word for word in second.words for _ in range(word.size)]
    gains, styles = [0.0], set()
    for at, link in best.items():
        word, kind = words[at], prefix + link.kind
        rarity = word.rarity * min(len(link.second) / word.size, 1.0)
        features[f"{kind} {word.kind}"] += link.second_share
        if link.kind in (SOUND, COINED):
            gains.append(rarity * link.second_share**2)
            features[f"{kind} of {min(len(link.first), 3)}"] += 1
            ours = word_at(first, link.first.start)
            features[f"{kind} of {'a known' if ours.meanings else 'an unknown'} word"] += SCALE / max(word.rarity, 1.0)
            features[f"{kind} of a piece"] += len(link.first) != ours.size
            letters = sum([len(second.units[one]) for one in link.second])
            features[f"{kind} over chance"] += (link.likelihood + LETTER * letters) / SCALE
        else:
            gains.append(rarity + link.likelihood if link.kind != INITIALS else min(rarity, INITIAL * len(word.text)))
            if link.kind not in (MEANING, LITERAL):
                styles.add(link.kind)
                features[f"{kind} of {min(len(link.first), 2)}"] += 1
        if link.kind == SIMILAR and first.language == "en":
            ours = first.words[link.first.start]
            features["similar consonants"] += consonants(ours.text) == consonants(word.text)
            features["similar and both common"] += max(ours.rarity, word.rarity) < USUAL_NAME
        features[f"{kind} likelihood"] += link.likelihood / SCALE
        features[f"{kind} gain"] += gains[-1] / SCALE
        if second.language == "en":
            features[f"{kind} as {second.roles[at]}"] += link.second_share
            features[f"{kind} likelihood as {second.roles[at]}"] += link.likelihood / SCALE
            features[f"gain as {second.roles[at]}"] += gains[-1] / SCALE
    features["blends"] = sum([link.kind == BLEND for link in links])
    features["evidence"] = math.log1p(max(sum(gains), 0.0))
    features["best link"] = max(gains) / SCALE
    features["worst link"] = min([link.likelihood for link in best.values()]) / SCALE
    features["mixed styles"] = float(len(styles) > 1)


def _add_leftovers(features: Features, side: str, name: ParsedName, rest: Sequence[Leftover]) -> float:
    """Returns the share of the name that is linked, where a rare word counts for more."""
    lost, last = 0.0, len(name.words) - 1
    for word, share, position in rest:
        lost += word.rarity * share
        what = f"{side} left {word.kind}"
        features[what + (" last" if position == last else " inside" if position else " first")] += share
        features[what + " rarity"] += word.rarity * share / SCALE
        role = f"{side} left as {name.roles[position]}"
        features[role + " rarity"] += word.rarity * share / SCALE
        features[role] = max(features[role], share)
        if share > 0.99:
            features[what + (" known" if word.size > 1 and word.meanings else " whole")] += 1
        elif share * word.size > 0.99:
            features[what + " in part"] += 1
        if word.rarity <= FREQUENT and word.kind in (COMMON, HEAD):
            features["left " + word.text] = share
    share = 1 - lost / (sum([word.rarity for word in name.words]) or 1.0)
    features[side + " share"] += 2 * share
    return share


def _add_lacking(features: Features, rest: Sequence[Leftover], english: ParsedName) -> None:
    """The words that a translation nearly always has, and this one has not: Normal, for 师范学院."""
    keys = {word.key for word in english.words}
    for word, share, _ in rest:
        for key, chance in word.meanings.items():
            if chance > LIKELY and key not in keys:
                features["lacks in part" if share < 1 else "lacks"] -= math.log(1.02 - chance)
                features[f"lacks {key}"] = chance


def _add_trade_names(features: Features, chinese: ParsedName, english: ParsedName) -> None:
    """A name that is coined need not fit, and one in pinyin must."""
    for name in (chinese, english):
        features[f"{name.language} roles {' '.join(dict.fromkeys(name.roles))}"] = 1.0
    ours, theirs = chinese.words_of(TRADE_NAME), english.words_of(TRADE_NAME)
    if ours and theirs:
        left = features[f"en left as {TRADE_NAME}"]
        features[f"trade name {ours[0].kind} of {min(sum([word.size for word in ours]), 4)}"] = 1.0
        features[f"trade name {theirs[0].kind} of {min(len(theirs[0].text), 6)} left"] = left


def _order(links: Sequence[WordLink]) -> str:
    """A person's surname may move to the other end, and nothing else."""
    order = [start for _, start in sorted([(link.second.start, link.first.start) for link in links])]
    turns = sum([later < earlier for earlier, later in pairwise(order)])
    if turns == 1 and order[-1] < order[0]:
        return "order turned"
    return f"order broken {min(turns, 2)}" if turns else "order kept"
