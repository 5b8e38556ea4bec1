"""The glossary's names in a text: wherever they stand, but not as ordinary words or inside a longer name."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence

from ..glossary import Glossary
from ..known.names import KnownNames
from ..text.keys import lookup_key, running_key
from ..text.scripts import has_han
from .matches import find_matches
from .spans import Name
from .tagger import LABELS
from .units import passages, units_of

SHORTEST = 2
POSSIBLE = 0.06
"""From this score on, words that spell a listed name are that name. More would lose names in bare contexts."""
DISTINCTIVE_LENGTH = 4
"""From this many Chinese characters on, a name is hardly ever a word or made of pieces of words."""
CONTEXT = 4
"""The characters on each side that decide how a stretch of Chinese falls into words."""

_LOWER_CASE = re.compile("[a-z]")
_UNCLOSED = re.compile("[(（][^)）]*$")


def listed_spans(
    text: str, glossary: Glossary, scores: Mapping[Name, float], names: Sequence[Name]
) -> Iterator[tuple[int, int]]:
    """`scores` hold what the tagger finds possible, and `names`, in order, are those that may contain a listed one."""
    known = KnownNames((), glossary)
    for units in passages(text):
        for first, last, _ in find_matches(units, known, any_case=True):
            start, end = units[first].start(), _closed(text, units[first].start(), units[last].end())
            is_possible = not _LOWER_CASE.match(text, start) and any(
                scores.get(Name(start, end, label), 0.0) >= POSSIBLE for label in LABELS
            )
            if (
                end - start >= SHORTEST
                and not _is_inside(text, start, end, names)
                and any(glossary.translation(text[start:end], label) for label in LABELS)
                and (is_possible or not _is_ordinary(text, units[first : last + 1], glossary, opens=first == 0))
            ):
                yield start, end


def _closed(text: str, start: int, end: int) -> int:
    """A key has no signs, so a name's last bracket is added here."""
    return end + bool(_UNCLOSED.search(text, start, end) and text.startswith((")", "）"), end))


def _is_inside(text: str, start: int, end: int, names: Sequence[Name]) -> bool:
    place = bisect_left(names, (start + 1,)) - 1
    if place < 0 or names[place].end < end:
        return False
    return lookup_key(text[names[place].start : names[place].end]) != lookup_key(text[start:end])


def _is_ordinary(text: str, units: list[re.Match[str]], glossary: Glossary, *, opens: bool) -> bool:
    """Whether the units may well be common words that happen to spell a name. `opens` if a sentence starts here."""
    start, end = units[0].start(), units[-1].end()
    form = text[start:end]
    if has_han(form):
        return len(form) < DISTINCTIVE_LENGTH and _is_in_words(text, start, end)
    listed = [entry.name for entry in glossary.entries_of(lookup_key(form))]
    if len(units) == 1:
        return (opens and form.istitle()) or (form.islower() and form not in listed)
    return form[0].islower() and all(len(units_of(name)) != len(units) for name in listed)


def _is_in_words(text: str, start: int, end: int) -> bool:
    """Whether a stretch is a word of the dictionary (高峰), or has an edge inside one (方明 in 中方明确)."""
    import rjieba

    before, form, after = text[max(start - CONTEXT, 0) : start], text[start:end], text[end : end + CONTEXT]
    before, form, after = ("".join(running_key(c) or " " for c in part) for part in (before, form, after))
    words = {(first, last) for _, first, last in rjieba.tokenize(before + form + after, "default", False)}
    span = len(before), len(before + form)
    return span in words or not set(span) <= {edge for word in words for edge in word}
