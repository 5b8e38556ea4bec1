"""What the reader of a format gives: a document's text, piece by piece."""

from typing import NamedTuple


class Section(NamedTuple):
    text: str
    place: str = ""
    """Where it stands, as a reader would look for it: a page, or the time of a cue."""
    heading: str = ""
    """What comes before it when the document is written as text, and holds no names."""
