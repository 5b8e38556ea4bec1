"""The n-best derivations of a segmented name: by rule* where one matches, else FC, then TC, then SC."""

import math
import re
from collections.abc import Container, Mapping
from functools import lru_cache
from itertools import pairwise, product
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ...linear import Features
from ..analysis.chunker import FC, SC, TC, Chunker, split_units, symbol_of
from ..english import PREPOSITIONS, article_key
from ..kinds import BRACKET, COMMON_KINDS, CONJUNCTION, LEGAL, MODIFIER, NAME, PLACE
from ..steps import Steps
from ..styles import BRANCH, COMPANY, INSTITUTION, RULE_STYLES, unit_style
from ..words import Dictionary, Words
from .collocations import END, Collocations
from .derivation import UNIT, Best, Child, Derivation, Rule, Symbol, best_of, by_score
from .grammar import Grammar
from .leaves import ADJECTIVE, Leaves, leaf_state
from .placement import PHRASE, Placement
from .spelling import Speller

PARENT = "parent"
LONGEST_PHRASE = 5
LONGEST_MODIFIER = 9

_PREPOSITION = "|".join(sorted(PREPOSITIONS))
_BARE_GAP = re.compile(rf" ({_PREPOSITION})(?: the)? (\{{(\d+)\}})(?=$|,| (?:{_PREPOSITION}) )")
_COMPANY_MARGIN = 0.55
"""Companies are many and their lesser candidates are seldom right, so their search is narrower."""
_LEAST_FINAL = -3.0
"""The attraction to a name's end that a noun has at least. Any higher, and nouns such as Power would be lost."""
_KEY_LABORATORY = re.compile("(?:国家|全国)?重点实验室")
"""The head whose whole subject follows it, however long that is."""
_FACULTIES = ("学院", "系", "司")
"""So does that of these heads under a parent: 国际政治学院 is no International School of Politics."""
_AUTHORITIES = ("委", "委员会", "局", "厅", "部", "法院", "检察院", "医院")
_OFFICES = ("委", "委员会", "局", "部", "司", "处", "室", "庭", "队", "所", "科", "中心")
_ENSEMBLES = ("乐团", "合唱团", "乐队")
_EITHER_SIDE, _BEFORE, _AFTER = (False, True), (False,), (True,)


