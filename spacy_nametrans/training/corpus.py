"""The training data: tables and texts, found by name in the project's assets and the user's folders."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import srsly

from ..errors import InputError
from ..formats.headings import heading_key
from ..formats.streams import read_lines, suffix_of
from ..formats.tables import read_table

TABLES = (".tsv", ".csv", ".xlsx")

T = TypeVar("T")


class Corpus:
    """Every file whose name starts with a kind, such as "org-pairs", holds data of that kind.

    Files marked EVALONLY, and those in a subfolder called test, are never read.
    """

    def __init__(self, sources: Sequence[str | Path], own: Sequence[str | Path] = ()) -> None:
        """`own` are the user's sources. They count among the data, and `self.own` reads them alone."""
        self._own, sources = own, list(dict.fromkeys(map(Path, [*sources, *own])))
        self.files = [path for source in sources for path in _files_in(Path(source)) if "EVALONLY" not in path.name]
        self.used: dict[str, int] = {}
        """Rows read from each file, for the report and the model cards."""

    @cached_property
    def own(self) -> "Corpus":
        corpus = Corpus(self._own)
        corpus.used = self.used
        return corpus

    def rows(self, kind: str, *required: str) -> Iterator[dict[str, str]]:
        """Rows of the tables of a kind, each with the `required` columns filled."""
        for path in self.of_kind(kind, *TABLES):
            yield from self._counted(path, table_rows(path, *required))

    def records(self, kind: str) -> Iterator[dict[str, Any]]:
        """Objects of the JSON Lines files of a kind."""
        for path in self.of_kind(kind, ".jsonl"):
            yield from self._counted(path, (record for _, record in numbered_records(path)))

    def lines(self, kind: str) -> Iterator[str]:
        """Lines of the plain lists of a kind."""
        for path in self.of_kind(kind, ".txt"):
            yield from self._counted(path, (line.strip() for line in read_lines(path) if line.strip()))

    def of_kind(self, kind: str, *suffixes: str) -> list[Path]:
        return [path for path in self.files if path.name.lower().startswith(kind) and suffix_of(path) in suffixes]

    def _counted(self, path: Path, items: Iterable[T]) -> Iterator[T]:
        name = str(path)
        for count, item in enumerate(items, 1):
            self.used[name] = max(count, self.used.get(name, 0))
            yield item


def table_rows(path: Path, *required: str) -> Iterator[dict[str, str]]:
    return (row for _, row in numbered_rows(path, *required))


def numbered_rows(path: Path, *required: str) -> Iterator[tuple[int, dict[str, str]]]:
    """The rows of one table, by column. A row that lacks a `required` value is refused with its line."""
    table = read_table(path, *required)
    names = {column: _column_name(column, required) for column in table.columns}
    for row in table.rows:
        cells = {name: row.text(column) for column, name in names.items()}
        if missing := [column for column in required if not cells[column]]:
            raise InputError(f"{path}, line {row.line}: no value for {' or '.join(missing)}.")
        yield row.line, cells


def numbered_records(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """The objects of one JSON Lines file. Any other line that is not empty is refused."""
    for number, line in enumerate(read_lines(path), 1):
        try:
            if line.strip():
                yield number, {**srsly.json_loads(line)}
        except (ValueError, TypeError) as error:
            raise InputError(f"{path}, line {number}: not valid JSON Lines, which has one object a line.") from error


def held_out(key: str, percent: int) -> bool:
    """Whether a row belongs to the development split. The same key always falls on the same side."""
    return zlib.crc32(key.encode()) % 100 < percent


def _column_name(heading: str, required: Sequence[str]) -> str:
    """People capitalize headings ("Type", "TYPE"); a name in mixed case ("kMandarin") stays as it is."""
    usual = heading.lower() if heading.istitle() or heading.isupper() else heading
    return next((name for name in required if heading_key(name) == heading_key(heading)), usual)


def _files_in(source: Path) -> list[Path]:
    if source.is_file():
        return [source]
    if not source.is_dir():
        raise InputError(f"The training data {source} does not exist.")
    return [path for path in sorted(source.rglob("*.*")) if "test" not in path.relative_to(source).parts[:-1]]
