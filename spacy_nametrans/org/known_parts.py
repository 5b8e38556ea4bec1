"""The known names inside a longer name: parents, brands, places, people and the entries of the glossary."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import accumulate, chain
from typing import NamedTuple

from ..candidates import Label, Language, Region
from ..known.names import KnownNames, Prefix
from ..text.keys import is_same_name, running_key
from ..text.scripts import has_han
from .english import without_legal_form
from .words import Translations

CHINESE_LEGAL_FORM = re.compile("(?:股份)?(?:有限(?:责任)?)?(?<![分支子总])公司$")
OF_A_STATE = re.compile("(?:[部局署处院厅司党军府]|[委议国安]会|委员会|办公室|大学|银行)$")
"""Any country may have a body of such a name, while only one has a 传统基金会."""
SHORT_GENERIC = 4
"""Many bodies share a Chinese name of ordinary words up to this length."""

WELL_KNOWN, FAMOUS = 2.5, 3.5
"""The fame that a name needs to count inside another: the first for a distinctive name, the second for a short or
ordinary one. With less, more unrelated bodies that share a word with it would get its translation."""

_SAME_FORMS = (("coltd", "ltd", "limited", "companylimited"), ("corp", "corporation", "inc", "company"), ("llc",))
_LEGAL_KEYS = {"en": ("有限公司", "股份有限公司", "有限责任公司", "公司"), "zh": tuple(chain(*_SAME_FORMS))}
"""By the language into which a name goes."""
_OTHER_COUNTRY = 0.2
_WORLD_FAME, _INTERNATIONAL_FAME = 3.4, 4.4
_LEAST_CHANCE = 0.05
"""How much of a name's mentions a rival translation needs to serve inside a longer name."""


class Listed(NamedTuple):
    """An entry of the glossary inside a name."""

    end: int
    translation: str
    label: Label | None


class KnownSpans:
    """The runs of a name's pieces (characters or words) that are on record. The whole name is never one of them."""

    def __init__(self, known: KnownNames, pieces: Sequence[str], target: Language) -> None:
        self._known, self._pieces, self._target = known, pieces, target
        self._offsets: Sequence[int]
        if isinstance(pieces, str) and running_key(pieces) == pieces:
            self._key, self._offsets = pieces, range(len(pieces) + 1)
        else:
            keys = [*map(running_key, pieces)]
            self._key, self._offsets = "".join(keys), [0, *accumulate(map(len, keys))]

    def starting(self, start: int, label: Label | None = None, after: int = 0) -> Iterator[tuple[int, Prefix]]:
        """Where each known name from `start` on ends, the longest first. With a `label`, only those of that kind."""
        offset = self._offsets[start]
        for prefix in reversed(self._known.prefixes(self._key[offset:])):
            stop = offset + prefix.length
            if stop <= self._offsets[after]:
                break
            if (
                prefix.length < len(self._key)
                and stop in self._offsets
                and (not label or prefix.fame(label) is not None)
            ):
                is_translated = self._target == "zh" or has_han(self._key[offset:stop])  # ABC stays ABC
                if is_translated and (end := self._end(start, stop)):
                    yield end, prefix

    def listed(self, start: int, *, companies: bool) -> Listed | None:
        """The longest entry from `start` on. With `companies`, an entry holds without its legal form too."""
        glossary, offset = self._known.glossary, self._offsets[start]
        if not glossary:
            return None
        keys = glossary.prefixes(self._key[offset:])
        for stop in range(len(self._key), offset + 1, -1) if companies else [offset + len(key) for key in keys[::-1]]:
            if end := self._end(start, stop):
                key, text = self._key[offset:stop], " ".join(self._pieces[start:end])
                for entry in glossary.entries_of(key) if key in keys else ():
                    if is_same_name(text, entry.name) and (len(key) > 1 or not has_han(key)):
                        return Listed(end, entry.translation, entry.label)
                for form in _LEGAL_KEYS[self._target] if companies else ():
                    for entry in glossary.entries_of(key + form):
                        if self._is_same_form(end, form):
                            return Listed(end + 1, entry.translation, "ORG")
                        return Listed(end, CHINESE_LEGAL_FORM.sub("", without_legal_form(entry.translation)), "ORG")
        return None

    def _is_same_form(self, position: int, form: str) -> bool:
        """Whether a word is this legal form in another spelling, as Corporation is Corp."""
        typed = running_key("".join(self._pieces[position : position + 1]))
        return any(typed in forms and form in forms for forms in _SAME_FORMS)

    def _end(self, start: int, stop: int) -> int:
        """The piece at which the key up to `stop` ends, with a closing bracket. 0 if that cuts a piece or a bracket."""
        if stop not in self._offsets or self._offsets[start + 1] == self._offsets[start]:
            return 0
        end = self._offsets.index(stop)
        end += self._pieces[end : end + 1] == ")"
        text = "".join(self._pieces[start:end])
        return end if text.count("(") == text.count(")") else 0


def recorded(known: KnownNames, name: str, label: Label, target: Language, region: Region = "CN") -> Translations:
    """The likely translations of a part of a name."""
    found = known.translations(name, label, target, region)
    return (*found[:1], *[(text, chance) for text, chance in found[1:3] if chance > _LEAST_CHANCE])


def country_of(known: KnownNames, name: str, label: Label) -> str:
    """That of the likeliest bearer of a name whose country is on record, or nothing."""
    for record in known.records(name, label, "en" if has_han(name) else "zh"):
        if record.entity.kind == label and record.entity.country:
            return record.entity.country
    return ""


def share_of_ordinary_name(known: KnownNames, name: str, homes: Container[str], *, is_short: bool) -> float:
    """The chance that a name of ordinary words means the body on record, in a text about the countries `homes`.

    Any country has a 参议院. A longer name is the one on record, unless that is a lesser body of another country.
    """
    bearers = [entity for entity in known.entities(name) if entity.kind == "ORG"]
    for entity in bearers:
        is_famous = entity.fame > _INTERNATIONAL_FAME and not entity.country if is_short else entity.fame > _WORLD_FAME
        if is_famous or entity.country in homes:
            return 1.0
    return _OTHER_COUNTRY if is_short or (homes and all(entity.country for entity in bearers)) else 1.0
