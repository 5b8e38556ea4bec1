"""Print the accuracy tables of docs/benchmarks.md: python benchmarks/accuracy.py --data FOLDER [TABLE...]"""

import argparse
import json
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from functools import cached_property
from itertools import chain, product
from pathlib import Path
from random import Random
from statistics import fmean
from typing import get_args

import found_pairs
import news
import spacy
import spans
from report import print_table

from spacy_nametrans.candidates import Candidate, Label
from spacy_nametrans.formats.streams import parse_objects, read_lines
from spacy_nametrans.measures import calibration_error, is_right, overlap
from spacy_nametrans.search.local import LocalSearch, build_index
from spacy_nametrans.search.service import Hit, Query
from spacy_nametrans.text.keys import lookup_key
from spacy_nametrans.text.scripts import language_of
from spacy_nametrans.training.corpus import table_rows
from spacy_nametrans.translator import GrammarSteps, MiningSteps, Translator

ROOT = Path(__file__).parent.parent
COLUMNS = ["File", "Group", "Names", "Top-1", "Top-5", "F1", "Calibration error"]
OFFLINE: dict[str, Label] = {
    "suppliers": "ORG",
    "org-zh-en": "ORG",
    "org-news": "ORG",
    "org-en-zh": "ORG",
    "person-parts-en-zh": "PERSON",
    "person-full-en-zh": "PERSON",
    "person-full-zh-en": "PERSON",
}
WITH_LOOKUP = ("suppliers", "org-news")
"""The store holds the answers of the other files, so they measure the engines with look-up off."""
RECORDED_SAMPLE = 2000

Row = list[object]


class CountedSearch(LocalSearch):
    queries = 0

    def search(self, query: Query) -> list[Hit]:
        self.queries += 1
        return super().search(query)


