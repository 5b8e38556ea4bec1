"""The table of character variants with which an index was built, since its queries must be folded alike.

It is a document of the index, so that one commit replaces both.
"""

import json

import tantivy

from .passages import field_of, phrase_query
from .phrases import Folding, usual_folding

_WORD = "FOLDING"
"""No query finds it, as folded text has no capitals."""
_OLDER_OPENCC = {"甯": "宁", "甦": "苏", "礆": "硷", "戱": "戯", "薴": "苧", "逕": "迳"}
"""Where OpenCC 1.1.9 differs from our table."""


def folding_document(folding: Folding) -> tantivy.Document:
    document = tantivy.Document()
    document.add_text("folded", _WORD)
    document.add_bytes("text", json.dumps(folding.variants, ensure_ascii=False).encode())
    return document


def stored_folding(searcher: tantivy.Searcher) -> Folding:
    hits = searcher.search(phrase_query([_WORD]), 1).hits
    return Folding(json.loads(field_of(searcher.doc(hits[0][1]), "text")) if hits else _of_version_1(searcher))


def _of_version_1(searcher: tantivy.Searcher) -> dict[str, str]:
    """It was folded by whichever OpenCC was installed. A character that it still holds was left as it was."""

    def holds(character: str) -> bool:
        return searcher.doc_freq("folded", character) > 0

    variants = {**usual_folding().variants, **{old: new for old, new in _OLDER_OPENCC.items() if holds(new)}}
    return {old: new for old, new in variants.items() if not holds(old)}
