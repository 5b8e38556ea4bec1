"""The English side of a name: its tokens, its small words and its head noun."""

import re
import string

PREPOSITIONS = frozenset({"of", "for", "in", "on", "at", "to"})
LINK_WORDS = PREPOSITIONS | {"and", "the", ","}
STEM = 5
"""So many letters are shared by Agriculture and Agricultural, and seldom by unrelated words."""

_NOT_LETTERS = (string.punctuation + " ").encode()
_HOUSE_STYLE = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in [
        (r"^the ", ""),
        (r" ?& ?(?=\w\w)| & ", " and "),
        (r" - ", ", "),
        (r"(?<=\S)\(", " ("),
        (r"\)(?=\w)", ") "),
        (r"[ ,.]*\b(co|company)\b[ .,]*(ltd|limited)\b[ .,]*", " Co., Ltd. "),
        (r"(?<!Co\.,)(?<!Co\.)[ ,]+ltd\b\.?", " Limited"),
        (r"[ ,]+inc\b\.?", " Inc."),
        (r"\bcorp\b\.?", "Corporation"),
        (r"\bcentre\b", "Center"),
        (r"\bno\.? ?(?=\d)", "No. "),
    ]
]
_LEGAL_FORM = re.compile(
    r"(?<!&)(?<! and)(?:[ ,.]+(?:co|company|corp|corporation|inc|ltd|limited|llc|plc)\b\.?)+$", re.IGNORECASE
)
_TOKEN = re.compile(r"\([^()]*\)|Co\., Ltd\.|No\. \d+|,|[^\s,()]+")


def tokens_of(english: str) -> list[str]:
    """The words in one house style. A bracket, "Co., Ltd." and "No. 2" are one token each."""
    for pattern, replacement in _HOUSE_STYLE:
        english = pattern.sub(replacement, english)
    return _TOKEN.findall(english)


def without_legal_form(name: str) -> str:
    return _LEGAL_FORM.sub("", name)


def head_noun(text: str) -> tuple[str, bool]:
    """The word before the first preposition or else the last word, and whether there is a preposition."""
    words = text.split()
    for index, word in enumerate(words[1:]):
        if word in PREPOSITIONS:
            return words[index], True
    return words[-1] if words else "", False


def article_key(text: str) -> str:
    """What decides between "of the State Council" and "of Peking University"."""
    noun, has_preposition = head_noun(text)
    return f"{noun} of" if has_preposition and text.startswith(noun) else noun


def fold(text: str) -> str:
    """What is left of a name without its case, spacing, punctuation and articles."""
    words = f" {text} ".lower().replace(" the ", "").replace("&", "and")
    return words.encode(errors="ignore").translate(None, _NOT_LETTERS).decode()
