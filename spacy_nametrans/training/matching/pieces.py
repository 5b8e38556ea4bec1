"""Learning which letters each character stands for, in each style of spelling."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import product
from random import Random

from ...matching.model import packed, unpacked
from ...matching.spelling import COINED, JAPANESE, SOUND
from ...matching.words import COMMON, EVERYDAY, LONGEST_TRADE_NAME, NAME, TRADE_NAME, ParsedName
from ...text import romanization
from ...text.romanization import CANTONESE, KOREAN, PINYIN, WADE_GILES, spellings
from ...text.scripts import has_han, without_accents
from ..cedict import read_cedict
from ..corpus import Corpus
from .pairs import BilingualName, joined, parts_of, single_words

ROUNDS = 3
UNSEEN_READING = 1e-5
"""The chance, in a last round, of a piece that the earlier rounds did not see."""
LONGEST_PIECE, LONGEST_READING = 6, 9
"""The most letters for a character in a transliteration, and in Japanese: 橘, Tachibana."""
LEAST_CHANCE, LEAST_COUNT = 0.001, 0.6
UNSEEN_PIECES, LEAST_UNSEEN = 0.5, 0.0004
"""The weight of pieces that are put together from other syllables', and the least chance of one that is kept."""
COINED_SHARES = {"whole": 0.25, "beginning": 0.12, "sound": 0.4, "other": 0.08, "meaning": 0.15}
"""How a coined name writes a character: by its pinyin or the beginning of that, by a foreign sound or another
romanization, or by its meaning (金星, Kingstar)."""
UNSEEN_COINED, PRIOR_COINED, DISCOUNT = 1e-4, 12.0, 0.7
"""The chance of any other piece, how many companies those shares are worth, and what is taken off each count, since a
piece that one company chose is seldom chosen again."""

PieceTable = dict[str, dict[str, float]]

_ONE_WORD = re.compile(r"(?:to |the )?([a-z]{3,9})(?: \(.*\))?")
_LONG_VOWEL = re.compile("(?<=o)[ou]|(?<=u)u")


@cache
def syllable_of(character: str) -> str:
    return "".join(spellings(character, PINYIN)[:1])


def learn_pieces(
    corpus: Corpus, people: Sequence[BilingualName], most: int, random: Random
) -> dict[str, dict[str, str]]:
    def sample(pairs: list[BilingualName]) -> list[BilingualName]:
        return random.sample(pairs, min(most, len(pairs)))

    foreign = sample(single_words(corpus, "person-parts")) + sample([*{p: 0 for one in people for p in parts_of(one)}])
    by_syllable = _estimated(foreign, syllable_of, ROUNDS)
    tables = _romanized(corpus)
    tables[SOUND] = _generalized(by_syllable) | _estimated(
        foreign, str, 1, lambda unit: by_syllable.get(syllable_of(unit), {})
    )
    tables[JAPANESE] = _japanese(corpus)
    tables[COINED] = _coined(by_syllable, tables)
    return {
        style: {unit: packed(pieces) for unit, pieces in table.items() if pieces} for style, table in tables.items()
    }


def learn_coined(table: Mapping[str, str], bodies: Sequence[tuple[ParsedName, ParsedName]]) -> dict[str, str]:
    """The pieces of coined names, moved towards those that companies chose: Sino for 华, Ray for 瑞."""
    priors = defaultdict(dict, {unit: unpacked(pieces) for unit, pieces in table.items()})
    counts: PieceTable = defaultdict(lambda: defaultdict(float))
    for chinese, english in bodies:
        units = "".join(word.text for word in chinese.words_of(TRADE_NAME))[:LONGEST_TRADE_NAME]
        words = [word for word in english.words_of(TRADE_NAME)[:1] if word.kind in (NAME, COMMON)]
        if chinese.legal_form and has_han(units) and words and words[0].rarity > EVERYDAY:
            chances = [priors[syllable_of(unit)] | priors[unit] for unit in units]
            for position, piece, count in _expected(chances, words[0].text, UNSEEN_COINED, LONGEST_PIECE):
                counts[units[position]][piece] += count
                counts[syllable_of(units[position])][piece] += count
    learned = dict(table)
    for unit, pieces in counts.items():
        total, prior = sum(pieces.values()) + PRIOR_COINED, priors[unit]
        moved = {
            piece: (max(pieces.get(piece, 0.0) - DISCOUNT, 0.0) + PRIOR_COINED * prior.get(piece, 0.0)) / total
            for piece in [*prior, *pieces]
        }
        learned[unit] = packed({piece: chance for piece, chance in moved.items() if chance >= 2 * LEAST_CHANCE})
    return learned


