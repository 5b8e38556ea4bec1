"""Cutting an English name into pieces: listed words, known names, and names that have to be spelled or kept."""

import re
from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from ...candidates import Label, Region
from ...known.names import KnownNames, Prefix
from ...text.numerals import chinese_numbers
from ...text.scripts import DOT, has_han
from ..english import LINK_WORDS
from ..kinds import BODY, BRACKET, CONJUNCTION, FOREIGN, LEGAL, NUMBER, PLACE, VERBATIM
from ..known_parts import FAMOUS, WELL_KNOWN, KnownSpans, country_of, recorded
from ..reverse.lexicon import SHORTEST_GLOSSED
from ..reverse.tokens import styled
from .vocabulary import (
    BODY_HEADS,
    CHINESE,
    DIVISION,
    FIRM,
    GLOSS,
    HEADS,
    LINK,
    MEDIA,
    NO_ENTRY,
    SCHOOL,
    SCOPE,
    SUBJECT,
    TEAM,
    WORD,
    Vocabulary,
    WordEntry,
    word_key,
)

COMMA, PERSON = "comma", "person"
PROPER = frozenset({PLACE, BODY, PERSON, FOREIGN, VERBATIM})

UNTRANSLATED = 0.3
"""The chance that an editor accepts an English word amid Chinese ones."""

ATTESTED = "attested"
"""The context of a name to be spelled that people bear, so that it has a usual Chinese form."""

_LEAST_RECORDED_CHANCE, _UNLISTED_WORD_CHANCE = 0.8, 0.75
_BRAND_FAME = 2.0
_COINED = re.compile(r".+[A-Z]|.*[^\w'.]|.*\d|.{1,2}\.?$")
_SURNAME_PREFIX = re.compile("(?:Ma?c|O'|D'|De|Di|La|Le)[A-Z][a-z]+")
_ENGLISH_ENDING = re.compile("...(?:tions?|ments?|ics|ical|ity|ities|ness|ology|ive|ous|ism|ists?)$")
_BEFORE_BODY = LINK_WORDS - {"and"}
_TITLES = ("prince", "princess", "king", "queen")
"""Many have borne each, and the record of a minor one tells which."""
_SAINT = ("St", "St.", "Saint")
_AFTER_NAME = re.compile("county|township|creek|river$|(?:high|middle|elementary|primary)school")
_AFTER_TOWN = re.compile("(?:fire|police)department|police|citycouncil|university$")
_ORDINARY = frozenset({WORD, SUBJECT})
_LABELS: dict[str, Label] = {BODY: "ORG", PLACE: "LOC", PERSON: "PERSON"}
_KINDS = {label: kind for kind, label in _LABELS.items()}


class Piece(Struct, frozen=True, gc=False):
    source: str
    kind: str
    """A kind of proper name, or "" for a word, whose use depends on where it stands."""
    chinese: str = ""
    entry: WordEntry = NO_ENTRY
    """A word's uses, or those of the head words in a known body's name."""
    context: tuple[str, ...] = ()
    chance: float = 1.0

    def can_be(self, *kinds: str) -> bool:
        return not self.entry.kinds.isdisjoint(kinds)


