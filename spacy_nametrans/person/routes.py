"""Deciding where a name comes from, and translating it as each likely origin would have it."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from operator import itemgetter
from typing import Any, NamedTuple

from marisa_trie import Trie

from ..candidates import Language
from ..linear import Features, dot, softmax
from . import origins, syllabic
from .compounds import FromElements, IntoElements
from .eastern import IntoCharacters, IntoLetters
from .japanese import FromRomaji, IntoRomaji
from .origins import (
    CANTONESE,
    CHINESE,
    HOKKIEN,
    JAPANESE,
    KOREAN,
    NO_HINTS,
    TAIWANESE,
    VIETNAMESE,
    WESTERN,
    Hints,
    Parse,
    Piece,
    UnknownPart,
)
from .table import Forms, joined
from .transliterator import Transliterator
from .western import IntoChinese, IntoLatin
from .written import LatinName

INTO_CHARACTERS: dict[str, type[IntoCharacters]] = {
    CHINESE: syllabic.FromPinyin,
    TAIWANESE: syllabic.FromSyllables,
    CANTONESE: syllabic.FromSyllables,
    HOKKIEN: syllabic.FromSyllables,
    KOREAN: syllabic.FromSyllables,
    JAPANESE: FromRomaji,
    VIETNAMESE: syllabic.FromVietnamese,
}
INTO_LETTERS: dict[str, type[IntoLetters]] = {
    CHINESE: syllabic.IntoPinyin,
    TAIWANESE: syllabic.IntoWadeGiles,
    CANTONESE: syllabic.IntoCantonese,
    KOREAN: syllabic.IntoSyllables,
    JAPANESE: IntoRomaji,
    VIETNAMESE: syllabic.IntoVietnamese,
}

MIN_CHANCE = 0.01
"""An origin below this gives no candidates, unless it is the likeliest."""
COUNTRY_ORIGINS = {"KR": KOREAN, "KP": KOREAN, "JP": JAPANESE, "VN": VIETNAMESE, "TW": TAIWANESE, "HK": CANTONESE}
COUNTRY_ORIGINS |= {"CN": CHINESE, "MO": CHINESE, "SG": HOKKIEN, "MY": HOKKIEN}
COUNTRY_BONUSES = {KOREAN: 3.0, JAPANESE: 3.0, VIETNAMESE: 4.5, WESTERN: 1.0}
COUNTRY_BONUSES |= dict.fromkeys((TAIWANESE, CANTONESE, HOKKIEN), 2.0)
"""What the nearest country adds to the log odds of its origin. More, and Chinese envoys abroad become locals.

