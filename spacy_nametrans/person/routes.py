"""Deciding where a name comes from, and translating it as each likely origin would have it."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from operator import itemgetter
from typing import Any, NamedTuple

from marisa_trie import Trie

from ..candidates import Language
from ..linear import Features, dot, softmax
from .compounds import FromElements, IntoElements
from .eastern import IntoCharacters, IntoLetters
from .japanese import FromRomaji, IntoRomaji
from .reading import (
    CANTONESE,
    CHINESE,
    EVERYDAY,
    JAPANESE,
    KOREAN,
    LENGTH,
    MONGOLIAN,
    NO_HINTS,
    NO_NAME,
    TAIWANESE,
    TIBETAN,
    UYGHUR,
    VIETNAMESE,
    WESTERN,
    Hints,
    Reading,
)
from .syllabic import (
    FromPinyin,
    FromSyllables,
    FromVietnamese,
    IntoCantonese,
    IntoPinyin,
    IntoSyllables,
    IntoVietnamese,
    IntoWadeGiles,
)
from .table import Forms, joined
from .transliterator import Transliterator
from .western import IntoChinese, IntoLatin
from .written import LatinName

INTO_CHARACTERS: dict[str, type[IntoCharacters]] = {
    CHINESE: FromPinyin,
    TAIWANESE: FromSyllables,
    CANTONESE: FromSyllables,
    KOREAN: FromSyllables,
    JAPANESE: FromRomaji,
    VIETNAMESE: FromVietnamese,
}
INTO_LETTERS: dict[str, type[IntoLetters]] = {
    CHINESE: IntoPinyin,
    TAIWANESE: IntoWadeGiles,
    CANTONESE: IntoCantonese,
    KOREAN: IntoSyllables,
    JAPANESE: IntoRomaji,
    VIETNAMESE: IntoVietnamese,
}
COMPOUNDED = (TIBETAN, UYGHUR, MONGOLIAN)

MIN_CHANCE = 0.01
"""An origin below this gives no candidates, unless it is the likeliest."""
COUNTRY_ORIGINS = {"KR": KOREAN, "KP": KOREAN, "JP": JAPANESE, "VN": VIETNAMESE, "TW": TAIWANESE, "HK": CANTONESE}
COUNTRY_ORIGINS |= dict.fromkeys(("CN", "SG", "MO", "MY"), CHINESE)
COUNTRY_BONUSES = {KOREAN: 3.0, JAPANESE: 3.0, VIETNAMESE: 4.5, TAIWANESE: 2.0, CANTONESE: 2.0, WESTERN: 1.0}
"""What the nearest country adds to the log odds of its origin. More, and Chinese envoys abroad become locals.

