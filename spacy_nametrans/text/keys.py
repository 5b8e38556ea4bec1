"""The one key under which a name is looked up, however it was typed."""

import re
import unicodedata

from .scripts import LATIN, has_han, normalize, simplified_characters, without_accents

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
        self[code] = simplified_characters("".join(kept))
        return self[code]


_KEYS = _Keys()


def lookup_key(name: str) -> str:
    """What all spellings of a name share: script, width, case, accents, spaces, signs and a first "the" are ignored."""
    article = _ARTICLE.match(name)
    return running_key(name[article.end() :] if article else name)


def running_key(text: str) -> str:
    """The key of a stretch of text. The keys of its pieces add up to it, so that names can be found inside it."""
    return text.translate(_KEYS)


def is_same_name(typed: str, recorded: str, *, spacing_counts: bool = False) -> bool:
    """Whether two spellings with one key are one name. US is not Us, and by its spacing Li An is not Lian."""
    if typed == recorded or has_han(typed):
        return True
    if spacing_counts and bool(_WORD_BREAK.search(typed)) != bool(_WORD_BREAK.search(recorded)):
        return False
    return typed.islower() or typed.isupper() == recorded.isupper() or len(lookup_key(typed)) > SHORT_ACRONYM
