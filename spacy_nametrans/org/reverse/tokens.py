"""An English name as the tokens that the parser reads, and the keys under which English is looked up."""

import re
from collections.abc import Mapping

from ...text.scripts import without_accents
from ..english import LINK_WORDS, fold, tokens_of
from ..words import BODY, BRACKET, COMPANY, CONJUNCTION, FOREIGN, INSTITUTION, Reading, Word, Words

_SHORT_ACRONYM = re.compile("[A-Z]{2,3}")
_COMPANY_WORD = re.compile(r"\b(Ltd|Limited|Inc|Corp|Corporation|Company|Co|Group|Holdings?|LLC|PLC)\b", re.IGNORECASE)
_POSSESSIVE = re.compile("(?<=..)'s?$")


def key_of(english: str) -> str:
    """Case counts only for the shortest acronyms, since WHO is not Who."""
    return english if _SHORT_ACRONYM.fullmatch(english) else without_accents(fold(english))


def name_key(name: str) -> str:
    return key_of(" ".join(tokens_of(_POSSESSIVE.sub("", name))))


def text_of(tokens: Words) -> str:
    return " ".join([token.text for token in tokens])


def reading_of(name: str, glossary: Mapping[str, str]) -> Reading:
    """Every word counts as foreign until the lexicon says otherwise."""
    name = _POSSESSIVE.sub("", name)
    tokens = _tokens(name.title() if name.isupper() and " " in name else name)
    style = COMPANY if _COMPANY_WORD.search(name) else INSTITUTION
    return Reading(0.0, _with_parents(tokens, glossary) if glossary else tokens, style)


def _tokens(name: str) -> Words:
    words: list[Word] = []
    for token in tokens_of(name):
        if token.startswith("(") and (inner := _tokens(token[1:-1])):
            words.append(Word(token, BRACKET, inner=inner))
        elif token.lower() not in LINK_WORDS:
            words += [Word(piece, FOREIGN) for piece in token.split("-") if piece]
        elif token.lower() != "the":
            words.append(Word(token.lower(), CONJUNCTION))
    return tuple(words)


def _with_parents(tokens: Words, glossary: Mapping[str, str]) -> Words:
    """Each longest run of tokens that the glossary holds becomes one token, a body."""
    for end in range(len(tokens), 0, -1):
        run = text_of(tokens[:end])
        if chinese := glossary.get(run.casefold()):
            return Word(run, BODY, given=((chinese, 1.0),)), *_with_parents(tokens[end:], glossary)
    return tokens and (tokens[0], *_with_parents(tokens[1:], glossary))
