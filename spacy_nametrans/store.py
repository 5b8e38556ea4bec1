"""Trained models on disk: gzipped msgpack with a format version, so loading one runs no code."""

import gzip
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgpack

from .errors import ModelError

SUFFIX = ".model"
SHIPPED = Path(__file__).parent / "models"

T = TypeVar("T")
Upgrade = Callable[[dict[str, Any]], dict[str, Any]]
"""Turns the data of one format version into that of the next."""


def save(folder: Path, name: str, data: Mapping[str, Any], version: int = 1) -> None:
    """Write plain data (numbers, strings, bytes, lists, dicts) as the model `name`, such as "org/rules"."""
    write(folder / (name + SUFFIX), pack(data, version))


def pack(data: Mapping[str, Any], version: int = 1, *, compress: bool = True) -> bytes:
    """Even without compression, gzip adds the checksum that shows up a damaged file."""
    return gzip.compress(msgpack.packb({"format": version, "data": data}), 9 if compress else 0, mtime=0)


def unpack(content: bytes, what: str, upgrades: Sequence[Upgrade] = ()) -> dict[str, Any]:
    """The data that `pack` was given, with tuples for lists. `upgrades` lead from version 1 to the present one."""
    version, data = _unpack(content, what)
    if version not in range(1, len(upgrades) + 2):
        raise ModelError(
            f"{what} has format version {version}, and this release reads up to version {len(upgrades) + 1}. "
            "Upgrade spacy-nametrans."
        )
    for upgrade in upgrades[version - 1 :]:
        data = upgrade(data)
    return data


def _unpack(content: bytes, what: str) -> tuple[int, dict[str, Any]]:
    try:
        stored = msgpack.unpackb(gzip.decompress(content), use_list=False, strict_map_key=False)
        return stored["format"], dict(stored["data"])
    except (OSError, EOFError, ValueError, KeyError, TypeError, zlib.error) as error:
        raise ModelError(f"{what} is truncated or damaged. Copy, install or train it again.") from error


def write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")
    draft.write_bytes(content)
    draft.replace(path)


class _Data(dict[str, Any]):
    """A model's data. It lacks a key if another model's file was copied over its own."""

    def __init__(self, name: str, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self._name = name

    def __missing__(self, key: str) -> Any:
        raise ModelError(f"The file of the model {self._name} holds another model. Copy, install or train it again.")


class Models:
    """A set of trained models in parts (org, person, mining, finder, and the known names of the user's pairs), each
    decoded on first use. A part that `files` does not hold is the shipped one.
    """

    def __init__(self, files: Mapping[str, bytes] | None = None) -> None:
        self._files = dict(files or {})
        self._built: dict[Callable[..., Any], Any] = {}

    @classmethod
    def from_folder(cls, folder: str | Path) -> "Models":
        """Read a folder that training wrote. Nothing refers to the folder afterwards."""
        files = _read(Path(folder), "*")
        if not files:
            raise ModelError(f"{folder} holds no trained models (files like org/NAME{SUFFIX}).")
        return cls(files)

    def load(self, name: str, upgrades: Sequence[Upgrade] = ()) -> dict[str, Any]:
        """The data that `save` wrote under `name`, in the present format version and with tuples for lists."""
        try:
            content = self._files[name] if self._holds(_part(name)) else (SHIPPED / (name + SUFFIX)).read_bytes()
        except (KeyError, FileNotFoundError) as error:
            raise ModelError(f"The model {name} is missing. Copy, install or train it again.") from error
        return _Data(name, unpack(content, f"The model {name}", upgrades))

    def trained(self, name: str, version: int) -> dict[str, Any] | None:
        """The data of a model as it was stored, if it is not the shipped one and has this format version."""
        if name not in self._files:
            return None
        found, data = _unpack(self._files[name], f"The model {name}")
        return _Data(name, data) if found == version else None

    def get(self, build: Callable[["Models"], T]) -> T:
        """The one `build(self)` that all users of these models share."""
        if build not in self._built:
            self._built[build] = build(self)
        built: T = self._built[build]
        return built

    def files(self, parts: Iterable[str]) -> dict[str, bytes]:
        """The stored form of some parts, from which `Models(files)` makes the same models."""
        files: dict[str, bytes] = {}
        for part in parts:
            own = {name: content for name, content in self._files.items() if _part(name) == part}
            files |= own or _read(SHIPPED, part)
        return files

    def _holds(self, part: str) -> bool:
        return any(_part(name) == part for name in self._files)

    def __reduce__(self) -> tuple[Any, ...]:
        return (Models, (self._files,)) if self._files else (shipped, ())


@cache
def shipped() -> Models:
    """The models inside the package."""
    return Models()


def _part(name: str) -> str:
    return name.partition("/")[0]


def _read(folder: Path, part: str) -> dict[str, bytes]:
    return {f"{path.parent.name}/{path.stem}": path.read_bytes() for path in sorted(folder.glob(f"{part}/*{SUFFIX}"))}
