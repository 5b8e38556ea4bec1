"""Reading the lists behind pinyin, Wade-Giles, Hong Kong and Korean spellings of names."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from pypinyin import Style, lazy_pinyin

from ...person.reading import CANTONESE, CHINESE, KOREAN, TAIWANESE
from ...text.pinyin import UNREADABLE, spell, syllables
from ...text.scripts import to_simplified
from ..corpus import Corpus
from .syllabary import Syllabary
from .weights import Weights, by_rank, normalized

LISTED_CHINESE, LISTED_KOREANS, LISTED_SPELLINGS = 3000, 300, 4.0
"""How many people a list is worth, beside the names that are counted."""
RARE = 0.04
"""The count of a character that only a dictionary of readings has."""
UNWEIGHTED_SURNAME = 5.0
SURNAME_LEAK = 2.2
"""The list of given-name characters counts surnames too, this many times their weight in the list of surnames."""
FLATTENING = 0.7
"""The list is of people alive today. Other generations chose other characters."""
LEAST_KEPT = 0.02
PINYIN_IN_TAIWAN = 0.1
BASIC_CHARACTERS = [chr(code) for code in range(0x4E00, 0xA000)]
_AS_ROMANIZED = {"(?<!n)g$": "k", "b$": "p", "weo": "wo", "yi": "ui"}
"""Where the Revised Romanization differs from Unicode's names of the hangul syllables."""


def syllabaries(corpus: Corpus) -> list[Syllabary]:
    """In the order in which they get to claim a name."""
    readings = list(corpus.rows("character-readings", "zh"))
    surnames: dict[str, dict[str, str]] = defaultdict(dict)
    for row in corpus.rows("chinese-surnames", "zh"):
        surnames[row["zh"]] |= row
    weights = {name: float(row.get("weight") or UNWEIGHTED_SURNAME) for name, row in surnames.items()}
    counts, characters = normalized(weights, LISTED_CHINESE), _given_characters(corpus, weights)
    for name, row in surnames.items():
        row[CHINESE] = row.get("pinyin") or spell(syllables(name))
    spelled = {
        origin: {name: by_rank(row[origin], counts[name]) for name, row in surnames.items() if row.get(origin)}
        for origin in (CHINESE, CANTONESE, TAIWANESE)
    }
    mandarin = {each: sound for each in BASIC_CHARACTERS if (sound := syllables(each)[0]) != UNREADABLE}
    wade_giles = _wade_giles(mandarin)
    mandarin |= {row["zh"]: row["en"] for row in corpus.rows("chinese-readings", "zh", "en")}
    jyutping = {to_simplified(r["zh"]): r["kCantonese"].split()[0][:-1] for r in readings if r.get("kCantonese")}
    return [
        Syllabary(CHINESE, spelled[CHINESE], characters, mandarin, {each: {each: 1.0} for each in mandarin.values()}),
        _korean(corpus, readings),
        Syllabary(CANTONESE, spelled[CANTONESE], characters, jyutping, _hong_kong(corpus, set(jyutping.values()))),
        Syllabary(TAIWANESE, spelled[TAIWANESE], characters, mandarin, wade_giles),
    ]


def in_common_use(character: str) -> bool:
    """Whether the mainland's first standard, GB 2312, has the character."""
    return bool(character.encode("gb2312", "ignore"))


def _given_characters(corpus: Corpus, surnames: Weights) -> Weights:
    listed: Weights = defaultdict(float)
    for row in corpus.rows("chinese-given-characters", "zh", "weight"):
        weight = float(row["weight"])
        listed[row["zh"]] += max(weight - SURNAME_LEAK * surnames.get(row["zh"], 0.0), LEAST_KEPT * weight)
    counts = normalized({each: weight**FLATTENING for each, weight in listed.items()}, 2 * LISTED_CHINESE)
    counts |= {row["zh"]: counts.get(row["zh"], 0.0) for row in corpus.rows("chinese-readings", "zh", "en")}
    return {each: RARE + counts.get(each, 0.0) for each in [*filter(in_common_use, BASIC_CHARACTERS), *counts]}


def _wade_giles(mandarin: Mapping[str, str]) -> dict[str, Weights]:
    """Passports leave out the apostrophes and umlauts, and some people use pinyin."""
    spellings = {}
    for sound, character in {sound: character for character, sound in mandarin.items()}.items():
        spelling = lazy_pinyin(character, style=Style.WADEGILES)[0].replace("'", "").replace("v", "u")
        spellings[sound] = {sound: PINYIN_IN_TAIWAN * LISTED_SPELLINGS} | {spelling: LISTED_SPELLINGS}
    return spellings


def _hong_kong(corpus: Corpus, sounds: Collection[str]) -> dict[str, Weights]:
    parts: dict[str, dict[str, Weights]] = {"initial": {"": {"": 1.0}}, "final": {}}
    for row in corpus.rows("chinese-jyutping", "part", "jyutping", "en"):
        parts[row["part"]][row["jyutping"]] = by_rank(row["en"])
    return {
        initial + final: {
            (start + end).replace("yy", "y"): LISTED_SPELLINGS * first * second
            for start, first in starts.items()
            for end, second in ends.items()
        }
        for initial, starts in parts["initial"].items()
        for final, ends in parts["final"].items()
        if initial + final in sounds
    }


def _korean(corpus: Corpus, readings: Sequence[Mapping[str, str]]) -> Syllabary:
    surnames = {
        row["zh"]: by_rank(row["en"], LISTED_KOREANS * float(row["per_thousand"]) / 1000)
        for row in corpus.rows("korean-surnames", "zh", "en", "per_thousand")
    }
    sounds = {to_simplified(row["zh"]): row["kHangul"][0] for row in readings if row.get("kHangul")}
    characters = dict.fromkeys(sounds, RARE)
    spellings = {hangul: {_revised_romanization(hangul): 1.0} for hangul in sounds.values()}
    for row in corpus.rows("korean-syllables", "hangul", "en", "zh"):
        spellings[row["hangul"]] = by_rank(row["en"], LISTED_SPELLINGS)
        sounds |= dict.fromkeys(row["zh"], row["hangul"])
        characters |= {character: 1 / rank for rank, character in enumerate(row["zh"], 1)}
    return Syllabary(KOREAN, surnames, characters, sounds, spellings)


def _revised_romanization(hangul: str) -> str:
    spelling = unicodedata.name(hangul).split()[-1].lower()
    for pattern, usual in _AS_ROMANIZED.items():
        spelling = re.sub(pattern, usual, spelling)
    return spelling
