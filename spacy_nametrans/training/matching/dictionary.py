"""The words of names: their kinds, how rare they are, and what the Chinese ones become in English."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ...matching.model import packed, unpacked
from ...matching.reading import LONGEST_WORD, RAREST
from ...matching.words import BRAND, COMMON, FILLER, HEAD, LEGAL, NAME, PLACE, ParsedName, stem
from ...text.romanization import CANTONESE, KOREAN, WADE_GILES, spellings
from ...text.scripts import HAN, language_of, simplified_characters, without_accents
from ..cedict import read_cedict
from ..corpus import Corpus
from .pairs import BilingualName, single_words
from .pieces import syllable_of

ROUNDS = 3
PRIOR_NAMES = 2.0
"""How many names the word lists' translation of a word is worth."""
UNEXPLAINED = 0.02
"""The weight of an English word answering to no Chinese one."""
LEAST_CHANCE = 0.03
LEAST_SHARE = 0.12
"""A character hints at a meaning if this share of the words with that meaning hold it."""
LEAST_USES = 3
"""A run of characters that no list holds becomes a word if this many names have it."""
LISTED_RARITY, DICTIONARY_RARITY = 9.0, 11.5

Entry = tuple[str, float, str]

_KINDS = {"head": HEAD, "place": PLACE, "country": PLACE, "brand": BRAND, "body": BRAND}
_REMARK = re.compile(r"\(.*?\)")
_SHORT_SENSE = re.compile(r"(?:to )?([a-z]+(?:[ -][a-z]+){0,2})")
_LOWER_CASE_WORD = re.compile(r"\b[a-z]{3,}\b")
_CHINESE = re.compile(f"[{HAN}]{{1,{LONGEST_WORD}}}")


def listed_tables(corpus: Corpus) -> dict[str, Any]:
    """The tables of a model as the word lists and CC-CEDICT have them, before any pair is seen."""
    rows = list(corpus.rows("matching-words", "word", "kind"))
    abbreviations = {row["word"]: row["full"] for row in rows if row.get("full")}
    special = {row["word"]: row["kind"] for row in rows if not row.get("full")}
    syllables = {syllable_of(entry.simplified) for entry in read_cedict() if len(entry.simplified) == 1}
    syllables = {syllable for syllable in syllables if re.search("[aeiouü]", syllable)}
    senses = [sense for entry in read_cedict() if not entry.is_proper for sense in _senses(entry.definitions)]
    kinds = {word: COMMON for sense in senses for word in _LOWER_CASE_WORD.findall(sense) if word not in syllables}
    terms = [row for kind in ("org-words", "place-words") for row in corpus.rows(kind, "zh", "en")]
    places = {row["en"].lower() for row in terms if row.get("kind") == "place"}
    kinds = {word: kind for word, kind in kinds.items() if word not in places}
    for row in terms:
        if row.get("kind") not in ("place", "country", "brand", "body", "name"):
            found = _LOWER_CASE_WORD.findall(row["en"].lower())
            kinds |= {word: COMMON for word in found if word not in kinds and word not in places}
        if row.get("kind") == "head" and " " not in (head := row["en"].partition(" |")[0].lower()):
            kinds[head] = HEAD
    kinds = {form: kind for word, kind in kinds.items() for form in _inflected(word)} | kinds
    kinds |= {word: kind for word, kind in special.items() if word.isascii()}

    def meanings(translations: Sequence[str], first: float, later: float) -> str:
        chances: dict[str, float] = {}
        for rank, translation in enumerate(translations):
            for typed in re.findall("[a-z]+", without_accents(translation).lower().replace("'s", "").replace("'", "")):
                for word in abbreviations.get(typed, typed).split():
                    if kinds.get(word) not in (LEGAL, FILLER):
                        chances.setdefault(stem(word) if word in kinds else word, later if rank else first)
        return packed(chances)

    words: dict[str, Entry] = {}
    for entry in read_cedict():
        if 1 < len(entry.simplified) <= 4 and not entry.is_proper and (found := _senses(entry.definitions)[:4]):
            words[entry.simplified] = COMMON, DICTIONARY_RARITY, meanings(found, 0.25, 0.12)
    for row in terms:
        text, kind = simplified_characters(row["zh"]), _KINDS.get(row.get("kind", ""), COMMON)
        if row.get("kind") != LEGAL or len(text) == 2:
            known = unpacked(words[text][2]) if text in words else {}
            known |= unpacked(meanings(row["en"].split(" | "), 0.6, 0.2))
            if len(text) > 1 or row.get("kind") in ("head", "division"):
                words[text] = kind, LISTED_RARITY - 3 * (len(text) == 1), packed(known)
    words |= {
        text: (kind, 4.0, words.get(text, ("", 0, ""))[2]) for text, kind in special.items() if not text.isascii()
    }
    return {
        "words": {text: entry for text, entry in words.items() if _CHINESE.fullmatch(text)},
        "characters": {},
        "senses": {
            entry.simplified: meanings(_senses(entry.definitions)[:4], 0.5, 0.25)
            for entry in read_cedict()
            if len(entry.simplified) == 1 and not entry.is_proper
        },
        "kinds": kinds,
        "abbreviations": abbreviations,
        "syllables": sorted(syllables),
        "other_syllables": sorted(
            {
                spelling
                for row in corpus.rows("chinese-given-characters", "zh")
                for system in (WADE_GILES, CANTONESE, KOREAN)
                for spelling in spellings(row["zh"], system)
            }
        ),
        "legal_forms": {
            language: [word for word, kind in special.items() if kind == LEGAL and language_of(word) == language]
            for language in ("zh", "en")
        },
        "surnames": sorted(
            {row["zh"] for kind in ("chinese", "korean") for row in corpus.rows(f"{kind}-surnames", "zh")}
        ),
        "parts": _listed_parts(corpus),
        "rarities": {"PERSON": {}, "ORG": {}},
        "pieces": {},
        "networks": {},
        "beside": {},
    }


