"""The kind of a Wikidata item: that of the nearest listed class above it.

The nearest, since far enough up a city is also an organization, and a school a place.
"""

from array import array
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from ...candidates import Label
from ...formats.glossaries import LABELS
from ...formats.tables import read_table
from ..store import PackedEntity
from .parts import Item, Outline

HUMAN, CONTINENT = 5, 5107
LIKE_AN_ORGANIZATION, LIKE_A_PLACE = -1, -2
"""For an item with headquarters, or in a district. They decide if its classes do not, as in a filtered dump."""
MAX_DISTANCE = 8


def _listed_classes() -> dict[Label | None, list[int]]:
    """The numbers of the items by kind, where None is no name. Of equally near kinds, the first in the file wins."""
    classes: dict[Label | None, list[int]] = {}
    for row in read_table(Path(__file__).with_suffix(".tsv"), "kind", "item").rows:
        classes.setdefault(LABELS.get(row.text("kind").lower()), []).append(int(row.text("item").removeprefix("Q")))
    return classes


_CLASSES = _listed_classes()
NO_NAMES = frozenset(_CLASSES[None])


class _Nearest(NamedTuple):
    distance: int
    precedence: int
    kind: Label | None


class Classifier:
    """Finishes the items of a dump, once all of it has been read."""

    def __init__(self, outlines: Iterable[Outline]) -> None:
        self._country_codes: dict[int, str] = {}
        subclasses = array("q")
        for outline in outlines:
            self._country_codes |= outline.country_codes
            subclasses.extend(chain.from_iterable(outline.subclasses))
        self._nearest = _nearest_listed(subclasses)
        self._kind = cache(self._find_kind)

    def entities(self, items: Iterable[Item]) -> Iterator[PackedEntity]:
        """The people, organizations and places among `items`."""
        for item in items:
            entity = item.entity
            if kind := "LOC" if entity.is_country else self._kind(item.classes):
                yield entity._replace(kind=kind, country=entity.country or self._country_codes.get(item.country, ""))

    def _find_kind(self, classes: tuple[int, ...]) -> Label | None:
        if HUMAN in classes:
            return "PERSON"
        found = [self._nearest[number] for number in classes if number in self._nearest]
        return min(found).kind if found else None


def _nearest_listed(subclasses: array) -> dict[int, _Nearest]:
    """For each class below a listed one. `subclasses` has each class and then one above it, some millions in all."""
    import numpy as np

    below, above = np.asarray(subclasses).reshape(-1, 2).T
    nearest = {LIKE_AN_ORGANIZATION: _Nearest(MAX_DISTANCE, 0, "ORG"), LIKE_A_PLACE: _Nearest(MAX_DISTANCE, 1, "LOC")}
    reached = dict(_CLASSES)
    for distance in range(MAX_DISTANCE):
        for precedence, (kind, classes) in enumerate(reached.items()):
            new = [number for number in classes if number not in nearest]
            nearest |= dict.fromkeys(new, _Nearest(distance, precedence, kind))
            reached[kind] = below[np.isin(above, new)].tolist()
    return nearest
