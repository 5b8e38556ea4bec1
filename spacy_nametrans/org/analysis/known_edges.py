"""The known names inside a Chinese name, as edges of the lattice."""

from collections.abc import Container, Iterator

from ...known.entities import CHINESE_COUNTRIES
from ...known.names import KnownNames, Prefix
from ...text.scripts import DOT
from ..english import without_legal_form
from ..kinds import BODY, COMMON_KINDS, COUNTRY, FOREIGN, LEGAL, MODIFIER, NAME, PLACE
from ..known_parts import FAMOUS, OF_A_STATE, SHORT_GENERIC, WELL_KNOWN, KnownSpans, Listed, country_of, recorded
from ..words import Dictionary, Translations, Word
from .lattice import Edge, cuts_word

_LISTED_COST = -2.0
"""An entry of the glossary beats any other segmentation of its characters."""
_PARENT_COST, _BRAND_COST, _PROPER_COST = 12.0, 13.0, 14.0
_FAME_GAIN = 1.2
"""What each step of fame takes off a cost."""
_SHORT_NAME_COST = 3.0
"""Two characters are too easily a part of something else."""
_RANKS = tuple("市县区镇乡旗州村")
_OF_A_FIELD = ("协会", "学会", "研究会", "联合会", "博物馆", "大学")
"""中国化工博物馆 is the museum of an industry, and not of the firm 中国化工."""
_MEDIA = ("报", "新闻", "电影", "杂志", "周刊", "电视台", "电台", "出版社")
"""Their titles are made of ordinary words, which a brand may share: 大众 is no Volkswagen there."""
_LEAST_PLACE_FAME = 2.0
_MOST_RECORDED = 0.999
"""A chance of 1 marks an entry of the glossary."""


