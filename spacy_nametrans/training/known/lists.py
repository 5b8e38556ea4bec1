"""Importing the project's own lists: assets/known, and the seed pairs and words that also train the engines."""

from collections.abc import Iterator
from typing import cast

from ...candidates import Label
from ...known.entities import Entity, Form, Role
from ...text.scripts import DOT, normalize
from ..corpus import Corpus, table_rows
from .sources import SOURCES

FOLDER = "known"
COLUMNS = ("kind", "fame", "country", "en", "zh")
ALTERNATIVES = " | "

_LIST, _SEED, _WORDS = SOURCES["list"], SOURCES["seed"], SOURCES["seed_words"]
_ROLES: dict[str, Role] = {"short": "short", "also": "alias"}
_LATER_FORM = 0.85
"""What is left of the reliability of a form for each one of its role that stands before it."""
_INTERNATIONAL = "XX"


def listed_entities(corpus: Corpus) -> Iterator[Entity]:
    for path in corpus.files:
        if path.parent.name == FOLDER and path.suffix == ".tsv":
            for row in table_rows(path, *COLUMNS):
                country = row["country"].replace(_INTERNATIONAL, "")
                en, zh = _forms(row["en"], ""), _forms(row["zh"], "CN")
                yield Entity(cast(Label, row["kind"]), float(row["fame"]), en, zh, "", country)


def seed_entities(corpus: Corpus) -> Iterator[Entity]:
    """The forms that only lead to another name have no preferred English, and join that name's entity."""
    for row in corpus.rows("org-short-forms", "short", "full"):
        entity = _SEED.entity("ORG", row["full"], "")
        yield entity._replace(fame=0.0, zh=[*entity.zh, Form(row["short"], _SEED.name, _SEED.reliability, "alias")])
    for row in corpus.rows("org-english-forms", "en", "zh"):
        yield _SEED.entity("ORG", row["zh"], "")._replace(en=[Form(row["en"], _SEED.name, _SEED.reliability, "alias")])
    for row in corpus.rows("org-words", "zh", "en", "kind"):
        english = row["en"].split(ALTERNATIVES)[0]
        if row["kind"] in ("place", "country") and not row["zh"].endswith("族"):
            yield _WORDS.entity("LOC", row["zh"], english)
        elif row["kind"] == "brand":
            yield _WORDS.entity("ORG", row["zh"], english)


def _forms(cell: str, region: str) -> list[Form]:
    """A person's form in Taiwan or Hong Kong is often the surname alone."""
    first, *others = (normalize(text) for text in cell.split("|"))
    forms = [Form(first, _LIST.name, _LIST.reliability, "preferred", region)]
    for other in others:
        mark, _, text = (part.strip() for part in other.partition(":"))
        if mark in ("TW", "HK"):
            role: Role = "short" if DOT in first and DOT not in text else "preferred"
            form = Form(text, _LIST.name, _LIST.reliability, role, mark)
        else:
            form = Form(
                text if mark in _ROLES else other, _LIST.name, _LIST.reliability, _ROLES.get(mark, "alias"), region
            )
        rivals = sum(form.role != "alias" and (one.role, one.region) == (form.role, form.region) for one in forms)
        forms.append(form._replace(reliability=form.reliability * _LATER_FORM**rivals))
    return forms
