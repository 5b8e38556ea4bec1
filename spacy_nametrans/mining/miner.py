"""The miner: names in, and out come their offline candidates merged with the forms that pages attest."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from cachetools import LRUCache

from ..candidates import MAX_CANDIDATES, Candidate, Label, Language
from ..org.translator import OrgTranslator
from ..person.reading import CHINESE, KOREAN
from ..person.translator import PersonTranslator
from ..person.written import Tidier, tidy
from ..search.service import SearchService
from ..store import Models
from ..text.scripts import folded
from .answers import completed, merged
from .findings import Finding, pool, without_noise
from .known import weighed
from .namesakes import Namesakes
from .research import Dossier, Researcher
from .steps import Steps

REMEMBERED_CHARACTERS = 10_000_000
"""The bound on the memory of searched names, counted in characters of their snippets."""
DOSSIER_OVERHEAD = 300
NAMES_AT_ONCE = 128
"""How many names' pages are in memory together."""
SURNAME_FIRST = (CHINESE, KOREAN)

_Key = tuple[Label, Language, str]


class Miner:
    def __init__(self, models: Models, search: SearchService, steps: Steps) -> None:
        self.models, self.search, self.steps = models, search, steps
        self._memory: LRUCache[_Key, Dossier] = LRUCache(REMEMBERED_CHARACTERS, getsizeof=_size)

    def mine(
        self,
        names: Sequence[str],
        label: Label,
        target: Language,
        offline: list[list[Candidate]],
        contexts: Sequence[str] | None = None,
    ) -> list[list[Candidate]]:
        """The final candidates of each name. `contexts`, the text around each one, only choose between namesakes."""
        sought = [self._person(name, target) for name in names] if label == "PERSON" else names
        dossiers = self._dossiers(sought, label, target, offline)
        findings = [
            self._findings(dossier, name, context)
            for dossier, name, context in zip(dossiers, sought, contexts or [""] * len(names), strict=True)
        ]
        if label == "ORG":
            findings = list(map(partial(weighed, grammar=self.models.get(OrgTranslator)), findings, names, offline))
        if self.steps.by_paper(label, target):
            # The paper's scores are no probabilities, so they cannot be weighed against the offline candidates.
            offline = [[] if found else derived for found, derived in zip(findings, offline, strict=True)]
        attested = completed(findings, self.models)
        return [
            merged(found, derived, dossier.failure)
            for found, derived, dossier in zip(attested, offline, dossiers, strict=True)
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

    def _dossiers(
        self, names: Sequence[str], label: Label, target: Language, offline: list[list[Candidate]]
    ) -> list[Dossier]:
        keys = [(label, target, folded(name)) for name in names]
        dossiers = {key: self._memory[key] for key in keys if key in self._memory}
        unknown = {
            key: (name, tuple(candidate["text"] for candidate in candidates))
            for key, name, candidates in zip(keys, names, offline, strict=True)
            if key not in dossiers
        }
        researcher = Researcher(self.models, self.search, self.steps, label, target)
        waiting = iter(unknown.items())
        while batch := dict(islice(waiting, NAMES_AT_ONCE)):
            for key, dossier in zip(batch, researcher.dossiers(list(batch.values())), strict=True):
                dossiers[key] = dossier
                if dossier.failure is None and _size(dossier) <= REMEMBERED_CHARACTERS:
                    self._memory[key] = dossier
        return [dossiers[key] for key in keys]

    def _findings(self, dossier: Dossier, name: str, context: str) -> list[Finding]:
        findings = dossier.findings
        if context and len({vote.favourite for vote in dossier.votes}) > 1:
            findings = pool(dossier.votes, self.models.get(Namesakes).weights(dossier.votes, name, context))
        return list(islice(without_noise(findings) if self.steps.noise_removal else findings, MAX_CANDIDATES))


def _size(dossier: Dossier) -> int:
    hits = {hit for finding in dossier.findings for hit in finding.pages}
    return DOSSIER_OVERHEAD + sum(DOSSIER_OVERHEAD + len(hit.snippet) for hit in hits)
