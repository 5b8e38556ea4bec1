"""Writing names and their translations for other tools: TBX, DeepL, OmegaT, and a language model's prompt."""

from collections.abc import Callable, Iterable
from html import escape
from typing import BinaryIO, NamedTuple

from ..candidates import DOUBTFUL, Candidate, Label, Region, Script
from ..text.scripts import has_han, is_traditional
from .cells import xml_safe
from .writers import encode, write_delimited


class TermPair(NamedTuple):
    name: str
    translation: str
    chinese_tag: str
    """The language tag of the one that is Chinese, such as zh-Hant-TW."""
    confidence: float
    label: Label | None
    note: str


class ChineseTags(NamedTuple):
    """The settings from which the language tag of a Chinese term follows."""

    script: Script | None = None
    region: Region | None = None

    def term(
        self, name: str, best: Candidate, label: Label | None = None, context: str = "", note: str = ""
    ) -> TermPair:
        """Many names are the same in both scripts, so the `context` of a Chinese name has a say."""
        if has_han(name):
            traditional = is_traditional(name + context)
        else:
            traditional = self.script == "traditional" or self.region in ("TW", "HK")
        tag = "-".join(filter(None, ["zh", "Hant" if traditional else "Hans", self.region]))
        about = f"{note}confidence {best['confidence']}; method {best['method']}"
        return TermPair(name, best["text"], tag, best["confidence"], label, about)


_TBX_START = """<?xml version="1.0" encoding="UTF-8"?>
<martif type="TBX" xml:lang="en">
  <martifHeader>
    <fileDesc><sourceDesc><p>Names translated by spacy-nametrans</p></sourceDesc></fileDesc>
  </martifHeader>
  <text>
    <body>
"""
_TBX_ENTRY = """      <termEntry id="name-{number}">
        <note>{note}</note>
        <langSet xml:lang="{tag}"><tig><term>{chinese}</term></tig></langSet>
        <langSet xml:lang="en"><tig><term>{english}</term></tig></langSet>
      </termEntry>
"""
_TBX_END = """    </body>
  </text>
</martif>
"""
_PROMPT = "Translate these names as given. Those marked (?) are suggestions: use a better form if you know one.\n\n"


def write_tbx(stream: BinaryIO, terms: Iterable[TermPair]) -> None:
    """TermBase eXchange in its 2008 form (ISO 30042:2008). The label starts the note, from which it is read back."""
    stream.write(encode(_TBX_START))
    for number, term in enumerate(dict.fromkeys(terms), 1):
        pair = (term.name, term.translation) if has_han(term.name) else (term.translation, term.name)
        note = f"{term.label}; {term.note}" if term.label else term.note
        chinese, english, note = (escape(xml_safe(text), quote=False) for text in (*pair, note))
        entry = _TBX_ENTRY.format(number=number, note=note, tag=term.chinese_tag, chinese=chinese, english=english)
        stream.write(encode(entry))
    stream.write(encode(_TBX_END))


def write_deepl(stream: BinaryIO, terms: Iterable[TermPair]) -> None:
    """CSV of two columns. DeepL would take a header or a byte order mark for part of an entry."""
    write_delimited(stream, (term[:2] for term in _distinct(terms)), ",", "\n", mark=False)


def write_omegat(stream: BinaryIO, terms: Iterable[TermPair]) -> None:
    """Two columns between tabs. OmegaT knows no quotes, and without the first line it guesses the encoding."""
    stream.write(b"# -*- coding: utf-8 -*-\n")
    stream.writelines(encode(f"{term.name}\t{term.translation}\n") for term in _distinct(terms))


def write_prompt(stream: BinaryIO, terms: Iterable[TermPair]) -> None:
    stream.write(encode(_PROMPT))
    for term in _distinct(terms):
        stream.write(encode(f"{term.name} = {term.translation}{' (?)' if term.confidence < DOUBTFUL else ''}\n"))


def _distinct(terms: Iterable[TermPair]) -> Iterable[TermPair]:
    """The first of each name, on one line. DeepL refuses a name that comes twice, and control characters."""
    firsts: dict[str, TermPair] = {}
    for term in terms:
        name, translation = (" ".join(xml_safe(text).split()) for text in term[:2])
        firsts.setdefault(name, term._replace(name=name, translation=translation))
    return firsts.values()


TERM_WRITERS: dict[str, Callable[[BinaryIO, Iterable[TermPair]], None]] = {
    "tbx": write_tbx,
    "deepl": write_deepl,
    "omegat": write_omegat,
    "prompt": write_prompt,
}
