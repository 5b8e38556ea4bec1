"""`python -m spacy_nametrans.training.finder.teachers ASSETS DATA OUTPUT` labels the plain text in DATA.

Give OUTPUT to training as one more data folder.
"""

import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

import srsly

from ....candidates import Language
from ....finder.matches import find_matches
from ....finder.spans import Name, choose, covered, possible_names
from ....finder.units import passages, units_of
from ....known.names import KnownNames
from ....text.scripts import HAN, language_of
from ...corpus import Corpus
from ..frames import UNSURE, text_of
from ..sentences import read_sentences
from .bert import PRETRAINED, Teacher
from .vectors import unit_vectors, word_clusters

PASSES = {"en": 1, "zh": 2}
"""Over the written sentences. The English model has learned names before."""
CHARACTERS = {"en": 3_000_000, "zh": 2_600_000}
"""How much text is labelled. More takes longer, at about 2,000 words or Chinese characters a second."""
LENGTHS = range(12, 330)
NOVELTY = {"en": 1 / 110, "zh": 1 / 8}
"""How many capitalized words, or pairs of Chinese characters, a sentence must be the first to have, per character."""
SURE, POSSIBLE = 0.7, 0.25
"""A span between these probabilities teaches nothing, either way."""

_TELLING = {"en": re.compile(r"(?<= )[A-Z][\w-]+"), "zh": re.compile(f"(?=([{HAN}]{{2}}))")}


def trained_teacher(corpus: Corpus, language: Language) -> Teacher:
    written = read_sentences(corpus)["written"]
    teacher = Teacher(language)
    teacher.learn([sentence for sentence in written if language_of(text_of(sentence)) == language], PASSES[language])
    return teacher


def taught(teacher: Teacher, texts: Sequence[str]) -> Iterator[dict[str, Any]]:
    known, sentences = KnownNames(), sorted(map(units_of, texts), key=len)
    for units, tags in zip(sentences, teacher.tag(sentences), strict=True):
        text, scores = units[0].string, dict(possible_names(units, tags, list(find_matches(units, known))))
        yield {"text": text, "ents": _labels(scores, len(text)), "teacher": PRETRAINED[teacher.language]}


def chosen_texts(corpus: Corpus, language: Language) -> list[str]:
    """Sentences that bring something new, so that the teacher's time goes to many different names."""
    kinds = [f"news-text-{language}", *["passages"] * (language == "zh")]
    texts = [record["text"] for kind in kinds for record in corpus.records(kind)]
    Random(0).shuffle(texts)
    seen, chosen, left = set[str](), [], CHARACTERS[language]
    for sentence in (text[units[0].start() : units[-1].end()] for text in texts for units in passages(text)):
        new = set(_TELLING[language].findall(sentence)) - seen
        if len(sentence) in LENGTHS and len(new) >= NOVELTY[language] * len(sentence):
            seen |= new
            chosen.append(sentence)
            if (left := left - len(sentence)) <= 0:
                break
    return chosen


def _labels(scores: Mapping[Name, float], length: int) -> list[Name]:
    """The sure names, and as `UNSURE` what is left of the possible ones."""
    names = choose({name: score for name, score in scores.items() if score >= SURE}, (), length)
    taken = covered([name[:2] for name in names], length)
    unsure = covered([name[:2] for name, score in scores.items() if score >= POSSIBLE], length)
    left = bytes(is_unsure > is_taken for is_unsure, is_taken in zip(unsure, taken, strict=True))
    return sorted([*names, *(Name(*run.span(), UNSURE) for run in re.finditer(b"\1+", left))])


def main(assets: str, data: str, output: str) -> None:
    corpus = Corpus([assets, data])
    Path(output).mkdir(parents=True, exist_ok=True)
    srsly.write_jsonl(Path(output, "word-clusters.jsonl"), word_clusters())
    srsly.write_jsonl(Path(output, "unit-vectors.jsonl"), unit_vectors())
    for language in PRETRAINED:
        records = taught(trained_teacher(corpus, language), chosen_texts(corpus, language))
        srsly.write_jsonl(Path(output, f"entities-taught-{language}.jsonl"), records)


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 4 else sys.exit(__doc__)
