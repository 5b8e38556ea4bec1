"""Importing the public tables of names, one function for each."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import cast

from ...candidates import Label
from ...known.cleaning import LINK_WORDS, tidy_chinese, tidy_english
from ...known.entities import Entity, Form, Role
from ...text.pinyin import spell, syllables
from ...text.scripts import DOT, has_han, to_simplified
from ..cedict import read_cedict
from ..corpus import Corpus
from .sources import SOURCES, WIKI

_FAME_SCALES: dict[str, Callable[[float], float]] = {
    "population": lambda people: math.log10(people) - 2.8,
    "daily_views": lambda views: math.log10(views) + 0.3,
    "articles": lambda articles: math.log10(articles) + 1.8,
    "label_languages": lambda languages: 1.25 * math.log10(languages) + 0.6,
}
"""From each source's own figure to fame, set so that the entities which the lists in assets/known also hold agree."""
_ROLES: dict[str, Role] = {"wikidata_xfactr_alias": "alias", "ror_aliases": "alias"}
_ORIGINS = {"japanese": "JP", "korean": "KR"}
_NOT_A_TITLE = re.compile(r"^\W*\d|\d{3}|^List of|[:!?/]")
_DIVISIONS = {
    "省": "",
    "市": "",
    "区": " District",
    "县": " County",
    "镇": " Town",
    "乡": " Township",
    "街道": " Subdistrict",
}
_DIVISION_FAMES = (4.0, 3.0, 2.0, 0.5)
_OFFICE = re.compile(r"(?:Adm(?:iral)?|General|Congressman|Representative|Senator|Dr\.|Sir) (\S+ \S+)")
_QUALIFIER = re.compile(r" \(.*[a-z]\)$")
_GENERATION = re.compile(r", (Jr|Sr|D\.C)\b")
_TERM = re.compile("[属语症病炎]$|亚[科目]$|列表$|军事$")
_NO_BODY = re.compile(
    "(?:国务卿|总统|总理|首相|大臣|主席|总督|长官|司令|专员|大使|议员|国王|总裁|行政官|总书记|[部州市省县议院局署总]长|秘书长"
    "|[教宗族朝奖]|阶级|主义|指数|条约|公约|规约|战舰)$"
)
_REALM = re.compile("(?:帝|王|公|汗|共和|苏丹|酋长)国$")
_TOWNSHIP = 3
_TAIWAN_CODE = "71"  # the gazetteer's codes from here on are for Taiwan, Hong Kong and Macao
_LONG_VOWEL = re.compile("(?<=o)(?:o|u(?!e))|(?<=u)u")

_PROPER_GLOSS = re.compile(r"[A-ZÀ-Ý][\w'.&-]*( (of |for |and |the |de |van |von )*[A-ZÀ-Ý][\w'.&-]*)*")
_BEFORE_GLOSS = re.compile(r"^(abbr\. for [^ ,]*\][^,]*, )?(the )?")
_GENERIC_IN_GLOSS = re.compile(r" (county|district|township|river|province)\b")
_NO_FORM = re.compile(r"name\)|^\S+ [A-Z]\w+zu\b")
"""A gloss that only describes the name, or that spells an ethnic group with its 族: Lancang Lahuzu."""
_GLOSS_CUES = re.compile(
    r"(?P<PERSON>\((?:c\. )?\d+(?: BC)?-[^)]*\))"
    r"|(?P<ORG>\b(?:company|corporation|university|organi[sz]ation|agency|party|bank|newspaper|airlines?|brand)\b)"
    r"|(?P<LOC>\b(?:city|county|district|town|township|province|capital|state|country|river|islands?|region|lake)\b)",
    re.IGNORECASE,
)


