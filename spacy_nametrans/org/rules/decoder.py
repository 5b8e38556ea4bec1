"""The n-best derivations of a segmented name: by rule* where one matches, else FC, then TC, then SC."""

import math
import re
from collections.abc import Container, Mapping
from functools import lru_cache
from itertools import product
from typing import Any

from ...linear import Features
from ..analysis.chunker import FC, SC, TC, Chunker, split_units, symbol_of
from ..english import PREPOSITIONS, article_key
from ..steps import Steps
from ..words import (
    BRACKET,
    COMMON_KINDS,
    COMPANY,
    CONJUNCTION,
    LEGAL,
    MODIFIER,
    NAME,
    PLACE,
    RULE_STYLES,
    Dictionary,
    Word,
    Words,
    unit_style,
)
from .collocations import END, Collocations
from .derivation import NO_RULE, UNIT, Best, Derivation, Rule, State, Symbol, best_of, by_score
from .grammar import Grammar
from .leaves import ADJECTIVE, Leaves, leaf_state
from .placement import PHRASE, Placement
from .spelling import Speller

PARENT = "parent"
LONGEST_PHRASE = 5
LONGEST_MODIFIER = 9

Way = tuple[float, Derivation, Derivation, Placement, Rule, Rule, str]
"""A derivation that is not built yet: its score, modifier, core, placement, lean, seam and the modifier's chunk."""

_PREPOSITION = "|".join(sorted(PREPOSITIONS))
_BARE_GAP = re.compile(rf" ({_PREPOSITION})(?: the)? (\{{(\d+)\}})(?=$|,| (?:{_PREPOSITION}) )")
_COMPANY_MARGIN = 0.55
"""Companies are many and their lesser candidates are seldom right, so their search is narrower."""
_KEY_LABORATORY = re.compile("(?:国家|全国)?重点实验室")
"""The head whose whole subject follows it, however long that is."""
_EITHER_SIDE, _BEFORE, _AFTER = (False, True), (False,), (True,)


def phrase_symbol(kind: str, inverted: bool) -> Symbol:
    """The symbol of a parent body or of several words. "of" after "of" reads badly, so it tells of that."""
    return Symbol(kind, PHRASE, "of" if inverted else "")


def may_be_phrase(words: Words) -> bool:
    """Whether one rule may translate these words. The ends are tried first, since they mostly settle it."""
    if words[0].kind not in COMMON_KINDS or words[-1].kind == LEGAL or len(words) > LONGEST_PHRASE:
        return False
    return all(word.kind in COMMON_KINDS and not word.given for word in words)


