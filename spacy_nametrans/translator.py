"""The one road from a name to its candidates: the glossary, search, the known names, an engine."""

import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, get_args

from cachetools import LRUCache

from .candidates import MAX_NAME_LENGTH, Candidate, Label, Language, NameOrder, Region, Script, candidate, copied
from .engine import Engine, NameQuery, Regions
from .errors import InputError
from .glossary import Glossary
from .known.names import KnownNames, shipped_store
from .known.records import Record
from .known.store import Store
from .merging import following_glossary, merge, recorded_candidates, sure_candidates
from .mining.steps import MiningSteps
from .org.steps import Steps as GrammarSteps
from .person.written import Tidier, tidy
from .search.service import SearchService
from .store import Models, shipped
from .text.romanization.kana import starts_with_kana
from .text.scripts import folded, has_han, is_traditional, language_of, normalize

if TYPE_CHECKING:
    from .mining.miner import Miner

REMEMBERED_NAMES = 1024
SIMPLIFIED_NAME, TRADITIONAL_NAME = Regions(CN=1.0), Regions(CN=0.55, TW=0.3, HK=0.15)
"""Where a name is from when there is only its script to go by."""

Folders = str | Path | Sequence[str | Path]


class Context(NamedTuple):
    """What a document says about one of its names. None of it leaves the machine."""

    text: str = ""
    """The words around the name, which choose between the namesakes that a search finds."""
    regions: Regions | None = None
    countries: tuple[str, ...] = ()


class _Request(NamedTuple):
    position: int
    query: NameQuery


