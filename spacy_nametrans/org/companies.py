"""Mainland companies and shops into English, by the direct path that their regular shape allows."""

import math
import re
from collections.abc import Container, Mapping
from functools import lru_cache
from itertools import accumulate, takewhile
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ..candidates import Candidate, note
from ..known.entities import CHINESE_COUNTRIES
from ..known.names import KnownNames
from .analysis.chunker import FC, SC
from .analysis.company_reader import Company, CompanyReader
from .analysis.known_edges import brand_name
from .analysis.segmenter import Segmenter
from .confidence import company_confidence, trade_doubt
from .english import fold
from .kinds import BODY, HEAD, LEGAL, MODIFIER, NAME, PLACE
from .known_parts import WELL_KNOWN, KnownSpans, country_of, recorded
from .ranking import coined_name_note, derived_candidates
from .rules.decoder import Decoder
from .rules.derivation import Tree, node
from .styles import COMPANY
from .words import Dictionary, Word, Words

_LEAST_ODDS = 0.06
"""A wording of the trade with lower odds against the best is not worth the time that its candidate takes."""
_PLURAL_CROP = re.compile("s(?= (?:Planting|Growing|Cultivation|Farming|Breeding))")
_WORKS = "港厂"
_MOST_BRAND_WORDS = 3
_DISTINCT_LENGTH = 4
_DISTINCT_BRAND = 3.6
"""The fame that a two-character brand needs inside a local firm's name, if no other firm has taken it."""
_LOCAL_PER_NATIONAL = 4
"""A name that local firms bear this many times as often as it opens a name is anyone's."""


class _Trade(Struct, frozen=True, gc=False):
    """The English of what follows a trade name, which many firms share."""

    texts: list[str]
    shares: list[float]
    score: float
    nodes: list[Tree]
    """`score` and `nodes` are those of the first text."""
    doubt: float


_NO_TRADE = _Trade([""], [1.0], 0.0, [], 0.0)


