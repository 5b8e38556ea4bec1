"""The Mandarin, Cantonese, Korean and Vietnamese readings of characters, which `text.romanization` spells."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from pypinyin import Style, pinyin

from ... import store
from ...packed_table import pack_table
from ...text.pinyin import UNREADABLE, syllables
from ...text.romanization.characters import CANTONESE, KOREAN, MODEL, PINYIN, VIETNAMESE
from ...text.scripts import has_han, to_simplified
from ..corpus import Corpus

Reading = tuple[str, str]


def fit_sounds(corpus: Corpus, folder: Path) -> None:
    """Without Unihan's table in the corpus, the shipped readings stay."""
    if unihan := list(corpus.rows("character-readings", "zh")):
        readings = {
            PINYIN: _mandarin(),
            CANTONESE: ((row["zh"], sound[:-1]) for row in unihan for sound in row["kCantonese"].split()),
            KOREAN: _korean(corpus, unihan),
            VIETNAMESE: _vietnamese(corpus),
        }
        store.save(folder, MODEL, {system: pack_table(_by_character(each)) for system, each in readings.items()})


def _mandarin() -> Iterator[Reading]:
    """Those of pypinyin, which takes a third of a second and 50 MB to import."""
    for character in filter(has_han, map(chr, range(sys.maxunicode))):
        if (usual := syllables(character)) != [UNREADABLE]:
            others = pinyin(character, style=Style.NORMAL, heteronym=True, v_to_u=True)[0]
            yield from ((character, sound) for sound in usual + others if not has_han(sound))


def _korean(corpus: Corpus, unihan: Iterable[dict[str, str]]) -> Iterator[Reading]:
    for row in corpus.rows("korean-syllables", "hangul", "zh"):
        yield from ((character, row["hangul"]) for character in row["zh"])
    for row in unihan:
        yield from ((to_simplified(row["zh"]), sound[0]) for sound in row["kHangul"].split())


def _vietnamese(corpus: Corpus) -> Iterator[Reading]:
    """Our own list of the syllables of names comes first, then the readings that more given names have."""
    for row in corpus.rows("vietnamese-names", "en", "zh"):
        yield from ((character, row["en"].lower()) for character in row["zh"])
    rows = corpus.rows("vietnamese-readings", "character", "reading")
    for row in sorted(rows, key=lambda row: -int(row["given_names_with_reading"] or 0)):
        yield row["simplified"] or to_simplified(row["character"]), row["reading"]


def _by_character(readings: Iterable[Reading]) -> dict[str, str]:
    sounds: dict[str, dict[str, None]] = defaultdict(dict)
    for character, sound in readings:
        sounds[character][sound] = None
    return {character: " ".join(each) for character, each in sorted(sounds.items())}
