"""A document with its translated names, as plain data for the writers."""

from collections.abc import Iterator
from typing import NamedTuple

from ..candidates import Candidate, Label
from ..text.wrapping import unwrapped
from .documents import Document


class TranslatedSpan(NamedTuple):
    text: str
    start: int
    end: int
    label: Label
    candidates: list[Candidate]

    @property
    def name(self) -> str:
        """On one line, as a glossary would list it."""
        return " ".join(unwrapped(self.text).split())


class AnnotatedDocument(NamedTuple):
    document: Document
    mentions: list[TranslatedSpan]
    packed: bytes = b""
    """The Doc as a DocBin, where that was asked for."""

    def translated(self) -> Iterator[TranslatedSpan]:
        return (mention for mention in self.mentions if mention.candidates)
