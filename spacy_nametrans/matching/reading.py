"""Cutting a name into words."""

import re
from collections.abc import Iterator
from functools import lru_cache

from ..candidates import Label
from ..known.names import KnownNames, Prefix
from ..person.written import Tidier
from ..text.numerals import NUMBER_PATTERN
from ..text.pinyin import split_syllables
from ..text.scripts import HAN, has_han, normalize, simplified_characters, without_accents
from .model import Chances, MatchingModel, unpacked
from .words import (
    ACRONYM,
    BRAND,
    COMMON,
    FILLER,
    INITIAL,
    LEGAL,
    LETTER,
    NAME,
    NUMBER,
    PINYIN,
    PLACE,
    Name,
    Word,
    chinese_word,
    number_of,
    stem,
)

REMEMBERED_WORDS = 1 << 17
LONGEST_WORD, LONGEST_PART = 7, 10
CHARACTER, SYLLABLE, RAREST = 7.0, 4.5, 13.0
"""The rarity of an unknown character, of a pinyin syllable, and at most of any word."""
KNOWN_PLACE, KNOWN_BRAND = 2.5, 3.0
"""The least fame at which a known name is seen inside a longer one. Almost any two characters are some village's."""
ON_RECORD, GENERIC, OPTIONAL = 0.7, 0.2, 0.1
"""The chance that a name keeps a word of a known part's translation, a word such as County, and a City."""
LONGEST_ACRONYM = 6

_TOKEN = re.compile(f"[{HAN}]+|[^\\W_{HAN}]+")
_DOTTED_LETTERS = re.compile(r"\b(?:[A-Za-z][.&]){1,5}[A-Za-z]\b")
_UNMARKED = str.maketrans({"'": "", "ü": "v", "Ü": "V"})
_POSSESSIVE = re.compile(r"'s\b", re.IGNORECASE)
_DIVISIONS = tuple("省市县区州镇乡旗盟")


