"""A name that is certain in one place of a document vouches for its other mentions."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from itertools import compress, count

from ..text.definitions import defined_short_forms
from ..text.scripts import LATIN, has_han
from .spans import ACCEPTED, Name

SUPPORT = 0.3
"""What a form adds that may also be a common word (高峰, Brown): the tagger must find it possible too."""
DISTINCTIVE_LENGTH = 3

_NAME_PARTS = re.compile(r"[\s·•‧・]+")
_INSIDE_WORD = re.compile(f"(?<=[{LATIN}0-9])[{LATIN}0-9]")


def repeats(text: str, certain: Iterable[Name], possible: Container[Name]) -> Iterator[tuple[Name, float]]:
    """Each mention of a certain name, of a part of a person's, or of a defined short form, and what that adds."""
    forms: dict[str, tuple[float, str]] = {}
    for name in certain:
        for form, support in _forms(text, name, possible):
            if len(form) > 1 and support > forms.get(form, (0.0, ""))[0]:
                forms[form] = support, name.label
    for start, end in _occurrences(text, forms):
        support, label = forms[text[start:end]]
        yield Name(start, end, label), support


def _forms(text: str, name: Name, possible: Container[Name]) -> Iterator[tuple[str, float]]:
    whole = text[name.start : name.end]
    yield whole, ACCEPTED if len(whole) >= DISTINCTIVE_LENGTH else SUPPORT
    if name.label == "PERSON":
        yield from ((part, SUPPORT) for part in _NAME_PARTS.split(whole))
    if name.label != "ORG":
        return
    for form in defined_short_forms(text, name.start, name.end):
        start = text.find(form, name.end)
        # Contracts also define words that are no names, such as 甲方 or "the Company".
        is_excerpt = len(form) >= DISTINCTIVE_LENGTH and has_han(form) and form in whole
        if (is_excerpt or Name(start, start + len(form), name.label) in possible) and not whole.endswith(form):
            yield form, ACCEPTED


def _occurrences(text: str, forms: dict[str, tuple[float, str]]) -> Iterator[tuple[int, int]]:
    """Where the forms stand as whole words, in time that does not grow with their number."""
    lengths = defaultdict(set)
    for form in forms:
        lengths[form[:2]].add(len(form))
    initials = {pair[0] for pair in lengths}
    for start in compress(count(), map(initials.__contains__, text)):
        for length in lengths.get(text[start : start + 2], ()):
            end = start + length
            is_form = end <= len(text) and text[start:end] in forms
            if is_form and not _INSIDE_WORD.match(text, start) and not _INSIDE_WORD.match(text, end):
                yield start, end
