"""Joining the rows of all sources into groups, each of which is about one entity."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field

from ...candidates import Label
from ...known.entities import Entity
from ...text.keys import lookup_key
from ...text.scripts import DOT
from .sources import SOURCES, is_checked

_JOINED_BY_ENGLISH = {SOURCES[table].name for table in ("cgroup", "mainland_listed", "taiwan_listed")}
"""These give an entity's Chinese forms in separate rows, and no two entities one English name."""


@dataclass
class Group:
    kind: Label | None = None
    id: str = ""
    country: str = ""
    rows: list[Entity] = field(default_factory=list)
    """The best-attested first."""

    def accepts(self, row: Entity) -> bool:
        pairs = (self.kind, row.kind), (self.id, row.id), (self.country, row.country)
        return all(not ours or not theirs or ours == theirs for ours, theirs in pairs)

    def add(self, row: Entity) -> None:
        self.kind, self.id, self.country = self.kind or row.kind, self.id or row.id, self.country or row.country
        self.rows.append(row)


def linked(rows: Iterable[Entity]) -> list[Group]:
    """Each row joins the best-known group that shares a link with it and does not contradict it."""
    groups: list[Group] = []
    by_link: dict[Hashable, list[Group]] = defaultdict(list)
    for bundle in sorted(_bundles(rows), key=_precedence):
        links = [link for row in bundle for link in _links_sought(row)]
        group = next((one for link in links for one in by_link.get(link, ()) if one.accepts(bundle[0])), None)
        if group is None:
            groups.append(group := Group())
        for row in bundle:
            group.add(row)
            for link in _links_offered(row):
                if not any(other is group for other in by_link[link]):
                    by_link[link].append(group)
    return groups


def is_named(row: Entity) -> bool:
    """Rows of abbreviations only lead to another Chinese name."""
    return bool(row.en) and row.en[0].role != "alias"


def _bundles(rows: Iterable[Entity]) -> Iterable[list[Entity]]:
    """The rows that their own source marks as one entity, the best-typed first."""
    bundles: dict[Hashable, list[Entity]] = defaultdict(list)
    for number, row in enumerate(rows):
        source = row.zh[0].source
        by_english = (source, row.kind, lookup_key(row.en[0].text)) if source in _JOINED_BY_ENGLISH else None
        bundles[row.id or by_english or number].append(row)
    for bundle in bundles.values():
        bundle.sort(key=lambda row: (row.kind is None, row.kind == "ORG"))  # one source takes countries for bodies
    return bundles.values()


def _precedence(bundle: list[Entity]) -> tuple[bool, bool, bool, bool, float]:
    first = bundle[0]
    return not is_named(first), not is_checked(first), first.kind is None, not first.id, -max(r.fame for r in bundle)


def _links_sought(row: Entity) -> Iterator[Hashable]:
    chinese = lookup_key(row.zh[0].text)
    if not is_named(row):
        yield "zh", chinese
    elif row.zh[0].role != "alias":
        yield lookup_key(row.en[0].text), chinese
        yield from _by_english_alone(row)


def _links_offered(row: Entity) -> Iterator[Hashable]:
    """Two aliases make no link: they may be the names of something else, or each other's own translation."""
    for zh in row.zh:
        if row.kind == "ORG":
            yield "zh", lookup_key(zh.text)
        yield from ((lookup_key(en.text), lookup_key(zh.text)) for en in row.en if not en.role == zh.role == "alias")
    if is_named(row):
        yield from _by_english_alone(row)


def _by_english_alone(row: Entity) -> Iterator[Hashable]:
    """Foreigners of one name are written alike, so it does no harm to take them for one."""
    if row.kind == "PERSON" and DOT in row.zh[0].text and " " in row.en[0].text:
        yield "en", lookup_key(row.en[0].text)
