"""The generic words of place names, and what the gazetteers show of how the rest is spelled."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ... import store
from ...documents.origins import MODEL as COUNTRIES
from ...known.names import shipped_store
from ...place.words import DEMONYM, DIVISION, FEATURE, MODEL, MODIFIER
from ...store import Models
from ...text.pinyin import syllables
from ...text.scripts import has_han, simplified_characters, to_simplified
from ..corpus import Corpus
from ..known.countries import country_names
from ..known.lists import listed_entities

TELLING_FAMES = {"LOC": 3.0, "ORG": 4.0}
SMOOTHING = 2.0
SHORTEST_TRANSLITERATION = 3


@dataclass(frozen=True)
class Settings:
    """There is nothing to tune."""


def fit(corpus: Corpus, folder: Path, settings: Settings, start: Models | None = None) -> dict[str, float]:
    if start:
        earlier = start.load(MODEL)
        store.save(folder, MODEL, earlier | {"words": [*_words(corpus.own), *earlier["words"]]})
        store.save(folder, COUNTRIES, start.load(COUNTRIES))
        return {}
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
        "words": [*_words(corpus), *_demonyms(corpus), *_words_of_bodies(corpus)],
        "readings": {character: sound for character, sound in usual.items() if [sound] != syllables(character)},
        "characters": {sound: counts.most_common(1)[0][0] for sound, counts in characters.items()},
        "foreignness": _foreignness(_foreign_places(), (name for name, _ in names)),
    }
    store.save(folder, MODEL, data)
    store.save(folder, COUNTRIES, {"countries": _countries(corpus)})
    return {}


def _words(corpus: Corpus) -> list[tuple[str, str, str]]:
    """A generic word stands after the specific part, unless its English has {} for that part."""
    return [
        (row["zh"], "{} " * (row["kind"] in (DIVISION, FEATURE) and "{}" not in english) + english, row["kind"])
        for row in corpus.rows("place-words", "zh", "en", "kind")
        for english in row["en"].split(" | ")
    ]


def _demonyms(corpus: Corpus) -> list[tuple[str, str, str]]:
    return [(chinese, word, DEMONYM) for chinese, english in country_names(corpus).items() for word in english[1:]]


def _words_of_bodies(corpus: Corpus) -> Iterator[tuple[str, str, str]]:
    """Facilities are named with the same ordinary words as organizations."""
    for row in corpus.rows("org-words", "zh", "en", "kind"):
        english = row["en"].split(" | ")[0]
        if len(row["zh"]) > 1 and row["kind"] in ("modifier", "industry", "head"):
            yield (row["zh"], "{} " + english, FEATURE) if row["kind"] == "head" else (row["zh"], english, MODIFIER)


def _countries(corpus: Corpus) -> dict[str, str]:
    """The names that tell a country: those of its well-known places and bodies, unless another has them too."""
    found: dict[str, set[str]] = defaultdict(set)
    for entity in listed_entities(corpus):
        if entity.kind and entity.fame >= TELLING_FAMES.get(entity.kind, math.inf):
            for form in (*entity.zh, *entity.en):
                found[simplified_characters(form.text)].add(entity.country)
    countries = {name: each.pop() for name, each in found.items() if len(each) == 1 and len(name) > 1}
    for chinese, english in country_names(corpus).items():
        countries |= dict.fromkeys(english, countries.get(chinese, ""))
    for row in corpus.rows("place-cues", "words", "country"):
        countries |= dict.fromkeys(row["words"].split(), row["country"].replace("XX", ""))
    return {name: country for name, country in sorted(countries.items()) if country and name.count(" ") < 2}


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
