"""Seeded inputs for timing. Every name is distinct, so that no cache helps."""

import csv
import json
import random
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path

from openpyxl import Workbook

from spacy_nametrans.formats.streams import read_lines
from spacy_nametrans.training.corpus import Corpus, table_rows


class Workloads:
    def __init__(self, data: Path, folder: Path) -> None:
        self.data = data
        self.folder = folder
        self.corpus = Corpus([data / "train"])
        self.parts = list(self.corpus.rows("person-parts", "en", "zh"))

    def names(self, kind: str, count: int) -> Path:
        """A file with `count` names of a kind, one a line."""
        path = self.folder / f"{kind}-{count}.txt"
        if not path.exists():
            path.write_text("".join(f"{name}\n" for name in self._make(kind, count)), "utf-8")
        return path

    def table(self, kind: str, count: int, form: str) -> Path:
        """The same names as a table of the given format, beside a column of numbers."""
        rows = [("id", "name"), *enumerate(self.names(kind, count).read_text("utf-8").splitlines())]
        path = self.folder / f"{kind}-{count}.{form}"
        if form == "xlsx":
            workbook = Workbook(write_only=True)
            sheet = workbook.create_sheet()
            for row in rows:
                sheet.append(row)
            workbook.save(path)
        elif form == "jsonl":
            path.write_text("".join(json.dumps({"id": n, "name": name}) + "\n" for n, name in rows[1:]), "utf-8")
        else:
            with path.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file, delimiter="," if form == "csv" else "\t").writerows(rows)
        return path

    def documents(self, language: str, count: int) -> Path:
        """JSON Lines with `count` paragraphs of the span benchmarks, which repeat if there are too few."""
        files = {"zh": ("docs-news", "docs-zh"), "en": ("docs-en",)}[language]
        lines = [line for name in files for line in read_lines(self.data / "test" / f"{name}.jsonl")]
        path = self.folder / f"documents-{language}-{count}.jsonl"
        texts = (json.dumps({"text": json.loads(line)["text"]}) + "\n" for line in islice(cycle(lines), count))
        path.write_text("".join(texts), "utf-8")
        return path

    def news(self, language: str, count: int) -> Path:
        """JSON Lines with `count` distinct paragraphs of the training news."""
        path = self.folder / f"news-{language}-{count}.jsonl"
        lines = [line.rstrip() for line in read_lines(self.data / "train" / f"news-text-{language}.jsonl.gz")]
        path.write_text("".join(f"{line}\n" for line in _sample(lines, count)), "utf-8")
        return path

    def _make(self, kind: str, count: int) -> list[str]:
        if kind == "org-zh-en":
            return _sample(list(self.corpus.lines("company-names-zh")), count)
        if kind == "org-en-zh":
            return _sample([row["en"] for row in self.corpus.rows("org-names-en")], count)
        if kind == "person-en-zh":
            return [name.title() for name in _spliced([row["en"].lower() for row in self.parts], count)]
        if kind == "person-zh-en":
            return _spliced([row["zh"] for row in self.corpus.rows("person-full")], count)
        present = [row["source"] for row in table_rows(self.data / "test/mining.tsv", "source")]
        return (present + self._make("person-en-zh", count))[:count]


def _sample(names: Sequence[str], count: int) -> list[str]:
    distinct = list(dict.fromkeys(names))
    return random.Random(0).sample(distinct, count) if count <= len(distinct) else _spliced(distinct, count)


def _spliced(names: Sequence[str], count: int) -> list[str]:
    """Names that the training data lacks: the first half of one joined to the second half of another."""
    choose, known = random.Random(0).choice, set(names)
    made: dict[str, None] = {}
    while len(made) < count:
        first, second = choose(names), choose(names)
        if (name := first[: len(first) // 2] + second[len(second) // 2 :]) not in known:
            made[name] = None
    return list(made)
