"""Turning past translations into a glossary of the names as they were written there."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, zip_longest
from pathlib import Path
from typing import NamedTuple, TypedDict

from ..candidates import Candidate, Label
from ..errors import InputError
from ..formats.tmx import read_tmx
from ..text.keys import lookup_key
from ..translator import Translator
from .parallel import TextPair, checked_pair
from .renderings import Renderer

LEAST_CONFIDENCE = 0.6
"""A row of less confidence is left out. Less would find more names, and more wrong ones."""
EXAMPLE_CHARACTERS = 40
PAIRS_AT_ONCE = 200


class GlossaryRow(TypedDict):
    name: str
    translation: str
    label: Label
    count: int
    confidence: float
    alternatives: list[str]
    example: str


class NameUse(NamedTuple):
    """One rendering of one mention."""

    name: str
    translation: str
    label: Label
    confidence: float
    example: str


class Harvest(NamedTuple):
    uses: list[NameUse]
    answers: list[list[Candidate]]
    """Those of the batch's names that a search service was asked for."""


@dataclass
class Harvester:
    translator: Translator

    def __call__(self, pairs: Sequence[TextPair]) -> Harvest:
        harvest = Harvest([], [])
        for pair, mentions in zip(pairs, self._renderer.mentions(pairs), strict=True):
            for mention in mentions:
                if one := mention.rendering:
                    around = (
                        _around(pair.source, mention.start, mention.end),
                        _around(pair.translation, one.start, one.end),
                    )
                    harvest.uses.append(
                        NameUse(mention.name, one.text, mention.label, one.confidence, " → ".join(around))
                    )
            if self.translator.search:
                harvest.answers.extend({mention.name: mention.candidates for mention in mentions}.values())
        return harvest

    def uses(self, pairs: Iterator[TextPair]) -> Iterator[NameUse]:
        while batch := list(islice(pairs, PAIRS_AT_ONCE)):
            yield from self(batch).uses

    @cached_property
    def _renderer(self) -> Renderer:
        return Renderer(self.translator)


def pairs_of(source: str | Path | Iterable[str], translation: str | Iterable[str] | None) -> Iterator[TextPair]:
    """The segments of a TMX file, or texts with their translations."""
    if translation is None:
        if not isinstance(source, str | Path) or not os.path.isfile(source):  # noqa: PTH113 (it takes any text)
            raise InputError("Give texts and their translations, or the path of a TMX file.")
        return (TextPair(segment.source, segment.translation) for segment in read_tmx(Path(source)))
    sides = ([side] if isinstance(side, str | Path) else side for side in (source, translation))
    return (
        checked_pair(texts[0], texts[1], f"The source and the translation at position {position}")
        for position, texts in enumerate(zip_longest(*sides))
    )


@dataclass(slots=True)
class _FormCount:
    surest: NameUse
    count: int = 0
    weight: float = 0.0


def glossary_rows(uses: Iterable[NameUse]) -> Iterator[GlossaryRow]:
    """The most frequent names first, and each name's best form before its rivals. Only the tallies stay in memory."""
    names: dict[str, dict[str, _FormCount]] = defaultdict(dict)
    for use in uses:
        tally = names[lookup_key(use.name)].setdefault(lookup_key(use.translation), _FormCount(use))
        tally.count += 1
        tally.weight += use.confidence
        if use.confidence > tally.surest.confidence:
            tally.surest = use
    for forms in sorted(names.values(), key=lambda forms: -sum(tally.count for tally in forms.values())):
        kept = sorted(
            (tally for tally in forms.values() if _confidence(tally) >= LEAST_CONFIDENCE),
            key=lambda tally: -tally.weight,
        )
        for tally in kept:
            yield {
                "name": kept[0].surest.name,
                "translation": tally.surest.translation,
                "label": kept[0].surest.label,
                "count": tally.count,
                "confidence": round(_confidence(tally), 3),
                "alternatives": [other.surest.translation for other in kept if other is not tally],
                "example": tally.surest.example,
            }


def _confidence(tally: _FormCount) -> float:
    """That this is how the name was rendered. Repeats add less than independent evidence would."""
    return float(1 - (1 - tally.surest.confidence) ** tally.count**0.5)


def _around(text: str, start: int, end: int) -> str:
    reach = EXAMPLE_CHARACTERS if text[start].isascii() else EXAMPLE_CHARACTERS // 2
    before, after = text[max(start - reach, 0) : start].split("\n")[-1], text[end : end + reach].split("\n")[0]
    return " ".join((before + text[start:end] + after).split())
