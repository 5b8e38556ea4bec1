"""Countries, and names that say where they are in only one language: 挪威工党 is not just "Labour Party"."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence

from ...known.cleaning import LINK_WORDS
from ...known.entities import Entity
from ...measures import units
from ...place.words import DIVISION, FEATURE
from ...text.keys import lookup_key
from ...text.scripts import to_simplified
from ..corpus import Corpus
from .lists import ALTERNATIVES
from .sources import OWN, WIKI
from .tables import ordinary_words

GENERIC_COUNT = 25
"""A word in the English names of so many bodies does not tell which is meant."""
UNQUALIFIED = 0.5
"""What is left of a body's fame under its bare name, which the bodies of other countries share."""
WELL_KNOWN_PLACE = 2.5
"""A place of less fame that seems to open a name is more often a coincidence."""

_LONGEST_COUNTRY = 8
_STEM = 4
_CONTINENTS = ("亚洲", "欧洲", "非洲", "美洲", "北美洲", "南美洲", "拉丁美洲", "大洋洲", "南极洲", "北美", "南美")
_CHINA = ("中国", "中华人民共和国")


def country_names(corpus: Corpus) -> dict[str, list[str]]:
    """The English noun and adjective of each Chinese name of a country."""
    rows = corpus.rows("org-words", "zh", "en", "kind")
    return {row["zh"]: row["en"].split(ALTERNATIVES) for row in rows if row["kind"] == "country"}


def is_country(entity: Entity, countries: Mapping[str, Sequence[str]]) -> bool:
    """Continents and Taiwan count: they are as familiar, and the news pairs them with countries (美台)."""
    names = {to_simplified(form.text) for form in entity.zh if form.role != "alias"}
    return entity.kind == "LOC" and any(name in countries or name in (*_CONTINENTS, "台湾") for name in names)


def with_countries_kept(rows: Sequence[Entity], countries: Mapping[str, Sequence[str]]) -> Iterator[Entity]:
    """The public rows of bodies with a generic name, mended so that both languages have the country or neither."""
    names = {row.en[0].text.lower() for row in rows if row.kind == "ORG" and row.en}
    counts = Counter(word for name in names for word in units(name))
    generic = {word for word, count in counts.items() if count >= GENERIC_COUNT} & (ordinary_words() | LINK_WORDS)
    chinese_names = {english[0]: chinese for chinese, english in countries.items()}
    for row in rows:
        if row.kind in ("PERSON", "LOC") or row.zh[0].source == OWN:
            yield row
            continue
        chinese, [english, *_] = to_simplified(row.zh[0].text), row.en
        if row.kind == "ORG" and (chinese in countries or english.text in chinese_names):
            if english.text in countries.get(chinese, ()):  # any other is a national team under its country's name
                yield row._replace(kind="LOC")
            continue
        country = _opening(chinese, countries)
        body, _, owner = english.text.replace(" of the ", " of ").rpartition(" of ")
        if country and _is_generic(english.text, generic) and not _names_country(english.text, countries[country]):
            qualifier = "" if country in _CHINA else countries[country][-1] + " "
            yield row._replace(en=[english._replace(text=qualifier + english.text.removeprefix("The "))], id="")
            bare = row.zh[0]._replace(text=row.zh[0].text[len(country) :])
            yield row._replace(zh=[bare], id="", fame=row.fame * UNQUALIFIED)
        elif not country and owner in chinese_names and _lacks(chinese, chinese_names[owner]) and " " in body:
            yield row._replace(en=[english._replace(text=body)], id="") if _is_generic(body, generic) else row
        else:
            yield row


def with_places_kept(rows: Sequence[Entity], corpus: Corpus) -> Iterator[Entity]:
    """An encyclopedia's "Town Hall" is 维尔纽斯市政厅, or any other town's. Such a name gains its place in English."""
    words = (row for row in corpus.rows("place-words", "en", "kind") if row["kind"] in (FEATURE, DIVISION))
    kinds = {word for row in words for word in row["en"].split(ALTERNATIVES) if " " in word}
    famous = (row for row in rows if row.kind == "LOC" and row.en and row.fame >= WELL_KNOWN_PLACE)
    places = {to_simplified(row.zh[0].text): row.en[0].text for row in sorted(famous, key=lambda row: row.fame)}
    for row in rows:
        is_kind = row.zh[0].source == WIKI and row.en[0].text in kinds
        if is_kind and (place := _opening(to_simplified(row.zh[0].text), places)):
            yield row._replace(en=[row.en[0]._replace(text=f"{places[place]} {row.en[0].text}")], id="")
        else:
            yield row


def _opening(chinese: str, places: Container[str]) -> str | None:
    ends = range(min(len(chinese) - 2, _LONGEST_COUNTRY), 1, -1)
    return next((chinese[:end] for end in ends if chinese[:end] in places), None)


def _is_generic(english: str, words: Container[str]) -> bool:
    return all(word in words for word in units(english))


def _names_country(english: str, country: Iterable[str]) -> bool:
    return any(lookup_key(name)[:_STEM] in lookup_key(english) for name in (*country, "United", "Royal"))


def _lacks(chinese: str, country: str) -> bool:
    """An abbreviation keeps a country's first character."""
    return country[0] not in chinese and country not in _CHINA and len(chinese) > 2
