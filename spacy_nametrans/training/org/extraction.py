"""Cutting aligned pairs into chunks, and extracting the rules that derive them."""

from collections.abc import Iterator
from typing import NamedTuple

from ...org.analysis.chunker import FC, SC, TC, split_units, symbol_of
from ...org.kinds import COMMON_KINDS, COUNTRY, DIVISION, FOREIGN, NAME, PLACE
from ...org.rules.decoder import LONGEST_MODIFIER, LONGEST_PHRASE, PARENT, may_be_phrase, phrase_symbol
from ...org.rules.derivation import State, Symbol
from ...org.rules.grammar import APART
from ...org.rules.leaves import KNOWN, leaf_state, outer_words
from ...org.rules.placement import LINKS, Linkage, state_after
from ...org.styles import COMPANY, unit_style
from ...org.words import Word, Words
from ...text.romanization import PINYIN
from .aligned import Aligned


class Constituent(NamedTuple):
    """Some adjacent Chinese words whose English is adjacent too."""

    start: int
    end: int
    symbol: Symbol
    state: State
    last: str


class Attachment(NamedTuple):
    modifier: Constituent
    link: Linkage
    state: State
    style: str


class Wording(NamedTuple):
    """One use of a rule for a word or a phrase, or of a rule*."""

    key: str
    """The Chinese side: "kind text", or the skeleton of a rule*."""
    english: str
    words: Words
    style: str


