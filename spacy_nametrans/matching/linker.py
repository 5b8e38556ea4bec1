"""Which parts of two names answer to each other, and how."""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import chain

from rapidfuzz.distance import Indel

from ..text import romanization
from ..text.pinyin import split_syllables
from ..text.scripts import has_han
from .links import INITIALS, LITERAL, MEANING, SAME, SIMILAR, Linking, WordLink, starts_of, word_at
from .model import MatchingModel, unpacked
from .spelling import COINED, GAPS, RARER_READING, SOUND, STYLES, SYSTEMS, CharacterSpeller, Spelling
from .words import (
    ACRONYM,
    INITIAL,
    LETTER,
    LONGEST_TRADE_NAME,
    NAME,
    NUMBER,
    PINYIN,
    PLACE,
    SYLLABLE,
    TRADE_NAME,
    NameWord,
    ParsedName,
    consonants,
)

LEAST_SIMILARITY = 0.7
SURE_GAIN, NO_GAIN = 1.4, -0.4
"""The log odds for each letter, against random ones, at which a loose spelling accounts for all and for nothing."""
RARE_READING_SHARE = 0.5
"""What a character accounts for in a reading that is not its usual one."""
SYNONYMS = 0.15
"""The least chance that two Chinese words are translated alike."""
SURE_HINT = 0.5
"""Characters that are this usual in words of a meaning account for all of it."""
LONGEST_SPELLED = 10
ORDINARY = 7.0
"""Below this rarity, an English word is translated and never spelled."""
LEAST_COINED, SURE_COINED = -1.5, 6.0
"""The log odds at which a coined name accounts for nothing, and for all."""

_ONLY_IN_PINYIN = re.compile("q[iu]|x[iu]|zh|ng[^aeiou]|[aeio]ng$|iao|ui$|yua")
_PINYIN_ENDING = re.compile("(?:[aiou]|[aeiu]n|[aiu]e)$")


