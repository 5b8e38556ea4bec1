"""How each system spells a character, in either script."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Final, Literal

from ...store import shipped
from ..pinyin import UNREADABLE, syllables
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
    if system not in (PINYIN, WADE_GILES):
        table = _stored()[system]
        return (table.get(character) or table.get(to_simplified(character), "")).split()
    from pypinyin import Style, pinyin

    if not has_han(character) or (usual := syllables(character)) == [UNREADABLE]:
        return []
    return list(dict.fromkeys(usual + pinyin(character, style=Style.NORMAL, heteronym=True, v_to_u=True)[0]))


@cache
def _stored() -> Mapping[str, Mapping[str, str]]:
    return shipped().load(MODEL)
