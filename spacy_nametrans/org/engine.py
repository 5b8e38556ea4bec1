"""The engine of organization names."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ..candidates import Candidate, Language, candidate
from ..engine import Derived, NameQuery, Variant
from ..known.entities import mentions
from ..known.names import KnownNames
from ..merging import merge, recorded_candidates
from ..store import Models
from .addresses import Address, split_address
from .known_parts import recorded
from .steps import Steps
from .to_english import ToEnglish

if TYPE_CHECKING:
    from .to_chinese import ToChinese

NAMESAKES = mentions(-0.5)
"""Few bodies share a name."""

_LISTED_WITH_ADDRESS = 0.9


class OrgEngine:
    """Each direction loads its models when it is first used."""

    def __init__(self, models: Models, steps: Steps | None = None) -> None:
        self._models = models
        self._steps = steps or Steps()

    def variants(self, query: NameQuery, target: Language, known: KnownNames) -> Iterable[Variant]:
        return self._direction(target).variants(query, known) if self._steps.known_names else ()

    def derive(self, queries: Sequence[NameQuery], target: Language, known: KnownNames) -> list[Derived]:
        addresses = [split_address(query.name, target, known) for query in queries]
        bodies = [
            query if address.body == query.name else query._replace(name=address.body)
            for query, address in zip(queries, addresses, strict=True)
        ]
        found = self._direction(target).derive(bodies, known if self._steps.known_names else KnownNames([]))
        return [
            Derived(some if body is query else self._with_address(some, body, address, target, known), NAMESAKES)
            for some, query, body, address in zip(found, queries, bodies, addresses, strict=True)
        ]

    def translate(self, names: Sequence[str], target: Language) -> list[list[Candidate]]:
        """Candidates for bare, normalized names, from the shipped known names and the rules."""
        queries = [NameQuery(name) for name in names]
        derived = self.derive(queries, target, self._known)
        return [
            self._after_records(one.candidates, query, target, self._known)
            for one, query in zip(derived, queries, strict=True)
        ]

    def _after_records(
        self, derived: list[Candidate], query: NameQuery, target: Language, known: KnownNames
    ) -> list[Candidate]:
        for name, share, pattern in self.variants(query, target, known):
            if records := known.records(name, "ORG", target, query.regions.likeliest if target == "zh" else "CN"):
                completed = [record.completed(pattern, share) for record in records]
                return merge(recorded_candidates(completed, query, target, NAMESAKES), derived)
        return derived

    def _with_address(
        self, derived: list[Candidate], body: NameQuery, address: Address, target: Language, known: KnownNames
    ) -> list[Candidate]:
        """The body is a part of the name here, so it may be on record."""
        from ..place.engine import PlaceEngine

        places = []
        for place in address.places:
            if found := recorded(known, place, "LOC", target, body.regions.likeliest):
                places.append(found[0][0])
            else:
                [(guesses, _)] = self._models.get(PlaceEngine).derive([body._replace(name=place)], target, known)
                places.append(guesses[0]["text"] if guesses else place)
        candidates = self._after_records(derived, body, target, known)
        if listed := known.glossary.translation(body.name, "ORG"):
            candidates = [candidate(listed, _LISTED_WITH_ADDRESS, "grammar")]
        ending = address.written(places, target)
        return [{**one, "text": one["text"] + ending, "method": "grammar"} for one in candidates]

    def _direction(self, target: Language) -> "ToEnglish | ToChinese":
        return self._to_english if target == "en" else self._to_chinese

    @cached_property
    def _to_english(self) -> ToEnglish:
        return ToEnglish(self._models, self._steps)

    @cached_property
    def _to_chinese(self) -> "ToChinese":
        from .to_chinese import ToChinese

        return ToChinese(self._models, self._steps)

    @cached_property
    def _known(self) -> KnownNames:
        return KnownNames()

    def __reduce__(self) -> tuple[Any, ...]:
        return OrgEngine, (self._models, self._steps)
