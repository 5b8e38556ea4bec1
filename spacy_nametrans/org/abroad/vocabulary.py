"""The words of English-speaking bodies, by their English."""

from collections.abc import Container, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import Struct

from ...packed_table import PackedTable
from ..kinds import CONJUNCTION, HEAD, LEGAL, MODIFIER, PLACE
from ..reverse.lexicon import GLOSS_WEIGHT, reverse_rows
from ..reverse.tokens import key_of, styled

# Kinds of word, beside those of Chinese names.
LINK = "link"  # of, for, against
SCOPE = "scope"  # National, Royal: they open the Chinese name, even before the subject
DIVISION = "division"  # County, Valley: they make a place of the name before them
WORD, SUBJECT = "word", "subject"  # a subject is what schools teach
FIRM, MEDIA = "firm", "media"  # heads of brands, which Chinese news often leaves in Latin letters
TEAM, MISSION, UNION, SCHOOL, HOSPITAL = "team", "mission", "union", "school", "hospital"
CHINESE = "chinese"  # only Chinese bodies have it: Key Laboratory, People's Hospital
GLOSS = "gloss"  # a word that only a dictionary's gloss explains

BODY_HEADS = frozenset({HEAD, MISSION, UNION, SCHOOL, HOSPITAL})
HEADS = BODY_HEADS | {FIRM, MEDIA, TEAM, LEGAL}
MODIFIERS = frozenset({SCOPE, WORD, SUBJECT, GLOSS, CONJUNCTION, PLACE})

_NEVER_PLURAL = frozenset({MEDIA, LINK, LEGAL, DIVISION})
_ADJECTIVES = (("ical", "y"), ("ical", "ics"), ("ic", "y"), ("ic", "ics"), ("al", ""), ("al", "e"))
_SPELLINGS = (("isation", "ization"), ("ogramme", "ogram"), ("centre", "center"), ("efence", "efense"))


class WordUse(NamedTuple):
    chinese: str
    kind: str
    context: tuple[str, ...] = ()
    """What the name must have for this use. For a place, it is what the place gives to the name."""


class WordEntry(Struct, frozen=True, gc=False):
    """The uses of a word or a phrase, in the order of the list."""

    uses: tuple[WordUse, ...] = ()
    kinds: frozenset[str] = frozenset()

    @classmethod
    def of(cls, *uses: WordUse) -> "WordEntry":
        return cls(uses, frozenset([use.kind for use in uses]))

    @property
    def first_kind(self) -> str:
        return self.uses[0].kind if self.uses else ""

    def use(self, kinds: Container[str], context: frozenset[str]) -> WordUse | None:
        """The first of one of these kinds that fits the name."""
        for use in self.uses:
            if use.kind in kinds and (use.kind == PLACE or context.issuperset(use.context)):
                return use
        return None


NO_ENTRY = WordEntry()


class Vocabulary:
    def __init__(self, data: Mapping[str, Any], reversed_dictionary: PackedTable) -> None:
        self._words: Mapping[str, Sequence[Any]] = data["words"]
        self._openings = frozenset(data["openings"])
        self._reversed = reversed_dictionary
        self.abbreviations: Mapping[str, Sequence[str]] = data["abbreviations"]
        self.regional: Mapping[str, Mapping[str, str]] = data["regional"]
        self.entry = lru_cache(1 << 15)(self._entry)
        self.fallback = lru_cache(1 << 13)(self._fallback)

    def phrases(self, keys: Sequence[str], start: int) -> list[tuple[int, WordEntry]]:
        """The end and the entry of each listed word or phrase from `start` on, the longest first."""
        found, key = [], ""
        for end in range(start + 1, len(keys) + 1):
            key += keys[end - 1]
            if keys[end - 1] and (entry := self.entry(key)).uses:
                found.append((end, entry))
            if key not in self._openings:
                break
        return found[::-1]

    def _fallback(self, key: str) -> WordUse | None:
        """The word that the dictionary of Chinese names gives when it is read backwards."""
        nouns = [key.removesuffix(ending) + noun for ending, noun in _ADJECTIVES if key.endswith(ending)]
        for form in _singulars(key) + nouns:
            for row in reverse_rows(self._reversed, form):
                if row.kind in (MODIFIER, HEAD):
                    return WordUse(
                        row.text, GLOSS if row.weight <= GLOSS_WEIGHT else WORD if row.kind == MODIFIER else HEAD
                    )
        return None

    def _entry(self, key: str) -> WordEntry:
        if rows := self._words.get(key) or self._words.get(key.lower() if len(key) > 2 else ""):
            return WordEntry.of(*[WordUse(*row) for row in rows])
        uses = [WordUse(*row) for row in next(filter(None, map(self._words.get, _singulars(key))), ())]
        return WordEntry.of(*[use for use in uses if use.kind not in _NEVER_PLURAL])


@lru_cache(1 << 15)
def word_key(token: str) -> str:
    """British and American spellings share it, and "the" has none."""
    token = styled(token).replace(".", "")
    key = key_of(token.removesuffix("'s") if token[:2].isupper() else token)
    for british, american in _SPELLINGS:
        key = key.replace(british, american)
    return key


def _singulars(key: str) -> list[str]:
    if not key.endswith("s") or len(key) < len("bars"):
        return [key]
    return [key, key[:-1], *([key[:-3] + "y"] if key.endswith("ies") else [key[:-2]] if key.endswith("hes") else [])]
