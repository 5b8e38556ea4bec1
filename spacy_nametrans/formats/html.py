"""The text of a web page as a browser shows it."""

import re
from collections.abc import Iterator

from lxml import etree

from ..errors import InputError
from ..text.scripts import HAN
from .documents import Section
from .markup import Element, tag_of
from .streams import Input

_UNSEEN = frozenset("script style template noscript iframe object svg canvas audio video select datalist rt rp".split())  # noqa: SIM905
_INLINE = frozenset(
    "a abbr b bdi bdo big cite code data del dfn em font i img ins kbd label mark nobr q rb ruby s samp small span "  # noqa: SIM905
    "strike strong sub sup time tt u var wbr".split()
)
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_WRAP_IN_CHINESE = rf"(?<=[{HAN}])[ \t\r]*\n\s*(?=[{HAN}])"
_SPACE = re.compile(r"[ \t\r\n\f]+")
_LINE_END = "\u2028"
"""Stands for a line break that shows, until those of the source are collapsed."""


def read(file: Input, encoding: str | None) -> Iterator[Section]:
    """The title and each block, with an empty line between them."""
    content = file.text(encoding).encode()
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(content, parser) if content.strip() else None
    if fatal := parser.error_log.filter_from_fatals():
        raise InputError(f"{file.name}, line {fatal[0].line} cannot be read as HTML: {fatal[0].message}")
    for block in _blocks(root) if root is not None else ():
        lines = _SPACE.sub(" ", re.sub(_WRAP_IN_CHINESE, "", block)).split(_LINE_END)
        if text := "\n".join(line.strip() for line in lines).strip():
            yield Section(text + "\n\n")


def _blocks(root: Element) -> Iterator[str]:
    pieces: list[str] = []
    preformatted = 0
    for event, element in (walk := etree.iterwalk(root, events=("start", "end"))):
        tag, hidden = tag_of(element), _is_hidden(element)
        if tag == "pre":
            preformatted += 1 if event == "start" else -1
        if not (hidden or tag in _INLINE or tag == "br" or "-" in tag):  # elements of a page's own are inline
            yield "".join(pieces)
            pieces = []
        if event == "start" and hidden:
            walk.skip_subtree()
            continue
        text = (element.tail if event == "end" else _LINE_END if tag == "br" else element.text) or ""
        pieces.append(text.replace("\n", _LINE_END) if preformatted else text)
    yield "".join(pieces)


def _is_hidden(element: Element) -> bool:
    if tag_of(element) in ("html", "body"):  # hidden only until a script has run
        return False
    return (
        tag_of(element) in _UNSEEN or "hidden" in element.attrib or bool(_HIDING_STYLE.search(element.get("style", "")))
    )
