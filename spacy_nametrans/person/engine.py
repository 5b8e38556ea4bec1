"""The engine of people's names."""

import math
import re
from collections.abc import Sequence
from functools import partial
from typing import get_args

from ..candidates import Language, Region
from ..engine import Derived, NameQuery, Variant
from ..known.entities import mentions
from ..known.names import KnownNames
from ..store import Models
from ..text.keys import lookup_key
from ..text.scripts import DOT, has_han, to_simplified
from .origins import CANTONESE, CHINESE, HOKKIEN, JAPANESE, KOREAN, LIKELIHOOD, TAIWANESE, VIETNAMESE, WESTERN, Hints
from .routes import RenderedParse
from .table import Forms
from .translator import PersonTranslator
from .variants import PersonVariants
from .written import Tidier

LEAST_NAMESAKES = mentions(-0.5)
ORDINARY_SHARES = {
    CHINESE: 0.4, WESTERN: 0.15, TAIWANESE: 0.02, CANTONESE: 0.02, JAPANESE: 0.01, KOREAN: 0.01, VIETNAMESE: 0.002,
    HOKKIEN: 0.002,
}  # fmt: skip
"""Of all mentions of names, those that go to people of each origin who are not on record."""
SURNAME_ALONE = 0.1
"""East Asian people are seldom called by their surname alone."""
SAME_TITLE = 0.002
"""Many are called Benedict, and few Benedict XVI or Pope Benedict."""
WELL_KNOWN = 2.5
"""From this fame on, a person's surname on record is believed for others who bear it."""
SOUNDS_ALIKE = -6.0
"""A log probability for each character. Below it, a record or a glossary's row is no transliteration."""

_NUMERAL = re.compile(" [IVX]{2,}$|.[一二三四五六七八九十]世$")


class PersonEngine:
    def __init__(self, models: Models) -> None:
        self._people, self._tidier = models.get(PersonTranslator), models.get(Tidier)
        self._variants = PersonVariants(models)

    def variants(self, query: NameQuery, target: Language, known: KnownNames) -> Sequence[Variant]:
        return self._variants.of(query, target, known)

    def derive(self, queries: Sequence[NameQuery], target: Language, known: KnownNames) -> list[Derived]:
        parts = {region: partial(self._part, known, target, region) for region in get_args(Region)}
        hints = [Hints(query.regions, query.countries, parts[query.regions.likeliest]) for query in queries]
        derived = self._people.derive([query.name for query in queries], target, hints)
        return [
            Derived(found, LEAST_NAMESAKES + self._sharing(query, target, known) * sum(map(_namesakes, renderings)))
            for query, (found, renderings) in zip(queries, derived, strict=True)
        ]

    def _sharing(self, query: NameQuery, target: Language, known: KnownNames) -> float:
        """Of the bearers of a name, those who also have its numeral, or the title with which it is on record."""
        if _NUMERAL.search(query.name):
            return SAME_TITLE
        is_titled = target == "zh" and self._tidier.has_title(query.name)
        return SAME_TITLE if is_titled and known.records(query.name, "PERSON", target) else 1.0

    def _part(self, known: KnownNames, target: Language, region: Region, part: str, in_table: bool) -> Forms:
        """The glossary's form of a part; else, if the tables have none for this reader, a well-known bearer's."""
        if listed := self._listed(known, part):
            return [(listed, 1.0)]
        records = () if in_table else known.records(part, "PERSON", target, region if target == "zh" else "CN")
        return [
            (to_simplified(record.text), record.mentions)
            for record in records
            if record.entity.fame >= WELL_KNOWN and record.form.role == record.matched.role == "short"
            if DOT not in record.text and (target == "en" or record.form.region == region)
            if self._sounds_alike(part, record.text)  # Fairbank is 费正清, but no other Fairbank is
        ]

    def _listed(self, known: KnownNames, part: str) -> str:
        """A glossary's row for Ford may be about the company, and says nothing of Gerald Ford."""
        listed = known.glossary.translation(part, "PERSON") if known.glossary else None
        if not listed or " " in listed or DOT in listed or has_han(listed) == has_han(part):
            return ""
        if any(entry.label == "PERSON" for entry in known.glossary.entries_of(lookup_key(part))):
            return listed
        return listed if self._sounds_alike(part, listed) else ""

    def _sounds_alike(self, part: str, translation: str) -> bool:
        latin, chinese = (translation, part) if has_han(part) else (part, to_simplified(translation))
        return self._people.score([(latin, chinese)])[0] > SOUNDS_ALIKE * len(chinese)


def _namesakes(rendering: RenderedParse) -> float:
    origin, features = rendering.parse.origin, rendering.parse.features
    alone = SURNAME_ALONE if "1 words" in features or "1 characters" in features else 1.0
    return ORDINARY_SHARES.get(origin, 0.0) * alone * math.exp(features[LIKELIHOOD])
