"""Joining the rows of all sources into entities."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from math import prod

from ...candidates import Label
from ...known.entities import MAX_FAME, TRADITIONAL, Entity, Form
from ...text.keys import lookup_key
from ...text.scripts import DOT
from .sources import OWN, SOURCES

AGREEMENT = 0.2
"""The fame that each further independent source adds."""
OVERRULED = 0.6
"""What is left of a form's reliability when a checked list prefers another."""
MOST_RELIABLE = 0.98

_JOINED_BY_ENGLISH = {SOURCES[table].name for table in ("cgroup", "mainland_listed", "taiwan_listed")}
"""These give an entity's Chinese forms in separate rows, and no two entities one English name."""
_CHECKED = SOURCES["list"].reliability


@dataclass
class _Group:
    kind: Label | None = None
    id: str = ""
    country: str = ""
    rows: list[Entity] = field(default_factory=list)

    def accepts(self, row: Entity) -> bool:
        pairs = (self.kind, row.kind), (self.id, row.id), (self.country, row.country)
        return all(not ours or not theirs or ours == theirs for ours, theirs in pairs)

    def add(self, row: Entity) -> None:
        self.kind, self.id, self.country = self.kind or row.kind, self.id or row.id, self.country or row.country
        self.rows.append(row)


def linked(rows: Iterable[Entity]) -> Iterator[Entity]:
    """Each row joins the best-known entity that shares a link with it and does not contradict it."""
    groups: list[_Group] = []
    by_link: dict[Hashable, list[_Group]] = defaultdict(list)
    for bundle in sorted(_bundles(rows), key=_precedence):
        links = [link for row in bundle for link in _links(row, leading=False)]
        group = next((one for link in links for one in by_link.get(link, ()) if one.accepts(bundle[0])), None)
        if group is None:
            groups.append(group := _Group())
        for row in bundle:
            group.add(row)
            for link in _links(row, leading=True):
                if not any(other is group for other in by_link[link]):
                    by_link[link].append(group)
    return (entity for group in groups if (entity := _entity(group)))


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


def _precedence(bundle: list[Entity]) -> tuple[bool, bool, bool, float]:
    first = bundle[0]
    return not _is_named(first), not _is_checked(first), first.kind is None, -max(row.fame for row in bundle)


def _links(row: Entity, *, leading: bool) -> Iterator[Hashable]:
    """What a row has in common with other rows of its entity. Rows with no English of their own go by the Chinese."""
    english, chinese = ([lookup_key(form.text) for form in forms] for forms in (row.en, row.zh))
    if leading or not _is_named(row):
        yield from (("zh", key) for key in (chinese if leading else chinese[:1]) if row.kind == "ORG")
    if leading or not _is_checked(row):  # two rows of the checked lists are two entities, unless both names agree
        yield from ((en, zh) for en in english for zh in chinese)
        if row.kind == "PERSON" and DOT in row.zh[0].text and " " in row.en[0].text:
            yield "en", english[0]
    else:
        yield english[0], chinese[0]


def _is_named(row: Entity) -> bool:
    return bool(row.en) and row.en[0].role != "alias"


def _is_checked(row: Entity) -> bool:
    return row.zh[0].source == OWN and row.zh[0].reliability == _CHECKED


def _entity(group: _Group) -> Entity | None:
    rows = group.rows
    checked = _is_checked(rows[0])
    en, zh = (_pooled([form for row in rows for form in row.forms(language)], checked) for language in ("en", "zh"))
    if not en:
        return None
    if not any(map(_is_named, rows)):
        en[0] = en[0]._replace(role="preferred") if " " in en[0].text else en[0]
    fame = max(row.fame for row in rows if _is_checked(row) == checked)
    if not checked:
        fame += AGREEMENT * (len({row.zh[0].source for row in rows}) - 1)
    return Entity(group.kind, min(max(fame, 0.0), MAX_FAME), en, zh, group.id, group.country)


def _pooled(forms: Sequence[Form], checked: bool) -> list[Form]:
    """One form for each spelling and region. Independent sources that agree make it more reliable."""
    spellings: dict[str, list[Form]] = defaultdict(list)
    for form in forms:
        spellings[lookup_key(form.text)].append(form)
    pooled = []
    for same in spellings.values():
        own = [form for form in same if form.source == OWN] if checked else []
        ranked = own or sorted(same, key=lambda form: (form.role == "alias", -form.reliability))
        best = {form.source: form.reliability for form in sorted(same, key=lambda form: form.reliability)}
        reliability = min(1 - prod(1 - chance for chance in best.values()), MOST_RELIABLE)
        is_checked = bool(own) and same[0] is own[0] and own[0].region in ("CN", "TW", "HK", "")
        for region in _regions(same):
            first = next((form for form in ranked if form.region == region), None)
            if first is None:
                first = next(form for form in same if form.region == region)._replace(role=ranked[0].role)
            if is_checked:
                chance = min(reliability, own[0].reliability + 0.01)
            else:
                chance = reliability * (OVERRULED if checked and region not in ("TW", "HK") else 1.0)
            pooled.append(first._replace(reliability=chance))
        if len({form.role for form in own}) > 1 and own[0].role == "preferred":
            pooled += [form for form in own if form.role == "short"][:1]
    return pooled


def _regions(same: Sequence[Form]) -> list[str]:
    """The regions that a spelling is known to be used in, or else what its script tells."""
    regions = dict.fromkeys(form.region for form in same)
    marked = [region for region in regions if region not in ("", TRADITIONAL)]
    if marked:
        return marked
    return [""] if "" in regions else [TRADITIONAL]
