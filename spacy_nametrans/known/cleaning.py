"""Names as tables have them, put into the form in which an editor would write them."""

import re

from ..text.scripts import HAN, normalize

LINK_WORDS = frozenset(
    ["of", "the", "and", "for", "in", "on", "at", "to", "de", "del", "la", "le", "da", "di", "du", "van", "von", "der"]
)

_QUALIFIER = re.compile(r" \([^()]*\)$")
_CO_LTD = re.compile(r"[ ,.]*\bco\b[ .,]*ltd\b[ .,]*$", re.IGNORECASE)
_MISSING_SPACE = re.compile(r"(?<=\w)(?=\()|(?<=[),])(?=[^\W\d])|(?<=[a-z]{2}\.)(?=of)")
_TITLE_MARKS = re.compile("^[《「]|[》」]$")
_FULL_STOP_FOR_DOT = re.compile(f"(?<=[{HAN}])\\.(?=[{HAN}])")
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_WORDS_OF_SHOUTING = 3


def tidy_english(name: str) -> str:
    name = _QUALIFIER.sub("", normalize(name))
    if name.isupper() and len(name.split()) >= _WORDS_OF_SHOUTING:
        name = _WORD.sub(lambda word: lower if (lower := word[0].lower()) in LINK_WORDS else lower.capitalize(), name)
        name = name[0].upper() + name[1:]
    return _MISSING_SPACE.sub(" ", _CO_LTD.sub(" Co., Ltd.", name))


def tidy_chinese(name: str) -> str:
    return _FULL_STOP_FOR_DOT.sub("·", _TITLE_MARKS.sub("", _QUALIFIER.sub("", normalize(name)))).strip("·")
