"""Building the tables of both directions, from all people or as they would be without some of them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, get_args

from marisa_trie import Trie

from ...candidates import Language, Region
from ...person.origins import WESTERN
from ...person.parts import GIVEN
from ...person.table import Forms, FormTable
from ...text.scripts import DOT
from .affixes import western_affixes
from .data import PersonData
from .habits import fit_habits
from .lexicon import Entries, PartLexicon, Reader
from .pairs import CONVERSIONS, GIVEN_NAME, LISTS, MAINLAND_SOURCES, NEWS, OWN, SURNAME, PersonPair, parts_of

TARGETS: tuple[Language, ...] = get_args(Language)
OTHER_REGIONS: tuple[Region, ...] = ("TW", "HK")
JAPANESE_ABROAD = 1e-5
"""The least share of all parts for a common Japanese surname. Higher, and Japanese given names are transliterated."""
WIKIDATA_LISTS = ("wikidata_tokens", "rigour_clean")

Tables = dict[Language, dict[str, Any]]


class TableBuilder:
    def __init__(self, data: PersonData, guesses: Mapping[str, Forms], hidden: Sequence[PersonPair]) -> None:
        """The weights of the lexicon's sources are fitted on the names of the `hidden` people."""
        self._data, self._guesses, self._hidden = data, guesses, hidden
        unseen = set(hidden)
        self._others = [person for person in data.people if person not in unseen]
        self._borne = self._parts(self._others)
        self._standard = [part for part in data.listed if part.source == OWN and not part.is_regional]
        self._partial = self._partial_lexicon(data.listed)
        self._weights = self._fit_weights()

    def tables(self) -> Tables:
        data = self._data
        parts = data.listed + self._parts(data.people)
        lexicon = PartLexicon(parts, self._guesses, data.frequencies, data.standard)
        mainland = lexicon.entries(self._weights["CN"], "CN")
        tables = self._tables(lexicon, mainland, lexicon.entries(self._weights["en"], "en"), data.people, ())
        for region in OTHER_REGIONS:
            local = [part for part in parts if part.region == region and part.word in mainland]
            tables["zh"][WESTERN]["styles"][region] = {
                "parts": FormTable.pack(lexicon.entries(self._weights[region], region)),
                "habits": fit_habits((_first(mainland, part), part.chinese) for part in local),
            }
        return tables

    def partial_tables(self, cases: Iterable[PersonPair]) -> Tables:
        """Without the hidden people and the parts that the networks did not see, and only as far as `cases` need."""
        pieces = {piece for case in cases for piece in re.split(f"[ {DOT}-]", f"{case.latin.lower()} {case.chinese}")}
        pieces |= {part.word for person in self._hidden for part in parts_of(person)}
        pieces -= {side for part in self._data.new_parts for side in part.key}
        chinese, latin = (self._partial.entries(self._weights[reader], reader, pieces) for reader in ("CN", "en"))
        return self._tables(self._partial, chinese, latin, self._others, self._hidden)

    def _tables(
        self,
        lexicon: PartLexicon,
        chinese: Entries,
        latin: Entries,
        people: Sequence[PersonPair],
        hidden: Sequence[PersonPair],
    ) -> Tables:
        data = self._data
        tables = data.eastern.tables(people, hidden)
        chinese = chinese | self._japanese_surnames(chinese)
        for target in TARGETS:
            tables[target]["everyday"] = Trie(data.everyday.words[target]).tobytes()
            tables[target][WESTERN] = western_affixes(data.affixes, target) | {
                "parts": FormTable.pack(chinese if target == "zh" else latin),
                "grams": lexicon.gram_weights(target),
                "styles": {},
                "languages": data.languages,
                "alike": data.alike,
            }
        tables["zh"][WESTERN]["common_words"] = data.everyday.common_words
        return tables

    def _japanese_surnames(self, chinese: Entries) -> Entries:
        """Emily Yamamoto is 埃米莉·山本."""
        listed = {part.word for part in self._standard if part.role == SURNAME}
        return {
            word: {characters: max(sum(chinese.get(word, {}).values()), JAPANESE_ABROAD)}
            for word, characters in self._data.eastern.japanese_surnames.items()
            if word not in listed and not self._data.frequencies.is_given_name(word)
        }

    def _partial_lexicon(self, listed: Iterable[PersonPair]) -> PartLexicon:
        """Without the hidden people, and the mainland's rows for the parts that the networks did not see."""
        data = self._data
        new_words = frozenset(part.latin for part in data.new_parts)
        parts = [part for part in listed if part.source not in MAINLAND_SOURCES or part.word not in new_words]
        usage = data.frequencies.usage - Counter(
            word for name in {person.latin.lower() for person in self._hidden} for word in name.split()
        )
        guesses = {word: forms for word, forms in self._guesses.items() if word not in new_words or usage[word]}
        return PartLexicon(parts + self._borne, guesses, data.frequencies._replace(usage=usage), data.standard)

    def _fit_weights(self) -> dict[Reader, dict[str, float]]:
        """Each region's are fitted on its own sources. An encyclopedia mixes them, so it serves only into English."""
        parts, fit = self._parts(self._hidden), self._partial.fit_weights
        styled = [part for part in parts if part.source in (OWN, LISTS, CONVERSIONS, NEWS)]
        # Each pair counts once, since it is for rare names that the weights matter. VOA strays from the standard.
        mainland = {part.key: part for part in styled if not part.is_regional and part.source != NEWS}
        # Wikidata's lists were cut from these very names, so their stray forms would look like the mainland's.
        leaked = {part.word for part in parts} - {part.word for part in self._borne}
        strict = self._partial_lexicon(
            part
            for part in self._data.listed
            if part.source != OWN and not (part.source in WIKIDATA_LISTS and part.word in leaked)
        )
        return {
            "CN": strict.fit_weights([*mainland.values(), *self._standard, *self._data.new_parts], "CN"),
            "TW": fit([part for part in parts if part.region == "TW"], "TW"),
            "HK": fit([part for part in parts if part.region == "HK"], "HK"),
            "en": fit([part for part in parts if part.region != "HK"] + styled, "en"),
        }

    def _parts(self, people: Sequence[PersonPair]) -> list[PersonPair]:
        return [part for person in people for part in parts_of(person) if self._data.is_part(part)]


def _first(entries: Entries, part: PersonPair) -> str:
    return next(iter((part.role == GIVEN_NAME and entries.get(GIVEN + part.word)) or entries[part.word]))
