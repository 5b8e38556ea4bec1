"""Deciding where a name comes from, and translating it as each likely origin would have it."""

import math
from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from marisa_trie import Trie

from ..candidates import Language
from ..linear import Features, dot, probability, softmax
from .eastern import IntoCharacters, IntoLetters
from .japanese import FromRomaji, IntoRomaji
from .reading import (
    CANTONESE,
    CHINESE,
    EVERYDAY,
    JAPANESE,
    KOREAN,
    LENGTH,
    LIKELIHOOD,
    NO_NAME,
    TAIWANESE,
    WESTERN,
    Reading,
)
from .syllabic import FromPinyin, FromSyllables, IntoKorean, IntoPinyin
from .table import Forms, joined, scaled
from .transliterator import Transliterator
from .western import IntoChinese, IntoLatin
from .written import LatinName

INTO_CHARACTERS: dict[str, type[IntoCharacters]] = {
    CHINESE: FromPinyin,
    TAIWANESE: FromSyllables,
    CANTONESE: FromSyllables,
    KOREAN: FromSyllables,
    JAPANESE: FromRomaji,
}
INTO_LETTERS: dict[str, type[IntoLetters]] = {CHINESE: IntoPinyin, KOREAN: IntoKorean, JAPANESE: IntoRomaji}

MIN_CHANCE = 0.005
"""An origin below this gives no candidates, unless it is the likeliest."""
EDGE = 1e-3
RARITY_SCALE = 10
TRUST_START = {"odds": 0.7, "bias": -0.5}
"""The model of trust for a kind of answer that training met too seldom."""


class Answer(NamedTuple):
    """A reading of a name, carried through."""

    reading: Reading
    chance: float
    """That the name has this origin."""
    forms: Forms

    @property
    def kind(self) -> str:
        """Each kind of answer has its own model of trust."""
        clues = self.reading.clues
        return self.reading.origin + " part" * ("1 parts" in clues) + " guessed" * bool(clues.get("new parts"))

    def clues(self) -> Features:
        """What tells whether the first form is right."""
        first = min(max(self.forms[0][1], EDGE), 1 - EDGE)
        clues = self.reading.clues
        return {
            "odds": math.log(first / (1 - first)),
            "share": first,
            "rarity": clues.get("rarest", clues[LIKELIHOOD]) / RARITY_SCALE,
        }


class Routes:
    """The routes into one language."""

    def __init__(self, stored: Mapping[str, Any], target: Language) -> None:
        self.target = target
        self.western = (IntoChinese if target == "zh" else IntoLatin)(stored[WESTERN])
        kinds = INTO_CHARACTERS if target == "zh" else INTO_LETTERS
        self._routes: list[Any] = [self.western, *(kind(origin, stored[origin]) for origin, kind in kinds.items())]
        self._everyday = Trie().frombytes(stored["everyday"])
        self._origin_weights: Mapping[str, Features] = stored.get("origin_weights", {})
        self._trust_weights: Mapping[str, Features] = stored.get("trust_weights", {})

    def read(self, name: LatinName | str) -> list[Reading]:
        """Every origin that the name could have at all, and last that it is no name."""
        readings = [reading for route in self._routes if (reading := route.read(name))]
        text = name if isinstance(name, str) else " ".join(name.words)
        clues = {EVERYDAY: 1.0} if text in self._everyday else {LENGTH: len(text), "bias": 1.0}
        return [*readings, Reading(NO_NAME, clues, [])]

    def chances(self, name: LatinName | str) -> list[tuple[Reading, float]]:
        """P(origin | name). What is missing from their sum is the chance that this is no name."""
        readings = self.read(name)
        chances = softmax([dot(self._origin_weights[reading.origin], reading.clues) for reading in readings])
        return list(zip(readings[:-1], chances, strict=False))

    def answers(self, names: Sequence[LatinName | str], transliterator: Transliterator) -> list[list[Answer]]:
        """Each name's likely readings, likeliest first. Unknown parts are transliterated in one batch."""
        likely = [_likely(self.chances(name)) for name in names]
        return complete(likely, transliterator, self.target)

    def calibrated(self, answer: Answer) -> Forms:
        """The forms with the chance that each is right. The first has a model; the rest keep their proportions."""
        (best, first), *rest = answer.forms
        trust = probability(self._trust_weights.get(answer.kind, TRUST_START), answer.clues())
        scale = answer.chance * min(trust / first, (1 - trust) / max(1 - first, EDGE))
        return [(best, answer.chance * trust), *scaled(rest, scale)]


def _likely(readings: list[tuple[Reading, float]]) -> list[tuple[Reading, float]]:
    first, *others = sorted(readings, key=itemgetter(1), reverse=True)
    return [first, *[other for other in others if other[1] >= MIN_CHANCE]]


def complete(
    names: Sequence[Sequence[tuple[Reading, float]]], transliterator: Transliterator, target: Language
) -> list[list[Answer]]:
    parts = list(
        {piece: None for name in names for reading, _ in name for piece in reading.pieces if isinstance(piece, str)}
    )
    guesses = dict(zip(parts, transliterator.best(parts, target), strict=True))
    return [
        [
            Answer(reading, chance, forms)
            for reading, chance in name
            if (forms := joined([guesses[piece] if isinstance(piece, str) else piece for piece in reading.pieces]))
        ]
        for name in names
    ]