class Benchmarks:
    def __init__(self, data: Path, scratch: Path) -> None:
        self.data = data
        self.scratch = scratch
        self.published = spacy.util.load_config(ROOT / "configs/published.cfg")["components"]

    def real_news(self) -> None:
        news.print_scores(self.data / "test")

    def offline(self) -> None:
        translators = {name: Translator(lookup=name in WITH_LOOKUP) for name in OFFLINE}
        rows = [row for name, label in OFFLINE.items() for row in self._scores(name, label, translators[name])]
        print_table("Bare names", COLUMNS, rows)

    def recorded(self) -> None:
        """Whether the store gives back what its sources hold."""
        rows = list(table_rows(self.data / "known/names.tsv.gz", "zh", "en", "type"))
        table = []
        for label in get_args(Label):
            sample = Random(0).sample([row for row in rows if row["type"] == label], RECORDED_SAMPLE)
            shares = []
            for source, target in (("zh", "en"), ("en", "zh")):
                answers = Translator().translate([row[source] for row in sample], label)
                keys = [{lookup_key(one["text"]) for one in found} for found in answers]
                shares.append(
                    100 * fmean(lookup_key(row[target]) in some for row, some in zip(sample, keys, strict=True))
                )
            table.append([label, len(sample), *shares])
        print_table(
            "The recorded name is among the candidates", ["Label", "Rows", "Into English", "Into Chinese"], table
        )

    def mining(self) -> None:
        search = CountedSearch(self._index)
        rows = list(self._scores("mining", "PERSON", Translator(search=search)))
        print_table("With the local index", COLUMNS, rows)
        absent = [line.strip() for line in read_lines(self._file("mining-absent"))]
        answers = Translator(search=LocalSearch(self._index)).translate(absent, "PERSON")
        claimed = 100 * fmean(bool(found) and found[0]["method"] == "web" for found in answers)
        print(f"{search.queries / len(self._cases('mining')):.2f} queries a name.")
        print(f"Web evidence is claimed for {claimed:.1f}% of the {len(absent)} people in mining-absent.\n")

    def published_methods(self) -> None:
        paper = MiningSteps(**self.published["person_web_translator"]["mining"])
        ruled = replace(paper, similarity=False, noise_removal=False)
        systems = {
            "Baseline": MiningSteps(**dict.fromkeys(asdict(paper), False)),
            "+ supporting words": replace(ruled, learned_rules=False),
            "+ learned rules": ruled,
            "+ similarity and noise removal": paper,
        }
        rows = []
        for system, steps in systems.items():
            scores = self._scores("mining", "PERSON", Translator(search=LocalSearch(self._index), mining=steps))
            rows.append([system, *(row[3] for row in scores)])
        print_table("The paper's ablation on mining, top-1", ["System", "all", "dotted", "surname", "whole"], rows)
        patent = Translator(lookup=False, grammar=GrammarSteps(**self.published["org_scfg_translator"]["grammar"]))
        scores = chain(self._scores("org-zh-en", "ORG", patent), self._scores("org-news", "ORG", patent))
        print_table("The patent alone", COLUMNS, [row for row in scores if row[1] == "all"])

    def coverage(self) -> None:
        rows = []
        for name, language, label in (
            ("docs-zh", "zh", "ORG"),
            ("docs-zh", "zh", "PERSON"),
            ("docs-en", "en", "PERSON"),
        ):
            nlp = spacy.load(f"{language}_core_web_sm")
            nlp.add_pipe("org_scfg_translator")
            nlp.add_pipe("person_web_translator")
            nlp.to_disk(self.scratch / language)
            reloaded = spacy.load(self.scratch / language)
            texts = [json.loads(line)["text"] for line in read_lines(self._file(name))]
            runs = [
                [e._.translation for d in docs for e in d.ents if e.label_ == label and language_of(e.text) == language]
                for docs in (nlp.pipe(texts), reloaded.pipe(texts), reloaded.pipe(texts, n_process=2, batch_size=20))
            ]
            shares = [100 * fmean(map(bool, run)) for run in runs]
            rows.append([name, label, len(runs[0]), *shares, "yes" if runs[0] == runs[1] == runs[2] else "no"])
        columns = ["File", "Label", "Entities", "Translated", "After reloading", "Two processes", "Identical"]
        print_table("Entities of zh_core_web_sm and en_core_web_sm", columns, rows)

    def finding(self) -> None:
        spans.print_scores(self.data)

    def held_out_pairs(self) -> None:
        found_pairs.print_scores(self.data)

    def _scores(self, name: str, label: Label, translator: Translator) -> Iterator[Row]:
        cases = self._cases(name)
        groups = defaultdict(list)
        for case, found in zip(cases, translator.translate([case["source"] for case in cases], label), strict=True):
            references = [form for pattern in case["references"].split(" | ") for form in _expanded(pattern)]
            for group in dict.fromkeys(("all", case["group"])):
                groups[group].append(_judge(found, references))
        for group, judged in sorted(groups.items())[: 1 if len(groups) == 2 else None]:
            *measures, confidences = zip(*judged, strict=True)
            error = calibration_error(list(zip(confidences, measures[0], strict=True)))
            yield [name, group, len(judged), *(100 * fmean(values) for values in measures), f"{error:.3f}"]

    def _cases(self, name: str) -> list[dict[str, str]]:
        return list(table_rows(self._file(name), "source", "references", "group"))

    def _file(self, name: str) -> Path:
        return next(
            path for path in (self.data / "test").iterdir() if path.name.replace("_", ".").split(".")[0] == name
        )

    @cached_property
    def _index(self) -> Path:
        build_index(passages(self.data), self.scratch / "index")
        return self.scratch / "index"


def passages(data: Path) -> Iterable[dict[str, str]]:
    paths = sorted(data.glob("*/passages*"))
    return (passage for path in paths for _, passage in parse_objects(str(path), read_lines(path)))


def _expanded(pattern: str) -> list[str]:
    """Braces in a reference hold alternatives: Valve{s|}."""
    pieces = [piece.split("|") if number % 2 else [piece] for number, piece in enumerate(re.split("[{}]", pattern))]
    return ["".join(choice) for choice in product(*pieces)]


def _judge(found: list[Candidate], references: list[str]) -> tuple[bool, bool, float, float]:
    if not found:
        return False, False, 0.0, 0.0
    hits = [is_right(candidate["text"], references) for candidate in found]
    return hits[0], any(hits), overlap(found[0]["text"], references), found[0]["confidence"]


def main() -> None:
    tables = [name for name in vars(Benchmarks) if not name.startswith("_")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="a folder with known/, train/ and test/")
    parser.add_argument("tables", nargs="*", default=tables, help=f"any of {', '.join(tables)}")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        benchmarks = Benchmarks(arguments.data, Path(scratch))
        for table in arguments.tables:
            getattr(benchmarks, table)()


if __name__ == "__main__":
    main()
