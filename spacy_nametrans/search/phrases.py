"""Finding a phrase in text whatever its case, accents, script, width and punctuation."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import accumulate

from ..text.scripts import HAN, has_han, normalize, variants

Span = tuple[int, int]

WORD = f"[{HAN}]|[^ {HAN}]+"
"""A word of folded text: one Chinese character, or a run of other letters and digits."""
CONTEXT = 120
"""How many characters an excerpt keeps on each side of a phrase."""

_WORD = re.compile(WORD)
_INSIDE_WORD = re.compile(f"(?<=[^ {HAN}])[^ {HAN}]")
_INVISIBLE = ("Mn", "Cf")  # accents and zero-width characters
_WITHOUT_DECOMPOSITION = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "ʼ": " ", "ʻ": " "}
)


class Folding(dict[int, str]):
    """The folded form of each character, worked out when it is first met. `variants` fold the Chinese ones."""

    def __init__(self, variants: Mapping[str, str]) -> None:
        self.variants = variants

    def __missing__(self, code: int) -> str:
        character = chr(code)
        character = normalize(character) if has_han(character) else character  # PDFs give radicals for characters
        if unicodedata.category(character) in _INVISIBLE:
            folded = ""
        elif character.isalnum():
            plain = unicodedata.normalize("NFKD", character).casefold().translate(_WITHOUT_DECOMPOSITION)
            folded = "".join(self.variants.get(part, part) for part in plain if part.isalnum()) or " "
        else:
            folded = " "
        self[code] = folded
        return folded


@cache
def usual_folding() -> Folding:
    return Folding({chr(code): simplified for code, simplified in variants().items()})


def fold(text: str) -> str:
    """Plain lower-case letters, digits and simplified characters, with a space for anything else."""
    return text.translate(usual_folding())


class Phrase:
    """The words of a name, to be found next to each other."""

    def __init__(self, name: str, folding: Folding | None = None) -> None:
        self._folding = usual_folding() if folding is None else folding
        self.words: list[str] = _WORD.findall(name.translate(self._folding))

    def find(self, text: str, folded: str) -> list[Span]:
        """Where the phrase stands in `text`, given that text folded."""
        matches = re.finditer(" *".join(self.words), folded) if self.words else ()
        spans = [match.span() for match in matches if not any(_INSIDE_WORD.match(folded, at) for at in match.span())]
        if all(text[start:end].translate(self._folding) == folded[start:end] for start, end in spans):
            return spans
        # Some character before a span folded to more or fewer than one.
        starts = [0, *accumulate(len(self._folding[ord(character)]) for character in text)]
        return [(bisect_left(starts, start), bisect_left(starts, end)) for start, end in spans]


def excerpts(text: str, spans: Iterable[Span]) -> list[str]:
    """The text around each span. Excerpts that would overlap become one."""
    windows: list[Span] = []
    for start, end in spans:
        start = max(start - CONTEXT, 0)
        if windows and start <= windows[-1][1]:
            start = windows.pop()[0]
        windows.append((start, end + CONTEXT))
    return [text[start:end] for start, end in windows]
