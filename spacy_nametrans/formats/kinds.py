"""The registry of file formats: how each is recognized and what it is called."""

import re
from enum import Enum


class Kind(Enum):
    """What to call a format, its endings, and how its files start, where that tells. The first match counts."""

    ODF = "an OpenDocument file", ".odt .ods .odp", rb"PK.{28}mimetype.{0,40}application/vnd\.oasis"
    EPUB = "an EPUB book", ".epub", rb"PK.{28}mimetype.{0,40}application/epub"
    OFFICE = "a DOCX or XLSX file", ".docx .xlsx", rb"PK\x03\x04"
    OLD_OFFICE = "an old (DOC, XLS) or password-protected Office file", "", rb"\xd0\xcf\x11\xe0"
    PDF = "a PDF file", ".pdf", rb"%PDF-"
    RTF = "an RTF file", ".rtf", rb"\{\\rtf"
    IMAGE = "an image", ".svg", rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP"
    ARCHIVE = "a compressed archive", ".tar", rb"\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd"
    MAIL = "an e-mail or web archive (MIME)", ".eml .mbox .mht .mhtml", rb"(?:[\w-]+: [^\n]*\n){0,9}MIME-Version:"
    HTML = (
        "an HTML page",
        ".html .htm .xhtml",
        rb"(?i:\s*(?:<\?xml[^>]*>\s*|<!--[^>]*>\s*)*<(?:!doctype html|html|head|body)\b)",
    )
    TBX = "a TBX termbase", ".tbx", rb"\s*<.{0,1000}?(?<=<)(?:martif|tbx)[\s>]"
    TMX = "a TMX translation memory", ".tmx", rb"\s*<.{0,1000}?(?<=<)tmx[\s>]"
    XML = "an XML file", ".xml .xlf .xliff .sdlxliff .mqxliff .ttml", rb"\s*<\?xml"
    VTT = "a WebVTT subtitle file", ".vtt", rb"WEBVTT\s"
    SRT = "an SRT subtitle file", ".srt", rb"\s*\d+\s+\d+:\d\d:\d\d[,.]\d+ *-->"
    SSA = "a SubStation subtitle file", ".ass .ssa", rb"\[Script Info\]"
    TEX = "a TeX file", ".tex", rb"\\documentclass"
    JSON = "a JSON file", ".jsonl .ndjson .json", rb'\s*(?:\[\s*){0,2}\{\s*"|\s*(?:\[\s*){1,2}"[^"\n]*"\s*,'
    TEXT = "a text file", ".txt .md .markdown", b""

    def __init__(self, title: str, suffixes: str, start: bytes) -> None:
        self.title = title
        self.suffixes = tuple(suffixes.split())
        self.start = start


_MARKS = re.compile(rb"\A(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)")
_TELLING_BYTES = 4096


def kind_of(start: bytes, suffix: str) -> Kind:
    """By content first, since files are misnamed and standard input has no name."""
    start = _MARKS.sub(b"", start[:_TELLING_BYTES])
    narrow = start.replace(b"\0", b"")  # UTF-16
    by_content = (kind for kind in Kind if kind.start and any(re.match(kind.start, s, re.S) for s in (start, narrow)))
    return next(by_content, None) or next((kind for kind in Kind if suffix in kind.suffixes), Kind.TEXT)
