"""The text of a Word document as its reader sees it: with tables, text boxes, notes and tracked insertions."""

import io
import zlib
from collections.abc import Iterator
from typing import IO
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from ..errors import InputError
from .streams import Input

MAX_PART_BYTES = 200_000_000

_BODY = "word/document.xml"
_NOTES = ("word/footnotes.xml", "word/endnotes.xml")
_CHARACTERS = {"p": "\n", "br": "\n", "cr": "\n", "tab": "\t", "noBreakHyphen": "-"}
_UNSEEN = {"pPr", "del", "moveFrom", "Fallback", "rt"}  # formats, removed text, second copies, phonetic guides


def read_paragraphs(file: Input) -> Iterator[str]:
    try:
        with ZipFile(io.BytesIO(file.stream.read())) as archive:
            for name in (_BODY, *(name for name in _NOTES if name in archive.namelist())):
                if archive.getinfo(name).file_size > MAX_PART_BYTES:
                    raise InputError(f"{file.name} unpacks to over {MAX_PART_BYTES:,} bytes, the limit.")
                with archive.open(name) as part:
                    yield from (text for text in _paragraphs(part) if name == _BODY or text.strip())
    except InputError:
        raise
    except (BadZipFile, zlib.error, EOFError, LookupError, RuntimeError, SyntaxError, ValueError) as error:
        raise InputError(f"{file.name} is not a readable document. Save it as DOCX, without a password.") from error


def _paragraphs(part: IO[bytes]) -> Iterator[str]:
    open_paragraphs: list[list[str]] = [[]]  # a text box puts paragraphs inside a paragraph
    unseen = 0
    for event, element in ElementTree.iterparse(part, ("start", "end")):
        tag = element.tag.rpartition("}")[2]
        if tag in _UNSEEN:
            unseen += 1 if event == "start" else -1
        elif not unseen and event == "start" and tag == "p":
            open_paragraphs.append([])
        elif not unseen and event == "end":
            open_paragraphs[-1].append((element.text or "") if tag == "t" else _CHARACTERS.get(tag, ""))
            if tag == "p":
                yield "".join(open_paragraphs.pop())
                element.clear()
