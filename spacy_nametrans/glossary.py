"""The user's own translations, which win over every model, in both directions."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, get_args

from .candidates import Label, Language
from .errors import InputError, ModelError
from .files.cells import unguard
from .files.headings import heading_key
from .files.tables import Row, read_table
from .text.scripts import has_han, language_of, lookup_key

FORMAT_VERSION = 1

_CHINESE = ("chinese", "zh", "chinese name", "name zh", "中文", "中文名", "中文名称", "中文名稱")
_ENGLISH = ("english", "en", "english name", "name en", "英文", "英文名", "英文名称", "英文名稱")
_NAMES = ("name", "source", "term", "原文", "名称", "名稱", "姓名", *_CHINESE, *_ENGLISH)
_TRANSLATIONS = ("translation", "target", "译文", "譯文", "译名", "譯名", "翻译", "翻譯", *_ENGLISH, *_CHINESE)
_LABEL_HEADINGS = ("label", "type", "类型", "類型")
_LABELS: dict[str, Label] = {
    **dict.fromkeys(("org", "organization", "organisation", "company", "机构", "機構", "组织", "組織", "公司"), "ORG"),
    **dict.fromkeys(("person", "per", "人名", "人物"), "PERSON"),
}
_PROBLEMS_SHOWN = 20


class Entry(NamedTuple):
    """A name and its translation. Without a label it holds for people and organizations alike."""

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
        self._tables = _tabulate(self.entries, range(1, len(self.entries) + 1), "The glossary", "entry")

    @classmethod
    def from_file(cls, path: str | Path, encoding: str | None = None) -> "Glossary":
        """Read a CSV, TSV, XLSX or JSON Lines table. Rows with an empty name or translation are left out."""
        entries = dict(_read_entries(Path(path), encoding))
        glossary = cls()
        glossary.entries = list(entries.values())
        glossary._tables = _tabulate(glossary.entries, list(entries), str(path), "line")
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

    def table(self, label: Label, target: Language) -> Mapping[str, str]:
        """Translations into `target`, by the `lookup_key` of the name."""
        return self._tables[label, target]

    def __len__(self) -> int:
        return len(self.entries)


def _entry(name: str | None, translation: str | None, label: str | None = None) -> Entry:
    name, translation = (" ".join(str(text or "").split()) for text in (name, translation))
    if not language_of(name) or not translation or (has_han(name) and has_han(translation)):
        raise InputError(f"{name} = {translation} is not a pair of a Chinese and an English name.")
    if label and heading_key(label) not in _LABELS:
        raise InputError(f"{label} is not a label. Write ORG or PERSON, or leave it empty.")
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


def _tabulate(
    entries: Sequence[Entry], numbers: Sequence[int], source: str, unit: str
) -> dict[tuple[Label, Language], dict[str, str]]:
    """The look-up tables. `source`, `unit` and `numbers` say where each entry stands, for reporting conflicts."""
    forward: dict[tuple[Label, str], tuple[int, Entry]] = {}
    conflicts: dict[str, None] = {}
    for number, entry in zip(numbers, entries, strict=True):
        key = lookup_key(entry.name)
        for label in [entry.label] if entry.label else get_args(Label):
            first_number, first = forward.setdefault((label, key), (number, entry))
            if first.translation != entry.translation:
                clash = f"{first.translation} ({unit} {first_number}) and {entry.translation} ({unit} {number})"
                conflicts[f"  {entry.name} is both {clash}"] = None
    if conflicts:
        shown = "\n".join(list(conflicts)[:_PROBLEMS_SHOWN])
        raise InputError(f"{source} has conflicting rows ({len(conflicts)}). Keep one translation of each:\n{shown}")

    tables: dict[tuple[Label, Language], dict[str, str]] = {
        (label, target): {} for label in get_args(Label) for target in get_args(Language)
    }
    for (label, key), (_, entry) in forward.items():
        tables[label, _other_language(entry.name)][key] = entry.translation
    for (label, _), (_, entry) in sorted(forward.items(), key=lambda item: -len(item[0][1])):
        if has_han(entry.name) != has_han(entry.translation):
            tables[label, _other_language(entry.translation)].setdefault(lookup_key(entry.translation), entry.name)
    return tables


def _other_language(name: str) -> Language:
    return "en" if has_han(name) else "zh"
