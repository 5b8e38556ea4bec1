"""Transliterating the parts of names that no table holds, in both directions, and scoring given pairs."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

from ..candidates import Language
from ..text.romanization import usual_syllables
from ..text.scripts import without_accents
from .table import Forms, mixed
from .transducer import Transducer

MAINLAND, FOREIGN, ANY_STYLE = "mainland", "foreign", "any"
"""The styles of a network: the mainland's for English names, the same for other names, and that of any region."""
ONE_STYLE = 0.15
"""A style of less weight is left out, which spares a run of the network."""
HOMOPHONE_PENALTY = -3.0
"""A character that the network does not know is scored as a known one of the same sound, less this."""
STRANGE_PENALTY = -12.0
"""For a character whose very sound is foreign to transliteration, and for a letter that nothing is left to match."""


class Transliterator:
    def __init__(self, load: Callable[[str], Mapping[str, Any]]) -> None:
        self._load = load
        self._stand_in = lru_cache(maxsize=1 << 14)(self._find_stand_in)

    def best(self, parts: Iterable[str], target: Language, style: str = MAINLAND) -> dict[str, Forms]:
        """The likeliest forms of each part. Latin parts come in lower case, and only they have a `style`."""
        if not (distinct := list(dict.fromkeys(parts))):
            return {}
        if target == "zh":
            style = style if style in self._stored["styles"] else MAINLAND  # version 0.1.0 trained no FOREIGN
            found = self._into_chinese.best([*map(self._letters, distinct)], style)
        else:
            found = self._into_latin.best([*map(self._characters, distinct)], ANY_STYLE)
            found = [[(capitalized(form), chance) for form, chance in forms if form] for forms in found]
        return dict(zip(distinct, found, strict=True))

    def guesses(self, parts: Sequence[tuple[str, float]], target: Language) -> dict[tuple[str, float], Forms]:
        """The forms of parts, each of which comes with the chance that it is not pronounced as English."""
        usual = self.best([part for part, chance in parts if chance <= 1 - ONE_STYLE], target)
        foreign = self.best([part for part, chance in parts if chance >= ONE_STYLE], target, FOREIGN)

        def pooled(part: str, chance: float) -> Forms:
            if chance < ONE_STYLE:
                return usual[part]
            return foreign[part] if chance > 1 - ONE_STYLE else mixed(foreign[part], usual[part], chance)

        return {each: pooled(*each) for each in parts}

    def score(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """log P(Chinese | Latin) for pairs of parts. It is finite whatever the characters."""
        written = ["".join(map(self._stand_in, chinese)) for _, chinese in pairs]
        rows = [row for row, characters in enumerate(written) if characters]
        found = self._into_chinese.score(
            [self._letters(pairs[row][0]) for row in rows], [written[row] for row in rows], ANY_STYLE
        )
        scores = dict(zip(rows, found, strict=True))
        return [
            scores.get(row, STRANGE_PENALTY * len(latin)) + sum(map(self._penalty, chinese))
            for row, (latin, chinese) in enumerate(pairs)
        ]

    def _letters(self, part: str) -> str:
        """Accents tell the language, so only those that the network never saw are removed."""
        known = self._into_chinese.symbols
        return part if part.isascii() else "".join(c if c in known else without_accents(c) for c in part)

    def _characters(self, part: str) -> str:
        known = self._into_latin.symbols
        return "".join(character if character in known else self._stand_in(character) for character in part)

    def _find_stand_in(self, character: str) -> str:
        if character in self._into_chinese.tokens:
            return character
        return str(self._stored["homophones"].get(usual_syllables(character)[0], ""))

    def _penalty(self, character: str) -> float:
        stand_in = self._stand_in(character)
        return 0.0 if stand_in == character else HOMOPHONE_PENALTY if stand_in else STRANGE_PENALTY

    @cached_property
    def _stored(self) -> Mapping[str, Any]:
        return self._load("person/network-zh")

    @cached_property
    def _into_chinese(self) -> Transducer:
        return Transducer(self._stored)

    @cached_property
    def _into_latin(self) -> Transducer:
        return Transducer(self._load("person/network-en"))


def capitalized(part: str) -> str:
    """A part in lower case as it is printed: McDonald, O'Neill."""
    prefix = next((prefix for prefix in ("mc", "o'", "d'") if part.startswith(prefix)), "")
    return prefix.capitalize() + part[len(prefix) :].capitalize()
