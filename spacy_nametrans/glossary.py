"""The user's own translations, which win over every model, in both directions."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from marisa_trie import Trie

from .candidates import Label
from .errors import InputError, ModelError
from .formats.cells import unguard
from .formats.headings import heading_key
from .formats.tables import Row, read_table
from .text.keys import is_same_name, lookup_key
from .text.scripts import folded, has_han, language_of

FORMAT_VERSION = 1

_CHINESE = ("chinese", "zh", "chinese name", "name zh", "中文", "中文名", "中文名称", "中文名稱")
_ENGLISH = ("english", "en", "english name", "name en", "英文", "英文名", "英文名称", "英文名稱")
_NAMES = ("name", "source", "term", "原文", "名称", "名稱", "姓名", *_CHINESE, *_ENGLISH)
_TRANSLATIONS = ("translation", "target", "译文", "譯文", "译名", "譯名", "翻译", "翻譯", *_ENGLISH, *_CHINESE)
_LABEL_HEADINGS = ("label", "type", "类型", "類型")
_LABELS: dict[str, Label] = {
    **dict.fromkeys(("org", "organization", "organisation", "company", "机构", "機構", "组织", "組織", "公司"), "ORG"),
    **dict.fromkeys(("person", "per", "人名", "人物"), "PERSON"),
    **dict.fromkeys(("loc", "gpe", "fac", "place", "location", "地名", "地点", "地點"), "LOC"),
}
_PROBLEMS_SHOWN = 20


class Entry(NamedTuple):
    """A name and its translation. Without a label it holds for every kind of name."""

    name: str
    translation: str
    label: Label | None = None


class Glossary:
    """Entries, looked up by any spelling of a name that has the same `lookup_key`.

    Each entry also holds backwards, unless another says otherwise. Where several names share a translation, the
    longest is the way back, so that a full name beats its short form.
    """

    def __init__(self, entries: Iterable[Sequence[str | None]] | Mapping[str, str] = ()) -> None:
        self.entries = [_entry(*entry) for entry in (entries.items() if isinstance(entries, Mapping) else entries)]
        self._by_key = _tabulate(self.entries, range(1, len(self.entries) + 1), "The glossary", "entry")

    @classmethod
    def from_file(cls, path: str | Path, encoding: str | None = None) -> "Glossary":
        """Read a CSV, TSV, XLSX or JSON Lines table. Rows with an empty name or translation are left out."""
        entries = dict(_read_entries(Path(path), encoding))
        glossary = cls()
        glossary.entries = list(entries.values())
        glossary._by_key = _tabulate(glossary.entries, list(entries), str(path), "line")
        return glossary

    def to_bytes(self) -> bytes:
        return json.dumps({"format": FORMAT_VERSION, "entries": self.entries}, ensure_ascii=False).encode()

    @classmethod
    def from_bytes(cls, content: bytes) -> "Glossary":
        try:
            stored = json.loads(content)
            if stored["format"] != FORMAT_VERSION:
                raise ModelError(
                    f"The saved glossary has format version {stored['format']}, and this release reads version "
                    f"{FORMAT_VERSION}. Upgrade spacy-nametrans."
                )
            return cls(stored["entries"])
        except (ValueError, KeyError, TypeError) as error:
            raise ModelError("The saved glossary is damaged. Copy or save the pipeline again.") from error

    def translation(self, name: str, label: Label) -> str | None:
        """Of entries that share a key, such as José and Jose, the one that is spelled like `name` counts."""
        if not self.entries:
            return None
        fitting = [
            entry
            for entry in self.entries_of(lookup_key(name))
            if entry.label in (label, None) and _matches(name, entry.name, label)
        ]
        return min(fitting, key=lambda entry: folded(entry.name) != folded(name)).translation if fitting else None

    def entries_of(self, key: str) -> Sequence[Entry]:
        """Those with this look-up key: first as they were written, then turned round."""
        return self._by_key.get(key, ())

    def prefixes(self, key: str) -> list[str]:
        """The look-up keys with which `key` starts."""
        return list(self._keys.prefixes(key)) if self.entries else []

    @cached_property
    def _keys(self) -> Trie:
        return Trie(self._by_key)

    def __len__(self) -> int:
        return len(self.entries)


def _entry(name: str | None, translation: str | None, label: str | None = None) -> Entry:
    name, translation = (" ".join(str(text or "").split()) for text in (name, translation))
    if not language_of(name) or not translation or (has_han(name) and has_han(translation)):
        raise InputError(f"{name} = {translation} is not a pair of a Chinese and an English name.")
    if label and heading_key(label) not in _LABELS:
        raise InputError(f"{label} is not a label. Write ORG, PERSON or LOC, or leave it empty.")
    return Entry(name, translation, _LABELS[heading_key(label)] if label else None)


def _read_entries(path: Path, encoding: str | None) -> Iterable[tuple[int, Entry]]:
    table = read_table(path, _NAMES, _TRANSLATIONS, headless=("name", "translation"), encoding=encoding)
    name = table.column(*_NAMES)
    translation = next((c for heading in _TRANSLATIONS if (c := table.column(heading)) not in (None, name)), None)
    if translation is None:
        raise InputError(f"{path} needs two columns, such as name and translation. It has: {', '.join(table.columns)}.")
    label = table.column(*_LABEL_HEADINGS)

    def entry(row: Row) -> Entry:
        try:
            return _entry(unguard(row.text(name)), unguard(row.text(translation)), row.text(label))
        except InputError as error:
            raise InputError(f"{path}, line {row.line}: {error}") from None

    return [(row.line, entry(row)) for row in table.rows if row.text(name) and row.text(translation)]


def _matches(typed: str, listed: str, label: Label) -> bool:
    return folded(typed) == folded(listed) or is_same_name(typed, listed, person=label == "PERSON")


def _tabulate(entries: Sequence[Entry], numbers: Sequence[int], source: str, unit: str) -> dict[str, tuple[Entry, ...]]:
    """The entries by key. `source`, `unit` and `numbers` say where each entry stands, for reporting conflicts."""
    by_key: dict[str, tuple[Entry, ...]] = {}
    clashes: list[tuple[Entry, Entry]] = []
    for entry in entries:
        earlier = by_key.get(key := lookup_key(entry.name), ())
        clashes += [(first, entry) for first in earlier if _conflict(first, entry)][:1]
        if entry not in earlier:
            by_key[key] = (*earlier, entry)
    if clashes:
        place = {entry: f"{unit} {number}" for entry, number in zip(entries[::-1], numbers[::-1], strict=True)}
        shown = "\n".join(
            f"  {second.name} is both {first.translation} ({place[first]}) and {second.translation} ({place[second]})"
            for first, second in clashes[:_PROBLEMS_SHOWN]
        )
        raise InputError(f"{source} has conflicting rows ({len(clashes)}). Keep one translation of each:\n{shown}")

    ways_back = set()
    for name, translation, label in sorted(entries, key=lambda entry: -len(entry.name)):
        if has_han(name) != has_han(translation) and (translation, label) not in ways_back:
            ways_back.add((translation, label))
            by_key[key] = (*by_key.get(key := lookup_key(translation), ()), Entry(translation, name, label))
    by_key.pop("", None)
    return by_key


def _conflict(first: Entry, second: Entry) -> bool:
    share_label = first.label == second.label or None in (first.label, second.label)
    return share_label and first.translation != second.translation and folded(first.name) == folded(second.name)
