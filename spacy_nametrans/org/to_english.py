"""Chinese to English: a mainland firm by its regular shape, and any other name by the grammar."""

import re
from collections.abc import Iterator, Sequence

from ..candidates import Candidate
from ..engine import Query, Variant
from ..known.names import KnownNames
from ..store import Models
from ..text.scripts import DOT
from .analysis.company_reader import split_branch
from .analysis.known_edges import KnownEdges
from .analysis.pkuseg import Pkuseg
from .analysis.segmenter import Segmenter, tidy
from .companies import Companies
from .confidence import confidence
from .english import fold, without_legal_form
from .foreign import with_foreign_spellings
from .known_parts import CHINESE_COUNTRIES, CHINESE_LEGAL_FORM, country_of, recorded, share_of_ordinary_name
from .model import load_dictionary, load_grammar, load_tagger
from .ranking import Answer, answer_candidates, coined_name_note, ranked
from .rules.decoder import Decoder
from .rules.grammar import PUBLISHED_WEIGHTS
from .steps import Steps
from .words import (
    ABROAD,
    BODY,
    BRANCH,
    COMPANY,
    COUNTRY,
    FOREIGN,
    HONG_KONG,
    INSTITUTION,
    LEGAL,
    NAME,
    PLACE,
    TAIWAN,
    VERBATIM,
    Segmentation,
)

_RIVAL_HEADS = {"科技学院": "科技大学", "协会": "学会", "学会": "协会"}
"""Endings that tell two bodies apart though their English may be the same: 湖南科技学院 is not 湖南科技大学.

Most other pairs of a 学院 and a 大学 are one school before and after its promotion, with one English name.
"""
_REGION_STYLES = {"TW": TAIWAN, "HK": HONG_KONG}
_OPTIONAL = re.compile("^(?:中共(?=..[省市县区州]))|(?:足球)?(?:队|俱乐部)$|(?<=[报刊志])社$|(?<=..)(?:杂志|公司)$")
"""Words that English leaves out of a known name."""
_SAME_FIRM = ("股份有限公司", "有限公司", "有限责任公司")
_LIKELY, _PLAUSIBLE = 0.92, 0.75
_SHORT_GENERIC = 4
_NATIONWIDE = ("世界", "国际", "联合", "全国")


