"""The generic words of place names, and what the gazetteers show of how the rest is spelled."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ... import store
from ...known.names import shipped_store
from ...place.words import MODEL
from ...text.pinyin import syllables
from ...text.scripts import has_han, to_simplified
from ..corpus import Corpus

SMOOTHING = 2.0
SHORTEST_TRANSLITERATION = 3


@dataclass(frozen=True)
class Settings:
    """There is nothing to tune."""


def fit(corpus: Corpus, folder: Path, settings: Settings) -> dict[str, float]:
    words = [
        (row["zh"], english, row["kind"])
        for row in corpus.rows("place-words", "zh", "en", "kind")
        for english in row["en"].split(" | ")
    ]
    names = [
        (row["zh_short"], row["pinyin"].split()) for row in corpus.rows("places-china-pinyin", "zh_short", "pinyin")
    ]
    readings: dict[str, Counter[str]] = defaultdict(Counter)
    characters: dict[str, Counter[str]] = defaultdict(Counter)
    for name, sounds in names:
        for character, sound in zip(name, sounds, strict=False) if len(name) == len(sounds) else ():
            if has_han(character):
                readings[character][sound.replace("v", "ü")] += 1
                characters[sound][character] += 1
    usual = {character: counts.most_common(1)[0][0] for character, counts in readings.items()}
    data = {
        "words": words,
        "readings": {character: sound for character, sound in usual.items() if [sound] != syllables(character)},
        "characters": {sound: counts.most_common(1)[0][0] for sound, counts in characters.items()},
        "foreignness": _foreignness(_foreign_places(), (name for name, _ in names)),
    }
    store.save(folder, MODEL, data)
    return {}


def _foreign_places() -> Iterable[str]:
    """The one-word places on record whose English is not their pinyin."""
    for entity in shipped_store():
        english, chinese = entity.en[0].text, entity.zh[0].text
        is_word = " " not in english and len(chinese) >= SHORTEST_TRANSLITERATION
        is_abroad = entity.kind == "LOC" and not entity.country
        if is_word and is_abroad and not english.lower().startswith("".join(syllables(chinese[:2]))):
            yield to_simplified(chinese)


def _foreignness(foreign: Iterable[str], chinese: Iterable[str]) -> dict[str, float]:
    abroad, home = Counter("".join(foreign)), Counter("".join(chinese))
    scale = (home.total() + 1) / (abroad.total() + 1)
    return {
        character: round(math.log((abroad[character] * scale + SMOOTHING) / (home[character] + SMOOTHING)), 2)
        for character in sorted(abroad | home)
        if has_han(character)
    }