def _estimated(
    pairs: Sequence[BilingualName],
    key: Callable[[str], str],
    rounds: int,
    start: Callable[[str], Mapping[str, float]] | None = None,
    longest: int = LONGEST_PIECE,
) -> PieceTable:
    """Expectation maximization over all the ways to cut each word into one piece for each character."""
    table: PieceTable = {}
    for turn in range(rounds):
        counts: PieceTable = defaultdict(lambda: defaultdict(float))
        for chinese, word in pairs:
            keys = [*map(key, chinese)]
            chances = [table.get(one, {}) if turn else start(one) if start else None for one in keys]
            for position, piece, count in _expected(chances, word, UNSEEN_READING if start else 0.0, longest):
                counts[keys[position]][piece] += count
        least = LEAST_COUNT if turn == rounds - 1 else 0.02
        table = {unit: _normalized(pieces, least) for unit, pieces in counts.items()}
    return table


def _expected(
    chances: Sequence[Mapping[str, float] | None], word: str, unseen: float, longest: int
) -> list[tuple[int, str, float]]:
    """How often each character is expected to stand for each piece. Without chances, any plausible piece will do."""
    forward, steps = [{0: 1.0}], []
    for position, table in enumerate(chances):
        reached: dict[int, float] = defaultdict(float)
        rest = len(chances) - position - 1
        for at, mass in forward[-1].items():
            for end in range(max(at + 1, len(word) - rest * longest), min(at + longest, len(word) - rest) + 1):
                piece = word[at:end]
                if chance := _plausibility(piece) if table is None else table.get(piece, unseen):
                    reached[end] += mass * chance
                    steps.append((position, at, end, piece, chance))
        forward.append(reached)
    if not (total := forward[-1].get(len(word))):
        return []
    backward, found = defaultdict(float, {(len(chances), len(word)): 1 / total}), []
    for position, at, end, piece, chance in reversed(steps):
        if after := backward.get((position + 1, end)):
            backward[position, at] += chance * after
            found.append((position, piece, forward[position][at] * chance * after))
    return found


@cache
def _plausibility(piece: str) -> float:
    """A syllable starts with a consonant more often than not, and has one group of vowels."""
    return (0.2 if piece[0] in "aeiou" else 1.0) * 0.4 ** abs(len(re.findall("[aeiouy]+", piece)) - 1)


def _normalized(counts: Mapping[str, float], least: float = 0.0) -> dict[str, float]:
    total = sum(counts.values())
    return {piece: count / total for piece, count in counts.items() if count >= max(least, LEAST_CHANCE * total)}


def _generalized(table: PieceTable) -> PieceTable:
    """A syllable may join the consonants of any that starts like it to the rest of any that ends like it."""
    onsets: PieceTable = defaultdict(lambda: defaultdict(float))
    rhymes: PieceTable = defaultdict(lambda: defaultdict(float))
    for syllable, pieces in table.items():
        initial, final = _halves(syllable)
        for piece, chance in pieces.items():
            onset, rhyme = _halves(piece)
            onsets[initial][onset] += chance
            rhymes[final][rhyme] += chance
    result: PieceTable = {}
    for syllable, pieces in table.items():
        initial, final = _halves(syllable)
        result[syllable] = dict(pieces)
        for (onset, first), (rhyme, second) in product(
            _normalized(onsets[initial]).items(), _normalized(rhymes[final]).items()
        ):
            if onset + rhyme and (chance := UNSEEN_PIECES * first * second) >= LEAST_UNSEEN:
                result[syllable].setdefault(onset + rhyme, chance)
    return result


def _halves(syllable: str) -> tuple[str, str]:
    rhyme = syllable.lstrip("bcdfghjklmnpqrstvwxz")
    return syllable.removesuffix(rhyme), rhyme


