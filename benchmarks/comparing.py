"""Print the tables of `match`, `check` and `harvest`: python benchmarks/comparing.py --data FOLDER [TABLE...]

BLEU and chrF need sacrebleu.
"""

import argparse
import gzip
import json
import resource
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from report import print_table

import spacy_nametrans
from spacy_nametrans.candidates import Label
from spacy_nametrans.documents.checking import Checker
from spacy_nametrans.documents.occurrences import occurrences
from spacy_nametrans.documents.parallel import TextPair
from spacy_nametrans.formats.streams import read_lines
from spacy_nametrans.text.keys import lookup_key
from spacy_nametrans.training.corpus import table_rows
from spacy_nametrans.translator import Translator

LISTS: dict[str, Label] = {"match-org": "ORG", "match-person": "PERSON"}
THRESHOLDS = (0.05, 0.1, 0.3, 0.5, 0.8)
NEWS = ("news-zh-en", "news-en-zh")
LONG_LIST = 100_000

Document = dict[str, Any]


def match(folder: Path) -> None:
    rows = []
    for name, label in LISTS.items():
        cases = list(table_rows(folder / f"{name}.tsv", "name"))
        right = [line.strip() for line in read_lines(folder / f"{name}-list.txt")]
        found = spacy_nametrans.match(
            [case["name"] for case in cases], right, label, threshold=THRESHOLDS[0], lookup=False
        )
        for threshold in THRESHOLDS:
            offered = [
                ([one["name"] for one in each if one["score"] >= threshold], case["answer"])
                for each, case in zip(found, cases, strict=True)
            ]
            present = [(names, answer) for names, answer in offered if answer]
            firsts = [names[0] == answer for names, answer in offered if names]
            alarms = [bool(names) for names, answer in offered if not answer]
            recall = [answer in names for names, answer in present]
            rows.append(
                [
                    name,
                    str(threshold),
                    200 * sum(firsts) / (len(firsts) + len(present)),
                    _percent(recall),
                    _percent(alarms),
                ]
            )
    print_table("match, without look-up", ["File", "Threshold", "F1 of first match", "Recall", "False alarms"], rows)


def check(folder: Path) -> None:
    from sacrebleu import BLEU, CHRF

    rows, checker = [], Checker(Translator())
    for name in NEWS:
        drafts = [
            (doc, text)
            for doc in _documents(folder, name)
            for system, text in doc["translations"].items()
            if system.startswith("ONLINE")
        ]
        mended = [result.checked["mended"] for result in checker([TextPair(doc["text"], text) for doc, text in drafts])]
        changes: Counter[tuple[bool, bool]] = Counter()
        for (doc, before), after in zip(drafts, mended, strict=True):
            changes.update((_has(doc, one, before), _has(doc, one, after)) for one in _names(doc))
        wrong, right = changes[False, False] + changes[False, True], changes[True, True] + changes[True, False]
        references = [[line for doc, _ in drafts for line in doc["translations"]["human"].split("\n")]]
        scores = [
            " → ".join(
                f"{metric.corpus_score(_lines(texts), references).score:.2f}"
                for texts in ([text for _, text in drafts], mended)
            )
            for metric in (BLEU(tokenize="zh" if name.endswith("zh") else "13a"), CHRF())
        ]
        rows.append(
            [name, wrong, 100 * changes[False, True] / wrong, right, 100 * changes[True, False] / right, *scores]
        )
    print_table(
        "check of commercial translations", ["File", "Wrong", "Mended", "Right", "Spoiled", "BLEU", "chrF"], rows
    )


def harvest(folder: Path) -> None:
    rows = []
    for name in NEWS:
        docs = _documents(folder, name)
        harvested = spacy_nametrans.harvest(
            [doc["text"] for doc in docs], [doc["translations"]["human"] for doc in docs]
        )
        best = {lookup_key(row["name"]): row["translation"] for row in reversed(harvested)}
        labelled = [one for doc in docs for one in _names(doc) if _has(doc, one, doc["translations"]["human"])]
        found = [(best[key], one["references"]) for one in labelled if (key := lookup_key(one["text"])) in best]
        right = [bool(occurrences(translation, references)) for translation, references in found]
        rows.append([name, len(labelled), 100 * len(found) / len(labelled), _percent(right)])
    print_table("harvest of human translations", ["File", "Names", "Found", "Right among those"], rows)


def speed(folder: Path) -> None:
    """Chinese companies against English organizations, half of which are translations of other companies."""
    train = folder.parent / "train"
    with gzip.open(train / "company-names-zh.txt.gz", "rt", encoding="utf-8") as lines:
        companies = [line.strip() for line in lines][::2]
    right = [row["en"] for row in islice(table_rows(train / "org-names-en.tsv.gz", "en"), LONG_LIST // 2)]
    right += [
        found[0]["text"]
        for found in spacy_nametrans.translate(companies[-LONG_LIST * 3 // 4 :][: LONG_LIST // 2], "ORG")
        if found
    ]
    start = time.process_time()
    matched = sum(map(bool, spacy_nametrans.match(companies[:LONG_LIST], right, "ORG")))
    row = [len(right), matched, time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024]
    print_table(f"match of {LONG_LIST:,} names", ["Against", "Matched", "CPU seconds", "MB"], [row])


def _documents(folder: Path, name: str) -> list[Document]:
    return [json.loads(line) for line in read_lines(folder / f"{name}.jsonl")]


def _names(doc: Document) -> Iterator[Document]:
    return (one for one in doc["names"] if one["label"] != "LOC")


def _has(doc: Document, name: Document, translation: str) -> bool:
    line = translation.split("\n")[doc["text"].count("\n", 0, name["start"])]
    return bool(occurrences(line, [form if form.isupper() else form.lower() for form in name["references"]]))


def _lines(texts: Sequence[str]) -> list[str]:
    return [line for text in texts for line in text.split("\n")]


def _percent(flags: Sequence[bool]) -> float:
    return 100 * sum(flags) / max(len(flags), 1)


def main() -> None:
    tables = {table.__name__: table for table in (match, check, harvest, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="a folder with train/, dev/ and test/")
    parser.add_argument("--split", default="test", help="dev has no lists to match")
    parser.add_argument("tables", nargs="*", default=list(tables), help=f"any of {', '.join(tables)}")
    arguments = parser.parse_args()
    for table in arguments.tables:
        tables[table](arguments.data / arguments.split)


if __name__ == "__main__":
    main()
