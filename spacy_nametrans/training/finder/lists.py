"""Lists of names and words from the tables and dictionaries, by the kinds that sentence frames ask for."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product

from ...known.store import Store
from ...text.scripts import DOT, HAN, has_han, to_simplified
from ..corpus import Corpus
from .dictionaries import PROPER_ENGLISH, Entry, JiebaWord, cedict, common_words

ORG_TYPES = ("company", "education", "government", "healthcare", "nonprofit", "research", "other")
ORG_WORDS = ("brand", "modifier", "industry", "head", "legal")
ENGLISH_SPEAKING = frozenset(("US", "GB", "AU", "CA", "NZ", "IE", "IN", "CN", "SG", "ZA"))
PLACE_LEVELS = {"1": "any-city", "2": "any-county", "3": "any-town"}
GIVEN_SYLLABLES = 200
NAME_FLATTENING = 0.75
"""The power that evens out the weights of surnames and given characters, so that rare ones get their turn."""
FAME_BASE = 3.0
"""How many times more often a known name is drawn for each step of fame. The news itself has 10."""
COMMON_BEARERS = 300
"""English given names and surnames with fewer bearers stay out of the lexicon, which they would fill."""

_INNER_WORD = re.compile(r"(?<=[a-z,] )[A-Za-z][a-z]+\b")
_QUALIFIER = re.compile(r"\s*[(（].*[)）]$")
_ALL_HAN = re.compile(f"[{HAN}{DOT}]+")
_LEGAL_FORM = re.compile("(控股)?(集团)?(股份)?有限(责任)?公司$")
_NO_NAME = re.compile("[,，(（/]|^[a-z]|^.$")
_WORK = re.compile(r"film|album|song|novel|game|series|opera|book|manga|play\b")
_TITLE_KINDS = {
    "other": re.compile("(公司|集团|银行|航空|大学|学院|协会|组织|委员会|基金会|俱乐部|党|队|乐团|研究所|电视台)$"),
    "place": re.compile("[县市镇区州省郡村乡岛河湖山湾峡峰洋港]$|山脉$|[省州县]\\)$"),
    "thing": re.compile("(战争|战役|条约|事件|革命|帝国|王朝|主义|教堂|公园|机场|公路|铁路|[奖赛杯节站号语桥宫病症])$"),
}


def read_lists(corpus: Corpus, words: list[JiebaWord], store: Store) -> dict[str, list[str]]:
    """Texts by kind. A text that stands in its list several times is drawn more often."""
    lists = defaultdict(list)
    for source in (
        _people(corpus),
        _pinyin(corpus),
        _places(corpus),
        _organizations(corpus),
        _titles(corpus),
        _english_usage(corpus),
        cedict(),
    ):
        for kind, text in source:
            lists[kind].append(text)
    # What stands for "no name" in a frame must not make one: 大学 after a place, or a film named after its hero.
    harmless = set(lists["common-zh"]).difference(lists["head-zh"], lists["legal-zh"])
    first_names = set(lists["any-first-en"]) - {"The"}
    lists["work-en"] = [title for title in lists["work-en"] if title.partition(" ")[0] not in first_names]
    for kind, text in [*_short_names(lists), *common_words(words, harmless), *_stored(store, lists)]:
        lists[kind].append(text)
    return lists


def _people(corpus: Corpus) -> Iterator[Entry]:
    for kind, table in (("any-surname", "chinese-surnames"), ("any-given", "chinese-given-characters")):
        for row in corpus.rows(table, "zh"):
            yield from [(kind, row["zh"])] * round(float(row.get("weight") or 1) ** NAME_FLATTENING)
    for row in corpus.rows("person-parts", "en", "zh"):
        yield "any-part-en", row["en"][0].upper() + row["en"][1:]
        if len(row["zh"]) > 1 and _ALL_HAN.fullmatch(row["zh"]):
            yield "any-part-zh", row["zh"]
    for row in corpus.rows("person-full", "en", "zh"):
        if row.get("origin") == "chinese":
            yield from (("pinyin-en", row["en"]), ("chinese-zh", row["zh"]))
        else:
            yield from _full_name(row["en"], row["zh"])


def _pinyin(corpus: Corpus) -> Iterator[Entry]:
    """The parts of Chinese names in English text: surnames, and given names of one or two common syllables."""
    yield from (("pinyin-surname", row["pinyin"]) for row in corpus.rows("chinese-surnames") if row.get("pinyin"))
    weights: Counter[str] = Counter()
    for row in corpus.rows("chinese-given-characters", "en", "weight"):
        weights[row["en"]] += round(float(row["weight"]))
    syllables = [syllable for syllable, _ in weights.most_common(GIVEN_SYLLABLES)]
    yield from (("pinyin-syllable", syllable.title()) for syllable in syllables)
    yield from (("pinyin-given", (first + second).title()) for first, second in product(syllables, repeat=2))


def _full_name(en: str, zh: str) -> Iterator[Entry]:
    first, *rest = en.split()
    if rest and "," not in en:
        yield "full-en", en
        if rest[-1].istitle() and "of" not in rest and "." not in first + rest[-1]:
            yield from (("any-first-en", first), ("any-family-en", rest[-1]), ("upper-family-en", rest[-1].upper()))
    first, *rest = zh.split(DOT)
    yield "western-zh" if rest else "east-asian", zh
    if rest and len(rest[-1]) > 1:
        yield from (("first-zh", first), ("family-zh", rest[-1]))


def _places(corpus: Corpus) -> Iterator[Entry]:
    for row in corpus.rows("places-china-pinyin", "level", "zh"):
        if kind := PLACE_LEVELS.get(row["level"]):
            yield from ((kind, row["zh"]), (f"{kind}-short", row.get("zh_short") or row["zh"]))
    for row in corpus.rows("places-world", "zh", "en"):
        is_country = row.get("kind") == "country"
        yield "any-country" if is_country else "any-world-city", row["zh"]
        yield "any-country-en" if is_country else "any-city-en", row["en"]


def _organizations(corpus: Corpus) -> Iterator[Entry]:
    for row in corpus.rows("org-pairs", "zh", "en"):
        kind = row["type"] if row.get("type") in ORG_TYPES else "other"
        if row.get("from") != "hk_schools":  # in capitals, and so many that they would crowd out other schools
            yield from ((f"{kind}-zh", row["zh"]), (f"{kind}-en", row["en"].removeprefix("The ")))
        if not row.get("from"):  # the project's or the user's own, not a row of a public register
            yield from (("known-zh", row["zh"]), ("known-en", row["en"]))
    for row in corpus.rows("org-words", "zh", "en", "kind"):
        if (kind := row["kind"]) in ORG_WORDS:
            yield from ((f"{kind}-zh", row["zh"]), (f"{kind}-en", row["en"].partition(" | ")[0]))
    for row in corpus.rows("org-short-forms", "short"):
        yield "short-form", row["short"]
    for row in corpus.rows("org-names-en", "en"):
        if row.get("type") in ORG_TYPES and row.get("country") in ENGLISH_SPEAKING:
            yield f"{row['type']}-en", _QUALIFIER.sub("", row["en"]).removeprefix("The ")
    yield from (("registered-company", name) for name in corpus.lines("company-names-zh"))


def _titles(corpus: Corpus) -> Iterator[Entry]:
    """Encyclopedia titles have no type, but the Chinese one mostly shows it."""
    for row in corpus.rows("wiki-titles", "en", "zh"):
        en, zh, title = _QUALIFIER.sub("", row["en"]), _QUALIFIER.sub("", row["zh"]), to_simplified(row["zh"])
        kind = next((kind for kind, pattern in _TITLE_KINDS.items() if pattern.search(title)), None)
        if _WORK.search(row["en"], len(en)):
            yield from (("work-en", en), ("work-zh", zh))
        elif kind:
            if has_han(zh) and PROPER_ENGLISH.fullmatch(en := en.partition(",")[0]):
                yield from ((f"{kind}-zh", zh), ("other-en" if kind == "other" else f"any-{kind}-en", en))
        elif DOT in zh and en.istitle():
            yield from _full_name(en, zh)
        elif has_han(zh):
            yield from (("title-en", en), ("title-zh", zh))


def _english_usage(corpus: Corpus) -> Iterator[Entry]:
    """Which words are people's names, and which the news writes with a capital or without."""
    for kind, table, column in (
        ("census-given", "english-given-names", "births_1940_2024"),
        ("census-surname", "english-surnames", "people_2010"),
    ):
        for row in corpus.rows(table, "name", column):
            yield from [(kind, row["name"])] * math.isqrt(int(row[column]) // COMMON_BEARERS)
    counts = Counter(word for record in corpus.records("news-text-en") for word in _INNER_WORD.findall(record["text"]))
    for word, count in counts.items():
        yield from [("in-lower-case" if word.islower() else "with-capital", word)] * (count // 2)


def _stored(store: Store, lists: dict[str, list[str]]) -> list[Entry]:
    """The known names, without those that are common words too."""
    common = {*lists["common-zh"], *lists["lower-case"]}
    entries = []
    for number, entity in enumerate(store):
        # The fraction of a draw goes by the entity's number, so that only a share of the obscure ones is listed.
        draws = int(FAME_BASE ** (entity.fame - 2) + number % 10 / 10) if entity.kind else 0
        for language, forms in (("en", entity.en), ("zh", entity.zh)):
            texts = [form.text.removeprefix("The ") for form in forms if form.role != "alias"]
            if texts := [text for text in texts if text.lower() not in common and not _NO_NAME.search(text)]:
                entries += [(f"stored-{entity.kind}-{language}", texts[n % len(texts)]) for n in range(draws)]
    return entries


def _short_names(lists: dict[str, list[str]]) -> Iterator[Entry]:
    """Companies as the news calls them: 浙江明和科技股份有限公司 gives 明和科技 and the trade name 明和."""
    cities = sorted({*lists["any-city"], *lists["any-city-short"]}, key=lambda city: (-len(city), city))
    place = re.compile(f"(..省|{'|'.join(cities) or '..市'})*")
    for name in lists["company-zh"]:
        short = _LEGAL_FORM.sub("", place.sub("", name, count=1))
        if short != name and len(short) in (4, 6) and _ALL_HAN.fullmatch(short):
            yield from (("listed-short", short[-4:]), ("any-trade", short[-4:-2]))
    yield from (("any-brand-en", name) for name in lists["company-en"] if name.isalpha())
