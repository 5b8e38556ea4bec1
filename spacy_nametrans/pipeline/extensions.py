"""The span extensions."""

from typing import Any

from spacy.tokens import Doc, Span

DEFAULTS: dict[str, Any] = {"translation": None, "translation_candidates": [], "name_probability": 1.0}


def set_extensions() -> None:
    for name, default in DEFAULTS.items():
        if not Span.has_extension(name):
            Span.set_extension(name, default=default)


def to_json(doc: Doc) -> dict[str, Any]:
    """`Doc.to_json` with the translations. spaCy refuses an extension that no span of the Doc has set."""
    written = {key[1] for key in doc.user_data if isinstance(key, tuple) and key[0] == "._."}
    return doc.to_json(underscore=[name for name in DEFAULTS if name in written])
