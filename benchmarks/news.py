"""How many of the names in whole news documents `nametrans annotate` gets right, beside stored translations."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from report import print_table

from spacy_nametrans.candidates import DOUBTFUL
from spacy_nametrans.formats.streams import read_lines
from spacy_nametrans.text.keys import SHORT_ACRONYM, lookup_key, running_key
from spacy_nametrans.text.scripts import HAN

FILES = {"news-zh-en": [], "news-en-zh": [], "news-tw-en": [], "news-en-tw": ["--region", "TW"]}
GROUPS = {
    "People and organizations": ("PERSON", "ORG"),
    "People": ("PERSON",),
    "Organizations": ("ORG",),
    "Places": ("LOC",),
}
SURE = 0.8

_UNIT = re.compile(rf"[{HAN}&]|[^\W_{HAN}]+")

Document = dict[str, Any]


class Verdict(NamedTuple):
    label: str
    is_right: bool
    confidence: float | None = None


def print_scores(folder: Path) -> None:
    shares, confidences = [], []
    for name, options in FILES.items():
        path = folder / f"{name}.jsonl"
        gold = [json.loads(line) for line in read_lines(path)]
        command = [sys.executable, "-m", "spacy_nametrans", "annotate", str(path), "--format", "jsonl", *options]
        lines = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
        ours = [one for document, line in zip(gold, lines, strict=True) for one in _ours(document, json.loads(line))]
        shares.append([name, "spacy-nametrans", len(ours), *_shares(ours)])
        for system in sorted({system for document in gold for system in document["translations"]}):
            theirs = [one for document in gold for one in _theirs(document, system)]
            shares.append([name, system, len(theirs), *_shares(theirs)])
        confidences.append([name, *_confidence_shares(ours)])
    print_table("Real news", ["File", "System", "Names", *GROUPS], shares)
    print_table("Confidence", ["File", "Sure but wrong", "Right but doubtful", "Wrong and doubtful"], confidences)


def contains(text: str, references: Sequence[str]) -> bool:
    """Whether a run of whole words spells a reference. Capitals count in a short acronym: US is not "us"."""
    units = [unit for unit in _UNIT.findall(text) if unit.lower() != "the"]
    for reference in references:
        is_acronym = reference.isascii() and reference.isupper() and len(lookup_key(reference)) <= SHORT_ACRONYM
        keys = [running_key(unit) if unit.isupper() or not is_acronym else "-" for unit in units]
        wanted = "".join(running_key(unit) for unit in _UNIT.findall(reference) if unit.lower() != "the")
        if any(_spells(keys[start:], wanted) for start in range(len(keys))):
            return True
    return False


def _spells(keys: Sequence[str], wanted: str) -> bool:
    for key in keys:
        if not wanted.startswith(key):
            return False
        if not (wanted := wanted.removeprefix(key)):
            return True
    return False


def _ours(gold: Document, found: Document) -> Iterator[Verdict]:
    """A name that was not found is wrong, unless it may stay as it is."""
    for name in gold["names"]:
        answers = [
            (contains(best["text"], name["references"]), best["confidence"])
            for entity in found["ents"]
            if entity["start"] < name["end"] and name["start"] < entity["end"]
            for best in entity["candidates"][:1]
        ]
        stays = lookup_key(name["text"]) in map(lookup_key, name["references"])
        yield Verdict(name["label"], *max(answers)) if answers else Verdict(name["label"], stays)


def _theirs(gold: Document, system: str) -> Iterator[Verdict]:
    if system in gold["translations"]:
        lines = gold["translations"][system].split("\n")
        for name in gold["names"]:
            line = lines[gold["text"].count("\n", 0, name["start"])]
            yield Verdict(name["label"], contains(line, name["references"]))


def _shares(verdicts: Sequence[Verdict]) -> list[float]:
    return [_percent([one.is_right for one in verdicts if one.label in labels]) for labels in GROUPS.values()]


def _confidence_shares(verdicts: Sequence[Verdict]) -> list[float]:
    answered = [(one.is_right, one.confidence) for one in verdicts if one.confidence is not None and one.label != "LOC"]
    return [
        _percent([not is_right for is_right, confidence in answered if confidence >= SURE]),
        _percent([confidence < DOUBTFUL for is_right, confidence in answered if is_right]),
        _percent([confidence < DOUBTFUL for is_right, confidence in answered if not is_right]),
    ]


def _percent(flags: Sequence[bool]) -> float:
    return 100 * fmean(flags) if flags else 0.0
