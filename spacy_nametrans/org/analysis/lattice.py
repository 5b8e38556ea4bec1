"""Segmenting a name and tagging its words in one search: a hidden Markov model over all segmentations."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any

from msgspec import Struct

from ...text.numerals import NUMBER_PATTERN
from ...text.scripts import DOT, HAN
from ..kinds import BODY, BRACKET, DIVISION, FOREIGN, HEAD, LEGAL, MODIFIER, NAME, NUMBER, PLACE, VERBATIM
from ..styles import ABROAD, COMPANY, HONG_KONG, STYLES, TAIWAN
from ..words import RARE_BELOW, Dictionary, Segmentation, Sense, Word, Words

BORDER = ""
"""The kind before the first word and after the last."""
RARE = "rare"
"""A modifier with a low prior has a state of its own, since after a company's place it is rather a trade name."""
LONGEST_NAME = 4
LONGEST_FOREIGN = 16
LONGEST_WORD = 40
UNLISTED_PLACE_COST = 13.5
"""About that of the rarest county, and less than that of a name with a word for its rank."""


class Edge(Struct, frozen=True, gc=False):
    """A way on from some position."""

    length: int
    kind: str
    cost: float
    """-log p."""
    words: Words = ()
    """Empty for a name or a number, whose word is made only if it is needed."""


class _Step(Struct, frozen=True, gc=False):
    """The end of a path."""

    cost: float
    edge: Edge
    previous: "_Step | None"


EdgeFilter = Callable[[int, list[Edge]], list[Edge]]
"""Changes the edges that leave a position."""

# The width of the search: a wider one is slower, and now and then finds a better segmentation.
_BEAM = 3
_MARGIN, _COMPANY_MARGIN = 6.0, 3.0
_LOOKAHEAD = 7
_LOOKAHEAD_MARGIN = 2.0
_SURE_KINDS, _SURE_COST = (PLACE, MODIFIER, LEGAL), 6.0

_PRIOR_COUNT = 2000.0
"""How many seen words the dictionary's priors are worth. More favours unseen words, and less the training names."""
_NAME_PRIOR = 1e-9
_STRAY_COST = 30.0
_ORDINAL_COST, _NUMBER_COST = 2.0, 6.0
_NOT_HAN = re.compile(f"(\\([^()]+\\))|[^{HAN}(]+|\\(")
_UNLISTED_PLACE = re.compile(f"(?:(?![省县镇市区州])[{HAN}]){{2,3}}?(街道|[县镇乡村区市旗路街])")
_CUT_WORD = re.compile("办公室|委员?会|[部局院校署处]长")
_NO_RANKS = frozenset({"古镇", "小镇", "水乡", "故乡", "家乡", "都市", "超市", "上市", "新村"})
_NAME_PIECES = frozenset({(NAME, NAME), (NAME, FOREIGN), (FOREIGN, NAME)})
_cost = attrgetter("cost")


