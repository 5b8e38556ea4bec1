"""Translate the names of people, organizations and places between Chinese and English.

spaCy imports this package whenever it creates a pipeline, so the work is imported only when it is asked for.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from .candidates import DOUBTFUL, Candidate, Label, Language, NameOrder, Region, Script

if TYPE_CHECKING:
    from .documents.checking import Checked
    from .documents.harvesting import GlossaryRow
    from .matching.lists import ListMatch
    from .search.service import SearchService
    from .translator import Translator

__all__ = ["Candidate", "check", "harvest", "match", "show", "translate"]
__version__ = "0.2.0"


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
    translator = _translator(
        target=target,
        script=script,
        region=region,
        name_order=name_order,
        passport=passport,
        lookup=lookup,
        search=search,
        glossary=glossary,
        knowledge=knowledge,
    )
    return translator.translate(names, label)


def match(
    left: Iterable[str | None],
    right: Iterable[str | None],
    label: Label | None = None,
    *,
    threshold: float = DOUBTFUL,
    **settings: Any,
) -> "list[list[ListMatch]]":
    """For each name of `left`, those of `right` that are probably the same, best first. A `row` is a position from 0.

    `settings` are those of `translate`, here and in `check` and `harvest`.
    """
    from .matching.matcher import Matcher
    from .translator import check_choice, checked_names

    check_choice("label", label, (*get_args(Label), None))
    names = checked_names(left)
    matcher = Matcher(_translator(**settings), enumerate(checked_names(right)), label, threshold)
    return [found.matches for found in matcher(names)]


def check(source: str, translation: str, **settings: Any) -> "Checked":
    """The `findings` about the names in a translation, and its text `mended` where they are sure."""
    from .documents.checking import Checker
    from .documents.parallel import checked_pair

    return Checker(_translator(**settings))([checked_pair(source, translation)])[0].checked


def harvest(
    source: str | Path | Iterable[str], translation: str | Iterable[str] | None = None, **settings: Any
) -> "list[GlossaryRow]":
    """A glossary from a text and its translation, from two lists of those, or from the path of a TMX file alone."""
    from .documents.harvesting import Harvester, glossary_rows, pairs_of

    return list(glossary_rows(Harvester(_translator(**settings)).uses(pairs_of(source, translation))))


def show(docs: Any, *, height: int = 560) -> Any:
    """The page of annotated Docs, for a notebook."""
    from .pipeline import display

    return display.show(docs, height=height)


def _translator(glossary: str | Path | Sequence[str | Path] | None = None, **settings: Any) -> "Translator":
    from .glossary import Glossary
    from .translator import Translator

    return Translator(glossary=Glossary.from_files(glossary) if glossary else None, **settings)
