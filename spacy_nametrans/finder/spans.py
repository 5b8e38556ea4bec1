"""Possible names with their scores, and the choice among them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from ..candidates import Label
from ..known.names import KnownNames
from ..known.store import unpack_fame
from ..text.scripts import has_han, language_of
from .matches import Match, find_matches
from .tagger import Tagger
from .units import BEGIN, END, INSIDE, WHOLE, passages

POSSIBLE = 0.01
"""A span that the tagger finds less likely than this is not proposed."""
ACCEPTED = 0.32
MAX_NAME_UNITS = 50
COUNTED_UNITS = 3
PLAIN_FAME, PER_FAME, PER_UNIT = 2.0, 0.45, 0.4
"""A known name's odds rise by these powers of ten. Higher ones would mark words that are also names."""
LONG_UNITS, LONG_FLOOR = 5, 0.05
"""A known name so long is seldom chance, so it starts from at least this probability. More would cut longer names."""
RIVAL = 0.5
"""The share of that rise which a longer name gets too. Less would cut more names short, and more join them."""

_PLAIN_WORDS = re.compile("[a-z ]+|.")
_BRACKETS = ("()", "（）", "[]", "《》", "“”", "「」")

Roles = list[list[float]]
"""For one label, the probabilities by role and unit."""


class Name(NamedTuple):
    start: int
    end: int
    label: str


def propose(tagger: Tagger, text: str, known: KnownNames) -> Iterator[tuple[Name, float]]:
    for units in passages(text):
        matches = list(find_matches(units, known))
        tags = dict(zip(tagger.labels, tagger.tag(units, matches).tolist(), strict=True))
        yield from possible_names(units, tags, matches)


def possible_names(
    units: list[re.Match[str]], tags: dict[Label, Roles], matches: list[Match]
) -> Iterator[tuple[Name, float]]:
    """The names that a passage may have, by its tags and the known names in it, each with its probability."""
    text = units[0].string
    passage = text[units[0].start() : units[-1].end()]
    needs_capital = not passage.islower() and not has_han(passage)
    outermost = list(_outermost(matches))
    for label, roles in tags.items():
        for (first, last), probability in (dict(_spans(roles)) | dict(_known(tags, outermost, label))).items():
            name = Name(units[first].start(), units[last].end(), label)
            form = text[name.start : name.end]
            if _is_well_formed(form) and not (needs_capital and _PLAIN_WORDS.fullmatch(form)):
                yield name, probability


def choose(scores: Mapping[Name, float], fixed: Iterable[Name], length: int) -> list[Name]:
    """The names that score enough and overlap neither a better nor a fixed one, in a text of this length."""
    taken = covered([name[:2] for name in fixed], length)
    chosen = []
    accepted = [name for name, score in scores.items() if score >= ACCEPTED]
    for name in sorted(accepted, key=lambda name: (-scores[name], name.start, -name.end)):
        if not any(taken[name.start : name.end]):
            taken[name.start : name.end] = b"\1" * (name.end - name.start)
            chosen.append(name)
    return sorted(chosen)


def covered(spans: Iterable[tuple[int, int]], length: int) -> bytearray:
    """For each character of a text, whether it is in one of the spans."""
    flags = bytearray(length)
    for start, end in spans:
        flags[start:end] = b"\1" * (end - start)
    return flags


def _is_well_formed(name: str) -> bool:
    return language_of(name) is not None and all(name.count(pair[0]) == name.count(pair[1]) for pair in _BRACKETS)


def _outermost(matches: list[Match]) -> Iterator[Match]:
    reached = -1
    for match in {match.first: match for match in matches}.values():
        if match.last > reached:
            reached = match.last
            yield match


def _known(tags: dict[Label, Roles], matches: list[Match], label: Label) -> Iterator[tuple[tuple[int, int], float]]:
    """The known names of one label, with their odds raised by fame and length against all but a longer name."""
    roles = tags[label]
    for first, last, fames in matches:
        if (fame := unpack_fame(fames, label)) is not None:
            inside = roles[INSIDE][first + 1 : last]
            tagged = roles[WHOLE][first] if first == last else min(roles[BEGIN][first], roles[END][last], *inside)
            # Not for bodies, since the store has offices among them (美国国务卿).
            if last - first + 1 >= LONG_UNITS and label != "ORG":
                tagged = max(tagged, LONG_FLOOR)
            # Each step of an address is a name, so a longer place is no rival.
            rivals = [other for kind, other in tags.items() if not kind == label == "LOC"]
            before = sum(other[INSIDE][first] + other[END][first] for other in rivals)
            after = sum(other[BEGIN][last] + other[INSIDE][last] for other in rivals)
            gain = 10 ** max(PER_FAME * (fame - PLAIN_FAME) + PER_UNIT * min(last - first - 1, COUNTED_UNITS), 0)
            raised = tagged + RIVAL * max(before, after)
            if (probability := tagged * gain / (raised * gain + 1 - raised)) > POSSIBLE:
                yield (first, last), probability


def _spans(roles: Roles) -> Iterator[tuple[tuple[int, int], float]]:
    """The first and last unit of each possible name of one label. It is as likely as its least likely unit."""
    insides, ends = roles[INSIDE], roles[END]
    yield from [((unit, unit), whole) for unit, whole in enumerate(roles[WHOLE]) if whole > POSSIBLE]
    for first, so_far in [(unit, begin) for unit, begin in enumerate(roles[BEGIN]) if begin > POSSIBLE]:
        for last in range(first + 1, min(first + MAX_NAME_UNITS, len(ends))):
            if ends[last] > POSSIBLE:
                yield (first, last), min(so_far, ends[last])
            so_far = min(so_far, insides[last])
            if so_far <= POSSIBLE:
                break
