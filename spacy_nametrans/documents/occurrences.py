"""Where some names stand in a text, however they are spelled there."""

import re
from collections import defaultdict
from collections.abc import Iterable

from marisa_trie import Trie

from ..text.keys import is_same_name, lookup_key, running_key
from ..text.scripts import HAN, has_han

Span = tuple[int, int]

_UNIT = re.compile(f"[{HAN}]|[^\\W_{HAN}]+|&")
_BREAK = re.compile(r"[。，、；：！？;!?]|\n\s*\n")
_BRACKETS = {"(": ")", "（": "）"}


def occurrences(text: str, names: Iterable[str]) -> dict[str, list[Span]]:
    """The spans of each name, in order. They are whole words, and start with a capital where the name does."""
    by_key = defaultdict(set)
    for name in names:
        by_key[lookup_key(name)].add(name)
    by_key.pop("", None)
    units = list(_UNIT.finditer(text))
    keyed, starts, ends = [], [0], dict[int, int]()
    for unit in units:
        keyed.append(running_key(unit[0]))
        starts.append(starts[-1] + len(keyed[-1]))
        ends.setdefault(starts[-1], unit.end())
    whole, trie, longest = "".join(keyed), Trie(by_key), max(map(len, by_key), default=0)
    found: dict[str, list[Span]] = defaultdict(list)
    for unit, start in zip(units, starts, strict=False):
        for key in trie.prefixes(whole[start : start + longest]):
            if (end := ends.get(start + len(key))) and not _BREAK.search(typed := text[unit.start() : end]):
                for name in by_key[key]:
                    if has_han(name) or (is_same_name(typed, name) and (not typed.islower() or name.islower())):
                        found[name].append((unit.start(), end + _closing(text, end, typed, name)))
    return found


def _closing(text: str, end: int, typed: str, name: str) -> int:
    """1 if the name's own last sign follows: the dot of Ltd., or a bracket that it opened."""
    is_open = any(
        typed.count(left) > typed.count(right) and text.startswith(right, end) for left, right in _BRACKETS.items()
    )
    return int(is_open or (name.endswith(".") and text.startswith(".", end)))
