"""Translating the names of documents, with what each document says about them."""

from collections.abc import Sequence

from ..candidates import MAX_NAME_LENGTH, Candidate, Label
from ..merging import merge
from ..text.scripts import folded
from ..text.wrapping import unwrapped
from ..translator import Context, Translator
from .glosses import gloss_of, glossed
from .names import DocumentName, Mentions
from .origins import Gazetteer, Origins
from .short_forms import followed, tie_short_forms

CONTEXT_CHARACTERS = 100


def translate_mentions(
    translator: Translator, documents: Sequence[Mentions], label: Label
) -> list[list[list[Candidate]]]:
    """Candidates for each span of each document. No document has a say in another's."""
    mentioned = [_names_in(document, label, translator) for document in documents]
    names = [name for mentions in mentioned for name in dict.fromkeys(mentions)]
    _translate(translator, [name for name in names if name.gloss or name.stands_for], label, offline=True)
    for name in names:
        if name.gloss and _method(name) not in (None, "glossary"):
            name.candidates = merge(glossed(name.gloss, name.text, name.candidates, label, translator), name.candidates)
    # What the document has answered is not searched for.
    unanswered = [name for name in names if not name.stands_for and _method(name) != "document"]
    _translate(translator, [name for name in unanswered if translator.search or not name.gloss], label, offline=False)
    for name in names:
        if name.stands_for and _method(name) not in (None, "glossary", "document"):
            name.candidates = followed(name, label, translator)
    return [[name.candidates for name in mentions] for mentions in mentioned]


def _translate(translator: Translator, names: Sequence[DocumentName], label: Label, *, offline: bool) -> None:
    texts, contexts = [name.text for name in names], [name.context for name in names]
    for name, found in zip(names, translator.translate(texts, label, contexts, offline=offline), strict=True):
        name.candidates = found


def _method(name: DocumentName) -> str | None:
    return name.candidates[0]["method"] if name.candidates else None


def _names_in(document: Mentions, label: Label, translator: Translator) -> list[DocumentName]:
    """The name of each span."""
    key_of = translator.bare_name if label == "PERSON" else folded
    origins = Origins(document.text, translator.models.get(Gazetteer))
    names: dict[str, DocumentName] = {}
    mentions = []
    for start, end in document.spans:
        text = document.text[start : min(end, start + MAX_NAME_LENGTH)]
        if text not in names:
            around = document.text[max(start - CONTEXT_CHARACTERS, 0) : start + len(text) + CONTEXT_CHARACTERS]
            names[text] = DocumentName(
                whole := unwrapped(text),
                key_of(whole),
                Context(around, origins.regions(start), origins.countries(start)),
            )
        mentions.append(name := names[text])
        name.gloss = name.gloss or gloss_of(document.text, start, end, label)
    tie_short_forms(document, mentions, label)
    return mentions
