"""The leaves of a derivation: every translation of one word, or of a phrase that has a rule of its own."""

import math
from collections.abc import Iterator

from ...linear import Features
from ...text.numerals import english_numbers
from ...text.romanization import PINYIN
from ..english import head_noun
from ..kinds import BODY, COMMON_KINDS, COUNTRY, DIVISION, FOREIGN, HEAD, LEGAL, NAME, NUMBER, PLACE, VERBATIM
from ..steps import Steps
from ..styles import ABROAD
from ..words import Dictionary, Word, Words
from .derivation import Derivation, State, Symbol
from .grammar import Grammar
from .spelling import REGIONAL, Speller

KNOWN, ADJECTIVE = "known", "adjective"

Option = tuple[str, str, Features]
"""An English text, the name of its form, and its features."""

_LONG_NAME = 4
_SPELLED_PLACE_RELIABILITY = 0.8
_SPELLED_KINDS = frozenset({NAME, FOREIGN})


def leaf_state(word: Word, english: str) -> State:
    noun, has_preposition = head_noun(english)
    if word.kind in COMMON_KINDS:
        return State(word.text, noun, HEAD if word.kind in (HEAD, LEGAL) else "", has_preposition)
    return State(word.kind, noun if word.kind == BODY else "", "", has_preposition)


def form_of(word: Word, is_first: bool) -> str:
    """The form of a translation from the dictionary, which lists a country's noun before its adjective."""
    if word.kind == COUNTRY:
        return "" if is_first else ADJECTIVE
    return KNOWN if word.kind in _SPELLED_KINDS else ""


def outer_words(word: Word, english: str) -> tuple[str, str]:
    """The first and last English word, or nothing for a name that the English model should not judge."""
    if word.kind in COMMON_KINDS or word.kind in (COUNTRY, BODY):
        return english.partition(" ")[0], english.rpartition(" ")[2]
    return "", ""


class Leaves:
    """Translates by the word rules and the dictionary, and spells what they lack."""

    def __init__(self, dictionary: Dictionary, grammar: Grammar, speller: Speller, steps: Steps) -> None:
        self._dictionary = dictionary
        self._grammar = grammar
        self._speller = speller
        self._steps = steps

    def of_word(self, word: Word, style: str) -> list[Derivation]:
        """At least one translation: a word that no rule covers is spelled out."""
        return self._derivations(word, list(self._options(word, style)) or list(self._spellings(word, style)))

    def of_phrase(self, words: Words, style: str) -> list[Derivation]:
        """The translations that several words have together."""
        phrase = Word("".join([word.text for word in words]), words[-1].kind)
        options = self._translations(phrase.text, phrase.kind, style)
        length = {f"phrase {phrase.kind} {style}": len(words) - 1}
        for english, _ in self._dictionary.translations(phrase.text, phrase.kind)[:1]:
            options[english]["listed phrase"] = float(self._dictionary.is_usual(phrase.text, phrase.kind))
        return self._derivations(phrase, [(english, "", features | length) for english, features in options.items()])

    def _derivations(self, word: Word, options: list[Option]) -> list[Derivation]:
        leaves = []
        for english, form, features in options:
            rule = self._grammar.rule(features, f"{word.text} → {english}")
            symbol, state = Symbol(word.kind, word.division, form), leaf_state(word, english)
            leaves.append(
                Derivation(rule.score, english, word.text, *outer_words(word, english), symbol, state, (rule,))
            )
        return leaves

    def _options(self, word: Word, style: str) -> Iterator[Option]:
        text, kind = word.text, word.kind
        given = word.given or (self._dictionary.translations(text, NAME) if kind == NAME else ())
        if word.is_listed or (given and kind in (BODY, NAME)):
            yield given[0][0], form_of(word, is_first=True), {f"{kind} given {style}": 1.0}
            return
        if kind == VERBATIM:
            yield text, "", {}
        elif kind == NUMBER:
            yield from ((english, form, {}) for form, english in english_numbers(text).items())
        elif word.division:
            yield from self._places(word, style)
        else:
            yield from self._known(word, style)
        for english, chance in word.given:
            yield (
                english,
                form_of(word, is_first=True),
                {f"{kind} given": math.log(chance), f"{kind} given {style}": 1.0},
            )
        is_date = kind == NUMBER and len(text) == 2 and not text.startswith("第")  # 八一 may be Bayi
        if (
            kind in _SPELLED_KINDS
            or is_date
            or (kind == PLACE and style in REGIONAL and not word.division and not word.given)
        ):
            yield from self._spellings(word, style)

    def _known(self, word: Word, style: str) -> Iterator[Option]:
        """Some bodies' own names have Korea for 朝鲜 or lose the Group of 集团公司, which a translation must not."""
        listed = dict(self._dictionary.translations(word.text, word.kind))
        for rank, (english, features) in enumerate(self._translations(word.text, word.kind, style).items()):
            if word.kind == BODY and rank:  # as a parent, a body has one name
                return
            if word.kind in (COUNTRY, LEGAL) and listed and english not in listed:
                continue
            form = form_of(word, is_first=not rank)
            if form == KNOWN:
                features[f"known {word.kind} {style} {min(len(word.text), _LONG_NAME)}"] = 1.0
            yield english, form, features

    def _places(self, word: Word, style: str) -> Iterator[Option]:
        """Beijing, Beijing Municipal and Beijing City."""
        ranks = self._translations(word.division, DIVISION, style)
        stem = word.text.removesuffix(word.division)
        if word.division == "州" and (style == ABROAD or len(stem) > 2):  # a state, and no prefecture
            ranks = {"": ranks.get("", {})}
        listed = self._dictionary.translations(word.text, PLACE) or self._dictionary.translations(stem, PLACE)[:1]
        for name, reliability in listed or [(self._speller.pinyin(stem), _SPELLED_PLACE_RELIABILITY)]:
            for rank, features in ranks.items():
                habit = {"place name": math.log(reliability), f"{word.text}|{rank}|{style}": 1.0}
                yield f"{name} {rank}".rstrip(), rank, features | habit

    def _spellings(self, word: Word, style: str) -> Iterator[Option]:
        spellings: list[tuple[str, str, Features]] = [(PINYIN, self._speller.pinyin(word.text), {})]
        if self._steps.spellings:
            spellings += self._speller.others(word.text, style)
        for system, english, own_features in spellings:
            features = {
                "spelled": 1.0,
                f"{system} {word.kind} {style} {min(len(word.text), _LONG_NAME)}": 1.0,
                **own_features,
            }
            yield english, system, features

    def _translations(self, text: str, kind: str, style: str) -> dict[str, dict[str, float]]:
        return self._grammar.word_rules(text, kind, dict(self._dictionary.translations(text, kind)), style)
