"""Score mining on held-out pairs of the training passages.

The test files have no organizations and no Chinese-to-English names for mining. The pairs here are the ones that
training finds by itself and keeps out of the ranker, so they are easier than names drawn at random.
"""

import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

from report import print_table

from spacy_nametrans import store
from spacy_nametrans.candidates import Label
from spacy_nametrans.measures import is_right
from spacy_nametrans.person.translator import PersonTranslator
from spacy_nametrans.search.local import LocalSearch, build_index
from spacy_nametrans.training.corpus import Corpus
from spacy_nametrans.training.mining.examples import PassageExample
from spacy_nametrans.training.mining.finding import ExampleFinder
from spacy_nametrans.training.mining.fit import in_development
from spacy_nametrans.training.mining.stock import gather
from spacy_nametrans.translator import Translator

ASSETS = Path(__file__).parent.parent / "assets"
DIRECTIONS: list[tuple[Label, str]] = [("ORG", "zh-en"), ("ORG", "en-zh"), ("PERSON", "zh-en")]


def rows(pairs: Sequence[PassageExample], translators: Sequence[Translator]) -> Iterator[list[object]]:
    for label, direction in DIRECTIONS:
        references = defaultdict(list)
        for pair in pairs:
            if pair.label == label:
                name, reference = (pair.chinese, pair.latin) if direction == "zh-en" else (pair.latin, pair.chinese)
                references[name].append(reference)
        yield [label, direction, len(references), *(top1(translator, label, references) for translator in translators)]


def top1(translator: Translator, label: Label, references: dict[str, list[str]]) -> float:
    answers = zip(translator.translate(list(references), label), references.values(), strict=True)
    return 100 * fmean(bool(found) and is_right(found[0]["text"], right) for found, right in answers)


def print_scores(data: Path) -> None:
    train = data / "train"
    corpus, people = Corpus([ASSETS, train]), store.shipped().get(PersonTranslator)
    passages = list(Corpus([train]).records("passages"))
    examples = ExampleFinder(corpus, gather(corpus, people), people).examples(passages)
    pairs = [example for example in examples if example.is_pair and in_development(example)]
    with tempfile.TemporaryDirectory() as scratch:
        index = Path(scratch) / "index"
        build_index(passages, index)
        translators = Translator(), Translator(search=LocalSearch(index))
        columns = ["Label", "Direction", "Names", "Without search", "With search"]
        print_table("Held-out pairs in the training passages, top-1", columns, rows(pairs, translators))
