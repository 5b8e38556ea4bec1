"""The training data: tables and texts, found by name in the project's assets and the user's folders."""

import gzip
import json
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ..errors import InputError


class Corpus:
    """Every file in `folders` whose name starts with a kind, such as "org-pairs", holds data of that kind."""

    def __init__(self, folders: Sequence[str | Path]) -> None:
        self.folders = [Path(folder) for folder in folders]
        self.used: dict[str, int] = {}
        """Rows read so far from each file, for the report and the model cards."""

    def rows(self, kind: str, *required: str) -> Iterator[dict[str, str]]:
        """Rows of the tables of a kind, each with the `required` columns filled."""
        for path in self._files(kind, ".tsv"):
            lines = self._lines(path)
            header = next(lines)[1].split("\t")
            for number, line in lines:
                row = dict(zip(header, line.split("\t"), strict=False))
                if missing := [column for column in required if not row.get(column)]:
                    raise InputError(f"{path}, line {number}: no value for {', '.join(missing)}.")
                yield row

    def records(self, kind: str) -> Iterator[dict[str, Any]]:
        """Objects of the JSON Lines files of a kind."""
        for path in self._files(kind, ".jsonl"):
            yield from (json.loads(line) for _, line in self._lines(path))

    def lines(self, kind: str) -> Iterator[str]:
        """Lines of the plain lists of a kind."""
        for path in self._files(kind, ".txt"):
            yield from (line for _, line in self._lines(path))

    def _files(self, kind: str, suffix: str) -> list[Path]:
        found = [path for folder in self.folders for path in sorted(folder.rglob(f"{kind}*{suffix}*"))]
        return [path for path in found if "EVALONLY" not in path.name and path.parent.name != "test"]

    def _lines(self, path: Path) -> Iterator[tuple[int, str]]:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
            for number, line in enumerate(file, 1):
                self.used[path.name] = number
                if line.strip():
                    yield number, line.rstrip("\n")


def held_out(key: str, percent: int) -> bool:
    """Whether a row belongs to the development split. The same key always falls on the same side."""
    return zlib.crc32(key.encode()) % 100 < percent
