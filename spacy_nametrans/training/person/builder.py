"""Building the tables of both directions, from all people or as they would be without some of them."""

from collections.abc import Sequence
from typing import Any, get_args

from marisa_trie import Trie

from ...candidates import Language
from ...person.reading import WESTERN
from ...person.transliterator import Transliterator
from .affixes import western_affixes
from .lexicon import Lexicon
from .material import Material
from .pairs import FULL_NAMES, MAINLAND_SOURCES, Pair, parts_of

TARGETS: tuple[Language, ...] = get_args(Language)

MAINLAND_REPEATS = 3
"""So that the few held-out rows weigh as much as the encyclopedia's rare names."""

Tables = dict[Language, dict[str, Any]]


class Builder:
    def __init__(self, material: Material, transliterator: Transliterator, teachers: Sequence[Pair]) -> None:
        """`teachers` are the people whose names teach the lexicon how to weigh its sources."""
        self._material = material
        self._guesses = dict(zip(material.words, transliterator.best(material.words, "zh"), strict=True))
        self._new_words = frozenset(part.latin for part in material.new_parts)
        self._weights = self._fit_weights(teachers)

    def tables(self, hidden: Sequence[Pair] = ()) -> Tables:
        """With people hidden, the parts that the networks did not see are hidden too."""
        material, people = self._material, self._without(hidden)
        new_words = self._new_words if hidden else frozenset()
        parts = [part for part in material.listed + self._parts(people) if part.key[0] not in new_words]
        guesses = {
            word: forms for word, forms in self._guesses.items() if word not in new_words or material.usage[word]
        }
        lexicon = Lexicon(parts, guesses, material.usage, material.standard)
        tables = material.eastern.tables(people, hidden)
        for target in TARGETS:
            tables[target]["everyday"] = Trie(material.everyday.words[target]).tobytes()
            tables[target][WESTERN] = western_affixes(material.affixes, target) | {
                "parts": lexicon.table(self._weights[target], target),
                "grams": lexicon.gram_weights(target),
            }
        tables["zh"][WESTERN]["common_words"] = material.everyday.common_words
        return tables

    def _fit_weights(self, teachers: Sequence[Pair]) -> dict[Language, dict[str, float]]:
        """Notable people teach how names are written, and held-out mainland rows how obscure ones should be."""
        material = self._material
        listed = [p for p in material.listed if p.source not in MAINLAND_SOURCES or p.key[0] not in self._new_words]
        parts = listed + self._parts(self._without(teachers))
        lexicon = Lexicon(parts, self._guesses, material.usage, material.standard)
        lessons = [part for part in self._parts(teachers) if part.source == FULL_NAMES]
        obscure = material.new_parts * MAINLAND_REPEATS
        return {
            "zh": lexicon.fit_weights([part for part in lessons if not part.traditional] + obscure, "zh"),
            "en": lexicon.fit_weights(lessons + material.new_parts, "en"),
        }

    def _without(self, hidden: Sequence[Pair]) -> list[Pair]:
        unseen = set(hidden)
        return [person for person in self._material.people if person not in unseen]

    def _parts(self, people: Sequence[Pair]) -> list[Pair]:
        return [part for person in people for part in parts_of(person) if self._material.is_part(part)]
