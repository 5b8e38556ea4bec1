"""Learning how Taiwan or Hong Kong would change a mainland transliteration, such as 埃 to 艾."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from rapidfuzz.distance import Levenshtein

from ...person.feminine import FEMININE

MIN_CHANGES = 5
"""A change that fewer names show may be chance."""
MIN_SHARE = 0.42
"""A habit must hold for many names, since readers everywhere accept a mainland form sooner than a stray one."""


def fit_habits(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """From pairs of a part's mainland and regional forms: what replaces a character, anywhere or at an edge."""
    outcomes: dict[str, Counter[str]] = defaultdict(Counter)
    for mainland, regional in set(pairs):
        for place, (character, written) in enumerate(zip(mainland, _counterparts(mainland, regional), strict=True)):
            outcomes[character][written] += 1
            if place == 0:
                outcomes["^" + character][written] += 1
            if place == len(mainland) - 1:
                outcomes[character + "$"][written] += 1
    usual = {}
    for pattern, counts in sorted(outcomes.items()):
        written, count = max(sorted(counts.items()), key=lambda item: item[1])
        if counts.total() >= MIN_CHANGES:
            character = pattern.strip("^$")
            is_habit = count >= max(MIN_SHARE * counts.total(), MIN_CHANGES) and _suits_any_name(character, written)
            usual[pattern] = written if is_habit else character
    return {
        pattern: written
        for pattern, written in usual.items()
        if written != (pattern if len(pattern) == 1 else usual[pattern.strip("^$")])
    }


def _suits_any_name(character: str, written: str) -> bool:
    """A habit neither drops a sound (Ingram is not 英格拉) nor turns a name into a woman's."""
    return bool(written) and (character in FEMININE or written not in FEMININE)


def _counterparts(mainland: str, regional: str) -> Iterator[str]:
    """What became of each character of the mainland form."""
    for step in Levenshtein.opcodes(mainland, regional):
        if step.tag == "delete":
            yield from [""] * (step.src_end - step.src_start)
        elif step.tag != "insert":
            yield from regional[step.dest_start : step.dest_end]
