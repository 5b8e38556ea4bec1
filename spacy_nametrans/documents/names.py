"""The distinct names of a document."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..candidates import Candidate
from ..translator import Context
from .glosses import Gloss


class Mentions(NamedTuple):
    """A document and the offsets of its names."""

    text: str
    spans: Sequence[tuple[int, int]]


@dataclass(eq=False)
class DocumentName:
    text: str
    key: str
    context: Context
    """Of its first mention, where a text says who someone is."""
    gloss: Gloss | None = None
    candidates: list[Candidate] = field(default_factory=list)
    stands_for: list["DocumentName"] = field(default_factory=list)
