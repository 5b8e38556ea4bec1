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
    SYLLABLE,
    USUAL_SHARE,
    NameWord,
    ParsedName,
    chinese_word,
    number_of,
    roles_of,
    stem,
)

REMEMBERED_WORDS = 1 << 17
LONGEST_WORD, LONGEST_PART = 7, 10
CHARACTER, EACH_SYLLABLE, RAREST = 7.0, 4.5, 13.0
"""The rarity of an unknown character, of a pinyin syllable, and at most of any word."""
KNOWN_PLACE, KNOWN_BRAND = 2.5, 3.0
"""The least fame at which a known name is seen inside a longer one. Almost any two characters are some village's."""
ON_RECORD, GENERIC, OPTIONAL = 0.7, 0.2, 0.1
"""The chance that a name keeps a word of a known part's translation, a word such as County, and a City."""
LONGEST_ACRONYM = 6

_TOKEN = re.compile(f"[{HAN}]+|[^\\W_{HAN}]+")
_DOTTED_LETTERS = re.compile(r"\b(?:[A-Za-z][.&]){1,5}[A-Za-z]\b")
_PINYIN_UMLAUT = re.compile("(?<=[ln])ü(?=e?(?:$|[^a-z]|[zcs]h|[^aeiou][aeiou]))", re.IGNORECASE)
"""That of Lü and Lüliang, which is typed v, and not that of Müller."""
_UNREAD = re.compile(rf"'s\b|\bjoint[ -]stock\b|(?<=[{HAN}]) (?=[{HAN}])", re.IGNORECASE)
"""Scans and narrow cells put spaces and line breaks inside Chinese words."""
_REGNAL = re.compile("(..+?)([一二三四五六七八九十]+)世")
_DIVISIONS = tuple("省市县区州镇乡旗盟")


