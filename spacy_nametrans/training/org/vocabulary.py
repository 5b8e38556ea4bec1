"""Filling the dictionary from the word lists and the tables of places."""

import re
from collections.abc import Iterator
from itertools import permutations
from typing import Any
from zlib import crc32

from ...org.analysis.segmenter import tidy
from ...org.kinds import BODY, CONJUNCTION, COUNTRY, DIVISION, HEAD, LEGAL, MODIFIER, NAME, PLACE, PREPOSITION
from ...text.pinyin import spell, syllables
from ..corpus import Corpus
from .entries import RARE_PRIOR, Entries, ranked_reliabilities

# p(word | kind) for a word of each source, before any name is seen.
LISTED_PRIORS = {MODIFIER: 2e-4, HEAD: 1e-3, LEGAL: 1e-2, PLACE: 1e-4, COUNTRY: 2e-3, NAME: 1e-4, BODY: 2e-4}
LISTED_PRIORS |= {CONJUNCTION: 0.2, PREPOSITION: 0.5, DIVISION: 0.0}
_PLACE_PRIORS = (1e-2, 5e-4, 5e-5)  # provinces, prefectures, counties
_LONG_DIVISION = 3  # English may leave out 市, but not 自治区
LISTED_RELIABILITY, _GAZETTEER_RELIABILITY = 0.95, 0.8
SHOP, INITIAL = "shop", "initial"
_TAIWANESE_COUNTRY = "country-tw"
"""A country as Taiwan writes it, which is read and never written."""
_KIND_NAMES = {"industry": MODIFIER, "brand": NAME, SHOP: HEAD, _TAIWANESE_COUNTRY: COUNTRY}
_PAIRED = "中美日俄港台"
"""The initials that names pair with any other: 中阿, 港加."""
_ANY_PLACE_DIVISIONS = "省市县州区"
_FEATURE = re.compile(" (?:Sea|Ocean|River|Lake|Mountains?|Plains?|Gorges)$")
"""A county that is named after one is spelled: 南海区 is Nanhai District."""

QUALIFIER = re.compile(r" ?\([^()]*\)")


def read_vocabulary(corpus: Corpus) -> Entries:
    entries = Entries()
    _add_word_lists(entries, corpus)
    for row in corpus.rows("org-words", "zh", "en", "kind"):
        if row["kind"] == _TAIWANESE_COUNTRY:
            entries.words[tidy(row["zh"])][COUNTRY].prior = LISTED_PRIORS[COUNTRY] / 15
    _add_chinese_places(entries, corpus)
    _add_world_places(entries, corpus)
    _add_paired_countries(
        entries, {text: english[0] for text, kind, english in listed_words(corpus) if kind == INITIAL}
    )
    return entries


def listed_words(corpus: Corpus) -> Iterator[tuple[str, str, list[str]]]:
    """The text, the kind and the translations of each row of the word lists."""
    for row in corpus.rows("org-words", "zh", "en", "kind"):
        yield tidy(row["zh"]), _KIND_NAMES.get(row["kind"], row["kind"]), row["en"].split(" | ")


def word_tables(corpus: Corpus) -> dict[str, dict[str, Any]]:
    """What the tagger takes straight from the lists."""
    rows = list(corpus.rows("org-words", "zh", "en", "kind"))
    groups: dict[str, list[int]] = {}
    for line in corpus.lines("org-trade-groups"):
        for word in tidy(line.replace(" ", ",")).split(","):
            groups.setdefault(word, []).append(crc32(line.encode()))
    return {
        "endings": {
            tidy(row["zh"]): _KIND_NAMES.get(row["kind"], LEGAL) for row in rows if row["kind"] in (LEGAL, SHOP)
        },
        "initials": {row["zh"]: row["full"] for row in rows if row["kind"] == INITIAL and row.get("full")},
        "trade groups": groups,
    }


def _add_paired_countries(entries: Entries, initials: dict[str, str]) -> None:
    for (first, left), (second, right) in permutations(initials.items(), 2):
        if (first in _PAIRED or second == _PAIRED[0]) and first + second not in entries.words:
            prior = LISTED_PRIORS[MODIFIER] if _PAIRED[0] in first + second else RARE_PRIOR
            entries.add(first + second, MODIFIER, prior, [(f"{left}-{right}", LISTED_RELIABILITY)])


