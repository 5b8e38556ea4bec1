"""Finding the few names of a long list that are worth comparing with a given one."""

import math
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise, product, repeat

import numpy as np

from ..text.pinyin import split_syllables
from ..text.romanization import KOREAN
from ..text.scripts import has_han
from .model import MatchingModel
from .reading import RAREST, REMEMBERED_WORDS
from .spelling import COINED, JAPANESE, SOUND, SYSTEMS, CharacterSpeller
from .words import ACRONYM, COMMON, HEAD, NAME, PINYIN, PLACE, TRADE_NAME, ParsedName, consonants

Terms = dict[str, float]

LEAST_MEANING = 0.05
SOUND_TERMS, BODY_SOUND = 0.35, 0.6
"""What the runs of letters in a word weigh against the whole word, and how much of that is left in a body's name."""
PIECES, LEAST_SOUND = 5, 0.4
"""How many spellings of a character give terms, and their least weight. More find more, and take longer."""
ONSET, INITIALS = 0.6, 0.5
"""The weights of a trade name's first sound with another word, and of its initials."""
LEAST_ONSET, ONSET_STEM = 0.08, 4
"""The least chance of a letter with which a coined name is sought, and how much of the other word goes with it."""
UNSHARED = 0.22
"""A listed name's terms are divided by their total to this power, so that the shorter of two names comes first."""
KOREAN_SPELLINGS = 6
"""Koreans spell a syllable in many ways: Jeong, Jung, Chung, Jong."""
POSTINGS = 12_000
"""A query reads its rarest terms' lists until it has this many entries, so that its time is bounded."""


