"""The engine of place names."""

import re
from collections.abc import Sequence

from ..candidates import Language
from ..engine import Derived, NameQuery, Variant
from ..known.entities import mentions
from ..known.names import KnownNames
from ..person.translator import PersonTranslator
from ..store import Models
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

    def variants(self, query: NameQuery, target: Language, known: KnownNames) -> Sequence[Variant]:
        return [Variant(query.name), Variant(_POSSESSIVE.sub("", query.name))]

    def derive(self, queries: Sequence[NameQuery], target: Language, known: KnownNames) -> list[Derived]:
        layout = english_layout if target == "en" else chinese_layout
        layouts = [layout(query, self._words, known) for query in queries]
        found = candidates([query.name for query in queries], layouts, target, self._people)
        return [Derived(some, _namesakes(query, target, known)) for query, some in zip(queries, found, strict=True)]


def _namesakes(query: NameQuery, target: Language, known: KnownNames) -> float:
    if target == "en" and countries_layout(query, known):
        return PAIR_OF_COUNTRIES
    is_chinese = target == "en" and query.countries[:1] == ("CN",) and len(query.name) <= PLAIN_NAME
    return CHINESE_NAMESAKES if is_chinese else NAMESAKES
