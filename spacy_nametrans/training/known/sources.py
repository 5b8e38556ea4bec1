"""The sources of the shipped store, and how far each can be believed."""

from typing import NamedTuple

from ...candidates import Label
from ...known.cleaning import tidy_chinese, tidy_english
from ...known.entities import REGIONAL, Entity, Form, Role
from ...text.scripts import is_traditional


class Source(NamedTuple):
    name: str
    """As the evidence of a candidate gives it. Tables of one name are not independent, so they confirm nothing."""
    reliability: float
    """The share of its rows that an editor would accept, estimated from reading samples."""
    fame: float
    """Of an entity about which nothing is known but that this source holds it."""
    country: str = ""

    def entity(self, kind: Label | None, zh: str, en: str, role: Role = "preferred", region: str = "") -> Entity:
        """The entity of one row. A name from Taiwan or Hong Kong is no regional rendering, whatever its script."""
        zh = tidy_chinese(zh)
        region = "" if self.country else region or (REGIONAL if is_traditional(zh) else "")
        english = [Form(tidy_english(en), self.name, self.reliability)] if en else []
        return Entity(kind, self.fame, english, [Form(zh, self.name, self.reliability, role, region)], "", self.country)


OWN = "model-labelled list"
WIKI = "Wikidata and Wikipedia"
_ROR = "Research Organization Registry"
_LISTED = "mainland listed companies"
_UNIVERSITIES = "lists of universities"

SOURCES = {
    "list": Source(OWN, 0.97, 3.0),
    "seed": Source(OWN, 0.93, 2.8),
    "seed_words": Source(OWN, 0.85, 2.5),
    "wikidata_queries": Source(WIKI, 0.88, 1.0),
    "wikidata_2024": Source(WIKI, 0.9, 1.5),
    "wikidata_xfactr": Source(WIKI, 0.88, 1.6),
    "wikidata_xfactr_alias": Source(WIKI, 0.8, 1.6),
    "wikidata_gf": Source(WIKI, 0.88, 1.0),
    "wikidata_full": Source(WIKI, 0.88, 1.3),
    "wikidata_titles": Source(WIKI, 0.85, 1.5),
    "wikidict_latin": Source(WIKI, 0.88, 1.3),
    "titles": Source(WIKI, 0.8, 1.0),
    "chinese_elite": Source(WIKI, 0.88, 1.5),
    "dbpedia": Source(WIKI, 0.8, 1.5),
    "everypolitician": Source(WIKI, 0.88, 1.5),
    "politicians_2023": Source(WIKI, 0.9, 1.8),
    "democratic_commons": Source(WIKI, 0.9, 2.0),
    "footballers_2025": Source(WIKI, 0.9, 2.5),
    "cgroup": Source("Chinese Wikipedia's conversion groups", 0.92, 2.0),
    "voa_mined": Source("Voice of America", 0.82, 1.8),
    "geonames": Source("GeoNames", 0.75, 0.5),
    "cldr": Source("Unicode CLDR", 0.88, 2.5),
    "cedict": Source("CC-CEDICT", 0.8, 2.0),
    "cedict_org_BYSA": Source("CC-CEDICT", 0.8, 2.0),
    "cedpane": Source("CedPane", 0.88, 2.0),
    "cedpane_org": Source("CedPane", 0.8, 1.8),
    "jmnedict": Source("JMnedict", 0.8, 0.7, "JP"),
    "korea_legislators": Source("Korea's National Assembly", 0.85, 1.5, "KR"),
    "taiwan_legislators": Source("Taiwan's Legislative Yuan", 0.9, 2.3, "TW"),
    "macau_legislators": Source("Macau's Legislative Assembly", 0.9, 1.8, "MO"),
    "hk_legco": Source("Hong Kong's Legislative Council", 0.92, 2.3, "HK"),
    "hk_schools": Source("Hong Kong's Education Bureau", 0.9, 0.5, "HK"),
    "mainland_listed": Source(_LISTED, 0.93, 1.8, "CN"),
    "mainland_listed_short": Source(_LISTED, 0.88, 1.8, "CN"),
    "ashare": Source(_LISTED, 0.93, 1.8, "CN"),
    "us_listed": Source("US listed companies", 0.8, 1.8),
    "taiwan_listed": Source("Taiwan's listed companies", 0.4, 1.2, "TW"),
    "taiwan_listed_short": Source("Taiwan's listed companies", 0.7, 1.2, "TW"),
    "taiwan_agencies": Source("Taiwan's laws and regulations", 0.92, 2.0, "TW"),
    "taiwan_post": Source("Chunghwa Post", 0.93, 2.0, "TW"),
    "taiwan_post_roads": Source("Chunghwa Post", 0.93, 0.0, "TW"),
    "taiwan_post_villages": Source("Chunghwa Post", 0.93, 0.0, "TW"),
    "china_english": Source(WIKI, 0.85, 1.8, "CN"),
    "china_divisions": Source("China's administrative divisions", 0.86, 0.5, "CN"),
    "ror": Source(_ROR, 0.92, 1.3),
    "ror_aliases": Source(_ROR, 0.6, 1.0),
    "grid_order_joined": Source(_ROR, 0.75, 1.0),
    "cn_universities": Source(_UNIVERSITIES, 0.92, 1.8, "CN"),
    "ragflow_schools": Source(_UNIVERSITIES, 0.7, 1.3),
    "aspi_defence": Source("MISP galaxy", 0.8, 1.0, "CN"),
    "firstdata": Source("FirstData", 0.8, 1.8),
    "nsi": Source("name-suggestion-index", 0.75, 1.3),
}
"""By the `from` column of the public tables, or by a name of our own for a table without one."""


def is_checked(entity: Entity) -> bool:
    """Whether it comes from assets/known, whose rows a second pass confirmed."""
    return entity.zh[0].source == OWN and entity.zh[0].region == "CN"
