"""Teaching trained models a user's few pairs and words, and leaving all else as it is."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ...known.names import KnownNames
from ...org import model
from ...org.abroad.vocabulary import WORD, WordUse
from ...org.analysis.segmenter import Segmenter
from ...org.english import LINK_WORDS
from ...org.kinds import COUNTRY, DIVISION, FOREIGN, HEAD, LEGAL, MODIFIER, NAME, PLACE
from ...org.reverse.tokens import key_of
from ...org.rules.leaves import KNOWN, form_of
from ...org.styles import COMPANY
from ...org.words import Dictionary, Sense, Word
from ...packed_table import pack_table
from ...store import Models
from ..corpus import Corpus
from .aligned import Aligned
from .counting import count_rules
from .extraction import Extraction
from .known_names import read_short_forms
from .material import sample_companies
from .pairs import Casing, OrgPair, read_pairs
from .reversal import abroad_tables, reverse_words
from .segmentation import Aligner, read_companies
from .tagging import estimate
from .vocabulary import LISTED_PRIORS, LISTED_RELIABILITY, listed_words, word_tables

Taught = Mapping[tuple[str, str], Sequence[str]]
"""Translations, best first, by a word's text and kind."""

_PAIR_WEIGHT = 3
"""How many ordinary pairs each of the user's counts for. More would follow them closer, and spoil other names."""
_TAUGHT_WEIGHT = 1000.0
"""Among the Chinese words that share their English."""
_ABROAD_KINDS = {MODIFIER: WORD, NAME: WORD, HEAD: HEAD, PLACE: PLACE, COUNTRY: PLACE}