class Companies:
    def __init__(self, dictionary: Dictionary, segmenter: Segmenter, decoder: Decoder, data: Mapping[str, Any]) -> None:
        self.reader = CompanyReader(dictionary, segmenter, data)
        self._dictionary, self._segmenter, self._decoder = dictionary, segmenter, decoder
        self._bearers: Mapping[str, tuple[int, int]] = data["trade names"]
        self._trades = lru_cache(1 << 14)(self._word_trade)
        self._opening = lru_cache(1 << 13)(self._word_opening)
        self._spelled = lru_cache(1 << 14)(self._name_node)

    def translate(self, owner: str, branch: str, ending: Words, known: KnownNames) -> list[Candidate]:
        """None for a name without an ending that has no trade either."""
        company = self.reader.read(owner, ending)
        if not ending and not (company.trade and all(word.kind != NAME for word in company.trade)):
            return []
        company = self._with_known(company, owner, branch, known)
        if branch:
            company = replace(company, trade=company.trade + self._segmenter.segmentations(branch, COMPANY)[0].words)
        opening = [*map(self._opening, company.places), *map(self._spelled, company.name)]
        start = "".join([part["target"] + " " for part in opening])
        trade = self._trades(company.trade) if company.trade else _NO_TRADE
        texts = [(start + text).rstrip() for text in trade.texts]
        tree = node("name", owner + branch, texts[0], trade.score, "", opening + trade.nodes)
        found = derived_candidates(tree, texts, trade.shares, company_confidence(company, trade.doubt))
        if company.name and not company.name[0].given:
            found[0]["evidence"].append(note(coined_name_note("".join([word.text for word in company.name]))))
        return found

    def _word_trade(self, words: Words) -> _Trade:
        derivations = self._decoder.in_order(words)
        wordings = {one.text for one in derivations}
        best, *_ = derivations = [one for one in derivations if not _has_plural_crop(one.text, wordings)]
        odds = {one.text: math.exp(one.score - best.score) for one in derivations}
        texts = list({fold(text): text for text in reversed(odds) if odds[text] > _LEAST_ODDS}.values())
        texts.sort(key=lambda text: -odds[text])
        shares = [odds[text] / sum(odds.values()) for text in texts]
        nodes = [part.derivation.tree(part.label, part.placed_by) for part in best.as_parts() if part.derivation.source]
        return _Trade(texts, shares, best.score, nodes, trade_doubt(words, self._dictionary))

    def _word_opening(self, word: Word) -> Tree:
        return self._decoder.leaves((word,), COMPANY)[0].tree(FC)

    def _name_node(self, word: Word) -> Tree:
        """A trade name is spelled, whatever it means, unless the user taught its English or it is a known brand."""
        given = word.given or (word.text in self._dictionary and self._dictionary.translations(word.text, NAME))
        if len(word.text) == 1 and not given:  # 锦州港 is a port
            given = self._dictionary.translations(word.text, HEAD) if word.text in _WORKS else ()
        english = given[0][0] if given else self._decoder.speller.pinyin(word.text)
        return node(SC, word.text, english, 0.0, f"{word.text} → {english}", [])

    def _with_known(self, company: Company, owner: str, branch: str, known: KnownNames) -> Company:
        spans = KnownSpans(known, owner + branch, "en")
        if known.glossary and (listed := self._with_listed(company, owner, spans)):
            return listed
        if branch and (given := recorded(known, owner, "ORG", "en")):
            return Company(0.0, (), (Word(owner, BODY, given=given),), ())
        starts = [*accumulate([len(place.text) for place in company.places], initial=0)]
        for count, start in enumerate(starts):
            for end, prefix in spans.starting(start, "ORG", after=starts[-1]):
                text = owner[start:end]
                is_whole = end >= len(owner) or (not start and LEGAL in self._dictionary.kinds(owner[end:]))
                is_brand = not is_whole and self._is_brand(company, start, text, prefix.fame("ORG") or 0.0)
                brand = _brand(company, start, text, known) if is_brand else None
                if brand and (end in _borders(company) or " " in brand.given[0][0]):  # BYD leaves 汽车 untranslated
                    rest = self._reread(company, owner, start + len(brand.text), len(owner))
                    places = self._not_named(company.places[:count], brand)
                    return Company(company.cost, places, (self._bare(brand, rest),), rest)
        return self._as_dealer(company, owner, known) if "汽车" in owner else company

    def _as_dealer(self, company: Company, owner: str, known: KnownNames) -> Company:
        """The trade name may end in a foreign make: 大生丰田汽车."""
        opening, name_end = _length(company.places), _length(company.places + company.name)
        for start in range(opening + 2, name_end - 1):
            text = owner[start:name_end]
            is_foreign = country_of(known, text, "ORG") not in ("", *CHINESE_COUNTRIES)
            if is_foreign and (brand := _brand(company, 0, text, known)):
                return replace(company, name=(*self.reader.pieces(owner[opening:start]), brand))
        return company

    def _not_named(self, places: Words, brand: Word) -> Words:
        """A short name may be on record with its place: 长江电力 as China Yangtze Power."""
        english = f" {brand.given[0][0]} "
        return tuple(place for place in places if f" {self._opening(place)['target']} " not in english)

    def _bare(self, brand: Word, trade: Words) -> Word:
        """A short name may be on record with the trade that follows it: 国泰君安 as Guotai Junan Securities."""
        (english, chance), following = brand.given[0], self._trades(trade).texts[0].split()
        first, *others = english.split()
        return replace(
            brand, given=((" ".join([first, *takewhile(lambda word: word not in following, others)]), chance),)
        )

    def _is_brand(self, company: Company, start: int, text: str, fame: float) -> bool:
        """A famous name makes a firm its owner's subsidiary only where few other firms have chosen it too."""
        end, opening = start + len(text), _length(company.places)
        borders = _borders(company)
        if end not in borders and (len(text) < _DISTINCT_LENGTH or end + 1 in borders):  # 华夏基金 may cut 基金管理
            return False
        if not start and text.endswith("集团"):
            return True
        is_distinct = len(text) >= _DISTINCT_LENGTH and (not opening or text.startswith("中国"))
        if fame < WELL_KNOWN or (self._dictionary.is_generic(text[opening - start :]) and not is_distinct):
            return False
        covers_name = end >= opening + _length(company.name)
        if len(text) > 2:
            return covers_name or not start
        if self._dictionary.is_usual(text, PLACE):  # 中原
            return False
        national, local = self._bearers.get(text, (0, 0))
        if not start:
            is_short_name = fame >= _DISTINCT_BRAND and all("有限" not in word.text for word in company.trade)
            return is_short_name or local <= _LOCAL_PER_NATIONAL * (national + 1)
        return covers_name and fame - math.log10(1 + local) >= _DISTINCT_BRAND

    def _with_listed(self, company: Company, owner: str, spans: KnownSpans) -> Company | None:
        """The glossary's entries replace whatever was read in their place."""
        words: list[Word] = []
        opening, done, position = _length(company.places), 0, 0
        while position < len(owner):
            listed = spans.listed(position, companies=position in (0, opening))
            if not listed or listed.end > len(owner) or listed.label == "PERSON":
                position += 1
                continue
            words += self._reread(company, owner, done, position)
            words.append(Word(owner[position : listed.end], MODIFIER, given=((listed.translation, 1.0),)))
            done = position = listed.end
        return Company(0.0, (), (), (*words, *self._reread(company, owner, done, len(owner)))) if words else None

    def _reread(self, company: Company, owner: str, start: int, end: int) -> Words:
        """The words between two positions. What is left of one that these cut is read anew."""
        words: list[Word] = []
        position = 0
        for word in company.words:
            first, last = max(position, start), min(position + len(word.text), end)
            if not word.text and start < position < end:
                words.append(word)
            elif first < last and word.kind == NAME and not word.given:
                text = owner[first:last]
                words.append(Word(text, NAME, given=((self._name_node(Word(text, NAME))["target"], 0.9),)))
            elif first < last:
                words += [word] if last - first == len(word.text) else self.reader.trade(owner[first:last]).words
            position += len(word.text)
        return tuple(words)


def _brand(company: Company, start: int, text: str, known: KnownNames) -> Word | None:
    """A known name as a word, unless it is a short form that others use too, or has only a long English name."""
    english, own = brand_name(known, text), text[:2]
    if len(text) == 2:
        matches = known.records(text, "ORG", "en")[:1]
        is_own = all(
            one.matched.role == "preferred" or (not start and one.entity.country in CHINESE_COUNTRIES)
            for one in matches
        )
        if not is_own or english.count(" ") >= _MOST_BRAND_WORDS or " of " in english:
            return None
    elif [own] == [word.text for word in company.name] and english == brand_name(known, own) != english.upper():
        text = own  # the English of 腾讯科技 is only that of 腾讯
    english += " Group" * (text.endswith("集团") and "Group" not in english)
    return Word(text, NAME, given=((english, 0.9),)) if english.strip() not in ("", "Group") else None


def _has_plural_crop(text: str, wordings: Container[str]) -> bool:
    """Vegetables Planting gives way to Vegetable Planting, where the rules have both."""
    singular = _PLURAL_CROP.sub("", text)
    return singular != text and singular in wordings


def _borders(company: Company) -> set[int]:
    return {*accumulate([len(word.text) for word in company.words])}


def _length(words: Words) -> int:
    return sum([len(word.text) for word in words])