class Reader:
    def __init__(self, model: MatchingModel, known: KnownNames, tidier: Tidier) -> None:
        self._model, self._known, self._tidier = model, known, tidier
        self._latin = lru_cache(REMEMBERED_WORDS)(self._latin_word)
        self._listed = lru_cache(REMEMBERED_WORDS)(self._listed_word)
        self._words_at = lru_cache(REMEMBERED_WORDS)(lambda *key: tuple(self._find_words(*key)))
        self._recorded = lru_cache(REMEMBERED_WORDS)(self._recorded_word)

    def read(self, text: str, label: Label) -> Name:
        plain, is_chinese = normalize(text), has_han(text)
        found = list(self._person(plain) if label == "PERSON" else self._words(plain))
        words = tuple(word for word in found if word.kind not in (LEGAL, FILLER)) or tuple(found)
        units = tuple(unit for word in words for unit in (word.text if word.size > 1 else (word.text,)))
        has_legal_form = any(word.kind == LEGAL for word in found)
        is_native = label == "PERSON" and self._is_native(words, is_chinese)
        return Name(text, label, "zh" if is_chinese else "en", words, units, has_legal_form, is_native)

    def without_legal_form(self, text: str) -> str:
        """The name as the record is likelier to have it: Sinopec for Sinopec Corp."""
        is_chinese, words = has_han(text), list(self._words(normalize(text)))
        while len(words) > 1 and words[-1].kind == LEGAL:
            words.pop()
        return ("" if is_chinese else " ").join(word.text for word in words)

    def _is_native(self, words: tuple[Word, ...], is_chinese: bool) -> bool:
        if not is_chinese:
            return all(word.kind in (PINYIN, INITIAL) for word in words)
        text, surnames = "".join(word.text for word in words), self._model.surnames
        return (len(text) <= 3 and text[:1] in surnames) or (len(text) <= 4 and text[:2] in surnames)

    def _person(self, text: str) -> Iterator[Word]:
        bare = self._tidier.chinese(text) if has_han(text) else " ".join(self._tidier.latin(text).words)
        for token in _tokens(bare.lower()):
            if has_han(token):
                yield _chinese(token, NAME, unpacked(self._model.parts.get(token, "")))
            else:
                yield self._latin(token, True, False)

    def _words(self, text: str) -> Iterator[Word]:
        text = _DOTTED_LETTERS.sub(lambda letters: letters[0][::2], _POSSESSIVE.sub("", text))
        tokens = _tokens(text)
        for token in tokens:
            if has_han(token):
                yield from self._segmented(token, len(tokens) == 1)
            else:
                is_acronym = (
                    token.isupper() and len(token) <= LONGEST_ACRONYM and (len(tokens) < 3 or text != text.upper())
                )
                for word in self._model.abbreviations.get(token.lower(), token.lower()).split():
                    yield self._latin(word, False, is_acronym)

    def _latin_word(self, text: str, in_person: bool, in_capitals: bool) -> Word:
        kind = None if in_person else self._model.kinds.get(text)
        key, rarity = stem(text) if kind else text, LETTER * len(text)
        if not in_person and (number := number_of(text)):
            kind, key = NUMBER, number
        elif len(text) == 1:
            kind = INITIAL
        elif not kind and not in_person and self._is_known_place(text):
            kind = PLACE
        elif not kind and (syllables := split_syllables(text.replace("v", "ü"), self._model.syllables)):
            kind, rarity = PINYIN, SYLLABLE * len(syllables)
        rarity = self._model.rarities["PERSON" if in_person else "ORG"].get(key, min(max(rarity, 8.0), RAREST))
        return Word(text, kind or (ACRONYM if in_capitals else NAME), rarity, {key: 1.0}, 1, key)

    def _is_known_place(self, key: str) -> bool:
        return any(
            one.length == len(key) and (one.fame("LOC") or 0) >= KNOWN_PLACE for one in self._known.prefixes(key)
        )

    def _segmented(self, text: str, is_whole: bool) -> Iterator[Word]:
        """The likeliest words. The characters that are left between them make one word."""
        costs, choices = [0.0] * (len(text) + 1), list[Word | None]([None] * len(text))
        for start in reversed(range(len(text))):
            costs[start] = CHARACTER + costs[start + 1]
            for word in self._words_at(text[start : start + LONGEST_PART], is_whole and not start):
                if (cost := word.rarity + costs[start + word.size]) < costs[start]:
                    costs[start], choices[start] = cost, word
        start = done = 0
        while start < len(text):
            if chosen := choices[start]:
                if done < start:
                    yield _chinese(text[done:start], NAME, {})
                yield chosen
                done = start + chosen.size
            start = max(start + 1, done)
        if done < len(text):
            yield _chinese(text[done:], NAME, {})

    def _find_words(self, text: str, is_whole: bool) -> Iterator[Word]:
        """The words with which a text starts. The whole name is never looked up among the known ones here."""
        listed = self._model.words
        if (number := NUMBER_PATTERN.match(text)) and len(number[0]) > 1:
            yield chinese_word(number[0], NUMBER, CHARACTER, {number_of(number[0]): ON_RECORD})
        for length in range(1, min(len(text), LONGEST_WORD) + 1):
            if text[:length] in listed:
                yield self._listed(text[:length])
        for prefix in self._known.prefixes(text):
            part = text[: prefix.length]
            is_new = prefix.length > 1 and not (is_whole and part == text) and (prefix.listed or part not in listed)
            if is_new and (word := self._recorded(part, prefix)):
                yield word

    def _is_trade_name(self, text: str) -> bool:
        """A longer name, such as 华星光电, is compared word by word."""
        return len(text) < 4 or (len(text) == 4 and text[2:] not in self._model.words)

    def _listed_word(self, text: str) -> Word:
        kind, rarity, meanings = self._model.words[text]
        return chinese_word(text, kind, rarity, unpacked(meanings))

    def _recorded_word(self, text: str, prefix: Prefix) -> Word | None:
        as_place, as_body, listed = prefix.fame("LOC"), prefix.fame("ORG"), prefix.listed
        is_place = as_place is not None and (as_place >= KNOWN_PLACE or (len(text) > 2 and text.endswith(_DIVISIONS)))
        is_brand = as_body is not None and (listed or (as_body >= KNOWN_BRAND and self._is_trade_name(text)))
        if not is_place and not is_brand:
            return None
        meanings: Chances = {}
        for translation, chance in self._known.translations(text, "LOC" if is_place else "ORG", "en")[:2]:
            words = [word for word in self._words(translation) if word.kind not in (LEGAL, FILLER)]
            is_named = any(word.kind != COMMON for word in words)
            for word in words:
                share = (
                    GENERIC if is_place and is_named and word.rarity < CHARACTER and word.kind == COMMON else ON_RECORD
                )
                for key in word.meanings:
                    meanings[key] = max(meanings.get(key, 0.0), share * max(chance, GENERIC))
        if is_place and meanings and text[-1] in _DIVISIONS and text[-1] in self._model.words:
            meanings = dict.fromkeys(list(self._listed(text[-1]).meanings)[:3], OPTIONAL) | meanings
        fame = (as_place if is_place else as_body) or 0.0
        return chinese_word(text, PLACE if is_place else BRAND, RAREST - fame * 1.4, meanings) if meanings else None


def _chinese(text: str, kind: str, meanings: Chances) -> Word:
    return chinese_word(text, kind, min(CHARACTER * len(text), RAREST), meanings)


def _tokens(text: str) -> list[str]:
    plain = text.translate(_UNMARKED)
    return _TOKEN.findall(plain if plain.isascii() else simplified_characters(without_accents(plain)))