class NameReader:
    def __init__(self, model: MatchingModel, known: KnownNames, tidier: Tidier) -> None:
        self._model, self._known, self._tidier = model, known, tidier
        self._latin = lru_cache(REMEMBERED_WORDS)(self._latin_word)
        self._listed = lru_cache(REMEMBERED_WORDS)(self._listed_word)
        self._words_at = lru_cache(REMEMBERED_WORDS)(lambda *key: tuple(self._find_words(*key)))
        self._recorded = lru_cache(REMEMBERED_WORDS)(self._recorded_word)
        chinese, english = ("|".join(model.legal_forms[language]) for language in ("zh", "en"))
        self._legal_ending = re.compile(f"(?<=\\w)[ ,.]*(?:{chinese}|\\b(?:{english}))\\.?$", re.IGNORECASE)

    def read(self, text: str, label: Label) -> ParsedName:
        plain, is_chinese = normalize(text), has_han(text)
        found = list(self._person(plain) if label == "PERSON" else self._words(plain))
        words = tuple(word for word in found if word.kind not in (LEGAL, FILLER)) or tuple(found)
        units = tuple(unit for word in words for unit in (word.text if word.size > 1 else (word.text,)))
        legal_form = next((word.text for word in found if word.kind == LEGAL), "")
        roles, is_native = roles_of(words, label), label == "PERSON" and self._is_native(words, is_chinese)
        return ParsedName(text, label, "zh" if is_chinese else "en", words, units, roles, legal_form, is_native)

    def without_legal_form(self, text: str) -> str:
        """The name as the record is likelier to have it: Sinopec for Sinopec Corp."""
        text = normalize(text)
        while found := self._legal_ending.search(text):
            text = text[: found.start()]
        return text

    def _is_native(self, words: tuple[NameWord, ...], is_chinese: bool) -> bool:
        if not is_chinese:
            return all(word.kind in (PINYIN, INITIAL) for word in words)
        text, surnames = "".join(word.text for word in words), self._model.surnames
        return (len(text) <= 3 and text[:1] in surnames) or (len(text) <= 4 and text[:2] in surnames)

    def _person(self, text: str) -> Iterator[NameWord]:
        bare = self._tidier.chinese(text) if has_han(text) else " ".join(self._tidier.latin(text).words)
        for token in _tokens(bare.lower()):
            if not has_han(token):
                yield self._latin(token, True, False)
            elif (regnal := _REGNAL.fullmatch(token)) and (number := number_of(regnal[2])):
                yield from self._person(regnal[1])
                yield _chinese(regnal[2] + "世", NUMBER, {_roman(int(number)): 1.0})
            else:
                yield _chinese(token, NAME, unpacked(self._model.parts.get(token, "")))

    def _words(self, text: str) -> Iterator[NameWord]:
        text = _DOTTED_LETTERS.sub(lambda letters: letters[0][::2], _UNREAD.sub("", text))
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

    def _latin_word(self, text: str, in_person: bool, in_capitals: bool) -> NameWord:
        kind = None if in_person else self._model.kinds.get(text)
        key, rarity = stem(text) if kind else text, LETTER * len(text)
        if not in_person and (number := number_of(text)):
            kind, key = NUMBER, number
        elif len(text) == 1:
            kind = INITIAL
        elif not kind and not in_person and self._is_known_place(text):
            kind = PLACE
        elif not kind and (syllables := split_syllables(text.replace("v", "ü"), self._model.syllables)):
            kind, rarity = PINYIN, EACH_SYLLABLE * len(syllables)
        elif in_person and text in self._model.other_syllables:
            kind = SYLLABLE
        rarity = self._model.rarities["PERSON" if in_person else "ORG"].get(key, min(max(rarity, 8.0), RAREST))
        return NameWord(text, kind or (ACRONYM if in_capitals else NAME), rarity, {key: 1.0}, 1, key)

    def _is_known_place(self, key: str) -> bool:
        return any(
            one.length == len(key) and (one.fame("LOC") or 0) >= KNOWN_PLACE for one in self._known.prefixes(key)
        )

    def _segmented(self, text: str, is_whole: bool) -> Iterator[NameWord]:
        """The likeliest words. The characters that are left between them make one word."""
        costs, choices = [0.0] * (len(text) + 1), list[NameWord | None]([None] * len(text))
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

    def _find_words(self, text: str, is_whole: bool) -> Iterator[NameWord]:
        """The words with which a text starts. The whole name is never looked up among the known ones here."""
        listed = self._model.words
        if (number := NUMBER_PATTERN.match(text)) and len(number[0]) > 1:
            yield chinese_word(number[0], NUMBER, CHARACTER, {number_of(number[0]): ON_RECORD})
        yield from map(self._listed, listed.prefixes(text[:LONGEST_WORD]))
        for prefix in self._known.prefixes(text):
            part = text[: prefix.length]
            is_new = prefix.length > 1 and not (is_whole and part == text) and (prefix.listed or part not in listed)
            if is_new and (word := self._recorded(part, prefix)):
                yield word

    def _is_trade_name(self, text: str) -> bool:
        """A longer name, such as 华星光电, is compared word by word."""
        return len(text) < 4 or (len(text) == 4 and text[2:] not in self._model.words)

    def _listed_word(self, text: str) -> NameWord:
        kind, rarity, meanings = self._model.words[text]
        return chinese_word(text, kind, rarity, unpacked(meanings))

    def _recorded_word(self, text: str, prefix: Prefix) -> NameWord | None:
        as_place, as_body, listed = prefix.fame("LOC"), prefix.fame("ORG"), prefix.listed
        is_place = as_place is not None and (as_place >= KNOWN_PLACE or (len(text) > 2 and text.endswith(_DIVISIONS)))
        is_brand = as_body is not None and (listed or (as_body >= KNOWN_BRAND and self._is_trade_name(text)))
        if not is_place and not is_brand:
            return None
        found = self._known.translations(text, "LOC" if is_place else "ORG", "en")[:2]
        if not (translations := [self._meanings(*one, is_place) for one in found]) or not translations[0]:
            return None
        meanings = translations[-1] | translations[0]
        if is_place and text[-1] in _DIVISIONS and text[-1] in self._model.words:
            meanings = dict.fromkeys(list(self._listed(text[-1]).meanings)[:3], OPTIONAL) | meanings
        fame = (as_place if is_place else as_body) or 0.0
        word = chinese_word(text, PLACE if is_place else BRAND, RAREST - fame * 1.4, meanings)
        return word._replace(expected=USUAL_SHARE * max(translations[0].values())) if is_place else word

    def _meanings(self, translation: str, chance: float, is_place: bool) -> Chances:
        words = [word for word in self._words(translation) if word.kind not in (LEGAL, FILLER)]
        is_named = is_place and any(word.kind != COMMON for word in words)
        return {
            key: (GENERIC if is_named and word.kind == COMMON else ON_RECORD) * max(chance, GENERIC)
            for word in words
            for key in word.meanings
        }


def _chinese(text: str, kind: str, meanings: Chances) -> NameWord:
    return chinese_word(text, kind, min(CHARACTER * len(text), RAREST), meanings)


def _roman(number: int) -> str:
    return "x" * (number // 10) + ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")[number % 10]


def _tokens(text: str) -> list[str]:
    if not (plain := text.replace("'", "")).isascii():
        plain = simplified_characters(without_accents(_PINYIN_UMLAUT.sub("v", plain)))
    return _TOKEN.findall(plain)
