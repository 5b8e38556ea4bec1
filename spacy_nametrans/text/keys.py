"""The one key under which a name is looked up, however it was typed."""

import re
import unicodedata
from functools import cache
from pathlib import Path

from .scripts import LATIN, has_han, normalize, without_accents

VARIANTS = Path(__file__).with_name("variants.txt")
"""Pairs of a traditional or Japanese character and its simplified form, from OpenCC.

Stored keys depend on it, so it is a file of ours that no upgrade of OpenCC can change.
"""

SHORT_ACRONYM = 3
"""Up to this many letters, capitals tell two names apart (WHO, Who). Longer ones are also written Nato or Fifa."""

_ARTICLE = re.compile(r"\s*the\s+(?=\S)", re.IGNORECASE)
_LATIN = re.compile(f"[{LATIN}]")
_WORD_BREAK = re.compile(r"\w[\s,]+\w")


class _Keys(dict[int, str]):
    """What each character adds to a key, worked out when it is first met."""

    def __missing__(self, code: int) -> str:
        plain = normalize(chr(code)).replace("&", "and")
        if _LATIN.search(plain):
            plain = without_accents(plain)
        kept = [c for c in plain.casefold() if c == "+" or unicodedata.category(c)[0] in "LN"]
        self[code] = "".join(kept).translate(variants())
        return self[code]


_KEYS = _Keys()


def lookup_key(name: str) -> str:
    """What all spellings of a name share: script, width, case, accents, spaces, signs and a first "the" are ignored."""
    article = _ARTICLE.match(name)
    return running_key(name[article.end() :] if article else name)


def running_key(text: str) -> str:
    """The key of a stretch of text. The keys of its pieces add up to it, so that names can be found inside it."""
    return text.translate(_KEYS)


def simplified_characters(text: str) -> str:
    """A text of the same length in simplified script, character by character."""
    return text.translate(variants())


def is_same_name(typed: str, recorded: str, *, person: bool = False) -> bool:
    """Whether two spellings with one key are one name. US is not Us, and the person Li An is not Lian."""
    if typed == recorded or has_han(typed):
        return True
    if person and bool(_WORD_BREAK.search(typed)) != bool(_WORD_BREAK.search(recorded)):
        return False
    return typed.islower() or typed.isupper() == recorded.isupper() or len(lookup_key(typed)) > SHORT_ACRONYM


@cache
def variants() -> dict[int, str]:
    """`VARIANTS` as a table for `str.translate`."""
    return {ord(pair[0]): pair[1] for pair in VARIANTS.read_text("utf-8").split()}
