"""The spellings under which a Chinese name may be on record, and how far each record is to be believed."""

import re
from collections.abc import Iterator

from ..candidates import DOUBTFUL
from ..engine import NameQuery, Variant
from ..known.entities import CHINESE_COUNTRIES, Entity
from ..known.names import KnownNames
from .analysis.known_edges import KnownEdges
from .analysis.segmenter import Segmenter, tidy
from .english import fold, head_noun, without_legal_form
from .kinds import BODY, COUNTRY, PLACE
from .known_parts import (
    CHINESE_LEGAL_FORM,
    OF_A_STATE,
    SHORT_GENERIC,
    WELL_KNOWN,
    country_of,
    recorded,
    share_of_ordinary_name,
)
from .respellings import other_institutes, respellings
from .styles import INSTITUTION
from .words import Dictionary, Word

LIMITED = ("股份有限公司", "有限公司", "有限责任公司")
OFF_MAINLAND = ("香港", "澳门", "台湾")

_OPTIONAL = re.compile("^(?:中共(?=..[省市县区州]))|(?:足球)?(?:队|俱乐部)$|(?<=[报刊志])社$|(?<=..)(?:杂志|公司)$")
"""Words that English leaves out of a known name."""
_ACRONYM = re.compile(r"\b[A-Z]{3,}\b")
_LIKELY, _PLAUSIBLE = 0.92, 0.75
_SUSPECT = 0.35
"""Low enough for a regular translation to go first, and high enough to beat a doubtful one."""
_CHECKED = 0.95
"""The reliability of the project's lists and the user's, which are never suspect."""
_NATIONWIDE = ("世界", "国际", "联合", "全国")
_MAY_BE_ANOTHERS = 0.45
"""In a text about other countries. A confident regular translation then goes first."""
_ENGLISH_SPEAKING = {"US": "美国", "GB": "英国", "CA": "加拿大", "AU": "澳大利亚", "HK": "香港"}
"""Their bodies have English names of their own, which no translation gives: 能源部 is no Ministry in Washington."""


class ChineseVariants:
    def __init__(self, dictionary: Dictionary, segmenter: Segmenter) -> None:
        self._dictionary, self._segmenter = dictionary, segmenter

    def of(self, query: NameQuery, known: KnownNames) -> Iterator[Variant]:
        text = tidy(query.name)
        if not text or ("(" in text and self._drops_bracket(text, known)):
            return
        if text.endswith(LIMITED):
            yield from self._of_firm(text, known)
            return
        if self._dictionary.is_generic(text) and self._dictionary.ends_in_head(text):
            yield from _of_ordinary_name(text, query, known)
        for record in known.records(text, "ORG", "en")[:1]:
            for variant in self._shortened(text, known) if record.reliability < DOUBTFUL else ():
                if _checked_bearer(variant.name, known) == record.entity:  # a doubtful alias of a sure name
                    yield variant
        yield self._compared(text, known)
        yield Variant(full := self._segmenter.in_full(text))
        words = self._segmenter.segmentations(full, INSTITUTION)[0].words
        yield self._compared(self._segmenter.in_full(full, words), known)
        yield from self._shortened(full, known)
        for other in respellings(text):
            if (bearer := _checked_bearer(other, known)) and _may_bear(bearer, text):
                yield Variant(other, _LIKELY)
        for other in other_institutes(text):
            if country_of(known, other, "ORG") not in ("", *CHINESE_COUNTRIES) and self._is_same_body(other, "", known):
                yield Variant(other, _LIKELY)

    def _compared(self, text: str, known: KnownNames) -> Variant:
        """Public tables give some mainland bodies their former name, their parent's, or that of another city's."""
        for record in known.records(text, "ORG", "en")[:1]:
            is_unchecked = record.reliability < _CHECKED and record.entity.country in ("", "CN")
            if is_unchecked and self._segmenter.style(text) == INSTITUTION:
                edges = KnownEdges(text, self._dictionary, known)
                words = self._segmenter.segmentations(text, INSTITUTION, edges)[0].words
                if text.endswith("医院") and "hospital" not in fold(record.text):
                    return Variant(text, _SUSPECT)
                if words[0].kind == BODY and words[0].given and words[0].text.endswith(("大学", "学院")):
                    return _under_parent(text, record.text, words[0].given[0][0])
                if words[0].kind == PLACE and not any(self._shows(word, record.text) for word in words):
                    return Variant(text, _SUSPECT)
        return Variant(text)

    def _shows(self, word: Word, english: str) -> bool:
        """Whether this is a place that the English has too. One whose English is not listed may be."""
        names = self._dictionary.translations(word.text, PLACE)
        return word.kind == PLACE and (not names or any(fold(name) in fold(english) for name, _ in names))

    def _drops_bracket(self, text: str, known: KnownNames) -> bool:
        """A campus or a subsidiary is often on record under the English of the whole."""
        inside = text.partition("(")[2].partition(")")[0]
        places = [english for sense in self._dictionary.kinds(inside).values() for english, _ in sense.translations]
        found = recorded(known, text, "ORG", "en")
        return bool(places and found) and not any(place in found[0][0] for place in [*places, "("])

    def _of_firm(self, text: str, known: KnownNames) -> Iterator[Variant]:
        yield Variant(text)
        stem = CHINESE_LEGAL_FORM.sub("", text)
        if len(stem) > 2 and stem.isalpha() and known.records(stem, "ORG", "en"):
            english = recorded(known, stem, "ORG", "en")[0][0]
            if PLACE not in self._dictionary.kinds(stem):
                yield Variant(stem, _PLAUSIBLE, "{} Co., Ltd." if english == without_legal_form(english) else "{}")

    def _shortened(self, text: str, known: KnownNames) -> Iterator[Variant]:
        """Without a word that English leaves out, or without the country where the rest is that country's body."""
        place, rest = text[:2], text[2:]
        if place in OFF_MAINLAND and country_of(known, rest, "ORG") == country_of(known, place, "LOC") != "":
            english = recorded(known, place, "LOC", "en")[0][0]  # 香港保安局 keeps its Hong Kong
            yield Variant(
                rest, _LIKELY, "{}" if english in recorded(known, rest, "ORG", "en")[0][0] else english + " {}"
            )
        country = self._dictionary.opening(text, COUNTRY) or self._seat(text, known)
        for whole in dict.fromkeys([text, text.removeprefix(country)]):
            forms = [(whole, "{}"), (_OPTIONAL.sub("", whole), "{}"), _as_group(whole, known)]
            for rest, pattern in dict.fromkeys(forms):
                if rest != text and len(rest) > 1 and self._is_same_body(rest, country if whole != text else "", known):
                    yield Variant(rest, _LIKELY, pattern)
        if not self._dictionary.is_generic(text):
            yield Variant(text.removesuffix("网"), _PLAUSIBLE, "{} Online")
            yield from (Variant(text + ending, _PLAUSIBLE) for ending in ("集团", "公司", *LIMITED[:2]))

    def _seat(self, text: str, known: KnownNames) -> str:
        """The city with which a name opens, if that only tells where the rest is: 华盛顿布鲁金斯学会, 上海复旦大学.

        Any Chinese city may have a 协和医院 of its own, but not a second university of a famous name.
        """
        place = self._dictionary.opening(text, PLACE)
        rest = text.removeprefix(place)
        if not place or not (bearer := _checked_bearer(rest, known)) or self._dictionary.is_generic(rest):
            return ""
        if bearer.country in CHINESE_COUNTRIES:
            return place if rest.endswith("大学") and bearer.fame >= WELL_KNOWN else ""
        return place if bearer.country and len(rest) > SHORT_GENERIC and not OF_A_STATE.search(rest) else ""

    def _is_same_body(self, rest: str, country: str, known: KnownNames) -> bool:
        """美国斯坦福大学 is still Stanford, but without its country 法国中央银行 would be Taiwan's bank."""
        if country and (home := country_of(known, rest, "ORG")):
            return home == country_of(known, country, "LOC")
        return COUNTRY not in self._dictionary.kinds(rest) and not self._dictionary.is_generic(rest)


