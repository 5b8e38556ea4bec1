"""Undoing the placement rules: the n best Chinese names from which an English one derives."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from ...linear import Features
from ...packed_table import PackedTable
from ...text.scripts import DOT
from ..analysis.chunker import FC, SC
from ..kinds import BODY, BRACKET, COUNTRY, FOREIGN, HEAD, LEGAL, NUMBER, PLACE
from ..rules.collocations import END, START, Collocations
from ..rules.decoder import PARENT, Way, phrase_symbol
from ..rules.derivation import UNIT, Best, Child, Derivation, Rule, Symbol, best_of, by_score, scored_rule
from ..rules.placement import LINKS, STRAIGHT, Linkage, Placements
from ..words import Dictionary, Words
from .lexicon import ReverseLexicon

_LONGEST_LEAF = 14
_LONGEST_CORE = 10
_ELECTED = ("中央委员会", "全国委员会", "纪律检查委员会", "代表大会")
"""Their ordinals count terms of office."""
_BEFORE = {link.word: link for link in LINKS if link.word and not link.inverted}
_AFTER = {link.word: link for link in LINKS if link.word and link.inverted}


class Parser:
    """A chart parser over English tokens. Whatever side a modifier is on in English, in Chinese it comes first."""

    def __init__(
        self,
        listed: PackedTable,
        dictionary: Dictionary,
        reverse: Mapping[str, Any],
        rules: Mapping[str, Any],
        weights: Features,
        beam: int = 5,
        margin: float = 6.0,
    ) -> None:
        self.lexicon = ReverseLexicon(listed, dictionary, reverse, weights)
        self._chinese = Collocations(reverse["chinese"])
        self._weights = weights
        self._beam = beam
        self._margin = margin
        self._span = lru_cache(1 << 13)(self._parse_span)
        self._leaves = lru_cache(1 << 13)(self._parse_leaves)
        self._placement = lru_cache(1 << 14)(Placements(rules["placements"], weights, {}).placement)
        self._bigram = lru_cache(1 << 14)(self._bigram_rule)

    def derive(self, words: Words, style: str) -> Best:
        return [self._as_whole_name(name) for name in self._parse_span(words, style)]

    def _as_whole_name(self, name: Derivation) -> Derivation:
        whole = scored_rule(self._weights, self.lexicon.name_features(name))
        rules = (self._bigram(START, name.first), self._bigram(name.last, END), whole)
        return replace(name, score=name.score + sum([rule.score for rule in rules]), rules=name.rules + rules)

    def _parse_span(self, tokens: Words, style: str) -> Best:
        return self._best([*self._leaves(tokens, style), *self._splits(tokens, style)])

    def _splits(self, tokens: Words, style: str) -> Iterator[Derivation]:
        for cut in range(1, min(len(tokens), _LONGEST_LEAF + 1)):
            between, rest = tokens[cut].text, tokens[cut + 1 :]
            if leaves := self._leaves(tokens[:cut], style):
                yield from self._attach(leaves, self._span(tokens[cut:], style), STRAIGHT, style)
                if rest and between in _BEFORE:
                    yield from self._attach(leaves, self._span(rest, style), _BEFORE[between], style)
            if rest and between in _AFTER and cut <= _LONGEST_CORE:
                yield from self._attach(
                    self._span(rest, style), self._cores(tokens[:cut], between, style), _AFTER[between], style
                )

    def _cores(self, tokens: Words, between: str, style: str) -> Best:
        """Before "to" the last word may be a modifier that follows its head: Hospital Affiliated to."""
        cores = self._span(tokens, style)
        if between != "to" or len(tokens) == 1:
            return cores
        trailing = self._attach(
            self._leaves(tokens[-1:], style), self._span(tokens[:-1], style), Linkage(True, ""), style
        )
        return self._best([*cores, *trailing])

    def _parse_leaves(self, tokens: Words, style: str) -> Best:
        if len(tokens) == 1 and tokens[0].kind == BRACKET:
            inside = self._span(tokens[0].inner, style)[:2]
            return [inner.bracketed(tokens[0].text, f"（{inner.text}）", f"<{BRACKET}>") for inner in inside]
        has_open_end = any(token.kind == BRACKET or token.text == "," for token in (tokens[0], tokens[-1]))
        if len(tokens) > _LONGEST_LEAF or (len(tokens) > 1 and has_open_end):
            return ()
        return best_of(self.lexicon.leaves(tokens, style), self._beam + 2, self._margin)

    def _attach(self, modifiers: Best, cores: Best, link: Linkage, style: str) -> Iterator[Derivation]:
        """The best ways to put one of `modifiers` before one of `cores`. Lesser modifiers meet fewer cores."""
        ways = []
        for rank, modifier in enumerate(modifiers, 1):
            label, symbol = _role(modifier)
            for core in cores[: (self._beam + 3) // rank]:
                placement = self._placement(symbol, core.state, link, label, style)
                bigram = self._bigram(modifier.last, core.first, core.last if label == PARENT else "")
                score = modifier.score + core.score + placement.rule.score + bigram.score
                ways.append(Way(score, modifier, core, placement, (bigram,), label))
        ways.sort(key=by_score, reverse=True)
        return map(_derivation, ways[: self._beam])

    def _bigram_rule(self, left: str, right: str, head: str = "") -> Rule:
        """`head` is given after a parent, whose kind decides between 分行 and 分公司."""
        features = {"chinese": self._chinese.attraction(left, right), f"{left}|{right}": 1.0}
        return scored_rule(self._weights, features | {f"{left}>{head}": 1.0} if head else features)

    def _best(self, derivations: list[Derivation]) -> Best:
        return best_of(derivations, self._beam, self._margin)


def _derivation(way: Way) -> Derivation:
    modifier, core = way.modifier, way.core
    rule, link, state = way.placement.rule, way.placement.link, way.placement.state
    left, right = (core, modifier) if link.inverted else (modifier, core)
    source = " ".join(filter(None, (left.source, link.word, right.source)))
    text = modifier.text + _glue(modifier, core) + core.text
    parts = (Child(UNIT if way.label == PARENT else way.label, modifier, rule.name), *core.as_parts())
    rules = (*core.rules, *modifier.rules, rule, *way.word_rules)
    return Derivation(way.score, text, source, modifier.first, core.last, _role(modifier)[1], state, rules, parts)


def _glue(left: Derivation, right: Derivation) -> str:
    if left.last == right.first == f"<{FOREIGN}>":
        return DOT
    if left.last == f"<{NUMBER}>" and right.text.endswith(_ELECTED):
        return "届"
    return " " if (left.text[-1] + right.text[0]).isascii() else ""


def _role(modifier: Derivation) -> tuple[str, Symbol]:
    """The chunk of a modifier, and the symbol under which the rules for the other direction know it."""
    is_phrase = bool(modifier.parts) and modifier.symbol != Symbol(BRACKET)
    kind = (modifier.parts[-1].derivation if is_phrase else modifier).symbol.kind
    if kind in (HEAD, LEGAL, BODY):
        return PARENT, phrase_symbol(PARENT, modifier.state.inverted)
    label = FC if kind in (PLACE, COUNTRY) else SC
    return label, phrase_symbol(modifier.symbol.kind, modifier.state.inverted) if is_phrase else modifier.symbol
