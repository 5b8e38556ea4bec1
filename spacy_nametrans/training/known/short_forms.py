"""The short forms that follow from a full name: a famous person's surname, a company without its legal form."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ...known.entities import Entity, Form
from ...person.translator import PersonTranslator
from ...text.keys import lookup_key
from ...text.scripts import DOT, has_han, to_simplified

KNOWN_BY_SURNAME = 2.0
"""From this fame on, a surname alone is likelier to be this person than its transliteration would say."""
SURNAME_SCORE = -2.6
"""Above this log probability for each character, a Chinese form transliterates the surname alone."""

_ENGLISH_FORM = re.compile(
    r"([ ,.]+(co|company|corp|corporation|inc|ltd|limited|plc|llc|ag|s\.a|n\.v|a?\.?[cf]\.?f?\.?c)\b\.?)+$", re.I
)
_CHINESE_FORM = re.compile("(股份)?有限(责任|責任)?公司$|(足球|籃球|篮球)(俱乐部|俱樂部)$")
_DANGLING = (" of", " and", "&")
_SURNAME = re.compile(r"^\S+ (?:[A-Z]\S* )*?((?:(?:van|von|de|der|den|da|di|du|del|le|la|ter|ten) )*\S{2,})$", re.I)
_GENERATION = re.compile(r",? (Jr|Sr|[IVX]+)\.?$| of ")
_SHORTEST = 2


def surnames_apart(rows: Sequence[Entity], people: PersonTranslator) -> Iterator[Entity]:
    """Sources pair a full name with the Chinese for its surname. That becomes a short form, so nothing is added."""
    suspects = [
        number
        for number, row in enumerate(rows)
        if row.kind == "PERSON" and not row.country and " " in row.en[0].text and DOT not in row.zh[0].text
    ]
    pairs = [(rows[number].en[0].text.split()[-1], to_simplified(rows[number].zh[0].text)) for number in suspects]
    scores = zip(suspects, pairs, people.score(pairs), strict=True)
    surnames = {number: en for number, (en, zh), score in scores if score > SURNAME_SCORE * len(zh) and len(en) > 3}
    for number, row in enumerate(rows):
        if surname := surnames.get(number):
            en, zh = row.en[0], row.zh[0]._replace(role="short" if row.zh[0].role != "alias" else "alias")
            yield row._replace(en=[*row.en, en._replace(text=surname, role="short")], zh=[zh, *row.zh[1:]])
        else:
            yield row


def with_short_forms(entity: Entity) -> Entity:
    if entity.kind == "ORG":
        en = _cut(entity.en, _ENGLISH_FORM)
        return entity._replace(en=_added(entity.en, en), zh=_added(entity.zh, _cut(entity.zh, _CHINESE_FORM)))
    if entity.kind == "PERSON" and entity.fame >= KNOWN_BY_SURNAME:
        first = entity.en[0]
        surname = None if _GENERATION.search(first.text) else _SURNAME.match(first.text)
        dotted = [form for form in entity.zh if form.role == "preferred" and DOT in form.text]
        is_given = any(form.role == "short" and form.text != (surname and surname[1]) for form in entity.en)
        if surname and dotted and not is_given:
            zh = list(filter(_is_surname, (form._replace(text=form.text.rpartition(DOT)[2]) for form in dotted)))
            short = first._replace(text=surname[1])
            return entity._replace(en=_added(entity.en, [short] * bool(zh)), zh=_added(entity.zh, zh))
    return entity


def _is_surname(form: Form) -> bool:
    return has_han(form.text) and len(form.text) >= _SHORTEST


def _cut(forms: Sequence[Form], ending: re.Pattern[str]) -> Iterator[Form]:
    for form in forms:
        rest = ending.sub("", form.text)
        if form.role == "preferred" and rest != form.text and len(rest) >= _SHORTEST and not rest.endswith(_DANGLING):
            yield form._replace(text=rest)


def _added(forms: Sequence[Form], short: Iterable[Form]) -> list[Form]:
    """A form that was only an alias becomes a short form."""
    known = {(lookup_key(form.text), form.region): form for form in forms}
    for form in short:
        same = known.get(key := (lookup_key(form.text), form.region))
        if same is None or same.role == "alias" or (same.role == "short" and same.reliability < form.reliability):
            known[key] = form._replace(role="short")
    kept = [form for form in forms if form.role == "preferred"]
    return list(dict.fromkeys([*kept, *known.values()]))
