"""The text of a Word document as its reader sees it, with tracked changes accepted."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from .documents import Section
from .markup import Element, namespace_of, tag_of
from .office import Package
from .streams import Input

NOTES = ("footnotes", "endnotes")

_FURTHER_PARTS = (*NOTES, "header", "footer", "comments")
_CHARACTERS = {"br": "\n", "cr": "\n", "tab": "\t", "ptab": "\t", "noBreakHyphen": "-"}
_UNSEEN = {"pPr", "rPr", "del", "moveFrom", "Fallback", "rt"}  # formats, removed text, second copies, phonetic guides
_SYMBOLS = {0xF0B7: "·", 0xF0D7: "·", 0xF09E: "·", 0xF09F: "·", 0xF02D: "-"}
"""The dots and dash of the fonts Symbol and Wingdings, which people put into names."""
_FIRST_FONT_SYMBOL = 0xE000
_RUBY_FIELD = re.compile(r"\s*EQ\b.*\\o\s*(?:\\a\w)?\s*\(\\s\\(?:up|do)[^(]*\([^()]*\)[,;]([^()]*)\)", re.IGNORECASE)
_OFF = ("0", "false", "off")

logger = logging.getLogger(__name__)


class TextNode(NamedTuple):
    text: str
    element: Element
    """What stands for the text: a child of a run, or the paragraph that it ends."""
    part: str


@dataclass
class _Field:
    code: str = ""
    in_result: bool = False


class WordDocument:
    """The body, then notes, headers, footers and comments."""

    def __init__(self, file: Input) -> None:
        self.package = package = Package(file.name, file.content(), "word")
        with package.reading():
            further = [part for kind in _FURTHER_PARTS for part in package.related(package.main, kind).values()]
            self.roots = {part: package.parse(part) for part in (package.main, *further)}
            self._w = namespace_of(self.roots[package.main])
            self._hidden_styles = {
                style.get(f"{self._w}styleId")
                for part in package.related(package.main, "styles").values()
                for style in package.parse(part)
                if self._switch(style.find("{*}rPr/{*}vanish"))
            }
            self._fields: list[_Field] = []
            self.nodes = [node for part in self.roots for node in self._nodes_of(part)]
            if package.related(package.main, "aFChunk"):
                logger.warning("%s embeds another file, which is not read. Save it again in Word.", file.name)

    def sections(self) -> Iterator[Section]:
        return (Section(node.text) for node in self.nodes)

    def _nodes_of(self, part: str) -> Iterator[TextNode]:
        """Outside the body, empty paragraphs are left out."""
        paragraph: list[TextNode] = []
        for text, element in self._walk(self.roots[part], []):
            paragraph.append(TextNode(text, element, part))
            if tag_of(element) == "p":
                if part == self.package.main or any(node.text.strip() for node in paragraph):
                    yield from paragraph
                paragraph = []

    def _walk(self, parent: Element, line: list[tuple[str, Element]]) -> Iterator[tuple[str, Element]]:
        """`line` gathers the open paragraph, so that a text box inside it comes first and splits no name."""
        for element in parent:
            tag = tag_of(element)
            if tag in _UNSEEN or (tag == "r" and self._is_hidden(element.find("{*}rPr"), parent)):
                continue
            if tag == "txbxContent":
                yield from self._walk(element, [])
                continue
            if text := self._text(tag, element):
                line.append((text, element))
            yield from self._walk(element, line)
            if tag == "p" and not self._runs_on(element):
                yield from (*line, ("\n", element))
                line.clear()

    def _text(self, tag: str, element: Element) -> str:
        if tag == "fldChar":
            return self._step_field(element.get(f"{self._w}fldCharType"))
        if self._fields and not self._fields[-1].in_result:
            self._fields[-1].code += element.text or ""
            return ""
        if tag == "sym":
            code = int(element.get(f"{self._w}char", "20"), 16)
            return _SYMBOLS.get(code, chr(code) if code < _FIRST_FONT_SYMBOL else " ")
        return (element.text or "") if tag == "t" else _CHARACTERS.get(tag, "")

    def _step_field(self, step: str) -> str:
        """A field shows its result. A phonetic guide has none, and holds the text in its code."""
        if step == "begin":
            self._fields.append(_Field())
        elif self._fields and step == "separate":
            self._fields[-1].in_result = True
        elif self._fields and not (field := self._fields.pop()).in_result and (ruby := _RUBY_FIELD.match(field.code)):
            return ruby[1]
        return ""

    def _runs_on(self, paragraph: Element) -> bool:
        """Whether its mark is deleted or hidden, so that the next paragraph continues it."""
        mark = paragraph.find("{*}pPr/{*}rPr")
        if mark is None or next(paragraph.itersiblings("{*}p"), None) is None:
            return False
        return any(tag_of(change) in ("del", "moveFrom") for change in mark) or self._is_hidden(mark, paragraph)

    def _is_hidden(self, look: Element | None, paragraph: Element) -> bool:
        if look is not None and (own := look.find("{*}vanish")) is not None:
            return self._switch(own)
        if not self._hidden_styles:
            return False
        styles = [*paragraph.findall("{*}pPr/{*}pStyle"), *(() if look is None else look.findall("{*}rStyle"))]
        return any(style.get(f"{self._w}val") in self._hidden_styles for style in styles)

    def _switch(self, element: Element | None) -> bool:
        return element is not None and element.get(f"{self._w}val") not in _OFF


def read(file: Input, encoding: str | None) -> Iterator[Section]:
    return WordDocument(file).sections()
