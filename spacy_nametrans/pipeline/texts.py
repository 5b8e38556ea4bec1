"""The text of a Doc, which spaCy would join anew from its tokens for each of our components."""

from weakref import WeakKeyDictionary

from spacy.attrs import ORTH, SPACY
from spacy.tokens import Doc

_TEXTS: WeakKeyDictionary[Doc, str] = WeakKeyDictionary()


def text_of(doc: Doc) -> str:
    if doc not in _TEXTS:
        strings, tokens = doc.vocab.strings, doc.to_array([ORTH, SPACY]).tolist()
        _TEXTS[doc] = "".join([strings[word] + " " * spaced for word, spaced in tokens])
    return _TEXTS[doc]
