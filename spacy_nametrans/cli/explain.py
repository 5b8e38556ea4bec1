"""`nametrans explain`: the candidates for one name, and the reasons for each."""

from typing import Annotated, Any

import typer
from rich.console import Console
from rich.text import Text
from rich.tree import Tree

from ..candidates import MAX_CANDIDATES, Candidate, Evidence
from ..errors import InputError
from ..formats.cells import whole_characters
from ..formats.output import open_output
from ..formats.writers import encode
from ..page.answers import how_made
from ..translator import Translator
from . import options
from .list_input import refusal
from .terminal import colour_of, exit_if_searches_failed, one_line, search_failure

_UNLIMITED_WIDTH = 1_000_000
_NO_ANSWER = "No translation: this is not a Chinese or English name, or is already in the target language."


@options.with_shared_options
def explain(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The name to translate.")],
    top: Annotated[int, typer.Option("--top", "-n", min=1, metavar="N", help="Candidates to show.")] = MAX_CANDIDATES,
    label: options.LabelOption = None,
    *,
    shared: options.Shared,
) -> None:
    """Show the candidates for a name, and the evidence for each."""
    if error := refusal(name):
        raise InputError(error)
    translator = Translator(**shared.settings())
    [candidates] = translator.translate([whole_characters(name)], label)
    with open_output(None) as stream:
        screen = stream.isatty()
        console = Console(force_terminal=screen, width=None if screen else _UNLIMITED_WIDTH, highlight=False)
        with console.capture() as shown:
            console.print(_line(name, "bold"))
            if not candidates:
                console.print(_NO_ANSWER)
            for rank, found in enumerate(candidates[:top], 1):
                console.print("", _candidate(rank, found))
        stream.write(encode(shown.get()))
    if reason := search_failure(candidates):
        exit_if_searches_failed([reason])


def _candidate(rank: int, found: Candidate) -> Tree:
    about = _line(f"{found['method']}, confidence {found['confidence']:.2f}", "dim")
    reasons = [*map(_evidence, found["evidence"])] or [Tree(f"{how_made(found)}.")]
    return _tree(Text.assemble(f"{rank}. ", _line(found["text"], colour_of(found)), "  ", about), reasons)


def _evidence(item: Evidence) -> Tree:
    if item["kind"] == "derivation":
        return _derivation(item["tree"])
    if item["kind"] == "record":
        return Tree(_line(f"On record in: {item['source']}" + (f" ({item['id']})" if item.get("id") else "")))
    if item["kind"] == "page":
        page = _line(f"{item['attested']} is attested in {item['title']}")
        return _tree(Text.assemble(page, " ", _line(item["url"], "dim")), [Tree(_line(item["snippet"]))])
    return Tree(_line(("The search failed: " if item["kind"] == "search_failed" else "") + item["text"]))


def _derivation(node: dict[str, Any]) -> Tree:
    pair = _line(f"{node['source']} → {node['target'] or '∅'}")
    detail = _line((f"[{node['rule']}] " if node["rule"] else "") + f"{node['score']:.2f}", "dim")
    label = Text.assemble(_line(node["label"], "cyan"), " ", pair, "  ", detail)
    return _tree(label, [*map(_derivation, node["children"])])


def _tree(label: Text, children: list[Tree]) -> Tree:
    tree = Tree(label)
    tree.children = children
    return tree


def _line(text: str, style: str = "") -> Text:
    """Never read as markup."""
    return Text(one_line(text), style)
