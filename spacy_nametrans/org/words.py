"""The words of an organization name, and the dictionary that holds the known ones.

The small values of this package are msgspec structs. They are made several times as fast as named tuples, and since
they hold no cycles, the garbage collector need not scan the caches that they fill.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import Struct

from ..packed_table import PackedTable
from .kinds import COMMON_KINDS, HEAD, LEGAL

RARE_BELOW = 1e-4
"""Words of the project's lists have a higher prior than this, and those that only a gloss explains a lower one."""

Translations = Sequence[tuple[str, float]]
"""Texts with their probabilities, best first."""


class Word(Struct, frozen=True, gc=False):
    text: str
    kind: str
    division: str = ""
    """The end of a place that tells its rank: 省, 市, 自治州."""
    inner: tuple["Word", ...] = ()
    """The words inside a bracket."""
    given: Translations = ()
    """Translations that come from outside the grammar: the glossary, the known names or the transliterator."""

    @property
    def is_listed(self) -> bool:
        """Whether the glossary gives the translation, which is then the only one."""
        return bool(self.given) and self.given[0][1] == 1.0


Words = tuple[Word, ...]


class Segmentation(Struct, frozen=True, gc=False):
    """One way to cut a name into words, with its cost (-log p)."""

    cost: float
    words: Words
    style: str


class Sense(NamedTuple):
    """One use of a dictionary word."""

    kind: str
    prior: float
    """p(word | kind) before any name is seen. A sense with 0 is never a word by itself."""
    translations: Translations
    division: str = ""
    parts: tuple[str, ...] = ()
    """The shorter words of a compound: modifiers, then a word of the sense's own kind."""


class Dictionary(PackedTable):
    """Chinese words with their senses."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.kinds = lru_cache(1 << 15)(self._kinds)
        self._usual_kinds = lru_cache(1 << 15)(self._find_usual_kinds)

    def senses(self, text: str) -> list[Sense]:
        return [Sense(*row) for row in self.get(text, ())]

    def translations(self, text: str, kind: str) -> Translations:
        sense = self.kinds(text).get(kind)
        return sense.translations if sense else ()

    def is_usual(self, text: str, *kinds: str) -> bool:
        """Whether names often have this word as one of these kinds. A word that only a gloss explains is not."""
        return not self._usual_kinds(text).isdisjoint(kinds)

    def opening(self, text: str, kind: str) -> str:
        """The longest word of this kind with which a text starts, or nothing."""
        for word in reversed(self.prefixes(text)):
            if kind in self.kinds(word):
                return str(word)
        return ""

    def ends_in_head(self, text: str) -> bool:
        return any(self.is_usual(text[start:], HEAD, LEGAL) for start in range(len(text) - 1, -1, -1))

    def is_generic(self, text: str) -> bool:
        """Whether a name consists of ordinary words alone, so that any country may have such a body."""
        ends = {0}
        for start in range(len(text)):
            for word in self.prefixes(text[start:]) if start in ends else ():
                if self.is_usual(word, *COMMON_KINDS):
                    ends.add(start + len(word))
        return len(text) in ends

    def _find_usual_kinds(self, text: str) -> set[str]:
        return {kind for kind, sense in self.kinds(text).items() if sense.prior >= RARE_BELOW}

    def _kinds(self, text: str) -> Mapping[str, Sense]:
        return {sense.kind: sense for sense in self.senses(text)}
