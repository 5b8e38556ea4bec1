"""Bodies whose Chinese name has a country that their English name lacks: 挪威工党 is not just "Labour Party"."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ...known.entities import Entity, Form
from ...text.keys import lookup_key
from ...text.scripts import to_simplified
from ..corpus import Corpus
from .lists import ALTERNATIVES
from .sources import OWN

GENERIC_COUNT = 25
"""A word in the English names of so many bodies does not tell which is meant."""
UNQUALIFIED = 0.5
"""What is left of a body's fame under its bare name, which the bodies of other countries share."""

_LONGEST_COUNTRY = 8
_CONTINENTS = ("亚洲", "欧洲", "非洲", "美洲", "北美洲", "南美洲", "拉丁美洲", "大洋洲", "南极洲", "北美", "南美")
_CHINA = ("中国", "中华人民共和国")


def country_names(corpus: Corpus) -> dict[str, list[str]]:
    """The English noun and adjective of each Chinese name of a country."""
    rows = corpus.rows("org-words", "zh", "en", "kind")
    return {row["zh"]: row["en"].split(ALTERNATIVES) for row in rows if row["kind"] == "country"}


def is_country(entity: Entity, countries: Mapping[str, Sequence[str]]) -> bool:
    """Hong Kong and the like count, since they are as familiar."""
    names = {to_simplified(form.text) for form in entity.zh if form.role != "alias"}
    return entity.kind == "LOC" and any(name in countries or name in _CONTINENTS for name in names)


def with_countries_kept(rows: Sequence[Entity], countries: Mapping[str, Sequence[str]]) -> Iterator[Entity]:
    """Such a row becomes two entities: one with the country in both languages, and one with it in neither."""
    counts = Counter(word for row in rows if row.kind == "ORG" for form in row.en[:1] for word in _words(form))
    for row in rows:
        chinese = to_simplified(row.zh[0].text) if row.kind != "PERSON" and row.kind != "LOC" else ""
        ends = range(min(len(chinese) - 2, _LONGEST_COUNTRY), 1, -1)
        country = next((chinese[:end] for end in ends if chinese[:end] in countries), None)
        is_public = row.zh[0].source != OWN and bool(row.en)
        if not country or not is_public or not _is_generic(row.en[0], counts, countries[country]):
            yield row
            continue
        english, rest = row.en[0], row.zh[0].text[len(country) :]
        qualifier = "" if country in _CHINA else countries[country][-1] + " "
        yield row._replace(en=[english._replace(text=qualifier + english.text.removeprefix("The "))], id="")
        yield row._replace(zh=[row.zh[0]._replace(text=rest)], id="", fame=row.fame * UNQUALIFIED)


def _is_generic(form: Form, counts: Mapping[str, int], country: Iterable[str]) -> bool:
    words, key = _words(form), lookup_key(form.text)
    stems = [lookup_key(name)[:4] for name in country]
    is_marked = any(stem in key for stem in stems) or bool({"united", "royal", "british", "american"} & {*words})
    return not is_marked and all(counts.get(word, 0) >= GENERIC_COUNT for word in words)


def _words(form: Form) -> list[str]:
    return form.text.lower().split()
