"""From the ordered pieces of a foreign body's name to candidates: translated, or left as it is."""

import math
import re
from collections.abc import Mapping, Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from ...candidates import Candidate, candidate, note
from ...merging import merge
from ...text.scripts import DOT, has_han
from ..kinds import BODY, CONJUNCTION, FOREIGN, LEGAL, PLACE, VERBATIM
from ..ranking import derived_candidates
from ..reverse.tokens import CO_LTD, styled, without_possessive
from ..rules.derivation import Tree, node
from ..words import Translations
from .order import arranged
from .pieces import ATTESTED, PERSON, UNTRANSLATED, Piece
from .vocabulary import BODY_HEADS, FIRM, GLOSS, HEADS, MEDIA, SCOPE, SUBJECT, TEAM, WORD

STAYS = "Chinese texts leave a name like this in Latin letters."
BY_SOUND = "A guess: no Chinese form of {} is on record, so it is spelled by its sound."

# The chance that an editor accepts each kind of piece.
_CHANCES = {FOREIGN: 0.68, ATTESTED: 0.9, GLOSS: 0.4, VERBATIM: 0.8}
_WORD_CHANCE, _ORDER_CHANCE = 0.975, 0.94
_HEADLESS_CHANCE, _BARE_CHANCE = 0.55, 0.75
_USUAL_PIECES, _LONG_NAME_CHANCE = 3, 0.96
_COINED_STAYS, _WORDS_STAY, _BODY_STAYS = 0.82, 0.48, 0.4
_BEFORE_CAUSE = ("of", "for", "against", "Against", "without", "Without")
"""Campaigns are named so, with no head word: Mothers Against Drunk Driving."""
_COINED = re.compile(r".[A-Z]|[\d!+]")
_INITIAL = re.compile(r"[A-Z]\.?")
_LONGEST_SPELLED = 3
"""A longer run of unknown words is a name in some other language, and stays in Latin letters."""


class ForeignName(Struct, frozen=True, gc=False):
    pieces: list[Piece]
    """In Chinese order."""
    stays: bool
    to_spell: list[str]


def foreign_name(cut: Sequence[Piece], countries: Sequence[str]) -> ForeignName:
    """A brand of several words is not worth spelling, even as a lesser candidate."""
    pieces = _with_long_runs_kept(arranged(cut, countries))
    stays = _stays(pieces, has_cause=any(piece.source in _BEFORE_CAUSE for piece in cut[1:]))
    unknown = [piece.source for piece in pieces if piece.kind == FOREIGN]
    return ForeignName(pieces, stays, [] if stays and len(pieces) > 1 else unknown)


def candidates(
    text: str, name: ForeignName, sounds: Mapping[str, Translations], regional: Mapping[str, str]
) -> list[Candidate]:
    """`sounds` has the spellings of `name.to_spell`, and `regional` the reader's own words for the mainland's."""
    found = _translated(text, name.pieces, {word: sounds[word] for word in name.to_spell if word in sounds}, regional)
    return merge([unchanged(text, name.pieces)], found) if name.stays or not found else found


def _with_long_runs_kept(pieces: Sequence[Piece]) -> list[Piece]:
    kept: list[Piece] = []
    for is_unknown, group in groupby(pieces, lambda piece: piece.kind in (FOREIGN, VERBATIM)):
        run = list(group)
        if is_unknown and (len(run) > _LONGEST_SPELLED or any(map(_is_no_name, run))):
            run = [replace(piece, kind=VERBATIM, chinese=piece.source) for piece in run]
        kept += run
    return kept


def _is_no_name(piece: Piece) -> bool:
    return (piece.kind == VERBATIM and len(piece.source) > 2) or piece.source.islower()


