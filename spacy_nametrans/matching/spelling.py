"""Whether a run of characters spells a Latin word: in a romanization system, by its sound, or as a coined name."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple, get_args

from ..text import romanization
from ..text.romanization.wade_giles import from_pinyin
from ..text.scripts import has_han, without_accents
from .model import MatchingModel, unpacked
from .words import LETTER

SYSTEMS: tuple[romanization.System, ...] = get_args(romanization.System)
JAPANESE, SOUND, COINED = "japanese", "sound", "coined"
STYLES = (*SYSTEMS, JAPANESE, SOUND)
RARER_SPELLING, RARER_READING = -1.0, -3.0
"""The log probability of each later spelling of a character against the one before it, and of a second pinyin."""
BY_SYLLABLE = -1.5
"""That of a sound which is known only from other characters of the same syllable."""
GAPS = {SOUND: (-5.5, -5.0), JAPANESE: (-7.0, -7.0)}
"""In the loose styles, the log probability of a letter that no character writes, and of a character without letters."""
HOPELESS = -4.0
"""A partial spelling is given up at these log odds against random letters."""
NEVER = -math.inf
OTHER_OPENING, OTHER_LETTERS, OTHER_ENDING, SILENT_CHARACTER = -2.2, -1.6, -0.6, -0.9
"""The log odds that a coined name loses for a run of letters that no character writes, and for a silent character."""
RARE_LETTERS, RARE_LETTER = frozenset("bfgjkpqvwxyz"), 0.9
"""In a coined name, one of these tells this much more than another letter."""


class Pieces(NamedTuple):
    """The pieces of a word that one character may stand for."""

    likelihoods: dict[str, float]
    lengths: dict[str, list[int]]
    """By first letter."""


class Spelling(NamedTuple):
    likelihood: float
    """log P(word | characters)."""
    size: int
    """How many characters it takes."""
    style: str


class CharacterSpeller:
    """A unit is a Chinese character, or else a pinyin syllable."""

    def __init__(self, model: MatchingModel) -> None:
        self._model = model
        self.chances = cache(self._chances)
        self.styles = cache(self._styles)
        self._pieces = cache(self._by_letter)

    def spelling(self, units: Sequence[str], word: str, style: str) -> Spelling | None:
        """The likeliest way in which the first few units spell the whole word."""
        skipped_letter, skipped_unit = GAPS.get(style, (None, None))
        states, best = {0: 0.0}, None
        for size, unit in enumerate(units, 1):
            likelihoods, lengths = self._pieces(unit, style)
            reached: dict[int, float] = {}
            for at, score in states.items():
                for length in lengths.get(word[at : at + 1], ()):
                    if (end := at + length) > len(word):
                        break
                    if (piece := word[at:end]) in likelihoods and score + likelihoods[piece] > reached.get(end, NEVER):
                        reached[end] = score + likelihoods[piece]
            if skipped_letter and skipped_unit:
                _add_gaps(reached, states, len(word), skipped_letter, skipped_unit if size > 1 else NEVER)
            states = {at: score for at, score in reached.items() if score + LETTER * at > HOPELESS}
            if not states:
                break
            if len(word) in states and (not best or states[len(word)] > best.likelihood):
                best = Spelling(states[len(word)], size, style)
        return best

    def coined(self, units: Sequence[str], word: str) -> float:
        """The log odds, against chance, that the word was coined from the units. It may keep little of them."""
        states = {0: 0.0}
        for unit in units:
            likelihoods, lengths = self._pieces(unit, COINED)
            reached, earlier = {at: odds + SILENT_CHARACTER for at, odds in states.items()}, OTHER_OPENING + states[0]
            for at, letter in enumerate(word):
                odds = max(earlier, states.get(at, NEVER))
                for length in lengths.get(letter, ()):
                    if (end := at + length) <= len(word) and (piece := word[at:end]) in likelihoods:
                        reached[end] = max(odds + likelihoods[piece] + _rarity(piece), reached.get(end, NEVER))
                if at and at in states:
                    earlier = max(earlier, states[at] + OTHER_LETTERS)
            states = reached
        return max([odds + OTHER_ENDING * (at < len(word)) for at, odds in states.items() if at], default=NEVER)

    def usual(self, units: Sequence[str], style: str, most: int) -> list[str]:
        """Spellings of all the units as one word, from the `most` likeliest pieces of each."""
        return [*map("".join, product(*(list(self.chances(unit, style))[:most] for unit in units)))]

    def _styles(self, unit: str, letter: str) -> list[str]:
        """The styles in which a word that starts with this unit can start with this letter."""
        return [style for style in STYLES if letter in self._pieces(unit, style).lengths]

    def _by_letter(self, unit: str, style: str) -> Pieces:
        lengths: dict[str, set[int]] = {}
        for piece in (likelihoods := self.chances(unit, style)):
            lengths.setdefault(piece[0], set()).add(len(piece))
        return Pieces(likelihoods, {letter: sorted(each) for letter, each in lengths.items()})

    def _chances(self, unit: str, style: str) -> dict[str, float]:
        """The log probability of each piece, the likeliest first."""
        found = self._learned(unit, style)
        if not has_han(unit):
            return found
        others: list[tuple[str, float]] = []
        if style == romanization.WADE_GILES:  # of the usual reading alone, or 王 would fit Yu
            usual = romanization.spellings(unit, romanization.PINYIN)[:1]
            others += [(piece, 0.0) for one in usual for spelling in from_pinyin(one) for piece in _as_typed(spelling)]
        elif style in SYSTEMS:
            for rank, spelling in enumerate(romanization.spellings(unit, style)):
                others += [(typed, _rarer(style, rank)) for typed in _as_typed(spelling)]
        elif style != JAPANESE:
            for rank, syllable in enumerate(romanization.spellings(unit, romanization.PINYIN)[:2]):
                shift = BY_SYLLABLE * (2 * rank + (style == SOUND and bool(found)))
                others += [(piece, chance + shift) for piece, chance in self._learned(syllable, style).items()]
        for piece, likelihood in others:
            found[piece] = max(found.get(piece, NEVER), likelihood)
        return dict(sorted(found.items(), key=lambda item: -item[1]))

    def _learned(self, unit: str, style: str) -> dict[str, float]:
        stored = self._model.pieces.get(style, {}).get(unit, "")
        return {piece: math.log(chance) for piece, chance in unpacked(stored).items()}


def _add_gaps(reached: dict[int, float], before: dict[int, float], end: int, letter: float, unit: float) -> None:
    for at in range(min(reached, default=end), end):
        if at in reached and reached[at] + letter > max(reached.get(at + 1, NEVER), HOPELESS - LETTER * (at + 1)):
            reached[at + 1] = reached[at] + letter
    for at, score in before.items():
        if score + unit > reached.get(at, NEVER):
            reached[at] = score + unit


@cache
def _rarity(piece: str) -> float:
    return sum([LETTER + RARE_LETTER * (letter in RARE_LETTERS) for letter in piece])


def _rarer(system: str, rank: int) -> float:
    return RARER_READING * (rank > 0) if system == romanization.PINYIN else RARER_SPELLING * min(rank, 2)


def _as_typed(spelling: str) -> list[str]:
    """Lü is also typed Lv, Lu and Lyu."""
    if "ü" in spelling:
        return [spelling.replace("ü", letters) for letters in ("v", "u", "yu")]
    return [without_accents(spelling).replace("'", "").replace("-", "")]
