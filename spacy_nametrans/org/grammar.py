"""The synchronous rules with their probabilities: for words, for placing chunks, and rule* for whole units."""

import math
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from ..linear import Features, dot
from .collocations import END, Collocations
from .derivation import Rule, State, Symbol
from .english import head_noun
from .words import HEAD, RULE_STYLES

PUBLISHED_WEIGHTS = {"word": 1.0, "place by head": 1.0, "rule*": 1.0, "spelled": -8.0, "reading cost": -1.0}
"""Under these a derivation's score is the log of the product of its rules' probabilities."""

APART = "-"
"""Counted in place of a translation when a phrase's words were not translated together."""

_WORD_PRIOR_COUNT = 3.0
_PLACE_PRIOR_COUNT = 4.0
_FREQUENT = 2
_FLOOR = 1e-4
_RAREST_LINK = 0.001
_UNSEEN = {"": 0.0}
_PLACEMENT_MARGIN = 5.0


class Link(NamedTuple):
    """How a modifier joins what it modifies: before it or after it, and by which small word."""

    inverted: bool
    word: str

    @property
    def key(self) -> str:
        return "<>"[self.inverted] + self.word

    def rule_name(self, label: str) -> str:
        sides = ["X", self.word, label] if self.inverted else [label, self.word, "X"]
        return f"{label} X → " + " ".join(filter(None, sides)).replace(" ,", ",")


STRAIGHT = Link(False, "")
LINKS = (
    *(Link(False, word) for word in ("", "and", ",")),
    *(Link(True, word) for word in ("of", "for", "", ",", "in", "on", "at", "to")),
)


def placement_contexts(kind: str, state: State, style: str) -> dict[str, str]:
    """The conditions under which the choice of a link is counted, by the feature that each gives."""
    head, noun, outer, inverted = state
    return {
        "place by style": f"{kind}|{style}|{outer}|{inverted:d}",
        "place by head": f"{kind}|{head}|{inverted:d}",
        "place by noun": f"{kind}|{noun}|{outer}|{inverted:d}",
    }


class Grammar:
    """Turns the counts that training collected into scored rules."""

    def __init__(self, data: Mapping[str, Any], weights: Features, english: Collocations) -> None:
        self._words: Mapping[str, Mapping[str, tuple[float, ...]]] = data["words"]
        self._placements: Mapping[str, Mapping[str, float]] = data["placements"]
        self._templates: Mapping[str, Mapping[str, float]] = data["templates"]
        self._english = {"english": english, "translated english": Collocations(data["english"])}
        self._weights = weights
        self.placements = lru_cache(1 << 13)(self._likely_placements)
        self._links = cache(self._usual_links)
        self.seam = lru_cache(1 << 15)(self._seam)

    def rule(self, features: Features, name: str = "") -> Rule:
        return Rule(dot(self._weights, features), features, name)

    def word_rules(self, key: str, listed: Mapping[str, float], style: str) -> dict[str, dict[str, float]]:
        """The features of each translation of "kind text", from aligned pairs and from the dictionary's `listed`."""
        seen, index = self._words.get(key, {}), RULE_STYLES.index(style)
        kind = key.partition(" ")[0]
        total, in_style = sum(map(sum, seen.values())), sum(counts[index] for counts in seen.values())
        rules = {}
        for english in {**listed, **seen}:
            counts, trust = seen.get(english, (0.0,) * len(RULE_STYLES)), listed.get(english, 0.0)
            overall = (sum(counts) + _WORD_PRIOR_COUNT * trust) / (total + _WORD_PRIOR_COUNT)
            styled = (counts[index] + _WORD_PRIOR_COUNT * overall) / (in_style + _WORD_PRIOR_COUNT)
            rules[english] = {
                "word": math.log(overall),
                "word in style": math.log(styled),
                f"{kind} listed": trust,
                f"{kind} only aligned": float(not trust),
                f"{kind} count": math.log1p(sum(counts)),
                f"{kind} unseen {style}": float(not counts[index]) * (1 - trust),
                f"{kind} noun {head_noun(english)[0]}|{style}": float(kind == HEAD),
                f"{kind} english words {style}": english.count(" "),
            }
            if sum(counts) > _FREQUENT:
                rules[english][f"{key}|{english}|{style}"] = 1.0
        rules.pop(APART, None)
        return rules

    def templates(self, skeleton: str, style: str) -> list[tuple[str, Features]]:
        """The English sides of the rule* whose Chinese side is `skeleton`, with gaps written as {0}, {1}."""
        counts = self._templates.get(skeleton, {})
        total = sum(counts.values())
        return [
            (template, {"rule*": math.log(count / total), "rule* count": math.log(count), f"rule* {style}": 1.0})
            for template, count in counts.items()
        ]

    def placement(self, symbol: Symbol, state: State, link: Link, label: str, style: str) -> Rule:
        """The ordinary rule that joins a modifier in the chunk `label` to what has been translated so far."""
        kind, outcome = symbol.kind + symbol.detail, symbol.form + link.key
        prior = self._share(kind, outcome, self._share(symbol.kind + "*", link.key, 0.0) + _FLOOR)
        features = {f"{outcome}|{kind}|{label}": 1.0}
        for name, context in placement_contexts(kind, state, style).items():
            features[name] = math.log(self._share(context, outcome, prior))
            features[f"{name} count"] = math.log1p(self._placements.get(context, _UNSEEN)[""])
            features[f"{outcome}|{context}"] = 1.0
        return self.rule(features, link.rule_name(label))

    def _likely_placements(self, symbol: Symbol, state: State, label: str, style: str) -> list[tuple[Link, Rule]]:
        """The links that this kind of modifier ever takes in this style, best first."""
        rules = [(link, self.placement(symbol, state, link, label, style)) for link in self._links(symbol.kind, style)]
        rules.sort(key=lambda pair: -pair[1].score)
        return [pair for pair in rules if pair[1].score > rules[0][1].score - _PLACEMENT_MARGIN]

    def _usual_links(self, kind: str, style: str) -> list[Link]:
        return [
            link
            for link in LINKS
            if link == STRAIGHT
            or self._share(f"{kind}*{style}", link.key, self._share(kind + "*", link.key, 0.0)) > _RAREST_LINK
        ]

    def _seam(self, left: str, link: Link, right: str, modifier: str, style: str) -> Rule:
        """How well two English words meet across a link, and how the modifier's last word likes its place."""
        meetings = [(left, link.word), (link.word, right)] if link.word else [(left, right)]
        features = {
            f"{name} {'linked' if link.word else 'adjacent'}": sum(model.attraction(*pair) for pair in meetings)
            for name, model in self._english.items()
        }
        if link.inverted:
            features |= {f"{name} end": model.attraction(modifier, END) for name, model in self._english.items()}
        if modifier:
            usual = self._share("~", link.key, _FLOOR)
            features["place by modifier"] = math.log(self._share("~" + modifier, link.key, usual) / usual)
            features[f"{link.key}~{modifier}"] = 1.0
        if left and right:
            features[f"{left}{link.key}|{modifier if link.inverted else right}"] = 1.0
        features[f"{link.key}~{modifier}~{style}"] = 1.0
        if left and left[:5] == right[:5]:
            features["repeated word"] = 1.0
        return self.rule(features)

    def _share(self, context: str, outcome: str, prior: float) -> float:
        """p(outcome | context), smoothed towards `prior`. The empty outcome holds the context's total."""
        counts = self._placements.get(context)
        if counts is None:
            return prior
        return (counts.get(outcome, 0.0) + _PLACE_PRIOR_COUNT * prior) / (counts[""] + _PLACE_PRIOR_COUNT)
