"""Checking the names in a translation, and mending those that are surely wrong."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from ..candidates import DOUBTFUL, Candidate, Label
from ..text.scripts import is_traditional_text
from ..translator import Translator
from .faults import Fault, Kind, faults_of
from .parallel import TextPair
from .renderings import Renderer, SourceMention


class Place(TypedDict):
    start: int
    end: int
    line: int


class CheckFinding(TypedDict):
    kind: Kind
    name: str
    label: Label
    found: str | None
    suggestion: str
    confidence: float
    mended: bool
    message: str
    source: Place
    translation: Place | None
    candidates: list[Candidate]


class Checked(TypedDict):
    findings: list[CheckFinding]
    mended: str


class CheckResult(NamedTuple):
    checked: Checked
    answers: list[list[Candidate]]
    """The candidates of each distinct name, which tell whether its search failed."""


class Checker:
    def __init__(self, translator: Translator) -> None:
        self._translator = translator
        self._renderers: dict[bool, Renderer] = {}

    def __call__(self, pairs: Sequence[TextPair]) -> list[CheckResult]:
        return [self._checked(pair) for pair in pairs]

    def _checked(self, pair: TextPair) -> CheckResult:
        renderer = self._renderer(pair)
        [mentions] = renderer.mentions([pair])
        faults = faults_of(mentions, renderer)
        lines = _Lines(pair.source), _Lines(pair.translation)
        findings = [_finding(mention, faults[mention], *lines) for mention in mentions if mention in faults]
        answers = list({mention.name: mention.candidates for mention in mentions}.values())
        return CheckResult({"findings": findings, "mended": mended(pair.translation, findings)}, answers)

    def _renderer(self, pair: TextPair) -> Renderer:
        """Suggestions are in the script of the translation, and a traditional one is taken to be for Taiwan."""
        translator = self._translator
        is_other = pair.target == "zh" and not translator.region and is_traditional_text(pair.translation)
        if is_other not in self._renderers:
            self._renderers[is_other] = Renderer(translator.replace(region="TW") if is_other else translator)
        return self._renderers[is_other]

    def __reduce__(self) -> tuple[type, tuple[Translator]]:
        return Checker, (self._translator,)


def mended(translation: str, findings: Sequence[CheckFinding]) -> str:
    spans = [(one["translation"], one["suggestion"]) for one in findings if one["mended"]]
    pieces, done = [], 0
    for start, end, suggestion in sorted((span["start"], span["end"], text) for span, text in spans if span):
        pieces += [translation[done:start], suggestion]
        done = end + (suggestion.endswith(".") and translation.startswith(".", end))
    return "".join([*pieces, translation[done:]])


class _Lines:
    def __init__(self, text: str) -> None:
        self._ends = [found.end() for found in re.finditer(r"\r\n?|\n", text)]

    def place(self, start: int, end: int) -> Place:
        return {"start": start, "end": end, "line": bisect_right(self._ends, start) + 1}


def _finding(mention: SourceMention, fault: Fault, source: _Lines, translation: _Lines) -> CheckFinding:
    one = fault.rendering
    return {
        "kind": fault.kind,
        "name": mention.name,
        "label": mention.label,
        "found": one.text if one else None,
        "suggestion": fault.suggestion,
        "confidence": round(fault.confidence, 3),
        "mended": one is not None and fault.confidence >= DOUBTFUL,
        "message": fault.message,
        "source": source.place(mention.start, mention.end),
        "translation": translation.place(one.start, one.end) if one else None,
        "candidates": mention.candidates,
    }