def _stays(pieces: Sequence[Piece], *, has_cause: bool) -> bool:
    """Whether this is a brand: a name without a head, or a firm or a paper with a name that is not on record."""
    kinds = [piece.kind for piece in pieces]
    if any("listed" in piece.context for piece in pieces):
        return False
    if any(piece.chance <= UNTRANSLATED for piece in pieces) or 2 * kinds.count(VERBATIM) > len(kinds) + 2:
        return True
    if not BODY_HEADS.isdisjoint(kinds) or any(last.kind == BODY and last.entry.uses for last in pieces[-1:]):
        return False
    if kinds[1:-1] == [CONJUNCTION] and not {PLACE, PERSON}.isdisjoint(kinds):  # King & Spalding
        return True
    if HEADS.isdisjoint(kinds):
        is_plain = {VERBATIM, FOREIGN, GLOSS}.isdisjoint(kinds) and (has_cause or any(map(_shows_body, pieces[:-1])))
        return not (is_plain or {PLACE, PERSON}.issuperset(kinds))
    has_founder = MEDIA not in kinds and styled(pieces[-1].source) != CO_LTD
    is_spelled = any(piece.kind == FOREIGN and not (has_founder and ATTESTED in piece.context) for piece in pieces)
    is_coined = VERBATIM in kinds or GLOSS in kinds or (is_spelled and kinds[-1] != TEAM)
    is_firm = kinds[-1] in (LEGAL, FIRM) and pieces[-1].source != "Group"
    # Open Arms, Inc.
    is_trade_name = is_firm and len(kinds) <= _USUAL_PIECES and kinds[0] in (WORD, SUBJECT, FIRM, LEGAL)
    is_one_word = kinds[-1] == LEGAL and len(kinds) == 2 and kinds[0] not in (BODY, PLACE, FOREIGN)
    return is_coined or is_trade_name or is_one_word


def _shows_body(piece: Piece) -> bool:
    """Brands seldom have a parent, a country, a scope or an "and" in their names."""
    if piece.kind == BODY:
        return bool(piece.entry.uses) or not piece.source.isupper()
    return piece.kind in (SCOPE, CONJUNCTION) or "country" in piece.context


def unchanged(name: str, pieces: Sequence[Piece]) -> Candidate:
    """An editor would rather have the name of a body translated, if it can be."""
    kinds = [piece.kind for piece in pieces]
    is_coined = any(piece.kind == VERBATIM and _COINED.search(piece.source) for piece in pieces)
    chance = _BODY_STAYS if not BODY_HEADS.isdisjoint(kinds) else _COINED_STAYS if is_coined else _WORDS_STAY
    return candidate(without_possessive(name), chance, "unchanged", note(STAYS))


def _translated(
    name: str, pieces: Sequence[Piece], sounds: Mapping[str, Translations], regional: Mapping[str, str]
) -> list[Candidate]:
    """With unknown names spelled by their `sounds`, and then with those names kept."""
    trees = [_tree(name, pieces, choice, regional) for choice in ([sounds, {}] if sounds else [{}])]
    trees = [tree for tree in trees if has_han(tree["target"])]
    if not trees:
        return []
    found = derived_candidates(trees[0], [tree["target"] for tree in trees], [0.7, 0.2][: len(trees)], _chance(pieces))
    if sounds:
        found[0]["evidence"].append(note(BY_SOUND.format(" ".join(sounds))))
    return found


def _chance(pieces: Sequence[Piece]) -> float:
    """That of each piece, and that of their order. A name that does not end in its head is often no whole name."""
    kinds = [ATTESTED if piece.kind == FOREIGN and ATTESTED in piece.context else piece.kind for piece in pieces]
    chance = math.prod([one.chance * _CHANCES.get(kind, _WORD_CHANCE) for one, kind in zip(pieces, kinds, strict=True)])
    if HEADS.isdisjoint(kinds) and not (kinds[-1] == BODY and pieces[-1].entry.uses):
        return chance * _HEADLESS_CHANCE
    is_bare = len(pieces) == 1 and " " not in pieces[0].source
    chance *= _BARE_CHANCE if is_bare else _ORDER_CHANCE
    return chance * _LONG_NAME_CHANCE ** max(len(kinds) - _USUAL_PIECES, 0)


def _tree(name: str, pieces: Sequence[Piece], sounds: Mapping[str, Translations], regional: Mapping[str, str]) -> Tree:
    text, children, previous = "", [], ""
    for piece in pieces:
        chinese = regional.get(piece.chinese, piece.chinese)
        if piece.kind == FOREIGN:
            chinese = forms[0][0] if (forms := sounds.get(piece.source)) else piece.source
        is_surname = piece.kind == PLACE and text[-2:-1] == DOT and text[-1].isascii()  # Susan A. Davis
        kind = PERSON if is_surname else piece.kind
        if sounds and previous in (FOREIGN, PERSON) and _INITIAL.fullmatch(chinese):
            kind, chinese, text = FOREIGN, chinese[0], text + DOT
        elif FOREIGN in (kind, previous) and {FOREIGN, PERSON} >= {kind, previous} and has_han(chinese):
            text += DOT
        elif text and chinese and (text[-1] + chinese[0]).isascii():
            text += " "
        text, previous = text + chinese, kind
        children.append(node(piece.kind, piece.source, chinese, 0.0, f"{piece.source} → {chinese}", []))
    return node("name", name, text, 0.0, "owner, scope, subject, head", children)