def _japanese(corpus: Corpus) -> PieceTable:
    """The dictionary's parts have every reading, and its people the usual ones. It has Satou for Sato."""
    parts = [pair for pair in single_words(corpus, "japanese-parts") if len(pair.chinese) < 4]
    first = _estimated(parts[::3], str, 3)
    people = [
        one for row in corpus.rows("japanese-full", "zh", "en") if (one := joined(BilingualName(row["zh"], row["en"])))
    ]
    table = _estimated(parts[1::3] + parts[2::3] + people, str, 1, lambda unit: first.get(unit, {}), LONGEST_READING)
    result: PieceTable = {}
    for unit, pieces in table.items():
        result[unit] = defaultdict(float)
        for piece, chance in pieces.items():
            result[unit][_LONG_VOWEL.sub("", piece)] += 0.85 * chance
            result[unit][piece] += 0.15 * chance
    return result


def _romanized(corpus: Corpus) -> dict[str, PieceTable]:
    """Surnames' own spellings, and how each system writes the characters of one pinyin syllable."""
    counts: dict[romanization.System, PieceTable] = {
        one: defaultdict(lambda: defaultdict(float)) for one in (PINYIN, WADE_GILES, CANTONESE, KOREAN)
    }
    for row in corpus.rows("chinese-given-characters", "zh"):
        for system in (PINYIN, WADE_GILES, CANTONESE):
            for spelling in spellings(row["zh"], system)[: 1 if system == PINYIN else 2]:
                for typed in ["v", "u", "yu"] if system == PINYIN else ["u"]:
                    counts[system][syllable_of(row["zh"])][spelling.replace("ü", typed)] += 1
    tables: dict[str, PieceTable] = {
        system: defaultdict(dict, {unit: _normalized(pieces) for unit, pieces in table.items()})
        for system, table in counts.items()
    }
    for system, character, spelling in _surnames(corpus):
        for unit in (character, syllable_of(character)) if system in (WADE_GILES, CANTONESE) else (character,):
            tables[system][unit][spelling] = max(tables[system][unit].get(spelling, 0.0), 0.5)
    for row in corpus.rows("chinese-readings", "zh", "en"):
        for character, syllable in zip(row["zh"], row["en"].split(), strict=False):
            tables[PINYIN][character][syllable] = 0.5
    return tables


def _surnames(corpus: Corpus) -> Iterable[tuple[str, str, str]]:
    columns = [("chinese-surnames", "pinyin", PINYIN), ("chinese-surnames", "cantonese", CANTONESE)]
    columns += [("chinese-surnames", "taiwanese", WADE_GILES), ("korean-surnames", "en", KOREAN)]
    for kind, column, system in [*columns, ("matching-surnames", "en", CANTONESE)]:
        for row in corpus.rows(kind, "zh"):
            for spelling in (
                re.findall("[a-z]+", without_accents(row.get(column, "")).lower()) if len(row["zh"]) == 1 else ()
            ):
                yield system, row["zh"], spelling


def _coined(sounds: PieceTable, romanized: Mapping[str, PieceTable]) -> PieceTable:
    table: PieceTable = defaultdict(lambda: defaultdict(float))
    for syllable in {*sounds, *(unit for unit in romanized[PINYIN] if unit.isascii())} - {""}:
        pieces, typed = table[syllable], syllable.replace("ü", "u")
        pieces[typed] += COINED_SHARES["whole"]
        for end in range(1, len(typed)):
            pieces[typed[:end]] += COINED_SHARES["beginning"] / end
        for piece, chance in sounds.get(syllable, {}).items():
            pieces[piece] += COINED_SHARES["sound"] * chance
            pieces[piece[0]] += COINED_SHARES["other"] * chance * (piece[0] not in "aeiou")
        for system in (WADE_GILES, CANTONESE):
            for piece, chance in romanized[system].get(syllable, {}).items():
                pieces[piece] += COINED_SHARES["other"] * chance
    for entry in read_cedict():
        if len(entry.simplified) == 1 and not entry.is_proper:
            senses = [part.strip() for definition in entry.definitions for part in definition.split(";")]
            for meaning in [found[1] for sense in senses if (found := _ONE_WORD.fullmatch(sense))][:4]:
                table[entry.simplified][meaning] = COINED_SHARES["meaning"] / 2
    return {
        unit: {piece: chance for piece, chance in pieces.items() if chance >= 4 * LEAST_CHANCE}
        for unit, pieces in table.items()
    }
