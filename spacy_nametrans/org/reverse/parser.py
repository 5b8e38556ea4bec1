"""Undoing the placement rules and rule*: the n best Chinese names from which an English one derives."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product
from typing import Any

from ...linear import Features
from ...text.scripts import DOT
from ..analysis.chunker import FC, SC
from ..rules.collocations import END, START, Collocations
from ..rules.decoder import PARENT, Way, phrase_symbol
from ..rules.derivation import UNIT, Best, Derivation, Part, Rule, State, Symbol, best_of, by_score, scored_rule
from ..rules.grammar import template_features
from ..rules.placement import LINKS, STRAIGHT, Link, Placements
from ..words import BODY, BRACKET, COMMON_KINDS, COUNTRY, FOREIGN, HEAD, LEGAL, PLACE, Dictionary, PackedTable, Words
from .lexicon import Lexicon
from .tokens import key_of, text_of

GAP = "_"

_LONGEST_LEAF = 14
_LONGEST_CORE = 10
_LONGEST_GAP = 3
_MOST_GAPS = 3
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
        self.lexicon = Lexicon(listed, dictionary, reverse, weights)
        self._templates: Mapping[str, Any] = reverse["templates"]
        self._chinese = Collocations(reverse["chinese"])
        self._weights = weights
        self._beam = beam
        self._margin = margin
        self._span = lru_cache(1 << 13)(self._parse_span)
        self._leaves = lru_cache(1 << 13)(self._parse_leaves)
        self._placement = lru_cache(1 << 14)(Placements(rules["placements"], weights, {}).placement)
        self._bigram = lru_cache(1 << 14)(self._bigram_rule)

    def derive(self, words: Words, style: str) -> Best:
        ordinary = self._parse_span(words, style)
        templated = self._best(list(self._by_template(words, style))) if len(words) <= _LONGEST_LEAF else ()
        return [self._as_whole_name(name) for name in (*ordinary, *templated)]

    def _as_whole_name(self, name: Derivation) -> Derivation:
        whole = scored_rule(self._weights, self.lexicon.name_features(name))
        rules = (self._bigram(START, name.first), self._bigram(name.last, END), whole)
        return name._replace(score=name.score + sum([rule.score for rule in rules]), rules=name.rules + rules)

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
        trailing = self._attach(self._leaves(tokens[-1:], style), self._span(tokens[:-1], style), Link(True, ""), style)
        return self._best([*cores, *trailing])

    def _parse_leaves(self, tokens: Words, style: str) -> Best:
        if len(tokens) == 1 and tokens[0].kind == BRACKET:
            inside = self._span(tokens[0].inner, style)[:2]
            return [inner.bracketed(tokens[0].text, f"（{inner.text}）", f"<{BRACKET}>") for inner in inside]
        has_open_end = any(token.kind == BRACKET or token.text == "," for token in (tokens[0], tokens[-1]))
        if len(tokens) > _LONGEST_LEAF or (len(tokens) > 1 and has_open_end):
            return ()
        return best_of(self.lexicon.leaves(tokens, style), self._beam + 2, self._margin)

    def _attach(self, modifiers: Best, cores: Best, link: Link, style: str) -> Iterator[Derivation]:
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

    def _by_template(self, tokens: Words, style: str) -> Iterator[Derivation]:
        for skeleton, gaps in self._skeletons(tokens, style, _MOST_GAPS):
            for pattern, symbols, first, last, share, count in self._templates.get(skeleton, ()):
                name = f"rule* {pattern.format(*symbols)}"
                rule = scored_rule(self._weights, template_features(share, count, style), name)
                gap_symbols = zip(gaps, symbols, strict=True)
                for leaves in product(
                    *[[leaf for leaf in gap if leaf.first == symbol][:2] for gap, symbol in gap_symbols]
                ):
                    rules = (rule, *[leaf.rules[0] for leaf in leaves])
                    parts = tuple(Part(_role(leaf)[0], leaf) for leaf in leaves)
                    score, text = sum([one.score for one in rules]), pattern.format(*[leaf.text for leaf in leaves])
                    yield Derivation(score, text, text_of(tokens), first, last, Symbol(UNIT), State(last), rules, parts)

    def _skeletons(self, tokens: Words, style: str, gaps: int) -> Iterator[tuple[str, tuple[Best, ...]]]:
        """Each way to put gaps in the place of proper names: the rest as a key, and the leaves of each gap."""
        yield key_of(text_of(tokens)), ()
        for start in range(len(tokens) if gaps else 0):
            for end in range(start + 1, min(start + _LONGEST_GAP, len(tokens)) + 1):
                leaves = self._leaves(tokens[start:end], style)
                if leaves and leaves[0].symbol.kind not in (*COMMON_KINDS, BODY):
                    for rest, others in self._skeletons(tokens[end:], style, gaps - 1):
                        yield key_of(text_of(tokens[:start])) + GAP + rest, (leaves, *others)

    def _best(self, derivations: list[Derivation]) -> Best:
        return best_of(derivations, self._beam, self._margin)


def _derivation(way: Way) -> Derivation:
    modifier, core, (rule, link, state) = way.modifier, way.core, way.placement
    left, right = (core, modifier) if link.inverted else (modifier, core)
    source = " ".join(filter(None, (left.source, link.word, right.source)))
    is_latin = (modifier.text[-1] + core.text[0]).isascii()
    text = modifier.text + (DOT if modifier.last == core.first == f"<{FOREIGN}>" else " " * is_latin) + core.text
    parts = (Part(UNIT if way.label == PARENT else way.label, modifier, rule.name), *core.as_parts())
    rules = (*core.rules, *modifier.rules, rule, *way.word_rules)
    return Derivation(way.score, text, source, modifier.first, core.last, _role(modifier)[1], state, rules, parts)


def _role(modifier: Derivation) -> tuple[str, Symbol]:
    """The chunk of a modifier, and the symbol under which the rules for the other direction know it."""
    is_phrase = bool(modifier.parts) and modifier.symbol != Symbol(BRACKET)
    kind = (modifier.parts[-1].derivation if is_phrase else modifier).symbol.kind
    if kind in (HEAD, LEGAL, BODY):
        return PARENT, phrase_symbol(PARENT, modifier.state.inverted)
    label = FC if kind in (PLACE, COUNTRY) else SC
    return label, phrase_symbol(modifier.symbol.kind, modifier.state.inverted) if is_phrase else modifier.symbol