class ToEnglish:
    def __init__(self, models: Models, steps: Steps) -> None:
        self._models = models
        self._steps = steps
        self._dictionary = models.get(load_dictionary)
        tagger, grammar = models.get(load_tagger), models.get(load_grammar)
        self._segmenter = Segmenter(self._dictionary, tagger)
        self._weights = grammar["weights"] if steps.learned_weights else PUBLISHED_WEIGHTS
        self._learned = grammar["rules"]["words"]
        self._decoder = Decoder(self._dictionary, grammar, self._weights, steps)
        self._companies = Companies(self._dictionary, self._segmenter, self._decoder, tagger)

    def variants(self, query: Query, known: KnownNames) -> Iterator[Variant]:
        text = tidy(query.name)
        if "(" in text and self._record_drops_place(text, known):
            return
        if text.endswith(_SAME_FIRM):
            yield from self._firm_variants(text, known)
        elif text:
            full = self._segmenter.in_full(text)
            if (
                self._dictionary.is_generic(text)
                and self._dictionary.ends_in_head(text)
                and not text.startswith(_NATIONWIDE)
            ):
                yield Variant(
                    text, share_of_ordinary_name(known, text, _homes(query), is_short=len(text) <= _SHORT_GENERIC)
                )
            yield Variant(text)
            yield Variant(full)
            if not known.records(text, "ORG", "en"):
                yield Variant(self._segmenter.in_full(full, self._segmenter.segmentations(full, INSTITUTION)[0].words))
                yield from self._shorter_variants(full, known)

    def derive(self, queries: Sequence[Query], known: KnownNames) -> list[list[Candidate]]:
        texts = [tidy(query.name) for query in queries]
        found = [
            self._as_company(text, query, known) if text else [] for text, query in zip(texts, queries, strict=True)
        ]
        others = [index for index, some in enumerate(found) if texts[index] and not some]
        segmentations = [self._segmentations_in_full(texts[index], queries[index], known) for index in others]
        if self._steps.spellings:
            segmentations = with_foreign_spellings(segmentations, self._models, "en")
        for index, some in zip(others, segmentations, strict=True):
            found[index] = self._candidates(texts[index], some, known)
        return found

    def _record_drops_place(self, text: str, known: KnownNames) -> bool:
        """A campus or a subsidiary is often on record under the English of the whole."""
        inside = text.partition("(")[2].partition(")")[0]
        places = [english for sense in self._dictionary.kinds(inside).values() for english, _ in sense.translations]
        found = recorded(known, text, "ORG", "en")
        return bool(places and found) and not any(place in found[0][0] for place in [*places, "("])

    def _firm_variants(self, text: str, known: KnownNames) -> Iterator[Variant]:
        yield Variant(text)
        stem = CHINESE_LEGAL_FORM.sub("", text)
        if len(stem) > 2 and stem.isalpha() and PLACE not in self._dictionary.kinds(stem):
            for english, _ in recorded(known, stem, "ORG", "en")[:1]:
                yield Variant(stem, _PLAUSIBLE, "{} Co., Ltd." if english == without_legal_form(english) else "{}")

    def _shorter_variants(self, text: str, known: KnownNames) -> Iterator[Variant]:
        """Without a word that English leaves out, or without the country where the rest is that country's body."""
        country = self._opening_country(text)
        for whole in dict.fromkeys([text, text.removeprefix(country)]):
            for rest, pattern in dict.fromkeys(
                [(whole, "{}"), (_OPTIONAL.sub("", whole), "{}"), _as_group(whole, known)]
            ):
                if rest != text and len(rest) > 1 and self._is_same_body(rest, country if whole != text else "", known):
                    yield Variant(rest, _LIKELY, pattern)
        if not self._dictionary.is_generic(text):
            yield Variant(text.removesuffix("网"), _PLAUSIBLE, "{} Online")
            yield from (Variant(text + ending, _PLAUSIBLE) for ending in ("集团", "公司", *_SAME_FIRM[:2]))

    def _is_same_body(self, rest: str, country: str, known: KnownNames) -> bool:
        """美国斯坦福大学 is still Stanford, but without its country 法国中央银行 would be Taiwan's bank."""
        if country and (home := country_of(known, rest, "ORG")):
            return home == country_of(known, country, "LOC")
        return not self._is_country(rest) and not self._dictionary.is_generic(rest)

    def _is_country(self, text: str) -> bool:
        return COUNTRY in self._dictionary.kinds(text)

    def _opening_country(self, text: str) -> str:
        return next(filter(self._is_country, self._dictionary.prefixes(text)[::-1]), "")

    def _as_company(self, text: str, query: Query, known: KnownNames) -> list[Candidate]:
        """None for a name of another shape."""
        owner, branch = split_branch(text)
        ending = self._companies.reader.ending(owner)
        is_sure = owner.endswith(_SAME_FIRM) and query.regions.CN == 1 and not self._is_abroad(text)
        if not self._steps.lattice or DOT in text or "银行" in owner or not (ending or not branch):
            return []
        if not is_sure:
            style = self._style(text, query)
            is_shop = bool(ending) and style == INSTITUTION and not self._dictionary.is_generic(owner)
            if not (is_shop or (style == COMPANY and (ending or not self._dictionary.ends_in_head(text)))):
                return []
        return self._companies.translate(owner, branch, ending, known)

    def _is_abroad(self, text: str) -> bool:
        """Whether a name opens with a foreign country, or with Hong Kong, Macao or Taiwan."""
        if text.startswith(("香港", "澳门", "台湾")):
            return True
        return not text.startswith("中") and any(map(self._is_country, self._dictionary.prefixes(text)))

    def _style(self, text: str, query: Query) -> str:
        """The words decide, unless they could be from anywhere and the text is from Taiwan or Hong Kong."""
        style = self._segmenter.style(text)
        if style not in (COMPANY, INSTITUTION):
            return style
        opening = self._dictionary.prefixes(text)
        if any(self._is_country(word) and word[0] != "中" for word in opening):
            return ABROAD
        is_placed = any(self._dictionary.is_usual(word, PLACE, COUNTRY) for word in opening)
        stem = text.removesuffix("公司").removesuffix("集团")
        is_brand = not is_placed and style == COMPANY and len(text) > len(stem) > 2 and "有限" not in stem
        if is_brand and self._segmenter.lattices[style].sounds_foreign(stem[:3]):
            return ABROAD
        return style if is_placed else _REGION_STYLES.get(query.regions.likeliest, style)

    def _segmentations_in_full(self, text: str, query: Query, known: KnownNames) -> list[Segmentation]:
        if not self._steps.known_names:
            return self._segmentations(text, query, known)
        if abroad := self._without_country(text, query, known):
            return abroad
        segmentations = self._segmentations(text, query, known)
        full = self._segmenter.in_full(text, segmentations[0].words)
        return segmentations if full == text else self._segmentations(full, query, known)

    def _without_country(self, text: str, query: Query, known: KnownNames) -> list[Segmentation]:
        """A country before a proper name of its own only tells where that is: 美国菲斯克大学 is Fisk University."""
        country = self._opening_country(text)
        home, rest = country_of(known, country, "LOC"), text.removeprefix(country)
        if not home or home in CHINESE_COUNTRIES or self._dictionary.is_generic(rest):
            return []
        edges = KnownEdges(rest, self._dictionary, known, (home,), self._learned)
        segmentations = self._segmenter.segmentations(rest, ABROAD, edges)
        first, *others = segmentations[0].words
        own = country_of(known, first.text, "ORG" if first.kind == BODY else "LOC")
        is_its_own = (own == home if own else bool(first.given)) and not self._dictionary.is_generic(first.text)
        is_proper = first.kind in (FOREIGN, VERBATIM) or (first.kind in (BODY, PLACE) and is_its_own)
        return segmentations if is_proper and others else []

    def _segmentations(self, text: str, query: Query, known: KnownNames) -> list[Segmentation]:
        filters = [] if self._steps.lattice else [self._models.get(Pkuseg).edge_filter(text)]
        style = self._style(text, query)
        homes = (*_homes(query), *(region for region, own in _REGION_STYLES.items() if own == style))
        edges = KnownEdges(text, self._dictionary, known, homes, self._learned)
        segmentations = self._segmenter.segmentations(text, style, edges, *filters, prune=not filters)
        is_school = text.endswith("学院") and self._dictionary.is_generic(text) and text[:2] not in ("中央", "国家")
        return [segmentation._replace(style=BRANCH) for segmentation in segmentations] if is_school else segmentations

    def _candidates(self, text: str, segmentations: list[Segmentation], known: KnownNames) -> list[Candidate]:
        answers = ranked(segmentations, self._decoder, self._weights)
        if head := next(filter(text.endswith, _RIVAL_HEADS), ""):
            rival = text.removesuffix(head) + _RIVAL_HEADS[head]
            taken = {fold(name) for name, _ in recorded(known, rival, "ORG", "en")}
            answers = [answer for answer in answers if fold(answer.derivation.text) not in taken] or answers
        answers = [answer for answer in answers if not _is_misworded(text, answer)] or answers
        return answer_candidates(answers, confidence(answers[0], self._dictionary), _guess)


