"""Telling which part of a translated name is the surname, whichever source the translation came from."""

import re
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ..store import Models
from ..text.keys import lookup_key
from ..text.scripts import DOT, simplified_characters
from .eastern import LONGEST_SURNAME
from .origins import JAPANESE
from .syllabic import SYLLABLE_SHARES
from .translator import PersonTranslator
from .written import Tidier

REMEMBERED = 4096

_PARTICLE = r"(?:[a-z]+|V[ao]n|D[aeiu]|Del|Della|De[nr]|L[ae]|St\.)"
_GENERATION = r"(?:[IVX]+|[JS]r\.?)"
_WESTERN = re.compile(rf"(?:\S+ )+?((?:{_PARTICLE} )*(?!{_GENERATION}$)[^ ,]+)(?:,? {_GENERATION})?")
_REIGN = "世"


class Divided(NamedTuple):
    surname: str
    given: str = ""
    """Only of an East Asian name that may stand in either order, which one with an English given name may not."""


class Surnames:
    def __init__(self, models: Models) -> None:
        self._people, self._tidier = models.get(PersonTranslator), models.get(Tidier)
        self._spellings = lru_cache(REMEMBERED)(self._find_spellings)
        self._characters = lru_cache(REMEMBERED)(self._find_characters)

    def in_letters(self, text: str, characters: str, is_romanized: bool) -> Divided:
        """A name in Latin letters, divided with the help of its tidied `characters`."""
        if DOT not in characters and (words := text.split()):
            for cut in range(1, min(len(characters), LONGEST_SURNAME) + 1):
                spellings = self._spellings(characters[:cut])
                if spellings and (divided := self._divided(words, spellings, characters[cut:])):
                    return divided
            if len(words) == 2 and self._is_spelled(words[1], characters[1:]):
                return Divided(*words)
        western = None if is_romanized or characters.endswith(_REIGN) else _WESTERN.fullmatch(text)
        return Divided(western[1] if western else "")

    def in_characters(self, text: str, name: str) -> str:
        """The surname in a Chinese `text`, which translates `name`."""
        if DOT in text:
            return "" if text.endswith(_REIGN) else text.rpartition(DOT)[2]
        if name.isalpha():
            return ""
        plain = simplified_characters(text)
        return text[: max([len(each) for each in self._characters(name) if plain.startswith(each)], default=0)]

    def _find_spellings(self, surname: str) -> dict[str, str]:
        """Each spelling of a surname, as a look-up key, with the first origin that has it."""
        routes = reversed(self._people.routes("en").eastern.items())
        return {_key(form): origin for origin, route in routes for form, _ in route.surnames[surname]}

    def _find_characters(self, name: str) -> set[str]:
        """The East Asian surnames that a word or two of a name in Latin letters could be."""
        words = self._tidier.latin(name).words
        spellings = [*words, "".join(words[:2])] if len(words) > 1 else []
        routes = self._people.routes("zh").eastern.values()
        return {form for route in routes for word in spellings for form, _ in route.surnames[route.key(word)]}

    def _divided(self, words: list[str], surnames: dict[str, str], given: str) -> Divided | None:
        first, last = surnames.get(_key(words[0])), surnames.get(_key(words[-1]))
        if last == JAPANESE and given and len(words) == 2:
            return Divided(words[1], words[0])
        if first:
            return Divided(words[0], " ".join(words[1:]))
        if last:
            rest = " ".join(words[:-1])
            return Divided(words[-1], rest if self._is_spelled(rest, given) else "")
        return next((Divided(word) for word in words[1:-1] if _key(word) in surnames), None)

    def _is_spelled(self, given: str, characters: str) -> bool:
        """Whether a given name is the sound of these characters, rather than an English name."""
        if len(characters) not in SYLLABLE_SHARES or " " in given:
            return False
        if "-" in given:
            return given.count("-") == len(characters) - 1
        routes = self._people.routes("en").eastern.values()
        spellings = [[form for route in routes for form, _ in route.given[each]] for each in characters]
        return _key(given) in {_key("".join(each)) for each in product(*spellings)}


@lru_cache(REMEMBERED)
def _key(word: str) -> str:
    return word.lower() if word.isascii() and word.isalpha() else lookup_key(word)
