"""Putting the pieces of an English name in Chinese order: owner, scope, subject, head."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, zip_longest

from msgspec.structs import replace

from ..kinds import BODY, BRACKET, CONJUNCTION, FOREIGN, LEGAL, NUMBER, PLACE, VERBATIM
from .pieces import COMMA, PERSON, PROPER, Piece
from .vocabulary import (
    BODY_HEADS,
    DIVISION,
    FIRM,
    GLOSS,
    HEADS,
    HOSPITAL,
    LINK,
    MISSION,
    MODIFIERS,
    SCHOOL,
    SCOPE,
    SUBJECT,
    TEAM,
    UNION,
    WORD,
)

Phrase = list[Piece]

_RANKS = "州郡省邦市县"
_LIST_COMMA = Piece(",", WORD, "、")
_CAMPUS = Piece("", WORD, "分校")
_BRANCH = Piece("", WORD, "分部")
_SUBSIDIARY = Piece("", FIRM, "公司")
_WITH_BRANCHES = ("组织", "会", "局", "党", "银行", "公司", "集团", "台", "报", "社", "网", "国", "盟", "军")
_COMMITTEE = Piece("", WORD, "委员会")
_STATIONED = Piece("in", WORD, "驻")
_AFTER_PLACE = ("Royal", "Imperial", "National", "Federal")
_INITIALS = re.compile("(?!BBC|CNN|FBI|CIA)[A-Z]{3}")
_COLLEGES = {"State": Piece("State", SCHOOL, "州立大学"), "Tech": Piece("Tech", SCHOOL, "理工大学")}
"""What they mean in American sport."""
_ARTICLES = ("Al", "al")
_OF_A_PLACE = {
    "North": "北{}", "South": "南{}", "East": "东{}", "West": "西{}", "Northern": "北{}", "Southern": "南{}",
    "Eastern": "东{}", "Western": "西{}", "Greater": "大{}", "Lake": "{}湖", "Mount": "{}山",
    "Port": "{}港", "Fort": "{}堡", "Central": "{}中部", "Mid": "{}中部", "Metro": "大{}", "Metropolitan": "{}大都会",
    "Northeast": "{}东北部", "Northwest": "{}西北部", "Southeast": "{}东南部", "Southwest": "{}西南部",
}  # fmt: skip
_BEFORE_NAME = ("Lake", "Mount", "Port", "Fort")
_ELECTED = ("国会", "议会", "立法会", "众议院", "参议院", "大会", "会议")
"""Their ordinals count terms of office."""
_TELLING_KINDS = frozenset({SCHOOL, HOSPITAL, UNION, SUBJECT})
_FRONT = PROPER | {SCOPE, NUMBER}


def arranged(pieces: Sequence[Piece], countries: Sequence[str]) -> Phrase:
    """The pieces with their Chinese and their kind. `countries` are those of the text around the name."""
    pieces = _with_whole_places(_without_namesakes(pieces))
    if university := _without_campus(pieces):
        return list(_without_repeats([*arranged(university, countries), pieces[-1], _CAMPUS]))
    if [piece.kind for piece in pieces] == [BODY, PLACE]:
        is_brand = not pieces[0].chinese.endswith(_WITH_BRANCHES)
        if not is_brand or "country" in pieces[1].context:
            return [*pieces, _SUBSIDIARY if is_brand else _BRANCH]
    if len(pieces) == 2 and pieces[1].source in _COLLEGES and {"US", "local"} <= {*pieces[0].context}:
        return list(_without_repeats([pieces[0], _COLLEGES[pieces[1].source]]))
    context = _context(pieces, countries)
    parts = [_arrange(_with_divisions(part, context), context) for part in _parts(pieces)]
    return list(_without_repeats([piece for part in reversed(parts) for piece in part]))


def _without_namesakes(pieces: Sequence[Piece]) -> Phrase:
    """Initials are on record for one country's body, which ABC Radio Melbourne does not mean."""
    homes = {item for piece in pieces if piece.kind == PLACE for item in piece.context if item.isupper()}
    return [
        Piece(piece.source, VERBATIM, piece.source)
        if piece.kind == BODY
        and _INITIALS.fullmatch(piece.source)
        and homes
        and homes.isdisjoint(piece.context or homes)
        else piece
        for piece in pieces
    ]


