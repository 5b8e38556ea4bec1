"""Finding how a translation renders each name of its source."""

import math
import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, TypeVar, get_args

from rapidfuzz.distance import Indel

from ..candidates import MAX_NAME_LENGTH, Candidate, Label
from ..finder.names import find_names
from ..matching.aliases import WELL_KNOWN, aliases_of
from ..matching.measure import Measure
from ..merging import ATTESTED
from ..text.keys import lookup_key
from ..text.scripts import DOT, LATIN, has_han, language_of
from ..text.wrapping import unwrapped
from ..translator import Translator
from .mentions import translate_mentions
from .names import Mentions
from .occurrences import Span, occurrences
from .parallel import TextAlignment, TextPair, Window

T = TypeVar("T", Span, tuple[int, int, str])
Basis = Literal["expected", "copied", "fitting", "remaining"]
"""Why a span is taken for the rendering: it is a translation that we know, the name itself, a name that fits, or the
only name of its kind that is left."""

EXPECTED, SURNAME, COPIED = 5.0, 3.0, 2.5
"""The log odds of a known translation, of one end of a person's, and of the name as the source has it."""
CUT_SHORT = 4.0
"""What a known translation loses where it is only a piece of a longer name."""
SAME_LABEL, OTHER_LABEL = 0.5, -1.0
"""What a fitting name gains if the finder gave it the same label, and if it gave it another or none."""
DISTANCE = 1.5
"""What a span loses at the far end of the window."""
FIT, LIKENESS, USUAL_LIKENESS = 0.7, 7.0, 0.35
"""The weights of the measure of fit and of the likeness to our own answer, and the likeness that tells nothing."""
LEAST_ODDS, REMAINING = -0.3, 0.9
"""The least log odds of a rendering, and those of the only name that is left."""
SAME_PLACE = 40
"""How many characters from its expected place a name may have been replaced by a well-known one."""
DOTS = DOT + "•・‧-"

_CAPITALIZED = f"[A-ZÀ-Þ][{LATIN}\\d]*(?:[-'’.&](?!s\\b)[{LATIN}]+)*"
_CAPITALIZED_RUN = re.compile(
    f"(?<![{LATIN}])(?!The ){_CAPITALIZED}(?: (?:(?:of|for|and|on|the|&|de|van|al|bin) ){{0,2}}{_CAPITALIZED}){{0,11}}"
)


class Rendering(NamedTuple):
    start: int
    end: int
    text: str
    basis: Basis
    odds: float

    @property
    def confidence(self) -> float:
        return 1 / (1 + math.exp(-self.odds))


@dataclass(eq=False)
class SourceMention:
    name: str
    label: Label
    start: int
    end: int
    candidates: list[Candidate]
    forms: dict[str, float] = field(default_factory=dict)
    """The translations to expect, each with its log odds."""
    rendering: Rendering | None = None


class Renderer:
    def __init__(self, translator: Translator) -> None:
        self.translator = translator
        self.measure = Measure(translator.models, translator.known)

    def mentions(self, pairs: Sequence[TextPair]) -> list[list[SourceMention]]:
        """The names of each source, in order, each with its candidates and with its rendering if it has one."""
        found = [self._names(pair) for pair in pairs]
        for label in get_args(Label):
            chosen = [
                (pair, own)
                for pair, each in zip(pairs, found, strict=True)
                if (own := [m for m in each if m.label == label])
            ]
            documents = [Mentions(pair.source, [(one.start, one.end) for one in own]) for pair, own in chosen]
            for (_, own), answers in zip(chosen, translate_mentions(self.translator, documents, label), strict=True):
                forms: dict[str, dict[str, float]] = {}
                for mention, candidates in zip(own, answers, strict=True):
                    mention.candidates = candidates
                    mention.forms = forms[mention.name] = forms.get(mention.name) or self._forms(mention)
        found = [[mention for mention in each if mention.candidates] for each in found]
        for pair, mentions in zip(pairs, found, strict=True):
            if mentions:
                _Search(self, pair, mentions).assign()
        return found

    def _names(self, pair: TextPair) -> list[SourceMention]:
        target, names = pair.target, find_names(self.translator.models, pair.source, known=self.translator.known)
        texts = [(unwrapped(pair.source[start:end]), label, start, end) for start, end, label in names]
        return [SourceMention(*one, []) for one in texts if language_of(one[0]) not in (None, target)]  # type: ignore[arg-type]

    def _forms(self, mention: SourceMention) -> dict[str, float]:
        forms = {}
        if self.translator.lookup:
            aliases = aliases_of(mention.name, mention.label, self.translator.known)
            forms = {alias.text: EXPECTED - 1 for alias in aliases if has_han(alias.text) != has_han(mention.name)}
        for found in reversed(mention.candidates):
            forms[found["text"]] = max(EXPECTED - 1.5 + 2 * found["confidence"], forms.get(found["text"], 0.0))
        if mention.label == "PERSON":
            forms = {end: SURNAME for found in mention.candidates[:2] for end in _ends(found["text"])} | forms
        return {mention.name: COPIED} | forms


