"""The n-best derivations of a segmented name: by rule* where one matches, else FC, then TC, then SC."""

from collections.abc import Container
from functools import lru_cache
from itertools import product

from .chunker import FC, SC, TC, Chunker, split_units, symbol_of
from .derivation import UNIT, Best, Derivation, State, Symbol, best_of, by_score
from .english import PREPOSITIONS, article_cue
from .grammar import STRAIGHT, Grammar
from .lexical import Leaves, leaf_state
from .steps import Steps
from .words import BRACKET, COMMON_KINDS, Word, Words, unit_style

PARENT, PHRASE = "parent", "phrase"
LONGEST_PHRASE = 5
LONGEST_MODIFIER = 9


def phrase_symbol(kind: str, inverted: bool) -> Symbol:
    """The symbol of a parent body or of several words. "of" after "of" reads badly, so it tells of that."""
    return Symbol(kind, PHRASE, "of" if inverted else "")


class Decoder:
    """Grows a translation outwards from the head word, putting each modifier before or after what is there.

    Rules apply from the top, so the FC is placed first, then the TC against the SC, then the words of the SC.
    """

    def __init__(
        self,
        grammar: Grammar,
        leaves: Leaves,
        chunker: Chunker,
        definite: Container[str],
        steps: Steps,
        beam: int = 6,
        margin: float = 6.0,
    ) -> None:
        self._grammar = grammar
        self._leaves = leaves
        self._chunker = chunker
        self._definite = definite
        self._steps = steps
        self._beam = beam
        self._margin = margin
        self._span = lru_cache(1 << 13)(self._derive_span)
        self._leaf = lru_cache(1 << 13)(self._derive_leaf)

    def derive(self, words: Words, style: str) -> Best:
        first, *others = split_units(words)
        best = self._unit(first, style)
        if others:
            best = [unit._replace(parts=((UNIT, unit, ""),)) for unit in best]
        for unit in others:
            parents = [parent._replace(symbol=phrase_symbol(PARENT, parent.state.inverted)) for parent in best]
            in_order, style = unit[0].kind == BRACKET, unit_style(style, has_parent=True)
            best = self._best(self._attach(parents, self._unit(unit, style), PARENT, style, True, not in_order))
        return best

    def _unit(self, words: Words, style: str) -> Best:
        symbols = tuple(map(symbol_of, words))
        chunks = self._chunker.chunks(symbols)
        templated = self._by_template(words, symbols, chunks, style)
        if templated and not self._steps.phrases:
            return self._best(templated)
        derived = self._span(words, chunks, style)
        return sorted([*derived, *self._best(templated)], key=by_score, reverse=True) if templated else derived

    def _by_template(
        self, words: Words, symbols: tuple[str, ...], chunks: tuple[str, ...], style: str
    ) -> list[Derivation]:
        templates = self._grammar.templates("".join(symbols), style)
        if not templates:
            return []
        gaps = [index for index, word in enumerate(words) if word.kind not in COMMON_KINDS]
        source = "".join([word.text for word in words])
        derivations = []
        for template, features in templates:
            pattern, *forms = template.split("|")
            fillers = [
                [leaf for leaf in self._leaf(words[gap : gap + 1], style) if leaf.symbol.form == form][:1]
                for gap, form in zip(gaps, forms, strict=True)
            ]
            for leaves in product(*fillers):
                text = pattern.format(*[leaf.text for leaf in leaves])
                name = f"rule* {' '.join(symbols)} → {pattern.format(*[symbols[gap] for gap in gaps])}"
                rule = self._grammar.rule(features, name)
                rules = (rule, *[leaf.rules[0] for leaf in leaves])
                state = leaf_state(words[-1], text)._replace(outer="rule*")
                parts = tuple((chunks[gap], leaf, "") for gap, leaf in zip(gaps, leaves, strict=True))
                score = rule.score + sum([leaf.score for leaf in leaves])
                derivations.append(Derivation(score, text, source, "", "", Symbol(UNIT), state, rules, parts))
        return derivations

    def _derive_span(self, words: Words, chunks: tuple[str, ...], style: str) -> Best:
        """Words that end in their head: one rule for them all, or their first few attached to the rest."""
        found = list(self._leaves_of(words, style))
        for size in range(1, min(len(words) - 1, LONGEST_MODIFIER) + 1):
            label = chunks[0]
            one_chunk = chunks[size - 1] == label
            free = self._steps.phrases and label != FC
            leaves = self._leaves_of(words[:size], style)
            if not (leaves or one_chunk or free):
                break
            cores = self._span(words[size:], chunks[size:], style)
            may_invert = label != TC or self._steps.phrases
            found += self._attach(leaves, cores, label, style, True, may_invert)
            if size > 1 and may_invert and (one_chunk or free):
                found += self._attach(
                    self._modifiers(words[:size], cores[0], label, style), cores, label, style, False, True
                )
        return self._best(found)

    def _modifiers(self, words: Words, core: Derivation, label: str, style: str) -> Best:
        """Several words as one modifier, which is derived only if it may follow `core`."""
        kind = words[0].kind
        if not any(
            link.inverted for link, _ in self._grammar.placements(phrase_symbol(kind, False), core.state, label, style)
        ):
            return ()
        spans = self._span(words, (SC if label == TC else label,) * len(words), style)
        return [span._replace(symbol=phrase_symbol(kind, span.state.inverted)) for span in spans if span.parts]

    def _leaves_of(self, words: Words, style: str) -> Best:
        may_be_phrase = self._steps.phrases and len(words) <= LONGEST_PHRASE and words[0].kind in COMMON_KINDS
        return self._leaf(words, style) if len(words) == 1 or may_be_phrase else ()

    def _derive_leaf(self, words: Words, style: str) -> Best:
        word = words[-1]
        if len(words) > 1:
            phrase = Word("".join([word.text for word in words]), word.kind)
            return self._best(self._leaves.of_phrase(phrase, len(words), style))
        if word.kind == BRACKET:
            blank = {
                "source": word.text,
                "first": "",
                "last": "",
                "symbol": Symbol(BRACKET),
                "state": State(BRACKET, "", "", False),
            }
            return [inner._replace(text=f"({inner.text})", **blank) for inner in self.derive(word.inner, style)[:2]]
        return self._best(self._leaves.of_word(word, style))

    def _attach(
        self, modifiers: Best, cores: Best, label: str, style: str, before: bool, after: bool
    ) -> list[Derivation]:
        """The best ways to put one of `modifiers` before or after one of `cores`."""
        placements, seam = self._grammar.placements, self._grammar.seam
        ways = []
        floor = -1e9
        for modifier in modifiers:
            score, _, _, first, last, symbol, _, _, _ = modifier
            for core in cores:
                base = score + core.score
                for link, rule in placements(symbol, core.state, label, style):
                    total = base + rule.score
                    if total < floor:
                        break
                    if link.inverted:
                        if not after:
                            continue
                        joint = seam(core.last, link, first, last, style)
                    elif before:
                        joint = seam(last, link, core.first, last, style)
                    else:
                        continue
                    total += joint.score
                    ways.append((total, modifier, core, link, rule, joint))
                    if total - self._margin > floor:
                        floor = total - self._margin
        if not ways and before and modifiers:
            rule = self._grammar.rule({"forced order": 1.0}, STRAIGHT.rule_name(label))
            ways.append(
                (modifiers[0].score + cores[0].score + rule.score, modifiers[0], cores[0], STRAIGHT, rule, rule)
            )
        ways.sort(key=by_score, reverse=True)
        return [self._join(label, *way) for way in ways[: self._beam] if way[0] >= floor]

    def _join(self, label, score, modifier, core, link, rule, joint) -> Derivation:
        inverted, word = link
        if word in PREPOSITIONS and article_cue(modifier.text) in self._definite:
            word += " the"
        glue = ", " if word == "," else f" {word} " if word else " "
        left, right = (core, modifier) if inverted else (modifier, core)
        head, noun, _, was_inverted = core.state
        state = State(head, noun, modifier.symbol.kind, inverted or was_inverted)
        if label == PARENT:
            parts = (*modifier.parts, (UNIT, core, rule.name))
        else:
            parts = ((label, modifier, rule.name), *(core.parts or ((TC, core, ""),)))
        rules = (*modifier.rules, *core.rules, rule, joint)
        text, source = left.text + glue + right.text, modifier.source + core.source
        return Derivation(score, text, source, left.first, right.last, core.symbol, state, rules, parts)

    def _best(self, derivations: list[Derivation]) -> Best:
        return best_of(derivations, self._beam, self._margin)