def _without_campus(pieces: Phrase) -> Phrase:
    """The University of Illinois, if a town follows it, with or without a comma or "at". A state only tells where."""
    if len(pieces) < 2 or "local" not in pieces[-1].context or pieces[-1].chinese.endswith(("州", "省", "邦")):
        return []
    is_parted = pieces[-2].source in (",", "at")
    rest = pieces[: -2 if is_parted else -1]
    words = [piece.source for piece in rest]
    if len(rest) == 1:
        is_university = words[0].startswith("University of") and rest[0].chinese.endswith("大学")
        return rest if is_university and pieces[-1].chinese[:2] not in rest[0].chinese else []
    if words[:-1] == ["University", "of"]:
        return rest if rest[-1].kind == PLACE else []
    has_head = ("University", "of") in pairwise([*words, "of"]) and "," not in words
    return rest if is_parted and has_head and rest[0].kind in PROPER else []


def _context(pieces: Sequence[Piece], countries: Sequence[str]) -> frozenset[str]:
    """What chooses between the uses of a word: a Department is 部 in a country, 局 in a city, and 系 in a school."""
    context = {item for piece in pieces for item in piece.context}
    if not any(map(str.isupper, context)):
        context.update(countries[:1])
    words = names = 0
    for piece in pieces:
        context |= piece.entry.kinds & _TELLING_KINDS
        if piece.kind in (PERSON, NUMBER):
            context.add(piece.kind)
        elif not piece.kind:
            context.update(filter(str.istitle, piece.source.split()))
        words += piece.kind not in (PLACE, COMMA) and not piece.can_be(DIVISION, LINK, CONJUNCTION)
        names += piece.kind in (FOREIGN, PERSON)
    if not context.isdisjoint(("National", "Federal", "Ministry")):
        context.add("country")
    if words <= 1:
        context.add("bare")
    if names and words - names == 1 and "country" not in context:
        context.add("proper")
    return frozenset(context - {"country"} if "local" in context else context)


def _with_whole_places(pieces: Sequence[Piece]) -> Phrase:
    """North Ayrshire and Lake Cumberland are one place each, and Al Aqsa is one name, whose article is not written."""
    joined: Phrase = []
    for piece in pieces:
        if joined and joined[-1].source in _ARTICLES and piece.kind in (FOREIGN, PERSON, PLACE):
            joined.pop()
        pattern = _OF_A_PLACE.get(joined[-1].source) if joined and piece.kind == PLACE else None
        if joined and joined[-1].source in _BEFORE_NAME and piece.kind in (FOREIGN, PERSON):  # Port Qasim
            joined[-1:] = [
                piece,
                Piece(joined[-1].source, PLACE, _OF_A_PLACE[joined[-1].source][2:], context=("local",)),
            ]
        elif pattern and "local" in piece.context:
            chinese = pattern.format(piece.chinese.removesuffix(pattern[-1]))
            joined[-1] = replace(piece, source=f"{joined[-1].source} {piece.source}", chinese=chinese)
        else:
            joined.append(piece)
    return joined


