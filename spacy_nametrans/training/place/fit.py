"""The generic words of place names, and what the gazetteers show of how the rest is spelled."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ... import store
from ...candidates import Language
from ...documents.origins import MODEL as COUNTRIES
from ...known.entities import Entity
from ...known.names import shipped_store
from ...place.near import SHORTEST_SPELLING, WELL_KNOWN, skeleton, spelling, stem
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
SHORTEST_WORD = 7

_ORDINARY = ("head", "word", "scope")
_ADJECTIVE = ("an", "ish", "ese", "ic", "ern", "ri", "li", "ati", "ino")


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
    places = [entity for entity in shipped_store() if entity.kind == "LOC"]
    data = {
        "words": [*_words(corpus), *_demonyms(corpus)],
        "into_english": list(_chinese_words_of_bodies(corpus)),
        "into_chinese": list(_english_words_of_bodies(corpus)),
        "readings": {character: sound for character, sound in usual.items() if [sound] != syllables(character)},
        "characters": {sound: counts.most_common(1)[0][0] for sound, counts in characters.items()},
        "foreignness": _foreignness(_transliterations(places), (name for name, _ in names)),
        "spellings": {language: _spellings(places, language) for language in ("en", "zh")},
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


def _chinese_words_of_bodies(corpus: Corpus) -> Iterator[tuple[str, str, str]]:
    """Facilities are named with the same ordinary words as organizations."""
    for row in corpus.rows("org-words", "zh", "en", "kind"):
        english = row["en"].split(" | ")[0]
        if len(row["zh"]) > 1 and row["kind"] in ("modifier", "industry", "head"):
            yield (row["zh"], "{} " + english, FEATURE) if row["kind"] == "head" else (row["zh"], english, MODIFIER)


def _english_words_of_bodies(corpus: Corpus) -> Iterator[tuple[str, str, str]]:
    """A short word is as often a name (Wall Street), and one that needs a context has several meanings."""
    for row in sorted(corpus.rows("org-english-words", "en", "kind"), key=lambda row: row["kind"] == "head"):
        for english in row["en"].split(" | ") if has_han(row.get("zh", "")) else ():
            if row["kind"] == "place" and english.endswith(_ADJECTIVE):
                yield row["zh"], english, DEMONYM
            elif row["kind"] in _ORDINARY and len(english) >= SHORTEST_WORD and not row.get("context"):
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


def _spellings(places: Iterable[Entity], language: Language) -> dict[str, str]:
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for entity in sorted(places, key=lambda entity: -entity.fame):
        if entity.fame >= WELL_KNOWN and not _is_pinyin(entity):
            for name in (stem(simplified_characters(form.text)) for form in entity.forms(language)):
                is_name = name.count(" ") < 3 if language == "en" else len(name) >= SHORTEST_TRANSLITERATION
                if is_name and has_han(name) == (language == "zh") and len(spelling(name)) >= SHORTEST_SPELLING:
                    found[skeleton(spelling(name))][name] = None
    return {key: "|".join(names) for key, names in sorted(found.items())}


def _is_pinyin(entity: Entity) -> bool:
    return entity.en[0].text.lower().startswith("".join(syllables(entity.zh[0].text[:2])))


def _transliterations(places: Iterable[Entity]) -> Iterable[str]:
    """The one-word places on record whose English is not their pinyin."""
    for entity in places:
        english, chinese = entity.en[0].text, entity.zh[0].text
        is_word = " " not in english and len(chinese) >= SHORTEST_TRANSLITERATION
        if is_word and not entity.country and not _is_pinyin(entity):
            yield to_simplified(chinese)


def _foreignness(foreign: Iterable[str], chinese: Iterable[str]) -> dict[str, float]:
    abroad, home = Counter("".join(foreign)), Counter("".join(chinese))
    scale = (home.total() + 1) / (abroad.total() + 1)
    return {
        character: round(math.log((abroad[character] * scale + SMOOTHING) / (home[character] + SMOOTHING)), 2)
        for character in sorted(abroad | home)
        if has_han(character)
    }