China adds nothing, since the weights of the origins assume a text about it.
"""
FARTHER_COUNTRY = 0.5
SHORT_NAME_OUTSIDE_MAINLAND = 0.5
"""Full names of two characters are rarer in Taiwan and Hong Kong."""
ADOPTED = 0.4
"""Taiwan and Hong Kong give foreigners Chinese names. This share of such names beside a foreign country are theirs."""

_PINYIN_GIVEN_NAME = re.compile("(?:(?:[zcs]h|[^aeiou])?[aeiouv]{1,3}(?:ng?|r)?['-]?){1,2}")

Likely = list[tuple[Reading, float]]


class Answer(NamedTuple):
    """A reading of a name, carried through."""

    reading: Reading
    chance: float
    """That the name has this origin."""
    forms: Forms


class Routes:
    """The routes into one language."""

    def __init__(self, stored: Mapping[str, Any], target: Language) -> None:
        self.target = target
        self.western: Any = (IntoChinese if target == "zh" else IntoLatin)(stored[WESTERN])
        kinds = INTO_CHARACTERS if target == "zh" else INTO_LETTERS
        self.eastern: dict[str, Any] = {
            origin: kind(origin, stored[origin]) for origin, kind in kinds.items() if origin in stored
        }
        self.calibration: Mapping[str, Features] = stored.get("calibration", {})
        self._stored = stored
        self._everyday = Trie().frombytes(stored["everyday"])
        self._origin_weights: Mapping[str, Features] = stored.get("origin_weights", {})

    def read(self, name: LatinName | str, hints: Hints = NO_HINTS) -> list[Reading]:
        """Every origin that the name could have at all, and last that it is no name."""
        is_possible = isinstance(name, str) or self.may_be_syllabic(name)
        readings = [reading for route in self._rivals[is_possible] if (reading := route.read(name))]
        text = name if isinstance(name, str) else " ".join(name.words)
        features = {EVERYDAY: 1.0} if text in self._everyday else {LENGTH: len(text), "bias": 1.0}
        return [self.western.read(name, hints), *readings, Reading(NO_NAME, features, [])]

    def may_be_syllabic(self, name: LatinName) -> bool:
        """A quick test, which spares most Western names five routes."""
        words = name.words
        if not self._syllabic_surnames.isdisjoint(words) or not "".join(words).isascii():
            return True
        return len(words) == 1 and _PINYIN_GIVEN_NAME.fullmatch(words[0]) is not None

    def chances(self, name: LatinName | str, hints: Hints = NO_HINTS) -> Likely:
        """P(origin | name). What is missing from their sum is the chance that this is no name."""
        readings = self.read(name, hints)
        scores = [dot(self._origin_weights[reading.origin], reading.features) for reading in readings]
        if hints.countries:
            bonuses = _country_bonuses(hints.countries)
            scores = [score + bonuses.get(each.origin, 0.0) for score, each in zip(scores, readings, strict=True)]
        return list(zip(readings[:-1], softmax(scores), strict=False))

    def likely(self, name: LatinName | str, hints: Hints) -> Likely:
        """The readings that are worth carrying through, likeliest first."""
        readings = self.chances(name, hints)
        if isinstance(name, str) and hints.regions.CN < 1:
            readings = [each for one in readings for each in self._by_region(name, *one, hints)]
        first, *others = sorted(readings, key=itemgetter(1), reverse=True)
        return [first, *[other for other in others if other[1] >= MIN_CHANCE]]

    def _by_region(self, name: str, reading: Reading, chance: float, hints: Hints) -> Likely:
        """Characters show that a name is Chinese, and only its region how it is spelled."""
        if reading.origin != CHINESE:
            return [(reading, chance)]
        regions = hints.regions
        if hints.countries and hints.countries[0] not in COUNTRY_ORIGINS:
            chance *= 1 - ADOPTED * (1 - regions.CN)
        elsewhere = SHORT_NAME_OUTSIDE_MAINLAND if len(name) == 2 else 1.0
        shares = {CHINESE: regions.CN, TAIWANESE: regions.TW * elsewhere, CANTONESE: regions.HK * elsewhere}
        whole = sum(shares.values())
        return [
            (reading._replace(origin=origin, pieces=other.pieces), chance * share / whole)
            for origin, share in shares.items()
            if share and (other := reading if origin == CHINESE else self.eastern[origin].read(name))
        ]

    @cached_property
    def _rivals(self) -> dict[bool, list[Any]]:
        """The routes that compete with the Western one, by whether a name may be syllabic."""
        kind = FromElements if self.target == "zh" else IntoElements
        regional = (TAIWANESE, CANTONESE) if self.target == "en" else ()
        routes = [route for origin, route in self.eastern.items() if origin not in regional]
        routes += [kind(origin, self._stored[origin]) for origin in COMPOUNDED if origin in self._stored]
        return {True: routes, False: [route for route in routes if not isinstance(route, FromSyllables)]}

    @cached_property
    def _syllabic_surnames(self) -> frozenset[str]:
        routes = [route for route in self.eastern.values() if isinstance(route, FromSyllables)]
        return frozenset(surname for route in routes for surname in route.surnames)


def _country_bonuses(countries: Sequence[str]) -> dict[str, float]:
    nearest, *others = (COUNTRY_ORIGINS.get(country, WESTERN) for country in countries)
    bonuses = {origin: FARTHER_COUNTRY * COUNTRY_BONUSES.get(origin, 0.0) for origin in others}
    return bonuses | {nearest: COUNTRY_BONUSES.get(nearest, 0.0)}


def complete(names: Sequence[Likely], transliterator: Transliterator, target: Language) -> list[list[Answer]]:
    """Carry readings through. The unknown parts of all of them are transliterated in one batch."""
    parts = list(
        {piece: None for name in names for reading, _ in name for piece in reading.pieces if isinstance(piece, str)}
    )
    guesses = dict(zip(parts, transliterator.best(parts, target), strict=True))

    def forms(reading: Reading) -> Forms:
        restyle = reading.restyle or list
        pieces = (piece() if callable(piece) else piece for piece in reading.pieces)
        return joined([restyle(guesses[piece]) if isinstance(piece, str) else piece for piece in pieces])

    return [[Answer(reading, chance, found) for reading, chance in name if (found := forms(reading))] for name in names]
