"""The learned ranker: at each sighting of a name, a choice among the forms beside it and none at all."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...candidates import Label, Language
from ...linear import dot, softmax
from ...store import Models
from ...text.scripts import DOT
from ..findings import PageForm, Vote
from ..model import MiningModel
from ..pages import NamingPage, Sighting, plain
from ..rules import TITLE_RULE, Slot, family, slots
from .organizations import OrganizationJudge
from .pairings import Features, gap_fits, pairings, placement
from .people import PersonJudge
from .readings import Interpretation, Judge, RankedPair

MAX_SIGHTINGS = 40
"""How many sightings of one name are judged. Those with a bracket, and the first on each page, go first."""
MIN_CHANCE = 0.03
MAX_DOUBT = 0.5
"""A page votes only if it more likely gives a translation than not."""


class Option(NamedTuple):
    pair: RankedPair
    placement: Features
    reading: Interpretation


Question = Sequence[NamingPage]
"""The pages that hold one name."""
Choice = tuple[NamingPage, list[Option]]


class Ranker:
    def __init__(self, model: MiningModel, models: Models, label: Label, target: Language) -> None:
        self.model, self.target = model, target
        self.key = f"{label} {target}"
        self._judge: Judge = OrganizationJudge(models, target) if label == "ORG" else PersonJudge(model, models, target)
        self._rules = {family(rule) for rule in model.rules}

    def votes(self, questions: Sequence[Question]) -> list[list[Vote]]:
        """For each question, the vote of each distinct page: that of its surest sighting."""
        if self.key != "PERSON zh":
            return [self._votes(choices) for choices in self.choices(questions)]
        whole = [[*map(_widened, question)] for question in questions]
        return [
            self._votes([(page, _of_first_word(options, question)) for page, options in choices])
            for question, choices in zip(questions, self.choices(whole), strict=True)
        ]

    def choices(self, questions: Sequence[Question]) -> list[list[Choice]]:
        """For each question, the options at each sighting. The judge sees all questions in one batch."""
        placed = [list(self._placed(question)) for question in questions]
        pairs = list({pair: None for sightings in placed for _, found in sightings for pair, _ in found})
        readings = dict(zip(pairs, self._judge.readings(pairs), strict=True))
        return [
            [
                (page, [Option(pair, features, reading) for pair, features in found for reading in readings[pair]])
                for page, found in sightings
            ]
            for sightings in placed
        ]

    def _placed(self, question: Question) -> Iterator[tuple[NamingPage, list[tuple[RankedPair, Features]]]]:
        everything = "\n".join(dict.fromkeys(page.text for page in question))
        for page, sighting, places in self._sightings(question):
            found = [
                (RankedPair(one.latin, one.chinese, one.modified), placement(self.model, one, everything))
                for slot in places
                for one in pairings(sighting, slot, self.target, self._judge.shape, self._judge.longest)
                if self._judge.plausible(one)
            ]
            yield page, found

    def _sightings(self, pages: Sequence[NamingPage]) -> list[tuple[NamingPage, Sighting, list[Slot]]]:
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

    def _chances(self, options: list[Option]) -> dict[PageForm, float]:
        weights = self.model.weights[self.key]
        scores = [dot(weights, option.placement) + dot(weights, option.reading.features) for option in options]
        chances: dict[PageForm, float] = defaultdict(float)
        for option, chance in zip(options, softmax([0.0, *scores])[1:], strict=True):
            for form, share in option.reading.forms.items():
                chances[form] += share * chance
        return {form: round(chance, 3) for form, chance in chances.items() if chance >= MIN_CHANCE}


def _name_on(page: NamingPage) -> str:
    return page.text[slice(*page.spans[0])]


def _widened(page: NamingPage) -> NamingPage:
    return page if " " in _name_on(page) else page.with_whole_names()


def _of_first_word(options: list[Option], question: Question) -> list[Option]:
    """Where one word was asked for and a longer name was judged, only the first part of its form is the answer."""
    if not options or " " in _name_on(question[0]) or " " not in options[0].pair.latin:
        return options
    return [one._replace(reading=one.reading._replace(forms=_first_parts(one.reading))) for one in options]


def _first_parts(reading: Interpretation) -> dict[PageForm, float]:
    if reading.kind != "given" and not reading.features.get(f"{reading.kind} from first word"):
        return {}
    return {
        PageForm(form.text.partition(DOT)[0]): share for form, share in reading.forms.items() if not form.missing_before
    }
