"""`python -m spacy_nametrans.training.finder.teachers DATA OUTPUT` labels the plain text in DATA.

Give OUTPUT to training as one more data folder.
"""

import json
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

from ....finder.spans import Name
from ....finder.tagger import Tagger
from ....finder.units import passages
from ....known.names import KnownNames
from ....store import Models, shipped
from ....text.scripts import HAN, has_han, to_simplified
from ...corpus import Corpus
from .lac import Lac
from .votes import CHINESE, ENGLISH, Weights, voted

ENGLISH_CHARACTERS, CHINESE_CHARACTERS = 2_000_000, 1_200_000
"""How much text is labelled. BERT reads about 3,000 characters a second."""
LENGTHS = range(12, 330)
NOVELTY = {"en": 1 / 90, "zh": 1 / 7}
"""How many capitalized words, or pairs of Chinese characters, a sentence must be the first to have, per character."""

_TELLING = {"en": re.compile(r"(?<= )[A-Z][\w-]+"), "zh": re.compile(f"(?=([{HAN}]{{2}}))")}


def teach_english(corpus: Corpus, models: Models) -> Iterator[dict[str, Any]]:
    from . import bert

    texts = sorted(_chosen(corpus.records("news-text-en"), "en", ENGLISH_CHARACTERS), key=len)
    return _records(texts, map(bert.names_in, bert.tag_words(texts)), bert.RECOGNIZER, ENGLISH, models)


def teach_chinese(corpus: Corpus, models: Models) -> Iterator[dict[str, Any]]:
    texts = _chosen([*corpus.records("news-text-zh"), *corpus.records("passages")], "zh", CHINESE_CHARACTERS)
    texts = [text for text in texts if has_han(text) and len(to_simplified(text)) == len(text)]
    taught = (dict.fromkeys(names, 1.0) for names in Lac().names([*map(to_simplified, texts)]))
    return _records(texts, taught, "LAC", CHINESE, models)


def write_lines(path: Path, records: Iterable[Mapping[str, Any]]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def _chosen(records: Iterable[Mapping[str, Any]], language: str, characters: int) -> list[str]:
    """Sentences that bring something new, so that the teacher's time goes to many different names."""
    texts, seen, chosen = [record["text"] for record in records], set[str](), []
    Random(0).shuffle(texts)
    for text in texts:
        for sentence in (text[units[0].start() : units[-1].end()] for units in passages(text)):
            new = set(_TELLING[language].findall(sentence)) - seen
            if len(sentence) in LENGTHS and len(new) >= NOVELTY[language] * len(sentence):
                seen |= new
                chosen.append(sentence)
                characters -= len(sentence)
        if characters <= 0:
            break
    return chosen


def _records(
    texts: Sequence[str], taught: Iterable[Mapping[Name, float]], teacher: str, weights: Weights, models: Models
) -> Iterator[dict[str, Any]]:
    tagger, known = models.get(Tagger), KnownNames()
    for text, names in zip(texts, taught, strict=True):
        yield {"text": text, "ents": voted(text, names, weights, tagger, known), "teacher": teacher}


def main(data: str, output: str) -> None:
    from .bert import unit_vectors

    write_lines(Path(output, "unit-vectors.jsonl"), unit_vectors())
    write_lines(Path(output, "entities-taught-zh.jsonl"), teach_chinese(Corpus([data]), shipped()))
    write_lines(Path(output, "entities-taught-en.jsonl"), teach_english(Corpus([data]), shipped()))


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 3 else sys.exit(__doc__)
