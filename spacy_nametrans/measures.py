"""How close a translation is to its references, leaving house style aside."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from .text.scripts import DOT, has_han

_SPELLINGS = {
    "co": "company",
    "ltd": "limited",
    "corp": "corporation",
    "inc": "incorporated",
    "centre": "center",
    "organisation": "organization",
    "labour": "labor",
    "defence": "defense",
    "1st": "first",
    "2nd": "second",
    "3rd": "third",
}
_UNMARKED = str.maketrans({"ø": "o", "ł": "l", "ı": "i", "đ": "d", "'": "", "’": "", "&": " and "})


def units(name: str) -> list[str]:
    """The characters of a Chinese name or the words of an English one, without case, accents or "the"."""
    letters = [letter for letter in unicodedata.normalize("NFKD", name) if not unicodedata.combining(letter)]
    words = re.findall(r"[^\W_]+", "".join(letters).casefold().translate(_UNMARKED))
    if has_han(name):
        return list("".join(words))
    return [_SPELLINGS.get(word, word) for word in words if word != "the"]


def is_right(answer: str, references: Iterable[str]) -> bool:
    """Whether the answer is one of the references. A reference such as "*盖茨" fixes the surname alone."""
    return any(
        "".join(units(answer.rpartition(DOT)[2] if reference.startswith("*") else answer)) == "".join(units(reference))
        for reference in references
    )


def overlap(answer: str, references: Iterable[str]) -> float:
    """F1 between the units of the answer and those of the closest reference."""
    ours = Counter(units(answer))
    theirs = [Counter(units(reference)) for reference in references]
    return max(2 * (ours & other).total() / max((ours + other).total(), 1) for other in theirs)


def calibration_error(answers: Sequence[tuple[float, bool]], bins: int = 10) -> float:
    """The mean gap between confidence and accuracy, over equal bins of (confidence, is right) pairs."""
    gaps = [0.0] * bins
    for confidence, right in answers:
        gaps[min(int(confidence * bins), bins - 1)] += confidence - right
    return sum(map(abs, gaps)) / max(len(answers), 1)