class KnownEdges:
    """A filter for the lattice. `homes` are the countries whose bodies a name may speak of, the likeliest first."""

    def __init__(
        self,
        text: str,
        dictionary: Dictionary,
        known: KnownNames,
        homes: tuple[str, ...] = ("CN",),
        learned: Container[str] = (),
    ) -> None:
        """`learned` holds the keys of the word rules, whose wording of a place goes before the record's."""
        self._learned = learned
        self._text, self._dictionary, self._known, self._homes = text, dictionary, known, homes
        self._spans = KnownSpans(known, text, "en")
        countries = [word for word in dictionary.prefixes(text) if COUNTRY in dictionary.kinds(word)]
        places = (word for word in dictionary.prefixes(text) if dictionary.is_usual(word, PLACE) or word == "中国")
        self._opens_at_home = any(country_of(known, word, "LOC") in CHINESE_COUNTRIES for word in places)
        self._openings = {0, *map(len, countries)}

    def __call__(self, start: int, edges: list[Edge]) -> list[Edge]:
        is_company = not start and ("公司" in self._text or self._text.endswith("集团"))
        if listed := self._spans.listed(start, companies=is_company):
            return [*self._listed_edges(start, listed), *(edge for edge in edges if start + edge.length > listed.end)]
        return [
            *(edge for end, prefix in self._spans.starting(start) for edge in self._edges(start, end, prefix)),
            *edges,
        ]

    def _listed_edges(self, start: int, listed: Listed) -> Iterator[Edge]:
        text = self._text[start : listed.end]
        kinds = [kind for kind in (*sorted(COMMON_KINDS), COUNTRY) if self._dictionary.is_usual(text, kind)]
        if listed.label == "LOC":
            kinds = [PLACE]
        elif not kinds:
            kinds = [BODY] if listed.label != "PERSON" and self._dictionary.ends_in_head(text) else [NAME, MODIFIER]
        for kind in kinds:
            yield Edge(len(text), kind, _LISTED_COST, (Word(text, kind, given=((listed.translation, 1.0),)),))

    def _edges(self, start: int, end: int, prefix: Prefix) -> Iterator[Edge]:
        text, rest = self._text[start:end], self._text[end:]
        if len(text) < 2 or self._dictionary.is_usual(text, MODIFIER, LEGAL) or COUNTRY in self._dictionary.kinds(text):
            return
        if cuts_word(self._text, end):
            return
        is_short = len(text) == 2 and not (text[0] == "中" and not start and rest.endswith(("局", "设计院", "研究院")))
        senses = self._dictionary.kinds(text)
        is_learned = MODIFIER in senses and not senses[MODIFIER].translations
        is_place = PLACE in senses or is_learned
        for kind, cost, given in self._senses(text, start, prefix, is_place, LEGAL in self._dictionary.kinds(rest)):
            if given:
                given = tuple((english, min(chance, _MOST_RECORDED)) for english, chance in given)
                yield Edge(len(text), kind, cost + _SHORT_NAME_COST * is_short, (Word(text, kind, given=given),))

    def _senses(
        self, text: str, start: int, prefix: Prefix, is_place: bool, is_whole: bool
    ) -> Iterator[tuple[str, float, Translations]]:
        """`is_whole` says that only a legal form follows. That is the name itself, which is looked up elsewhere."""
        known, has_head = self._known, len(text) > 2 and self._dictionary.ends_in_head(text)
        is_field = text.startswith("中国") and not has_head and self._text.endswith(_OF_A_FIELD)
        is_title = len(text) == 2 and self._text.endswith(_MEDIA) and MODIFIER in self._dictionary.kinds(text)
        is_other = is_place or is_field or is_title or (is_whole and not start)
        if (fame := prefix.fame("ORG")) is not None and not is_other:
            is_opening = start in self._openings and start + len(text) < len(self._text)
            if is_opening and (has_head or fame >= WELL_KNOWN) and self._may_be_parent(text, start):
                yield BODY, _PARENT_COST - _FAME_GAIN * fame, self._parent(text, start)
            if not has_head and fame >= (WELL_KNOWN if is_opening or len(text) > 2 else FAMOUS):
                yield NAME, _BRAND_COST - _FAME_GAIN * fame, ((brand_name(known, text), 0.9),)
        if has_head or is_place:
            return
        if (fame := prefix.fame("LOC")) is not None and self._may_be_place(text, start):
            kind = PLACE if fame >= _LEAST_PLACE_FAME else FOREIGN
            yield kind, _PROPER_COST - _FAME_GAIN * fame, recorded(known, text, "LOC", "en")[:1]
        fame = max(prefix.fame("PERSON") or 0.0, prefix.fame(None) or 0.0)
        if fame >= (FAMOUS if len(text) == 2 else 1.0 if DOT in text or prefix.fame(None) else WELL_KNOWN):
            yield FOREIGN, _PROPER_COST - _FAME_GAIN * fame, recorded(known, text, "PERSON", "en")

    def _parent(self, text: str, start: int) -> Translations:
        """Of namesakes, that of the country in the name, then of a country in the text, then of the text's region."""
        found = recorded(self._known, text, "ORG", "en")
        if len(found) < 2:
            return found
        homes = filter(None, [country_of(self._known, self._text[:start], "LOC"), *self._homes])
        bearers = {(record.entity.country, record.text) for record in self._known.records(text, "ORG", "en")}
        return (next((one for home in homes for one in found if (home, one[0]) in bearers), found[0]),)

    def _may_be_place(self, text: str, start: int) -> bool:
        """Inside a Chinese body's name, a place without its rank is mostly a name to spell, as in 金陵中学."""
        records = self._known.records(text, "LOC", "en")
        if not records or records[0].matched.role == "alias" or f"{NAME} {text}" in self._learned:
            return False
        return not start or not self._opens_at_home or text.endswith(_RANKS)

    def _may_be_parent(self, text: str, start: int) -> bool:
        """日本教育部 must not borrow the name of China's ministry, nor a senate's committee that of Japan's senate."""
        if not self._dictionary.is_generic(text):
            return True
        country = country_of(self._known, text, "ORG")
        if country and len(text) > SHORT_GENERIC and not OF_A_STATE.search(text):
            return True
        return not start and (country in self._homes if country else text.startswith(("世界", "国际", "国家")))


def brand_name(known: KnownNames, text: str) -> str:
    """The shortest English of a brand, which brings neither its owner's trade nor a legal form along."""
    names = [without_legal_form(english) for english, _ in recorded(known, text, "ORG", "en")]
    return min(names, key=lambda name: name.count(" "), default="")