class Decoder:
    """Grows a translation outwards from the head word, putting each modifier before or after what is there.

    Rules apply from the top, so the FC is placed first, then the TC against the SC, then the words of the SC.
    """

    def __init__(
        self,
        dictionary: Dictionary,
        data: Mapping[str, Any],
        weights: Features,
        steps: Steps,
        beam: int = 5,
        margin: float = 6.5,
    ) -> None:
        self._grammar = Grammar(data["rules"], weights, Collocations(data["english"]))
        self._placements = self._grammar.placements
        self.speller = Speller(data["spelling"])
        self._leaves = Leaves(dictionary, self._grammar, self.speller, steps)
        self._chunker = Chunker(data["chunks"])
        self._definite = frozenset(data["definite"])
        self._steps = steps
        self._beam = beam
        self._margins = dict.fromkeys(RULE_STYLES, margin) | {COMPANY: margin * _COMPANY_MARGIN}
        self._span = lru_cache(1 << 13)(self._derive_span)
        self.leaves = lru_cache(1 << 13)(self._derive_leaf)
        self.in_order = lru_cache(1 << 14)(self._derive_in_order)

    def derive(self, words: Words, style: str) -> Best:
        first, *others = split_units(words)
        best = self._unit(first, style)
        if others:
            best = [unit._replace(parts=((UNIT, unit, ""),)) for unit in best]
            style = unit_style(style, has_parent=True)
        for unit in others:
            parents = [parent._replace(symbol=phrase_symbol(PARENT, parent.state.inverted)) for parent in best]
            sides = _BEFORE if unit[0].kind == BRACKET else _EITHER_SIDE
            best = self._built(self._ways(parents, self._unit(unit, style), PARENT, style, sides), (), style)
        return best if style == COMPANY else [self._ended(name) for name in best]

    def _ended(self, name: Derivation) -> Derivation:
        """Some last words need a parent after them, as Affiliated does."""
        rule = self._placements.seam(name.last, "", END) if name.last else NO_RULE
        return name._replace(score=name.score + rule.score, rules=(*name.rules, rule))

    def _unit(self, words: Words, style: str) -> Best:
        symbols = tuple(map(symbol_of, words))
        chunks = self._chunker.chunks(symbols)
        templated = self._by_template(words, symbols, chunks, style)
        if templated and not self._steps.phrases:
            return templated
        ordinary = self._span(words, chunks, style)
        return sorted([*ordinary, *templated], key=by_score, reverse=True) if templated else ordinary

    def _by_template(self, words: Words, symbols: tuple[str, ...], chunks: tuple[str, ...], style: str) -> Best:
        templates = self._grammar.templates("".join(symbols), style)
        if not templates or any(word.given and word.kind in COMMON_KINDS for word in words):
            return ()
        gaps = [index for index, word in enumerate(words) if word.kind not in COMMON_KINDS]
        source = "".join([word.text for word in words])
        leaves = [self.leaves(words[gap : gap + 1], style) for gap in gaps]
        derivations = []
        for template, features in templates:
            pattern, *forms = template.split("|")
            fitting = [
                [leaf for leaf in some if leaf.symbol.form == form][:1]
                for some, form in zip(leaves, forms, strict=True)
            ]
            for fillers in product(*fitting):
                text = self._filled(pattern, [leaf.text for leaf in fillers])
                name = f"rule* {' '.join(symbols)} → {pattern.format(*[symbols[gap] for gap in gaps])}"
                rules = (self._grammar.rule(features, name), *[leaf.rules[0] for leaf in fillers])
                head, noun, _, inverted = leaf_state(words[-1], text)
                parts = tuple([(chunks[gap], leaf, "") for gap, leaf in zip(gaps, fillers, strict=True)])
                score, state = sum([rule.score for rule in rules]), State(head, noun, UNIT, inverted)
                derivations.append(Derivation(score, text, source, "", "", Symbol(UNIT), state, rules, parts))
        return best_of(derivations, self._beam, self._margins[style])

    def _filled(self, pattern: str, texts: list[str]) -> str:
        """A gap that stands alone after a preposition takes "the" as its filler does, whatever the first name did."""
        return _BARE_GAP.sub(lambda gap: self._glue(gap[1], texts[int(gap[3])]) + gap[2], pattern).format(*texts)

    def _derive_in_order(self, words: Words) -> Best:
        """A company's words, which keep their order and are each translated."""
        leaves = self.leaves(words[:1], COMPANY)
        if len(words) == 1:
            return leaves
        return self._built(self._ways(leaves, self.in_order(words[1:]), SC, COMPANY, _BEFORE), (), COMPANY)

    def _derive_span(self, words: Words, chunks: tuple[str, ...], style: str) -> Best:
        """Words that end in their head: one rule for them all, or their first few attached to the rest."""
        if len(words) == 1:
            leaves = self.leaves(words, style)
            return [leaf for leaf in leaves if leaf.symbol.form != ADJECTIVE] or leaves
        word, label, phrases = words[0], chunks[0], self._steps.phrases
        if phrases and (size := _subject_size(words)):
            subject, heads = words[:size], self._span(words[size:], chunks[size:], style)
            whole = self.leaves(subject, style) if size == 1 or may_be_phrase(subject) else ()
            subjects = sorted([*whole, *self._modifiers(subject, SC, style)], key=by_score, reverse=True)
            if ways := self._ways(subjects, heads, SC, style, _AFTER):
                return self._built(ways, (), style)
        sides = _EITHER_SIDE if label != TC or phrases else _BEFORE
        cores = self._span(words[1:], chunks[1:], style)
        ways = self._ways(
            self.leaves(words[:1], style), cores, label, style, _BEFORE if _is_joined(words, 1) else sides
        )
        may_move = sides == _EITHER_SIDE and words[-1].kind != LEGAL
        for size in range(2, min(len(words) - 1, LONGEST_MODIFIER) + 1):
            first = words[:size]
            is_phrase = phrases and may_be_phrase(first)
            if not (is_phrase or may_move) or (chunks[size - 1] != label and (label == FC or not phrases)):
                break
            cores = self._span(words[size:], chunks[size:], style)
            is_joined = _is_joined(words, size)
            if is_phrase:
                ways += self._ways(self.leaves(first, style), cores, label, style, _BEFORE if is_joined else sides)
            if may_move and not is_joined and self._placements.moves_phrases(word.kind, cores[0].state, style):
                ways += self._ways(self._modifiers(first, label, style), cores, label, style, _AFTER)
        return self._built(ways, self.leaves(words, style) if phrases and may_be_phrase(words) else (), style)

    def _modifiers(self, words: Words, label: str, style: str) -> Best:
        spans = self._span(words, (SC if label == TC else label,) * len(words), style)
        return [span._replace(symbol=phrase_symbol(words[0].kind, span.state.inverted)) for span in spans if span.parts]

    def _derive_leaf(self, words: Words, style: str) -> Best:
        word = words[-1]
        if word.kind == BRACKET:
            return [_in_brackets(word, inner) for inner in self.derive(word.inner, style)[:2]]
        leaves = self._leaves.of_word(word, style) if len(words) == 1 else self._leaves.of_phrase(words, style)
        return best_of(leaves, self._beam + 1, self._margins[style] + 1)

    def _ways(self, modifiers: Best, cores: Best, label: str, style: str, sides: Container[bool]) -> list[Way]:
        """The ways to put one of `modifiers` before or after one of `cores`. Lesser modifiers meet fewer cores."""
        likely, lean_of, seam_of = self._placements.likely, self._placements.lean, self._placements.seam
        ways: list[Way] = []
        floor, margin = -math.inf, self._margins[style]
        for rank, modifier in enumerate(modifiers, 1):
            score, _, _, first, last, symbol, _, _, _ = modifier
            state = None
            for core in cores[: (self._beam + 3) // rank]:
                if core.state != state:
                    state, placements = core.state, likely(symbol, core.state, label, style)
                for placement in placements:
                    rule, link, _ = placement
                    total = score + core.score + rule.score
                    if total < floor:
                        break
                    inverted, between = link
                    if inverted in sides:
                        left, right = (core.last, first) if inverted else (last, core.first)
                        seam = seam_of(left, between, right) if between or (left and right) else NO_RULE
                        lean = lean_of(last, link, core.state.inverted, style) if last else NO_RULE
                        total += seam.score + lean.score
                        ways.append((total, modifier, core, placement, lean, seam, label))
                        if total - margin > floor:
                            floor = total - margin
        return ways

    def _built(self, ways: list[Way], whole: Best, style: str) -> Best:
        """The best of `ways` and of the derivations that cover the `whole` span with one rule."""
        ways.sort(key=by_score, reverse=True)
        margin = self._margins[style]
        floor = ways[0][0] - margin
        best: dict[str, Derivation] = {}
        for score, modifier, core, (rule, (inverted, between), state), lean, seam, label in ways:
            if score < floor or len(best) == self._beam:
                break
            left, right = (core, modifier) if inverted else (modifier, core)
            glue = self._glue(between, right.text) if between else " "
            if left.last in PREPOSITIONS and article_key(right.text) in self._definite:  # 驻 is a word, not a link
                glue = " the "
            text = left.text + glue + right.text
            if text not in best:
                if label == PARENT:
                    parts = (*modifier.parts, (UNIT, core, rule.name))
                else:
                    parts = ((label, modifier, rule.name), *(core.parts or ((TC, core, ""),)))
                source, rules = modifier.source + core.source, (*core.rules, *modifier.rules, rule, lean, seam)
                best[text] = Derivation(score, text, source, left.first, right.last, core.symbol, state, rules, parts)
        return best_of([*whole, *best.values()], self._beam, margin) if whole else list(best.values())

    def _glue(self, between: str, right: str) -> str:
        if between in PREPOSITIONS and article_key(right) in self._definite:
            return f" {between} the "
        return ", " if between == "," else f" {between} "


def _subject_size(words: Words) -> int:
    """How many opening words tell the subject of a key laboratory. Its rank (国家, 湖北省) belongs to the head."""
    if words[0].kind not in (MODIFIER, NAME) or not words[-1].text.endswith("实验室"):
        return 0
    texts = [word.text for word in words]
    size = next((size for size in range(len(words)) if _KEY_LABORATORY.fullmatch("".join(texts[size:]))), 0)
    return size - 1 if size and words[size - 1].kind == PLACE else size


def _is_joined(words: Words, size: int) -> bool:
    """Whether "and" ties the first words to the rest, so that they cannot move behind it."""
    return words[size].kind == CONJUNCTION


def _in_brackets(word: Word, inner: Derivation) -> Derivation:
    text = f"({inner.text})"
    return Derivation(inner.score, text, word.text, "", "", Symbol(BRACKET), State(BRACKET), inner.rules, inner.parts)
