"""A known name is an entity, with its forms in both languages."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..candidates import Label, Language

Role = Literal["preferred", "short", "alias"]
"""A preferred form translates a full name, and a short form a short one. An alias is recognized and never written."""

REGIONAL = "Hant"
"""The region of a form that is not the mainland's, by its script or its sound, and may be Taiwan's or Hong Kong's."""
CHINESE_COUNTRIES = frozenset({"CN", "TW", "HK", "MO"})
MAX_FAME = 5.0


class Form(NamedTuple):
    text: str
    source: str
    reliability: float
    """The chance that this is really a name of the entity."""
    role: Role = "preferred"
    region: str = ""
    """CN, TW, HK or `REGIONAL`, for a Chinese form that is known to be used there."""


class Entity(NamedTuple):
    kind: Label | None
    fame: float
    """From 0 to 5. Each step is ten times as many mentions: 1 is obscure, 3 in the news every year, 5 every week."""
    en: Sequence[Form]
    zh: Sequence[Form]
    """These may be in Latin letters, for a name that Chinese leaves so."""
    id: str = ""
    country: str = ""
    """An ISO 3166 code. A country has its own."""
    is_country: bool = False
    """Whether it is a country or a continent, which readers need no help with."""

    def forms(self, language: Language) -> Sequence[Form]:
        return self.en if language == "en" else self.zh


def mentions(fame: float) -> float:
    """The share of all mentions of names in the news that go to one entity of this fame."""
    return 5e-9 * 10.0**fame
