"""Foreign people and places inside names, put back into their own spelling by the transliterator of people."""

from collections.abc import Callable, Sequence

from ..candidates import Language
from ..store import Models
from .words import FOREIGN, Reading, Translations

_SPELLINGS = 3
_LEAST_CHANCE = 0.001


def with_foreign_spellings(
    names: list[list[Reading]], is_known: Callable[[str], bool], models: Models, target: Language
) -> list[list[Reading]]:
    """The readings of each name, with spellings given to the foreign words that the dictionary lacks."""
    foreign = {
        word.text for readings in names for reading in readings for word in reading.words if word.kind == FOREIGN
    }
    unknown = sorted(text for text in foreign if not is_known(text))
    if not unknown:
        return names
    given = dict(zip(unknown, _transliterate(unknown, models, target), strict=True))

    def spelled(reading: Reading) -> Reading:
        words = [
            word._replace(given=given.get(word.text, ())) if word.kind == FOREIGN else word for word in reading.words
        ]
        return reading._replace(words=tuple(words))

    return [[spelled(reading) for reading in readings] for readings in names]


def _transliterate(texts: Sequence[str], models: Models, target: Language) -> list[Translations]:
    from ..person.translator import PersonTranslator  # slow to import, and most names never need it

    found = models.get(PersonTranslator).translate(texts, target)
    return [
        tuple((one["text"], max(one["confidence"], _LEAST_CHANCE)) for one in candidates[:_SPELLINGS])
        for candidates in found
    ]