def known_table(corpus: Corpus) -> Iterator[Entity]:
    """The table names.tsv, which gathers many sources."""
    for row in corpus.rows("names.", "zh", "en", "from"):
        table, kind = row["from"], cast(Label | None, None if row["type"] == "unknown" else row["type"])
        if table in ("democratic_commons", "politicians_2023") and DOT not in row["zh"] and row["region"] != "CN":
            source = SOURCES[table]._replace(country=row["region"])
        else:
            source = SOURCES[table]
        role = "short" if table.endswith("_short") else _ROLES.get(table, "preferred")
        entity = source.entity(kind, row["zh"], row["en"], role, row["region"] * (table != "everypolitician"))
        if row["fame"] and float(row["fame"]) > 0:
            entity = entity._replace(fame=max(_FAME_SCALES[row["fame_unit"]](float(row["fame"])), source.fame - 0.5))
        if _is_name(row["en"], kind) and not (table == "geonames" and _is_seat(row["zh"], row["en"])):
            yield _without_additions(entity)._replace(id=row["qid"])


def pair_tables(corpus: Corpus) -> Iterator[Entity]:
    """The pairs that train the engines. Those that only show a pattern are made up."""
    patterns = {row["zh"] for row in corpus.rows("org-pairs-regular", "zh", "en")}
    for row in corpus.rows("org-pairs", "zh", "en"):
        table, region = row.get("from") or "seed", row.get("region", "")
        if table != "seed" or row["zh"] not in patterns:
            source = SOURCES[table]._replace(country=region) if region in ("CN", "TW", "HK") else SOURCES[table]
            yield source.entity("ORG", row["zh"], row["en"], _ROLES.get(table, "preferred"))
    for row in corpus.rows("person-full", "zh", "en"):
        source = SOURCES[row.get("from") or "seed"]._replace(country=_ORIGINS.get(row.get("origin", ""), ""))
        yield _without_additions(source.entity("PERSON", row["zh"], row["en"]))


def japanese_people(corpus: Corpus) -> Iterator[Entity]:
    """JMnedict puts the surname first and spells out long vowels, and English news does neither."""
    for row in corpus.rows("japanese-full", "zh", "en"):
        if len(words := _LONG_VOWEL.sub("", row["en"].lower()).split()) == 2:
            yield SOURCES["jmnedict"].entity("PERSON", row["zh"], " ".join(map(str.capitalize, reversed(words))))


def wiki_titles(corpus: Corpus) -> Iterator[Entity]:
    """The titles are untyped, and many are not names. One ordinary word is a term, or a work that bears it."""
    for row in corpus.rows("wiki-titles", "zh", "en"):
        chinese, (english, comma, _) = tidy_chinese(row["zh"]), tidy_english(row["en"]).partition(", ")
        kind: Label | None = "PERSON" if DOT in chinese and " " in english else "LOC" if comma else None
        is_word = kind is None and not ordinary_words().isdisjoint((english.lower(), english.lower().removesuffix("s")))
        if has_han(chinese) and _is_name(english, None) and not is_word and not _NOT_A_TITLE.search(english):
            yield _without_additions(SOURCES["titles"].entity(kind, chinese, english))


def places(corpus: Corpus) -> Iterator[Entity]:
    for row in corpus.rows("places-world", "zh", "en"):
        yield SOURCES["cldr"].entity("LOC", row["zh"], row["en"])
    for row in corpus.rows("places-china-english", "zh", "en"):
        yield SOURCES["china_english"].entity("LOC", row["zh"], row["en"])
    source = SOURCES["china_divisions"]
    for row in corpus.rows("places-china-pinyin", "zh", "zh_short", "pinyin", "level"):
        short, level, syllables = row["zh_short"], int(row["level"]), row["pinyin"].replace("v", "ü").split()
        generic = _DIVISIONS.get(row["zh"].removeprefix(short))
        if generic is not None and row["code"] < _TAIWAN_CODE and len(syllables) == len(short):
            entity = source.entity("LOC", row["zh"], spell(syllables) + generic)._replace(fame=_DIVISION_FAMES[level])
            if level < _TOWNSHIP:
                en, zh = (Form(text, source.name, source.reliability, "short") for text in (spell(syllables), short))
                entity = entity._replace(en=[*entity.en, en], zh=[*entity.zh, zh])
            yield entity


