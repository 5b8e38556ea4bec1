"""Remembering the user's whole pairs, which the engines only learn from."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ... import store
from ...candidates import Label
from ...known.entities import Entity, Form, Role
from ...known.names import KnownNames, shipped_store
from ...known.store import Store, packed
from ...store import Models
from ...taught import FAME, MODEL, taught_stores
from ...text.keys import lookup_key
from ...text.scripts import normalize
from ..corpus import Corpus
from .sources import SOURCES

SOURCE = "your training pairs"
RELIABILITY = 0.97

_TABLES: dict[str, Label] = {"org-pairs": "ORG", "person-full": "PERSON", "place-pairs": "LOC"}


@dataclass(frozen=True)
class Settings:
    """There is nothing to tune."""


def fit(corpus: Corpus, folder: Path, settings: Settings, start: Models | None = None) -> dict[str, float]:
    """What `start` was taught stays, unless a new pair gives the same Chinese name."""
    new = list(_pairs(corpus.own))
    new += _abbreviations(corpus.own, KnownNames([shipped_store(), Store.of(new)]))
    taken = {(entity.kind, lookup_key(entity.zh[0].text)) for entity in new}
    earlier = [entity for layer in (start.get(taught_stores) if start else ()) for entity in layer]
    kept = [entity for entity in earlier if (entity.kind, lookup_key(entity.zh[0].text)) not in taken]
    store.save(folder, MODEL, {"store": packed([*kept, *new])})
    return {}


def _pairs(corpus: Corpus) -> Iterator[Entity]:
    """Rows that only show a pattern are made up, and those of the public tables are in the shipped store."""
    patterns = {row["zh"] for row in corpus.rows("org-pairs-regular", "zh", "en")}
    for table, kind in _TABLES.items():
        for row in corpus.rows(table, "zh", "en"):
            if row["zh"] not in patterns and row.get("from") not in SOURCES:
                yield Entity(kind, FAME, [_form(row["en"])], [_form(row["zh"])])


def _abbreviations(corpus: Corpus, known: KnownNames) -> Iterator[Entity]:
    """Each is read in one direction only. A short form of a word, not of a known name, is for the grammar."""
    for row in corpus.rows("org-english-forms", "en", "zh"):
        yield Entity("ORG", FAME, [_form(row["en"], "alias")], [_form(row["zh"])])
    for row in corpus.rows("org-short-forms", "short", "full"):
        for english, _ in known.translations(normalize(row["full"]), "ORG", "en")[:1]:
            yield Entity("ORG", FAME, [_form(english)], [_form(row["short"], "alias")])


def _form(text: str, role: Role = "preferred") -> Form:
    return Form(normalize(text), SOURCE, RELIABILITY, role)
