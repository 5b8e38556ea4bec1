"""The ZIP package of a DOCX or XLSX file: finding its parts, and copying it with a few of them changed."""

import io
import posixpath
import shutil
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import IO, BinaryIO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from lxml import etree

from ..errors import InputError
from .markup import Element

MAX_PART_BYTES = 200_000_000
"""For a part that is read whole. Sheets are read a row at a time, and have no limit."""

_PROGRAMS = {"word": "a Word document (DOCX)", "xl": "an Excel workbook (XLSX)", "ppt": "a PowerPoint file (PPTX)"}
_DAMAGE = (BadZipFile, zlib.error, OSError, EOFError, LookupError, RuntimeError, SyntaxError, TypeError, ValueError)


class Package:
    def __init__(self, source: str, content: bytes, program: str) -> None:
        """`program` is the folder of the main part: "word" or "xl"."""
        self.source = source
        self.content = content
        self._expected = _PROGRAMS[program]
        with self.reading():
            self._archive = ZipFile(io.BytesIO(content))
            self.main = next(iter(self.related("", "officeDocument").values()), "")
        found = _PROGRAMS.get(self.main.partition("/")[0], self._expected if self.main else "a ZIP archive")
        if found != self._expected:
            raise InputError(f"{source} is {found}, which cannot be read here. Give {self._expected} or text.")

    @contextmanager
    def reading(self) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except _DAMAGE as error:
            raise InputError(
                f"{self.source} is not readable as {self._expected}. Open it and save it again."
            ) from error

    def __contains__(self, part: str) -> bool:
        return part in self._archive.NameToInfo

    def open(self, part: str) -> IO[bytes]:
        return self._archive.open(part)

    def parse(self, part: str) -> Element:
        if self._archive.getinfo(part).file_size > MAX_PART_BYTES:
            raise InputError(f"{self.source} unpacks to over {MAX_PART_BYTES:,} bytes, the limit.")
        return etree.fromstring(self._archive.read(part), etree.XMLParser(resolve_entities=False))

    def related(self, part: str, relation: str) -> dict[str, str]:
        """The parts to which `part` has this relation, such as "header", by the relation's id."""
        if (listing := relations_of(part)) not in self:
            return {}
        targets = {
            link.get("Id"): posixpath.normpath(posixpath.join(posixpath.dirname(part), link.get("Target"))).lstrip("/")
            for link in self.parse(listing)
            if link.get("Type", "").endswith(f"/{relation}")
        }
        return {key: target for key, target in targets.items() if target in self}

    def copy(self, stream: BinaryIO, changed: Mapping[str, Iterable[bytes]]) -> None:
        """Every other part stays byte for byte. A part that the package lacks is added."""
        with ZipFile(stream, "w") as copy:
            for part in dict.fromkeys([*self._archive.namelist(), *changed]):
                with TemporaryFile() as content:  # its size tells ZipFile whether it needs the larger form of ZIP
                    content.writelines(changed[part] if part in changed else self.open(part))
                    info = ZipInfo(part)
                    info.compress_type, info.file_size = ZIP_DEFLATED, content.tell()
                    content.seek(0)
                    with copy.open(info, "w") as written:
                        shutil.copyfileobj(content, written)


def relations_of(part: str) -> str:
    return posixpath.join(posixpath.dirname(part), "_rels", f"{posixpath.basename(part)}.rels")


def serialized(root: Element) -> bytes:
    content: bytes = etree.tostring(root, encoding="UTF-8", standalone=True)
    return content
