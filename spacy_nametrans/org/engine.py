"""The engine of organization names."""

from collections.abc import Sequence

from ..candidates import Language
from ..engine import Derived, Query, Variant
from ..known.entities import mentions
from ..known.names import KnownNames
from ..store import Models
from .steps import Steps
from .translator import OrgTranslator

NAMESAKES = mentions(-0.5)


class OrgEngine:
    def __init__(self, models: Models, steps: Steps | None = None) -> None:
        self._steps = steps or Steps()
        self._translator = OrgTranslator(models, steps) if steps else models.get(OrgTranslator)

    def variants(self, query: Query, target: Language, known: KnownNames) -> Sequence[Variant]:
        return [Variant(query.name)] if self._steps.known_names else []

    def derive(self, queries: Sequence[Query], target: Language, known: KnownNames) -> list[Derived]:
        found = self._translator.translate([query.name for query in queries], target, _Parents(known))  # type: ignore[arg-type]
        return [Derived(candidates, NAMESAKES) for candidates in found]


class _Parents:
    def __init__(self, known: KnownNames) -> None:
        self._glossary = known.glossary

    def get(self, name: str) -> str | None:
        return self._glossary.translation(name, "ORG")

    def __len__(self) -> int:
        return len(self._glossary)