class Lattice:
    """The model of one style of name."""

    def __init__(self, dictionary: Dictionary, data: Mapping[str, Any], style: str) -> None:
        self._dictionary = dictionary
        self._style = STYLES.index(style)
        self._usage = data["usage"]
        self._totals = data["totals"]
        self._transitions: Mapping[str, Mapping[str, float]] = data["transitions"][style]
        names = data["names"][style]
        self._characters, self._unknown, self._lengths = names["characters"], names["unknown"], names["lengths"]
        self._foreign = data["foreign"]
        self._margin = _COMPANY_MARGIN if style == COMPANY else _MARGIN
        self._has_sponsors = style in (HONG_KONG, TAIWAN)  # schools and hospitals there bear their names
        self._has_pinyin_places = style not in (HONG_KONG, ABROAD)
        self._expects_foreign = style != COMPANY
        self._known_edges = lru_cache(1 << 14)(self._word_edges)

    def paths(self, text: str, filters: Sequence[EdgeFilter] = (), *, prune: bool = True) -> list[Segmentation]:
        """The cheapest ways to cut and tag `text`. With `prune`, no name starts where a very frequent word does."""
        size, transitions, margin = len(text), self._transitions, self._margin
        beams: list[list[_Step]] = [[_Step(0.0, Edge(0, BORDER, 0.0), None)], *[[] for _ in text]]
        best = [0.0] + [math.inf] * size
        signs = sign_edges(text)
        for start in range(size):
            # Costs only grow, so a position that is dearer than a later one leads nowhere.
            if not beams[start] or best[start] > min(best[start + 1 : start + _LOOKAHEAD]) + _LOOKAHEAD_MARGIN:
                continue
            beam = sorted(beams[start], key=_cost)[:_BEAM]
            edges = self._edges(text, start, signs, prune)
            for edge_filter in filters:
                edges = edge_filter(start, edges)
            for edge in edges:
                end, entering = start + edge.length, transitions[edge.kind]
                cost = edge.cost + transitions[BORDER][edge.kind] if end == size else edge.cost
                for previous in beam:
                    total = previous.cost + cost + entering[previous.edge.kind]
                    if total < best[end] + margin:
                        beams[end].append(_Step(total, edge, previous))
                        best[end] = min(best[end], total)
        paths: dict[Words, float] = {}
        for last in sorted(beams[size], key=_cost)[:_BEAM]:
            if last.cost < best[size] + margin:
                paths.setdefault(self._words(text, last), last.cost)
        return [Segmentation(cost, words, STYLES[self._style]) for words, cost in paths.items()]

    def _words(self, text: str, step: _Step) -> Words:
        """The words of a path that ends in `step`."""
        words: Words = ()
        end = len(text)
        while step.previous:
            start = end - step.edge.length
            new = step.edge.words or (Word(text[start:end], step.edge.kind),)
            if words and (whole := self._one_name(new[-1], words[0])):
                new, words = (whole,), words[1:]
            words, step, end = new + words, step.previous, start
        return words

    def _one_name(self, left: Word, right: Word) -> Word | None:
        """A name is not cut in two, unless a piece of it is known."""
        if (left.kind, right.kind) not in _NAME_PIECES or left.given or right.given:
            return None
        if self._dictionary.translations(left.text, NAME):
            return None
        text = left.text + right.text
        return Word(text, FOREIGN if left.kind != right.kind and self.sounds_foreign(text) else NAME)

    def sounds_foreign(self, text: str) -> bool:
        return all(character in self._foreign["characters"] for character in text)

    def name_cost(self, text: str) -> float:
        """-log p(text | name) by its characters, or by its count if that is likelier. For `LONGEST_NAME` at most."""
        cost: float = self._lengths[len(text)]
        for character in text:
            cost += self._characters.get(character, self._unknown)
        return min(cost, self.word_cost(text, NAME, _NAME_PRIOR)) if f"{NAME} {text}" in self._usage else cost

    def unlisted_place(self, text: str, start: int) -> Word | None:
        """A village or a former county is told by the word for its rank, unless that ends another word (景区)."""
        match = _UNLISTED_PLACE.match(text, start)
        if not match or self._dictionary.is_usual(match[0][-2:], MODIFIER, HEAD) or match[0][-2:] in _NO_RANKS:
            return None
        if any(DIVISION in self._dictionary.kinds(match[0][-size:]) for size in range(len(match[1]) + 1, 4)):
            return None
        return Word(match[0], PLACE, match[1]) if DIVISION in self._dictionary.kinds(match[1]) else None

    def _edges(self, text: str, start: int, signs: Mapping[int, Edge], prune: bool) -> list[Edge]:
        edges: list[Edge] = []
        is_settled = False
        for word in self._dictionary.prefixes(text[start : start + LONGEST_WORD]):
            of_word, is_frequent = self._known_edges(word)
            edges += of_word
            is_settled |= is_frequent
        if start in signs:
            return [*edges, signs[start]]
        place = self.unlisted_place(text, start) if self._has_pinyin_places else None
        if place and PLACE not in self._dictionary.kinds(place.text):
            edges.append(Edge(len(place.text), PLACE, UNLISTED_PLACE_COST, (place,)))
        if is_settled and prune:
            return edges
        total = 0.0
        for length, character in enumerate(text[start : start + LONGEST_NAME], 1):
            total += self._characters.get(character, self._unknown)
            edges.append(Edge(length, NAME, total + self._lengths[length]))
            if start + length in signs:
                break
        if number := NUMBER_PATTERN.match(text, start):
            is_ordinal = text[start] == "第" or text[number.end() :].startswith("局")
            edges.append(Edge(len(number[0]), NUMBER, _ORDINAL_COST if is_ordinal else _NUMBER_COST))
        if self._expects_foreign or DOT in text:
            edges += self._foreign_edges(text[start : start + LONGEST_FOREIGN])
        return edges

    def _word_edges(self, text: str) -> tuple[list[Edge], bool]:
        """A word's edges, and whether it is very frequent."""
        edges: list[Edge] = []
        for sense in self._dictionary.kinds(text).values():
            if sense.prior and (sense.kind != BODY or self._has_sponsors):
                *modifiers, last = sense.parts or (text,)
                words = (*[Word(part, MODIFIER) for part in modifiers], Word(last, sense.kind, sense.division))
                state = state_of(sense)
                edges.append(Edge(len(text), state, self.word_cost(text, state, sense.prior), words))
        return edges, len(text) > 1 and any(edge.kind in _SURE_KINDS and edge.cost < _SURE_COST for edge in edges)

    def word_cost(self, text: str, kind: str, prior: float) -> float:
        """-log p(word | kind, style), backed off to all styles and then to the dictionary's prior."""
        counts, totals = self._usage.get(f"{kind} {text}", (0,) * len(STYLES)), self._totals[kind]
        overall = (sum(counts) + _PRIOR_COUNT * prior) / (sum(totals) + _PRIOR_COUNT)
        blended = (overall + prior) / 2
        return -math.log((counts[self._style] + _PRIOR_COUNT * blended) / (totals[self._style] + _PRIOR_COUNT))

    def _foreign_edges(self, text: str) -> list[Edge]:
        """Runs of the characters that transliterations use. Next to a dot any character will do."""
        costs, dotted = self._foreign["characters"], DOT in text
        edges: list[Edge] = []
        total = self._foreign["entry"]
        for length, character in enumerate(text, 1):
            if character not in costs and not (dotted and character.isalpha()):
                break
            total += costs.get(character, self._foreign["unknown"])
            if length > 1 and character != DOT:
                edges.append(Edge(length, FOREIGN, total))
        return edges


def cuts_word(text: str, end: int) -> bool:
    """Whether a name that ended here would cut a word, as 国防部 does in 国防部长办公室."""
    return _CUT_WORD.match(text, end - 1) is not None


def state_of(sense: Sense) -> str:
    return RARE if sense.kind == MODIFIER and sense.prior < RARE_BELOW else sense.kind


def without_rare_words(_: int, edges: list[Edge]) -> list[Edge]:
    """A filter for schools, whose names are spelled whatever they mean: 芳草地 is no Grassland."""
    return [edge for edge in edges if edge.kind != RARE] or edges


def sign_edges(text: str) -> dict[int, Edge]:
    """An edge from each position that holds no Chinese character. A dot belongs inside a foreign name."""
    edges: dict[int, Edge] = {}
    for match in _NOT_HAN.finditer(text):
        kind = BRACKET if match[1] else VERBATIM
        for start in range(match.start(), match.end()):
            rest = text[start : match.end()]
            is_whole = start == match.start() and rest == rest.strip(DOT)
            word = Word(rest, kind if is_whole else VERBATIM)
            edges[start] = Edge(len(rest), kind, 0.0 if is_whole else _STRAY_COST, (word,))
    return edges
