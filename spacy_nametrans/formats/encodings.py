"""Which encoding a file is in, where that is clear."""

import codecs
import re
from contextlib import suppress

from ..errors import InputError

_ENCODINGS = ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5hkscs", "cp1252")
_OTHERS = ("cp932", "cp949", "cp1251")
"""Their bytes pass for Chinese too. They are weighed so that such a file is refused, and are never chosen."""
_WORD_BEYOND_ASCII = re.compile(rb"[A-Za-z]{0,20}[\x80-\xff][\x30-\x39\x40-\xff]*.?", re.DOTALL)
_CHINESE_IN_UTF8 = re.compile(rb"(?:[\xe4-\xe9][\x80-\xbf]{2}){2,}.?", re.DOTALL)
_MOST_BY_CHANCE = 0.02
"""The share of a file's words that may look like UTF-8. Less would refuse long GBK files."""
_LEAST_LEAD = 2.0
_LEAD_PER_BYTE = 60.0
"""The best encoding must score this many times the next, divided by the bytes that tell them apart.

More would refuse lists of two or three names, and less would read some of them as other characters.
"""
_SHOWN_BYTES = 40


class UnclearEncoding(InputError):
    def __str__(self) -> str:
        return f"{self.args[0]} Save it as UTF-8, or name its encoding with --encoding."


def encoding_of(source: str, start: bytes) -> str:
    """chardet is shown only the words beyond ASCII, since English around a few Chinese names would outvote them."""
    with suppress(UnicodeError):
        if "\0" not in codecs.utf_8_decode(start)[0]:
            return "utf-8"  # without the tenth of a second in which chardet loads its models
    import chardet

    words = [start] if b"\0" in start else _WORD_BEYOND_ASCII.findall(start)
    sample = b"\n".join(words)
    allowed = _ENCODINGS + _OTHERS
    found = chardet.detect_all(sample, True, include_encodings=allowed, no_match_encoding=None, compat_names=False)
    scores = {one["encoding"]: one["confidence"] for one in found if one["encoding"]}
    best = max((scores[name] for name in scores if name in _ENCODINGS), default=0)
    lead = max(_LEAST_LEAD, _LEAD_PER_BYTE / len(sample))
    close = [name for name, score in scores.items() if score >= (best * lead if name in _OTHERS else best / lead)]
    if not close or sum(1 for word in words if _CHINESE_IN_UTF8.fullmatch(word)) > _MOST_BY_CHANCE * len(words):
        raise UnclearEncoding(f"{source} is not text in any one encoding.")
    if len(close) > 1 or close[0] in _OTHERS:
        readings = (f"{words[0][:_SHOWN_BYTES].strip().decode(name, 'replace')} in {name}" for name in close)
        raise UnclearEncoding(f"The encoding of {source} is unclear: it has {', or '.join(readings)}.")
    return close[0]