def _of_ordinary_name(text: str, query: NameQuery, known: KnownNames) -> Iterator[Variant]:
    """A name of ordinary words alone may be that of a body which is not on record."""
    homes, is_short = (*query.countries, query.regions.likeliest), len(text) <= SHORT_GENERIC
    records = known.records(text, "ORG", "en")
    country = next(filter(None, map(_ENGLISH_SPEAKING.get, query.countries[:2])), "")
    if country and not any(record.entity.country in homes for record in records) and not _is_chinas(text, known):
        yield Variant(country + text, _LIKELY)
    share = 1.0 if text.startswith(_NATIONWIDE) else share_of_ordinary_name(known, text, homes, is_short=is_short)
    if bearer := _checked_bearer(text, known):
        if not OF_A_STATE.search(text):
            share = max(share, _PLAUSIBLE if is_short else _LIKELY)
        elif bearer.country and not is_short:
            share = max(share, _MAY_BE_ANOTHERS if query.countries else _PLAUSIBLE)
    yield Variant(text, share)


def _may_bear(entity: Entity, text: str) -> bool:
    """A row without a country is an international body's, or stands for any state's."""
    if text.startswith(("中国", "中共")):
        return entity.country == "CN"
    return bool(entity.country) or not OF_A_STATE.search(text)


def _is_chinas(text: str, known: KnownNames) -> bool:
    """Chinese news speaks of its own 商务部 without a country, whichever others it names."""
    bearers = filter(None, (_checked_bearer(nation + text, known) for nation in ("中国", "国家")))
    return any(bearer.country == "CN" for bearer in bearers)


def _checked_bearer(name: str, known: KnownNames) -> Entity | None:
    """The likeliest body of this name, if the project's lists or the user's have it."""
    records = known.records(name, "ORG", "en")
    return records[0].entity if records and records[0].reliability >= _CHECKED else None


def _under_parent(text: str, english: str, parent: str) -> Variant:
    """A record without the parent gets it added. One that is the parent's, or a rival's of its rank, is suspect."""
    if head_noun(parent)[0] in english.split():
        return Variant(text, 1.0 if fold(parent) in fold(english) != fold(parent) else _SUSPECT)
    has_parent = parent.split()[0] in english or _ACRONYM.search(english) or "University" in english
    return Variant(text) if has_parent else Variant(text, 1.0, "{}, " + parent.replace("{", "{{").replace("}", "}}"))


def _as_group(text: str, known: KnownNames) -> tuple[str, str]:
    """The name without 集团, and the pattern that puts the word back unless the English has it."""
    stem = text.removesuffix("集团")
    found = recorded(known, stem, "ORG", "en") if stem != text else ()
    is_bare = bool(found) and without_legal_form(found[0][0]) == found[0][0] and not found[0][0].endswith("Group")
    return stem, "{} Group" if is_bare else "{}"
