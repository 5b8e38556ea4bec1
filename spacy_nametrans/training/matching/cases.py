"""Cases to learn from: each name against its own translation, a variant or a sibling, and the nearest of a list."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from ...candidates import Label
from ...matching.features import Features, features_of
from ...matching.index import TermIndex, TermMaker
from ...matching.lists import LEAST_SHARE
from ...matching.measure import Measure, network_key
from ...matching.words import ParsedName
from .pairs import BilingualName, parts_of
from .variants import VariantMaker

CANDIDATES = 12
VARIED, SIBLINGS = 0.3, 0.5
"""For each pair, how many variants and siblings are added."""
NEAR_SIBLINGS = 0.4
"""The share of a person's siblings that differ in a few letters. More would refuse typing errors."""
SAME_LANGUAGE = 0.12
"""The share of the names that are also sought in their own language."""


class LabelledPair(NamedTuple):
    key: str
    """Which network it is for."""
    features: Features
    is_same: bool
    sought: str
    found: str
    origin: str
    """list, variant, sibling, stranger, random, or missed: the answer, where the index did not offer it."""


class PairLabeller:
    def __init__(self, measure: Measure, pairs: Sequence[BilingualName], label: Label, random: Random) -> None:
        self._measure, self._label, self._random = measure, label, random
        self._term_maker = TermMaker(measure.model, measure.linker.speller)
        names = {text: self._read(text) for pair in pairs for text in pair}
        self._translations: dict[tuple[str, ...], set[tuple[str, ...]]] = defaultdict(set)
        for chinese, english in pairs:
            self._translations[names[chinese].units].add(names[english].units)
            self._translations[names[english].units].add(names[chinese].units)
        self._lists = {
            one: [name for name in names.values() if name.language == one and name.words] for one in ("en", "zh")
        }
        self._indexes = {
            language: TermIndex(map(self._term_maker.terms, each)) for language, each in self._lists.items()
        }
        parts = [part for pair in pairs for part in parts_of(pair)] if label == "PERSON" else []
        self._variants = VariantMaker(measure, list(names.values()), parts, random)

    def of(self, pair: BilingualName) -> Iterator[LabelledPair]:
        chinese, english = map(self._read, pair)
        if not chinese.words or not english.words:
            return
        yield from (listed := list(self._listed(chinese, english)))
        is_derivable = bool(listed) and listed[0].is_same and listed[0].origin == "list"
        yield from self._case(chinese, self._random.choice(self._lists["en"]), False, "random")
        for name, other in ((chinese, english), (english, chinese)):
            if is_derivable and self._random.random() < VARIED * (1 + 2 * (name.is_native and name.language == "en")):
                yield from self._case(other, self._read(self._variants.variant(name)), True, "variant")
            if self._random.random() < (SIBLINGS if name.language == "en" else SIBLINGS / 2 * (not name.is_native)):
                for _ in range(1 + 2 * name.is_native):
                    yield from self._sibling(other, name)
            if self._random.random() < SAME_LANGUAGE:
                yield from self._in_one_language(name)

    def of_stranger(self, text: str) -> Iterator[LabelledPair]:
        """An ordinary company, which the list lacks. Those in tables of pairs are large, and often coin their names."""
        if (name := self._read(text)).words and not self._translations.get(name.units):
            for other in self._nearest(name, "en"):
                if not any(_may_be_one(name, own) for own in self._translations[other.units]):
                    yield from self._case(name, other, False, "stranger")

    def _listed(self, chinese: ParsedName, english: ParsedName) -> Iterator[LabelledPair]:
        answers, nearest = self._translations[chinese.units], self._nearest(chinese, "en")
        for other in nearest:
            if other.units not in answers and any(_may_be_one(chinese, own) for own in self._translations[other.units]):
                continue
            yield from self._case(chinese, other, other.units in answers, "list")
        if not any(other.units in answers for other in nearest):
            yield from self._case(chinese, english, True, "missed")

    def _in_one_language(self, name: ParsedName) -> Iterator[LabelledPair]:
        for other in self._nearest(name, name.language)[:5]:
            is_same = not self._translations[name.units].isdisjoint(self._translations[other.units])
            if is_same or not _may_be_one(name, other.units):
                yield from self._case(name, other, is_same, "list")
        for _ in range(2):
            yield from self._case(name, self._read(self._variants.variant(name)), True, "variant")
            yield from self._sibling(name, name)

    def _sibling(self, sought: ParsedName, answer: ParsedName) -> Iterator[LabelledPair]:
        # Two foreign names that look alike often share a transliteration, so they are siblings only of each other.
        may_be_near = answer.label == "PERSON" and answer.language == "en" and (answer.is_native or sought is answer)
        is_near = may_be_near and self._random.random() < NEAR_SIBLINGS
        sibling = self._read((self._variants.near_sibling if is_near else self._variants.sibling)(answer))
        if sibling.units != answer.units:
            yield from self._case(sought, sibling, False, "sibling")

    def _nearest(self, name: ParsedName, language: str) -> list[ParsedName]:
        rows = self._indexes[language].nearest(self._term_maker.terms(name), CANDIDATES, LEAST_SHARE)
        return [self._lists[language][row] for row, _ in rows]

    def _case(self, sought: ParsedName, found: ParsedName, is_same: bool, origin: str) -> Iterator[LabelledPair]:
        first, second = (found, sought) if sought.language < found.language else (sought, found)
        if first.units != second.units:
            links = self._measure.linker.links(first, second)
            features = features_of(first, second, links) if links else {}
            yield LabelledPair(network_key(first, second), features, is_same, sought.text, found.text, origin)

    def _read(self, text: str) -> ParsedName:
        return self._measure.reader.read(text, self._label)


def _may_be_one(name: ParsedName, other: tuple[str, ...]) -> bool:
    """Tables hold one company or person under a longer and a shorter name, and those must not teach a difference."""
    ours, theirs = set(name.units), set(other)
    if name.label == "PERSON":
        return not name.is_native and (ours <= theirs or theirs <= ours) and min(len(ours), len(theirs)) > 1
    return bool(name.legal_form) and (ours <= theirs or (theirs <= ours and name.units[0] in theirs))