class TermMaker:
    """The terms of a name. They are in Latin letters, so that names of both languages meet in one index."""

    def __init__(self, model: MatchingModel, speller: CharacterSpeller) -> None:
        self._model, self._speller = model, speller
        self._sounds = lru_cache(REMEMBERED_WORDS)(self._sound_terms)
        self._across = lru_cache(REMEMBERED_WORDS)(self._letters_across)
        self._initial = cache(lambda unit: [*speller.chances(unit, SYSTEMS[0]), unit][0][0])
        self._syllables = model.syllables | model.other_syllables
        self._onsets = cache(self._likely_onsets)
        self._spelled = lru_cache(REMEMBERED_WORDS)(self._spellings)

    def terms(self, name: ParsedName) -> Terms:
        terms = {"PERSON": self._of_person, "ORG": self._of_body, "LOC": self._of_place}[name.label](name)
        for word in name.words:
            for key, chance in word.meanings.items():
                if chance >= LEAST_MEANING:
                    terms[key] = max(terms.get(key, 0.0), min(0.4 + chance, 1.0))
        return terms

    def _of_person(self, name: ParsedName) -> Terms:
        terms: Terms = {}
        texts = [word.text for word in name.words]
        if name.language == "en":
            terms |= dict.fromkeys(map(str.__add__, texts, texts[1:]), 0.5)
            if name.is_native or any(word.kind != NAME or len(word.text) < 3 for word in name.words):
                terms |= {f"{text} {other[0]}": 0.3 for text in texts[:4] for other in texts[:4] if other is not text}
            for text in texts if name.is_native else ():
                terms |= self._spelled(tuple(split_syllables(text, self._model.syllables)), SYSTEMS[1:3], 2, 0.3)
        elif len(name.words) == 1 or name.is_native:
            terms |= self._of_eastern(name.units, name.is_native)
        if not name.is_native or len(texts) == 1 or name.language == "en":
            for word in name.words:
                terms |= self._sounds(
                    word.text, word.rarity / (1 + (name.is_native or bool(word.size > 1 and word.meanings)))
                )
        return terms

    def _of_eastern(self, units: tuple[str, ...], is_native: bool) -> Terms:
        terms: Terms = {}
        if is_native:
            cut = 2 if len(units) > 2 and "".join(units[:2]) in self._model.surnames else 1
            surnames, given = self._spelled(units[:cut], SYSTEMS, 2, 0.6), self._spelled(units[cut:], SYSTEMS, 2, 0.6)
            terms |= {f"{surname} {name[0]}": 0.3 for surname in list(surnames)[:2] for name in list(given)[:1]}
            if self._model.pieces.get(KOREAN, {}).get(units[0]):
                given = given | self._spelled(units[cut:], (KOREAN,), KOREAN_SPELLINGS, 1.0)
            terms |= surnames | given | self._spelled(units[cut:], SYSTEMS[:1], 1, 1.0)
        for cut in range(max(len(units) - 3, 1), min(len(units), 3) + 1):
            for part in (units[:cut], units[cut:]):
                terms = self._spelled(part, (JAPANESE,), 6 - len(part), 0.6) | terms
        return terms

    def _of_place(self, name: ParsedName) -> Terms:
        """A foreign place is spelled by its sound as a whole, whatever words were seen in it."""
        named = [word.text for word in name.words if word.kind != HEAD]
        if name.language == "en":
            terms = {term: weight for text in named for term, weight in self._sounds(text, RAREST).items()}
            return self._of_body(name) | terms
        terms = self._spelled(name.units[:2], (JAPANESE,), 4, 0.6) | self._of_body(name)
        return terms | self._sounds("".join(named), RAREST)

    def _of_body(self, name: ParsedName) -> Terms:
        terms: Terms = {}
        if name.language == "zh":
            terms |= self._of_trade_name(name)
        else:
            syllables = [word.text if word.text in self._syllables else "" for word in name.words]
            terms |= {first + second: 0.9 for first, second in pairwise(syllables) if first and second}
            if len(name.words) > 2:
                terms["".join([word.text[0] for word in name.words])] = 0.3
        if name.words and (name.legal_form or name.language == "en"):
            terms |= self._with_onset(name)
        for word in name.words:
            if word.kind in (NAME, ACRONYM) or (word.kind in (COMMON, PINYIN) and word.rarity > 8 and word.size == 1):
                terms |= self._sounds(word.text, word.rarity * BODY_SOUND)
        return terms

    def _with_onset(self, name: ParsedName) -> Terms:
        """A coined name often keeps no more than its first sound, which is telling together with a city or a trade."""
        trade_name = [*name.words_of(TRADE_NAME), *name.words][0]
        others = [next(iter(word.meanings)) for word in name.words if word is not trade_name and word.meanings]
        if name.language == "en" and trade_name.kind == NAME:
            others.append(trade_name.text[-ONSET_STEM:])  # Pansoft
        onsets = self._onsets(trade_name.text[0])
        return {f"{onset} {key[:ONSET_STEM]}": ONSET * share for onset, share in onsets for key in others}

    def _likely_onsets(self, unit: str) -> list[tuple[str, float]]:
        chances = {self._initial(unit): 1.0}
        for piece, likelihood in self._speller.chances(unit, COINED).items():
            chances[piece[0]] = chances.get(piece[0], 0.0) + math.exp(likelihood)
        return [(onset, min(chance**0.3, 1.0)) for onset, chance in chances.items() if chance >= LEAST_ONSET]

    def _of_trade_name(self, name: ParsedName) -> Terms:
        """It is spelled, although it may be a word of the dictionary or run into one."""
        words = name.words_of(TRADE_NAME) or name.words
        opening = tuple("".join([word.text for word in name.words[name.words.index(words[0]) :]])[:4])
        terms = dict(self._sounds("".join(opening[: max(words[0].size, 2)]), RAREST, COINED))
        runs = [opening[:3], opening, opening[2:], name.units[:2]]
        runs += [run for word in name.words if word.kind in (NAME, PLACE) for run in _runs(tuple(word.text[:6]))]
        for run in runs:
            terms |= self._spelled(run, SYSTEMS[:1], 1, 0.9)
        terms |= self._spelled(opening[:2], SYSTEMS[:3], 2, 0.7) | self._spelled(opening[:2], SYSTEMS[:1], 1, 0.9)
        initials = "".join(map(self._initial, opening))
        terms[initials[:2]] = terms[initials[:3]] = INITIALS
        for unit in [*opening[:2], *(unit for word in name.words if word.kind == NAME for unit in word.text[:4])]:
            terms |= self._spelled((unit,), SYSTEMS[:3], 1, 0.3)
        return terms

    def _spellings(self, units: tuple[str, ...], styles: Sequence[str], most: int, weight: float) -> Terms:
        return {text: weight for style in styles for text in self._speller.usual(units[:4], style, most) if text}

    def _sound_terms(self, text: str, rarity: float, style: str = SOUND) -> Terms:
        """Runs of three letters, and of three consonants. For characters, those that they are likely to stand for.

        They share the word's rarity, so that a long given name does not outweigh a short surname.
        """
        usual = (
            "".join([piece for unit in text for piece in self._speller.usual([unit], SOUND, 1)])
            if has_han(text)
            else text
        )
        sounds = _triples(f"<{consonants(usual)}>", "~")
        weight = min(SOUND_TERMS * rarity / (len(usual) + len(sounds) + 2), 1.0) if usual is text else rarity / RAREST
        terms = dict.fromkeys(sounds, weight)
        if usual is text:
            return terms | dict.fromkeys(_triples(f"<{text}>", "+"), weight)
        for first, second in pairwise(f"<{text}>"):
            for term, share in self._across(first, second, style).items():
                terms[term] = max(terms.get(term, 0.0), share * weight)
        return terms

    def _letters_across(self, first: str, second: str, style: str) -> Terms:
        before, after = (
            list(self._speller.chances(unit, style).items())[:PIECES] or [(unit, 0.0)] for unit in (first, second)
        )
        terms: Terms = {}
        for (piece, likelihood), (other, other_likelihood) in product(before, after):
            if (share := min(1.5 * math.exp((likelihood + other_likelihood) / 3), 1.0)) > LEAST_SOUND:
                for term in _triples(piece + other, "+"):
                    terms[term] = max(terms.get(term, 0.0), share)
        return terms


