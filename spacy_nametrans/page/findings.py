"""The page of checked translations, in which a reader accepts or dismisses findings and saves the mended text."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import Any, BinaryIO, NamedTuple

from ..candidates import Candidate, Label, candidate
from ..formats.documents import Document
from .answers import answer
from .markup import Mark, MarkedLine, file_name, marked_lines, stretches
from .template import Fingerprint, write_template

Offsets = tuple[int, int]
SideBySide = tuple[list[MarkedLine], list[MarkedLine]]


class Finding(NamedTuple):
    kind: str
    """glossary, record, inconsistent, untranslated or missing."""
    label: Label
    source: Offsets
    translation: Offsets | None
    """None if the translation lacks the name."""
    suggestion: str
    confidence: float
    message: str
    candidates: Sequence[Candidate] = ()


class Comparison(NamedTuple):
    source: Document
    translation: Document
    findings: Sequence[Finding]


class _FindingsPage:
    """Findings that say the same of the same name are one entry, which the reader decides once."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}
        self._entries: list[dict[str, Any]] = []
        self._mentions: Counter[int] = Counter()
        self._translations: list[dict[str, Any]] = []
        self._fingerprint = Fingerprint()

    def rows(self, comparison: Comparison) -> list[SideBySide]:
        source, translation = comparison.source.text, comparison.translation.text
        self._fingerprint.add(source)
        self._fingerprint.add(translation)
        left, right = [], []
        for finding in comparison.findings:
            entry = self._entry(finding, source, translation)
            classes = finding.kind + (" doubtful" if "doubtful" in self._entries[entry]["answers"][0] else "")
            mark = Mark(*finding.source, entry, 0, self._mentions[entry], classes, finding.suggestion)
            self._mentions[entry] += 1
            if finding.translation:
                right.append(mark._replace(start=finding.translation[0], end=finding.translation[1]))
            left.append(mark._replace(gloss="") if finding.translation else mark)
        self._translations.append({"file": file_name(comparison.translation), "pieces": [*_pieces(translation, right)]})
        return side_by_side(marked_lines(comparison.source, left), marked_lines(comparison.translation, right))

    def data(self) -> dict[str, Any]:
        return {"id": f"findings-{self._fingerprint}", "entries": self._entries, "translations": self._translations}

    def _entry(self, finding: Finding, source: str, translation: str) -> int:
        name = " ".join(source[slice(*finding.source)].split())
        found = translation[slice(*finding.translation)] if finding.translation else None
        key = "\n".join([name, finding.kind, found or "", finding.suggestion])
        if key not in self._numbers:
            self._numbers[key] = len(self._entries)
            about = {"key": key, "text": name, "kind": finding.kind, "label": finding.label, "found": found}
            self._entries.append(about | {"message": finding.message, "answers": [_answer(name, finding)]})
        return self._numbers[key]


def _answer(name: str, finding: Finding) -> dict[str, Any]:
    """The suggestion with the finding's confidence, and then the name's other candidates."""
    same = [found for found in finding.candidates if found["text"] == finding.suggestion]
    best = same[0].copy() if same else candidate(finding.suggestion, 0.0, "document")
    best["confidence"] = finding.confidence
    shown = answer(name, [best, *(found for found in finding.candidates if found not in same)])
    if not same:
        shown["candidates"][0]["how"] = "Suggested by the check"
    return shown


def _pieces(text: str, marks: Iterable[Mark]) -> Iterator[str | int]:
    """The text to the letter, which HTML does not keep, with the number of an entry in place of each finding."""
    for plain, mark in stretches(text, marks):
        yield from (plain, mark.entry) if mark else (plain,)


def side_by_side(source: Sequence[MarkedLine], translation: Sequence[MarkedLine]) -> list[SideBySide]:
    """Paragraph beside paragraph. If one side has more, each goes to the row that is as far through the other."""
    left, right = ([line for line in lines if line.html] for lines in (source, translation))
    if len(left) == len(right):
        return [([one], [other]) for one, other in zip(left, right, strict=True)]
    if not left or not right:
        return [(left, right)]
    if len(left) > len(right):
        return [(many, one) for one, many in side_by_side(right, left)]
    ends = list(accumulate(line.length for line in left))
    scale = ends[-1] / sum(line.length for line in right)
    rows: list[SideBySide] = [([line], []) for line in left]
    for line, end in zip(right, accumulate(line.length for line in right), strict=True):
        rows[bisect_left(ends, scale * (end - line.length / 2))][1].append(line)
    return rows


def write_findings(stream: BinaryIO, comparisons: Iterable[Comparison]) -> None:
    write_template(stream, "findings", page=_FindingsPage(), comparisons=comparisons)
