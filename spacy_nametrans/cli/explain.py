"""`nametrans explain`: the candidates for one name, and the reasons for each."""

from typing import Annotated

import typer

from ..candidates import MAX_CANDIDATES
from ..errors import InputError
from ..formats.cells import whole_characters
from ..formats.output import open_output
from ..translator import Translator
from . import options
from .list_input import refusal
from .terminal import exit_if_searches_failed, search_failure, show


@options.with_shared_options
def explain(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The name to translate.")],
    top: Annotated[int, typer.Option("--top", "-n", min=1, metavar="N", help="Candidates to show.")] = MAX_CANDIDATES,
    label: options.LabelOption = None,
    *,
    shared: options.Shared,
) -> None:
    """Show how a name was translated: its units, chunks, rules and scores, and the pages that attest it."""
    from .evidence_tree import candidate_tree, line  # rich takes a while to import

    if error := refusal(name):
        raise InputError(error)
    translator = Translator(**shared.settings())
    [candidates] = translator.translate([whole_characters(name)], label)
    with open_output(None) as stream:
        show(stream, line(name, "bold"))
        if not candidates:
            show(stream, "No translation: this is not a Chinese or English name, or is already in the target language.")
        for rank, found in enumerate(candidates[:top], 1):
            show(stream, "")
            show(stream, candidate_tree(rank, found))
    reason = search_failure(candidates)
    exit_if_searches_failed(int(reason is not None), reason)