class Update:
    def __init__(self, corpus: Corpus, start: Models, seed: int, companies: int) -> None:
        self._own, self._start = corpus.own, start
        self._dictionary = start.get(model.load_dictionary)
        casing = Casing(row["en"] for kind in ("org-pairs", "org-words") for row in corpus.rows(kind, "en"))
        self.pairs = read_pairs(self._own, casing)
        self._listed = {
            (text, kind): english for text, kind, english in listed_words(self._own) if kind in LISTED_PRIORS
        }
        self._companies = sample_companies(self._own, companies, seed)
        english = {word.lower() for word in start.get(model.load_grammar)["english"]["words"]}
        self._aligner = Aligner(
            KnownNames([]), casing, english | LINK_WORDS | set(start.get(model.load_reverse_dictionary).keys())
        )

    def models(self, pairs: Sequence[OrgPair]) -> dict[str, Mapping[str, Any]]:
        """The data of each model after it has learned the user's words and these pairs."""
        dictionary = Dictionary(self._dictionary_with(self._listed)) if self._listed else self._dictionary
        tagger = self._tagger(dictionary)
        aligned = self._aligner.align(pairs, dictionary, Segmenter(dictionary, tagger))
        words = {**_new_words(aligned, dictionary), **self._listed}
        grammar = self._start.get(model.load_grammar)
        rules = _added(
            grammar["rules"], count_rules([Extraction(pair._replace(weight=_PAIR_WEIGHT)) for pair in aligned])
        )
        for text, kind in self._listed:
            rules["words"].pop(f"{kind} {text}", None)
        return {
            model.DICTIONARY: self._dictionary_with(words),
            model.TAGGER: tagger,
            model.GRAMMAR: grammar | {"rules": rules},
            model.PKUSEG: model.load(self._start, model.PKUSEG),
            model.REVERSE_DICTIONARY: self._reverse_dictionary(words),
            model.REVERSE_GRAMMAR: self._reverse_grammar(rules, aligned, words),
        }

    def _dictionary_with(self, words: Taught) -> dict[str, Any]:
        rows = {text: self._dictionary.senses(text) for text in self._dictionary}
        for (text, kind), english in words.items():
            others = [sense for sense in rows.get(text, ()) if sense.kind != kind]
            prior = max([LISTED_PRIORS[kind], *(sense.prior for sense in rows.get(text, ()) if sense.kind == kind)])
            shares = tuple((one, LISTED_RELIABILITY / 10**rank) for rank, one in enumerate(english))
            rows[text] = [*others, Sense(kind, prior, shares)]
        return pack_table(rows)

    def _tagger(self, dictionary: Dictionary) -> dict[str, Any]:
        tagger = dict(self._start.get(model.load_tagger))
        for name, table in (word_tables(self._own) | {"short forms": read_short_forms(self._own)}).items():
            tagger[name] = tagger[name] | table
        tagged = [(company.words, COMPANY) for company in read_companies(self._companies, dictionary, tagger)]
        senses = {(word.text, word.kind) for words, _ in tagged for word in words}
        usual = {sense for sense in senses if dictionary.is_usual(*sense)}
        counts = estimate(tagged, usual)
        return tagger | {name: _added(tagger[name], counts[name]) for name in ("usage", "totals")}

    def _decides(self, text: str, kind: str, english: str) -> bool:
        """Whether a word becomes the Chinese of its English. One that a pair alone shows displaces no other."""
        return (text, kind) in self._listed or key_of(english) not in self._start.get(model.load_reverse_dictionary)

    def _reverse_dictionary(self, words: Taught) -> dict[str, Any]:
        rows = dict(self._start.get(model.load_reverse_dictionary))
        for (text, kind), english in words.items():
            if kind != DIVISION and self._decides(text, kind, english[0]) and (key := key_of(english[0])):
                row = (text, kind, "", form_of(Word(text, kind), is_first=True))
                rows[key] = ((*row, _TAUGHT_WEIGHT), *(old for old in rows.get(key, ()) if old[:4] != row))
        return pack_table(rows)

    def _reverse_grammar(self, rules: Mapping[str, Any], aligned: Sequence[Aligned], words: Taught) -> dict[str, Any]:
        """The rules have neither quirks nor places with their rank, so those old rows are kept."""
        old = self._start.get(model.load_reverse_grammar)
        new = {"words": reverse_words(rules, aligned)}
        for key, rows in old["words"].items():
            own_rows = new["words"].get(key, [])
            replaced = {*self._listed, *(row[:2] for row in own_rows if not row[2])}
            new["words"][key] = [*own_rows, *(row for row in rows if row[2] or row[:2] not in replaced)]
        uses = [
            (english[0], WordUse(text, _ABROAD_KINDS[kind]))
            for (text, kind), english in words.items()
            if kind in _ABROAD_KINDS and self._decides(text, kind, english[0])
        ]
        own, abroad = abroad_tables(self._own, uses), old["abroad"]
        new["abroad"] = {
            "words": abroad["words"]
            | {key: [*some, *abroad["words"].get(key, ())] for key, some in own["words"].items()},
            "openings": sorted({*abroad["openings"], *own["openings"]}),
            "abbreviations": abroad["abbreviations"] | own["abbreviations"],
            "regional": {region: table | own["regional"][region] for region, table in abroad["regional"].items()},
        }
        return old | new


def _new_words(aligned: Iterable[Aligned], dictionary: Dictionary) -> Taught:
    """Coined trade names, and words that the lists lack, where most of the pairs that have them agree."""
    seen: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for pair in aligned:
        for word, span in zip(pair.words, pair.spans, strict=True) if not pair.loose else ():
            english = pair.english(span.start, span.end)
            if word.kind in (NAME, FOREIGN) and pair.words[-1].kind == LEGAL:
                seen[word.text, NAME][english if span.form == KNOWN else ""] += 1
            elif word.kind in (MODIFIER, HEAD) and not dictionary.is_usual(word.text, word.kind):
                seen[word.text, word.kind][english] += 1
    best = {word: counts.most_common(1)[0] for word, counts in seen.items() if len(word[0]) > 1}
    return {word: [english] for word, (english, count) in best.items() if english and 2 * count > seen[word].total()}


def _added(old: Any, new: Any) -> Any:
    """The sum of two tables of counts, however they are nested."""
    if isinstance(old, Mapping):
        return {**old, **{key: _added(old[key], value) if key in old else value for key, value in new.items()}}
    return [*map(_added, old, new)] if isinstance(old, Sequence) else old + new
