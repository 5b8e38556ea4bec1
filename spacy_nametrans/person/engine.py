"""The engine of people's names."""

import math
from collections.abc import Sequence

from ..candidates import Language
from ..engine import Derived, Query, Variant
from ..known.entities import mentions
from ..known.names import KnownNames
from ..store import Models
from .merging import ORIGIN_SHARES
from .reading import LIKELIHOOD
from .translator import PersonTranslator
from .written import Tidier, tidy

LEAST_NAMESAKES = mentions(0.0)


class PersonEngine:
    def __init__(self, models: Models) -> None:
        self._models = models
        self._people = models.get(PersonTranslator)

    def variants(self, query: Query, target: Language, known: KnownNames) -> Sequence[Variant]:
        name = query.name
        return [
            Variant(name),
            Variant(tidy(self._models, name) if target == "zh" else self._models.get(Tidier).chinese(name)),
        ]

    def derive(self, queries: Sequence[Query], target: Language, known: KnownNames) -> list[Derived]:
        found = self._people.translate([query.name for query in queries], target)
        return [Derived(one, self._namesakes(query.name, target)) for query, one in zip(queries, found, strict=True)]

    def _namesakes(self, name: str, target: Language) -> float:
        readings = self._people._direction(target)[0].read(self._people._tidied(name, target))[:-1]
        shares = [ORIGIN_SHARES.get(each.origin, 0.0) * math.exp(each.clues[LIKELIHOOD]) for each in readings]
        return LEAST_NAMESAKES + sum(shares)
