"""The miner: names in, and out come their offline candidates merged with the forms that pages attest."""

from collections.abc import Sequence
from itertools import islice

from cachetools import LRUCache

from ..candidates import MAX_CANDIDATES, Candidate, Label, Language, Region
from ..engine import NameQuery
from ..known.names import KnownNames
from ..merging import merge
from ..person.origins import CHINESE, KOREAN
from ..person.translator import PersonTranslator
from ..person.written import Tidier, tidy
from ..search.service import SearchService
from ..store import Models
from ..text.scripts import folded
from .answers import completed, with_failure
from .findings import Attestation, pool, without_noise
from .links import linked
from .namesakes import Namesakes
from .records import OTHER_REGION, for_reader, is_from, weighed
from .research import Researcher, SearchOutcome
from .steps import MiningSteps

REMEMBERED_CHARACTERS = 10_000_000
"""The bound on the memory of searched names, counted in characters of their snippets."""
RESULT_OVERHEAD = 300
NAMES_AT_ONCE = 128
"""How many names' pages are in memory together."""
SURNAME_FIRST = (CHINESE, KOREAN)

_Key = tuple[Label, Language, str]


class Miner:
    def __init__(self, models: Models, search: SearchService, steps: MiningSteps, *, has_region: bool = False) -> None:
        """`has_region` is whether the user named one, and so wants its forms more than what the pages say."""
        self.models, self.search, self.steps, self._has_region = models, search, steps, has_region
        self._memory: LRUCache[_Key, SearchOutcome] = LRUCache(REMEMBERED_CHARACTERS, getsizeof=_size)

    def mine(
        self,
        queries: Sequence[NameQuery],
        label: Label,
        target: Language,
        offline: list[list[Candidate]],
        known: KnownNames,
        contexts: Sequence[str] | None = None,
    ) -> list[list[Candidate]]:
        """The final candidates of each name. `contexts`, the text around each one, only choose between namesakes."""
        sought = [self._person(query.name, target) if label == "PERSON" else query.name for query in queries]
        tidied = [query._replace(name=name) for query, name in zip(queries, sought, strict=True)]
        answers = linked(self.search, tidied, label, target, offline)
        rest = [at for at, answer in enumerate(answers) if answer is None]
        around = [contexts[at] if contexts else "" for at in rest]
        mined = iter(
            self._mined([tidied[at] for at in rest], label, target, [offline[at] for at in rest], known, around)
        )
        return [next(mined) if answer is None else answer for answer in answers]

    def _mined(
        self,
        queries: Sequence[NameQuery],
        label: Label,
        target: Language,
        offline: list[list[Candidate]],
        known: KnownNames,
        contexts: Sequence[str],
    ) -> list[list[Candidate]]:
        results = self._results([query.name for query in queries], label, target)
        findings = []
        for at, (query, result) in enumerate(zip(queries, results, strict=True)):
            region = query.regions.likeliest if target == "zh" else None
            found = self._findings(result, query.name, contexts[at], region)
            found = weighed(found, query.name, label, offline[at], known)
            findings.append(for_reader(found, query, label, offline[at], known, self._has_region) if region else found)
        if self.steps.by_paper(label, target):
            # The paper's scores are no probabilities, so they cannot be weighed against the offline candidates.
            offline = [[] if found else derived for found, derived in zip(findings, offline, strict=True)]
        return [
            with_failure(merge(attested, derived), result.failure)
            for attested, derived, result in zip(
                completed(findings, offline, self.models), offline, results, strict=True
            )
        ]

    def _person(self, span: str, target: Language) -> str:
        """The name as a page would print it, without the titles and possessives that a span catches."""
        tidier = self.models.get(Tidier)
        if target == "en":
            return tidier.chinese(span) or span
        name = tidy(self.models, span)
        if tidier.latin(span).surname_last:
            [origins] = self.models.get(PersonTranslator).origins([span])
            if max(origins, key=origins.__getitem__, default=None) in SURNAME_FIRST:
                given, _, surname = name.rpartition(" ")
                return f"{surname} {given}"
        return name

    def _results(self, names: Sequence[str], label: Label, target: Language) -> list[SearchOutcome]:
        keys = [(label, target, folded(name)) for name in names]
        results = {key: self._memory[key] for key in keys if key in self._memory}
        unknown = {key: name for key, name in zip(keys, names, strict=True) if key not in results}
        researcher = Researcher(self.models, self.search, self.steps, label, target)
        waiting = iter(unknown.items())
        while batch := dict(islice(waiting, NAMES_AT_ONCE)):
            for key, result in zip(batch, researcher.results(list(batch.values())), strict=True):
                results[key] = result
                if result.failure is None and _size(result) <= REMEMBERED_CHARACTERS:
                    self._memory[key] = result
        return [results[key] for key in keys]

    def _findings(self, result: SearchOutcome, name: str, context: str, region: Region | None) -> list[Attestation]:
        """Where pages disagree, those count for more that are from the reader's region or about the same topics."""
        findings, votes = result.findings, result.votes
        if len({vote.favourite for vote in votes}) > 1:
            weights = self.models.get(Namesakes).weights(votes, name, context) if context else [1.0] * len(votes)
            if region and any(own := [is_from(vote.hit, region) for vote in votes]):
                weights = [
                    weight * (1.0 if is_own else OTHER_REGION) for weight, is_own in zip(weights, own, strict=True)
                ]
            findings = pool(votes, weights)
        return list(islice(without_noise(findings) if self.steps.noise_removal else findings, MAX_CANDIDATES))


def _size(result: SearchOutcome) -> int:
    hits = {hit for finding in result.findings for hit in finding.pages}
    return RESULT_OVERHEAD + sum(RESULT_OVERHEAD + len(hit.snippet) for hit in hits)
