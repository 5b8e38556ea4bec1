"""`nametrans explain`: the candidates for one name, and the reasons for each."""

from collections.abc import Iterator
from typing import Annotated, Any, NamedTuple

import typer

from ..candidates import MAX_CANDIDATES, Candidate, Evidence
from ..errors import InputError
from ..formats.cells import whole_characters
from ..translator import Translator
from . import options
from .list_input import refusal
from .terminal import coloured, exit_if_searches_failed, printable, search_failure


class _Branch(NamedTuple):
    text: str
    children: list["_Branch"] = []  # noqa: RUF012


@options.with_shared_options
def explain(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The name to translate.")],
    top: Annotated[int, typer.Option("--top", "-n", min=1, metavar="N", help="Candidates to show.")] = MAX_CANDIDATES,
    label: options.LabelOption = None,
    *,
    shared: options.Shared,
) -> None:
    """Show how a name was translated: its units, chunks, rules and scores, and the pages that attest it."""
    if error := refusal(name):
        raise InputError(error)
    translator = Translator(**shared.settings())
    [candidates] = translator.translate([whole_characters(name)], label)
    typer.secho(_one_line(name), bold=True)
    if not candidates:
        typer.echo("No translation: this is not a Chinese or English name, or is already in the target language.")
    for rank, found in enumerate(candidates[:top], 1):
        typer.echo("\n".join(["", _heading(rank, found), *_draw([*map(_evidence, found["evidence"])], "   ")]))
    reason = search_failure(candidates)
    exit_if_searches_failed(int(reason is not None), reason)


def _heading(rank: int, found: Candidate) -> str:
    about = f"{found['method']}, confidence {found['confidence']:.2f}"
    return f"{rank}. {coloured(found['text'], found)}  {_faint(about)}"


def _evidence(item: Evidence) -> _Branch:
    if item["kind"] == "derivation":
        return _derivation(item["tree"])
    if item["kind"] == "record":
        return _Branch(_one_line(f"On record in: {item['source']}" + (f" ({item['id']})" if "id" in item else "")))
    if item["kind"] == "page":
        page = " ".join(filter(None, [_one_line(item["title"]), _faint(item["url"])]))
        return _Branch(f"{_one_line(item['attested'])} is attested in {page}", [_Branch(_one_line(item["snippet"]))])
    return _Branch(_one_line(("The search failed: " if item["kind"] == "search_failed" else "") + item["text"]))


def _derivation(node: dict[str, Any]) -> _Branch:
    label = typer.style(node["label"], fg="cyan")
    pair = _one_line(f"{node['source']} → {node['target'] or '∅'}")
    rule = f"[{node['rule']}] " if node["rule"] else ""
    detail = _faint(f"{rule}{node['score']:.2f}")
    return _Branch(f"{label} {pair}  {detail}", [*map(_derivation, node["children"])])


def _draw(branches: list[_Branch], indent: str) -> Iterator[str]:
    for number, branch in enumerate(branches, 1):
        joint, stem = ("└─ ", "   ") if number == len(branches) else ("├─ ", "│  ")
        yield indent + joint + branch.text
        yield from _draw(branch.children, indent + stem)


def _faint(text: str) -> str:
    return typer.style(_one_line(text), dim=True)


def _one_line(text: str) -> str:
    return printable(" ".join(text.split()))
