"""Reading XML from users' files: no entity is expanded from outside, and nothing is fetched."""

from collections.abc import Container, Iterator
from typing import Any

from lxml import etree

from ..candidates import Language
from ..errors import InputError
from .cells import xml_safe
from .headings import language_in
from .streams import Input

Element = Any

_XML = "{http://www.w3.org/XML/1998/namespace}"


def stream_elements(file: Input, *tags: str) -> Iterator[Element]:
    """The elements with these tags in any namespace, each forgotten when the next is asked for."""
    wanted = [f"{{*}}{tag}" for tag in tags]
    try:
        for _, element in etree.iterparse(file.stream, tag=wanted, resolve_entities="internal"):
            yield element
            element.clear(keep_tail=True)
            while element.getprevious() is not None and element.getparent() is not None:
                del element.getparent()[0]
    except etree.XMLSyntaxError as error:
        raise InputError(f"{file.name} is not well-formed XML: {error.msg}. Export it again.") from error


def tag_of(element: Element) -> str:
    """Without its namespace, and empty for a comment."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def text_of(element: Element, without: Container[str] = ()) -> str:
    inner = (
        (text_of(child, without) if tag_of(child) and tag_of(child) not in without else "") + (child.tail or "")
        for child in element
    )
    return (element.text or "") + "".join(inner)


def language_of_element(element: Element) -> Language | None:
    return language_in(element.get(f"{_XML}lang") or element.get("lang") or "")


def new_like(element: Element, tag: str, attributes: dict[str, str] | None = None) -> Element:
    """A new element in the namespace of `element`."""
    return element.makeelement(namespace_of(element) + tag, attributes or {}, element.nsmap)


def namespace_of(element: Element) -> str:
    """With its braces, ready to put before a name."""
    namespace: str = element.tag.removesuffix(tag_of(element))
    return namespace


def set_text(element: Element, text: str) -> None:
    """Spaces at either end are kept."""
    element.text = xml_safe(text)
    element.set(f"{_XML}space", "preserve")
