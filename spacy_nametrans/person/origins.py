"""The origins of names, and a name as parsed under one of them: Western, Japanese, Chinese in pinyin, and so on."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..engine import Regions
from .table import Forms

WESTERN, CHINESE, JAPANESE, KOREAN, VIETNAMESE = "western", "chinese", "japanese", "korean", "vietnamese"
"""WESTERN stands for every name that Chinese writes by its sound."""
TAIWANESE, CANTONESE = "taiwanese", "cantonese"
"""Chinese names in the spellings of Taiwan (Wade-Giles) and of Hong Kong."""
HOKKIEN = "hokkien"
"""Chinese names in the mixed spellings of Singapore and Malaysia, which are read and never written."""
TIBETAN, UYGHUR, MONGOLIAN = "tibetan", "uyghur", "mongolian"
COMPOUNDED = (TIBETAN, UYGHUR, MONGOLIAN)

NO_NAME = "no name"

LENGTH, EVERYDAY, NEW_PARTS, REGIONAL = "length", "everyday word", "new parts", "regional"
ONE_PART, RAREST = "1 parts", "rarest"
LIKELIHOOD = "likelihood"
"""The feature that holds log P(name | origin)."""


class Hints(NamedTuple):
    """What is known about a name besides its spelling."""

    regions: Regions = Regions(CN=1.0)
    countries: tuple[str, ...] = ()
    parts: Callable[[str, bool], Forms] | None = None
    """The forms on record for one part of a Western name, given whether the tables hold that part."""


NO_HINTS = Hints()


class UnknownPart(NamedTuple):
    """A part that is still to be transliterated."""

    text: str
    foreign: float
    """The chance that it is not pronounced as English."""
    finish: Callable[[Forms], Forms]
    """Adapts the transliterator's forms to the bearer's language and the reader's region."""


Piece = Forms | UnknownPart | Callable[[], Forms]


class Parse(NamedTuple):
    origin: str
    features: dict[str, float]
    """What speaks for or against this origin."""
    pieces: Sequence[Piece]
    """The translation from left to right. Forms that few names need come as a function that gives them."""
    finish: Callable[[Forms], Forms] | None = None
    """Weighs the whole translations again."""
