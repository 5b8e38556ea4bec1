"""Making an entity of a group of rows: one form for each spelling, as reliable as its sources together."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from math import prod

from ...known.entities import MAX_FAME, REGIONAL, Entity, Form
from ...text.keys import lookup_key
from ...text.scripts import to_simplified
from ..corpus import Corpus
from .fame import with_counted_fame
from .linking import Group, is_named
from .sources import OWN, SOURCES, is_checked

AGREEMENT = 0.2
"""The fame that each further independent source adds."""
OVERRULED = 0.6
"""What is left of a form's reliability when a checked list prefers another."""
MOST_RELIABLE = 0.98
UNCONFIRMED_PLACE = 1.0
"""GeoNames gives a city's population to all its nicknames too, so its figure counts only where a source agrees."""
BELOW_CHECKED = 0.7
"""An unchecked entity is at least this much less famous than a checked one of the same name and kind."""

_LONG_FORM = re.compile(".(有限公司|自治[州县区旗]|共和国|合众国|联合王国|特别行政区|附属.+医院)$")


def pooled(groups: Iterable[Group], corpus: Corpus) -> list[Entity]:
    entities = [entity for group in groups if (whole := _entity(group)) for entity in _long_form_apart(whole)]
    entities = list(with_counted_fame(entities, corpus))
    ceilings: dict[tuple[str | None, str], Entity] = {}
    for entity in sorted(filter(is_checked, entities), key=lambda entity: entity.fame):
        ceilings |= {(entity.kind, key): entity for key in _written_keys(entity)}
    owned = {(one.kind, lookup_key(one.zh[0].text)) for one in entities if is_checked(one) and one.kind != "PERSON"}
    return [_without_borrowed(one, owned) if is_checked(one) else _below(one, ceilings) for one in entities]


def _without_borrowed(entity: Entity, owned: Container[tuple[str | None, str]]) -> Entity:
    """A table must not give one checked entity the name of another, as Vietnam's 东海 for the South China Sea."""
    own = {lookup_key(form.text) for form in entity.zh if form.source == OWN}
    keys = [lookup_key(form.text) for form in entity.zh]
    return entity._replace(
        zh=[form for form, key in zip(entity.zh, keys, strict=True) if key in own or (entity.kind, key) not in owned]
    )


def _written_keys(entity: Entity) -> list[str]:
    return [lookup_key(form.text) for form in (*entity.en, *entity.zh) if form.role != "alias"]


def _below(entity: Entity, ceilings: dict[tuple[str | None, str], Entity]) -> Entity:
    for key in _written_keys(entity):
        rival = ceilings.get((entity.kind, key))
        if rival and entity.country in ("", rival.country) and entity.kind != "PERSON":
            entity = entity._replace(fame=max(min(entity.fame, rival.fame - BELOW_CHECKED), 0.0))
    return entity


def _entity(group: Group) -> Entity | None:
    lead = group.rows[0]
    rows, checked = [_in_role(row, lead) for row in group.rows], is_checked(lead)
    en, zh = (_forms([form for row in rows for form in row.forms(language)], checked) for language in ("en", "zh"))
    if not en:
        return None
    if not any(map(is_named, rows)) and " " in en[0].text:
        en[0] = en[0]._replace(role="preferred")
    sources = {row.zh[0].source for row in rows}
    fame = max(row.fame for row in rows if is_checked(row) == checked) + AGREEMENT * (len(sources) - 1) * (not checked)
    if sources == {SOURCES["geonames"].name}:
        fame = min(fame, UNCONFIRMED_PLACE)
    return Entity(group.kind, min(max(fame, 0.0), MAX_FAME), en, zh, group.id, group.country)


def _in_role(row: Entity, lead: Entity) -> Entity:
    """A row that pairs the short forms of an entity, such as its surname, says nothing of the full ones."""
    short = {lookup_key(form.text) for form in lead.en if form.role == "short"}
    english = row.en[0].text if is_named(row) and row is not lead else ""
    is_surname = lead.kind == "PERSON" and " " in lead.en[0].text and " " not in english and bool(english)
    if not is_surname and (not english or lookup_key(english) not in short - {lookup_key(lead.en[0].text)}):
        return row
    en, zh = ([f._replace(role="short") if f.role == "preferred" else f for f in forms] for forms in (row.en, row.zh))
    return row._replace(en=en, zh=zh)


def _forms(forms: Sequence[Form], checked: bool) -> list[Form]:
    spellings: dict[str, list[Form]] = defaultdict(list)
    for form in forms:
        spellings[lookup_key(form.text)].append(form)
    return [form for same in spellings.values() for form in _spelling(same, checked)]


def _spelling(same: Sequence[Form], checked: bool) -> Iterator[Form]:
    """The forms of one spelling: one for each region. A checked list decides its role and how it is typed."""
    own = [form for form in same if form.source == OWN] if checked else []
    ranked = own or sorted(same, key=lambda form: (form.role == "alias", -form.reliability))
    best = {form.source: form.reliability for form in sorted(same, key=lambda form: form.reliability)}
    agreed = min(1 - prod(1 - chance for chance in best.values()), MOST_RELIABLE)
    for region in _regions(same):
        first = next((form for form in ranked if form.region == region), None)
        first = first or next(form for form in same if form.region == region)._replace(role=ranked[0].role)
        if own and own[0] is same[0] and first.source == OWN:
            yield first._replace(reliability=min(agreed, first.reliability + 0.01))
        else:
            yield first._replace(reliability=agreed * (OVERRULED if checked and region not in ("TW", "HK") else 1.0))


def _regions(same: Sequence[Form]) -> list[str]:
    """The regions that a spelling is known to be used in, or else what its script tells."""
    regions = dict.fromkeys(form.region for form in same)
    return [region for region in regions if region not in ("", REGIONAL)] or ([""] if "" in regions else [REGIONAL])


def _long_form_apart(entity: Entity) -> Iterator[Entity]:
    """An official long name is not translated by the everyday one, which would drop part of it.

    It becomes an entity of its own with the long English name, or is left to other sources and the engines.
    """
    long = [form for form in entity.zh if form.role == "alias" and _LONG_FORM.search(to_simplified(form.text))]
    if not long or _LONG_FORM.search(to_simplified(entity.zh[0].text)) or entity.kind == "PERSON":
        yield entity
        return
    everyday = len(entity.en[0].text.split())
    english = [form for form in entity.en if form.role == "alias" and len(form.text.split()) > everyday + 1][:1]
    yield entity._replace(
        en=[form for form in entity.en if form not in english], zh=[form for form in entity.zh if form not in long]
    )
    if english:
        zh = [long[0]._replace(role="preferred"), *long[1:]]
        yield entity._replace(fame=entity.fame - 1, en=[english[0]._replace(role="preferred")], zh=zh)