class TermIndex:
    def __init__(self, names: Iterable[Terms]) -> None:
        rows: dict[str, array[int]] = defaultdict(lambda: array("I"))
        weights: dict[str, array[float]] = defaultdict(lambda: array("f"))
        self._size = 0
        for terms in names:
            for term, weight in terms.items():
                rows[term].append(self._size)
                weights[term].append(weight)
            self._size += 1
        lengths = np.fromiter(map(len, rows.values()), np.int64, len(rows))
        order = lengths.argsort(kind="stable")
        self._ranks = dict(zip(rows, order.argsort().tolist(), strict=True))
        """Of each term, the rarest first."""
        self._lengths, self._starts = lengths[order], (lengths.cumsum() - lengths)[order]
        self._rows = np.frombuffer(b"".join(rows.values()), np.uint32).astype(np.intp)
        rarities = np.log((self._size + 100) / lengths).repeat(lengths)
        self._weights = (np.frombuffer(b"".join(weights.values()), np.float32) * rarities).astype(np.float32)
        self._weights /= (np.bincount(self._rows, self._weights, self._size) ** UNSHARED)[self._rows]
        self._scores = np.zeros(self._size, np.float32)

    def nearest(self, terms: Terms, most: int, share: float) -> list[tuple[int, float]]:
        """Up to `most` rows with what each shares with these terms: at least `share` of what the best one does."""
        ranks = np.fromiter(map(self._ranks.get, terms, repeat(-1)), np.intp, len(terms))
        order = ranks.argsort()[np.count_nonzero(ranks < 0) :]
        if not len(order):
            return []
        ends = self._lengths[ranks[order]].cumsum()
        count = max(int(ends.searchsorted(POSTINGS, "right")), 1)
        ranks, weights = ranks[order[:count]], np.fromiter(terms.values(), np.float32, len(terms))[order[:count]]
        lengths = self._lengths[ranks]
        entries = np.arange(ends[count - 1]) + (self._starts[ranks] - ends[:count] + lengths).repeat(lengths)
        found = self._rows.take(entries)
        np.add.at(self._scores, found, self._weights.take(entries) * weights.repeat(lengths))
        shared = self._scores.take(found)
        rows = np.sort(found[shared >= share * shared.max()])
        rows = rows[np.diff(rows, prepend=-1) > 0]
        rows = rows[np.argsort(-self._scores[rows], kind="stable")[:most]]
        best = list(zip(rows.tolist(), self._scores[rows].tolist(), strict=True))
        self._scores[found] = 0.0
        return best


def _triples(text: str, mark: str) -> list[str]:
    return [mark + text[at : at + 3] for at in range(len(text) - 2)]


def _runs(units: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    return (units[at : at + size] for size in (2, 3) for at in range(len(units) - size + 1))