def learn_words(listed: Mapping[str, Entry], pairs: Sequence[tuple[ParsedName, ParsedName]]) -> dict[str, Entry]:
    """IBM model 1: each English word is shared out among the Chinese words of its name."""
    uses = Counter(word.text for chinese, _ in pairs for word in chinese.words)
    priors = {word.text: word.meanings for chinese, _ in pairs for word in chinese.words}
    chances: Mapping[str, Mapping[str, float]] = priors
    for turn in range(ROUNDS):
        counts: dict[str, dict[str, float]] = {text: defaultdict(float) for text in priors}
        for chinese, english in pairs:
            for key in {key for word in english.words for key in word.meanings}:
                weights = [chances[word.text].get(key, 0.0 if turn else 0.01) for word in chinese.words]
                total = sum(weights) + UNEXPLAINED
                for word, weight in zip(chinese.words, weights, strict=True):
                    counts[word.text][key] += weight / total
        for text, prior in priors.items():
            for key, chance in prior.items():
                counts[text][key] += PRIOR_NAMES * chance
        chances = {
            text: {key: n / (uses[text] + PRIOR_NAMES) for key, n in row.items()} for text, row in counts.items()
        }
    words = dict(listed)
    kinds = {word.text: word.kind for chinese, _ in pairs for word in chinese.words}
    for text, count in uses.items():
        is_new = kinds[text] == NAME and count >= LEAST_USES and len(text) > 1 and _CHINESE.fullmatch(text)
        if text in listed or is_new:
            kept = {key: min(chance, 0.97) for key, chance in chances[text].items() if chance >= LEAST_CHANCE}
            rarity = min(math.log(len(pairs) / count), listed[text][1] if text in listed else RAREST)
            words[text] = kinds[text], round(rarity, 1), packed(kept)
    return words


def learn_characters(alone: Mapping[str, str], words: Mapping[str, Entry]) -> dict[str, str]:
    """For each stem, the characters of the words that mean it, and those that mean it `alone`."""
    counts: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    totals: dict[str, float] = defaultdict(float)
    rows = [(text, meanings) for text, (kind, _, meanings) in words.items() if kind in (COMMON, HEAD)]
    for text, meanings in [*rows, *alone.items()]:
        for key, chance in unpacked(meanings).items():
            totals[key] += chance
            for character in dict.fromkeys(text):
                counts[key][character] += chance
    shares = {key: {one: n / totals[key] for one, n in row.items()} for key, row in counts.items()}
    for character, meanings in alone.items():
        for key, chance in unpacked(meanings).items():
            shares[key][character] = max(shares[key][character], chance)
    return {key: packed({one: n for one, n in row.items() if n >= LEAST_SHARE}) for key, row in shares.items()}


def learn_parts(listed: Mapping[str, str], parts: Iterable[BilingualName]) -> dict[str, str]:
    """A spelling that the tables of parts list counts as one person's."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for chinese, english in parts:
        counts[chinese][english] += 1
    for part, words in counts.items():
        words.update(list(unpacked(listed.get(part, ""))))
    return {**listed, **{part: _shares(words) for part, words in counts.items()}}


def _listed_parts(corpus: Corpus) -> dict[str, str]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for chinese, english in single_words(corpus, "person-parts"):
        counts[chinese][english] = 1
    return {part: _shares(words) for part, words in counts.items()}


def _shares(counts: Counter[str]) -> str:
    return packed({word: count / (counts.total() + 1) for word, count in counts.items()})


def rarities(names: Sequence[ParsedName]) -> dict[str, float]:
    counts = Counter(key for name in names for word in name.words for key in word.meanings)
    return {key: round(math.log(len(names) / count), 1) for key, count in counts.items() if count >= LEAST_USES}


def _inflected(word: str) -> list[str]:
    plural = re.sub("(?<=[^aeiou])y$", "ie", re.sub("([sx]|[cs]h)$", r"\1e", word)) + "s"
    return [plural, word.removesuffix("e") + "ing"] if len(word) > 4 else [plural]


def _senses(definitions: Sequence[str]) -> list[str]:
    senses = [part.strip() for definition in definitions for part in _REMARK.sub("", definition).split(";")]
    return [found[1] for sense in senses if (found := _SHORT_SENSE.fullmatch(sense))]
