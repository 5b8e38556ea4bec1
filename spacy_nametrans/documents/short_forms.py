"""One name, one translation: within a document, a short form follows the full name that it stands for."""

from collections import defaultdict
from collections.abc import Sequence

from ..candidates import MAX_CANDIDATES, Candidate, Label, note
from ..matching.measure import Measure
from ..measures import units
from ..text.definitions import defined_short_forms
from ..text.scripts import DOT, folded, has_han
from ..translator import Translator
from .names import DocumentName, Mentions

MAX_NAMESAKES = 8
"""A surname shared by more people than this in one document is nobody's short form."""
MAX_PARTS = 8


def tie_short_forms(document: Mentions, mentions: Sequence[DocumentName], label: Label) -> None:
    """Set `stands_for` on the name of each span."""
    owners: dict[str, dict[str, DocumentName]] = defaultdict(dict)
    for (start, end), name in zip(document.spans, mentions, strict=True):
        if label == "PERSON":
            forms = _pieces(name.key)
        else:
            forms = [*map(folded, defined_short_forms(document.text, start, end))]
        for form in forms:
            owners[form].setdefault(name.key, name)
    for name in dict.fromkeys(mentions):
        if len(owners[name.key]) <= MAX_NAMESAKES:
            name.stands_for = [owner for owner in owners[name.key].values() if not owners[owner.key]]


def _pieces(name: str) -> list[str]:
    """The shorter forms of a person's name: runs of its parts, or the two ends of an undivided Chinese name."""
    if has_han(name) and DOT not in name:
        return [end for cut in range(1, min(len(name), MAX_PARTS)) for end in (name[:cut], name[-cut:])]
    joint = DOT if DOT in name else " "
    parts = name.split(joint)[-MAX_PARTS:]
    return [joint.join(parts[at : at + size]) for size in range(1, len(parts)) for at in range(len(parts) - size + 1)]


def followed(name: DocumentName, label: Label, translator: Translator) -> list[Candidate]:
    """What the full names make of a short form, if they agree, and then its own candidates."""
    if not all(full.candidates for full in name.stands_for):
        return name.candidates
    forms = {
        _share(name, full, translator) if label == "PERSON" else full.candidates[0]["text"] for full in name.stands_for
    }
    if len(forms) > 1 or not (form := forms.pop()):
        return name.candidates
    leader = max(name.stands_for, key=lambda full: full.candidates[0]["confidence"])
    best = leader.candidates[0].copy()
    best["text"] = form
    best["evidence"] = [note(f"Follows {leader.text} in the same document."), *best["evidence"]]
    if label != "PERSON":
        return [best, *leader.candidates[1:]]
    own = next((found["confidence"] for found in name.candidates if found["text"] == form), 0.0)
    best["confidence"] = max(best["confidence"], own)
    rivals = [found for found in name.candidates if found["text"] != form]
    for rival in rivals:
        rival["confidence"] = min(round(rival["confidence"] * (1 - best["confidence"]), 3), best["confidence"])
    return [best, *rivals][:MAX_CANDIDATES]


def _share(short: DocumentName, full: DocumentName, translator: Translator) -> str | None:
    """The piece of the full name's translation that belongs to the short form."""
    whole = full.candidates[0]["text"]
    pieces = _pieces(whole)
    by_letters = {"".join(units(piece)): piece for piece in pieces}
    for found in short.candidates:
        if piece := by_letters.get("".join(units(found["text"]))):
            return piece
    if pieces and DOT in whole + full.key:
        own_pieces = _pieces(full.key)
        if len(own_pieces) == len(pieces):  # the parts of both names correspond one to one
            return pieces[own_pieces.index(short.key)]
        measure = translator.models.get(Measure)
        return max(sorted(pieces, key=len), key=lambda piece: measure.chance(short.text, piece, "PERSON"))
    # An adopted or East Asian name stands whole. The other way, 王明 is not 王明远 but someone else.
    return whole if has_han(whole) else None
