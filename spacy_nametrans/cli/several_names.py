"""Cells that hold several names, such as 王伟、李娜. Each is translated, and the cell gets them all."""

import re
from collections.abc import Sequence
from math import prod

from ..candidates import MAX_NAME_LENGTH, Candidate, Label, candidate, note
from ..text.scripts import HAN, has_han
from ..translator import Translator

# These patterns are compiled when a cell first needs them, as each class of Chinese characters takes milliseconds.
_BETWEEN_NAMES = r"(?<!&amp)[;；|]"
_BETWEEN_ITEMS = rf"(?<=[{HAN}])\s*[、，,/／]\s*|、"
"""These also stand inside a name, between words that share its head: 住房、城乡建设部."""
_BETWEEN_FULL_NAMES = (
    r"(?:(?<=Inc\.|Ltd\.)|(?<=Corp\.)|(?<=Inc|Ltd|LLC))(?:,? and |,\s*|\n)",
    r",? (?:and|&) |[,，/\n]",
    rf"(?<=[{HAN}]{{2}})[和与與及](?=[{HAN}]{{2}})",
    rf"(?<=[{HAN}])\s+|\s+(?=[{HAN}])",
)
"""These part only the full names of people and of companies."""
_MAY_BE_SEVERAL = re.compile(r"[;；|、，,/／\n&]| and |..[和与與及]..|[^ -~]\s|\s[^ -~]")
_HEAD = re.compile("[司团團学學院行局部厅廳会會所厂廠社心处處署室校馆館店府]$")
_COMPANY = re.compile(r".{2}(?:公司|\b(?:Inc|Ltd|Corp|LLC)\.?)$")
_FULL_NAME = re.compile(r"(?!(?:Van|Von|De|Del|Le|La|Al|El) )[^\W\d]\S* .*[^\W\d]{2}")
_GIVEN_NAME = re.compile(r"[A-Z][a-z]+")


def translate_cells(translator: Translator, cells: Sequence[str], label: Label | None) -> list[list[Candidate]]:
    splitter = _Splitter(translator, label)
    split = [splitter.names_in(cell) for cell in cells]
    answers = iter(translator.translate([name for names in split for name in names], label, read_only=True))
    return [next(answers) if len(names) == 1 else _joined(names, [next(answers) for _ in names]) for names in split]


class _Splitter:
    """Decides with the offline models alone, so that only single names are searched for."""

    def __init__(self, translator: Translator, label: Label | None) -> None:
        self.translator = translator
        self.label = label

    def names_in(self, cell: str) -> list[str]:
        if len(cell) >= MAX_NAME_LENGTH or not _MAY_BE_SEVERAL.search(cell) or self._is_known(cell):
            return [cell]
        if len(parts := _parts(_BETWEEN_NAMES, cell)) > 1:
            return [name for part in parts for name in self.names_in(part)]
        if len(parts := _parts(_BETWEEN_ITEMS, cell)) > 1 and self._are_apart(parts):
            return [name for part in parts for name in self.names_in(part)]
        for joint in _BETWEEN_FULL_NAMES:
            parts = _parts(joint, cell)
            if len(parts) > 1 and (all(map(_COMPANY.search, parts)) or self._are_people(parts)):
                return parts
        return [cell]

    def _are_apart(self, parts: list[str]) -> bool:
        if any(len(part) == 1 for part in parts):
            return False
        if not _HEAD.search(parts[-1]) or self._is_person(parts[-1]):
            return True
        return all(_HEAD.search(part) or self._is_known(part) or self._is_person(part) for part in parts[:-1])

    def _are_people(self, parts: list[str]) -> bool:
        """A Chinese name may be followed by the given name that its bearer uses in English."""
        has_given_name = has_han(parts[0]) and _GIVEN_NAME.fullmatch(parts[-1])
        return all(map(self._is_person, parts[:-1] if has_given_name else parts))

    def _is_person(self, name: str) -> bool:
        """Whether this is a full name: in English, it has two words or more."""
        if not (has_han(name) or _FULL_NAME.fullmatch(name)):
            return False
        if (self.label or self.translator.labels([name])[0]) != "PERSON":
            return False
        found = self.translator.translate([name], "PERSON", offline=True)[0] if has_han(name) else None
        return not found or " " in found[0]["text"]

    def _is_known(self, name: str) -> bool:
        listed = any(self.translator.glossary.translation(name, label) for label in ("ORG", "PERSON", "LOC"))
        return listed or any(entity.kind in ("ORG", "PERSON") for entity in self.translator.known.entities(name))


def _parts(joint: str, cell: str) -> list[str]:
    return [part.strip() for part in re.split(joint, cell) if part.strip()]


def _joined(names: list[str], answers: list[list[Candidate]]) -> list[Candidate]:
    """One candidate, which is right if all its parts are. A name without a translation stays as it is."""
    best = [found[0] for found in answers if found]
    if not best:
        return []
    texts = [found[0]["text"] if found else name for name, found in zip(names, answers, strict=True)]
    text = ("、" if all(map(has_han, texts)) else "; ").join(texts)
    weakest = min(best, key=lambda found: found["confidence"])
    evidence = [note(f"Read as {len(names)} names: {'; '.join(names)}."), *(e for one in best for e in one["evidence"])]
    return [candidate(text, prod(found["confidence"] for found in best), weakest["method"], *evidence)]
