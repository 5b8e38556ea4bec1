"""Searching for a batch of names in rounds, until the evidence for each is decisive or used up."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..candidates import Label, Language
from ..errors import SearchOutage
from ..search.batch import search_all
from ..search.service import Hit, PartialOutage, Query, SearchService
from ..store import Models
from . import paper
from .findings import Attestation, Vote, pool
from .model import load_model
from .pages import NamingPage, pages_naming
from .places import PlaceRanker
from .ranking.ranker import Ranker
from .steps import MiningSteps
from .supporting import supporting_words

DECISIVE = 0.8
"""The confidence at which more pages would hardly change the answer."""
FULL_RESULT_PAGE = 10
"""A service that gives fewer hits than this has given all it has, so a narrower query can add nothing."""


@dataclass
class SearchOutcome:
    """What the searches for one name have brought."""

    findings: list[Attestation] = field(default_factory=list)
    votes: list[Vote] = field(default_factory=list)
    failure: str | None = None


@dataclass
class _Inquiry:
    name: str
    result: SearchOutcome = field(default_factory=SearchOutcome)
    pages: dict[Hit, NamingPage] = field(default_factory=dict)
    words: list[str] = field(default_factory=list)
    """The supporting words that are still to be tried."""
    worth_more: bool = True


class Researcher:
    def __init__(
        self, models: Models, search: SearchService, steps: MiningSteps, label: Label, target: Language
    ) -> None:
        self._model, self._search, self._steps = models.get(load_model), search, steps
        self._by_paper = steps.by_paper(label, target)
        self._ranker = PlaceRanker(models, target) if label == "LOC" else Ranker(self._model, models, label, target)

    def results(self, names: Sequence[str]) -> list[SearchOutcome]:
        inquiries = [*map(_Inquiry, names)]
        self._ask(inquiries, [Query(inquiry.name) for inquiry in inquiries])
        unsettled = self._unsettled(inquiries) if self._steps.supporting_words else []
        for inquiry in unsettled:
            inquiry.words = supporting_words(self._model, inquiry.name, list(inquiry.pages.values()))
        while unsettled := [inquiry for inquiry in self._unsettled(unsettled) if inquiry.words]:
            self._ask(unsettled, [Query(inquiry.name, inquiry.words.pop(0)) for inquiry in unsettled])
        return [inquiry.result for inquiry in inquiries]

    def _unsettled(self, inquiries: list[_Inquiry]) -> list[_Inquiry]:
        reachable = [inquiry for inquiry in inquiries if inquiry.result.failure is None]
        if not self._steps.early_stop:
            return reachable
        return [inquiry for inquiry in reachable if inquiry.worth_more and not _decisive(inquiry.result)]

    def _ask(self, inquiries: list[_Inquiry], queries: list[Query]) -> None:
        changed = []
        for inquiry, query, answer in zip(inquiries, queries, search_all(self._search, queries), strict=True):
            if isinstance(answer, SearchOutage):
                inquiry.result.failure = str(answer)
                answer = answer.hits if isinstance(answer, PartialOutage) else []
            new = {page.hit: page for page in pages_naming(query.name, answer) if page.hit not in inquiry.pages}
            inquiry.pages |= new
            inquiry.worth_more = bool(new) if query.word else len(answer) >= FULL_RESULT_PAGE
            if new:
                changed.append(inquiry)
        self._weigh(changed)

    def _weigh(self, inquiries: list[_Inquiry]) -> None:
        questions = [list(inquiry.pages.values()) for inquiry in inquiries]
        if self._by_paper:
            for inquiry, question in zip(inquiries, questions, strict=True):
                inquiry.result.findings = paper.rank(self._model, inquiry.name, question, self._steps)
        else:
            for inquiry, votes in zip(inquiries, self._ranker.votes(questions), strict=True):
                inquiry.result.votes, inquiry.result.findings = votes, pool(votes)


def _decisive(result: SearchOutcome) -> bool:
    return bool(result.findings) and result.findings[0].confidence >= DECISIVE
