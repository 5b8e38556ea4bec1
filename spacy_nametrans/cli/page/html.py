"""Filling the page's template. Jinja escapes every value in it, and displaCy the documents' text."""

from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from ...candidates import Candidate, Label
from ...formats.writers import encode
from ..annotation import AnnotatedDocument, Mention
from ..name_table import NameTable
from ..terminal import DOUBTFUL_BELOW, counted, is_doubtful

_MENTION = (
    '<button class="name {label}{doubt}" popovertarget="{card}">'
    '<span class="translation">{translation}</span><span class="original">{text}</span></button>'
)


class _Card(NamedTuple):
    """What a click on a name shows."""

    id: str
    name: str
    label: Label
    candidates: list[Candidate]


class _Page:
    """Gathers cards and names while the documents stream through the template."""

    def __init__(self) -> None:
        self.table = NameTable()
        self.cards: dict[tuple[Any, ...], _Card] = {}

    def articles(self, results: Iterable[AnnotatedDocument]) -> Iterator[tuple[AnnotatedDocument, str]]:
        from ...pipeline.annotator import render_entities

        for result in results:
            self.table.add(result)
            entities = [self._entity(mention) for mention in result.translated()]
            yield result, render_entities(result.document.text.rstrip(), entities, _MENTION)

    def card(self, name: str, label: Label, candidates: list[Candidate]) -> str:
        """The id of the card. Mentions with the same answer share one."""
        key = name, label, *((found["text"], found["confidence"]) for found in candidates)
        return self.cards.setdefault(key, _Card(f"card-{len(self.cards)}", name, label, candidates)).id

    def _entity(self, mention: Mention) -> dict[str, Any]:
        best = mention.candidates[0]
        params = {
            "card": self.card(mention.text, mention.label, mention.candidates),
            "doubt": " doubtful" if is_doubtful(best) else "",
            "translation": escape(best["text"]),
        }
        return {"start": mention.start, "end": mention.end, "label": mention.label, "params": params}


def write_page(stream: BinaryIO, results: Iterable[AnnotatedDocument]) -> None:
    from jinja2 import Environment, FileSystemLoader

    jinja = Environment(
        loader=FileSystemLoader(Path(__file__).parent), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    jinja.tests |= {"doubtful": is_doubtful, "web_address": _is_web_address}
    jinja.filters["counted"] = counted
    pieces = jinja.get_template("page.jinja").generate(page=_Page(), results=results, threshold=DOUBTFUL_BELOW)
    stream.writelines(map(encode, pieces))


def _is_web_address(url: str) -> bool:
    return url.lower().startswith(("http://", "https://"))
