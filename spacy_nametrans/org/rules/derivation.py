"""A derivation: the rules that made a translation, and the tree in which a reader sees them."""

from collections import Counter
from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from msgspec import Struct

from ...linear import Features, dot
from ..analysis.chunker import TC
from ..kinds import BRACKET

UNIT = "unit"

Tree = dict[str, Any]


class Rule(Struct, frozen=True, gc=False):
    """One use of a rule, with its features and their weighted sum."""

    score: float
    features: Features
    name: str = ""


NO_RULE = Rule(0.0, {})


def scored_rule(weights: Features, features: Features, name: str = "") -> Rule:
    return Rule(dot(weights, features), features, name)


class Symbol(Struct, frozen=True, gc=False):
    """All that a rule may know of the modifier that it places."""

    kind: str
    detail: str = ""
    """A place's division, or "phrase" for several words."""
    form: str = ""
    """How it is written, such as "Municipal", "ordinal" or "pinyin"."""


class State(Struct, frozen=True, gc=False):
    """All that the next rule may know of a translation that grows outwards from its head word."""

    head: str
    noun: str = ""
    """The English of the head."""
    outer: str = ""
    """The kind of what was attached last, with ">" if it went behind."""
    inverted: bool = False
    """Whether something already follows the head."""


class Child(Struct, frozen=True, gc=False):
    """A unit, a chunk or a word inside a derivation."""

    label: str
    derivation: "Derivation"
    placed_by: str = ""


class Derivation(Struct, frozen=True, gc=False):
    score: float
    text: str
    source: str
    first: str
    last: str
    """`first` and `last` are the outer words as the English model sees them."""
    symbol: Symbol
    state: State
    rules: tuple[Rule, ...]
    parts: tuple[Child, ...] = ()
    """In Chinese order. A leaf has none."""

    def as_parts(self) -> tuple[Child, ...]:
        return self.parts or (Child(TC, self),)

    def bracketed(self, source: str, text: str, edge: str = "") -> "Derivation":
        """`edge` is what the model of the target language sees of a bracket."""
        return Derivation(self.score, text, source, edge, edge, Symbol(BRACKET), State(BRACKET), self.rules, self.parts)

    def features(self) -> Features:
        total: Counter[str] = Counter()
        for rule in self.rules:
            total.update(rule.features)
        return total

    def tree(self, label: str = "name", placed_by: str = "") -> Tree:
        """Plain data for the evidence of a candidate."""
        # A word and a rule* are made by one rule. Other nodes are made by the rules that place their children.
        made_by = self.rules[0].name if not self.parts or self.symbol.kind == UNIT != self.parts[0].label else ""
        rule = f"{made_by}; {placed_by}" if made_by and placed_by else made_by or placed_by
        children = [part.derivation.tree(part.label, part.placed_by) for part in self.parts]
        return node(label, self.source, self.text, self.score, rule, children)

    def leaf_symbols(self) -> list[Symbol]:
        return [symbol for part in self.parts for symbol in part.derivation.leaf_symbols()] or [self.symbol]


def node(label: str, source: str, target: str, score: float, rule: str, children: list[Tree]) -> Tree:
    rounded = score * 100 // 1 / 100  # several times faster than round
    return {"label": label, "source": source, "target": target, "score": rounded, "rule": rule, "children": children}


Best = Sequence[Derivation]
"""Derivations with different texts, best first."""

by_score = attrgetter("score")


def best_of(derivations: list[Derivation], beam: int, margin: float) -> Best:
    """At most `beam`, none further than `margin` behind the best."""
    derivations.sort(key=by_score, reverse=True)
    best: dict[str, Derivation] = {}
    for derivation in derivations:
        if len(best) == beam or derivation.score < derivations[0].score - margin:
            break
        best.setdefault(derivation.text, derivation)
    return list(best.values())
