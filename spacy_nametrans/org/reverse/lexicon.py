"""The Chinese words that some English tokens may have come from."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from ...linear import Features
from ...text.scripts import without_accents
from ..chunker import symbol_of
from ..derivation import Derivation, Symbol
from ..english import fold, tokens_of
from ..grammar import Grammar
from ..lexical import leaf_state
from ..numbers import chinese_numbers
from ..words import BODY, COMMON_KINDS, COMPANY, FOREIGN, NAME, NUMBER, PLACE, VERBATIM, Dictionary, Table, Word, Words

Option = tuple[Word, str, Features]
"""A Chinese word, the form in which the English wrote it, and its features."""

_LONGEST_SYLLABLE = 6
_MOST_SYLLABLES = 4
_SPELLINGS = 3
_LISTED_COUNT = 1.0


def key_of(english: str) -> str:
    return without_accents(fold(english))


def edges_of(word: Word) -> tuple[str, str]:
    """How a word begins and ends for the model of Chinese names. Two characters stand for a word of a phrase."""
    if word.kind in COMMON_KINDS:
        return word.text[:2], word.text[-2:]
    return symbol_of(word), word.text[-2:] if word.kind == BODY else symbol_of(word)


class Lexicon:
    def __init__(self, listed: Table, dictionary: Dictionary, data: Mapping[str, Any], grammar: Grammar) -> None:
        self._listed = listed
        self._dictionary = dictionary
        self._aligned: Mapping[str, Any] = data["words"]
        self._syllables: Mapping[str, Mapping[str, Any]] = data["syllables"]
        self._grammar = grammar
        self._spell = lru_cache(1 << 12)(self._spellings)

    def covers(self, token: str) -> bool:
        """Whether a token can do without the transliterator."""
        key = key_of(token)
        if not token.isalpha() or token.isupper() or key in self._aligned or self._listed[key]:
            return True
        return bool(self._listed[key.removesuffix("s")] or self._spell(key, "pinyin") or self._spell(key, "cantonese"))

    def name_features(self, name: Derivation) -> Features:
        """What the dictionary says of a whole Chinese name: whether it is another body's, and how large its place is."""
        features = {}
        if others := self._dictionary.translations(name.text, BODY):
            features["another body"] = float(
                all(key_of(" ".join(tokens_of(other))) != key_of(name.source) for other, _ in others)
            )
        for sense in self._dictionary.senses(name.parts[0][1].text) if name.parts else ():
            if sense.kind == PLACE:
                features[f"place {round(math.log10(sense.prior))} {sense.division} {name.last}"] = 1.0
        return features

    def leaves(self, tokens: Words, style: str) -> list[Derivation]:
        english = " ".join([token.text for token in tokens])
        options = list(self._options(tokens, english, style))
        leaves = []
        for word, form, features in options:
            rule = self._grammar.rule({**features, f"{word.kind} tokens": len(tokens) - 1}, f"{english} → {word.text}")
            symbol, state = Symbol(word.kind, word.division, form), leaf_state(word, english)
            leaves.append(Derivation(rule.score, word.text, english, *edges_of(word), symbol, state, (rule,)))
        return leaves

    def _options(self, tokens: Words, english: str, style: str) -> Iterator[Option]:
        if any(token.kind == BODY for token in tokens):
            yield from ((Word(text, BODY), "", {}) for text, _ in tokens[0].given if len(tokens) == 1)
            return
        listed = list(self._words(key_of(english), style))
        yield from listed
        if len(tokens) == 1:
            yield from self._single(tokens[0], style, bool(listed))

    def _words(self, key: str, style: str) -> Iterator[Option]:
        """p(Chinese | English) by the counts of aligned pairs, to which the dictionary adds its own weights."""
        listed = {row[:4]: row[4] for row in self._listed[key]}
        aligned = {row[:4]: row[4:] for row in self._aligned.get(key, ())}
        rows = {row: (listed.get(row, 0.0), *aligned.get(row, (0.0, 0.0, 0.0))) for row in {**listed, **aligned}}
        total = sum([weight + company + other for weight, company, other, _ in rows.values()]) + _LISTED_COUNT
        in_style = sum([row[1 if style == COMPANY else 2] for row in rows.values()])
        for (text, kind, division, form), (weight, company, other, forward) in rows.items():
            overall = (weight + company + other) / total
            features = {
                "word": math.log(overall),
                "word in style": math.log(((company if style == COMPANY else other) + overall) / (in_style + 1)),
                "word forwards": forward,
                f"{kind} {style}": 1.0,
                f"{kind} listed": math.log(weight) / 5 if weight else 0.0,
                f"{kind} only aligned": float(not weight),
                f"{kind} count": math.log1p(company + other),
            }
            if company + other > 2:
                features[f"{key}|{text}|{style}"] = 1.0
            yield Word(text, kind, division), form, features

    def _single(self, token: Word, style: str, is_listed: bool) -> Iterator[Option]:
        key = key_of(token.text)
        yield from ((Word(text, NUMBER), form, {}) for text, form in chinese_numbers(token.text))
        if not is_listed and key.endswith("s"):
            yield from self._words(key[:-1], style)
        for system in self._syllables:
            for text, score in self._spell(key, system):
                yield Word(text, NAME), system, {"spelling": score, f"{system} {style} {len(text)} {is_listed}": 1.0}
        for text, chance in token.given:
            yield Word(text, FOREIGN), "", {"foreign given": math.log(chance), f"foreign given {style}": 1.0}
        if not is_listed or token.text.isupper():
            yield Word(token.text, VERBATIM), "", {f"kept {token.text.isupper() or not token.text.isalpha()}": 1.0}

    def _spellings(self, key: str, system: str, syllables: int = _MOST_SYLLABLES) -> list[tuple[str, float]]:
        """The likeliest characters with log p, from the names and the single characters that are spelled so."""
        table = self._syllables[system]
        found = dict(table.get(key, ()))
        if system == "pinyin" and syllables > 1:
            for cut in range(1, min(len(key), 2 * _LONGEST_SYLLABLE + 1)):
                for start, score in table.get(key[:cut], ())[:_SPELLINGS]:
                    for rest, more in (
                        self._spell(key[cut:], system, syllables - len(start)) if len(start) < syllables else ()
                    ):
                        found[start + rest] = max(found.get(start + rest, -math.inf), score + more)
        return sorted(found.items(), key=lambda item: -item[1])[:_SPELLINGS]
