"""The spellings under which an English name may be on record, and how far each record is to be believed."""

import re
from collections.abc import Iterator, Sequence

from ..engine import NameQuery, Variant
from ..known.names import KnownNames
from ..text.scripts import has_han
from .abroad.vocabulary import BODY_HEADS, LINK, MEDIA, TEAM, Vocabulary, WordUse, word_key
from .kinds import COUNTRY, LEGAL, PLACE
from .known_parts import FAMOUS, WELL_KNOWN, country_of, recorded, share_of_ordinary_name
from .reverse.tokens import split
from .words import Dictionary

_LIKELY, _PLAUSIBLE = 0.92, 0.75
_CLUB = re.compile(r"^(?:A?FC|CF|SC) | (?:A?FC|CF|SC|F\.C\.|Football Club)$")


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
        respelled = full.replace("Centre", "Center") if "Centre" in full else full.replace("Center", "Centre")
        yield from map(Variant, dict.fromkeys([name, full, respelled]))
        if LEGAL in kinds:
            yield from self._without_legal_form(tokens, known)
        if (club := _CLUB.sub("", full)) != full:
            yield Variant(club, _LIKELY)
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
        stem = " ".join(tokens[:end])
        is_famous = end > 1 and any(one.kind == "ORG" and one.fame >= FAMOUS for one in known.entities(stem))
        if end < len(tokens) and (is_famous or not all(entry.uses for entry in entries[:end])):
            for chinese, _ in recorded(known, stem, "ORG", "zh")[:1]:
                is_bare = has_han(chinese) and not self._dictionary.ends_in_head(chinese)
                yield Variant(stem, _LIKELY, "{}公司" if is_bare else "{}")

    def _without_country(self, tokens: Sequence[str], known: KnownNames) -> Iterator[Variant]:
        """UK Home Office and Japan's Nikkei, if the rest is on record as a body of that country."""
        for end, entry in self._vocabulary.phrases([*map(word_key, tokens)], 0)[:1]:
            place, rest = entry.uses[0], " ".join(tokens[end:])
            home = country_of(known, rest, "ORG") if place.kind == PLACE and "country" in place.context else ""
            if home and (home in place.context or home == country_of(known, place.chinese, "LOC")):
                is_named = any(place.chinese in chinese for chinese, _ in recorded(known, rest, "ORG", "zh")[:1])
                yield Variant(rest, _LIKELY, "{}" if is_named else place.chinese + "{}")

    def _national_branch(self, body: str, place: WordUse, known: KnownNames) -> Iterator[Variant]:
        """Save the Children UK."""
        for record in known.records(body, "ORG", "zh")[:1] if "country" in place.context else ():
            is_known = record.entity.kind == "ORG" and record.entity.fame >= WELL_KNOWN
            if is_known and has_han(record.text) and not self._dictionary.opening(record.text, COUNTRY):
                yield Variant(body, _PLAUSIBLE, place.chinese + "{}")
