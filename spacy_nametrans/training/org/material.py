"""The first half of training: from the corpus to a dictionary, a tagger and aligned pairs."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...known.names import KnownNames
from ...org.analysis.segmenter import tidy
from ...org.kinds import COMMON_KINDS
from ...org.styles import COMPANY, INSTITUTION
from ...org.words import Words
from ...text.scripts import has_han, normalize
from ..corpus import Corpus, held_out
from .aligned import Aligned
from .entries import Entries
from .glosses import add_cedict, add_terms, read_titles
from .known_names import add_short_heads, known_parts, read_short_forms
from .pairs import OWN_RELIABILITY, Casing, OrgPair, read_pairs
from .segmentation import Aligner, segment_and_align
from .tagging import fit_styles, foreign_model
from .vocabulary import read_vocabulary, word_tables

_ORDINARY_COUNT = 4
"""An English word in so many names is an ordinary word, whether or not a dictionary has it."""
_COMPANIES_FOR_STYLE = 1500
_SEED_CUTS = (0, 0, 0, -4, -4, -5, -5)
_ENGLISH_SPEAKING = frozenset({"US", "GB", "AU", "CN", "HK"})
_TAIWAN_CODE = "71"  # the gazetteer's codes from here on are for Taiwan, Hong Kong and Macao


@dataclass
class Material:
    pairs: list[OrgPair]
    development: list[OrgPair]
    aligned: list[Aligned]
    companies: list[Words]
    """Names without a translation, as the tagger cuts them."""
    english_names: list[str]
    """Names without their Chinese."""
    english_words: set[str]
    known: KnownNames
    entries: Entries
    tagger: dict[str, Any]


def prepare(corpus: Corpus, seed: int, companies: int, development_percent: int) -> Material:
    english_names = [row["en"] for row in corpus.rows("org-names-en", "en")]
    casing = Casing(
        [*english_names, *(row["en"] for kind in ("org-pairs", "org-words") for row in corpus.rows(kind, "en"))]
    )
    every_pair = read_pairs(corpus, casing)
    pairs = [pair for pair in every_pair if not _is_held_out(pair, development_percent)]
    development = [pair for pair in every_pair if _is_held_out(pair, development_percent)]
    entries = read_vocabulary(corpus)
    english_words = add_cedict(entries, casing)
    titles = list(read_titles(corpus))
    add_terms(entries, titles, casing, english_words)
    english_words |= _ordinary_words(entries, corpus)
    known = known_parts(corpus, pairs, titles)
    untranslated = sample_companies(corpus, companies, seed)
    short_forms = read_short_forms(corpus)
    add_short_heads(entries, short_forms)
    tagger = word_tables(corpus) | {
        "styles": fit_styles(_style_examples(pairs, untranslated, short_forms), _mainland_places(corpus)),
        "foreign": foreign_model(tidy(row["zh"]) for row in corpus.rows("person-parts", "zh")),
        "short forms": short_forms,
    }
    aligner = Aligner(known, casing, english_words)
    aligned, read, tagger = segment_and_align(pairs, untranslated, entries, tagger, aligner)
    paired = {pair.english for pair in every_pair}
    unpaired = [name for name in english_names if name not in paired]
    tagged = [company.words for company in read]
    return Material(pairs, development, aligned, tagged, unpaired, english_words, known, entries, tagger)


def _is_held_out(pair: OrgPair, percent: int) -> bool:
    """Well-known names are never held out, since they are the parents of many others."""
    return (pair.regular or pair.reliability < OWN_RELIABILITY) and held_out(pair.chinese, percent)


def _ordinary_words(entries: Entries, corpus: Corpus) -> set[str]:
    """The English of the word lists, and the words of many names from countries where names are in English."""
    common = [entries.words[text][kind] for text, kind in entries.listed if kind in COMMON_KINDS]
    listed = {english.lower() for entry in common for english in entry.reliabilities}
    names = [row["en"] for row in corpus.rows("org-names-en", "en") if row.get("country", "US") in _ENGLISH_SPEAKING]
    frequent = {word for word, count in Counter(" ".join(names).lower().split()).items() if count >= _ORDINARY_COUNT}
    return listed | set(" ".join(listed).replace("-", " ").split()) | frequent


def sample_companies(corpus: Corpus, size: int, seed: int) -> list[str]:
    names = list(corpus.lines("company-names-zh"))
    sample = random.Random(seed).sample(names, min(size, len(names)))
    return [text for name in sample if has_han(text := tidy(normalize(name)))]


def _style_examples(
    pairs: Sequence[OrgPair], companies: Sequence[str], short_forms: dict[str, str]
) -> list[tuple[str, str]]:
    styles = {pair.chinese: pair.style for pair in pairs if pair.style}
    shortened = [(short, styles.get(full, INSTITUTION)) for short, full in short_forms.items()]
    # Hong Kong's schools fill the tables, so without the seeds' last words any bare 光明小学 would be one of them.
    seeds = [(pair.chinese[cut:], pair.style) for pair in pairs if pair.regular and pair.style for cut in _SEED_CUTS]
    return [*styles.items(), *seeds, *shortened, *((name, COMPANY) for name in companies[:_COMPANIES_FOR_STYLE])]


def _mainland_places(corpus: Corpus) -> list[str]:
    rows = corpus.rows("places-china-pinyin", "zh", "level", "code")
    return [row["zh"] for row in rows if row["level"] < "3" and row["code"] < _TAIWAN_CODE]