class _Search:
    """The renderings in one translation. Each span goes to the name that has the best claim to it."""

    def __init__(self, renderer: Renderer, pair: TextPair, mentions: list[SourceMention]) -> None:
        self._renderer, self._text, self._mentions = renderer, pair.translation, mentions
        self._source, self._is_chinese = pair.source, pair.target == "zh"
        self._spans = occurrences(self._text, {form for mention in mentions for form in mention.forms})
        alignment = TextAlignment(pair, self._anchors())
        self._windows = {mention: alignment.window(mention.start) for mention in mentions}
        self._taken = bytearray(len(self._text))

    def assign(self) -> None:
        claims = [(one, mention) for mention in self._mentions for one in self._expected(mention)]
        best = {mention: one.odds for one, mention in sorted(claims, key=lambda claim: claim[0].odds)}
        self._grant([claim for claim in claims if claim[0].odds > COPIED])
        waiting = [mention for mention in self._mentions if not mention.rendering or best[mention] <= SURNAME]
        claims += [(one, mention) for mention in waiting for one in self._fitting(mention)]
        self._grant([claim for claim in claims if claim[0].odds > REMAINING])
        self._grant(claims + list(self._remaining()))

    def _grant(self, claims: list[tuple[Rendering, SourceMention]]) -> None:
        """Of equal claims the longer wins, so that a name is not taken for the one inside it."""
        for one, mention in sorted(claims, key=lambda claim: -claim[0].odds - math.log(len(claim[0].text))):
            if not mention.rendering and one.odds > LEAST_ODDS and not any(self._taken[one.start : one.end]):
                mention.rendering = one
                self._taken[one.start : one.end] = b"\1" * (one.end - one.start)

    def _anchors(self) -> Iterator[tuple[int, int]]:
        starts = defaultdict(list)
        for mention in self._mentions:
            starts[mention.candidates[0]["text"]].append(mention.start)
        for text, offsets in starts.items():
            if len(spans := self._spans.get(text, ())) == len(offsets):
                yield from zip(offsets, (start for start, _ in spans), strict=True)

    def _expected(self, mention: SourceMention) -> Iterator[Rendering]:
        window = self._windows[mention]
        for form, odds in mention.forms.items():
            is_copy = lookup_key(form) == lookup_key(mention.name)
            for span in _within(self._spans.get(form, ()), window):
                is_sure = form == mention.candidates[0]["text"] and odds > EXPECTED and mention.label != "PERSON"
                loss = 0.0 if is_sure or is_copy else CUT_SHORT * self._is_cut_short(span, mention, odds == SURNAME)
                yield self._rendering(span, "copied" if is_copy else "expected", odds - loss, window)

    def _is_cut_short(self, span: Span, mention: SourceMention, is_end: bool) -> bool:
        """Biden is whole in Joe Biden, unless the source has the given name too. 特朗 is never whole in 特朗普."""
        if is_end and self._text[span[1] : span[1] + 2].strip().startswith(tuple(DOTS)):
            return True
        if not is_end and (mention.label == "LOC" or (mention.label == "PERSON" and not self._is_chinese)):
            return False  # These are whole wherever they stand, which spares the finder.
        at = bisect_left(self._found, (span[0] + 1,))
        for start, end, label in self._found[max(at - 1, 0) : at]:
            if end >= span[1] and (start, end) != span and label == mention.label:
                edges = self._text[start : span[0]][-1:] + self._text[span[1] : end][:1]
                return is_end or label == "ORG" or bool(edges.strip(DOTS + " "))
        return False

    def _fitting(self, mention: SourceMention) -> Iterator[Rendering]:
        """A wrong rendering may fit the name badly and still look like the right one: Tang Wei for Tang Ye."""
        window, best = self._windows[mention], mention.candidates[0]["text"]
        for first, end, label in _within(self._names, window):
            start = self._after_title(first, end) if mention.label == "PERSON" and not label else first
            text = self._text[start:end]
            if not all(self._taken[start:end]) and has_han(text) == self._is_chinese and len(text) < MAX_NAME_LENGTH:
                chance = min(max(self._renderer.measure.chance(mention.name, text, mention.label), 0.03), 0.99)
                odds = FIT * math.log(chance / (1 - chance)) + max(
                    LIKENESS * (_likeness(text, best) - USUAL_LIKENESS), -1.0
                )
                odds += SAME_LABEL if label == mention.label else OTHER_LABEL
                yield self._rendering((start, end), "fitting", min(odds, EXPECTED - 1), window)

    def _remaining(self) -> Iterator[tuple[Rendering, SourceMention]]:
        """One name is left on each side."""
        rendered = {mention.name for mention in self._mentions if mention.rendering}
        offers = [
            (self._rendering((start, end), "remaining", REMAINING, self._windows[mention]), mention)
            for mention in self._mentions
            if mention.name not in rendered
            for start, end, label in _within(self._found, self._windows[mention])
            if label == mention.label and not any(self._taken[start:end]) and self._may_stand_for(mention, start, end)
        ]
        claimants = Counter(one.start for one, _ in offers)
        choices = Counter(mention for _, mention in offers)
        return ((one, mention) for one, mention in offers if claimants[one.start] == choices[mention] == 1)

    def _after_title(self, start: int, end: int) -> int:
        text = self._text[start:end]
        return start + max(text.casefold().rfind(self._renderer.translator.bare_name(text)), 0)

    def _may_stand_for(self, mention: SourceMention, start: int, end: int) -> bool:
        """A name stands for itself if the source has it, or if it is well known.

        But machines put a famous agency in the place of a lesser one whose credit opens or ends a line.
        """
        text, source = self._text[start:end], self._source
        entities = [one for one in self._renderer.translator.known.entities(text) if one.fame >= WELL_KNOWN]
        forms = [text, *(form.text for entity in entities for form in (*entity.en, *entity.zh))]
        if any(form in source for form in forms if form != mention.name):
            return False
        before, after = source[mention.start - 1 : mention.start], source[mention.end : mention.end + 1]
        at_edge = before in ("", "\n") or after in ("", "\r", "\n")
        is_credit = at_edge and mention.label == "ORG" and mention.candidates[0]["method"] in (*ATTESTED, "glossary")
        return not entities or (is_credit and abs(start - self._windows[mention].expected) <= SAME_PLACE)

    def _rendering(self, span: Span, basis: Basis, odds: float, window: Window) -> Rendering:
        distance = abs(span[0] - window.expected) / max(window.end - window.start, 60 if self._is_chinese else 180)
        return Rendering(*span, unwrapped(self._text[slice(*span)]), basis, odds - DISTANCE * distance)

    @cached_property
    def _found(self) -> list[tuple[int, int, str]]:
        translator = self._renderer.translator
        return [
            (start, end, label)
            for start, end, label in find_names(translator.models, self._text, known=translator.known)
        ]

    @cached_property
    def _names(self) -> list[tuple[int, int, str]]:
        """What the finder marks, and in English whatever else has capitals."""
        marked = {one[:2] for one in self._found}
        runs = () if self._is_chinese else _CAPITALIZED_RUN.finditer(self._text)
        return sorted([*self._found, *((*run.span(), "") for run in runs if run.span() not in marked)])


def _within(spans: Sequence[T], window: Window) -> Sequence[T]:
    return spans[bisect_left(spans, (window.start,)) : bisect_left(spans, (window.end,))]


def _likeness(text: str, other: str) -> float:
    """By letters or characters. For a short English name, one whole word in common counts for much."""
    words, others = set(text.lower().split()), set(other.lower().split())
    shared = 0.6 * bool(words & others and len(words) == len(others) == 2)
    return max(Indel.normalized_similarity(lookup_key(text), lookup_key(other)) - 0.1 * text.isascii(), shared)


def _ends(name: str) -> list[str]:
    """A translation may call a person by the surname alone, which is at either end."""
    parts = name.split(DOT if has_han(name) else " ")
    return [part for part in (parts[0], parts[-1]) if len(part) > 1] if len(parts) > 1 else []
