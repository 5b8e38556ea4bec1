"""Names that are remembered whole, because their owners' English does not derive regularly, and their short forms."""

import re
from collections.abc import Iterable, Iterator

from ...measures import overlap
from ...org.analysis.segmenter import tidy
from ...org.words import BODY, COMPANY, COUNTRY, HEAD, INSTITUTION, LEGAL, MODIFIER, NAME, PLACE
from ..corpus import Corpus
from .aligned import Aligned
from .entries import BODY_PRIOR, Entries
from .pairs import OWN_TRUST, Pair
from .vocabulary import LISTED_PRIORS

_CO_LTD = re.compile(r"[ ,.]*\bco\b[ .,]*ltd\b[ .,]*$", re.IGNORECASE)
_ENGLISH_FORM = re.compile(r"([ ,.]+(co|company|corp|corporation|inc|ltd|limited)\b\.?)+$", re.IGNORECASE)
_CHINESE_FORM = re.compile("(股份)?(有限(责任)?)?公司$")
_ACRONYM = re.compile(r" ?\([A-Z]+\)")
_SHORT_HEAD_PRIOR = 5e-3
_PARTIAL_TRUST = 0.3
_LEAST_OVERLAP = 0.3
_SHORTENED_TRUST = 0.8
_TRADING_NAME_TRUST = 0.45
_SHORTEST_NAME, _LONGEST_TRADING_NAME = 3, 6


def add_known_names(entries: Entries, pairs: Iterable[Pair]) -> None:
    """Shorter names come first, so that a parent is known by the time that its branches are."""
    for pair in sorted(pairs, key=lambda pair: len(pair.chinese)):
        if not pair.regular and not _bracket_needs_rules(entries, pair):
            entries.add(pair.chinese, BODY, BODY_PRIOR * _may_be_parent(entries, pair), _recorded_names(entries, pair))


def _bracket_needs_rules(entries: Entries, pair: Pair) -> bool:
    """Whether the English drops a bracket, or the bracket only adds a place to a known body."""
    outside, _, inside = pair.chinese.removesuffix(")").rpartition("(")
    is_campus = entries.get(outside, BODY) and (inside, PLACE) in entries.listed
    return bool(is_campus) or pair.chinese.count("(") > pair.english.count("(")


def _may_be_parent(entries: Entries, pair: Pair) -> bool:
    """A name without a head word may be just a brand, whose English must not bring its owner's trade along."""
    if entries.has_ending(pair.chinese, HEAD, LEGAL):
        return len(pair.chinese) > 2
    return pair.trust == OWN_TRUST and (pair.chinese, NAME) not in entries.listed


def _recorded_names(entries: Entries, pair: Pair) -> list[tuple[str, float]]:
    """Registers often leave out the legal form or the parent. A translation should not."""
    english = _finished(pair.english if "(" in pair.chinese else _ACRONYM.sub("", pair.english))
    if pair.trust == OWN_TRUST:
        return [(english, pair.trust)]
    if pair.chinese.endswith("有限公司") and not _ENGLISH_FORM.search(english):
        return [(english, pair.trust * _PARTIAL_TRUST)]
    parent = _parent(entries, pair.chinese) if pair.style == INSTITUTION else ""
    if parent and overlap(english, [parent]) < _LEAST_OVERLAP and parent.split()[0] not in english:
        return [(f"{english}, {parent}", pair.trust), (english, pair.trust * _SHORTENED_TRUST)]
    return [(english, pair.trust)]


def _parent(entries: Entries, text: str) -> str:
    bodies = (entries.get(text[:end], BODY) for end in range(_SHORTEST_NAME, len(text) - _SHORTEST_NAME))
    return next((body.translations()[0][0] for body in bodies if body and body.prior and body.trusts), "")


def add_shortened_names(entries: Entries, pairs: Iterable[Pair], aligned: Iterable[Aligned]) -> None:
    """Companies as the news calls them: without the legal form, or by the trade name and a word or two."""
    shortened = []
    for pair in pairs:
        text = _CHINESE_FORM.sub("", pair.chinese)
        if not pair.regular and text != pair.chinese and len(text) >= _SHORTEST_NAME and "(" not in text:
            english = _ENGLISH_FORM.sub("", pair.english)
            if not english.endswith((" of", " and", "&")):
                may_be_parent = entries.has_ending(text, HEAD, LEGAL)
                shortened.append((text, BODY_PRIOR * may_be_parent, english, pair.trust * _SHORTENED_TRUST))
    regular = {pair.chinese for pair in pairs if pair.regular}
    for one in aligned:
        if one.style == COMPANY and one.key not in regular:
            shortened += [
                (text, 0.0, english, _TRADING_NAME_TRUST) for text, english in _trading_names(one) if text != one.key
            ]
    for text, prior, english, trust in [row for row in shortened if not entries.get(row[0], BODY)]:
        entries.add(text, BODY, prior, [(english, trust)])


def add_short_forms(entries: Entries, corpus: Corpus) -> dict[str, str]:
    """The full name of each short form. One that opens with no place, such as 市监局, is a head word."""
    short_forms = {tidy(row["short"]): tidy(row["full"]) for row in corpus.rows("org-short-forms", "short", "full")}
    short_forms = {short: full for short, full in short_forms.items() if not _has_own_name(entries, short)}
    for short, full in short_forms.items():
        places = [entries.get(full[:end], kind) for end in range(2, len(full)) for kind in (PLACE, COUNTRY)]
        is_placed = any(place and place.prior > BODY_PRIOR for place in places)
        if not is_placed and entries.has_ending(full, HEAD, LEGAL):
            entries.add(short, HEAD, _SHORT_HEAD_PRIOR)
        if is_placed or entries.get(full, BODY):
            entries.add(short, BODY, LISTED_PRIORS[BODY])
    return short_forms


def _has_own_name(entries: Entries, text: str) -> bool:
    body = entries.get(text, BODY)
    return bool(
        body and body.prior and max(body.trusts.values(), default=0) >= OWN_TRUST and not entries.has_ending(text, HEAD)
    )


def _trading_names(pair: Aligned) -> Iterator[tuple[str, str]]:
    kinds = [word.kind for word in pair.words]
    if NAME in kinds and kinds[-1] == LEGAL:
        name = kinds.index(NAME)
        for start in {0, name}:
            for end in range(name + 1, len(kinds)):
                text, spans = "".join(word.text for word in pair.words[start:end]), pair.spans[start:end]
                in_order = list(spans) == sorted(spans) and set(kinds[name + 1 : end]) <= {MODIFIER, HEAD}
                if in_order and _SHORTEST_NAME <= len(text) <= _LONGEST_TRADING_NAME:
                    yield text, pair.english(spans[0].start, spans[-1].end)


def _finished(english: str) -> str:
    """The owner's words, with the punctuation mended."""
    return re.sub(r"(?<=\w)(?=\()|(?<=[),])(?=[^\W\d])|(?<=[a-z]{2}\.)(?=of)", " ", _CO_LTD.sub(" Co., Ltd.", english))
