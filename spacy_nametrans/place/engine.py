"""The engine of place names."""

import re
from collections.abc import Iterator, Sequence

from ..candidates import Language
from ..engine import Derived, NameQuery, Variant
from ..known.entities import mentions
from ..known.names import KnownNames
from ..person.translator import PersonTranslator
from ..store import Models
from ..text.scripts import to_simplified
from .near import PROVINCES, SAME_PLACE, recognized, respelled, stem
from .parts import candidates
from .to_chinese import chinese_layout
from .to_english import PLAIN_NAME, countries_layout, english_layout
from .words import PlaceWords

NAMESAKES = mentions(-0.7)
"""Most places that share a name share its translation too."""
CHINESE_NAMESAKES = mentions(1.5)
"""Of a short name in a text about China, where a village may have the name of a foreign town."""
PAIR_OF_COUNTRIES = mentions(3.2)
"""So that 中美 is China and the United States, while 加沙 and 中亚 stay the places on record."""

_POSSESSIVE = re.compile(r"'s?$")


class PlaceEngine:
    def __init__(self, models: Models) -> None:
        self._words = PlaceWords(models)
        self._people = models.get(PersonTranslator)

    def variants(self, query: NameQuery, target: Language, known: KnownNames) -> Iterator[Variant]:
        yield Variant(query.name)
        yield Variant(name := _POSSESSIVE.sub("", query.name))
        specific, _, last = name.rpartition(" ")
        if specific and last.title() in PROVINCES[:2]:
            yield from (Variant(f"{specific} {word}", SAME_PLACE) for word in PROVINCES[1:])
        elif target == "zh" and not name.isalpha() and not any(map(self._words.is_ordinary, name.split())):
            yield from (Variant(other, SAME_PLACE) for other in respelled(name, self._words))
        elif target == "en" and self._words.is_foreign(specific := stem(name := to_simplified(name))):
            yield from (
                Variant(other + name[len(specific) :], SAME_PLACE) for other in respelled(specific, self._words)
            )

    def derive(self, queries: Sequence[NameQuery], target: Language, known: KnownNames) -> list[Derived]:
        layout, words = english_layout if target == "en" else chinese_layout, self._words
        layouts = [recognized(layout(query, words, known), query, target, words, known) for query in queries]
        found = candidates([query.name for query in queries], layouts, target, self._people)
        return [Derived(some, _namesakes(query, target, known)) for query, some in zip(queries, found, strict=True)]


def _namesakes(query: NameQuery, target: Language, known: KnownNames) -> float:
    if target == "en" and countries_layout(query, known):
        return PAIR_OF_COUNTRIES
    is_chinese = target == "en" and query.countries[:1] == ("CN",) and len(query.name) <= PLAIN_NAME
    return CHINESE_NAMESAKES if is_chinese else NAMESAKES
