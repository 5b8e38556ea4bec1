"""The regular shape of a mainland firm's name: places, a trade name, words for its trade, and a legal form."""

import math
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from msgspec import Struct

from ...text.numerals import NUMBER_PATTERN
from ...text.scripts import HAN
from ..kinds import CONJUNCTION, COUNTRY, HEAD, LEGAL, MODIFIER, NAME, NUMBER, PLACE
from ..styles import COMPANY
from ..words import Dictionary, Word, Words
from .lattice import RARE, UNLISTED_PLACE_COST, sign_edges, state_of
from .segmenter import Segmenter

AND = Word("", CONJUNCTION, given=(("and", 1.0),))

CLOSE_CALL = 2.0
"""Two segmentations whose costs differ by less are both plausible."""

# What each step costs beside its word, as -log p.
_TRADE_COSTS = {MODIFIER: 0.7, HEAD: 2.5, LEGAL: 2.5, CONJUNCTION: 4.5, RARE: 4.0, PLACE: 5.0, COUNTRY: 6.0}
_ONE_CHARACTER_COST = 4.5
_UNLIKELY_NAME_COST = 4.0
_UNKNOWN_TRADE_COST = 7.0
_NUMBER_COST = 8.0
_LATER_PLACE_COST = 2.5
_NO_PLACE_COST = 2.0
_NO_NAME_COST = 5.5
_NO_TRADE_COST = 3.0
_LATER_PIECE_COST = 3.0
_GLOSSED_AFTER_NAME_COST = 6.5

# Limits that spare search, at the risk of missing an unusual segmentation.
_LARGE_PLACE_COST = 9.0
_USUAL_TRADE_COST = 9.6
_RAREST_FIRST_COST = 13.0
_LEAST_NAME_COSTS = {2: 7.0, 3: 11.0, 0: _NO_NAME_COST, 1: 10.0, 4: 19.0, 5: 23.0, 6: 27.0, 7: 34.0, 8: 38.0}
"""By length, the likeliest first, so that its cost rules out most others before they are read."""
_MOST_PLACES = 4
_LONGEST_PIECE, _LONGEST_NAME, _LONGEST_ENDING = 3, 8, 9
_SIGN = re.compile(f"[^{HAN}]")
_OWNER_END = re.compile(r"(?<![分支子])公司(?=.)|(?=\([^()]+\)$)")
_VILLAGES = ("村", "街", "路")
_NUMERALS = "一二三四五六七八九十"
_NUMBERED = ("局", "院", "厂", "分", "公司")


class Stretch(Struct, frozen=True, gc=False):
    cost: float
    words: Words


class _Split(Struct, frozen=True, gc=False):
    cost: float
    start: int
    end: int
    """Of the trade name."""
    places: Words


_NO_SPLIT = _Split(math.inf, 0, 0, ())


class _TradeName(Struct, frozen=True, gc=False):
    cost: float
    first_piece: int
    """Its length."""


class Company(Struct, frozen=True, gc=False):
    cost: float
    places: Words
    name: Words
    """In pieces of two or three characters, which are words in English."""
    trade: Words
    """All that follows, with the legal form."""
    lead: float = math.inf
    """How much dearer the next best border between name and trade is."""

    @property
    def words(self) -> Words:
        return self.places + self.name + self.trade


def _count_letters(text: str) -> int:
    """The Chinese characters with which a text opens."""
    sign = _SIGN.search(text)
    return sign.start() if sign else len(text)


def split_branch(text: str) -> tuple[str, str]:
    """The firm's own name, and the branch or the bracket after it."""
    match = _OWNER_END.search(text, 3)
    return (text[: match.end()], text[match.end() :]) if match else (text, "")


