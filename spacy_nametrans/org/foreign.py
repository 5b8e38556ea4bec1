"""Foreign people and places inside names, put into the other script by the transliterator of people."""

from collections.abc import Callable, Iterable, Mapping
from itertools import product
from math import prod

from msgspec.structs import replace

from ..candidates import Language
from ..store import Models
from ..text.scripts import DOT
from .kinds import FOREIGN
from .words import Segmentation, Translations

_SPELLINGS = 2
_LEAST_CHANCE, _MOST_CHANCE = 0.001, 0.99


def with_foreign_spellings(
    names: list[list[Segmentation]], models: Models, target: Language, is_covered: Callable[[str], bool] | None = None
) -> list[list[Segmentation]]:
    """The segmentations of each name, with spellings given to the foreign words that have no translation yet."""
    words = (word for segmentations in names for segmentation in segmentations for word in segmentation.words)
    foreign = {word.text for word in words if word.kind == FOREIGN and not word.given}
    given = transliterated([text for text in foreign if not (is_covered and is_covered(text))], models, target)

    def spelled(segmentation: Segmentation) -> Segmentation:
        words = [
            replace(word, given=given.get(word.text, ())) if word.kind == FOREIGN and not word.given else word
            for word in segmentation.words
        ]
        return replace(segmentation, words=tuple(words))

    return [[spelled(segmentation) for segmentation in segmentations] for segmentations in names] if given else names


def transliterated(names: Iterable[str], models: Models, target: Language) -> Mapping[str, Translations]:
    """The likeliest spellings of each name, part by part."""
    parts = {name: [part for part in name.lower().split(DOT) if part] for name in names}
    if not (words := sorted({part for some in parts.values() for part in some})):
        return {}
    from ..person.translator import PersonTranslator  # slow to import, and most names never need it

    sounds = dict(zip(words, models.get(PersonTranslator).by_sound(words, target), strict=True))
    found = {}
    for name, some in parts.items():
        choices = product(*[sounds[part][: _SPELLINGS if part is some[-1] else 1] for part in some])
        found[name] = tuple(_joined(choice) for choice in choices if choice)
    return found


def _joined(forms: Translations) -> tuple[str, float]:
    chance = min(max(prod(chance for _, chance in forms), _LEAST_CHANCE), _MOST_CHANCE)
    return " ".join(text[:1].upper() + text[1:] for text, _ in forms), chance
