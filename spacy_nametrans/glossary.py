"""The user's own translations, which win over every model, in both directions."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from marisa_trie import Trie

from .candidates import Label
from .errors import InputError, ModelError
from .formats.glossaries import LABELS, read_glossary, says_not_a_name
from .formats.headings import heading_key
from .formats.streams import Input
from .formats.tables import Row
from .text.keys import is_same_name, lookup_key
from .text.scripts import folded, has_han, language_of

FORMAT_VERSION = 2
NOT_A_NAME = "NONE"

_PROBLEMS_SHOWN = 20
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\u00ad\u200b-\u200f\u2060\ufeff]")
"""What exports and copying from the web leave in a cell. It would end up in every translation."""


class GlossaryEntry(NamedTuple):
    """A name and its translation. Without a label it holds for every kind of name."""

    name: str
    translation: str
    """Empty where the row says that this is not a name."""
    label: Label | None = None


_ByKey = dict[str, tuple[GlossaryEntry, ...]]


class _Layer(NamedTuple):
    rows: list[GlossaryEntry]
    by_key: _ByKey


class Glossary:
    """Entries, looked up by any spelling of a name that has the same `lookup_key`.

    Each entry also holds backwards, unless another says otherwise. Where several names share a translation, the
    longest is the way back, so that a full name beats its short form. The label NONE says "not a name".
    """

    def __init__(self, entries: Iterable[Sequence[str | None]] | Mapping[str, str] = ()) -> None:
        rows = [_entry(*entry) for entry in (entries.items() if isinstance(entries, Mapping) else entries)]
        self._layers = [_Layer(rows, _tabulate(rows, range(1, len(rows) + 1), "The glossary", "entry"))] if rows else []
        """The one that wins comes first."""

    @classmethod
    def from_file(cls, path: str | Path) -> "Glossary":
        """Read a table or a termbase. Rows with an empty name or translation are left out."""
        lines, rows = [], []
        for row, entry in read_entries(Input(Path(path))):
            lines.append(row.line)
            rows.append(entry)
        if not rows:
            raise InputError(f"{path} has no row with both a name and a translation.")
        glossary = cls()
        glossary._layers = [_Layer(rows, _tabulate(rows, lines, str(path), "line"))]
        return glossary

    @classmethod
    def from_files(cls, paths: str | Path | Iterable[str | Path]) -> "Glossary":
        """Read one file or several. Where they disagree, the later wins."""
        listed = [paths] if isinstance(paths, str | os.PathLike) else paths
        return cls.layered(map(cls.from_file, listed))

    @classmethod
    def layered(cls, glossaries: Iterable["Glossary"]) -> "Glossary":
        """Where they disagree, the later wins."""
        whole = cls()
        for glossary in glossaries:
            whole._layers = glossary._layers + whole._layers
        return whole

    def to_bytes(self) -> bytes:
        layers = [
            [row if row.translation else (row.name, "", NOT_A_NAME) for row in layer.rows]
            for layer in reversed(self._layers)
        ]
        return json.dumps({"format": FORMAT_VERSION, "layers": layers}, ensure_ascii=False).encode()

    @classmethod
    def from_bytes(cls, content: bytes) -> "Glossary":
        try:
            stored = json.loads(content)
            if stored["format"] == 1:
                stored = {"format": 2, "layers": [stored["entries"]]}
            if stored["format"] != FORMAT_VERSION:
                raise ModelError(
                    f"The saved glossary has format version {stored['format']}, and this release reads up to version "
                    f"{FORMAT_VERSION}. Upgrade spacy-nametrans."
                )
            return cls.layered(map(cls, stored["layers"]))
        except (ValueError, KeyError, TypeError) as error:
            raise ModelError("The saved glossary is damaged. Copy or save the pipeline again.") from error

    def translation(self, name: str, label: Label) -> str | None:
        entry = self._deciding(name, label)
        return (entry and entry.translation) or None

    def excludes(self, name: str) -> bool:
        """Whether a row says that this is not a name."""
        entry = self._deciding(name, None)
        return entry is not None and not entry.translation

    def entries_of(self, key: str) -> Sequence[GlossaryEntry]:
        """The pairs with this look-up key: first as they were written, then turned round."""
        found: list[GlossaryEntry] = []
        for layer in self._layers:
            entries = layer.by_key.get(key, ())
            found += [entry for entry in entries if entry.translation]
            if not all(entry.translation for entry in entries):
                break
        return found

    def prefixes(self, key: str) -> list[str]:
        """The look-up keys of pairs with which `key` starts."""
        return list(self._keys.prefixes(key)) if self._layers else []

    def _deciding(self, name: str, label: Label | None) -> GlossaryEntry | None:
        """Of a layer's entries that share a key, such as José and Jose, the one that is spelled like `name` counts."""
        key = lookup_key(name) if self._layers else ""
        for layer in self._layers:
            fitting = [
                entry
                for entry in layer.by_key.get(key, ())
                if (not label or entry.label in (label, None)) and _matches(name, entry.name, label or entry.label)
            ]
            if fitting:
                return min(fitting, key=lambda entry: (folded(entry.name) != folded(name), not entry.label))
        return None

    @cached_property
    def _keys(self) -> Trie:
        return Trie(key for layer in self._layers for key in layer.by_key if self.entries_of(key))

    def __len__(self) -> int:
        return sum(len(layer.rows) for layer in self._layers)