def _parts(pieces: Phrase) -> list[Phrase]:
    """Split at the commas that part a body from its owner, and not at those in a list or before a legal form."""
    runs = [list(run) for is_comma, run in groupby(pieces, lambda piece: piece.kind == COMMA) if not is_comma]
    parts = runs[:1]
    for index, run in enumerate(runs[1:], 1):
        rest = [piece for later in runs[index:] for piece in later]
        is_cut_list = any(piece.can_be(LINK) for piece in parts[-1]) and all(one.can_be(WORD, SUBJECT) for one in rest)
        is_listed = is_cut_list or any(
            one.can_be(CONJUNCTION) or (not one.kind and " and " in one.source) for one in rest
        )
        are_alike = {parts[-1][-1].kind, run[0].kind} in ({""}, {PLACE}, {PLACE, FOREIGN})
        if run[0].can_be(LEGAL, CONJUNCTION):
            parts[-1] += run
        elif is_listed and are_alike and not _has_own_head(run, parts[-1]):
            parts[-1] += [_LIST_COMMA, *run]
        else:
            parts.append(run)
    return parts


def _has_own_head(run: Phrase, before: Phrase) -> bool:
    """House is no head in House Space, Science and Technology Committee."""
    heads = before if any(piece.can_be(LINK) for piece in before) else before[-1:]
    return any(map(_is_head, heads)) and any(map(_is_head, run))


def _is_head(piece: Piece) -> bool:
    return not BODY_HEADS.isdisjoint(piece.entry.kinds) and not piece.can_be(WORD, SUBJECT, SCOPE)


def _with_divisions(pieces: Phrase, context: frozenset[str]) -> Phrase:
    """Butte County and City of Perth become one place each, and University of Leeds one name."""
    joined: Phrase = []
    rest = list(pieces)
    while rest:
        piece = rest.pop(0)
        is_inverted = len(rest) > 1 and rest[0].source == "of" and rest[1].kind in (PLACE, FOREIGN)
        if is_inverted and (piece.can_be(DIVISION) or (piece.can_be(SCHOOL) and rest[2:] and not joined)):
            joined.append(rest[1])
            del rest[:2]
        division = piece.entry.use((DIVISION,), context) if joined and joined[-1].kind in (PLACE, FOREIGN) else None
        if division and not (piece.can_be(TEAM) and not rest and not is_inverted):
            piece = Piece(piece.source, PLACE, division.chinese, context=("local", DIVISION))
        joined.append(piece)
    return joined


def _arrange(pieces: Phrase, context: frozenset[str]) -> Phrase:
    links = [index for index, piece in enumerate(pieces[:-2]) if piece.can_be(LINK)]
    is_slogan = len(links) == 1 and _is_head(pieces[-1])
    if is_slogan and not any(piece.can_be(*BODY_HEADS) for piece in pieces[:-1]):  # Partners in Care Foundation
        return [
            *_arrange([_as_modifier(piece, context) for piece in pieces[:-1]], context),
            _in_use(pieces[-1], HEADS, context),
        ]
    phrases: list[Phrase] = [[]]
    for index, piece in enumerate(pieces):
        if piece.can_be(LINK) and phrases[-1] and index < len(pieces) - 1:
            link = piece.entry.uses[0].chinese
            phrases.append([Piece(piece.source, WORD, link)] if link else [])
        else:
            phrases[-1].append(piece)
    brackets = [phrases[-1].pop()] if len(phrases[-1]) > 1 and phrases[-1][-1].kind == BRACKET else []
    legal = [phrases[-1].pop()] if len(phrases) > 1 and _is_own_legal_form(phrases[-1]) else []
    if len(phrases) > 1 and _ends_in_seat(phrases[-1]):
        phrases.append([phrases[-1].pop()])
    main = _translated(phrases[0], context, is_name=True)
    unit = pieces[len(phrases[0]) - 1 :]
    if [piece.source for piece in unit[:2]] == ["Subcommittee", "on"] and main[1:] and main[-2].kind in (WORD, SUBJECT):
        return [*main[:-1], _COMMITTEE, *_arrange(unit, context)]  # the words before it name its committee
    if main[-1].kind == MISSION and len(phrases) > 1 and any(piece.source in ("in", "to") for piece in pieces):
        main[-1:] = [_STATIONED, *_translated(phrases.pop(), context, is_name=False), main[-1]]
    owner, rest = _joined(main, phrases[1:], context)
    return [*owner, *rest, *(_in_use(piece, {LEGAL}, context) for piece in legal), *brackets]


