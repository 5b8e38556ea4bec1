"""Which encoding some bytes are in, where that is clear."""

import re

from ..errors import InputError

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5hkscs", "cp1252")
_OTHERS = ("cp932", "cp949", "cp1251")
"""Their bytes pass for Chinese too. They are weighed so that such a file is refused, and are never chosen."""
_TELLING_WORD = re.compile(rb"[A-Za-z]{0,20}[\x80-\xff][\x30-\x39\x40-\xff]*")
_CHINESE_IN_UTF8 = re.compile(rb"(?:[\xe4-\xe9][\x80-\xbf]{2}){2,}")
_MOST_BY_CHANCE = 0.02
"""The share of a file's words that may look like UTF-8. Less would refuse long GBK files."""
_WIDE = re.compile(rb"\A\xff\xfe|\A\xfe\xff|\0")
_ASCII = bytes(range(128))
_LEAST_LEAD = 2.0
_LEAD_PER_BYTE = 60.0
"""The best encoding must score this many times the next, divided by the bytes that tell them apart.

More would refuse lists of two or three names, and less would read some of them as other characters.
"""
_SHOWN_CHARACTERS = 20


class UnclearEncoding(InputError):
    def __init__(self, problem: str) -> None:
        super().__init__(problem)
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.problem} Save it as UTF-8, or name its encoding with --encoding."


def is_wide(start: bytes) -> bool:
    """Whether a file is UTF-16 or binary, so that its ASCII bytes are not ASCII characters."""
    return _WIDE.search(start) is not None


def detect_encoding(source: str, content: bytes, declared: str | None = None) -> str:
    """Only words beyond ASCII are weighed, since English around a few Chinese names would outvote them.

    What the file has `declared` settles a doubt, and no more: files keep it when they are saved anew.
    """
    import chardet

    words = [] if is_wide(content) else _TELLING_WORD.findall(content)
    sample = b"\n".join([*words, b""]) if words else content
    results = chardet.detect_all(
        sample, True, include_encodings=_ENCODINGS + _OTHERS, no_match_encoding="utf-8", compat_names=False
    )
    scores = {result["encoding"]: result["confidence"] for result in results if result["encoding"]}
    if not scores:
        raise UnclearEncoding(f"{source} is not text.")
    lead = max(_LEAST_LEAD, _LEAD_PER_BYTE / max(len(sample.translate(None, _ASCII)), 1))
    best = next((name for name in scores if name not in _OTHERS), "utf-8")
    least = scores.get(best, 0.0)
    close = [name for name, score in scores.items() if (score / lead if name in _OTHERS else score * lead) >= least]
    if best.startswith("utf"):
        return best
    if sum(1 for word in words if _CHINESE_IN_UTF8.fullmatch(word)) > _MOST_BY_CHANCE * len(words):
        raise UnclearEncoding(f"{source} mixes UTF-8 with another encoding, as files do that were joined.")
    if close == [best]:
        return best
    if declared:
        return declared
    first = words[0] if words else content
    readings = (f"{first.decode(name, 'replace')[:_SHOWN_CHARACTERS]} in {name}" for name in close)
    raise UnclearEncoding(f"The encoding of {source} is unclear: it has {', or '.join(readings)}.")
