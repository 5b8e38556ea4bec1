"""Translate the names of people and organizations between Chinese and English.

spaCy imports this package whenever it creates a pipeline, so the work is imported only when it is asked for.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from .candidates import Candidate, Label, Language, Script

if TYPE_CHECKING:
    from .search.service import SearchService

__all__ = ["Candidate", "translate"]
__version__ = "0.1.0"


def translate(
    names: Iterable[str],
    label: Label | None = None,
    *,
    target: Language | None = None,
    script: Script = "simplified",
    search: "SearchService | None" = None,
    glossary: str | Path | None = None,
) -> list[list[Candidate]]:
    """Up to five candidates for each name, best first. Without a `label`, each name's is guessed."""
    from .glossary import Glossary
    from .translator import Translator

    known = Glossary.from_file(Path(glossary)) if glossary else None
    return Translator(target=target, script=script, search=search, glossary=known).translate(names, label)
