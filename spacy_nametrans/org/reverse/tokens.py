"""An English name as tokens, and the keys under which English is looked up."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from ...text.scripts import without_accents
from ..english import LINK_WORDS, fold
from ..kinds import BRACKET, CONJUNCTION, FOREIGN
from ..styles import COMPANY, INSTITUTION
from ..words import Segmentation, Word, Words

CO_LTD = "Co., Ltd."

_SHORT_ACRONYM = re.compile("[A-Z]{2,3}")
_COMPANY_WORD = re.compile(r"\b(Ltd|Limited|Inc|Corp|Corporation|Company|Co|Group|Holdings?|LLC|PLC)\b", re.IGNORECASE)
_POSSESSIVE = re.compile("(?<=..)'s$|(?<=.s)'$")
_TIGHT_AMPERSAND = re.compile("(?<=[a-z]{2})&(?=[A-Z][a-z]{2})")
_CO_LTD = r"\b(?:co|company|corp)\b[ .,]*(?:ltd|limited)\b\.?"
_TENS = r"\b\w+ty-(?:first|second|third|\w+th)\b"
_TOKEN = re.compile(rf"\([^()]*\)|{_CO_LTD}|\bno\.? ?\d+\b|{_TENS}|[,;]| - |[^\s,;()/-]+(?:-\d+\b)?", re.IGNORECASE)
_HOUSE_STYLE = {
    "&": "and",
    ";": ",",
    " - ": ",",
    "ltd": "Limited",
    "corp": "Corporation",
    "inc": "Inc.",
    "centre": "Center",
}
_TAKE_OF = ("Academy", "Institute", "University", "Department", "School", "College", "Ministry", "Laboratory")
_NUMBERED = re.compile(r"no\.? ?(?=\d)", re.IGNORECASE)


@lru_cache(1 << 15)
def key_of(english: str) -> str:
    """Case counts only for the shortest acronyms, since WHO is not Who."""
    return english if _SHORT_ACRONYM.fullmatch(english) else fold(without_accents(english))


def text_of(tokens: Words) -> str:
    return " ".join([token.text for token in tokens])


def without_possessive(name: str) -> str:
    return _POSSESSIVE.sub("", name)


def split(name: str, abbreviations: Mapping[str, Sequence[str]]) -> list[str]:
    """The tokens as they were typed, with abbreviations written out. A bracket and "Co., Ltd." are one token each."""
    name = _TIGHT_AMPERSAND.sub(" & ", without_possessive(name).replace(" ' ", "' "))
    tokens = _TOKEN.findall(name.title().replace("'S", "'s") if name.isupper() and name.count(" ") > 1 else name)
    if len(tokens) == 1 or abbreviations.keys().isdisjoint([token.rstrip(".") for token in tokens]):
        return tokens
    words: list[str] = []
    for token in tokens:
        full = abbreviations.get(token.rstrip("."), (token,))
        is_subject = (
            token.isalpha() and (token in abbreviations or words[-2:-1] in ([], [","], ["Key"])) and token.istitle()
        )
        if is_subject and words and words[-1] in _TAKE_OF and full[0] not in (*_TAKE_OF, "Hospital"):
            words.append("of")  # citation indexes leave it out: Chinese Acad Sci
        words += ["Sciences"] if token == "Sci" and "Academy" in words[-4:] else full
    return words


@lru_cache(1 << 15)
def styled(token: str) -> str:
    """A token in the house style of the rules."""
    if re.fullmatch(_CO_LTD, token, re.IGNORECASE):
        return CO_LTD
    lower = token.lower()
    return lower if lower in LINK_WORDS else _HOUSE_STYLE.get(lower.rstrip(".")) or _NUMBERED.sub("No. ", token)


def segmentation_of(tokens: Sequence[str], parents: Mapping[int, Word]) -> Segmentation:
    """Every word counts as foreign until the lexicon says otherwise. `parents` are known, by their first token."""
    words: list[Word] = []
    start = 0
    while start < len(tokens):
        token, parent = styled(tokens[start]), parents.get(start)
        if parent:
            words.append(parent)
        elif token.startswith("(") and (inner := segmentation_of(split(token[1:-1], {}), {}).words):
            words.append(Word(token, BRACKET, inner=inner))
        elif token != "the" and not token.startswith("("):
            words.append(Word(token, CONJUNCTION if token in LINK_WORDS else FOREIGN))
        start += max(len(split(parent.text, {})), 1) if parent else 1
    return Segmentation(0.0, tuple(words), COMPANY if _COMPANY_WORD.search(" ".join(tokens)) else INSTITUTION)
