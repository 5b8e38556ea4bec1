"""The origins of names, and a name as parsed under one of them: Western, Japanese, Chinese in pinyin, and so on."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..engine import Regions
from .table import Forms

WESTERN, CHINESE, JAPANESE, KOREAN, VIETNAMESE = "western", "chinese", "japanese", "korean", "vietnamese"
"""WESTERN stands for every name that Chinese writes by its sound."""
TAIWANESE, CANTONESE = "taiwanese", "cantonese"
"""Chinese names in the spellings of Taiwan (Wade-Giles) and of Hong Kong."""
TIBETAN, UYGHUR, MONGOLIAN = "tibetan", "uyghur", "mongolian"
COMPOUNDED = (TIBETAN, UYGHUR, MONGOLIAN)

NO_NAME = "no name"

LENGTH, EVERYDAY, NEW_PARTS = "length", "everyday word", "new parts"
LIKELIHOOD = "likelihood"
"""The feature that holds log P(name | origin)."""


class Hints(NamedTuple):
    """What is known about a name besides its spelling."""

    regions: Regions = Regions(CN=1.0)
    countries: tuple[str, ...] = ()
    parts: Callable[[str, bool], Forms] | None = None
    """The forms on record for one part of a Western name, given whether the tables hold that part."""


NO_HINTS = Hints()


class Parse(NamedTuple):
    origin: str
    features: dict[str, float]
    """What speaks for or against this origin."""
    pieces: Sequence[Forms | str | Callable[[], Forms]]
    """The translation from left to right: forms, a part that is still to be transliterated, or what gives the forms."""
    restyle: Callable[[Forms], Forms] | None = None
    """Turns a new transliteration from the mainland's style into that of the reader's region."""
    foreign: float = 0.0
    """The chance that a part which is still to be transliterated is not pronounced as English."""