class CompanyReader:
    """It takes its costs from the lattice, and needs little search, since many firms share each ending."""

    def __init__(self, dictionary: Dictionary, segmenter: Segmenter, data: Mapping[str, Any]) -> None:
        self._dictionary = dictionary
        self._segmenter = segmenter
        self._lattice = segmenter.lattices[COMPANY]
        self._endings: Mapping[str, str] = data["endings"]
        self._groups: Mapping[str, tuple[int, ...]] = data["trade groups"]
        self._name = lru_cache(1 << 15)(self._read_name)
        self._cost_after_name = lru_cache(1 << 15)(self._cost_of_rest)
        self._step = lru_cache(1 << 14)(self._trade_step)
        self._place = lru_cache(1 << 13)(self._place_step)
        self.trade = lru_cache(1 << 15)(self._read_trade)

    def ending(self, text: str) -> Words:
        """The legal form, or the word for a shop, a works or a cooperative."""
        for start in range(max(len(text) - _LONGEST_ENDING, 2), len(text)):
            if kind := self._endings.get(text[start:]):
                return (Word(text[start:], kind),)
        return ()

    def read(self, text: str, ending: Words) -> Company:
        """Tries each border between places, trade name and trade. The name's `ending` is already known."""
        stem = text[: len(text) - len(ending[0].text)] if ending else text
        letters = _count_letters(stem)
        best, rival = _NO_SPLIT, math.inf
        for start, before, places in self._openings(stem, 0, 0.0, ()):
            last = min(start + _LONGEST_NAME, letters)
            is_village = bool(places) and places[-1].division in _VILLAGES and start < last
            for length, least_name in _LEAST_NAME_COSTS.items():
                end, least = start + length, before + least_name
                if end > last or (is_village and not length):  # with no name after it, 稻香村 is the name
                    continue
                limit = best.cost + CLOSE_CALL - least
                if limit < 0 or (after := self._cost_after_name(stem[end:], end > start, end == last)) > limit:
                    continue
                cost = before + self._name(stem[start:end]).cost + after
                if end != best.end:
                    rival = min(rival, max(cost, best.cost))
                if cost < best.cost:
                    best = _Split(cost, start, end, places)
        name, trade = self.pieces(stem[best.start : best.end]), self.trade(stem[best.end :]).words
        return Company(best.cost, best.places, name, trade + ending, rival - best.cost)

    def _cost_of_rest(self, rest: str, is_named: bool, is_forced: bool) -> float:
        """That of all that follows a trade name. It is infinite where no trade opens, unless the name must end."""
        if not is_forced and not self._opens_trade(rest, is_named):
            return math.inf
        trade = self.trade(rest)
        if not trade.words:
            return _NO_TRADE_COST
        cost, first = trade.cost, trade.words[0]
        if first.kind == MODIFIER and not self._dictionary.is_usual(first.text, MODIFIER):  # 伟业 is more of the name
            return cost + _GLOSSED_AFTER_NAME_COST * (1 if len(first.text) == 2 else 0.5)
        return cost + _UNKNOWN_TRADE_COST * (first.kind in (CONJUNCTION, PLACE))

    def _opens_trade(self, rest: str, is_named: bool) -> bool:
        """Where there is no trade name, only a usual word does."""
        for word in self._dictionary.prefixes(rest):
            if (step := self._step(word)) and (is_named or step.cost < _RAREST_FIRST_COST):
                return True
        return rest[0] == "第" or (is_named and rest[0] in _NUMERALS)

    def _openings(self, stem: str, start: int, cost: float, places: Words) -> Iterator[tuple[int, float, Words]]:
        """Each run of places with which the name may open, the longest first."""
        is_sure = False
        for step in self._places(stem, start) if len(places) < _MOST_PLACES else ():
            place = step.words[0]
            total = cost + step.cost + _LATER_PLACE_COST * (bool(places) and not place.division)
            yield from self._openings(stem, start + len(place.text), total, (*places, place))
            has_rank = len(place.text) > 2 and place.division not in ("", "州") and step.cost != UNLISTED_PLACE_COST
            is_sure |= has_rank or (not places and step.cost < _LARGE_PLACE_COST)
        if not is_sure:
            yield start, cost + _NO_PLACE_COST * (not places), places

    def _places(self, stem: str, start: int) -> list[Stretch]:
        """The longest listed place, and an unlisted one unless that would swallow a large one."""
        step = next(filter(None, map(self._place, self._dictionary.prefixes(stem[start:])[::-1])), None)
        listed = [step] if step else []
        if (step and step.words[0].division) or not (place := self._lattice.unlisted_place(stem, start)):
            return listed
        swallows = step and step.cost < _LARGE_PLACE_COST and len(place.text) > len(step.words[0].text) + 1
        return listed if swallows else [Stretch(UNLISTED_PLACE_COST, (place,)), *listed]

    def _place_step(self, text: str) -> Stretch | None:
        senses = self._dictionary.kinds(text)
        if sense := senses.get(PLACE) or senses.get(COUNTRY):
            return Stretch(
                self._lattice.word_cost(text, sense.kind, sense.prior), (Word(text, sense.kind, sense.division),)
            )
        return None

    def _read_name(self, text: str) -> _TradeName:
        is_listed = text in self._dictionary
        if not text or (is_listed and self._dictionary.translations(text, NAME)):  # taught by the user
            return _TradeName(_NO_NAME_COST, len(text))
        if len(text) > _LONGEST_PIECE:
            cuts = range(2, min(_LONGEST_PIECE + 2, len(text) - 1))
            cost, cut = min([(self._name(text[:cut]).cost + self._name(text[cut:]).cost, cut) for cut in cuts])
            return _TradeName(cost + _LATER_PIECE_COST, cut)
        step = self._step(text) if is_listed else None
        is_unlikely = len(text) == 1 or text[0] == "第" or bool(step and step.cost < _USUAL_TRADE_COST)
        return _TradeName(self._lattice.name_cost(text) + _UNLIKELY_NAME_COST * is_unlikely, len(text))

    def pieces(self, name: str) -> Words:
        cut = self._name(name).first_piece
        if cut < len(name):
            return self.pieces(name[:cut]) + self.pieces(name[cut:])
        return (Word(name, NAME),) if name else ()

    def _read_trade(self, text: str) -> Stretch:
        if not text:
            return Stretch(0.0, ())
        best = Stretch(math.inf, ())
        for step in self._first_words(text):
            cost, word = step.cost, step.words[0]
            if cost < best.cost and cost + (rest := self.trade(text[len(word.text) :])).cost < best.cost:
                joint = (AND,) if rest.words and self._are_coordinate(word, rest.words) else ()
                best = Stretch(cost + rest.cost, (word, *joint, *rest.words))
        return best

    def _first_words(self, text: str) -> Iterator[Stretch]:
        steps = [step for word in self._dictionary.prefixes(text)[::-1] if (step := self._step(word))]
        yield from steps
        if steps and len(steps[0].words[0].text) > 1 and steps[0].cost < _RAREST_FIRST_COST:
            return
        letters = _count_letters(text)
        if not letters:
            edge = sign_edges(text)[0]
            yield Stretch(edge.cost, self._segmenter.with_brackets(edge.words, COMPANY))
        if (number := NUMBER_PATTERN.match(text)) and (text[0] == "第" or text[number.end() :].startswith(_NUMBERED)):
            yield Stretch(_NUMBER_COST, (Word(number[0], NUMBER),))
        for length in range(min(letters, _LONGEST_PIECE), 0, -1):
            yield Stretch(self._name(text[:length]).cost + _UNKNOWN_TRADE_COST, (Word(text[:length], NAME),))

    def _trade_step(self, text: str) -> Stretch | None:
        steps = []
        for sense in self._dictionary.kinds(text).values():
            if sense.prior and (state := state_of(sense)) in _TRADE_COSTS:
                cost = self._lattice.word_cost(text, state, sense.prior) + _TRADE_COSTS[state]
                word = Word(text, sense.kind, sense.division)
                steps.append(Stretch(cost + _ONE_CHARACTER_COST * (len(text) == 1), (word,)))
        return min(steps, key=lambda step: (step.cost, step.words[0].kind), default=None)

    def _are_coordinate(self, word: Word, rest: Words) -> bool:
        """Two goods of one group are sold side by side: 阀门管件. In a longer row, the last two get the "and"."""
        groups = self._groups.get(word.text)
        return bool(groups and rest[1:2] != (AND,) and not set(groups).isdisjoint(self._groups.get(rest[0].text, ())))
