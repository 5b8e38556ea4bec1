"""The words of an organization name, and the dictionary that holds the known ones."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import msgpack
from marisa_trie import Trie

# Kinds of word.
PLACE = "place"
COUNTRY = "country"
NAME = "name"  # a trade name, a Chinese person, or anything else that is spelled rather than translated
FOREIGN = "foreign"
NUMBER = "number"
VERBATIM = "verbatim"  # Latin letters, digits and signs
BRACKET = "bracket"
MODIFIER = "modifier"
CONJUNCTION = "conjunction"
PREPOSITION = "preposition"
HEAD = "head"
LEGAL = "legal"
BODY = "body"  # an organization whose name is known
DIVISION = "division"  # the 市 of 北京市, which is never a word by itself

COMMON_KINDS = frozenset({MODIFIER, CONJUNCTION, PREPOSITION, HEAD, LEGAL})
"""Ordinary words, as against the proper names and numbers that fill the gaps of a rule*."""

# Styles of name. Each has its own statistics.
COMPANY = "company"
INSTITUTION = "institution"
HONG_KONG = "hongkong"
TAIWAN = "taiwan"
ABROAD = "abroad"
STYLES = (COMPANY, INSTITUTION, HONG_KONG, TAIWAN, ABROAD)
BRANCH = "branch"  # a unit under a parent, where 学院 is a School and no longer a University
RULE_STYLES = (*STYLES, BRANCH)


def unit_style(style: str, has_parent: bool) -> str:
    return BRANCH if has_parent and style in (INSTITUTION, ABROAD) else style


Translations = Sequence[tuple[str, float]]
"""Texts with their probabilities, best first."""


class Word(NamedTuple):
    text: str
    kind: str
    division: str = ""
    """The end of a place that tells its rank: 省, 市, 自治州."""
    inner: tuple["Word", ...] = ()
    """The words inside a bracket."""
    given: Translations = ()
    """Translations that come from outside the grammar: a glossary or the transliterator."""


Words = tuple[Word, ...]


class Reading(NamedTuple):
    """One way to cut a name into words, with its cost (-log p)."""

    cost: float
    words: Words
    style: str


class Sense(NamedTuple):
    """One use of a dictionary word."""

    kind: str
    prior: float
    """p(word | kind) before any name is seen. A sense with 0 is only ever a whole name."""
    translations: Translations
    division: str = ""
    parts: tuple[str, ...] = ()
    """The shorter words of a compound: modifiers, then a word of the sense's own kind."""


class Table:
    """A large map from strings to plain data that loads at once, since a value is decoded only when asked for."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._keys = Trie().frombytes(data["keys"])
        self._offsets = memoryview(data["offsets"]).cast("I")
        self._values: bytes = data["values"]
        self.prefixes = self._keys.prefixes
        """The keys with which a text starts."""

    def __getitem__(self, key: str) -> tuple[Any, ...]:
        """The rows under `key`: none if it is absent."""
        index = self._keys.get(key)
        if index is None:
            return ()
        rows: tuple[Any, ...] = msgpack.unpackb(
            self._values[self._offsets[index] : self._offsets[index + 1]], use_list=False
        )
        return rows


class Dictionary(Table):
    """Chinese words and known names with their senses."""

    def senses(self, text: str) -> list[Sense]:
        return [Sense(*row) for row in self[text]]

    def translations(self, text: str, kind: str) -> Translations:
        return next((row[2] for row in self[text] if row[0] == kind), ())

    def has_foreign(self, text: str) -> bool:
        return bool(self.translations(text, FOREIGN))