China adds nothing, since the weights of the origins assume a text about it.
"""
FARTHER_COUNTRY = 0.5
"""The share of its bonus that a country keeps when another is nearer to the name."""
SHORT_NAME_OUTSIDE_MAINLAND = 0.5
"""Full names of two characters are rarer in Taiwan and Hong Kong."""
ADOPTED = 0.4
"""Taiwan and Hong Kong give foreigners Chinese names. This share of such names beside a foreign country are theirs."""

_PINYIN_GIVEN_NAME = re.compile("(?:(?:[zcs]h|[^aeiou])?[aeiouv]{1,3}(?:ng?|r)?['-]?){1,2}")

ScoredParses = list[tuple[Parse, float]]


class RenderedParse(NamedTuple):
    """A parse of a name, with the translations that it gives."""

    parse: Parse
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

    def parse(self, name: LatinName | str, hints: Hints = NO_HINTS) -> list[Parse]:
        """Every origin that the name could have at all, and last that it is no name."""
        is_possible = isinstance(name, str) or self.may_be_syllabic(name)
        parses = [parse for route in self._rivals[is_possible] if (parse := route.parse(name))]
        text = name if isinstance(name, str) else " ".join(name.words)
        features = {origins.EVERYDAY: 1.0} if text in self._everyday else {origins.LENGTH: len(text), "bias": 1.0}
        return [self.western.parse(name, hints), *parses, Parse(origins.NO_NAME, features, [])]

    def may_be_syllabic(self, name: LatinName) -> bool:
        """A quick test, which spares most Western names five routes."""
        words = name.words
        if not self._syllabic_surnames.isdisjoint(words) or not "".join(words).isascii():
            return True
        return len(words) == 1 and _PINYIN_GIVEN_NAME.fullmatch(words[0]) is not None

    def chances(self, name: LatinName | str, hints: Hints = NO_HINTS) -> ScoredParses:
        """P(origin | name). What is missing from their sum is the chance that this is no name."""
        parses = self.parse(name, hints)
        scores = [dot(self._origin_weights[parse.origin], parse.features) for parse in parses]
        if hints.countries:
            bonuses = _country_bonuses(hints.countries)
            scores = [score + bonuses.get(each.origin, 0.0) for score, each in zip(scores, parses, strict=True)]
        return list(zip(parses[:-1], softmax(scores), strict=False))

    def likely(self, name: LatinName | str, hints: Hints) -> ScoredParses:
        """The parses that are worth rendering, likeliest first."""
        parses = self.chances(name, hints)
        if isinstance(name, str) and hints.regions.CN < 1:
            parses = [each for one in parses for each in self._by_region(name, *one, hints)]
        first, *others = sorted(parses, key=itemgetter(1), reverse=True)
        return [first, *[(parse, chance) for parse, chance in others if chance >= MIN_CHANCE]]

    def _by_region(self, name: str, parse: Parse, chance: float, hints: Hints) -> ScoredParses:
        """Characters show that a name is Chinese, and only its region how it is spelled."""
        if parse.origin != CHINESE:
            return [(parse, chance)]
        regions = hints.regions
        if hints.countries and hints.countries[0] not in COUNTRY_ORIGINS:
            chance *= 1 - ADOPTED * (1 - regions.CN)
        elsewhere = SHORT_NAME_OUTSIDE_MAINLAND if len(name) == 2 else 1.0
        shares = {CHINESE: regions.CN, TAIWANESE: regions.TW * elsewhere, CANTONESE: regions.HK * elsewhere}
        whole = sum(shares.values())
        return [
            (parse._replace(origin=origin, pieces=other.pieces), chance * share / whole)
            for origin, share in shares.items()
            if share and (other := parse if origin == CHINESE else self.eastern[origin].parse(name))
        ]

    @cached_property
    def _rivals(self) -> dict[bool, list[Any]]:
        """The routes that compete with the Western one, by whether a name may be syllabic."""
        kind = FromElements if self.target == "zh" else IntoElements
        regional = (TAIWANESE, CANTONESE) if self.target == "en" else ()
        routes = [route for origin, route in self.eastern.items() if origin not in regional]
        routes += [kind(origin, self._stored[origin]) for origin in origins.COMPOUNDED if origin in self._stored]
        return {True: routes, False: [route for route in routes if not isinstance(route, syllabic.FromSyllables)]}

    @cached_property
    def _syllabic_surnames(self) -> frozenset[str]:
        routes = [route for route in self.eastern.values() if isinstance(route, syllabic.FromSyllables)]
        return frozenset(surname for route in routes for surname in route.surnames)


def _country_bonuses(countries: Sequence[str]) -> dict[str, float]:
    nearest, *others = (COUNTRY_ORIGINS.get(country, WESTERN) for country in countries)
    bonuses = {origin: FARTHER_COUNTRY * COUNTRY_BONUSES.get(origin, 0.0) for origin in others}
    return bonuses | {nearest: COUNTRY_BONUSES.get(nearest, 0.0)}


def render(
    names: Sequence[ScoredParses], transliterator: Transliterator, target: Language
) -> list[list[RenderedParse]]:
    """The unknown parts of all the names are transliterated in one batch."""
    unknown = [piece for name in names for parse, _ in name for piece in parse.pieces if isinstance(piece, UnknownPart)]
    guesses = transliterator.guesses([(part.text, part.foreign) for part in unknown], target)

    def forms(piece: Piece) -> Forms:
        if isinstance(piece, UnknownPart):
            return piece.finish(guesses[piece.text, piece.foreign])
        return piece() if callable(piece) else piece

    def whole(parse: Parse) -> Forms:
        found = joined([*map(forms, parse.pieces)])
        return parse.finish(found) if parse.finish else found

    return [
        [RenderedParse(parse, chance, found) for parse, chance in name if (found := whole(parse))] for name in names
    ]
