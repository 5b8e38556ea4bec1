"""Splitting tokens in time that does not grow with their number. spaCy's retokenizer rewrites the Doc for each."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import pairwise
from typing import Any, cast

import numpy as np
from spacy.tokens import Doc, Span, SpanGroup

_SHARED = ["TAG", "POS", "MORPH"]
_KEPT = ("cats", "sentiment", "user_hooks", "user_span_hooks", "user_token_hooks", "has_unknown_spaces", "_context")


def split_tokens(doc: Doc, offsets: Iterable[int]) -> None:
    """Cut the tokens at these character offsets, in place. A token's parts depend on its first. Entities are lost."""
    starts = doc.to_array("IDX").tolist()
    cuts = sorted(set(offsets).union(starts))
    owners = np.array([bisect_right(starts, cut) - 1 for cut in cuts])
    is_first, is_last = np.diff(owners, prepend=-1) > 0, np.diff(owners, append=len(doc)) > 0
    spaces = (doc.to_array("SPACY")[owners] > 0) & is_last
    text = doc.text
    words = [
        text[start : end - space] for (start, end), space in zip(pairwise([*cuts, len(text)]), spaces, strict=True)
    ]
    columns = _annotation(doc, owners, is_first, is_first & is_last, words)
    groups = {key: (group.attrs, [*map(_by_characters, group)]) for key, group in doc.spans.items()}
    kept = {name: getattr(doc, name) for name in _KEPT} | {
        "tensor": doc.tensor[owners] if doc.tensor.size else doc.tensor
    }

    memory: Any = doc.mem
    Doc.__init__(doc, doc.vocab, words, spaces.tolist(), user_data=doc.user_data)
    doc.mem.own_pyref(memory)  # Tokens that a caller still holds point into it.
    table: Any = np.column_stack([column.astype(np.uint64) for column in columns.values()])
    doc.from_array(list(columns), table)
    for name, value in kept.items():
        setattr(doc, name, value)
    for key, (attrs, spans) in groups.items():
        doc.spans[key] = SpanGroup(
            doc, name=key, attrs=attrs, spans=[cast(Span, doc.char_span(**span)) for span in spans]
        )


def _annotation(
    doc: Doc, owners: np.ndarray, is_first: np.ndarray, is_whole: np.ndarray, words: list[str]
) -> dict[str | int, np.ndarray]:
    """The new tokens' attributes. `owners` are the numbers of the tokens that they come from."""
    columns: dict[str | int, np.ndarray] = {name: doc.to_array(name)[owners] for name in _SHARED}
    columns["NORM"], columns["LEMMA"] = (doc.to_array(name)[owners] * is_whole for name in ("NORM", "LEMMA"))
    if doc.has_annotation("LEMMA"):
        columns["LEMMA"][~is_whole] = [doc.vocab.strings.add(words[part]) for part in np.flatnonzero(~is_whole)]
    if not doc.has_annotation("DEP"):
        starts = doc.to_array("SENT_START").astype(np.int64)[owners]
        return columns | {"SENT_START": np.where(is_first, starts, -abs(starts))}
    heads = owners + doc.to_array("HEAD").astype(np.int64)[owners] * is_first
    columns["HEAD"] = np.flatnonzero(is_first)[heads] - np.arange(len(owners))
    columns["DEP"] = np.where(is_first, doc.to_array("DEP")[owners], np.uint64(doc.vocab.strings.add("dep")))
    return columns


def _by_characters(span: Span) -> dict[str, Any]:
    ids = {"label": span.label, "kb_id": span.kb_id, "span_id": span.id}
    return {"start_idx": span.start_char, "end_idx": span.end_char, **ids}
