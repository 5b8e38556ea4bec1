"""Wade-Giles as Taiwanese passports have it, without apostrophes or umlauts."""

import re

_SYLLABLES = {
    "zi": "tzu tsu tze", "ci": "tzu tsu tze", "si": "szu ssu sze", "zhi": "chih chi", "chi": "chih chi",
    "shi": "shih shi", "ri": "jih", "yi": "yi i", "you": "yu yo", "er": "erh", "ge": "ko ke", "ke": "ko ke",
    "he": "ho he", "e": "o e", "le": "le lo", "gui": "kuei kwei", "kui": "kuei kwei", "hui": "hui huei hwei",
    "shuo": "shuo sho", "hua": "hua hwa", "huang": "huang hwang", "guang": "kuang kwang", "guo": "kuo kwo",
}  # fmt: skip
_INITIALS = {
    "b": "p", "d": "t", "g": "k", "j": "ch", "q": "ch", "x": "hs", "zh": "ch", "r": "j", "z": "ts", "c": "ts",
}  # fmt: skip
_FINALS = {
    "ong$": "ung", "(?<=[iy])an$": "en", "(?<=[iuy])e$": "eh", "(?<![kh])uo$|(?<=ch)uo$": "o",
}  # fmt: skip
_INITIAL = re.compile("[zcs]h|[^aeiouü]?")


def from_pinyin(syllable: str) -> list[str]:
    """The spellings of one toneless syllable, the usual one first."""
    if syllable in _SYLLABLES:
        return _SYLLABLES[syllable].split()
    spelling = _INITIAL.sub(lambda match: _INITIALS.get(match[0], match[0]), syllable, count=1).replace("ü", "u")
    for pattern, final in _FINALS.items():
        spelling = re.sub(pattern, final, spelling)
    return [spelling]
