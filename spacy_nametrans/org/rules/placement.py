"""The ordinary rules that put a modifier before or after what it modifies, with their probabilities."""

import math
from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from ...linear import Features
from ..english import STEM
from .collocations import END, Collocations
from .derivation import NO_RULE, Rule, State, Symbol, scored_rule

PHRASE = "phrase"
TOTAL = ""
"""The outcome under which a context's counts are summed."""

_PRIOR_COUNT = 4.0
_PHRASE_PRIOR_COUNT = 30.0
_FLOOR = 1e-4
_RAREST_LINK = 0.025
_MARGIN = 5.0
_UNSEEN = {TOTAL: 0.0}


class Linkage(Struct, frozen=True, gc=False):
    """How a modifier joins what it modifies: before it or after it, and by which small word."""

    inverted: bool
    word: str

    @property
    def key(self) -> str:
        return "<>"[self.inverted] + self.word

    def rule_name(self, label: str) -> str:
        sides = ["X", self.word, label] if self.inverted else [label, self.word, "X"]
        return f"{label} X → " + " ".join(filter(None, sides)).replace(" ,", ",")


STRAIGHT = Linkage(False, "")
LINKS = (
    *(Linkage(False, word) for word in ("", "and", ",")),
    *(Linkage(True, word) for word in ("of", "for", "", ",", "in", "on", "at", "to")),
)
_LINK_KEYS = [(link, link.key) for link in LINKS]


class Placement(Struct, frozen=True, gc=False):
    rule: Rule
    link: Linkage
    state: State
    """The state after the modifier is in place."""


def placement_contexts(symbol: Symbol, state: State, style: str) -> dict[str, str]:
    """The conditions under which a modifier's form and link are counted, by the feature that each gives."""
    kind = symbol.kind + symbol.detail
    return {
        "place by style": f"{kind}|{style}|{state.outer}|{state.inverted:d}",
        "place by head": f"{kind}|{state.head}|{state.inverted:d}",
        "place by noun": f"{kind}|{state.noun}|{state.outer}|{state.inverted:d}",
    }


def state_after(state: State, symbol: Symbol, link: Linkage) -> State:
    return State(state.head, state.noun, symbol.kind + ">" * link.inverted, link.inverted or state.inverted)


def side_outcome(link: Linkage, core_inverted: bool) -> str:
    """Few words stand before a head that has its subject behind it, as National does in National Bureau of X."""
    return link.key + "!" * core_inverted


class Placements:
    """Scores placements by what is placed, by what it joins, and by the English words that then meet.

    `counts` holds outcomes by context. Besides `placement_contexts` there are "kind", "kind*" and "kind*style" for
    a kind of modifier, and "~" and "~word" for its last English word.
    """

    def __init__(
        self, counts: Mapping[str, Mapping[str, float]], weights: Features, english: Mapping[str, Collocations]
    ) -> None:
        self._counts = counts
        self._weights = weights
        self._english = english
        self.likely = lru_cache(1 << 13)(self._likely)
        self.moves_phrases = lru_cache(1 << 12)(self._moves_phrases)
        self.side = lru_cache(1 << 13)(self._side)
        self.bigram = lru_cache(1 << 15)(self._bigram)

    def placement(self, symbol: Symbol, state: State, link: Linkage, label: str, style: str) -> Placement:
        """The rule that joins a modifier in the chunk `label` to what has been translated so far."""
        kind, outcome = symbol.kind + symbol.detail, symbol.form + link.key
        prior = self._share(kind, outcome, self._share(symbol.kind + "*", link.key, 0.0) + _FLOOR)
        features = {f"{outcome}|{kind}|{label}": 1.0}
        if state.inverted and not link.inverted:
            features[f"{symbol.kind} parted from its subject"] = features[f"{symbol.kind} parted {style}"] = 1.0
        for name, context in placement_contexts(symbol, state, style).items():
            features[name] = math.log(self._share(context, outcome, prior))
            features[f"{name} count"] = math.log1p(self._counts.get(context, _UNSEEN)[TOTAL])
            features[f"{outcome}|{context}"] = 1.0
        rule = scored_rule(self._weights, features, link.rule_name(label))
        return Placement(rule, link, state_after(state, symbol, link))

    def _likely(self, symbol: Symbol, state: State, label: str, style: str) -> list[Placement]:
        """Best first. Keeping the order is always among them, so that every name has a derivation."""
        of_kind = self._counts.get(symbol.kind + "*", _UNSEEN)
        usual = self._counts.get(f"{symbol.kind}{symbol.detail}*{style}", of_kind)
        contexts = placement_contexts(symbol, state, style).values()
        tables = [self._counts[context] for context in contexts if context in self._counts]
        links = [
            link
            for link, key in _LINK_KEYS
            if link == STRAIGHT
            or usual.get(key, 0.0) > _RAREST_LINK * usual[TOTAL]
            or any(counts.get(symbol.form + key, 0.0) > _RAREST_LINK * counts[TOTAL] for counts in tables)
        ]
        found = [self.placement(symbol, state, link, label, style) for link in links]
        found.sort(key=lambda one: -one.rule.score)
        return [one for one in found if one.link == STRAIGHT or one.rule.score > found[0].rule.score - _MARGIN]

    def _moves_phrases(self, kind: str, state: State, style: str) -> bool:
        """Whether several words ever go behind this head together. If not, deriving them as one is spared."""
        chance = 0.0
        contexts = (placement_contexts(Symbol(kind, detail), state, style).values() for detail in (PHRASE, ""))
        for of_phrases, of_words in zip(*contexts, strict=True):
            phrases, words = (self._counts.get(context, _UNSEEN)[TOTAL] for context in (of_phrases, of_words))
            chance = (phrases + _PHRASE_PRIOR_COUNT * chance) / (phrases + words + _PHRASE_PRIOR_COUNT)
        return chance > _RAREST_LINK

    def _side(self, word: str, link: Linkage, core_inverted: bool, style: str) -> Rule:
        """How a modifier's last word likes its place: Agricultural stands before the head, Agriculture after it."""
        if not word:
            return NO_RULE
        outcome = side_outcome(link, core_inverted)
        usual = self._share("~", outcome, _FLOOR)
        features = {
            "place by modifier": math.log(self._share("~" + word, outcome, usual) / usual),
            f"{outcome}~{word}": 1.0,
            f"{outcome}~{word}~{style}": 1.0,
        }
        if link.inverted:
            features |= {f"{name} end": model.attraction(word, END) for name, model in self._english.items()}
        return scored_rule(self._weights, features)

    def _bigram(self, left: str, between: str, right: str) -> Rule:
        """How well two English words meet, next to each other or across a small word."""
        if not (between or (left and right)):
            return NO_RULE
        features = {f"{left}|{between}|{right}": 1.0}
        for name, model in self._english.items():
            if between:
                features[name + " linked"] = model.attraction(left, between) + model.attraction(between, right)
            else:
                features[name] = model.attraction(left, right)
        if left and left[:STEM] == right[:STEM]:
            features["repeated word"] = 1.0
        return scored_rule(self._weights, features)

    def _share(self, context: str, outcome: str, prior: float) -> float:
        """p(outcome | context), smoothed towards `prior`."""
        counts = self._counts.get(context, _UNSEEN)
        return (counts.get(outcome, 0.0) + _PRIOR_COUNT * prior) / (counts[TOTAL] + _PRIOR_COUNT)
