"""The learned ranker: at each sighting of a name, a choice among the forms beside it and none at all."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..candidates import Label, Language
from ..linear import dot, softmax
from ..person.translator import PersonTranslator
from ..store import Models
from ..text.scripts import DOT
from .findings import Form, Vote
from .model import MiningModel
from .organizations import OrganizationJudge
from .pages import Page, Sighting, plain
from .pairings import Clues, Pairing, gap_fits, pairings, placement
from .people import PersonJudge
from .readings import Judge, Pair, Reading
from .rules import TITLE_RULE, Slot, family, slots

MAX_SIGHTINGS = 40
"""How many sightings of one name are judged. Those with a bracket, and the first on each page, go first."""
MIN_CHANCE = 0.03
MAX_DOUBT = 0.5
"""A page votes only if it more likely gives a translation than not."""


class Question(NamedTuple):
    """What a name is called, given these pages and its offline translations."""

    pages: Sequence[Page]
    offline: tuple[str, ...]


class Option(NamedTuple):
    pairing: Pairing
    placement: Clues
    reading: Reading


Choice = tuple[Page, list[Option]]


class Ranker:
    def __init__(self, model: MiningModel, models: Models, label: Label, target: Language) -> None:
        self.model, self.target = model, target
        self.key = f"{label} {target}"
        self._judge: Judge = (
            OrganizationJudge(model, target)
            if label == "ORG"
            else PersonJudge(model, models.get(PersonTranslator), target)
        )
        self._rules = {family(rule) for rule in model.rules}

    def votes(self, questions: Sequence[Question]) -> list[list[Vote]]:
        """For each question, the vote of each distinct page: that of its surest sighting."""
        return [self._votes(choices) for choices in self.choices(questions)]

    def choices(self, questions: Sequence[Question]) -> list[list[Choice]]:
        """For each question, the options at each sighting. The judge sees all questions in one batch."""
        placed = [list(self._placed(question)) for question in questions]
        pairs = {
            Pair(pairing.latin, pairing.chinese, question.offline): None
            for question, sightings in zip(questions, placed, strict=True)
            for _, found in sightings
            for pairing, _ in found
        }
        readings = dict(zip(pairs, self._judge.readings(list(pairs)), strict=True))

        def options(found: list[tuple[Pairing, Clues]], offline: tuple[str, ...]) -> list[Option]:
            return [
                Option(pairing, clues, reading)
                for pairing, clues in found
                for reading in readings[Pair(pairing.latin, pairing.chinese, offline)]
            ]

        return [
            [(page, options(found, question.offline)) for page, found in sightings]
            for question, sightings in zip(questions, placed, strict=True)
        ]

    def _placed(self, question: Question) -> Iterator[tuple[Page, list[tuple[Pairing, Clues]]]]:
        everything = "\n".join(dict.fromkeys(page.text for page in question.pages))
        for page, sighting, places in self._sightings(question.pages):
            found = (
                pairing
                for slot in places
                for pairing in pairings(sighting, slot, self.target, self._judge.shape, self._judge.longest)
                if self._judge.plausible(pairing)
            )
            yield page, [(pairing, placement(self.model, pairing, everything)) for pairing in found]

    def _sightings(self, pages: Sequence[Page]) -> list[tuple[Page, Sighting, list[Slot]]]:
        ranked = []
        for page in pages:
            for number, sighting in enumerate(page.sightings()):
                places = [slot for slot in slots(sighting, self.target) if self._fits(slot)]
                if self.target == "zh" and not number and DOT in (title := plain(page.hit.title)):
                    places.append(Slot(TITLE_RULE, "", title, on_left=True))
                if places:
                    ranked.append(((all("(" not in slot.rule for slot in places), number), (page, sighting, places)))
        return [sighting for _, sighting in sorted(ranked, key=lambda item: item[0])[:MAX_SIGHTINGS]]

    def _fits(self, slot: Slot) -> bool:
        return family(slot.rule) in self._rules and gap_fits(self.model, slot)

    def _votes(self, choices: list[Choice]) -> list[Vote]:
        votes = [Vote(page.hit, self._chances(options)) for page, options in choices]
        surest: dict[str, Vote] = {}
        for vote in sorted(votes, key=lambda vote: vote.doubt):
            if vote.doubt < MAX_DOUBT:
                surest.setdefault(vote.hit.url or vote.hit.snippet, vote)
        return list(surest.values())

    def _chances(self, options: list[Option]) -> dict[Form, float]:
        weights = self.model.weights[self.key]
        scores = [dot(weights, option.placement) + dot(weights, option.reading.clues) for option in options]
        chances: dict[Form, float] = defaultdict(float)
        for option, chance in zip(options, softmax([0.0, *scores])[1:], strict=True):
            for form, share in option.reading.forms.items():
                chances[form] += share * chance
        return {form: round(chance, 3) for form, chance in chances.items() if chance >= MIN_CHANCE}
