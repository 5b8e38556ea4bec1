"""Wade-Giles. Taiwanese passports leave out the apostrophes and umlauts that scholars write."""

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
_STRICT = re.compile("((?:ch|ts|tz|[kpt])'?|hs|s[hsz]?|[fhjlmnwy]|)([aeiouüê]{1,3}(?:ng?|r?h)?)")
_STRICT_INITIALS = {
    "p": "b", "t": "d", "k": "g", "ts": "z", "tz": "z", "ts'": "c", "tz'": "c", "ch": "zh", "hs": "x", "j": "r",
    "ss": "s", "sz": "s",
}  # fmt: skip
_AS_PINYIN = {
    "ê": "e", "^zh(?=ü|i(?!h))": "j", "^ch(?=ü|i(?!h))": "q", "h$": "", "ung$": "ong", "(?<=[iy])en$": "an",
    "uei$": "ui", "^i$": "yi", "^yu$": "you", "(?<=[jqxy])ü": "u", "^([gkh]?)o$": r"\1e",
    "^([dtnlzcsr]h?)o$": r"\1uo",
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


def to_pinyin(syllable: str) -> str:
    """A syllable in lower case, with its apostrophe and umlaut, in pinyin. Empty if it is no Wade-Giles."""
    if not (strict := _STRICT.fullmatch(syllable)):
        return ""
    initial, final = strict.groups()
    spelling = _STRICT_INITIALS.get(initial, initial.rstrip("'")) + (
        "i" if initial[:2] in ("tz", "ss", "sz") else final
    )
    for pattern, usual in _AS_PINYIN.items():
        spelling = re.sub(pattern, usual, spelling)
    return spelling
