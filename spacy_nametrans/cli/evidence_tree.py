"""A candidate and its evidence, as a tree for the terminal."""

from typing import Any

from rich.text import Text
from rich.tree import Tree

from ..candidates import Candidate, Evidence
from .terminal import is_doubtful, printable

_METHODS = {
    "glossary": "From your glossary.",
    "document": "The text itself gives this form.",
    "web": "Found by search.",
    "lexicon": "The whole name is on record.",
    "grammar": "Built from the parts of the name.",
    "transliteration": "Spelled by its sound.",
    "romanization": "Romanized.",
    "unchanged": "Chinese text leaves this name in Latin letters.",
}
"""For a candidate that has no evidence to show."""


def candidate_tree(rank: int, found: Candidate) -> Tree:
    text = line(found["text"], "yellow" if is_doubtful(found) else "green")
    about = line(f"{found['method']}, confidence {found['confidence']:.2f}", "dim")
    reasons = [*map(_evidence, found["evidence"])] or [Tree(line(_METHODS[found["method"]]))]
    return _tree(Text.assemble(f"{rank}. ", text, "  ", about), reasons)


def _evidence(item: Evidence) -> Tree:
    if item["kind"] == "derivation":
        return _derivation(item["tree"])
    if item["kind"] == "record":
        return Tree(line(f"On record in: {item['source']}" + (f" ({item['id']})" if item.get("id") else "")))
    if item["kind"] == "page":
        page = line(f"{item['attested']} is attested in {item['title']}")
        return _tree(Text.assemble(page, " ", line(item["url"], "dim")), [Tree(line(item["snippet"]))])
    return Tree(line(("The search failed: " if item["kind"] == "search_failed" else "") + item["text"]))


def _derivation(node: dict[str, Any]) -> Tree:
    pair = line(f"{node['source']} → {node['target'] or '∅'}")
    detail = line((f"[{node['rule']}] " if node["rule"] else "") + f"{node['score']:.2f}", "dim")
    label = Text.assemble(line(node["label"], "cyan"), " ", pair, "  ", detail)
    return _tree(label, [*map(_derivation, node["children"])])


def _tree(label: Text, children: list[Tree]) -> Tree:
    tree = Tree(label)
    tree.children = children
    return tree


def line(text: str, style: str = "") -> Text:
    """Never read as markup."""
    return Text(printable(" ".join(text.split())), style)