def dictionary_names() -> Iterator[Entity]:
    """CC-CEDICT's proper names, typed by the first telling word of their definition."""
    for entry in read_cedict():
        gloss = _BEFORE_GLOSS.sub("", entry.definitions[0])
        if entry.is_proper and len(entry.simplified) > 1 and (name := _PROPER_GLOSS.match(gloss)):
            rest, cue = gloss[name.end() :], _GLOSS_CUES.search(gloss)
            kind = cast(Label | None, cue.lastgroup if cue else None)
            generic = _GENERIC_IN_GLOSS.match(rest) if entry.simplified[-1] in "县区乡河江省" else None
            if (kind == "LOC" or not rest or rest.startswith((",", " ("))) and not _NO_FORM.search(gloss):
                region = "TW" if "(Tw)" in gloss else ""
                english = name[0] + (generic[0].title() if generic else "")
                yield SOURCES["cedict"].entity(kind, entry.simplified, english, region=region)


@cache
def ordinary_words() -> set[str]:
    """The English words that CC-CEDICT writes in lower case."""
    glosses = (gloss for entry in read_cedict() if not entry.is_proper for gloss in entry.definitions)
    return {word for gloss in glosses for word in re.findall(r"\b[a-z]+\b(?![\d'])", gloss)}


def names_only(rows: Iterable[Entity]) -> Iterator[Entity]:
    """Without common nouns, and the titles of embassies, which no editor would write.

    An office, a faith, a treaty or a ticker that is an everyday word (美国国务卿, 基督教, 国产) loses its kind, so that
    it is translated when asked for and not found as a body.
    """
    words = {entry.simplified for entry in read_cedict() if not entry.is_proper}
    for row in rows:
        english, chinese = row.en[0].text, to_simplified(row.zh[0].text)
        is_noun = row.kind is None and (chinese in words or _TERM.search(chinese))
        if row.kind == "ORG" and "listed companies" in row.zh[0].source and chinese in words:
            row = row._replace(kind=None)
        if row.kind == "ORG" and row.zh[0].source == WIKI:
            is_ordinary = ordinary_words().issuperset(english.lower().split())
            is_noun = is_ordinary and (chinese in words if " " not in english else not _is_name(english, None))
            row = row._replace(kind=None if _NO_BODY.search(chinese) else "LOC" if _REALM.search(chinese) else "ORG")
        if english and chinese and not is_noun and not ("驻" in chinese and ", " in english):
            yield row


def _without_additions(entity: Entity) -> Entity:
    """Encyclopedias add to one title what the other lacks: a person's middle name or office, a town's state or rank."""
    [en], [zh] = entity.en, entity.zh
    parts = zh.text.split(DOT)
    if entity.kind == "PERSON" and len(parts) > len(en.text.split()) == 2 and zh.role == "preferred":
        return entity._replace(zh=[zh._replace(text=parts[0] + DOT + parts[-1]), zh._replace(role="alias")])
    if entity.kind == "PERSON" and (titled := _OFFICE.fullmatch(en.text)) and len(parts) == 2:
        return entity._replace(en=[en._replace(text=titled[1])])
    if entity.kind != "ORG" and "(" not in zh.text and (bracket := _QUALIFIER.search(en.text)):
        return entity._replace(en=[en._replace(text=en.text[: bracket.start()])])
    if entity.kind in ("LOC", "PERSON") and ", " in en.text and not _GENERATION.search(en.text):
        return entity._replace(en=[en._replace(text=en.text.partition(", ")[0])])
    return entity


def _is_seat(chinese: str, english: str) -> bool:
    """GeoNames lists a Chinese division among the names of the village that is its seat."""
    return chinese.endswith(tuple(_DIVISIONS)) and not english.lower().startswith(syllables(chinese[0])[0])


def _is_name(english: str, kind: Label | None) -> bool:
    """Encyclopedias write a common noun in sentence case."""
    words = english.split(" (")[0].split()
    if not words or has_han(english) or (english.islower() and len(words) > 1):
        return False
    return kind is not None or not any(word.islower() and word not in LINK_WORDS for word in words)
