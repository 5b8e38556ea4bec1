"""Whole texts in, Docs with translated names out: the pipelines behind `nametrans annotate`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile, groupby
from typing import Any

import spacy
from spacy.language import Language
from spacy.tokens import Doc, DocBin, Span
from spacy.util import filter_spans

from ..candidates import Label
from ..errors import InputError, MissingDependency
from .base import ModelPipe
from .finder import NameFinder
from .translators import NameTranslator

_FINDER = "name_finder"
_TRANSLATORS = ("org_scfg_translator", "person_web_translator", "place_translator")
_PIECE = re.compile(r".{,10000}\Z|.{5000,10000}(?:[。！？]|\n\n+|[.!?]\s+)|.{5000,10000}\s|.{10000}", re.DOTALL)
_PIECES_AT_ONCE = 16
"""A trained pipeline takes about 7 KB for each character that it is given at once."""


def build_pipeline(
    name: str, settings: dict[str, Any], *, finder: bool, labels: Sequence[str], max_length: int
) -> Language:
    """The spaCy pipeline `name` with our components, unless it has its own, and with `settings` for them."""
    nlp = _load(name)
    if name.startswith("blank:"):  # a trained pipeline keeps its own limit
        nlp.max_length = max_length
    finder = finder and not _translators(nlp)
    for factory in () if _translators(nlp) else _TRANSLATORS:
        nlp.add_pipe(factory)
    if _FINDER not in nlp.pipe_factories.values():
        # Without labels, it only marks the glossary's names and keeps entities out of addresses.
        nlp.add_pipe(_FINDER, before=_translators(nlp)[0].name, config={"labels": list(labels) if finder else []})
    for _, pipe in nlp.pipeline:
        if isinstance(pipe, ModelPipe) and "models" in settings:
            pipe.models = settings["models"]
    for pipe in _translators(nlp):
        pipe.translator = pipe.translator.replace(**settings)
    for _, pipe in nlp.pipeline:
        if isinstance(pipe, NameFinder):
            pipe.use(settings.get("knowledge", ()), settings.get("glossary"))
    return nlp


def annotated(nlp: Language, texts: Iterable[str]) -> Iterator[Doc]:
    """As `nlp.pipe`, but the tokenizer and the components before ours get a long text in pieces.

    That bounds their memory, and spaCy's Chinese tokenizer takes time that grows with the square of a text's length.
    """
    ours = [name for name, _ in dropwhile(lambda component: not isinstance(component[1], ModelPipe), nlp.pipeline)]
    pieces = (
        (piece, number) for number, text in enumerate(texts) for piece in [*filter(None, _PIECE.findall(text))] or [""]
    )
    done = nlp.pipe(pieces, as_tuples=True, disable=ours, batch_size=_PIECES_AT_ONCE)
    docs = (_joined([doc for doc, _ in group]) for _, group in groupby(done, lambda pair: pair[1]))
    return nlp.pipe(docs, disable=[name for name in nlp.pipe_names if name not in ours])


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


def _joined(pieces: list[Doc]) -> Doc:
    options: dict[str, Any] = {"ensure_whitespace": False, "exclude": ["tensor"]}
    return pieces[0] if len(pieces) == 1 else Doc.from_docs(pieces, **options)
