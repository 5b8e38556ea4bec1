"""Checking the training data before any time is spent on it."""

from pathlib import Path

from ..errors import InputError
from ..formats.streams import suffix_of
from ..text.scripts import language_of
from .corpus import TABLES, Corpus, numbered_records, numbered_rows

PAIRS = ("org-pairs", "org-words", "person-parts", "person-full", "place-pairs", "place-words")
TEXTS = ("passages", "entities")
OTHER_TABLES = (
    "org-short-forms",
    "org-english-forms",
    "org-english-words",
    "org-abbreviations",
    "org-regional-words",
    "org-names-en",
    "person-",
    "character-readings",
    "chinese-",
    "hokkien-",
    "japanese-",
    "korean-",
    "matching-",
    "mining-",
    "places-",
    "wiki-titles",
    "place-",
    "english-",
    "vietnamese-",
)


def check_corpus(corpus: Corpus) -> None:
    """Raise `InputError` for the first malformed row, with its file and line, or for a file that nothing reads."""
    for path in corpus.files:
        name, suffix = path.name.lower(), suffix_of(path)
        if path.parent.name == "known" or name.startswith("news-text"):
            continue
        if suffix == ".jsonl" and name.startswith(TEXTS):
            _check_texts(path)
        elif suffix in TABLES and name.startswith(PAIRS):
            _check_pairs(path)
        elif suffix == ".jsonl" or (suffix in TABLES and not name.startswith(OTHER_TABLES)):
            raise InputError(
                f"{path}: the start of a file's name must say what it holds: {', '.join(PAIRS)} for a "
                f"table ({', '.join(TABLES)}), or {' or '.join(TEXTS)} for JSON Lines."
            )


def _check_pairs(path: Path) -> None:
    for line, row in numbered_rows(path, "zh", "en"):
        if language_of(row["zh"]) == "en" and language_of(row["en"]) == "zh":
            raise InputError(f"{path}, line {line}: the Chinese and the English name have changed places.")


def _check_texts(path: Path) -> None:
    for line, record in numbered_records(path):
        if not isinstance(record.get("text"), str):
            raise InputError(f"{path}, line {line}: no text.")
