"""Sentence frames: a small grammar, written in the assets, that makes labelled sentences out of lists of names."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

from ...errors import InputError
from ...finder.spans import Name
from ...finder.tagger import LABELS

_HEADER = re.compile(r"\[([\w-]+)(?: ([\w-]+))?\]")
_SLOT = re.compile(r"\{([^{}]*)\}")


class Fragment(NamedTuple):
    """A fragment of a sentence: a name with its label, or other text with an empty one."""

    text: str
    label: str = ""


Sentence = list[Fragment]
UNSURE = "?"
"""The label of a fragment that may or may not hold a name. It teaches nothing."""


class Frames:
    """Lines under `[kind]` or `[kind class]` give the kind's alternatives, separated by `|`.

    In an alternative, `{kind}` is a slot, `{a/b}` a choice and `{ORG:text}` a name. A kind whose class is a
    label makes a name. `lists` hold further kinds; an alternative with a slot that nothing can fill is left out.
    """

    def __init__(self, lines: Iterable[str], lists: Mapping[str, Sequence[str]]) -> None:
        self._lists = {kind: names for kind, names in lists.items() if names}
        self._classes: dict[str, str] = {}
        self._alternatives: dict[str, list[list[str]]] = defaultdict(list)
        kind = ""
        for line in lines:
            if header := _HEADER.fullmatch(line):
                kind = header[1]
                self._classes[kind] = header[2] or self._classes.get(kind, "")
            elif not line.startswith("#"):
                self._alternatives[kind] += [_SLOT.split(alternative) for alternative in line.split("|")]
        self._prune()

    def make(self, kind: str, random: Random) -> Sentence:
        if kind not in self._alternatives:
            if kind not in self._lists:
                raise InputError(f"No sentence frames for [{kind}]. Train with the project's assets among the data.")
            return [Fragment(random.choice(self._lists[kind]))]
        stretches = []
        for place, part in enumerate(random.choice(self._alternatives[kind])):
            if place % 2:
                stretches += self._fill(part, random)
            elif part:
                stretches.append(Fragment(part))
        label = self._classes[kind]
        return [Fragment(text_of(stretches), label)] if label in LABELS else stretches

    def literals(self) -> Iterator[tuple[str, str]]:
        """The alternatives without slots of every kind whose class is no label, each with that class."""
        for kind, alternatives in self._alternatives.items():
            if self._classes[kind] not in ("", *LABELS):
                yield from ((parts[0], self._classes[kind]) for parts in alternatives if len(parts) == 1 and parts[0])

    def _fill(self, slot: str, random: Random) -> Sentence:
        if "/" in slot:
            return [Fragment(random.choice(slot.split("/")))]
        label, _, name = slot.partition(":")
        return [Fragment(name, label)] if name else self.make(slot, random)

    def _prune(self) -> None:
        while True:
            kept = {kind: list(filter(self._can_fill, options)) for kind, options in self._alternatives.items()}
            kept = {kind: options for kind, options in kept.items() if options}
            if kept == self._alternatives:
                return
            self._alternatives = kept

    def _can_fill(self, parts: list[str]) -> bool:
        return all("/" in s or ":" in s or s in self._lists or s in self._alternatives for s in parts[1::2])


def text_of(sentence: Sentence) -> str:
    return "".join([fragment.text for fragment in sentence])


def names_of(sentence: Sentence) -> list[Name]:
    ends = accumulate(len(fragment.text) for fragment in sentence)
    return [Name(end - len(text), end, label) for (text, label), end in zip(sentence, ends, strict=True) if label]


def marked(text: str, names: Iterable[Name]) -> Sentence:
    """The text in stretches. Of names that overlap, the first counts."""
    stretches, position = [], 0
    for start, end, label in sorted(names):
        if start >= position:
            stretches += [Fragment(text[position:start]), Fragment(text[start:end], label)]
            position = end
    return [*stretches, Fragment(text[position:])]


def read_labelled(line: str) -> Sentence:
    """A sentence whose only slots are names: `{PERSON:Ada Lovelace} wrote it.`"""
    parts = enumerate(_SLOT.split(line))
    return [Fragment(*reversed(part.split(":", 1))) if place % 2 else Fragment(part) for place, part in parts]
