"""One way to understand a name: as Western, Japanese, Chinese in pinyin, and so on."""

from typing import NamedTuple

from .table import Forms

WESTERN, CHINESE, JAPANESE, KOREAN = "western", "chinese", "japanese", "korean"
"""WESTERN stands for every name that Chinese writes by its sound."""
TAIWANESE, CANTONESE = "taiwanese", "cantonese"
"""Chinese names in the spellings of Taiwan (Wade-Giles) and of Hong Kong."""

NO_NAME = "no name"

LENGTH, EVERYDAY = "length", "everyday word"
LIKELIHOOD = "likelihood"
"""The clue that holds log P(name | origin)."""


class Reading(NamedTuple):
    origin: str
    clues: dict[str, float]
    """What speaks for or against this origin."""
    pieces: list[Forms | str]
    """The translation from left to right: known forms, or a part that is still to be transliterated."""
