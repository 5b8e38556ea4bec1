"""Building the tables of both directions, from all people or as they would be without some of them."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, get_args

from marisa_trie import Trie

from ...candidates import Language, Region
from ...person.parts import GIVEN, part_key
from ...person.reading import WESTERN
from ...person.table import Forms, Table
from ...text.scripts import DOT
from .affixes import western_affixes
from .habits import fit_habits
from .lexicon import Entries, Lexicon, Reader
from .material import Material
from .pairs import CONVERSIONS, GIVEN_NAME, LISTS, MAINLAND_SOURCES, NEWS, OWN, Pair, parts_of

TARGETS: tuple[Language, ...] = get_args(Language)
OTHER_REGIONS: tuple[Region, ...] = ("TW", "HK")
MAINLAND_REPEATS = 2
"""So that the few held-out rows of the mainland's lists weigh as much as the other teachers' rare names."""
WIKIDATA_LISTS = ("wikidata_tokens", "rigour_clean")

Tables = dict[Language, dict[str, Any]]


class Builder:
    def __init__(self, material: Material, guesses: Mapping[str, Forms], hidden: Sequence[Pair]) -> None:
        """The names of the `hidden` people teach the lexicon how to weigh its sources."""
        self._material, self._guesses, self._hidden = material, guesses, hidden
        unseen = set(hidden)
        self._others = [person for person in material.people if person not in unseen]
        self._borne = self._parts(self._others)
        self._partial = self._partial_lexicon()
        self._weights = self._fit_weights()

    def tables(self) -> Tables:
        material = self._material
        parts = material.listed + self._parts(material.people)
        lexicon = Lexicon(parts, self._guesses, material.frequencies, material.standard)
        mainland = lexicon.entries(self._weights["CN"], "CN")
        tables = self._tables(lexicon, mainland, lexicon.entries(self._weights["en"], "en"), material.people, ())
        for region in OTHER_REGIONS:
            local = [part for part in parts if part.region == region and part.key[0] in mainland]
            tables["zh"][WESTERN]["styles"][region] = {
                "parts": Table.pack(lexicon.entries(self._weights[region], region)),
                "habits": fit_habits((_first(mainland, part), part.chinese) for part in local),
            }
        return tables

    def partial_tables(self, cases: Iterable[Pair]) -> Tables:
        """Without the hidden people and the parts that the networks did not see, and only as far as `cases` need."""
        pieces = {piece for case in cases for piece in re.split(f"[ {DOT}-]", f"{case.latin.lower()} {case.chinese}")}
        pieces |= {part.key[0] for person in self._hidden for part in parts_of(person)}
        pieces -= {side for part in self._material.new_parts for side in part.key}
        chinese, latin = (self._partial.entries(self._weights[reader], reader, pieces) for reader in ("CN", "en"))
        return self._tables(self._partial, chinese, latin, self._others, self._hidden)

    def _tables(
        self, lexicon: Lexicon, chinese: Entries, latin: Entries, people: Sequence[Pair], hidden: Sequence[Pair]
    ) -> Tables:
        material = self._material
        tables = material.eastern.tables(people, hidden)
        for target in TARGETS:
            tables[target]["everyday"] = Trie(material.everyday.words[target]).tobytes()
            tables[target][WESTERN] = western_affixes(material.affixes, target) | {
                "parts": Table.pack(chinese if target == "zh" else latin),
                "grams": lexicon.gram_weights(target),
                "styles": {},
                "languages": material.languages if target == "zh" else [],
            }
        tables["zh"][WESTERN]["common_words"] = material.everyday.common_words
        return tables

    def _partial_lexicon(self, unlisted: Collection[str] = ()) -> Lexicon:
        """`unlisted` words lose their rows in Wikidata's lists."""
        material = self._material
        new_words = frozenset(part.latin for part in material.new_parts)
        dropped: dict[str, Collection[str]] = dict.fromkeys(MAINLAND_SOURCES, new_words) | dict.fromkeys(
            WIKIDATA_LISTS, set(unlisted) - new_words
        )
        parts = [part for part in material.listed if part.key[0] not in dropped.get(part.source, ())] + self._borne
        usage = material.frequencies.usage - Counter(
            word for name in {person.latin.lower() for person in self._hidden} for word in name.split()
        )
        guesses = {word: forms for word, forms in self._guesses.items() if word not in new_words or usage[word]}
        return Lexicon(parts, guesses, material.frequencies._replace(usage=usage), material.standard)

    def _fit_weights(self) -> dict[Reader, dict[str, float]]:
        """Each region is taught by its own sources. An encyclopedia mixes them, so it teaches only into English."""
        parts, fit = self._parts(self._hidden), self._partial.fit_weights
        obscure = self._material.new_parts * MAINLAND_REPEATS
        styled = [part for part in parts if part.source in (OWN, LISTS, CONVERSIONS, NEWS)]
        # Wikidata's lists were cut from these very names, so their stray forms would look like the mainland's.
        strict = self._partial_lexicon({part.key[0] for part in parts} - {part.key[0] for part in self._borne})
        return {
            "CN": strict.fit_weights([part for part in styled if not part.is_regional] + obscure, "CN"),
            "TW": fit([part for part in parts if part.region == "TW"], "TW"),
            "HK": fit([part for part in parts if part.region == "HK"], "HK"),
            "en": fit([part for part in parts if part.region != "HK"] + styled, "en"),
        }

    def _parts(self, people: Sequence[Pair]) -> list[Pair]:
        return [part for person in people for part in parts_of(person) if self._material.is_part(part)]


def _first(entries: Entries, part: Pair) -> str:
    word = part_key(part.latin)
    return next(iter((part.role == GIVEN_NAME and entries.get(GIVEN + word)) or entries[word]))
