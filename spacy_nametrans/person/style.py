"""House style for people's names: which part is the surname, in which order the parts stand, passport spelling."""

import re

from ..candidates import Candidate, NameOrder
from ..store import Models
from ..text.romanization import PINYIN, spellings
from ..text.scripts import DOT, has_han, without_accents
from .surnames import Divided, Surnames, is_spelled
from .written import Tidier

_UMLAUT = re.compile("(?<=[LNln])ü(?!e)")


def styled(
    candidates: list[Candidate], name: str, *, order: NameOrder, passport: bool, models: Models
) -> list[Candidate]:
    """Give the candidates for `name`, in either language, their `surname`, and English ones the house style.

    The candidates are changed in place. Those that have become equal are pooled.
    """
    surnames = models.get(Surnames)
    if not has_han(name):
        for found in candidates:
            if surname := surnames.in_characters(found["text"], name):
                found["surname"] = surname
        return candidates
    characters = models.get(Tidier).chinese(name)
    distinct: dict[str, Candidate] = {}
    for found in candidates:
        divided = surnames.in_letters(found["text"], characters, found["method"] == "romanization")
        if found["method"] in ("lexicon", "romanization") or order != "customary":
            divided, found["text"] = _in_order(found, divided, characters, order)
        surname = divided.surname
        if passport:
            found["text"], surname = (_as_on_passport(each, characters) for each in (found["text"], surname))
        if surname:
            found["surname"] = surname
        if (same := distinct.setdefault(found["text"], found)) is not found:
            same["confidence"] = round(min(same["confidence"] + found["confidence"], 1.0), 3)
    return sorted(distinct.values(), key=lambda found: -found["confidence"])


def _in_order(found: Candidate, divided: Divided, characters: str, order: NameOrder) -> tuple[Divided, str]:
    """Records have some mainland names turned round, in lower case or without their ü, and those are put right."""
    surname, given = divided
    if found["method"] == "lexicon" and given.isalpha() and is_spelled(given, characters[1:], (PINYIN,)):
        pinyin = "".join(spellings(characters[0], PINYIN)[:1]).capitalize()
        if surname.replace("v", "ü") in (pinyin, without_accents(pinyin)):
            surname, given, order = pinyin, given.capitalize(), "surname-first" if order == "customary" else order
    if not given or order == "customary":
        return divided, found["text"]
    return Divided(surname, given), f"{surname} {given}" if order == "surname-first" else f"{given} {surname}"


def _as_on_passport(text: str, characters: str) -> str:
    """In capitals and without marks, and with YU for the ü of pinyin."""
    return without_accents(text if DOT in characters else _UMLAUT.sub("yu", text)).replace("'", "").upper()
