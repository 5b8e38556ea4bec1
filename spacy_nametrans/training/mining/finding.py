"""Finding examples in unlabelled passages: known pairs, confident matches, people alone and glossed terms."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile

from ...mining.pages import Sighting, plain
from ...mining.ranking.alignment import alignments, words_of
from ...mining.ranking.pairings import pairings
from ...mining.ranking.people import SHAPES
from ...mining.rules import Slot, slots
from ...mining.tagger import MODIFIER_TAGS, tag
from ...person.translator import PersonTranslator
from ...search.phrases import CONTEXT
from ...text.scripts import DOT, HAN, LATIN, has_han
from ..corpus import Corpus
from .examples import Passage, PassageExample, holding
from .stock import Stock, given_names, organization_heads

SURE_SOUND = -5.0
"""The least mean log probability of the parts of a confident match."""
SURE_MARGIN = 2.0
"""Its least lead over the same place cut in any other way."""
LONGEST_FORM = 20
COMMON_WORD = 3
"""A word that the passages write in lower case this often is no name."""

_CAPITALIZED = f"[A-ZÀ-ÞĀ-Ž][{LATIN}'-]*\\.?"
_PARTICLES = ("de", "der", "van", "von", "da", "di", "du", "la", "le", "al", "bin")
_SMALL = f"(?:of|the|for|and|&|{'|'.join(_PARTICLES)})"
_LATIN_NAME = re.compile(f"(?<![{LATIN}]){_CAPITALIZED}(?: (?:{_SMALL} )*{_CAPITALIZED})+")
_DOTTED_END = re.compile(f"[{DOT}.-][{HAN}]{{0,5}}$")
_LOWER_CASE_WORD = re.compile(f"(?<![{LATIN}./@_-])[a-z]+(?![{LATIN}./@_-])")


class ExampleFinder:
    def __init__(self, corpus: Corpus, stock: Stock, translator: PersonTranslator) -> None:
        self._translator = translator
        self._given_names = given_names(stock)
        self._titles = set(corpus.lines("mining-titles"))
        self._heads = organization_heads(corpus)
        self._known: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for kind, names in stock.items():
            for name in names:
                self._known[name.latin.lower()].append((name.chinese, kind))

    def examples(self, passages: Sequence[Passage]) -> list[PassageExample]:
        texts = [plain(passage["text"]) for passage in passages if "names" not in passage]
        counts = Counter(word for text in texts for word in _LOWER_CASE_WORD.findall(text))
        common = {word for word, count in counts.items() if count >= COMMON_WORD}
        found = [self._example(sighting, common) for text in texts for sighting in _sightings(text)]
        return list({example[1:]: example for example in found if example}.values())

    def _example(self, sighting: Sighting, common: set[str]) -> PassageExample | None:
        text, latin, places = "".join(sighting), sighting.name, list(slots(sighting, "zh"))
        for chinese, kind in sorted(self._known.get(latin.lower(), ()), key=lambda known: -len(known[0])):
            if any(slot.near(len(chinese) + 1).count(DOT) == chinese.count(DOT) for slot in holding(places, chinese)):
                return PassageExample(text, "ORG" if kind == "organization" else "PERSON", latin, chinese, kind)
        if body := self._organization(latin, places):
            return PassageExample(text, "ORG", latin, body, "organization")
        words = latin.lower().split()
        set_off = [slot for slot in places if "(" in slot.rule or DOT in slot.near(LONGEST_FORM)]
        if all(word in common for word in words):
            return PassageExample(text, "PERSON", latin, "", "term") if places and places[0].rule == "CN(EN" else None
        is_person = latin.split()[0] in self._given_names and common.isdisjoint(
            word for word in words[1:] if word not in _PARTICLES
        )
        if not set_off:
            return PassageExample(text, "PERSON", latin, "", "alone") if is_person else None
        match = self._confident_match(sighting, set_off, ("full", "joined", "surname") if is_person else ("full",))
        return match and PassageExample(text, "PERSON", latin, *match)

    def _organization(self, latin: str, places: list[Slot]) -> str | None:
        """The nouns before a bracketed name, if they are no more than its words and both have the same head word."""
        if not places or places[0].rule != "CN(EN":
            return None
        words = list(takewhile(lambda word: word[1].startswith(MODIFIER_TAGS), tag(places[0].near(LONGEST_FORM))[::-1]))
        chinese = "".join(word for word, _ in reversed(words))
        english = {word for head, own in self._heads.items() if chinese.endswith(head) for word in own}
        return chinese if 1 < len(words) <= len(latin.split()) and not english.isdisjoint(latin.split()) else None

    def _confident_match(self, sighting: Sighting, places: list[Slot], kinds: Sequence[str]) -> tuple[str, str] | None:
        """The Chinese form and its kind, if one clearly transliterates the name."""
        words = len(words_of(sighting.name))
        options = [
            (pairing.chinese, alignment.kind, [(part.text, piece) for part, piece in alignment.links if has_han(piece)])
            for slot in places
            if not slot.skipped or slot.skipped in self._titles
            for pairing in pairings(sighting, slot, "zh", SHAPES["zh"], LONGEST_FORM)
            if not pairing.chinese_first or not _DOTTED_END.search(pairing.beyond_chinese)
            for alignment in alignments(sighting.name, pairing.chinese)
            if alignment.kind in kinds and alignment.links[-1][0].end == words
            if alignment.kind == "surname" or alignment.links[0][0].start == 0
        ]
        sounds = iter(self._translator.score([link for _, _, links in options for link in links]))
        leads = [(sum(next(sounds) - SURE_SOUND for _ in links), form, kind) for form, kind, links in options]
        (best, form, kind), (second, _, _) = sorted([*leads, *[(-SURE_MARGIN, "", "")] * 2], reverse=True)[:2]
        return (form, kind) if best > 0 and best - second >= SURE_MARGIN else None


def _sightings(text: str) -> Iterator[Sighting]:
    for match in _LATIN_NAME.finditer(text):
        yield Sighting(text[: match.start()][-CONTEXT:], match[0], text[match.end() :][:CONTEXT])
