"""All the known names at once: the shipped store, the user's stores on top of it, and the glossary on top of those."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from ..candidates import Label, Language, Region
from ..glossary import Glossary
from ..store import SHIPPED
from ..text.keys import lookup_key
from ..text.scripts import to_simplified
from .entities import MAX_FAME, Entity
from .records import FAMOUS, Record, records_of
from .store import KINDS, Store, highest_fames, pack_fame, unpack_fame

UPPER_LAYER = 10.0
"""How many times a bearer in one store outweighs an equally famous one in the store below."""
OTHER_KINDS: dict[Label, tuple[Label | None, ...]] = {"PERSON": (None,), "ORG": (None, "LOC"), "LOC": (None, "ORG")}
"""Untyped entities count too, and those of a neighbouring kind: a club's town, a hotel."""
OTHER_KIND, OTHER_KIND_BESIDE_OWN = 0.2, 0.01
"""What is left of their claim, and what is left when there is an entity of the right kind."""
OTHER_KIND_RELIABILITY = 0.85
REMEMBERED_NAMES = 4096


class Prefix(NamedTuple):
    """A known name with which a key starts."""

    length: int
    """Of its key."""
    fames: int
    listed: bool
    """Whether the glossary holds it."""

    def fame(self, kind: Label | None) -> float | None:
        """That of the best-known bearer of this kind, if there is any. The kind None is for untyped entities."""
        return unpack_fame(self.fames, kind)


class KnownNames:
    def __init__(self, stores: Sequence[Store] | None = None, glossary: Glossary | None = None) -> None:
        """`stores` go from the lowest layer up. By default there is the shipped one alone."""
        self.stores = (shipped_store(),) if stores is None else tuple(stores)
        self.glossary = glossary or Glossary()
        self._records = lru_cache(REMEMBERED_NAMES)(self._find_records)

    def entities(self, name: str) -> list[Entity]:
        """Every entity of any kind that has a form with this name's key."""
        key = lookup_key(name)
        return [entity for store in reversed(self.stores) for entity in store[key]]

    def records(self, name: str, label: Label, target: Language, region: Region = "CN") -> Sequence[Record]:
        """The translations on record, likeliest first. Into Chinese, they are those for a reader in `region`."""
        return self._records(name, label, target, region)

    def translations(self, name: str, label: Label, target: Language, region: Region = "CN") -> list[tuple[str, float]]:
        """For a part of a longer name: the glossary's translation, or else those on record with their chances."""
        if listed := self.glossary.translation(name, label):
            return [(listed, 1.0)]
        records = self.records(name, label, target, region)
        total = sum(record.mentions for record in records)
        chances: dict[str, float] = {}
        for record in records:
            text = to_simplified(record.text) if target == "zh" else record.text
            chances[text] = chances.get(text, 0.0) + record.reliability * record.mentions / total
        return sorted(chances.items(), key=lambda item: -item[1])

    def listed_within(self, name: str, label: Label) -> list[str]:
        """The keys of the glossary's translations for whatever stands inside a name."""
        key = lookup_key(name) if self.glossary else ""
        inside = (prefix for start in range(len(key)) for prefix in self.glossary.prefixes(key[start:]))
        entries = (entry for prefix in inside for entry in self.glossary.entries_of(prefix)[:1])
        return [lookup_key(entry.translation) for entry in entries if entry.label in (label, None)]

    def is_country(self, name: str) -> bool:
        """Whether the best-known place of this name is a country or a continent."""
        places = [entity for entity in self.entities(name) if entity.kind == "LOC"]
        return bool(places) and max(places, key=lambda entity: entity.fame).is_country

    def prefixes(self, key: str) -> list[Prefix]:
        """The known names with which a `running_key` starts, shortest first."""
        if len(self.stores) == 1 and not self.glossary:
            return [Prefix(length, fames, False) for length, fames in self.stores[0].prefixes(key)]
        found: dict[int, int] = {}
        listed = dict(self._listed_prefixes(key))
        for length, fames in [*(one for store in self.stores for one in store.prefixes(key)), *listed.items()]:
            found[length] = highest_fames(found.get(length, 0), fames)
        return [Prefix(length, found[length], length in listed) for length in sorted(found)]

    def _listed_prefixes(self, key: str) -> Iterator[tuple[int, int]]:
        for prefix in self.glossary.prefixes(key):
            labels = {entry.label for entry in self.glossary.entries_of(prefix)}
            yield len(prefix), sum(pack_fame(kind, MAX_FAME) for kind in KINDS if kind in labels)

    def _find_records(self, name: str, label: Label, target: Language, region: Region) -> Sequence[Record]:
        key = lookup_key(name)
        found: list[tuple[Record, float]] = []
        bearers = [(layer, entity) for layer, store in enumerate(self.stores) for entity in store[key]]
        claim = OTHER_KIND_BESIDE_OWN if any(entity.kind == label for _, entity in bearers) else OTHER_KIND
        for layer, entity in bearers:
            is_kind = entity.kind == label or (layer > 0 and entity.kind is None)  # a user's row is for any kind
            if is_kind or entity.kind in OTHER_KINDS[label] or (claim == OTHER_KIND and _is_famous_person(entity)):
                for record in records_of(entity, name, key, target, region):
                    found.append((record if is_kind else _discounted(record, claim), UPPER_LAYER**layer))
        # An upper layer decides among the bearers on record, and makes them no likelier against ordinary ones.
        total = sum(record.mentions for record, _ in found)
        weighted = sum(record.mentions * weight for record, weight in found)
        records = [record._replace(mentions=record.mentions * weight * total / weighted) for record, weight in found]
        return tuple(sorted(records, key=lambda record: -record.mentions))

    def __reduce__(self) -> tuple[Any, ...]:
        return KnownNames, (self.stores, self.glossary)


def _is_famous_person(entity: Entity) -> bool:
    """A recognizer may take such a name for a body or a place, and it is translated alike."""
    return entity.kind == "PERSON" and entity.fame >= FAMOUS


def _discounted(record: Record, claim: float) -> Record:
    return record._replace(mentions=record.mentions * claim, reliability=record.reliability * OTHER_KIND_RELIABILITY)


@cache
def shipped_store() -> Store:
    return Store.open(SHIPPED / "known")
