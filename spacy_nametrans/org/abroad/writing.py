"""From the ordered pieces of a foreign body's name to candidates: translated, or left as it is."""

import math
from collections.abc import Mapping, Sequence

from ...candidates import Candidate, candidate, note
from ...text.scripts import DOT, has_han
from ..ranking import derived_candidates
from ..rules.derivation import Tree, node
from ..words import BODY, FOREIGN, LEGAL, PLACE, VERBATIM, Translations
from .pieces import PERSON, UNTRANSLATED, Piece
from .vocabulary import BODY_HEADS, GLOSS, HEADS, TEAM

STAYS = "Chinese texts leave a name like this in Latin letters."
BY_SOUND = "A guess: no Chinese form of {} is on record, so it is spelled by its sound."

# The chance that an editor accepts each kind of piece.
_CHANCES = {FOREIGN: 0.6, GLOSS: 0.55, VERBATIM: 0.85}
_WORD_CHANCE, _ORDER_CHANCE = 0.96, 0.88
_HEADLESS_CHANCE = 0.6
_USUAL_PIECES, _LONG_NAME_CHANCE = 3, 0.8
_COINED_STAYS, _WORDS_STAY, _BODY_STAYS = 0.82, 0.48, 0.4
_LONGEST_SPELLED = 3
"""A longer run of unknown words is a name in some other language, and stays in Latin letters."""


def with_long_runs_kept(pieces: Sequence[Piece]) -> list[Piece]:
    kept = list(pieces)
    start = 0
    for end in range(len(pieces) + 1):
        if end == len(pieces) or pieces[end].kind not in (FOREIGN, VERBATIM):
            run = pieces[start:end]
            is_mixed = any(
                (piece.kind == VERBATIM and len(piece.source) > 2) or piece.source.islower() for piece in run
            )
            if len(run) > _LONGEST_SPELLED or is_mixed:
                kept[start:end] = [piece._replace(kind=VERBATIM, chinese=piece.source) for piece in run]
            start = end + 1
    return kept


def stays(pieces: Sequence[Piece]) -> bool:
    """Whether this is a brand: a name without a head, or a firm or a paper with a name that is not on record."""
    kinds = [piece.kind for piece in pieces]
    if any("listed" in piece.context for piece in pieces):
        return False
    if any(piece.chance <= UNTRANSLATED for piece in pieces) or 2 * kinds.count(VERBATIM) > len(kinds) + 2:
        return True
    if not BODY_HEADS.isdisjoint(kinds):
        return False
    if HEADS.isdisjoint(kinds):
        has_parent = any(piece.kind == BODY and (piece.uses or not piece.source.isupper()) for piece in pieces)
        return not {PLACE, PERSON}.issuperset(kinds) and not (
            has_parent and {VERBATIM, FOREIGN, GLOSS}.isdisjoint(kinds)
        )
    is_coined = VERBATIM in kinds or GLOSS in kinds or (FOREIGN in kinds and kinds[-1] != TEAM)
    return is_coined or (kinds[-1] == LEGAL and len(kinds) == 2 and kinds[0] not in (BODY, PLACE))


def unchanged(name: str, pieces: Sequence[Piece]) -> Candidate:
    """An editor would rather have the name of a body translated, if it can be."""
    kinds = [piece.kind for piece in pieces]
    chance = _BODY_STAYS if not BODY_HEADS.isdisjoint(kinds) else _COINED_STAYS if VERBATIM in kinds else _WORDS_STAY
    return candidate(name, chance, "unchanged", note(STAYS))


def translated(
    name: str, pieces: Sequence[Piece], sounds: Mapping[str, Translations], regional: Mapping[str, str]
) -> list[Candidate]:
    """With unknown names spelled by their `sounds`, and then with those names kept."""
    spelled = [piece.source for piece in pieces if piece.kind == FOREIGN]
    trees = [_tree(name, pieces, choice, regional) for choice in ([sounds, {}] if sounds and spelled else [{}])]
    trees = [tree for tree in trees if has_han(tree["target"])]
    if not trees:
        return []
    chance = math.prod([piece.chance * _CHANCES.get(piece.kind, _WORD_CHANCE) for piece in pieces])
    chance *= _HEADLESS_CHANCE if HEADS.isdisjoint([piece.kind for piece in pieces]) else _ORDER_CHANCE
    chance *= _LONG_NAME_CHANCE ** max(len(pieces) + name.count(" of ") - _USUAL_PIECES, 0)
    found = derived_candidates(trees[0], [tree["target"] for tree in trees], [0.7, 0.2][: len(trees)], chance)
    if sounds and spelled:
        found[0]["evidence"].append(note(BY_SOUND.format(" ".join(spelled))))
    return found


def _tree(name: str, pieces: Sequence[Piece], sounds: Mapping[str, Translations], regional: Mapping[str, str]) -> Tree:
    text, children, previous = "", [], ""
    for piece in pieces:
        chinese = regional.get(piece.chinese, piece.chinese)
        if piece.kind == FOREIGN:
            chinese = forms[0][0] if (forms := sounds.get(piece.source)) else piece.source
        if text and chinese and (text[-1] + chinese[0]).isascii():
            text += " "
        elif piece.kind == FOREIGN and previous in (FOREIGN, PERSON) and has_han(chinese):
            text += DOT
        text, previous = text + chinese, piece.kind
        children.append(node(piece.kind, piece.source, chinese, 0.0, f"{piece.source} → {chinese}", []))
    return node("name", name, text, 0.0, "owner, scope, subject, head", children)