def _entry(name: str | None, translation: str | None, label: str | None = None) -> GlossaryEntry:
    name, translation = (" ".join(_INVISIBLE.sub("", str(text or "")).split()) for text in (name, translation))
    if name and says_not_a_name(translation, label):
        return GlossaryEntry(name, "")
    if not language_of(name) or not translation or (has_han(name) and has_han(translation)):
        raise InputError(f"{name} = {translation} is not a pair of a Chinese and an English name.")
    if label and heading_key(label) not in LABELS:
        raise InputError(f"{label} is not a label. Write ORG, PERSON, LOC or NONE, or leave it empty.")
    return GlossaryEntry(name, translation, LABELS[heading_key(label)] if label else None)


def read_entries(file: Input, encoding: str | None = None) -> Iterator[tuple[Row, GlossaryEntry]]:
    """The entries of a file as they come, each with the row that holds its other cells."""
    for row, *texts in read_glossary(file, encoding):
        try:
            yield row, _entry(*texts)
        except InputError as error:
            raise InputError(f"{file.name}, line {row.line}: {error}") from None


def _matches(typed: str, listed: str, label: Label | None) -> bool:
    return folded(typed) == folded(listed) or is_same_name(typed, listed, spacing_counts=label == "PERSON")


def _tabulate(entries: Sequence[GlossaryEntry], numbers: Sequence[int], source: str, unit: str) -> _ByKey:
    """The entries by key. `source`, `unit` and `numbers` say where each entry stands, for reporting conflicts."""
    by_key: _ByKey = {}
    clashes: list[tuple[GlossaryEntry, GlossaryEntry]] = []
    for entry in entries:
        earlier = by_key.get(key := lookup_key(entry.name), ())
        clashes += [(first, entry) for first in earlier if _conflict(first, entry)][:1]
        if entry not in earlier:
            by_key[key] = (*earlier, entry)
    if clashes:
        place = {entry: f"{unit} {number}" for entry, number in zip(entries[::-1], numbers[::-1], strict=True)}
        shown = "\n".join(
            f"  {second.name} is both {_said(first)} ({place[first]}) and {_said(second)} ({place[second]})"
            for first, second in clashes[:_PROBLEMS_SHOWN]
        )
        raise InputError(f"{source} has conflicting rows ({len(clashes)}). Keep one translation of each:\n{shown}")

    ways_back = set()
    for name, translation, label in sorted(entries, key=lambda entry: -len(entry.name)):
        if translation and has_han(name) != has_han(translation) and (translation, label) not in ways_back:
            ways_back.add((translation, label))
            by_key[key] = (*by_key.get(key := lookup_key(translation), ()), GlossaryEntry(translation, name, label))
    by_key.pop("", None)
    return by_key


def _said(entry: GlossaryEntry) -> str:
    return entry.translation or "not a name"


def _conflict(first: GlossaryEntry, second: GlossaryEntry) -> bool:
    """A labelled pair may stand beside "not a name", since an exported table has a row for each label of a name."""
    for_all_labels = any(entry.translation and not entry.label for entry in (first, second))
    share_label = first.label == second.label or for_all_labels
    return share_label and first.translation != second.translation and folded(first.name) == folded(second.name)