def _add_word_lists(entries: Entries, corpus: Corpus) -> None:
    """Brands are left to the store of known names."""
    for text, kind, translations in listed_words(corpus):
        if kind in (NAME, INITIAL):
            continue
        if kind == DIVISION:
            if len(text) > 1 or text not in _ANY_PLACE_DIVISIONS:
                entries.add(text, PLACE, _PLACE_PRIORS[1], ranked_reliabilities(translations, LISTED_RELIABILITY))
            translations += [""] * (len(text) < _LONG_DIVISION)
        entries.add(
            text, kind, LISTED_PRIORS.get(kind, RARE_PRIOR), ranked_reliabilities(translations, LISTED_RELIABILITY)
        )
        if entries.get(text, kind):
            entries.listed.add((text, kind))
    for text, kind in sorted(entries.listed):
        if kind == PLACE and not entries.has_ending(text, DIVISION):
            _add_divisions(entries, text)


def _add_divisions(entries: Entries, text: str) -> None:
    reliabilities = entries.words[text][PLACE].reliabilities.items()
    for division in _ANY_PLACE_DIVISIONS:
        if (division, DIVISION) in entries.listed and not any(_FEATURE.search(name) for name, _ in reliabilities):
            entries.add(text + division, PLACE, RARE_PRIOR, reliabilities, division)


def _add_chinese_places(entries: Entries, corpus: Corpus) -> None:
    """The gazetteer's own readings, which a word list's conventional spelling overrides."""
    rows = sorted(corpus.rows("places-china-pinyin", "zh", "zh_short", "pinyin", "level"), key=lambda row: row["level"])
    divisions = sorted((text for text, kind in entries.listed if kind == DIVISION), key=lambda text: (-len(text), text))
    peoples = _peoples(corpus)
    for row in rows:
        full, level = row["zh"], int(row["level"])
        endings = [division for division in divisions if full.endswith(division)]
        fitting = [one for one in endings if full.removesuffix(one).startswith(row["zh_short"])]  # 碑林区 is no 林区
        division = next(iter(fitting or endings), "")
        short = row["zh_short"] if row["zh_short"] != full else full.removesuffix(division)
        if division and short and level < len(_PLACE_PRIORS):
            name = spell(row["pinyin"].replace("v", "ü").split()[: len(short)])
            _add_chinese_place(entries, full, short, division, name, _PLACE_PRIORS[level], peoples)


def _add_chinese_place(
    entries: Entries, full: str, short: str, division: str, name: str, prior: float, peoples: dict[str, str]
) -> None:
    """Of two places with the same characters the first, and so the larger, gives the reading."""
    if (known := entries.get(short, PLACE)) and len(short) > 1 and not _FEATURE.search(known.translations()[0][0]):
        name = known.translations()[0][0]
    if len(short) > 1:
        entries.add(short, PLACE, prior, [] if known else [(name, _GAZETTEER_RELIABILITY)])
    for text in dict.fromkeys([short + division, full]):
        ethnic = text.removeprefix(short).removesuffix(division)
        if entries.get(text, PLACE):
            entries.add(text, PLACE, prior)
        elif ethnic:
            rank = entries.words[division][DIVISION].translations()[0][0]
            named = " and ".join(peoples.get(one) or spell(syllables(one)) for one in ethnic.split("族") if one)
            entries.add(text, PLACE, prior, [(f"{name} {named} {rank}", _GAZETTEER_RELIABILITY)])
        else:
            entries.add(text, PLACE, prior, [(name, _GAZETTEER_RELIABILITY)], division)


def _peoples(corpus: Corpus) -> dict[str, str]:
    """The English of the ethnic groups in the names of autonomous divisions, by their names without 族."""
    rows = corpus.rows("place-words", "zh", "en", "kind")
    return {row["zh"].removesuffix("族"): row["en"] for row in rows if row["kind"] == "ethnic"}


def _add_world_places(entries: Entries, corpus: Corpus) -> None:
    for row in corpus.rows("places-world", "zh", "en", "kind"):
        text, kind = tidy(row["zh"]), COUNTRY if row["kind"] == "country" else PLACE
        if not entries.get(text, PLACE) and not entries.get(text, COUNTRY) and "(" not in text:
            entries.add(text, kind, LISTED_PRIORS[kind] / 10, [(QUALIFIER.sub("", row["en"]), _GAZETTEER_RELIABILITY)])