def _homes(query: Query) -> tuple[str, ...]:
    """The countries whose body a name without a country may be, the likeliest first."""
    return (*query.countries, query.regions.likeliest)


def _as_group(text: str, known: KnownNames) -> tuple[str, str]:
    """The name without 集团, and the pattern that puts the word back unless the English has it."""
    stem = text.removesuffix("集团")
    found = recorded(known, stem, "ORG", "en") if stem != text else ()
    is_bare = bool(found) and without_legal_form(found[0][0]) == found[0][0] and not found[0][0].endswith("Group")
    return stem, "{} Group" if is_bare else "{}"


def _is_misworded(text: str, answer: Answer) -> bool:
    """A 学院 of a university, or of Hong Kong or Macao, is no University. 民族 does not make a local body National."""
    english = answer.derivation.text.replace(",", "").split()
    first, *others = answer.segmentation.words
    if first.kind == FOREIGN and len(others) == 1 and text.endswith(("大学", "学院")):
        return english[1:2] == ["of"]  # a name that is no known place may be a founder's
    if text.endswith("研究院") and first.given and english[-1] == "Academy":
        return True
    if text.endswith("学院") and "大学" in text:
        return english.count("University") > text.count("大学")
    if text.endswith("学院") and text.startswith(("香港", "澳门")):
        is_institute = any(word in text for word in ("研究", "理工", "技", "教育", "设计"))
        return english.count("University") > text.count("大") or ("Institute" in english and not is_institute)
    is_local = answer.segmentation.style == INSTITUTION and first.kind == PLACE
    return is_local and "民族" in text and "国" not in text and "National" in english


def _guess(answer: Answer) -> str:
    for word in answer.segmentation.words if answer.segmentation.words[-1].kind == LEGAL else ():
        if word.kind in (NAME, FOREIGN) and not word.given:
            return coined_name_note(word.text)
    return ""
