"""Training the two transliteration networks on the parts of Western names."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from ...person.transliterator import ANY_STYLE, FOREIGN, MAINLAND
from ...text.pinyin import syllables
from ...text.scripts import without_accents
from ..corpus import held_out
from .align import LONGEST_RUN, LetterAlignment, align, runs
from .examples import AlignedPair, NetworkSettings
from .pairs import LISTS, MAINLAND_SOURCES, TITLES, PartKey, PersonPair

MIN_FIT = -3.0
"""Pairs that align worse are no transliterations. Higher, and true but irregular ones go too."""
LONGEST_PART = 24
CHARACTERS = 620
"""How many the network can write, besides the standard ones. A rarer character is taught as a homophone."""
LETTER_RUNS = 1200
DEVELOPMENT_PERCENT = 6

ENGLISH, TRADITIONAL, IRREGULAR, VARIANT = "english", "traditional", "irregular", "variant"
"""Tags beside the sources: a word that English knows; traditional script only; a character outside the standard
transcription tables; one of several mainland forms."""
STYLES = {MAINLAND: frozenset({MAINLAND, ENGLISH}), FOREIGN: frozenset({LISTS}), ANY_STYLE: frozenset[str]()}
MAINLAND_WEIGHT, ENGLISH_WEIGHT, PLAIN_WEIGHT, STRAY_WEIGHT = 1.5, 1.0, 0.65, 0.35


class Transliterations:
    """The pairs that are transliterations, aligned and tagged with their style."""

    def __init__(self, parts: Iterable[PersonPair], standard: Collection[str], english: Collection[str]) -> None:
        rows = defaultdict(list)
        self._standard = frozenset(standard)
        for part in parts:
            if part.source != TITLES or self._standard.issuperset(part.chinese):
                rows[part.key].append(part)
        keys = [key for key in rows if len(key.form) <= len(key.word) <= min(LONGEST_RUN * len(key.form), LONGEST_PART)]
        alignments = align([(_plain(word), [*map(_sound, form)]) for word, form in keys])
        self.aligned: dict[PartKey, LetterAlignment] = {
            key: alignment for key, alignment in zip(keys, alignments, strict=True) if alignment.fit > MIN_FIT
        }
        self._tags = {key: self._tags_of(rows[key], english) for key in self.aligned}
        self._mainland_forms = Counter(word for (word, _), tags in self._tags.items() if MAINLAND in tags)
        usage = Counter(character for _, form in self.aligned for character in form)
        self._written = self._standard.intersection(usage).union(dict(usage.most_common(CHARACTERS)))
        self._homophones = {_sound(each): each for each, _ in reversed(usage.most_common()) if each in self._written}

    def holds(self, part: PersonPair) -> bool:
        """Whether a pair aligns, and not by chance, as an adopted name's unusual characters may: Fairbank, 费正清."""
        return part.key in self.aligned and sum(each not in self._written for each in part.chinese) <= 1

    def development(self) -> list[PartKey]:
        """Pairs in the standard mainland style whose Latin word the networks never see."""
        return [
            key
            for key, tags in self._tags.items()
            if self._is_held_out(key.word) and tags & {MAINLAND, IRREGULAR} == {MAINLAND}
        ]

    def into_chinese(self, settings: NetworkSettings) -> dict[str, Any]:
        examples = [
            AlignedPair(key.word, characters, self.aligned[key].strides, tags, _weight(tags))
            for key, characters, tags in self._training_pairs()
        ]
        network = _trained(examples, settings, STYLES)
        # A character that occurs only in the development split cannot stand in for others.
        homophones = {sound: each for sound, each in self._homophones.items() if each in network["tokens"]}
        return network | {"homophones": homophones}

    def into_latin(self, settings: NetworkSettings) -> dict[str, Any]:
        examples, style = [], frozenset({ANY_STYLE})
        for key, characters, tags in self._training_pairs():
            letters = runs(_plain(key.word), self.aligned[key].strides)
            weight = STRAY_WEIGHT if tags == {TITLES} else 1.0
            examples.append(AlignedPair(characters, letters, [1] * len(characters), style, weight))
        common = frozenset(dict(Counter(run for each in examples for run in each.tokens).most_common(LETTER_RUNS)))
        return _trained([each for each in examples if common.issuperset(each.tokens)], settings, {ANY_STYLE: style})

    def _training_pairs(self) -> Iterable[tuple[PartKey, str, frozenset[str]]]:
        """Each training pair, with its form in characters that the network can write, and its tags."""
        for key, tags in self._tags.items():
            word, form = key
            characters = "".join(c if c in self._written else self._homophones.get(_sound(c), "") for c in form)
            if len(characters) == len(form) and not self._is_held_out(word):
                is_variant = MAINLAND in tags and self._mainland_forms[word] > 1
                yield key, characters, tags | {VARIANT} if is_variant else tags

    def _is_held_out(self, word: str) -> bool:
        return self._mainland_forms[word] == 1 and held_out(word, DEVELOPMENT_PERCENT)

    def _tags_of(self, rows: Sequence[PersonPair], english: Collection[str]) -> frozenset[str]:
        word, form = rows[0].key
        marks = {
            ENGLISH: word in english,
            TRADITIONAL: all(row.is_regional for row in rows),
            IRREGULAR: not self._standard.issuperset(form),
        }
        sources = {MAINLAND if row.source in MAINLAND_SOURCES and not row.is_regional else row.source for row in rows}
        return frozenset(sources | {tag for tag, applies in marks.items() if applies})


def _trained(
    examples: Sequence[AlignedPair], settings: NetworkSettings, styles: Mapping[str, frozenset[str]]
) -> dict[str, Any]:
    from .export import export  # these need PyTorch, and an update of the tables does not
    from .network import TransducerNetwork, train

    network = TransducerNetwork(examples, settings)
    train(network, examples, settings)
    return export(network, styles)


def _weight(tags: frozenset[str]) -> float:
    """How often an epoch shows a pair. The time goes to those that are closest to the style that is asked for."""
    if MAINLAND in tags:
        return MAINLAND_WEIGHT
    if tags & {TRADITIONAL, IRREGULAR} or tags == {TITLES}:
        return STRAY_WEIGHT
    return ENGLISH_WEIGHT if ENGLISH in tags else PLAIN_WEIGHT


def _plain(word: str) -> str:
    """Without accents, letter for letter."""
    plain = without_accents(word)
    return plain if len(plain) == len(word) else word


@cache
def _sound(character: str) -> str:
    return syllables(character)[0]
