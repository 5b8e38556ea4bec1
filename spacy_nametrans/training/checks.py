"""Checking the training data before any time is spent on it."""

from pathlib import Path

from ..errors import InputError
from ..files.streams import parse_objects, read_lines, suffix_of
from ..files.tables import read_table
from ..text.scripts import language_of
from .corpus import TABLES, Corpus, table_rows

PAIRS = ("org-pairs", "person-parts", "person-full")


def check_corpus(corpus: Corpus) -> None:
    """Raise `InputError`, with the file and line, for the first malformed row."""
    for path in corpus.files:
        if suffix_of(path) == ".jsonl":
            _check_texts(path)
        elif suffix_of(path) in TABLES and path.name.lower().startswith(PAIRS):
            _check_pairs(path)


def _check_pairs(path: Path) -> None:
    for _ in table_rows(path, "zh", "en"):
        pass
    table = read_table(path, "zh", "en")
    chinese, english = table.column("zh"), table.column("en")
    for row in table.rows:
        if language_of(row.text(chinese)) == "en" and language_of(row.text(english)) == "zh":
            raise InputError(f"{path}, line {row.line}: the Chinese and the English name have changed places.")


def _check_texts(path: Path) -> None:
    for line, record in parse_objects(str(path), read_lines(path)):
        if not isinstance(record.get("text"), str):
            raise InputError(f"{path}, line {line}: no text.")