class Linker:
    def __init__(self, model: MatchingModel) -> None:
        self._model, self.speller = model, CharacterSpeller(model)
        self._characters = lru_cache(1 << 15)(lambda key: unpacked(model.characters.get(key, "")))

    def links(self, first: ParsedName, second: ParsedName) -> list[WordLink]:
        """Dictionary words may share their links. What is left is then linked once, the surest kinds first."""
        pair = Linking(first, second)
        if first.language == second.language:
            pair.add_best(_equal_runs(pair))
            pair.add_best(self._respelled(pair) if first.language == "en" else _rewritten(pair))
            pair.add_best(self._abbreviated(pair))
        elif first.label == "PERSON":
            pair.add_meanings()
            pair.add_best(self._spelled(pair, STYLES))
            pair.add_best(self._abbreviated(pair))
            pair.add_best(_near_spellings(pair))
        else:
            pair.add_meanings()
            pair.add_best(self._spelled(pair, SYSTEMS))
            if pair.open_second():
                loose = self._spelled(pair, GAPS), self._abbreviated(pair), self._literal(pair), self._coined(pair)
                pair.add_best(chain(*loose))
                pair.add_best(self._coined(pair))
                pair.add_blends()
        return pair.links

    def _spelled(self, pair: Linking, styles: Collection[str]) -> Iterator[WordLink]:
        first, starts, ends = pair.first, pair.open_first(), _loose_ends(pair.first)
        both_native = first.is_native and pair.second.is_native
        for at in pair.open_second():
            word = pair.second.words[at]
            is_ordinary = first.label != "PERSON" and word.rarity < ORDINARY and word.kind not in (PINYIN, PLACE)
            if is_ordinary or word.kind in (NUMBER, INITIAL):
                continue
            is_strict = _is_pinyin(word, first) or (word.kind == PINYIN and both_native)
            for start in starts:
                for style in self.speller.styles(first.units[start], word.text[0]):
                    end = start + LONGEST_SPELLED * (style in styles)
                    if style in GAPS:
                        end = start if is_strict and style == SOUND else min(end, ends[start])
                    if end > start and (found := self.speller.spelling(first.units[start:end], word.text, style)):
                        yield _spelled_link(found, start, at, word)
                        if style == romanization.PINYIN and not found.likelihood and not first.is_native:
                            break

    def _coined(self, pair: Linking) -> Iterator[WordLink]:
        """What is left of one trade name, against the first word that is left of the other, or all of them."""
        first, second = pair.first, pair.second
        ours = _first_run([at for at in pair.open_first() if at in pair.trade_name])[:LONGEST_TRADE_NAME]
        theirs = _first_run([at for at in pair.open_second() if second.roles[at] == TRADE_NAME])
        units = first.units[ours.start : ours.stop]
        for span in {theirs[:1], theirs} if units and theirs else ():
            if not _is_pinyin(second.words[span.start], first):
                text = "".join(second.units[span.start : span.stop])
                if (odds := self.speller.coined(units, text)) > LEAST_COINED:
                    share = min((odds - LEAST_COINED) / (SURE_COINED - LEAST_COINED), 1.0)
                    yield WordLink(COINED, ours, span, odds - LETTER * len(text), share, share)

    def _literal(self, pair: Linking) -> Iterator[WordLink]:
        """An English word that no Chinese one is known to mean, but its characters do: 肿瘤 and Oncology."""
        units = pair.first.units
        settled = {at for link in pair.links if link.kind != MEANING or link.first_share >= 1 for at in link.first}
        for at in pair.open_second():
            chances = self._characters(pair.second.words[at].key)
            is_trade_name = pair.first.legal_form and pair.second.roles[at] == TRADE_NAME
            for start in (pair.trade_name if is_trade_name else range(len(units))) if chances else ():
                if units[start] in chances and start not in settled:
                    span = range(start, start + 1 + (start + 1 < len(units) and units[start + 1] in chances))
                    chance = sum([chances[units[one]] for one in span])
                    share = min(chance / SURE_HINT, 1.0)
                    yield WordLink(LITERAL, span, range(at, at + 1), math.log(chance / 2), share, share)

    def _respelled(self, pair: Linking) -> Iterator[WordLink]:
        """English words that are spaced differently, romanized by two systems, or nearly the same."""
        for ours, word in _joined(pair.first, pair.open_first()):
            for theirs, other in _joined(pair.second, pair.open_second()):
                if word == other:
                    yield WordLink(SAME, ours, theirs, 0.0)
                elif found := self._romanized(word, other) or self._romanized(other, word):
                    yield WordLink(found[1], ours, theirs, found[0])
                elif len(ours) == len(theirs) == 1 and (likeness := _likeness(word, other)) >= LEAST_SIMILARITY:
                    yield WordLink(SIMILAR, ours, theirs, LETTER * len(other) * (likeness - 1), likeness, likeness)

    def _romanized(self, pinyin: str, other: str) -> tuple[float, str] | None:
        syllables = split_syllables(pinyin.replace("v", "ü"), self._model.syllables)
        styles = (
            [style for style in self.speller.styles(syllables[0], other[0]) if style in SYSTEMS] if syllables else []
        )
        found = [self.speller.spelling(syllables, other, style) for style in styles]
        return max(((one.likelihood, one.style) for one in found if one and one.size == len(syllables)), default=None)

    def _abbreviated(self, pair: Linking) -> Iterator[WordLink]:
        """Initials and acronyms, on either side."""
        sides = (pair.first, pair.open_first()), (pair.second, pair.open_second())
        for is_turned, ((full, free), (short, wanted)) in enumerate((sides, sides[::-1])):
            for at in wanted:
                letters = short.units[at]
                if letters.isascii() and _is_abbreviation(word_at(short, at)):
                    for span in self._spans_of(letters, full, free):
                        spans = (range(at, at + 1), span) if is_turned else (span, range(at, at + 1))
                        yield WordLink(INITIALS, *spans, 0.0)

    def _spans_of(self, letters: str, name: ParsedName, free: Sequence[int]) -> Iterator[range]:
        """The stretches of a name whose words or syllables start with these letters."""
        options = [(at, initials) for at in free for initials in self._initials(name, at)]
        for start in free:
            ends = {(start, 0)}
            for at, (size, initials) in options:
                ends |= {
                    (at + size, done + len(initials))
                    for end, done in ends
                    if end == at and letters.startswith(initials, done)
                }
            if (end := max((end for end, done in ends if done == len(letters)), default=0)) > start:
                yield range(start, end)

    def _initials(self, name: ParsedName, at: int) -> Iterator[tuple[int, str]]:
        """The letters that can stand for a stretch that starts at this unit, each with the size of that stretch."""
        unit, word = name.units[at], word_at(name, at)
        if not has_han(unit):
            yield 1, unit[0]
            if word.kind == PINYIN:
                yield 1, "".join(one[0] for one in split_syllables(unit, self._model.syllables)) or unit[0]
            return
        is_foreign = name.label == "PERSON" and not name.is_native
        if not is_foreign:
            systems = SYSTEMS[:3] if name.is_native else SYSTEMS[:1]
            yield from ((1, one[0]) for system in systems for one in self.speller.usual([unit], system, 1))
        if word.text[0] == unit and not name.is_native and (len(name.words) > 1 or not is_foreign):
            stems = [key for key, chance in word.meanings.items() if key and chance >= SYNONYMS]
            yield from ((word.size, key[0]) for key in stems + self.speller.usual([unit], SOUND, 4 * is_foreign))
            if len(stems) == 2:
                yield from ((word.size, one[0] + other[0]) for one, other in (stems, stems[::-1]))


def _near_spellings(pair: Linking) -> Iterator[WordLink]:
    """A part of a person's name that is nearly one of the spellings on record: Sergei, where there is Sergej."""
    free = pair.open_first()
    for start, word in zip(pair.starts, pair.first.words, strict=False):
        for at in pair.open_second() if start in free and word.meanings else ():
            text = pair.second.units[at]
            if (likeness := max([_likeness(known, text) for known in word.meanings])) >= LEAST_SIMILARITY:
                spans = range(start, start + word.size), range(at, at + 1)
                yield WordLink(SIMILAR, *spans, LETTER * len(text) * (likeness - 1), likeness, likeness)


