"""Words and names from the two installed dictionaries: jieba's and CC-CEDICT."""

import re
from collections.abc import Container, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from ..cedict import read_cedict

Entry = tuple[str, str]
"""A kind, and a text of that kind."""

WORD_KINDS = {"n": "noun", "v": "verb", "vn": "activity", "a": "adjective", "i": "idiom"}
COMMON_FREQUENCY = 40
"""How often jieba's dictionary must have seen a word for sentences to use it."""
FLATTENING = 0.6
"""The power that evens out frequencies, so that rare words get their turn."""
PROPER_ENGLISH = re.compile(r"[A-Z][\w'.-]*(?: (?:(?:of|the|and|for|de) )*[A-Z][\w'.-]*)*")

# The first of these that a definition holds tells what it defines.
_CUES = re.compile(
    r"(?P<thing>\b(?:battle of|uprising|novel|festival|ethnic|language|temple|sutra|era name|reign name)\b)"
    r"|(?P<famous>\((?:c\. )?\d*(?: BC)?-[^)]*\),? \w|\b(?:emperor|poet|writer|philosopher|politician|actor)\b)"
    r"|(?P<other>\b(?:company|corporation|university|organi[sz]ation|agency|party|bank|newspaper|airlines?)\b)"
    r"|(?P<place>\b(?:city|county|district|town|township|province|capital|state|country|river|islands?|region)\b)",
    re.IGNORECASE,
)


class JiebaWord(NamedTuple):
    text: str
    frequency: int
    word_class: str


def jieba_folder() -> Path:
    """Where jieba's data lies, which is read without importing the segmenter."""
    package = find_spec("jieba")
    if not package or not package.origin:
        raise ModuleNotFoundError("No module named 'jieba'", name="jieba")
    return Path(package.origin).parent


def read_words() -> list[JiebaWord]:
    rows = map(str.split, (jieba_folder() / "dict.txt").read_text("utf-8").splitlines())
    return [JiebaWord(text, int(frequency), word_class) for text, frequency, word_class in rows]


def common_words(words: list[JiebaWord], confirmed: Container[str]) -> Iterator[Entry]:
    """Words by class. They need confirming, since jieba's classes also hold names: 微软 is an adjective there."""
    for text, frequency, word_class in words:
        if word_class in WORD_KINDS and frequency >= COMMON_FREQUENCY and len(text) > 1 and text in confirmed:
            yield from [(WORD_KINDS[word_class], text)] * round((frequency / COMMON_FREQUENCY) ** FLATTENING)


def cedict() -> Iterator[Entry]:
    for entry in read_cedict():
        zh, definitions = entry.simplified, entry.definitions
        yield from (("lower-case", word) for text in definitions for word in re.findall(r"\b[a-z]+\b(?!\d)", text))
        if entry.pinyin[0].islower():
            yield "common-zh", zh
            yield from (phrase for text in definitions for phrase in _english_phrases(text))
        elif len(zh) > 1:
            yield from _proper_name(zh, "; ".join(definitions))


def _proper_name(zh: str, definition: str) -> Iterator[Entry]:
    cue = _CUES.search(definition)
    kind = cue.lastgroup if cue else "proper"
    yield f"{kind}-zh", zh
    if en := PROPER_ENGLISH.match(definition):
        yield f"{kind}-en" if kind in ("famous", "other") else f"any-{kind}-en", en[0]


def _english_phrases(definition: str) -> Iterator[Entry]:
    if re.fullmatch(r"to [a-z][a-z ]+", definition):
        stem = definition.split()[1].removesuffix("e")
        yield from (
            ("verb-en", definition.removeprefix("to ")),
            ("inflected", stem + "ed"),
            ("inflected", stem + "ing"),
        )
    elif re.fullmatch(r"[a-z]{3,} [a-z]{3,}", definition):
        yield "noun-en", definition
    elif re.fullmatch(r"[a-z]{3,}", definition):
        yield from (("noun-en", definition), ("word-title", definition.title()), ("inflected", definition + "s"))