class Cutter:
    """Takes the longest piece at each step. `as_person` gives the usual Chinese of a word that people bear."""

    def __init__(
        self,
        tokens: Sequence[str],
        vocabulary: Vocabulary,
        known: KnownNames,
        region: Region,
        as_person: Callable[[str], str] = lambda _: "",
    ) -> None:
        self._tokens, self._vocabulary, self._known, self._region = tokens, vocabulary, known, region
        self._as_person = as_person
        self._keys = [*map(word_key, tokens)]
        self._entries = [*map(vocabulary.entry, self._keys), NO_ENTRY, NO_ENTRY]  # so that one may look past the end
        self._spans = KnownSpans(known, tokens, "zh")

    def pieces(self) -> dict[int, Piece]:
        """By the token at which each starts."""
        found: dict[int, Piece] = {}
        start, previous = 0, None
        while start < len(self._tokens):
            if styled(self._tokens[start]) == "the" or self._tokens[start] in ("a", "an"):
                start += 1
            else:
                end, previous = self._piece(start, previous)
                found[start], start = previous, end
        return found

    def _piece(self, start: int, previous: Piece | None) -> tuple[int, Piece]:
        token = styled(self._tokens[start])
        if token == "," or token.startswith("("):
            return start + 1, Piece(token, COMMA if token == "," else BRACKET)
        if self._known.glossary:
            is_opening = not previous or previous.kind == COMMA or previous.can_be(LINK)
            if listed := self._spans.listed(start, companies=is_opening):
                kind = _KINDS[listed.label or "ORG"]
                return listed.end, Piece(self._text(start, listed.end), kind, listed.translation, context=("listed",))
        end, entry = self._phrase(start, previous)
        for stop, prefix in self._spans.starting(start, after=end):
            if piece := self._known_piece(start, stop, prefix, previous):
                return stop, piece
        if PLACE in entry.kinds and (place := entry.use({PLACE}, frozenset())):
            return end, Piece(self._text(start, end), PLACE, place.chinese, context=place.context)
        if not start and end <= 1 and token.istitle() and self._is_namesake(entry):
            return 1, Piece(token, FOREIGN, context=("local", ATTESTED) if self._as_person(token) else ("local",))
        if entry.uses:
            return end, Piece(self._text(start, end), "", "", entry)
        return start + 1, self._unlisted(start, previous)

    def _is_namesake(self, entry: WordEntry) -> bool:
        """Whether the first word is a name whatever it means: Rice County grows no rice."""
        following = _AFTER_NAME.match("".join(self._keys[1:3]))
        if not following or entry.first_kind not in ("", WORD) or self._tokens[0].endswith("'s"):
            return False
        return not entry.uses or "school" not in following[0] or bool(self._as_person(self._tokens[0]))

    def _phrase(self, start: int, previous: Piece | None) -> tuple[int, WordEntry]:
        """The longest listed phrase that fits. "de" is a link only after a head."""
        for end, entry in self._vocabulary.phrases(self._keys, start):
            if end > start + 1 and self._is_cut_short(start, end, entry):
                continue
            is_particle = entry.first_kind == LINK and not entry.uses[0].chinese and self._keys[start] not in LINK_WORDS
            if not is_particle or (previous and previous.can_be(*HEADS)):
                return end, entry
        return start, NO_ENTRY

    def _is_cut_short(self, start: int, end: int, entry: WordEntry) -> bool:
        """Ministry of Finance is no phrase before "and Economy", nor State Department before "of Health"."""
        following = self._entries[end]
        if following.first_kind == LINK:
            is_scoped = self._entries[start].first_kind == SCOPE and CHINESE not in entry.kinds
            return is_scoped and not _ORDINARY.isdisjoint(self._entries[end + 1].kinds)
        goes_on = following.first_kind not in ("", PLACE) and BODY_HEADS.isdisjoint(following.kinds)
        return (goes_on or self._opens_list(end)) and "of" in self._keys[start + 1 : end]

    def _opens_list(self, position: int) -> bool:
        """Whether more subjects follow, and no other body: Department of Justice, Equality and Law Reform."""
        if "," not in self._tokens[position : position + 1] or "and" not in self._keys[position:]:
            return False
        return self._entries[position + 1].first_kind in _ORDINARY and not any(
            entry.first_kind in BODY_HEADS for entry in self._entries[position:]
        )

    def _known_piece(self, start: int, end: int, prefix: Prefix, previous: Piece | None) -> Piece | None:
        """The more ordinary its words, the better known a name must be."""
        entries = [self._entries[at] for at in range(start, end) if self._keys[at]]
        if not entries or entries[-1].first_kind == LINK:
            return None
        is_ordinary = all(entry.uses and PLACE not in entry.kinds for entry in entries)
        heads = WordEntry.of(*[use for entry in entries for use in entry.uses if use.kind in BODY_HEADS])
        has_head, text = bool(heads.uses), self._text(start, end)
        body, place, person = map(prefix.fame, _KINDS)
        is_coined = body is not None and not is_ordinary and not any(PLACE in entry.kinds for entry in entries)
        is_brand = not start and is_coined and self._is_before_trade(end, place)
        if body is not None and (place is None or has_head or is_brand or body > place + 1):
            least = 0.0 if has_head else _BRAND_FAME if is_brand and not text.isupper() else WELL_KNOWN
            least = FAMOUS if is_ordinary or self._is_brand_initials(start, end) else least
            if body >= least and self._may_be_body(start, end, previous, has_head) and not self._cuts_head(start, end):
                piece = self._recorded(text, BODY)
                is_stray = piece and not has_head and body < WELL_KNOWN and "CN" in piece.context  # Valiant is 万润 too
                if piece and not is_stray and not (is_ordinary and self._adds_place(piece.chinese)):
                    return replace(piece, entry=heads)
        is_national = any("country" in use.context for use in entries[0].uses if use.kind == PLACE)
        if self._keys[end - 1] == "state" and (is_national or not {SCHOOL, TEAM}.isdisjoint(self._entries[end].kinds)):
            return None  # State belongs to what follows: Ohio State University, Ukrainian State Emergency Service
        if (person or 0) >= FAMOUS and (place or 0) < _BRAND_FAME and DIVISION not in self._entries[end].kinds:
            piece = self._recorded(text, PERSON)  # Obama is a town too
            if piece and place is not None and DOT not in piece.chinese:
                return piece
        if place is not None and not has_head and self._may_be_place(start, end, place, is_ordinary):
            piece = self._recorded(text, PLACE)
            if piece and place < _BRAND_FAME and piece.context == ("local",):  # its record may be a namesake's
                return replace(piece, chinese=self._as_person(text) or piece.chinese)
            return piece
        least = FAMOUS if len(entries) == 1 else WELL_KNOWN if self._keys[start] in _TITLES else 1.0
        if person is not None and not is_ordinary and person >= least:
            return self._recorded(text, PERSON)
        return None

    def _is_before_trade(self, end: int, fame_as_place: float | None) -> bool:
        """Whether what follows makes a firm of the opening: a country, or a trade unless it is a known town too."""
        rest = [entry for entry, key in zip(self._entries[end:], self._keys[end:], strict=False) if key]
        while rest and rest[-1].first_kind == LEGAL:
            rest.pop()
        if _AFTER_NAME.match("".join(self._keys[end : end + 2])):
            return False
        if len(rest) == 1 and rest[0].first_kind == PLACE:
            return fame_as_place is None or "country" in rest[0].uses[0].context
        is_trade = bool(rest) and BODY_HEADS.isdisjoint(rest[-1].kinds) and {TEAM, MEDIA}.isdisjoint(rest[-1].kinds)
        return all(entry.uses for entry in rest) if fame_as_place is None else is_trade and fame_as_place < _BRAND_FAME

    def _is_brand_initials(self, start: int, end: int) -> bool:
        """CBN News is not the Central Bank of Nigeria's."""
        text = self._text(start, end)
        return len(text) <= len("CBN") and text.isupper() and not {FIRM, MEDIA}.isdisjoint(self._entries[end].kinds)

    def _may_be_place(self, start: int, end: int, fame: float, is_ordinary: bool) -> bool:
        """Laura is no town in Laura Benton Foundation, nor is Sunrise one in Sunrise Senior Living."""
        if fame >= WELL_KNOWN or not self._tokens[start][0].isupper():
            return self._tokens[start][0].isupper()
        if end > start + 1:  # Brisbane City is on record as the town's centre
            return not is_ordinary and self._keys[end - 1 : end + 1] != ["city", "council"]
        beside = [at for at in (start - 1, end) if 0 <= at < len(self._keys) and self._tokens[at].istitle()]
        if not start and fame >= _BRAND_FAME and _AFTER_TOWN.match("".join(self._keys[end : end + 2])):
            return True
        is_word = self._vocabulary.fallback(self._keys[start]) and DIVISION not in self._entries[end].kinds
        is_firm = any(entry.first_kind == LEGAL for entry in self._entries[end : end + 2])  # Vulcan, Inc.
        is_doubtful = is_firm or len(self._keys[start]) <= len("Jal")
        return not (is_ordinary or is_word or (is_doubtful and fame < _BRAND_FAME)) and all(
            self._entries[at].uses for at in beside
        )

    def _may_be_body(self, start: int, end: int, previous: Piece | None, has_head: bool) -> bool:
        """Beijing University is no body in Beijing University of Chemical Technology, nor is a firm in its own name."""
        size = len(self._keys)
        if not start and all(self._entries[at].first_kind == LEGAL for at in range(end, size) if self._keys[at]):
            return False
        if not has_head:  # Shanghai Electric is no firm in Shanghai Electric Tool Research Institute
            if start and end == start + 1 and not self._tokens[start].isupper() and self._is_inside_name(start):
                return False
            return any(_ORDINARY.isdisjoint(entry.kinds) for entry in self._entries[end - 1 : end + 1])
        is_open = not previous or previous.kind in (COMMA, BODY) or styled(previous.source) in _BEFORE_BODY
        if previous and previous.kind == COMMA and start > 1 and self._entries[start - 2].kinds:
            is_open = not self._entries[start - 2].kinds <= _ORDINARY or not self._entries[start].kinds & _ORDINARY
        is_after_country = previous is not None and previous.kind == PLACE and start <= 2 and end < size
        goes_on = self._keys[end : end + 1] in (["of"], ["for"], ["and"], ["on"], ["upon"]) or self._opens_list(end)
        goes_on |= "of" in self._keys[start:end] and self._keys[end:] in (["services"], ["affairs"], ["resources"])
        return (is_open or is_after_country) and not goes_on

    def _is_inside_name(self, position: int) -> bool:
        """Whether a word only looks like a body: Sina in Ibn Sina Hospital, or Tier like the acronym TIER."""
        token, before = self._tokens[position], self._tokens[position - 1]
        if not self._entries[position - 1].uses and before.istitle() and self._as_person(token):
            return True
        matched = [one.matched.text for one in self._known.records(token, "ORG", "zh")[:1]]
        return token.islower() or (len(token) <= len("Tier") and any(map(str.isupper, matched)))

    def _cuts_head(self, start: int, end: int) -> bool:
        """Leeds Police is no body in Leeds Police Department, whose head it would cut in two."""
        return any(
            stop > end and entry.first_kind in BODY_HEADS and self._keys[end] not in LINK_WORDS
            for inside in range(start, end)
            for stop, entry in self._vocabulary.phrases(self._keys, inside)
        )

    def _adds_place(self, chinese: str) -> bool:
        """A name of ordinary words may be on record for one country: Supreme Council for Kyrgyzstan."""
        return any(
            prefix.length > 1 and (prefix.fame("LOC") or 0) >= FAMOUS for prefix in self._known.prefixes(chinese)
        )

    def _unlisted(self, start: int, previous: Piece | None) -> Piece:
        token, key = self._tokens[start], self._keys[start]
        if numbers := chinese_numbers(styled(token)):
            return Piece(token, NUMBER, numbers[0][0] if token[0].isalpha() else f"第{token[:-2]}")
        if token.isdigit() and previous and previous.can_be(*HEADS):
            return Piece(token, NUMBER, f"第{token}")
        name = token.removesuffix("'s")
        if _COINED.match(name) and not _SURNAME_PREFIX.fullmatch(name):
            return Piece(token, VERBATIM, token)
        follows_word = previous and previous.can_be(LINK, CONJUNCTION, WORD) and previous.source not in _SAINT
        use = self._vocabulary.fallback(key) if name == token else None
        if token.istitle() and not (use and follows_word) and self._as_person(name):  # Hunter, Bishop and Chip
            return Piece(name, FOREIGN, context=() if use else (ATTESTED,))
        if use and use.kind != GLOSS:
            return Piece(token, "", entry=WordEntry.of(use, use._replace(kind=WORD)), chance=_UNLISTED_WORD_CHANCE)
        if use and (follows_word or token.islower() or len(key) >= SHORTEST_GLOSSED):
            return Piece(token, "", entry=WordEntry.of(use))
        return (
            Piece(token, VERBATIM, token, chance=UNTRANSLATED) if _ENGLISH_ENDING.search(key) else Piece(name, FOREIGN)
        )

    def _text(self, start: int, end: int) -> str:
        return " ".join(self._tokens[start:end]).replace(" ,", ",").removesuffix("'s")

    def _recorded(self, text: str, kind: str) -> Piece | None:
        for chinese, chance in recorded(self._known, text, _LABELS[kind], "zh", self._region)[:1]:
            if not has_han(chinese):
                return Piece(text, VERBATIM, text)
            context = (country_of(self._known, text, _LABELS[kind]), "local" if kind == PLACE else "")
            return Piece(
                text, kind, chinese, NO_ENTRY, tuple(filter(None, context)), max(chance, _LEAST_RECORDED_CHANCE)
            )
        return None
