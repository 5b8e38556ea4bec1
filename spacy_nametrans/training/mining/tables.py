"""The miner's tables: which characters names are made of, which write each syllable, and what nouns mean."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping

from ...mining.model import UNSEEN_ODDS
from ...mining.namesakes import stem
from ...mining.sounds import syllables
from ...mining.tagger import nouns
from ...text.scripts import DOT, HAN, has_han
from ..cedict import CedictEntry
from ..corpus import Corpus
from ..person.pairs import read_pairs
from .stock import Stock, StockName

_HAN = re.compile(f"[{HAN}]")
_REMARK = re.compile(r"\(.*?\)")
_SHORT_DEFINITION = re.compile(r"[a-z]{3,}(?: [a-z]{3,})?")


def character_odds(corpus: Corpus, stock: Stock, texts: Iterable[str]) -> dict[str, dict[str, float]]:
    """For each place in each kind of name, the log odds of a character there against `texts`."""
    foreign = [part for name in stock["full"] + stock["surname"] for part in name.chinese.split(DOT)]
    foreign += [pair.chinese for pair in read_pairs(corpus, "person-parts")]
    native = [name.chinese for name in stock["native"] + stock["adopted"]]
    japanese = [name.chinese for name in stock["japanese"]] + [
        pair.chinese for pair in read_pairs(corpus, "japanese-full")
    ]
    surnames = _counted(name[0] for name in native)
    given = _counted(name[1:] for name in native)
    counts: dict[str, Mapping[str, float]] = {
        "foreign": _counted(foreign),
        "foreign opening": _counted(part[:1] for part in foreign),
        "surname": _mixed(surnames, _weights(corpus, "chinese-surnames")),
        "given": _mixed(given, _weights(corpus, "chinese-given-characters")),
        "japanese": _counted(name[1:] for name in japanese),
        "japanese opening": _counted(name[0] for name in japanese),
    }
    background = _counted(texts)
    return {kind: _odds(found, background) for kind, found in counts.items()}


def syllable_characters(names: Iterable[StockName]) -> dict[str, str]:
    """The usual character for each syllable, from the names that have exactly one character for each."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for latin, chinese in names:
        sounds, characters = syllables(latin), _HAN.findall(chinese)
        if len(sounds) == len(characters):
            for sound, character in zip(sounds, characters, strict=True):
                counts[sound][character] += 1
    return {sound: characters.most_common(1)[0][0] for sound, characters in counts.items()}


def glosses(entries: Iterable[CedictEntry], stop_words: Collection[str]) -> dict[str, str]:
    """For each noun of the dictionary, the stems of its short English definitions."""
    found: dict[str, list[str]] = defaultdict(list)
    for entry in entries:
        word = entry.simplified
        if len(word) > 1 and has_han(word) and nouns(word) == [word]:
            senses = [_REMARK.sub("", definition).strip().lower() for definition in entry.definitions]
            words = [word for sense in senses if _SHORT_DEFINITION.fullmatch(sense) for word in sense.split()]
            found[word] += [stem(word) for word in words if word not in stop_words]
    return {word: " ".join(dict.fromkeys(stems)) for word, stems in found.items() if stems}


def _counted(texts: Iterable[str]) -> Counter[str]:
    return Counter(_HAN.findall("".join(texts)))


def _weights(corpus: Corpus, kind: str) -> dict[str, float]:
    weights: dict[str, float] = defaultdict(float)
    for row in corpus.rows(kind, "zh"):
        weights[row["zh"][0]] += float(row.get("weight") or 1)
    return weights


def _mixed(*tables: Mapping[str, float]) -> dict[str, float]:
    """The tables' shares added up, so that each table has the same say."""
    shares: dict[str, float] = defaultdict(float)
    for table in tables:
        total = sum(table.values())
        for character, count in table.items():
            shares[character] += count / total
    return shares


def _odds(counts: Mapping[str, float], background: Counter[str]) -> dict[str, float]:
    total, everything = sum(counts.values()), background.total() + len(background)
    ratios = {one: count / total / ((background[one] + 1) / everything) for one, count in counts.items()}
    return {character: round(math.log(ratio + math.exp(UNSEEN_ODDS)), 2) for character, ratio in ratios.items()}
