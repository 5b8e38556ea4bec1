"""Known names in both languages, by the way in which their Chinese form relates to the Latin one."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ...mining.pages import plain
from ...person.translator import PersonTranslator
from ...text.scripts import DOT, HAN, LATIN
from ..corpus import Corpus
from ..person.pairs import PersonPair, dictionary_names, read_pairs

ADOPTED_SOUND = -14.0
"""A short form is an adopted name if it is less likely than this as a transliteration of the surname."""

_PERSON = re.compile(f"[{LATIN}][{LATIN}.'-]*(?: [{LATIN}][{LATIN}.'-]*){{1,3}}")
_DOTTED = re.compile(f"[{HAN}]+(?:[{DOT}-][{HAN}A-Z]+)*{DOT}[{HAN}]+")
_WHOLE = re.compile(f"[{HAN}]{{2,5}}")
_CHINESE_STYLE = re.compile(f"[{HAN}]{{2,3}}")
_KINDS = {"chinese": "native", "korean": "native", "japanese": "japanese"}


class StockName(NamedTuple):
    latin: str
    chinese: str


Stock = dict[str, list[StockName]]
"""Names by kind: full, surname, adopted, native (Chinese, Korean, Vietnamese), anglicized (native, with a Western
given name), japanese and organization."""


def gather(corpus: Corpus, translator: PersonTranslator) -> Stock:
    stock: Stock = defaultdict(list)
    for row in corpus.rows("mining-names", "en", "zh", "kind"):
        stock[row["kind"]].append(StockName(row["en"], plain(row["zh"])))
    dictionary = list(dictionary_names())
    for pair in read_pairs(corpus, "person-full") + dictionary:
        if kind := _kind(pair):
            stock[kind].append(StockName(pair.latin, pair.chinese))
    titles = read_pairs(corpus, "wiki-titles")
    chinese_surnames = {name.latin.split()[0] for name in stock["native"]}
    for name in _unlike_in_sound(titles + dictionary, stock, translator):
        stock["anglicized" if name.latin.split()[-1] in chinese_surnames else "adopted"].append(name)
    heads = tuple(organization_heads(corpus))
    stock["organization"] += [StockName(row["en"], plain(row["zh"])) for row in corpus.rows("org-pairs", "en", "zh")]
    stock["organization"] += [StockName(pair.latin, pair.chinese) for pair in titles if pair.chinese.endswith(heads)]
    return stock


def given_names(stock: Stock) -> set[str]:
    return {name.latin.split()[0] for name in stock["full"] + stock["surname"]}


def organization_heads(corpus: Corpus) -> dict[str, list[str]]:
    """The words that end the Chinese name of a body, each with the capitalized English words for it."""
    rows = [row for row in corpus.rows("org-words", "zh", "en") if row.get("kind") in ("head", "legal")]
    return {row["zh"]: list(filter(str.istitle, row["en"].split())) for row in rows if len(row["zh"]) > 1}


def _kind(pair: PersonPair) -> str | None:
    if not _PERSON.fullmatch(pair.latin):
        return None
    if _DOTTED.fullmatch(pair.chinese):
        return "full"
    return _KINDS.get(pair.origin) if _WHOLE.fullmatch(pair.chinese) else None


def _unlike_in_sound(titles: list[PersonPair], stock: Stock, translator: PersonTranslator) -> Iterator[StockName]:
    """Titles that pair a Western given name and a known surname with a Chinese-style name of another sound."""
    given = given_names(stock) - {name.latin.split()[0] for name in stock["native"]}
    surnames = {name.latin.split()[-1] for name in stock["full"]} | {name.latin.split()[0] for name in stock["native"]}
    names = [
        StockName(title.latin, title.chinese)
        for title in titles
        if _CHINESE_STYLE.fullmatch(title.chinese) and title.chinese[0] in translator.surnames
        if _PERSON.fullmatch(title.latin) and title.latin.istitle()
        if title.latin.split()[0] in given and title.latin.split()[-1] in surnames
    ]
    sounds = translator.score([(name.latin.split()[-1].lower(), name.chinese) for name in names])
    return (name for name, sound in zip(names, sounds, strict=True) if sound < ADOPTED_SOUND)
