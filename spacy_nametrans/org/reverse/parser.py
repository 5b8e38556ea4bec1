"""Undoing the placement rules and rule*: the n best Chinese names from which an English one derives."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product
from typing import Any

from ..chunker import FC, SC, TC
from ..collocations import END, START, Collocations
from ..decoder import PARENT, phrase_symbol
from ..derivation import UNIT, Best, Derivation, Rule, State, Symbol, best_of, by_score
from ..grammar import Grammar
from ..placement import LINKS, STRAIGHT, Link
from ..words import BODY, BRACKET, COMMON_KINDS, COUNTRY, HEAD, LEGAL, PLACE, Words
from .lexicon import Lexicon, key_of

GAP = "_"

_LONGEST_LEAF = 14
_LONGEST_CORE = 10
_LONGEST_GAP = 3
_MOST_GAPS = 3
_AFTER = {link.word: link for link in LINKS if link.inverted and link.word}
_BEFORE = {link.word: link for link in LINKS if not link.inverted and link.word}


class Parser:
    def __init__(
        self, lexicon: Lexicon, grammar: Grammar, data: Mapping[str, Any], beam: int = 5, margin: float = 7.0
    ) -> None:
        self._lexicon = lexicon
        self.covers = lexicon.covers
        self._grammar = grammar
        self._templates: Mapping[str, Any] = data["templates"]
        self._chinese = Collocations(data["chinese"])
        self._beam = beam
        self._margin = margin
        self._span = lru_cache(1 << 13)(self._parse_span)
        self._leaves = lru_cache(1 << 13)(self._parse_leaves)
        self._placement = lru_cache(1 << 14)(grammar.placements.placement)
        self._seam = lru_cache(1 << 14)(self._seam_rule)

    def derive(self, words: Words, style: str) -> Best:
        """A known name is never the whole derivation, since it is a candidate in its own right."""
        found = [leaf for leaf in self._leaves(words, style) if leaf.symbol.kind != BODY]
        found = self._best(found + self._splits(words, style)) or self._leaves(words, style)
        return [self._framed(derivation) for derivation in (*found, *self._best(list(self._by_template(words, style))))]

    def _framed(self, name: Derivation) -> Derivation:
        rules = (
            self._seam(START, name.first),
            self._seam(name.last, END),
            self._grammar.rule(self._lexicon.name_features(name)),
        )
        return name._replace(score=name.score + sum([rule.score for rule in rules]), rules=name.rules + rules)

    def _parse_span(self, tokens: Words, style: str) -> Best:
        return self._best([*self._leaves(tokens, style), *self._splits(tokens, style)])

    def _splits(self, tokens: Words, style: str) -> list[Derivation]:
        found: list[Derivation] = []
        for cut in range(1, min(len(tokens), _LONGEST_LEAF + 1)):
            word, rest = tokens[cut].text, tokens[cut + 1 :]
            if leaves := self._leaves(tokens[:cut], style):
                found += self._attach(leaves, self._span(tokens[cut:], style), STRAIGHT, style)
                if rest and word in _BEFORE:
                    found += self._attach(leaves, self._span(rest, style), _BEFORE[word], style)
            if rest and word in _AFTER and cut <= _LONGEST_CORE:
                found += self._attach(self._span(rest, style), self._span(tokens[:cut], style), _AFTER[word], style)
        return found

    def _parse_leaves(self, tokens: Words, style: str) -> Best:
        if len(tokens) > _LONGEST_LEAF or (
            len(tokens) > 1 and any(token.kind == BRACKET or token.text == "," for token in (tokens[0], tokens[-1]))
        ):
            return ()
        if tokens[0].kind == BRACKET:
            edges = {
                "first": f"<{BRACKET}>",
                "last": f"<{BRACKET}>",
                "symbol": Symbol(BRACKET),
                "state": State(BRACKET, "", "", False),
            }
            return [
                inner._replace(text=f"（{inner.text}）", source=tokens[0].text, **edges)
                for inner in self._span(tokens[0].inner, style)[:2]
            ]
        return best_of(self._lexicon.leaves(tokens, style), self._beam + 2, self._margin)

    def _attach(self, modifiers: Best, cores: Best, link: Link, style: str) -> list[Derivation]:
        """The best ways to put one of `modifiers` before one of `cores`. Lesser modifiers meet fewer cores."""
        ways = []
        for rank, modifier in enumerate(modifiers, 1):
            label, symbol = _role(modifier)
            for core in cores[: (self._beam + 3) // rank]:
                rule, _, state = self._placement(symbol, core.state, link, label, style)
                seam = self._seam(modifier.last, core.first, core.last if label == PARENT else "")
                score = modifier.score + core.score + rule.score + seam.score
                ways.append((score, modifier, core, label, symbol, state, rule, seam))
        ways.sort(key=by_score, reverse=True)
        return [_joined(link, *way) for way in ways[: self._beam]]

    def _seam_rule(self, left: str, right: str, head: str = "") -> Rule:
        """`head` is given after a parent, whose kind decides between 分行 and 分公司."""
        features = {"chinese": self._chinese.attraction(left, right), f"{left}|{right}": 1.0}
        return self._grammar.rule(features | {f"{left}>{head}": 1.0} if head else features)

    def _by_template(self, tokens: Words, style: str) -> Iterator[Derivation]:
        source = " ".join([token.text for token in tokens])
        for skeleton, gaps in self._skeletons(tokens, style, _MOST_GAPS) if len(tokens) <= _LONGEST_LEAF else ():
            for pattern, symbols, first, last, share, count in self._templates.get(skeleton, ()):
                fillers = [
                    [leaf for leaf in gap if leaf.first == symbol][:2]
                    for gap, symbol in zip(gaps, symbols, strict=True)
                ]
                rule = self._grammar.rule(
                    {"rule*": math.log(share), "rule* count": math.log(count), f"rule* {style}": 1.0},
                    f"rule* {pattern.format(*symbols)}",
                )
                for leaves in product(*fillers):
                    text, score = (
                        pattern.format(*[leaf.text for leaf in leaves]),
                        rule.score + sum([leaf.score for leaf in leaves]),
                    )
                    parts = tuple((_role(leaf)[0], leaf, "") for leaf in leaves)
                    rules = (rule, *[leaf.rules[0] for leaf in leaves])
                    yield Derivation(
                        score, text, source, first, last, Symbol(UNIT), State(last, "", "", False), rules, parts
                    )

    def _skeletons(self, tokens: Words, style: str, gaps: int) -> Iterator[tuple[str, tuple[Best, ...]]]:
        """Each way to put gaps in the place of proper names: the rest as a key, and the leaves of each gap."""
        yield key_of(" ".join([token.text for token in tokens])), ()
        for start in range(len(tokens) if gaps else 0):
            for end in range(start + 1, min(start + _LONGEST_GAP, len(tokens)) + 1):
                leaves = self._leaves(tokens[start:end], style)
                if leaves and leaves[0].symbol.kind not in (*COMMON_KINDS, BODY):
                    before = key_of(" ".join([token.text for token in tokens[:start]]))
                    for rest, others in self._skeletons(tokens[end:], style, gaps - 1):
                        yield before + GAP + rest, (leaves, *others)

    def _best(self, derivations: list[Derivation]) -> Best:
        return best_of(derivations, self._beam, self._margin)


def _joined(
    link: Link,
    score: float,
    modifier: Derivation,
    core: Derivation,
    label: str,
    symbol: Symbol,
    state: State,
    *rules: Rule,
) -> Derivation:
    left, right = (core, modifier) if link.inverted else (modifier, core)
    source = " ".join(filter(None, (left.source, link.word, right.source)))
    text = modifier.text + " " * (modifier.text[-1:] + core.text[:1]).isascii() + core.text
    parts = ((UNIT if label == PARENT else label, modifier, rules[0].name), *(core.parts or ((TC, core, ""),)))
    return Derivation(
        score, text, source, modifier.first, core.last, symbol, state, (*modifier.rules, *core.rules, *rules), parts
    )


def _role(modifier: Derivation) -> tuple[str, Symbol]:
    """The chunk of a modifier, and the symbol under which the rules for the other direction know it."""
    kind = modifier.parts[-1][1].symbol.kind if modifier.parts else modifier.symbol.kind
    if kind in (HEAD, LEGAL, BODY):
        return PARENT, phrase_symbol(PARENT, modifier.state.inverted)
    label = FC if kind in (PLACE, COUNTRY) else SC
    return label, phrase_symbol(modifier.symbol.kind, modifier.state.inverted) if modifier.parts else modifier.symbol
