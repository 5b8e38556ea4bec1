"""The spellings under which an English name may be on record, and how far each record is to be believed."""

import re
from collections.abc import Iterator, Sequence

from ..engine import NameQuery, Variant
from ..known.names import KnownNames
from ..text.scripts import has_han
from .abroad.vocabulary import BODY_HEADS, LINK, MEDIA, TEAM, Vocabulary, WordEntry, WordUse, word_key
from .kinds import COUNTRY, LEGAL, PLACE
from .known_parts import FAMOUS, WELL_KNOWN, country_of, recorded, share_of_ordinary_name
from .reverse.tokens import split
from .words import Dictionary

_LIKELY, _PLAUSIBLE = 0.92, 0.75
_ABRIDGED = 3
"""The length of a short form that names its country by one character: 美巡赛."""
_CLUB = re.compile(r"^(?:A?FC|A[CJS]|C[DF]|[FNS]K|[HRS]C|SV|Vf[BL]) | (?:[AR]?FC|CF|SC|F\.C\.|Football Club)$")
_SPELLINGS = (("Centre", "Center"), ("isation", "ization"), ("Defence", "Defense"), ("Programme", "Program"))
_SPELLED_APART = re.compile("|".join(word for pair in _SPELLINGS for word in pair))
_STATE = re.compile("^(?:[Tt]he )?(?:State|Commonwealth) of ")
_GROUP = {"Group": "集团", "Holdings": "控股"}


class EnglishVariants:
    def __init__(self, dictionary: Dictionary, vocabulary: Vocabulary) -> None:
        self._dictionary, self._vocabulary = dictionary, vocabulary

    def of(self, query: NameQuery, known: KnownNames) -> Iterator[Variant]:
        name = query.name
        tokens = split(name, self._vocabulary.abbreviations)
        keys = [*filter(None, map(word_key, tokens))]
        entries = [*map(self._vocabulary.entry, keys)]
        kinds = {kind for entry in entries for kind in entry.kinds}
        if all(entry.uses for entry in entries) and kinds & BODY_HEADS and not kinds & {MEDIA, TEAM, PLACE}:
            is_short = bool(self._vocabulary.entry("".join(keys)).uses) and keys[-1] not in ("league", "championship")
            yield Variant(name, share_of_ordinary_name(known, name, query.countries, is_short=is_short))
        full = " ".join(tokens)
        american = british = full
        for one, other in _SPELLINGS if _SPELLED_APART.search(full) else ():
            american, british = american.replace(one, other), british.replace(one, other).replace(other, one)
        if any(one.reliability < _PLAUSIBLE for one in known.records(name, "ORG", "zh", query.regions.likeliest)[:1]):
            yield from (one for one in self._rewordings(tokens, entries, known) if country_of(known, one.name, "ORG"))
        yield from map(Variant, dict.fromkeys([name, full, american, british]))
        yield from self._rewordings(tokens, entries, known)

    def _rewordings(self, tokens: Sequence[str], entries: Sequence[WordEntry], known: KnownNames) -> Iterator[Variant]:
        """With a word more or less. A body listed so goes before a weak record of the name itself: Hibernian F.C."""
        full = " ".join(tokens)
        if any(LEGAL in entry.kinds for entry in entries) or full.endswith(tuple(_GROUP)):
            yield from self._without_legal_form(tokens, known)
        if (club := _CLUB.sub("", full)) != full:
            yield Variant(club, _LIKELY)
        if (state := _STATE.sub("", full)) != full and country_of(known, state, "LOC"):
            yield Variant(state, _LIKELY)
        if full.endswith(" News") and not entries[0].uses:
            yield Variant(full + " Agency", _LIKELY)
        if len(tokens) > 2 and tokens[-1] in ("Ministry", "Department"):
            yield Variant(" ".join([*tokens[:-2], tokens[-1], "of", tokens[-2]]), _LIKELY)
        yield from self._without_country(tokens, known)
        if len(entries) > 2 and entries[-1].first_kind == PLACE and entries[-2].first_kind != LINK:
            yield from self._national_branch(" ".join(tokens[:-1]), entries[-1].uses[0], known)

    def _without_legal_form(self, tokens: Sequence[str], known: KnownNames) -> Iterator[Variant]:
        """Bayer AG, unless what is left could be any firm's name."""
        entries = [self._vocabulary.entry(word_key(token)) for token in tokens]
        end = len(tokens)
        while end and (entries[end - 1].first_kind == LEGAL or tokens[end - 1] == ","):
            end -= 1
        if tokens[end:] in (["Co"], ["Co."], ["Corp"], ["Corp."]):
            yield Variant(" ".join([*tokens[:end], "Corporation" if "Corp" in tokens[end] else "Company"]))
        stems = [(end, "公司")] * (end < len(tokens))
        stems += [(end - 1, _GROUP[word]) for word in tokens[max(end - 1, 1) : end] if word in _GROUP]
        for stop, head in stems:
            stem = " ".join(tokens[:stop])
            is_coined = not all(entry.uses for entry in entries[tokens[0] == "The" : stop])
            for record in known.records(stem, "ORG", "zh")[:1]:
                if record.entity.kind == "ORG" and (is_coined or (stop > 1 and record.entity.fame >= FAMOUS)):
                    is_bare = has_han(record.text) and not self._dictionary.ends_in_head(record.text)
                    if is_bare or stop == end or record.text.endswith(("公司", "集团")):
                        yield Variant(stem, _LIKELY, "{}" + head * is_bare)

    def _without_country(self, tokens: Sequence[str], known: KnownNames) -> Iterator[Variant]:
        """UK Home Office and Japan's Nikkei, if the rest is on record as a body of that country."""
        for end, entry in self._vocabulary.phrases([*map(word_key, tokens)], 0)[:1]:
            place, rest = entry.uses[0], " ".join(tokens[end:])
            home = country_of(known, rest, "ORG") if place.kind == PLACE and "country" in place.context else ""
            if home == "GB" and place.chinese != "英国":
                continue  # the Scottish Premier League is not the Premier League
            if home and (home in place.context or home == country_of(known, place.chinese, "LOC")):
                chinese = "".join(text for text, _ in recorded(known, rest, "ORG", "zh")[:1])
                is_abridged = len(chinese) == _ABRIDGED and chinese[0] == place.chinese[0]
                is_named = place.chinese in chinese or is_abridged
                yield Variant(rest, _LIKELY, "{}" if is_named else place.chinese + "{}")

    def _national_branch(self, body: str, place: WordUse, known: KnownNames) -> Iterator[Variant]:
        """Save the Children UK."""
        for record in known.records(body, "ORG", "zh")[:1] if "country" in place.context else ():
            is_known = record.entity.kind == "ORG" and record.entity.fame >= WELL_KNOWN
            if is_known and has_han(record.text) and not self._dictionary.opening(record.text, COUNTRY):
                yield Variant(body, _PLAUSIBLE, place.chinese + "{}")