class Way(Struct, frozen=True, gc=False):
    """A derivation that is not built yet, since most are too weak to be."""

    score: float
    modifier: Derivation
    core: Derivation
    placement: Placement
    word_rules: tuple[Rule, ...]
    """For the side of the modifier's last word, and for the two words that meet."""
    label: str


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
        self._english = Collocations(data["english"])
        self._grammar = Grammar(data["rules"], weights, self._english)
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
        best, is_mainland = self._unit(first, style), style == INSTITUTION
        if others:
            best = [replace(unit, parts=(Child(UNIT, unit),)) for unit in best]
            style = unit_style(style, has_parent=True)
        for parent_unit, unit in pairwise([first, *others]):
            parents = [replace(parent, symbol=phrase_symbol(PARENT, parent.state.inverted)) for parent in best]
            cores = self._unit(unit, style)
            ways = self._ways(parents, cores, PARENT, style, _parent_sides(parent_unit, unit, is_mainland))
            best = self._built(ways or self._ways(parents, cores, PARENT, style, _EITHER_SIDE), (), style)
        return best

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
                parts = tuple([Child(chunks[gap], leaf) for gap, leaf in zip(gaps, fillers, strict=True)])
                score, state = sum([rule.score for rule in rules]), replace(leaf_state(words[-1], text), outer=UNIT)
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
            return [leaf for leaf in leaves if self._may_end_phrase(leaf)] or leaves
        word, label, phrases = words[0], chunks[0], self._steps.phrases
        if phrases and (size := _subject_size(words, style)):
            subject, heads = words[:size], self._span(words[size:], chunks[size:], style)
            whole = self.leaves(subject, style) if size == 1 or may_be_phrase(subject) else ()
            subjects = sorted([*whole, *self._modifiers(subject, SC, style)], key=by_score, reverse=True)
            if ways := self._ways(subjects, heads, SC, style, _AFTER):
                return self._built(ways, self.leaves(words, style) if may_be_phrase(words) else (), style)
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

    def _may_end_phrase(self, leaf: Derivation) -> bool:
        """Adjectives cannot. Those of ordinary words show in that English names hardly ever end in them."""
        is_adjective = leaf.symbol.kind == MODIFIER and self._english.attraction(leaf.last, END) < _LEAST_FINAL
        return leaf.symbol.form != ADJECTIVE and not is_adjective

    def _modifiers(self, words: Words, label: str, style: str) -> Best:
        spans = self._span(words, (SC if label == TC else label,) * len(words), style)
        return [replace(span, symbol=phrase_symbol(words[0].kind, span.state.inverted)) for span in spans if span.parts]

    def _derive_leaf(self, words: Words, style: str) -> Best:
        word = words[-1]
        if word.kind == BRACKET:
            return [inner.bracketed(word.text, f"({inner.text})") for inner in self.derive(word.inner, style)[:2]]
        leaves = self._leaves.of_word(word, style) if len(words) == 1 else self._leaves.of_phrase(words, style)
        return best_of(leaves, self._beam + 1, self._margins[style] + 1)

    def _ways(self, modifiers: Best, cores: Best, label: str, style: str, sides: Container[bool]) -> list[Way]:
        """The ways to put one of `modifiers` before or after one of `cores`. Lesser modifiers meet fewer cores."""
        rules, ways = self._placements, []
        floor, margin = -math.inf, self._margins[style]
        for rank, modifier in enumerate(modifiers, 1):
            for core in cores[: (self._beam + 3) // rank]:
                for placement in rules.likely(modifier.symbol, core.state, label, style):
                    score, link = modifier.score + core.score + placement.rule.score, placement.link
                    if score < floor:
                        break
                    if link.inverted in sides:
                        left, right = (core, modifier) if link.inverted else (modifier, core)
                        side = rules.side(modifier.last, link, core.state.inverted, style)
                        bigram = rules.bigram(left.last, link.word, right.first)
                        score += side.score + bigram.score
                        ways.append(Way(score, modifier, core, placement, (side, bigram), label))
                        floor = max(floor, score - margin)
        return ways

    def _built(self, ways: list[Way], whole: Best, style: str) -> Best:
        """The best of `ways` and of the derivations that cover the `whole` span with one rule."""
        ways.sort(key=by_score, reverse=True)
        margin = self._margins[style]
        best: dict[str, Derivation] = {}
        for way in ways:
            if way.score < ways[0].score - margin or len(best) == self._beam:
                break
            derivation = self._derivation(way)
            best.setdefault(derivation.text, derivation)
        return best_of([*whole, *best.values()], self._beam, margin) if whole else list(best.values())

    def _derivation(self, way: Way) -> Derivation:
        modifier, core = way.modifier, way.core
        rule, link, state = way.placement.rule, way.placement.link, way.placement.state
        left, right = (core, modifier) if link.inverted else (modifier, core)
        between = "to" if link.inverted and core.text.endswith(" Affiliated") else link.word
        glue = self._glue(between, right.text) if between else " "
        if left.last in PREPOSITIONS and article_key(right.text) in self._definite:  # 驻 is a word, not a link
            glue = " the "
        if way.label == PARENT:
            parts = (*modifier.parts, Child(UNIT, core, rule.name))
        else:
            parts = (Child(way.label, modifier, rule.name), *core.as_parts())
        opening = left.text
        if glue == " " and opening.rpartition(" ")[2] == right.first:  # 四川 and 川剧院 both say Sichuan
            opening, glue = opening.removesuffix(right.first), ""
        text, source = opening + glue + right.text, modifier.source + core.source
        rules = (*core.rules, *modifier.rules, rule, *way.word_rules)
        return Derivation(way.score, text, source, left.first, right.last, core.symbol, state, rules, parts)

    def _glue(self, between: str, right: str) -> str:
        if between in PREPOSITIONS and article_key(right) in self._definite:
            return f" {between} the "
        return ", " if between == "," else f" {between} "


def _parent_sides(parent: Words, unit: Words, is_mainland: bool) -> Container[bool]:
    """A bracket or an ensemble follows its body. An affiliated body, or a mainland authority's unit, goes before."""
    if unit[0].kind == BRACKET or (len(unit) <= 2 and unit[-1].text.endswith(_ENSEMBLES)):
        return _BEFORE
    is_office = is_mainland and parent[-1].text.endswith(_AUTHORITIES) and unit[-1].text.endswith(_OFFICES)
    return _AFTER if is_office or any("附属" in word.text for word in (*parent, *unit)) else _EITHER_SIDE


def _subject_size(words: Words, style: str) -> int:
    """How many opening words follow the head as its subject. A key laboratory's rank (湖北省) is no part of it."""
    if style == BRANCH and words[-1].text in _FACULTIES and len(words) > 2:
        return len(words) - 1 if all(word.kind in COMMON_KINDS for word in words) else 0
    if words[0].kind not in (MODIFIER, NAME) or not words[-1].text.endswith("实验室"):
        return 0
    texts = [word.text for word in words]
    size = next((size for size in range(len(words)) if _KEY_LABORATORY.fullmatch("".join(texts[size:]))), 0)
    return size - 1 if size and words[size - 1].kind == PLACE else size


def _is_joined(words: Words, size: int) -> bool:
    """Whether "and" ties the first words to the rest, so that they cannot move behind it."""
    return words[size].kind == CONJUNCTION
