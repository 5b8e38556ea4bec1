"""Opening models of older formats. What a format adds is taken from the shipped models."""

from collections.abc import Iterator
from math import log10
from typing import Any

from ..known.entities import MAX_FAME, Entity, Form, mentions
from ..store import Models, Upgrade, shipped
from .origins import CANTONESE, TAIWANESE, WESTERN
from .table import FormTable

SOURCE = "your trained models"
RELIABILITY = 0.95


def _names_2(data: dict[str, Any]) -> dict[str, Any]:
    """Whole names leave for the store. The regions' spellings and styles, which are new, are the shipped ones."""
    is_chinese = TAIWANESE in data
    new = shipped().load(f"person/names-{'zh' if is_chinese else 'en'}", NAMES)
    upgraded = {key: value for key, value in data.items() if key not in ("people", "trust_weights")}
    if WESTERN not in data:  # another model's file, which `Models` reports
        return upgraded
    upgraded["calibration"] = data["trust_weights"]
    upgraded[WESTERN] = data[WESTERN] | {"styles": new[WESTERN]["styles"]}
    if not is_chinese:
        upgraded |= {origin: new[origin] for origin in (TAIWANESE, CANTONESE)}
        upgraded["calibration"] = new["calibration"] | data["trust_weights"]
    return upgraded


def _names_3(data: dict[str, Any]) -> dict[str, Any]:
    if WESTERN not in data:
        return data
    new = shipped().load("person/names-zh", NAMES)[WESTERN]
    return data | {WESTERN: data[WESTERN] | {key: new[key] for key in ("languages", "peerage", "alike")}}


def _new_titles(data: dict[str, Any]) -> dict[str, Any]:
    new = shipped().load("person/titles", TITLES)
    return {kind: new[kind] for kind in ("surname", "rank", "peerage")} | data


NAMES: tuple[Upgrade, ...] = (_names_2, _names_3)
TITLES: tuple[Upgrade, ...] = (_new_titles, _new_titles)
VERSION = 3


def recorded_names(models: Models) -> Iterator[Entity]:
    """The people in a user's tables of version 1, each way round as it was stored."""
    for target in ("en", "zh"):
        if stored := models.trained(f"person/names-{target}", 1):
            table = FormTable(stored["people"])
            for key in table:
                for text, share in table[key]:
                    found, written = [Form(key, SOURCE, RELIABILITY, "alias")], [Form(text, SOURCE, RELIABILITY)]
                    en, zh = (written, found) if target == "en" else (found, written)
                    yield Entity("PERSON", min(log10(share / mentions(0.0)), MAX_FAME), en, zh)
