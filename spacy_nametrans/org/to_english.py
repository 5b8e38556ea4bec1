"""Chinese to English: a mainland firm by its regular shape, and any other name by the grammar."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from ..candidates import Candidate
from ..engine import NameQuery
from ..known.entities import CHINESE_COUNTRIES
from ..known.names import KnownNames
from ..store import Models
from ..text.scripts import DOT
from .analysis.company_reader import split_branch
from .analysis.known_edges import KnownEdges
from .analysis.lattice import without_rare_words
from .analysis.pkuseg import Pkuseg
from .analysis.segmenter import Segmenter, tidy
from .chinese_variants import LIMITED, OFF_MAINLAND, ChineseVariants
from .companies import Companies
from .confidence import confidence
from .foreign import with_foreign_spellings
from .kinds import BODY, COUNTRY, FOREIGN, LEGAL, NAME, PLACE, VERBATIM
from .known_parts import country_of
from .model import load_dictionary, load_grammar, load_tagger
from .ranking import Answer, answer_candidates, coined_name_note, ranked
from .rules.decoder import Decoder
from .rules.grammar import PUBLISHED_WEIGHTS
from .steps import Steps
from .styles import ABROAD, BRANCH, COMPANY, HONG_KONG, INSTITUTION, TAIWAN
from .wordings import well_worded
from .words import Segmentation

_REGION_STYLES = {"TW": TAIWAN, "HK": HONG_KONG}
_HOME_AND_SCHOOL = re.compile("(?P<home>中国|台湾)(?P<school>.{2,8}?(?:大学|学院|研究院))(?=.)")
_BANK = re.compile("银行|(?<![惠兴益助利])农商行$")
"""A 商行 is a shop, and a 农商行 a rural commercial bank, unless the 农 ends a trade name."""
_BARE_SCHOOL = re.compile(".{2,3}(?:[中小]学|学校|幼儿园)")
"""Hong Kong's schools fill the tables, but those with no sponsor in their names are mostly the mainland's."""
_SCHOOLS = ("小学", "中学", "高中", "幼儿园", "国际学校", "实验学校")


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
        self.variants = ChineseVariants(self._dictionary, self._segmenter).of
        self._companies = Companies(self._dictionary, self._segmenter, self._decoder, tagger)

    def derive(self, queries: Sequence[NameQuery], known: KnownNames) -> list[list[Candidate]]:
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

    def _as_company(self, text: str, query: NameQuery, known: KnownNames) -> list[Candidate]:
        """None for a name of another shape."""
        owner, branch = split_branch(text)
        ending = self._companies.reader.ending(owner)
        if not self._steps.lattice or DOT in text or _BANK.search(owner) or (branch and not ending):
            return []
        is_from_outside = text.startswith(OFF_MAINLAND) or self._foreign_country(text)
        if not owner.endswith(LIMITED) or query.regions.CN < 1 or is_from_outside:
            style = self._style(text, query)
            is_shop = bool(ending) and style == INSTITUTION and not self._dictionary.is_generic(owner)
            if not (is_shop or (style == COMPANY and (ending or not self._dictionary.ends_in_head(text)))):
                return []
        return self._companies.translate(owner, branch, ending, known)

    def _foreign_country(self, text: str) -> str:
        """The one with which a name opens, if any."""
        return "" if text.startswith("中") else self._dictionary.opening(text, COUNTRY)

    def _style(self, text: str, query: NameQuery) -> str:
        """The words decide, unless they could be from anywhere and the text is from Taiwan or Hong Kong."""
        style = self._segmenter.style(text)
        if style in _REGION_STYLES.values() and query.regions.CN == 1 and self._is_bare_school(text):
            return INSTITUTION
        if style not in (COMPANY, INSTITUTION):
            return style
        if self._foreign_country(text):
            return ABROAD
        if any(self._dictionary.is_usual(word, PLACE, COUNTRY) for word in self._dictionary.prefixes(text)):
            return style
        stem = text.removesuffix("公司").removesuffix("集团")
        is_brand = style == COMPANY and len(text) > len(stem) > 2 and "有限" not in stem
        if is_brand and self._segmenter.lattices[style].sounds_foreign(stem[:3]):
            return ABROAD
        return _REGION_STYLES.get(query.regions.likeliest, style)

    def _is_bare_school(self, text: str) -> bool:
        is_placed = any(self._dictionary.opening(text, kind) for kind in (PLACE, BODY))
        return bool(_BARE_SCHOOL.fullmatch(text)) and not is_placed

    def _segmentations_in_full(self, text: str, query: NameQuery, known: KnownNames) -> list[Segmentation]:
        if not self._steps.known_names:
            return self._segmentations(text, query, known)
        if abroad := self._without_country(text, query, known):
            return abroad
        text = self._segmenter.in_full(text)  # first the parent's short form, and then the head's
        segmentations = self._segmentations(text, query, known)
        full = self._segmenter.in_full(text, segmentations[0].words)
        return segmentations if full == text else self._segmentations(full, query, known)

    def _without_country(self, text: str, query: NameQuery, known: KnownNames) -> list[Segmentation]:
        """A country before a proper name of its own only tells where that is: 美国菲斯克大学 is Fisk University."""
        country = self._foreign_country(text)
        home, rest = country_of(known, country, "LOC"), text.removeprefix(country)
        if not home or home in CHINESE_COUNTRIES or self._dictionary.is_generic(rest):
            return self._without_home(text, query, known)
        edges = KnownEdges(rest, self._dictionary, known, (home,), self._learned)
        segmentations = self._segmenter.segmentations(rest, ABROAD, edges)
        first, *others = segmentations[0].words
        own = country_of(known, first.text, "ORG" if first.kind == BODY else "LOC")
        is_its_own = (own == home if own else bool(first.given)) and not self._dictionary.is_generic(first.text)
        is_proper = first.kind in (FOREIGN, VERBATIM) or (first.kind in (BODY, PLACE) and is_its_own)
        return segmentations if is_proper and others else []

    def _without_home(self, text: str, query: NameQuery, known: KnownNames) -> list[Segmentation]:
        """So does China or Taiwan before one of its schools, unless it is a part of the school's name."""
        if not (opening := _HOME_AND_SCHOOL.match(text)) or known.records(opening[0], "ORG", "en"):
            return []
        home, rest = country_of(known, opening["home"], "LOC"), text[opening.start("school") :]
        is_at_home = country_of(known, opening["school"], "ORG") == home
        return self._segmentations(rest, query._replace(countries=(home,)), known) if is_at_home else []

    def _segmentations(self, text: str, query: NameQuery, known: KnownNames) -> list[Segmentation]:
        filters = [] if self._steps.lattice else [self._models.get(Pkuseg).edge_filter(text)]
        style = self._style(text, query)
        homes = (
            *query.countries,
            query.regions.likeliest,
            *(region for region, own in _REGION_STYLES.items() if own == style),
        )
        edges = KnownEdges(text, self._dictionary, known, homes, self._learned)
        filters += [without_rare_words] if text.endswith(_SCHOOLS) and self._steps.lattice else []
        segmentations = self._segmenter.segmentations(text, style, edges, *filters, prune=self._steps.lattice)
        is_school = text.endswith("学院") and self._dictionary.is_generic(text) and text[:2] not in ("中央", "国家")
        return [replace(segmentation, style=BRANCH) for segmentation in segmentations] if is_school else segmentations

    def _candidates(self, text: str, segmentations: list[Segmentation], known: KnownNames) -> list[Candidate]:
        answers = well_worded(text, ranked(segmentations, self._decoder, self._weights), known)
        return answer_candidates(answers, confidence(answers[0], self._dictionary), _guess)


def _guess(answer: Answer) -> str:
    for word in answer.segmentation.words if answer.segmentation.words[-1].kind == LEGAL else ():
        if word.kind in (NAME, FOREIGN) and not word.given:
            return coined_name_note(word.text)
    return ""
