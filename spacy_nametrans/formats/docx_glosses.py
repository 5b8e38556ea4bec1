"""A copy of a Word document with glosses, in the text or as comments. All else stays as it was."""

import posixpath
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from copy import deepcopy
from itertools import accumulate, count
from typing import BinaryIO, NamedTuple

from lxml import etree

from .docx import NOTES, TextNode, WordDocument
from .markup import Element, namespace_of, new_like, set_text, tag_of
from .office import relations_of, serialized

AUTHOR = "nametrans"

_CONTENT_TYPES = "[Content_Types].xml"
_COMMENTS_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml"
_COMMENTS_RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/comments"
_NO_RELATIONS = b'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>'


class Insertion(NamedTuple):
    start: int
    end: int
    name: str
    text: str
    """What follows the name in the text."""
    comment: str


def write_glossed(stream: BinaryIO, document: WordDocument, glosses: Sequence[Insertion], *, as_comments: bool) -> None:
    """Word allows no comment in a header, footer, text box or other comment, so those go to the start of the body."""
    package, nodes = document.package, document.nodes
    starts = [0, *accumulate(len(node.text) for node in nodes)]
    with_comments = {package.main, *(part for kind in NOTES for part in package.related(package.main, kind).values())}
    comments = _Comments(document)
    changed = {}
    for gloss in sorted(glosses, reverse=True):  # from the end, so that no cut moves a later one
        first, last = bisect_right(starts, gloss.start) - 1, bisect_left(starts, gloss.end) - 1
        part = nodes[last].part
        in_box = next(nodes[last].element.iterancestors("{*}txbxContent"), None) is not None
        if as_comments and (in_box or part not in with_comments):
            comments.add_at_start(f"{gloss.name}: {gloss.comment}")
            part = package.main
        elif as_comments:
            ending = _run_up_to(nodes[last], gloss.end - starts[last])
            comments.add(_run_up_to(nodes[first], gloss.start - starts[first]), ending, gloss.comment)
        else:
            ending = _run_up_to(nodes[last], gloss.end - starts[last])
            ending.addnext(_run_like(ending, gloss.text))
        changed[part] = document.roots[part]
    package.copy(stream, {part: [serialized(root)] for part, root in (changed | comments.changed).items()})


def _run_up_to(node: TextNode, offset: int) -> Element:
    """Cut the node's run at `offset`, and give what ends there. A phonetic guide is not cut."""
    element = node.element
    if (ruby := next(element.iterancestors("{*}ruby"), None)) is not None:
        element = ruby
    run = element.getparent()
    rest = _run_like(run)
    if tag_of(element) == "t" and (after := element.text[offset:]):
        rest = _run_like(run, after)
        set_text(element, element.text[:offset])
    rest.extend(list(element.itersiblings()))
    if tag_of(element) != "t" and not offset:
        rest.insert(len(rest.findall("{*}rPr")), element)
    if len(rest) > len(rest.findall("{*}rPr")):
        run.addnext(rest)
    return run


def _run_like(model: Element, text: str = "") -> Element:
    run = new_like(model, "r")
    run.extend(map(deepcopy, model.findall("{*}rPr")))
    if text:
        run.append(new_like(model, "t"))
        set_text(run[-1], text)
    return run


class _Comments:
    def __init__(self, document: WordDocument) -> None:
        self.document = document
        self.changed: dict[str, Element] = {}
        self._body = document.roots[document.package.main]
        self._w = namespace_of(self._body)
        self._root: Element = None
        used = (mark.get(f"{self._w}id") or "" for root in document.roots.values() for mark in root.iter("{*}*"))
        self._ids = count(max(map(int, filter(str.isdecimal, used)), default=0) + 1)

    def add(self, before: Element, ending: Element, text: str) -> None:
        """`before` is the run that ends where the name starts. It may have been `ending` until it was cut."""
        mark = {f"{self._w}id": str(next(self._ids))}
        if before is ending:
            ending = before if before.getnext() is None else before.getnext()
        before.addnext(new_like(before, "commentRangeStart", mark))
        (reference := new_like(before, "r")).append(new_like(before, "commentReference", mark))
        ending.addnext(reference)
        ending.addnext(new_like(before, "commentRangeEnd", mark))
        comment = new_like(before, "comment", mark | {f"{self._w}author": AUTHOR})
        for line in text.splitlines():
            comment.append(paragraph := new_like(before, "p"))
            paragraph.append(_run_like(paragraph, line))
        self._part().insert(0, comment)

    def add_at_start(self, text: str) -> None:
        paragraph = self._body.find(".//{*}p")
        paragraph.insert(len(paragraph.findall("{*}pPr")), before := new_like(paragraph, "r"))
        before.addnext(ending := new_like(paragraph, "r"))
        self.add(before, ending, text)

    def _part(self) -> Element:
        if self._root is None:
            package = self.document.package
            part = next(iter(package.related(package.main, "comments").values()), None) or self._declare()
            self._root = self.changed[part] = self.document.roots.get(part, new_like(self._body, "comments"))
        return self._root

    def _declare(self) -> str:
        package = self.document.package
        part, listing = posixpath.join(posixpath.dirname(package.main), "comments.xml"), relations_of(package.main)
        with package.reading():
            relations = package.parse(listing) if listing in package else etree.fromstring(_NO_RELATIONS)
            types = package.parse(_CONTENT_TYPES)
        link = {"Id": f"{AUTHOR}Comments", "Type": _COMMENTS_RELATION, "Target": posixpath.basename(part)}
        relations.append(new_like(relations, "Relationship", link))
        types.append(new_like(types, "Override", {"PartName": f"/{part}", "ContentType": _COMMENTS_TYPE}))
        self.changed |= {listing: relations, _CONTENT_TYPES: types}
        return part