class Extraction:
    """The rules of one aligned pair."""

    def __init__(self, pair: Aligned) -> None:
        self.pair = pair
        self._style = pair.style
        self.words: list[Wording] = []
        self.placements: list[Attachment] = []
        self.templates: list[Wording] = []
        self.chunks: list[list[tuple[str, str]]] = []
        if pair.loose:
            self._add_template(0, len(pair.words))
        else:
            self._add_units()

    def _add_units(self) -> None:
        pair, start, parent = self.pair, 0, None
        for unit in split_units(pair.words):
            end = start + len(unit)
            self._style = unit_style(pair.style, start > 0)
            self._add_words(start, end)
            self._add_phrases(start, end)
            self._add_template(start, end)
            constituent = self._parse_unit(start, end)
            if start:
                outer = parent and parent._replace(symbol=phrase_symbol(PARENT, parent.state.inverted))
                constituent = outer and constituent and self._attach(outer, constituent)
            start, parent = end, constituent

    def _add_words(self, start: int, end: int) -> None:
        for word, span in zip(self.pair.words[start:end], self.pair.spans[start:end], strict=True):
            if word.division:
                self._add_word((Word(word.division, DIVISION),), span.form)
            elif word.given:  # a known name, which the store translates
                continue
            elif word.kind in COMMON_KINDS or word.kind in (PLACE, COUNTRY) or span.form == KNOWN:
                self._add_word((word,), self.pair.english(span.start, span.end))
            elif word.kind in (NAME, FOREIGN):
                self._add_word((word,), APART)

    def _add_word(self, words: Words, english: str) -> None:
        self.words.append(
            Wording(f"{words[-1].kind} {''.join(word.text for word in words)}", english, words, self._style)
        )

    def _add_phrases(self, start: int, end: int) -> None:
        for first in range(start, end):
            for last in range(first + 2, min(first + LONGEST_PHRASE, end) + 1):
                words = self.pair.words[first:last]
                if may_be_phrase(words):
                    extent = self._extent(first, last)
                    self._add_word(words, self.pair.english(*extent) if extent else APART)

    def _add_template(self, start: int, end: int) -> None:
        """A rule*: the unit with a gap for each proper name, then after "|" the form in which each gap is filled."""
        words, extent = self.pair.words[start:end], self._extent(start, end)
        gaps = [
            self.pair.spans[index] for index in range(start, end) if self.pair.words[index].kind not in COMMON_KINDS
        ]
        if extent and 0 < len(gaps) < len(words) and not set("{|}") & set("".join(self.pair.tokens)):
            tokens: list[str | None] = list(self.pair.tokens)
            for number, gap in enumerate(gaps):
                tokens[gap.start : gap.end] = [f"{{{number}}}"] + [None] * (gap.end - gap.start - 1)
            pattern = " ".join(filter(None, tokens[extent[0] : extent[1]])).replace(" ,", ",")
            forms = [PINYIN if gap.form == KNOWN and self.pair.style == COMPANY else gap.form for gap in gaps]
            self.templates.append(
                Wording("".join(map(symbol_of, words)), "|".join([pattern, *forms]), words, self._style)
            )

    def _parse_unit(self, start: int, end: int) -> Constituent | None:
        """Besides the unit's placements, note its chunks. TC holds the words that stay with a head that moves."""
        words, spans = self.pair.words[start:end], self.pair.spans[start:end]
        top = next(
            index for index, word in enumerate(words) if word.kind not in (PLACE, COUNTRY) or index == len(words) - 1
        )
        moved = [index for index in range(top, len(words)) if spans[index].start > spans[-1].start]
        bound = max(moved) + 1 if moved else len(words) - 1
        self.chunks.append(
            [(FC if index < top else SC if index < bound else TC, symbol_of(word)) for index, word in enumerate(words)]
        )
        return self._parse(start, end)

    def _parse(self, start: int, end: int) -> Constituent | None:
        """Grow the translation outwards from the last word, as the decoder does."""
        core: Constituent | None = self._leaf(end - 1)
        position = end - 1
        while core and position > start:
            core, position = next(self._next_steps(core, start, position, end), (None, 0))
        return core

    def _next_steps(self, core: Constituent, start: int, position: int, end: int) -> Iterator[tuple[Constituent, int]]:
        for first in range(position - 1, max(start, position - LONGEST_MODIFIER) - 1, -1):
            extent = self._extent(first, position)
            if extent and self._extent(first, end) and (modifier := self._parse(first, position)):
                if first < position - 1:
                    modifier = modifier._replace(
                        symbol=phrase_symbol(self.pair.words[first].kind, modifier.state.inverted)
                    )
                if joined := self._attach(modifier, core):
                    self._add_placement_after_phrase(position, end, core)
                    yield joined, first

    def _add_placement_after_phrase(self, start: int, end: int, core: Constituent) -> None:
        """The decoder may have translated the core by one rule, whose text is then the head."""
        words = self.pair.words[start:end]
        if len(words) > 1 and may_be_phrase(words):
            phrase = Word("".join(word.text for word in words), words[-1].kind)
            state = leaf_state(phrase, self.pair.english(core.start, core.end))
            self.placements.append(self.placements[-1]._replace(state=state))

    def _attach(self, modifier: Constituent, core: Constituent) -> Constituent | None:
        inverted = modifier.start > core.start
        left, right = (core, modifier) if inverted else (modifier, core)
        link = Linkage(
            inverted, " ".join(token for token in self.pair.tokens[left.end : right.start] if token != "the")
        )
        if link not in LINKS or left.end > right.start:
            return None
        self.placements.append(Attachment(modifier, link, core.state, self._style))
        return Constituent(
            left.start, right.end, core.symbol, state_after(core.state, modifier.symbol, link), right.last
        )

    def _leaf(self, index: int) -> Constituent:
        word, span = self.pair.words[index], self.pair.spans[index]
        english = self.pair.english(span.start, span.end)
        symbol = Symbol(word.kind, word.division, span.form)
        return Constituent(span.start, span.end, symbol, leaf_state(word, english), outer_words(word, english)[1])

    def _extent(self, start: int, end: int) -> tuple[int, int] | None:
        """The tokens of some words, unless another word's lie among them."""
        inside, outside = self.pair.spans[start:end], [*self.pair.spans[:start], *self.pair.spans[end:]]
        first, last = min(span.start for span in inside), max(span.end for span in inside)
        return None if any(first <= span.start < last for span in outside) else (first, last)
