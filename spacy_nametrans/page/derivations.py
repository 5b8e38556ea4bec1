"""A derivation for a reader who knows no grammar rules: each part of the name, what it is, and what became of it."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

Tree = dict[str, Any]

_ROLES = {
    "unit": "body",
    "FC": "place",
    "SC": "description",
    "TC": "main word",
    "head": "kind of body",
    "legal": "legal form",
    "modifier": "description",
    "foreign": "by sound",
    "verbatim": "unchanged",
    "link": "link word",
    "gloss": "word",
}
_PLACE_RULES = {
    "known": "on record",
    "word": "word",
    "pinyin": "in pinyin",
    "characters": "guessed",
    "sound": "by sound",
}
_GAP = "…"
_GAPS = re.compile(f"{_GAP}(?: ?{_GAP})+")
_LETTER = re.compile(r"\w")


class Step(NamedTuple):
    role: str
    source: str
    target: str
    steps: list["Step"]


def steps(tree: Tree) -> list[Step]:
    """The whole name, with its parts below it."""
    return [_step(tree)._replace(role="whole name")]


def _step(node: Tree) -> Step:
    children = node["children"]
    if len(children) == 1 and all(children[0][side] == node[side] for side in ("source", "target")):
        return _step(children[0])
    label: str = node["label"]
    role = _PLACE_RULES.get(node["rule"], label) if label == "part" else _ROLES.get(label, label)
    return Step(role, node["source"], node["target"], [*map(_step, children), *_pattern(node)])


def _pattern(node: Tree) -> list[Step]:
    """The words that no part accounts for, because one rule translates them around its gaps: … 分行 → … Branch."""
    source, target = (_without(node[side], (part[side] for part in node["children"])) for side in ("source", "target"))
    is_left_over = node["children"] and node["rule"].startswith("rule*") and _LETTER.search(source + target)
    return [Step("set phrase", source, target, [])] if is_left_over else []


def _without(text: str, parts: Iterable[str]) -> str:
    for part in sorted(filter(None, parts), key=len, reverse=True):
        text = text.replace(part, _GAP, 1)
    return _GAPS.sub(_GAP, text)
