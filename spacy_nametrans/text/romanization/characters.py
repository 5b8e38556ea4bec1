"""How each system spells a character, in either script."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Final, Literal

from ...packed_table import PackedTable
from ...store import shipped
from ..pinyin import UNREADABLE
from ..scripts import has_han, to_simplified
from .cantonese import from_jyutping
from .korean import from_hangul
from .wade_giles import from_pinyin

System = Literal["pinyin", "wade-giles", "cantonese", "korean", "vietnamese"]
PINYIN: Final = "pinyin"
WADE_GILES: Final = "wade-giles"
CANTONESE: Final = "cantonese"
KOREAN: Final = "korean"
VIETNAMESE: Final = "vietnamese"

MODEL = "romanization/sounds"


@lru_cache(maxsize=1 << 15)
def spellings(character: str, system: System) -> tuple[str, ...]:
    """In lower case, the usual one first. Pinyin keeps its ü and Vietnamese its accents. Empty if none is known."""
    heard = sounds(character, system)
    if system == WADE_GILES:
        found = [spelling for sound in heard for spelling in from_pinyin(sound)]
    elif system == CANTONESE:
        mandarin = "".join(sounds(character, PINYIN)[:1])
        found = [spelling for sound in heard for spelling in from_jyutping(sound, mandarin)]
    elif system == KOREAN:
        found = [spelling for sound in heard for spelling in from_hangul(sound)]
    else:
        found = heard
    return tuple(dict.fromkeys(found))


def sounds(character: str, system: System) -> list[str]:
    """The toneless readings that a system spells, the commonest first: pinyin, Jyutping, hangul or Vietnamese."""
    table = _stored()[PINYIN if system == WADE_GILES else system]
    return (table.get(character) or table.get(to_simplified(character), "")).split()


def usual_syllables(name: str) -> list[str]:
    """The commonest pinyin of each character, for a name that is no word. Any other sign stays itself."""
    return [next(iter(sounds(each, PINYIN)), UNREADABLE) if has_han(each) else each for each in name]


@cache
def _stored() -> Mapping[str, Mapping[str, str]]:
    return {system: PackedTable(table) for system, table in shipped().load(MODEL).items()}
