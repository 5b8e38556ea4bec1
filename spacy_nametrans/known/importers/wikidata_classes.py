"""The kind of a Wikidata item: that of the nearest listed class above it.

The nearest, since far enough up a city is also an organization, and a school a place.
"""

from array import array
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from ...candidates import Label
from ..store import PackedEntity
from .parts import Item, Outline

HUMAN, CONTINENT = 5, 5107
LIKE_AN_ORGANIZATION, LIKE_A_PLACE = -1, -2
"""For an item with headquarters, or in a district. They decide if its classes do not, as in a filtered dump."""
MAX_DISTANCE = 8

_CLASSES: dict[Label | None, dict[str, int]] = {
    "ORG": {
        "organization": 43229,
        "business": 4830453,
        "company": 783794,
        "public company": 891723,
        "enterprise": 6881511,
        "brand": 431289,
        "bank": 22687,
        "airline": 46970,
        "educational institution": 2385804,
        "university": 3918,
        "school": 3914,
        "research institute": 31855,
        "hospital": 16917,
        "museum": 33506,
        "political party": 7278,
        "government agency": 327333,
        "international organization": 484652,
        "nonprofit organization": 163740,
        "military unit": 176799,
        "sports club": 847017,
        "sports team": 12973014,
        "association football club": 476028,
        "musical group": 215380,
        "newspaper": 11032,
        "magazine": 41298,
        "news agency": 192283,
        "television station": 1616075,
    },
    "LOC": {
        "geographical feature": 618123,
        "region": 82794,
        "continent": CONTINENT,
        "country": 6256,
        "sovereign state": 3624078,
        "historical country": 3024240,
        "administrative territorial entity": 56061,
        "municipality": 15284,
        "human settlement": 486972,
        "city": 515,
        "town": 3957,
        "village": 532,
        "landform": 271669,
        "mountain": 8502,
        "island": 23442,
        "body of water": 15324,
        "river": 4022,
        "lake": 23397,
        "architectural structure": 811979,
        "building": 41176,
        "airport": 1248784,
        "railway station": 55488,
        "road": 34442,
        "park": 22698,
    },
    None: {
        "Wikimedia internal item": 17442446,
        "Wikimedia disambiguation page": 4167410,
        "Wikimedia category": 4167836,
        "Wikimedia list article": 13406463,
        "creative work": 17537576,
        "literary work": 7725634,
        "scholarly article": 13442814,
        "film": 11424,
        "fictional character": 95074,
        "occurrence": 1190554,
        "event": 1656682,
        "sports season": 27020041,
        "position": 4164871,
        "ethnic group": 41710,
        "taxon": 16521,
        "astronomical object": 6999,
        "family name": 101352,
        "given name": 202444,
    },
}
"""The numbers of Wikidata's items, Q43229 and so on. Of equally near kinds the first wins. None is no name."""
NO_NAMES = frozenset(_CLASSES[None].values())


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
    reached = {kind: list(classes.values()) for kind, classes in _CLASSES.items()}
    for distance in range(MAX_DISTANCE):
        for precedence, (kind, classes) in enumerate(reached.items()):
            new = [number for number in classes if number not in nearest]
            nearest |= dict.fromkeys(new, _Nearest(distance, precedence, kind))
            reached[kind] = below[np.isin(above, new)].tolist()
    return nearest
