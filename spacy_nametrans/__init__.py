"""Translate the names of people, organizations and places between Chinese and English.

spaCy imports this package whenever it creates a pipeline, so the work is imported only when it is asked for.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from .candidates import Candidate, Label, Language, NameOrder, Region, Script

if TYPE_CHECKING:
    from .search.service import SearchService

__all__ = ["Candidate", "translate"]
__version__ = "0.1.0"


def translate(
    names: Iterable[str | None],
    label: Label | None = None,
    *,
    target: Language | None = None,
    script: Script = "simplified",
    region: Region | None = None,
    name_order: NameOrder = "customary",
    passport: bool = False,
    lookup: bool = True,
    search: "SearchService | None" = None,
    glossary: str | Path | Sequence[str | Path] | None = None,
    knowledge: str | Path | Sequence[str | Path] = (),
) -> list[list[Candidate]]:
    """Up to five candidates for each name, best first. Without a `label`, each name's is guessed."""
    from .glossary import Glossary
    from .translator import Translator

    translator = Translator(
        target=target,
        script=script,
        region=region,
        name_order=name_order,
        passport=passport,
        lookup=lookup,
        search=search,
        glossary=Glossary.from_files(glossary) if glossary else None,
        knowledge=knowledge,
    )
    return translator.translate(names, label)
