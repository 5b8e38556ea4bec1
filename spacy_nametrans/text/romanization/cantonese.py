"""Cantonese as the Hong Kong government spells it on identity cards and street signs."""

import re
from itertools import product

_SYLLABLES = {
    "waa": "wah wa", "si": "sze si shi see sz", "zi": "chi tsz tze chee", "ci": "chi tsz chee", "ji": "yee yi",
    "lei": "lee lei li", "kei": "kei ki kee kay", "gei": "kei kee ki", "m": "ng", "zeoi": "chui tsui",
    "ceoi": "chui tsui", "syu": "shu sue shue", "sam": "sum sam sham shum", "zang": "tsang chang",
}  # fmt: skip
_INITIALS = {
    "b": "p b", "d": "t d", "g": "k g", "gw": "kw k", "z": "ch ts j", "c": "ch ts", "s": "s sh", "j": "y",
    "ng": "ng ",
}  # fmt: skip
_FINALS = {
    "aa": "a ah ar", "aai": "ai", "aau": "au ao", "aam": "am", "aan": "an", "aang": "ang", "aap": "ap", "aat": "at",
    "aak": "ak", "ai": "ai ei", "au": "au ow ou", "am": "am um", "an": "an un", "ap": "ap up", "at": "at ut",
    "ak": "ak uck", "e": "e eh", "ei": "ei ee i ay", "i": "i ee", "ik": "ik ick", "o": "o or", "oi": "oi oy",
    "ou": "o ou", "u": "u oo", "un": "un oon", "uk": "uk ook ok", "oe": "eu", "oeng": "eung", "oek": "euk",
    "eoi": "ui", "eon": "un", "eot": "ut", "yu": "u ue ee", "yun": "uen un", "yut": "uet ut",
}  # fmt: skip
_SYLLABLE = re.compile(r"(ng(?=[aeiou])|[gk]w|[^aeiouy](?=[aeiouy]))?(.+)")
_KEEPS_SH = re.compile("s(?:aa[nm]?|au|ek|eoi|eon|ing|oeng|yun)")
"""The syllables in which the sh of older Cantonese is still the usual spelling."""


def from_jyutping(syllable: str, pinyin: str = "") -> list[str]:
    """The spellings of one toneless syllable, the usual one first.

    They keep distinctions that Cantonese has lost and Mandarin has not, so the character's `pinyin` orders them.
    """
    if syllable in _SYLLABLES:
        found = _SYLLABLES[syllable].split()
    else:
        [(initial, final)] = _SYLLABLE.findall(syllable)
        parts = product(_INITIALS.get(initial, initial).split(" "), _FINALS.get(final, final).split())
        found = ["".join(part) for part in parts]
    if pinyin.startswith(("sh", "ch", "r")) and _KEEPS_SH.fullmatch(syllable):
        return sorted(found, key=lambda spelling: not spelling.startswith("sh"))
    if pinyin == "zi":
        return sorted(found, key=lambda spelling: spelling != "tsz")
    return found
