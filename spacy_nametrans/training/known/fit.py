"""Remembering the user's whole pairs, which the engines only learn from."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ... import store
from ...candidates import Label
from ...known.entities import Entity, Form
from ...known.store import packed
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
                en, zh = ([Form(normalize(row[language]), SOURCE, RELIABILITY)] for language in ("en", "zh"))
                yield Entity(kind, FAME, en, zh)
