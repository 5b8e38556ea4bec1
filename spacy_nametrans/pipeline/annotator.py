"""Whole texts in, Docs with translated names out: the pipelines behind `nametrans annotate`."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import spacy
from spacy import displacy
from spacy.language import Language
from spacy.tokens import Doc, DocBin, Span
from spacy.util import filter_spans

from ..candidates import Label
from ..errors import InputError, MissingDependency
from ..finder.labels import guess_labels
from ..text.scripts import language_of
from .base import ModelPipe
from .translators import NameTranslator

_FINDER = "name_finder"
_RULER = "glossary_ruler"
_TRANSLATORS = ("org_scfg_translator", "person_web_translator", "place_translator")
_SHORTEST_NAME = 2


def build_pipeline(
    name: str, settings: dict[str, Any], *, finder: bool, labels: Sequence[str], max_length: int
) -> Language:
    """The spaCy pipeline `name` with our components, unless it has its own, and with `settings` for them."""
    nlp = _load(name)
    if name.startswith("blank:"):  # a trained pipeline's own limit guards its far greater need of memory
        nlp.max_length = max_length
    if not _translators(nlp):
        if finder and _FINDER not in nlp.pipe_factories.values():
            nlp.add_pipe(_FINDER, config={"labels": list(labels)})
        for factory in _TRANSLATORS:
            nlp.add_pipe(factory)
    for _, pipe in nlp.pipeline:
        if isinstance(pipe, ModelPipe) and "models" in settings:
            pipe.models = settings["models"]
    for pipe in _translators(nlp):
        pipe.translator = pipe.translator.replace(**settings)
    if "glossary" in settings:
        _add_glossary_ruler(nlp, _translators(nlp)[0])
    return nlp


def translated_spans(nlp: Language, doc: Doc) -> list[tuple[Span, Label]]:
    """The spans that a translator took, in order and without overlaps."""
    kinds = {span: pipe.kind for pipe in _translators(nlp) for span in pipe.spans(doc)}
    return [(span, kinds[span]) for span in filter_spans(kinds)]


def pack_docs(docs: Iterable[Doc]) -> bytes:
    return DocBin(docs=docs, store_user_data=True).to_bytes()


def join_packed_docs(packs: Iterable[bytes]) -> bytes:
    joined = DocBin(store_user_data=True)
    for pack in packs:
        joined.merge(DocBin(store_user_data=True).from_bytes(pack))
    return joined.to_bytes()


def render_entities(text: str, entities: list[dict[str, Any]], template: str) -> str:
    """displaCy's HTML. It escapes the text, and leaves each entity's `params` as they are."""
    return displacy.render(
        {"text": text, "ents": entities}, "ent", jupyter=False, options={"template": template}, manual=True
    )


def _load(name: str) -> Language:
    try:
        return spacy.load(name)
    except Exception as error:  # loading runs the code of whatever package has this name
        if "[E050]" in str(error) and name.isidentifier():
            raise MissingDependency(
                f"The spaCy pipeline {name} is not installed. Install it with `python -m spacy download {name}`, "
                f"or as conda-forge's spacy-model-{name}. Without --pipeline, no download is needed."
            ) from error
        raise InputError(f"{name} is not a spaCy pipeline that can be loaded: {error}") from error


def _translators(nlp: Language) -> list[NameTranslator]:
    return [pipe for _, pipe in nlp.pipeline if isinstance(pipe, NameTranslator)]


def _add_glossary_ruler(nlp: Language, first: NameTranslator) -> None:
    """Mark the glossary's names wherever they stand, except inside a longer name."""
    config = {"spans_key": None, "annotate_ents": True, "overwrite": False}
    ruler: Any = nlp.add_pipe("span_ruler", _RULER, before=first.name, config=config)
    ruler.ents_filter = lambda found, listed: filter_spans([*listed, *found])
    if patterns := list(_patterns(first)):
        with nlp.select_pipes(enable=_RULER):
            ruler.add_patterns(patterns)
    else:
        nlp.remove_pipe(_RULER)


def _patterns(pipe: NameTranslator) -> Iterator[dict[str, str]]:
    labels = {
        name: entry.label
        for entry in pipe.translator.glossary.entries
        for name in (entry.name, entry.translation)
        if len(name) >= _SHORTEST_NAME and language_of(name) not in (None, pipe.translator.target)
    }
    for (name, label), guess in zip(labels.items(), guess_labels(pipe.models, list(labels)), strict=True):
        yield {"label": label or guess, "pattern": name}