def _ends_in_seat(phrase: Phrase) -> bool:
    """Whether a place follows the subject with no word between: Institute of Business Administration Karachi."""
    is_seat = "local" in phrase[-1].context or (len(phrase) > 2 and phrase[-1].kind == PLACE)
    return len(phrase) > 1 and is_seat and phrase[-2].entry.first_kind in (WORD, SUBJECT)


def _is_own_legal_form(phrase: Phrase) -> bool:
    """Whether the last phrase of a name ends in the legal form of the whole, and not in that of a known owner."""
    return len(phrase) > 1 and phrase[-1].can_be(LEGAL) and phrase[-2].kind != BODY


def _as_modifier(piece: Piece, context: frozenset[str]) -> Piece:
    return piece if piece.can_be(LINK) else _in_use(piece, MODIFIERS, context)


def _joined(main: Phrase, later: list[Phrase], context: frozenset[str]) -> tuple[Phrase, Phrase]:
    """A phrase with all that follows it: the owner that goes first, and the rest."""
    if not later:
        return [], main
    is_owner = all(piece.kind in _FRONT for piece in later[0]) or _is_owner(later[0])
    owner, subject = _joined(_translated(later[0], context, is_name=is_owner), later[1:], context)
    if is_owner:
        owner, subject = owner + subject, []
    front = next((index for index, piece in enumerate(main) if piece.kind not in _FRONT), len(main) - 1)
    places = next((index for index, piece in enumerate(main[:front]) if piece.kind != PLACE), front)
    if owner and owner[-1].kind == PLACE and "country" not in owner[0].context:
        return [*main[:places], *owner], [*main[places:front], *subject, *main[front:]]
    return owner, [*main[:front], *subject, *main[front:]]


def _is_owner(phrase: Phrase) -> bool:
    """Whether a phrase names a body. Independent Schools, in the plural, is a subject."""
    last = phrase[-1]
    is_named = phrase[0].kind in PROPER and last.can_be(*BODY_HEADS)
    is_plural = last.source.endswith("s") and " of " not in last.source and not last.source.endswith(" Forces")
    return last.kind == BODY or is_named or (_is_head(last) and not is_plural)


def _translated(phrase: Phrase, context: frozenset[str], *, is_name: bool) -> Phrase:
    """A name ends in its head, so Cricket Australia and Air Niugini are turned round."""
    if len(phrase) > 2 and (phrase[0].source in _AFTER_PLACE or phrase[0].kind == NUMBER) and phrase[1].kind == PLACE:
        phrase = [phrase[1], phrase[0], *phrase[2:]]
    if len(phrase) > 1 and phrase[-1].kind == NUMBER and phrase[-2].can_be(*HEADS):
        phrase = [*phrase[:-2], phrase[-1], phrase[-2]]
    elif is_name and len(phrase) > 1 and not phrase[-1].can_be(*HEADS):
        named = next(index for index in range(len(phrase), -1, -1) if not index or phrase[index - 1].kind not in PROPER)
        if 0 < named < len(phrase) and phrase[named - 1].entry.use(HEADS, context):
            phrase = phrase[named:] + phrase[:named]
        elif _ends_in_seat(phrase) and not phrase[0].kind and any(piece.can_be(CONJUNCTION) for piece in phrase):
            phrase = phrase[-1:] + phrase[:-1]  # Citizenship and Immigration Canada
        elif not phrase[0].kind and _is_head(phrase[0]) and phrase[-1].kind != BRACKET:
            phrase = phrase[1:] + phrase[:1] if phrase[0].entry.use(BODY_HEADS, context) else phrase
    is_team = phrase[-1].entry.kinds == {TEAM} and (phrase[0].kind in PROPER or phrase[0].can_be(SCOPE))
    is_team |= all(piece.kind in PROPER or piece.source in _COLLEGES for piece in phrase[:-1])
    last = _in_use(phrase[-1], MODIFIERS if not is_name else HEADS if is_team else HEADS - {TEAM}, context)
    if last.kind == TEAM:
        phrase = [phrase[0], *(_COLLEGES.get(piece.source, piece) for piece in phrase[1:])]
    return [*(_in_use(piece, MODIFIERS, context) for piece in phrase[:-1]), last]