def _loose_ends(name: ParsedName) -> list[int]:
    """For each unit, where a loose spelling from it must end. A company's city and trade are no part of its brand."""
    if not name.legal_form:
        return [len(name.units)] * len(name.units)
    ends: list[int] = []
    for word, role, start in reversed(list(zip(name.words, name.roles, starts_of(name), strict=False))):
        if role != TRADE_NAME and word.kind != NAME and len(name.words) > 2:
            ends += [start] * word.size
        else:
            ends += [ends[-1] if ends else len(name.units)] * word.size
    return ends[::-1]


def _first_run(positions: Sequence[int]) -> range:
    size = sum([at - positions[0] == rank for rank, at in enumerate(positions)])
    return range(positions[0], positions[0] + size) if positions else range(0)


def _spelled_link(found: Spelling, start: int, at: int, word: NameWord) -> WordLink:
    share = 1.0 if found.likelihood > RARER_READING else RARE_READING_SHARE
    if found.style in GAPS:
        share = min(max((found.likelihood / len(word.text) + LETTER - NO_GAIN) / (SURE_GAIN - NO_GAIN), 0.0), 1.0)
    return WordLink(found.style, range(start, start + found.size), range(at, at + 1), found.likelihood, share, share)


def _is_pinyin(word: NameWord, chinese: ParsedName) -> bool:
    """Whether it does not look like pinyin by chance. Then only exact spellings fit: Huaxin is not 华星."""
    if word.kind not in (PINYIN, PLACE) or len(word.text) < 6 or chinese.label == "PERSON":
        return False
    return bool(_ONLY_IN_PINYIN.search(word.text) or (chinese.legal_form and _PINYIN_ENDING.search(word.text)))


def _is_abbreviation(word: NameWord) -> bool:
    return word.kind in (INITIAL, ACRONYM) or (word.kind in (NAME, SYLLABLE) and len(word.text) <= 3)


def _equal_runs(pair: Linking) -> Iterator[WordLink]:
    """Words that are the same, or that have the same stem or number."""
    theirs = list(zip(starts_of(pair.second), pair.second.words, strict=False))
    for start, word in zip(pair.starts, pair.first.words, strict=False):
        for other_start, other in theirs:
            if word.text == other.text or (word.meanings == other.meanings and word.meanings):
                yield WordLink(SAME, range(start, start + word.size), range(other_start, other_start + other.size), 0.0)


def _rewritten(pair: Linking) -> Iterator[WordLink]:
    """Between two Chinese names: shared characters, words that are translated alike, and like sounds."""
    ours, theirs = pair.open_first(), pair.open_second()
    first, second = [pair.first.units[at] for at in ours], [pair.second.units[at] for at in theirs]
    for start, other_start, size in Indel.opcodes(first, second).as_matching_blocks():
        for offset in range(size):
            at, other_at = ours[start + offset], theirs[other_start + offset]
            yield WordLink(SAME, range(at, at + 1), range(other_at, other_at + 1), 0.0)
    others = [one for one in zip(starts_of(pair.second), pair.second.words, strict=False) if one[0] in theirs]
    for start, word in zip(pair.starts, pair.first.words, strict=False):
        for other_start, other in others if start in ours else ():
            spans = range(start, start + word.size), range(other_start, other_start + other.size)
            shared = max(
                (min(chance, other.meanings.get(key, 0.0)) for key, chance in word.meanings.items()), default=0
            )
            if shared >= SYNONYMS:
                yield WordLink(MEANING, *spans, math.log(shared))
            elif (
                word.kind == other.kind == NAME
                and (likeness := _likeness(_read(word), _read(other))) >= LEAST_SIMILARITY
            ):
                yield WordLink(SIMILAR, *spans, LETTER * other.size * (likeness - 1), likeness, likeness)


def _read(word: NameWord) -> str:
    return "".join(one for character in word.text for one in romanization.spellings(character, romanization.PINYIN)[:1])


def _joined(name: ParsedName, free: Sequence[int]) -> Iterator[tuple[range, str]]:
    """Each free word, and each with the next: Xiao Ming is Xiaoming."""
    for at in free:
        yield range(at, at + 1), name.units[at]
        if at + 1 in free:
            yield range(at, at + 2), name.units[at] + name.units[at + 1]


def _likeness(word: str, other: str) -> float:
    if min(len(word), len(other)) < 3 or (likeness := Indel.normalized_similarity(word, other)) < 0.55:
        return 0.0
    if min(len(word), len(other)) < 5 and likeness < 0.8:  # Jane is not June
        return 0.0
    return max(likeness, LEAST_SIMILARITY * (consonants(word) == consonants(other)))
