"""The systems in which names are written in Latin letters, each implemented once."""

from .characters import CANTONESE, KOREAN, PINYIN, VIETNAMESE, WADE_GILES, System, sounds, spellings, usual_syllables

__all__ = [
    "CANTONESE",
    "KOREAN",
    "PINYIN",
    "VIETNAMESE",
    "WADE_GILES",
    "System",
    "sounds",
    "spellings",
    "usual_syllables",
]
