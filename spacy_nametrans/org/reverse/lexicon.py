"""The Chinese words that some English tokens may have come from."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from ...linear import Features
from ...packed_table import PackedTable
from ...text.numerals import chinese_numbers
from ...text.romanization import PINYIN
from ..analysis.chunker import symbol_of
from ..kinds import BODY, COMMON_KINDS, FOREIGN, MODIFIER, NAME, NUMBER, PLACE, VERBATIM
from ..rules.derivation import Derivation, Symbol, scored_rule
from ..rules.leaves import leaf_state
from ..styles import COMPANY
from ..words import Dictionary, Word, Words
from .tokens import key_of, text_of

Option = tuple[Word, str, Features]
"""A Chinese word, the form in which the English wrote it, and its features."""

_LONGEST_PIECE = 12
_MOST_SYLLABLES = 4
_SPELLINGS = 3
_FREQUENT = 2
GLOSS_WEIGHT = 0.05
"""A word of the reversed dictionary that weighs more comes from the project's lists, and not from a gloss."""
SHORTEST_GLOSSED = 7
"""A shorter word that only a gloss gives is more often a name, as Bush is."""


class ReverseRow(NamedTuple):
    """A Chinese word under an English key of the reversed dictionary."""

    text: str
    kind: str
    division: str
    form: str
    weight: float


def reverse_rows(table: PackedTable, key: str) -> list[ReverseRow]:
    return [ReverseRow(*row) for row in table.get(key, ())]


def edges_of(word: Word) -> tuple[str, str]:
    """How a word begins and ends for the model of Chinese names. Two characters stand for a word of a phrase."""
    if word.kind in COMMON_KINDS:
        return word.text[:2], word.text[-2:]
    return symbol_of(word), word.text[-2:] if word.kind == BODY else symbol_of(word)


class ReverseLexicon:
    def __init__(self, listed: PackedTable, dictionary: Dictionary, data: Mapping[str, Any], weights: Features) -> None:
        self._listed = listed
        self._dictionary = dictionary
        self._aligned: Mapping[str, Any] = data["words"]
        self._syllables: Mapping[str, Mapping[str, Any]] = data["syllables"]
        self._sizes: Mapping[str, int] = data["place sizes"]
        self._weights = weights
        self.spell = lru_cache(1 << 12)(self._spellings)

    def covers(self, token: str) -> bool:
        """Whether a token can do without the transliterator."""
        key = key_of(token)
        if not token.isalpha() or token.isupper() or key in self._aligned:
            return True
        rows = reverse_rows(self._listed, key) or reverse_rows(self._listed, key.removesuffix("s"))
        is_long = len(key) >= SHORTEST_GLOSSED
        is_settled = any(is_long or row.kind != MODIFIER or row.weight > GLOSS_WEIGHT for row in rows)
        return is_settled or any(self.spell(key, system) for system in self._syllables)

    def leaves(self, tokens: Words, style: str) -> list[Derivation]:
        """A single token always has one: at worst it stays as it is."""
        english, leaves = text_of(tokens), []
        for word, form, features in self._options(tokens, style):
            features = {**features, f"{word.kind} tokens": len(tokens) - 1}
            rule = scored_rule(self._weights, features, f"{english} → {word.text}")
            symbol, state = Symbol(word.kind, word.division, form), leaf_state(word, english)
            leaves.append(Derivation(rule.score, word.text, english, *edges_of(word), symbol, state, (rule,)))
        return leaves

    def name_features(self, name: Derivation) -> Features:
        """How large a name's place is, since small ones have a 学院."""
        place = name.parts[0].derivation.text if name.parts else ""
        sense = self._dictionary.kinds(place).get(PLACE)
        if not sense:
            return {}
        size = self._sizes.get(place.removesuffix(sense.division), 0)
        return {
            f"place {round(math.log10(sense.prior))} {sense.division} {name.last}": 1.0,
            f"place size {size} {name.last} {len(name.parts) == 2}": 1.0,
            f"place size {name.last}": size / 4,
            f"rank {sense.division} {name.last}": 1.0,
        }

    def _options(self, tokens: Words, style: str) -> Iterator[Option]:
        if any(token.kind == BODY for token in tokens):
            yield from ((Word(text, BODY), "", {}) for text, _ in tokens[0].given if len(tokens) == 1)
            return
        key = key_of(text_of(tokens))
        words = list(self._words(key, style)) or list(self._words(key.removesuffix("s"), style))
        yield from words
        if len(tokens) == 1:
            yield from self._names(tokens[0], style, is_word=bool(words))

    def _words(self, key: str, style: str) -> Iterator[Option]:
        """p(Chinese | English) by the counts of aligned pairs, to which the dictionary adds its own weights."""
        listed = {row[:4]: row[4] for row in self._listed.get(key, ())}
        aligned = {row[:4]: row[4:] for row in self._aligned.get(key, ())}
        total = sum(listed.values()) + sum([company + other for company, other, _ in aligned.values()]) + 1
        in_style = sum([company if style == COMPANY else other for company, other, _ in aligned.values()]) + 1
        for row in listed | aligned:
            text, kind, division, form = row
            weight, (company, other, forwards) = listed.get(row, 0.0), aligned.get(row, (0.0, 0.0, 0.0))
            overall = (weight + company + other) / total
            features = {
                "word": math.log(overall),
                "word in style": math.log(((company if style == COMPANY else other) + overall) / in_style),
                "word forwards": forwards,
                f"{kind} {style}": 1.0,
                f"{kind} listed": math.log(weight) if weight else 0.0,
                f"{kind} only aligned": float(not weight),
                f"{kind} count": math.log1p(company + other),
            }
            if company + other > _FREQUENT:
                features[f"{key}|{text}|{style}"] = 1.0
            yield Word(text, kind, division), form, features

    def _names(self, token: Word, style: str, is_word: bool) -> Iterator[Option]:
        """A token as a number, a spelled Chinese name, a foreign name, or itself."""
        yield from ((Word(text, NUMBER), form, {}) for text, form in chinese_numbers(token.text))
        for system in self._syllables:
            for text, score in self.spell(key_of(token.text), system):
                yield Word(text, NAME), system, {"spelling": score, f"{system} {style} {len(text)} {is_word}": 1.0}
        for text, chance in token.given:
            yield Word(text, FOREIGN), "", {"foreign given": math.log(chance), f"foreign given {style}": 1.0}
        is_sign = token.text.isupper() or not token.text.isalpha()
        if is_sign or not is_word:
            yield Word(token.text, VERBATIM), "", {"kept sign" if is_sign else "kept word": 1.0}

    def _spellings(self, key: str, system: str, syllables: int = _MOST_SYLLABLES) -> list[tuple[str, float]]:
        """The likeliest characters with log p, from the names and the single characters that are spelled so."""
        table = self._syllables[system]
        found = dict(table.get(key, ()))
        for cut in range(1, min(len(key), _LONGEST_PIECE + 1)) if system == PINYIN else ():
            for start, score in table.get(key[:cut], ()):
                left = syllables - len(start)
                for rest, more in self.spell(key[cut:], system, left) if left > 0 else ():
                    found[start + rest] = max(found.get(start + rest, -math.inf), score + more)
        return sorted(found.items(), key=lambda item: -item[1])[:_SPELLINGS]