class Translator:
    """Translates batches of names. Models load on first use, and only those that the names need."""

    def __init__(
        self,
        *,
        target: Language | None = None,
        script: Script = "simplified",
        region: Region | None = None,
        name_order: NameOrder = "customary",
        passport: bool = False,
        lookup: bool = True,
        search: SearchService | None = None,
        glossary: Glossary | None = None,
        knowledge: Folders = (),
        models: Models | None = None,
        grammar: GrammarSteps | None = None,
        mining: MiningSteps | None = None,
    ) -> None:
        check_choice("target", target, (*get_args(Language), None))
        check_choice("script", script, get_args(Script))
        check_choice("region", region, (*get_args(Region), None))
        check_choice("name_order", name_order, get_args(NameOrder))
        if search is not None and (isinstance(search, str) or not isinstance(search, SearchService)):
            raise InputError(f"search must be a search service, such as LocalSearch(path), not {search!r}.")
        self.target = target
        self.script = script
        self.region = region
        self.name_order = name_order
        self.passport = passport
        self.lookup = lookup
        self.search = search
        self.glossary = glossary or Glossary()
        self.knowledge = [knowledge] if isinstance(knowledge, str | os.PathLike) else list(knowledge)
        self.models = models or shipped()
        self.grammar = grammar or GrammarSteps()
        self.mining = mining or MiningSteps()
        self._stores = [Store.open(folder) for folder in self.knowledge]
        self._recent: LRUCache[tuple[Label, NameQuery], list[Candidate]] = LRUCache(REMEMBERED_NAMES)

    def translate(
        self,
        names: Iterable[str | None],
        label: Label | None = None,
        contexts: Sequence[Context] | None = None,
        *,
        offline: bool = False,
        read_only: bool = False,
    ) -> list[list[Candidate]]:
        """Candidates for each name, best first; none for one that is missing, too long or in the target script.

        Without a `label`, each name's is guessed. `offline` leaves the search service out. A caller that is
        `read_only` gets evidence that caches share, which spares copying it.
        """
        check_choice("label", label, (*get_args(Label), None))
        texts = checked_names(names)
        results: list[list[Candidate]] = [[] for _ in texts]
        for (kind, target), requests in self._sorted(texts, label, contexts).items():
            unlisted = []
            for request in requests:
                if listed := self._listed(request.query.name, kind):
                    results[request.position] = [candidate(listed, 1.0, "glossary")]
                else:
                    unlisted.append(request)
            queries = [request.query for request in unlisted]
            answers = self._offline(queries, kind, target)
            if self.search and queries and not offline:
                around = [contexts[request.position].text for request in unlisted] if contexts else None
                answers = self._miner.mine(queries, kind, target, answers, self.known, around)
            for request, answer in zip(unlisted, answers, strict=True):
                copies = [found.copy() if read_only else copied(found) for found in answer]
                results[request.position] = self._finished(copies, request.query.name, kind, target)
        return results

    def labels(self, names: Sequence[str]) -> list[Label]:
        """What each bare name is taken to be. The glossary has the last word."""
        from .finder.labels import guess_labels

        labels = guess_labels(self.models, names, self.known)
        for index, name in enumerate(names if self.glossary else ()):
            listed = [kind for kind in (labels[index], *get_args(Label)) if self._listed(name, kind)]
            labels[index] = listed[0] if listed else labels[index]
        return labels

    def bare_name(self, span: str) -> str:
        """A person's name alone, `folded`: "laura benton" for "Dr. BENTON, Laura's"."""
        name = normalize(span)
        return folded(self.models.get(Tidier).chinese(name) if has_han(name) else tidy(self.models, name))

    def _sorted(
        self, names: list[str], label: Label | None, contexts: Sequence[Context] | None
    ) -> dict[tuple[Label, Language], list[_Request]]:
        """The names that can be translated, normalized, by label and target language."""
        requests: list[_Request] = []
        targets: list[Language] = []
        for position, raw in enumerate(names):
            name = normalize(raw) if len(raw) < MAX_NAME_LENGTH else ""
            source = language_of(name) or ("zh" if label == "PERSON" and starts_with_kana(name) else None)
            if source and source != self.target and len(name) < MAX_NAME_LENGTH:
                targets.append("en" if source == "zh" else "zh")
                context = contexts[position] if contexts else Context()
                query = NameQuery(name, self._regions(name, targets[-1], context), context.countries)
                requests.append(_Request(position, query))
        labels = [label] * len(requests) if label else self.labels([query.name for _, query in requests])
        groups = defaultdict(list)
        for request, kind, target in zip(requests, labels, targets, strict=True):
            groups[kind, target].append(request)
        return groups

    def _regions(self, name: str, target: Language, context: Context) -> Regions:
        if self.region or target == "zh":
            return Regions.only(self.region or "CN")
        return context.regions or (TRADITIONAL_NAME if is_traditional(name) else SIMPLIFIED_NAME)

    def _listed(self, name: str, label: Label) -> str | None:
        """The glossary's translation. A person's holds whatever title or possessive came with the name."""
        if not self.glossary:
            return None
        listed = self.glossary.translation(name, label)
        return listed or (self.glossary.translation(self.bare_name(name), label) if label == "PERSON" else None)

    def _offline(self, queries: list[NameQuery], label: Label, target: Language) -> list[list[Candidate]]:
        """The known names, then the engine. Each distinct name is worked out once, and recent ones are remembered."""
        answers = {query: self._recent[label, query] for query in queries if (label, query) in self._recent}
        if new := [query for query in dict.fromkeys(queries) if query not in answers]:
            answers |= self._worked_out(new, label, target)
            self._recent.update({(label, query): answers[query] for query in new[-REMEMBERED_NAMES:]})
        return [answers[query] for query in queries]

    def _worked_out(self, queries: list[NameQuery], label: Label, target: Language) -> dict[NameQuery, list[Candidate]]:
        engine, known = self.engine(label), self.known
        records = {query: self._records(engine, query, label, target) if self.lookup else () for query in queries}
        listed = {query: known.listed_within(query.name, label) for query in queries if records[query]}
        answers = {}
        if label != "PERSON":  # a person always has namesakes, whom only the engine can count
            plain = [query for query, parts in listed.items() if not parts]
            answers = {query: sure for query in plain if (sure := sure_candidates(records[query], query, target))}
        unsure = [query for query in queries if query not in answers]
        for query, derived in zip(unsure, engine.derive(unsure, target, known) if unsure else (), strict=True):
            kept = following_glossary(records[query], listed.get(query, ()), derived.candidates)
            answers[query] = merge(recorded_candidates(kept, query, target, derived.namesakes), derived.candidates)
        return answers

    def _records(self, engine: Engine, query: NameQuery, label: Label, target: Language) -> Sequence[Record]:
        region = query.regions.likeliest if target == "zh" else "CN"
        for name, share, pattern in engine.variants(query, target, self.known):
            if records := self.known.records(name, label, target, region):
                return [record.completed(pattern, share) for record in records]
        return ()

    def _finished(self, copies: list[Candidate], name: str, label: Label, target: Language) -> list[Candidate]:
        """The candidates in the chosen script and house style, for which they are changed in place."""
        if target == "zh" and (self.script == "traditional" or self.region in ("TW", "HK")):
            copies = _in_traditional(copies, label)
        if label == "PERSON":
            from .person.style import styled

            return styled(copies, name, order=self.name_order, passport=self.passport, models=self.models)
        return copies

    def engine(self, label: Label) -> Engine:
        if label == "PERSON":
            from .person.engine import PersonEngine

            return self.models.get(PersonEngine)
        if label == "LOC":
            from .place.engine import PlaceEngine

            return self.models.get(PlaceEngine)
        return self._orgs

    @cached_property
    def known(self) -> KnownNames:
        """The shipped names, those that the user's models were trained on, the user's stores and the glossary."""
        from .taught import taught_stores

        return KnownNames([shipped_store(), *self.models.get(taught_stores), *self._stores], self.glossary)

    @cached_property
    def _orgs(self) -> Engine:
        from .org.engine import OrgEngine

        if self.grammar == GrammarSteps():
            return self.models.get(OrgEngine)  # Shared, so that its caches outlive one call of `translate`.
        return OrgEngine(self.models, self.grammar)

    @cached_property
    def _miner(self) -> "Miner":
        from .mining.miner import Miner

        assert self.search
        return Miner(self.models, self.search, self.mining, has_region=self.region is not None)

    def replace(self, **changes: Any) -> "Translator":
        """A translator like this one, with some settings changed."""
        return Translator(**self._settings() | changes)

    def _settings(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if not name.startswith("_") and name != "known"}

    def __getstate__(self) -> dict[str, Any]:
        return self._settings() | {"_stores": self._stores, "_recent": LRUCache(REMEMBERED_NAMES)}


def _in_traditional(candidates: list[Candidate], label: Label) -> list[Candidate]:
    from .text.traditional import to_traditional

    distinct: dict[str, Candidate] = {}
    for found in candidates:
        found["text"] = to_traditional(found["text"], label)
        distinct.setdefault(found["text"], found)
    return list(distinct.values())


def check_choice(setting: str, value: object, allowed: tuple[str | None, ...]) -> None:
    if value not in allowed:
        raise InputError(f"{setting} must be {' or '.join(map(repr, allowed))}, not {value!r}.")


def checked_names(names: Iterable[object]) -> list[str]:
    """A missing value, as None or as pandas has it, becomes an empty name."""
    if isinstance(names, str):
        raise InputError(f"names must be a list of strings. For one name, write [{names[:40]!r}].")
    if hasattr(names, "columns"):
        raise InputError('names is a whole table. Pass one of its columns, as in translate(table["name"]).')
    texts = []
    for position, name in enumerate(names):
        if not isinstance(name, str) and str(name) not in ("None", "nan", "<NA>"):
            raise InputError(f"names[{position}] must be a string, not {name!r}.")
        texts.append(name if isinstance(name, str) else "")
    return texts
