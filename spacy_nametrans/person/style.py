"""House style for people's names: which part is the surname, in which order the parts stand, passport spelling."""

import re

from ..candidates import Candidate, NameOrder
from ..store import Models
from ..text.keys import lookup_key
from ..text.scripts import DOT, language_of, without_accents
from .surnames import Surnames
from .translator import PersonTranslator
from .written import Tidier

LONGEST_IN_PINYIN = 4

_UMLAUT = re.compile("(?<=[LNln])ü(?!e)")


def styled(
    candidates: list[Candidate], name: str, *, order: NameOrder, passport: bool, models: Models
) -> list[Candidate]:
    """Give the candidates for `name`, in either language, their `surname`, and English ones the house style.

    The candidates are changed in place. Those that have become equal are pooled.
    """
    surnames = models.get(Surnames)
    if language_of(name) == "en":
        for found in candidates:
            if surname := surnames.in_characters(found["text"], name):
                found["surname"] = surname
        return candidates
    characters = models.get(Tidier).chinese(name)
    distinct: dict[str, Candidate] = {}
    for found in candidates:
        if found["method"] == "lexicon" and len(characters) <= LONGEST_IN_PINYIN:
            found["text"] = _mended(found["text"], characters, models)
        surname, given = surnames.in_letters(found["text"], characters, found["method"] == "romanization")
        if given and order != "customary":
            found["text"] = f"{surname} {given}" if order == "surname-first" else f"{given} {surname}"
        if passport:
            found["text"], surname = (_as_on_passport(each, characters) for each in (found["text"], surname))
        if surname:
            found["surname"] = surname
        if (same := distinct.setdefault(found["text"], found)) is not found:
            same["confidence"] = round(min(same["confidence"] + found["confidence"], 1.0), 3)
    return sorted(distinct.values(), key=lambda found: -found["confidence"])


def _mended(text: str, characters: str, models: Models) -> str:
    """Records have some mainland names turned round, in lower case or without their ü."""
    words = text.split()
    if len(words) != 2 or "-" in text or DOT in characters:
        return text
    pinyin = models.get(PersonTranslator).romanize(characters)
    typed, right = (sorted(map(lookup_key, name.replace("v", "u").split())) for name in (text, pinyin))
    return pinyin if typed == right else text


def _as_on_passport(text: str, characters: str) -> str:
    """In capitals and without marks, and with YU for the ü of pinyin."""
    return without_accents(text if DOT in characters else _UMLAUT.sub("yu", text)).replace("'", "").upper()