def _in_use(piece: Piece, kinds: frozenset[str] | set[str], context: frozenset[str]) -> Piece:
    """A word that cannot be what its place asks for is whatever else it can be."""
    if piece.kind:
        return piece
    use = piece.entry.use(kinds, context) or piece.entry.use(MODIFIERS | {DIVISION}, context)
    if use := use or piece.entry.use(HEADS - {TEAM}, context):
        kind = use.kind if use.kind in kinds or use.kind not in HEADS else WORD
        chinese = use.chinese.removesuffix("公司") or use.chinese if kind == WORD and use.kind != LEGAL else use.chinese
        return Piece(piece.source, kind, chinese, piece.entry, chance=piece.chance)
    if use := piece.entry.use({TEAM}, context):  # Southern Giants Brigades
        return Piece(piece.source, GLOSS, use.chinese.removesuffix("队"))
    return replace(piece, kind=WORD) if piece.can_be(LINK) else replace(piece, kind=VERBATIM, chinese=piece.source)


def _without_repeats(pieces: Phrase) -> Iterator[Piece]:
    """A known name may bring along its owner, its head, or a word for its rank that the English has too."""
    before, is_whole = "", False
    for piece, following in zip_longest(pieces, pieces[1:]):
        chinese = _before(piece, following) if following else piece.chinese
        may_repeat = is_whole or piece.source == "Federal" or (DIVISION in piece.context and chinese not in _RANKS)
        may_repeat |= (len(chinese) > 1 or chinese == "党") and piece.kind not in (FOREIGN, PERSON, VERBATIM)
        if may_repeat and before.endswith((chinese, chinese.removesuffix("业") or chinese)):  # ANZ Banking Group
            chinese = ""
        elif chinese == "和" and (before.endswith("和平") or (following and following.chinese.startswith("和"))):
            chinese = "与"
        elif is_whole and piece.kind in HEADS and len(chinese) > 2 and before.endswith(chinese[:2]):
            chinese = chinese[2:]  # Teva is 梯瓦制药 before Pharmaceuticals too
        elif piece.kind == BODY:
            chinese = chinese.removeprefix(before) or chinese
        yield piece if chinese == piece.chinese else replace(piece, chinese=chinese)
        before += chinese
        is_whole = piece.kind == BODY or (" " in piece.source and piece.entry.first_kind in BODY_HEADS)


def _before(piece: Piece, following: Piece) -> str:
    """The Chinese of a piece, less what the next one says or does not want."""
    chinese = piece.chinese
    if piece.kind in (WORD, SUBJECT) and len(chinese) > 1 and following.chinese.startswith(chinese[-2:]):
        return chinese[:-2]  # United Federation is 联合会
    if len(chinese) > 2 and piece.kind != BODY and chinese[-1] + following.chinese in ("学学会", "学学院"):
        return chinese[:-1]  # 植物学会
    if piece.kind == NUMBER and following.chinese.endswith(_ELECTED):
        return chinese + "届"
    if chinese == "公司" and following.kind == LEGAL:
        return ""
    if piece.kind == BODY and not piece.entry.uses and following.source == "College":
        return chinese.removesuffix("大学")  # Cornell alone is 康奈尔大学
    is_ranked = piece.kind == PLACE and len(chinese) > 2 and chinese[-1] in _RANKS
    is_bare = (
        following.kind == TEAM or following.chinese.startswith(("大学", "理工大学", *_RANKS)) or following is _CAMPUS
    )
    return chinese[:-1] if is_ranked and is_bare and (chinese[-1] != "州" or "CN" not in piece.context) else chinese
