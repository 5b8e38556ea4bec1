"""Cutting an English name into pieces: listed words, known names, and names that have to be spelled or kept."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...candidates import Label, Region
from ...known.names import KnownNames, Prefix
from ...text.numerals import chinese_numbers
from ...text.scripts import has_han
from ..english import LINK_WORDS
from ..known_parts import KnownSpans, countries_of, recorded
from ..reverse.lexicon import SHORTEST_GLOSSED
from ..reverse.tokens import styled
from ..words import BODY, BRACKET, FOREIGN, LEGAL, NUMBER, PLACE, VERBATIM
from .vocabulary import BODY_HEADS, CHINESE, GLOSS, HEADS, LINK, SCHOOL, SCOPE, SUBJECT, WORD, Use, Vocabulary

COMMA, PERSON = "comma", "person"
PROPER = frozenset({PLACE, BODY, PERSON, FOREIGN, VERBATIM})

UNTRANSLATED = 0.3
"""The chance that an editor accepts an English word amid Chinese ones."""

_WELL_KNOWN, _FAMOUS = 2.5, 3.5
_COINED = re.compile(r".+[A-Z]|.*[^\w'.]|.*\d|.{1,2}\.?$")
_SURNAME_PREFIX = re.compile("(?:Ma?c|O'|D'|De|Di|La|Le)[A-Z][a-z]+")
_ENGLISH_ENDING = re.compile("...(?:tions?|ments?|ics|ical|ity|ities|ness|ology|ive|ous|ism|ists?)$")
_BEFORE_BODY = LINK_WORDS - {"and"}


class Piece(NamedTuple):
    source: str
    kind: str
    """A kind of proper name, or "" for a word, whose `uses` depend on where it stands."""
    chinese: str = ""
    uses: tuple[Use, ...] = ()
    context: tuple[str, ...] = ()
    chance: float = 1.0

    def can_be(self, *kinds: str) -> bool:
        return any(use.kind in kinds for use in self.uses)


class Cutter:
    """Takes the longest piece at each step."""

    def __init__(self, tokens: Sequence[str], vocabulary: Vocabulary, known: KnownNames | None, region: Region) -> None:
        self._tokens, self._vocabulary, self._known, self._region = tokens, vocabulary, known, region
        self._keys = [vocabulary.key(token) for token in tokens]
        self._spans = KnownSpans(known, tokens, "zh") if known else None

    def pieces(self) -> list[tuple[int, Piece]]:
        """Each with the token at which it starts."""
        found: list[tuple[int, Piece]] = []
        start = 0
        while start < len(self._tokens):
            end, piece = self._piece(start, found[-1][1] if found else None)
            if piece:
                found.append((start, piece))
            start = end
        return found

    def _piece(self, start: int, previous: Piece | None) -> tuple[int, Piece | None]:
        token = styled(self._tokens[start])
        if token in (",", "the") or token.startswith("("):
            return start + 1, None if token == "the" else Piece(token, COMMA if token == "," else BRACKET)
        if self._spans and (
            listed := self._spans.listed(
                start, companies=not previous or previous.kind == COMMA or previous.can_be(LINK)
            )
        ):
            kind = {"LOC": PLACE, "PERSON": PERSON}.get(listed.label or "", BODY)
            return listed.end, Piece(self._text(start, listed.end), kind, listed.translation, context=("listed",))
        end, uses = next(self._phrases(start, previous), (start, ()))
        for stop, prefix in self._spans.starting(start) if self._spans else ():
            if stop > end and (piece := self._known_piece(start, stop, prefix, previous)):
                return stop, piece
        if place := next((use for use in uses if use.kind == PLACE), None):
            return end, Piece(self._text(start, end), PLACE, place.chinese, context=place.context)
        return (
            (end, Piece(self._text(start, end), "", uses=uses))
            if uses
            else (start + 1, self._unlisted(start, previous))
        )

    def _phrases(self, start: int, previous: Piece | None) -> Iterator[tuple[int, tuple[Use, ...]]]:
        """Ministry of Finance is no phrase before "and Economy", nor State Department before "of Health".

        "de" is a link only after a head.
        """
        for end, uses in self._vocabulary.phrases(self._keys, start):
            following = self._vocabulary.uses(self._keys[end]) if end < len(self._keys) else ()
            is_cut_short = "of" in self._keys[start + 1 : end] and following and following[0].kind not in (LINK, PLACE)
            if following and following[0].kind == LINK and end > start + 1 and end + 1 < len(self._keys):
                first, subject = (self._vocabulary.uses(self._keys[at]) for at in (start, end + 1))
                is_scoped = first and first[0].kind == SCOPE and all(use.kind != CHINESE for use in uses)
                if is_scoped and subject and subject[0].kind in (WORD, SUBJECT):
                    continue
            is_particle = uses[0].kind == LINK and not uses[0].chinese and self._keys[start] not in LINK_WORDS
            if is_cut_short and not any(use.kind in BODY_HEADS for use in following):
                continue
            if not is_particle or (previous and previous.can_be(*HEADS)):
                yield end, uses

    def _known_piece(self, start: int, end: int, prefix: Prefix, previous: Piece | None) -> Piece | None:
        text, keys = self._text(start, end), [key for key in self._keys[start:end] if key]
        uses = [self._vocabulary.uses(key) for key in keys]
        if not keys or (uses[-1] and uses[-1][0].kind == LINK):
            return None
        is_ordinary = all(uses) and not any(use.kind == PLACE for some in uses for use in some)
        has_head = any(use.kind in BODY_HEADS for some in uses for use in some)
        body, place, person = (prefix.fame(label) for label in ("ORG", "LOC", "PERSON"))
        if body is not None and (place is None or has_head or body > place + 1):
            least = _FAMOUS if is_ordinary else 0.0 if has_head else _WELL_KNOWN
            if body >= least and self._may_be_body(start, end, previous, has_head) and not self._cuts_head(start, end):
                piece = self._recorded(text, BODY, "ORG")
                if piece and not (is_ordinary and self._adds_place(piece.chinese)):
                    return piece._replace(uses=tuple(use for some in uses for use in some if use.kind in BODY_HEADS))
        beside = [at for at in (start - 1, end) if 0 <= at < len(self._keys) and self._tokens[at].istitle()]
        if (
            len(keys) == 1
            and (place or 0) < _WELL_KNOWN
            and not all(self._vocabulary.uses(self._keys[at]) for at in beside)
        ):
            place = None  # Laura is no town in Laura Benton Foundation
        if keys[-1] == "state" and any(
            use.kind == SCHOOL for key in self._keys[end:][:1] for use in self._vocabulary.uses(key)
        ):
            return None
        if (
            place is not None
            and not has_head
            and place >= _WELL_KNOWN * is_ordinary
            and self._tokens[start][0].isupper()
        ):
            return self._recorded(text, PLACE, "LOC")
        if person is not None and not is_ordinary and person >= (_FAMOUS if len(keys) == 1 else 1.0):
            return self._recorded(text, PERSON, "PERSON")
        return None

    def _may_be_body(self, start: int, end: int, previous: Piece | None, has_head: bool) -> bool:
        """Beijing University is no body in Beijing University of Chemical Technology, nor is a firm in its own name."""
        rest = [self._vocabulary.uses(key) for key in self._keys[end:] if key]
        if not start and all(uses and uses[0].kind == LEGAL for uses in rest):
            return False
        if not has_head:  # Shanghai Electric is no firm in Shanghai Electric Tool Research Institute
            words = [self._vocabulary.uses(key) for key in self._keys[end - 1 : end + 1]]
            return len(words) < 2 or not all(
                uses and any(use.kind in (WORD, SUBJECT) for use in uses) for uses in words
            )
        is_open = not previous or previous.kind in (COMMA, BODY) or styled(previous.source) in _BEFORE_BODY
        is_foreign_owner = bool(previous) and previous.kind == PLACE and start <= 2 and end < len(self._keys)  # type: ignore[union-attr]
        return (is_open or is_foreign_owner) and self._keys[end : end + 1] not in (["of"], ["for"], ["and"], ["on"])

    def _cuts_head(self, start: int, end: int) -> bool:
        """Leeds Police is no body in Leeds Police Department, whose head it would cut in two."""
        return any(
            stop > end and uses[0].kind in BODY_HEADS and self._keys[end] not in LINK_WORDS
            for inside in range(start, end)
            for stop, uses in self._vocabulary.phrases(self._keys, inside)
        )

    def _adds_place(self, chinese: str) -> bool:
        """A name of ordinary words may be on record for one country: Supreme Council for Kyrgyzstan."""
        assert self._known
        return any(
            (prefix.fame("LOC") or 0) >= _FAMOUS for prefix in self._known.prefixes(chinese) if prefix.length > 1
        )

    def _recorded(self, text: str, kind: str, label: Label) -> Piece | None:
        assert self._known
        found = recorded(self._known, text, [label], "zh", self._region)
        if not found:
            return None
        context = (*countries_of(self._known, text, label)[:1], *(("local",) if kind == PLACE else ()))
        if not has_han(found[0][0]):
            return Piece(text, VERBATIM, text)
        return Piece(text, kind, found[0][0], context=context, chance=max(found[0][1], 0.8))

    def _unlisted(self, start: int, previous: Piece | None) -> Piece:
        token, key = self._tokens[start], self._keys[start]
        if numbers := chinese_numbers(styled(token)):
            return Piece(token, NUMBER, numbers[0][0] if token[0].isalpha() else f"第{token[:-2]}")
        if token.isdigit() and previous and previous.can_be(*HEADS):
            return Piece(token, NUMBER, f"第{token}")
        name = token.removesuffix("'s")
        if _COINED.match(name) and not _SURNAME_PREFIX.fullmatch(name):
            return Piece(token, VERBATIM, token)
        is_subject = bool(previous and (previous.can_be(LINK) or previous.source == "and")) or token.islower()
        use = self._vocabulary.fallback(key)
        if use and (use.kind != GLOSS or is_subject or len(key) >= SHORTEST_GLOSSED):
            return Piece(token, "", uses=(use, use._replace(kind=WORD)) if use.kind != GLOSS else (use,))
        is_english = _ENGLISH_ENDING.search(key) or (
            use and previous and previous.can_be(WORD) and previous.source[:2] != "St"
        )
        return Piece(token, VERBATIM, token, chance=UNTRANSLATED) if is_english else Piece(name, FOREIGN)

    def _text(self, start: int, end: int) -> str:
        return " ".join(self._tokens[start:end]).replace(" ,", ",").removesuffix("'s")
