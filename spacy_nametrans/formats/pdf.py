"""The text layer of a PDF file, page by page."""

import logging
import re
from collections.abc import Iterator
from contextlib import closing

from ..errors import InputError, MissingDependency
from .documents import Section
from .streams import Input

_BREAKING_HYPHEN = re.compile("[\x02\ufffe]")
"""PDFium's mark for a hyphen at the end of a line, which it joins to the next."""
_UNMAPPED = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]")
_MOST_UNMAPPED = 0.2
"""Bullets and symbols are unmapped in any file. Past this share, a font gives its glyphs' numbers for characters."""
_PAGE_NUMBER_LENGTH = 10

logger = logging.getLogger(__name__)


def read(file: Input, encoding: str | None) -> Iterator[Section]:
    unread, found = [], False
    for number, (text, has_image) in enumerate(_pages(file), 1):
        is_scan = has_image and len(text) <= _PAGE_NUMBER_LENGTH
        if is_scan or len(_UNMAPPED.findall(text)) > _MOST_UNMAPPED * len(text):
            unread.append(number)
        elif text:
            found = True
            yield Section(text + "\n\n", f"page {number}")
    if not found:
        raise InputError(f"{file.name} has no text layer that can be read, as in a scan. Run OCR on it first.")
    if unread:
        pages = ", ".join(map(str, unread))
        logger.warning("%s: no text could be read on page %s. If it is scanned, run OCR first.", file.name, pages)


def _pages(file: Input) -> Iterator[tuple[str, bool]]:
    try:
        import pypdfium2 as pdfium
    except ImportError as error:
        raise MissingDependency(f"Reading {file.name} needs an extra: pip install 'spacy-nametrans[pdf]'") from error
    try:
        with closing(pdfium.PdfDocument(file.content())) as document:
            for page in document:
                with closing(page), closing(page.get_textpage()) as layer:
                    text = _BREAKING_HYPHEN.sub("-\n", layer.get_text_range().replace("\r\n", "\n")).strip()
                    yield text, any(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))
    except pdfium.PdfiumError as error:
        raise InputError(f"{file.name} is not a readable PDF file. Save it again, without a password.") from error
