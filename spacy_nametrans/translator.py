"""The one road from a name to its candidates: glossary, offline models, search, script."""

import gc
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, get_args

from cachetools import LRUCache

from .candidates import MAX_CANDIDATES, MAX_NAME_LENGTH, Candidate, Label, Language, Script, candidate
from .errors import InputError
from .glossary import Glossary
from .mining.steps import Steps as MiningSteps
from .org.steps import Steps as GrammarSteps
from .person.written import Tidier, tidy
from .search.service import SearchService
from .store import Models, shipped
from .text.scripts import has_han, language_of, lookup_key, normalize

if TYPE_CHECKING:
    from .mining.miner import Miner
    from .org.translator import OrgTranslator
    from .person.translator import PersonTranslator

REMEMBERED_NAMES = 1024


class _Request(NamedTuple):
    position: int
    name: str


class Translator:
    """Translates batches of names. Models load on first use, and only those that the names need."""

    def __init__(
        self,
        *,
        target: Language | None = None,
        script: Script = "simplified",
        search: SearchService | None = None,
        glossary: Glossary | None = None,
        models: Models | None = None,
        grammar: GrammarSteps | None = None,
        mining: MiningSteps | None = None,
    ) -> None:
        _check_choice("target", target, (*get_args(Language), None))
        _check_choice("script", script, get_args(Script))
        if search is not None and (isinstance(search, str) or not isinstance(search, SearchService)):
            raise InputError(f"search must be a search service, such as LocalSearch(path), not {search!r}.")
        self.target = target
        self.script = script
        self.search = search
        self.glossary = glossary or Glossary()
        self.models = models or shipped()
        self.grammar = grammar or GrammarSteps()
        self.mining = mining or MiningSteps()
        self._recent: LRUCache[tuple[Label, str], list[Candidate]] = LRUCache(REMEMBERED_NAMES)

    def translate(
        self,
        names: Iterable[str],
        label: Label | None = None,
        contexts: Sequence[str] | None = None,
        *,
        offline: bool = False,
    ) -> list[list[Candidate]]:
        """Candidates for each name, best first; none for a name that is too long or already in the target script.

        Without a `label`, each name's is guessed. `contexts` holds the words around each name, which choose
        between namesakes and never leave the machine. `offline` leaves the search service out.
        """
        _check_choice("label", label, (*get_args(Label), None))
        names = _checked(names)
        results: list[list[Candidate]] = [[] for _ in names]
        for (kind, target), requests in self._sorted(names, label).items():
            unknown = []
            for request in requests:
                if known := self._listed(request.name, kind, target):
                    results[request.position] = [candidate(known, 1.0, "glossary")]
                else:
                    unknown.append(request)
            batch = [request.name for request in unknown]
            answers = self._derive(batch, kind, target)
            if self.search and batch and not offline:
                around = [contexts[request.position] for request in unknown] if contexts else None
                answers = self._miner.mine(batch, kind, target, answers, around)
            for request, answer in zip(unknown, answers, strict=True):
                results[request.position] = self._finished(answer, kind, target)
        return results

    def _sorted(self, names: list[str], label: Label | None) -> dict[tuple[Label, Language], list[_Request]]:
        """The names that can be translated, normalized, by label and target language."""
        requests: list[_Request] = []
        targets: list[Language] = []
        for position, raw in enumerate(names):
            name = normalize(raw) if len(raw) < MAX_NAME_LENGTH else ""
            source = language_of(name)
            if source and source != self.target and len(name) < MAX_NAME_LENGTH:
                requests.append(_Request(position, name))
                targets.append("en" if source == "zh" else "zh")
        labels = [label] * len(requests) if label else self._guess_labels([name for _, name in requests], targets)
        groups = defaultdict(list)
        for request, kind, target in zip(requests, labels, targets, strict=True):
            groups[kind, target].append(request)
        return groups

    def _guess_labels(self, names: list[str], targets: list[Language]) -> list[Label]:
        from .finder.labels import guess_labels

        labels = guess_labels(self.models, names)
        for index, (name, target) in enumerate(zip(names, targets, strict=True) if self.glossary else ()):
            listed = [kind for kind in (labels[index], *get_args(Label)) if self._listed(name, kind, target)]
            labels[index] = listed[0] if listed else labels[index]
        return labels

    def _listed(self, name: str, label: Label, target: Language) -> str | None:
        """The glossary's translation. A person's holds whatever title or possessive came with the name."""
        if not (table := self.glossary.table(label, target)):
            return None
        return table.get(lookup_key(name)) or (table.get(self.bare_name(name)) if label == "PERSON" else None)

    def bare_name(self, span: str) -> str:
        """The `lookup_key` of a person's name alone: "laura benton" for "Dr. BENTON, Laura's"."""
        name = normalize(span)
        return lookup_key(self.models.get(Tidier).chinese(name) if has_han(name) else tidy(self.models, name))

    def _derive(self, names: list[str], label: Label, target: Language) -> list[list[Candidate]]:
        """Offline answers. Each distinct name is worked out once, and recent ones are remembered."""
        answers = {name: self._recent[label, name] for name in names if (label, name) in self._recent}
        if new := [name for name in dict.fromkeys(names) if name not in answers]:
            with _collector_paused():
                if label == "ORG":
                    found = self._orgs.translate(new, target, self.glossary.table(label, target))
                else:
                    found = self.people.translate(new, target)
            answers.update(zip(new, found, strict=True))
            self._recent.update({(label, name): answers[name] for name in new[-REMEMBERED_NAMES:]})
        return [answers[name] for name in names]

    def _finished(self, answer: list[Candidate], label: Label, target: Language) -> list[Candidate]:
        """The caller's own copy of an answer, in the chosen script."""
        copies = [found.copy() for found in answer[:MAX_CANDIDATES]]
        if target == "en" or self.script == "simplified":
            return copies
        from .text.traditional import to_traditional

        distinct: dict[str, Candidate] = {}
        for found in copies:
            found["text"] = to_traditional(found["text"], label)
            distinct.setdefault(found["text"], found)
        return list(distinct.values())

    @property
    def people(self) -> "PersonTranslator":
        from .person.translator import PersonTranslator

        return self.models.get(PersonTranslator)

    @cached_property
    def _orgs(self) -> "OrgTranslator":
        from .org.translator import OrgTranslator

        if self.grammar == GrammarSteps():
            return self.models.get(OrgTranslator)  # Shared, so that its caches outlive one call of `translate`.
        return OrgTranslator(self.models, self.grammar)

    @cached_property
    def _miner(self) -> "Miner":
        from .mining.miner import Miner

        assert self.search
        return Miner(self.models, self.search, self.mining)

    def replace(self, **changes: Any) -> "Translator":
        """A translator like this one, with some settings changed."""
        return Translator(**self._settings() | changes)

    def _settings(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}

    def __getstate__(self) -> dict[str, Any]:
        return self._settings() | {"_recent": LRUCache(REMEMBERED_NAMES)}


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Decoding makes many small objects and no cycles, and looking for cycles would take half of its time."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()


def _check_choice(setting: str, value: object, allowed: tuple[str | None, ...]) -> None:
    if value not in allowed:
        raise InputError(f"{setting} must be {' or '.join(map(repr, allowed))}, not {value!r}.")


def _checked(names: Iterable[str]) -> list[str]:
    if isinstance(names, str):
        raise InputError(f"names must be a list of strings. For one name, write [{names[:40]!r}].")
    names = list(names)
    for position, name in enumerate(names):
        if not isinstance(name, str):
            raise InputError(f"names[{position}] must be a string, not {name!r}.")
    return names
