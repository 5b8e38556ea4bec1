"""The names that spaCy configs use.

spaCy imports this module whenever it creates any pipeline, so each function imports its own work.
"""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.training import Example
from spacy.util import registry

from ..candidates import Language as Target
from ..candidates import NameOrder, Region, Script
from ..errors import InputError
from ..search.registry import SERVICES
from ..search.service import SearchService

Scorer = Callable[..., dict[str, Any]]
Steps = TypeVar("Steps")

_ASSIGNS = ["span._.translation", "span._.translation_candidates"]
_SETTINGS: dict[str, Any] = {
    "target": None,
    "script": "simplified",
    "region": None,
    "lookup": True,
    "knowledge": [],
    "spans_key": None,
    "search": None,
    "mining": {},
    "scorer": {"@scorers": "nametrans.TranslationScorer.v1"},
}

for _name, _service in SERVICES.items():
    registry.misc.register(_name, func=_service)


@Language.factory(
    "org_scfg_translator",
    assigns=_ASSIGNS,
    requires=["doc.ents"],
    default_config=_SETTINGS | {"labels": ["ORG"], "grammar": {}},
    default_score_weights={"org_translation_top1": 1.0, "org_translation_top5": 0.0},
)
def make_org_translator(
    nlp: Language,
    name: str,
    target: Target | None,
    script: Script,
    region: Region | None,
    lookup: bool,
    knowledge: str | list[str],
    labels: list[str],
    spans_key: str | None,
    search: SearchService | None,
    grammar: dict[str, bool],
    mining: dict[str, bool],
    scorer: Scorer | None,
) -> Pipe:
    from .translators import OrgScfgTranslator

    settings = {"script": script, "region": region, "lookup": lookup, "knowledge": knowledge, "search": search}
    translator = _translator(nlp, target, mining, grammar, **settings)
    return OrgScfgTranslator(name, translator, labels=labels, spans_key=spans_key, scorer=scorer)


@Language.factory(
    "person_web_translator",
    assigns=_ASSIGNS,
    requires=["doc.ents"],
    default_config=_SETTINGS | {"labels": ["PERSON", "PER"], "name_order": "customary", "passport": False},
    default_score_weights={"person_translation_top1": 1.0, "person_translation_top5": 0.0},
)
def make_person_translator(
    nlp: Language,
    name: str,
    target: Target | None,
    script: Script,
    region: Region | None,
    name_order: NameOrder,
    passport: bool,
    lookup: bool,
    knowledge: str | list[str],
    labels: list[str],
    spans_key: str | None,
    search: SearchService | None,
    mining: dict[str, bool],
    scorer: Scorer | None,
) -> Pipe:
    from .translators import PersonWebTranslator

    settings = {"script": script, "region": region, "lookup": lookup, "knowledge": knowledge, "search": search}
    translator = _translator(nlp, target, mining, {}, name_order=name_order, passport=passport, **settings)
    return PersonWebTranslator(name, translator, labels=labels, spans_key=spans_key, scorer=scorer)


@Language.factory(
    "place_translator",
    assigns=_ASSIGNS,
    requires=["doc.ents"],
    default_config=_SETTINGS | {"labels": ["GPE", "LOC", "FAC"]},
    default_score_weights={"loc_translation_top1": 1.0, "loc_translation_top5": 0.0},
)
def make_place_translator(
    nlp: Language,
    name: str,
    target: Target | None,
    script: Script,
    region: Region | None,
    lookup: bool,
    knowledge: str | list[str],
    labels: list[str],
    spans_key: str | None,
    search: SearchService | None,
    mining: dict[str, bool],
    scorer: Scorer | None,
) -> Pipe:
    from .translators import PlaceTranslator

    settings = {"script": script, "region": region, "lookup": lookup, "knowledge": knowledge, "search": search}
    translator = _translator(nlp, target, mining, {}, **settings)
    return PlaceTranslator(name, translator, labels=labels, spans_key=spans_key, scorer=scorer)


@Language.factory(
    "name_finder",
    assigns=["doc.ents", "token.ent_iob", "token.ent_type", "span._.name_probability"],
    retokenizes=True,
    default_config={"trust": 0.2, "split_tokens": True, "labels": ["PERSON", "ORG"], "knowledge": []},
    default_score_weights={"ents_f": 1.0, "ents_p": 0.0, "ents_r": 0.0, "ents_per_type": None},
)
def make_name_finder(
    nlp: Language, name: str, trust: float, split_tokens: bool, labels: list[str], knowledge: str | list[str]
) -> Pipe:
    from .finder import NameFinder

    return NameFinder(nlp, name, trust=trust, split_tokens=split_tokens, labels=labels, knowledge=knowledge)


@registry.scorers("nametrans.TranslationScorer.v1")
def make_scorer() -> Scorer:
    from .scoring import score_translations

    return score_translations


@registry.readers("nametrans.Examples.v1")
def make_reader(path: Path) -> Callable[[Language], Iterable[Example]]:
    from .scoring import read_examples

    return partial(read_examples, Path(path))


def _translator(
    nlp: Language, target: str | None, mining: dict[str, bool], grammar: dict[str, bool], **settings: Any
) -> Any:
    from ..translator import GrammarSteps, MiningSteps, Translator

    settings["target"] = target or {"zh": "en", "en": "zh"}.get(nlp.lang or "")
    return Translator(mining=_steps(MiningSteps, mining), grammar=_steps(GrammarSteps, grammar), **settings)


def _steps(steps: type[Steps], switches: dict[str, bool]) -> Steps:
    known = vars(steps())
    if unknown := switches.keys() - known.keys():
        raise InputError(f"Unknown step {min(unknown)!r}. The steps are {', '.join(known)}.")
    return steps(**switches)
