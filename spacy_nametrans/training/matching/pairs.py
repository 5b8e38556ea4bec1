"""The pairs of names that the measure learns from."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...candidates import Label
from ...known.names import KnownNames
from ...text.scripts import DOT, HAN, language_of, normalize, simplified_characters, without_accents
from ..corpus import Corpus, held_out

TITLES_PERCENT = 10
"""The share of the encyclopedia's titles that is searched for places."""

_QUALIFIER = re.compile(r" \(.*|, .*")
_CHINESE = re.compile(f"[{HAN}]+")
_LATIN = re.compile("[a-z]+")


class BilingualName(NamedTuple):
    chinese: str
    english: str


def pairs_of(corpus: Corpus, label: Label) -> list[BilingualName]:
    if label == "LOC":
        found = [*_read(corpus, "place-pairs"), *_read(corpus, "places-china-english"), *_read(corpus, "places-world")]
        found += _places_among_titles(corpus)
    else:
        found = list(_read(corpus, "org-pairs" if label == "ORG" else "person-full"))
    return list(dict.fromkeys(found))


def single_words(corpus: Corpus, kind: str) -> list[BilingualName]:
    """The pairs of one run of characters and one word, in simplified script and plain lower-case letters."""
    return [plain for pair in _read(corpus, kind) if (plain := _plain(*pair))]


def parts_of(person: BilingualName) -> list[BilingualName]:
    """The parts of a transliterated name that has as many on both sides."""
    forms, words = re.split(f"[{DOT}-]", person.chinese), re.split("[ -]", person.english)
    parts = map(_plain, forms, words) if len(forms) == len(words) > 1 else ()
    return [part for part in parts if part]


def joined(person: BilingualName, *, turned: bool = False) -> BilingualName | None:
    words = person.english.split()
    return _plain(person.chinese, "".join(words[::-1] if turned else words))


def _plain(chinese: str, english: str) -> BilingualName | None:
    chinese = simplified_characters(re.sub("(.)々", r"\1\1", chinese))
    english = without_accents(english).lower().replace("'", "")
    return BilingualName(chinese, english) if _CHINESE.fullmatch(chinese) and _LATIN.fullmatch(english) else None


def _read(corpus: Corpus, kind: str) -> Iterator[BilingualName]:
    for row in corpus.rows(kind, "zh", "en"):
        if language_of(row["zh"]) == "zh" and language_of(row["en"]) == "en":
            yield BilingualName(normalize(row["zh"]), normalize(row["en"]))


def _places_among_titles(corpus: Corpus) -> Iterator[BilingualName]:
    known = KnownNames()
    for row in corpus.rows("wiki-titles", "zh", "en"):
        if held_out(row["zh"], TITLES_PERCENT) and language_of(row["zh"]) == "zh":
            pair = BilingualName(*(_QUALIFIER.sub("", normalize(row[language])) for language in ("zh", "en")))
            if {entity.kind for entity in known.entities(pair.chinese)} == {"LOC"}:
                yield pair
