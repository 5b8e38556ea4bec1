"""The words of English-speaking bodies, by their English."""

from collections.abc import Container, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ..reverse.lexicon import GLOSS_WEIGHT
from ..reverse.tokens import key_of, styled
from ..words import CONJUNCTION, HEAD, LEGAL, MODIFIER, PLACE, PackedTable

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

_ADJECTIVES = (("ical", "y"), ("ical", "ics"), ("ic", "y"), ("ic", "ics"), ("al", ""), ("al", "e"))
_SPELLINGS = (("isation", "ization"), ("ogramme", "ogram"), ("centre", "center"), ("efence", "efense"))


class Use(NamedTuple):
    chinese: str
    kind: str
    context: tuple[str, ...] = ()
    """What the name must have for this use. For a place, it is what the place gives to the name."""


class Vocabulary:
    def __init__(self, data: Mapping[str, Any], reversed_dictionary: PackedTable) -> None:
        self._words: Mapping[str, Sequence[Any]] = data["words"]
        self._openings = frozenset(data["openings"])
        self._reversed = reversed_dictionary
        self.abbreviations: Mapping[str, Sequence[str]] = data["abbreviations"]
        self.regional: Mapping[str, Mapping[str, str]] = data["regional"]
        self.uses = lru_cache(1 << 15)(self._uses)
        self.key = lru_cache(1 << 15)(word_key)

    def phrases(self, keys: Sequence[str], start: int) -> list[tuple[int, tuple[Use, ...]]]:
        """The end and the uses of each listed word or phrase from `start` on, the longest first."""
        found, key = [], ""
        for end in range(start + 1, len(keys) + 1):
            key += keys[end - 1]
            if keys[end - 1] and (uses := self.uses(key)):
                found.append((end, uses))
            if key not in self._openings:
                break
        return found[::-1]

    def fallback(self, key: str) -> Use | None:
        """The word that the dictionary of Chinese names gives when it is read backwards."""
        for singular in [
            *_singulars(key),
            *(key[: -len(end)] + noun for end, noun in _ADJECTIVES if key.endswith(end)),
        ]:
            for text, kind, _, _, weight in self._reversed[singular]:
                if kind in (MODIFIER, HEAD):
                    return Use(text, GLOSS if weight <= GLOSS_WEIGHT else WORD if kind == MODIFIER else HEAD)
        return None

    def _uses(self, key: str) -> tuple[Use, ...]:
        rows = self._words.get(key) or self._words.get(key.lower() if len(key) > 2 else "")
        if rows is None:
            plurals = (self._words[singular] for singular in _singulars(key) if singular in self._words)
            rows = [row for row in next(plurals, ()) if row[1] not in (MEDIA, LINK, LEGAL, DIVISION)]
        return tuple(Use(*row) for row in rows)


def word_key(token: str) -> str:
    """British and American spellings share it, and "the" has none."""
    token = styled(token).replace(".", "")
    key = key_of(token.removesuffix("'s") if token[:2].isupper() else token)
    for british, american in _SPELLINGS:
        key = key.replace(british, american)
    return key


def first_use(uses: Sequence[Use], kinds: Container[str], context: frozenset[str]) -> Use | None:
    return next(
        (use for use in uses if use.kind in kinds and (use.kind == PLACE or context.issuperset(use.context))), None
    )


def _singulars(key: str) -> list[str]:
    if not key.endswith("s") or len(key) < len("bars"):
        return [key]
    return [key, key[:-1], *([key[:-3] + "y"] if key.endswith("ies") else [key[:-2]] if key.endswith("hes") else [])]
