"""spaCy's life cycle, for a component that works from trained models."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar

from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import minibatch

from .. import store
from ..errors import ModelError
from ..store import Models

STATE = "state"
MODELS = "nametrans-models"
"""The folder of a saved pipeline in which each model stands once, named by its digest."""
FORMAT_VERSION = 2


class ModelPipe(Pipe):
    """Starts on the shipped models, and saves whichever it uses along with the pipeline."""

    parts: ClassVar[tuple[str, ...]]
    """The parts of the models that the component reads."""
    learns: ClassVar[tuple[str, ...]]
    """The parts that `initialize` trains when it is given data."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.models = store.shipped()

    def annotate(self, docs: list[Doc]) -> None:
        raise NotImplementedError

    def __call__(self, doc: Doc) -> Doc:
        self._annotate_or_report([doc])
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        for docs in minibatch(stream, size=batch_size):
            self._annotate_or_report(docs)
            yield from docs

    def _annotate_or_report(self, docs: list[Doc]) -> None:
        try:
            self.annotate(docs)
        except Exception as error:
            self.get_error_handler()(self.name, self, docs, error)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]] | None = None,
        *,
        nlp: Language | None = None,
        models: str | Path | None = None,
        data: str | list[str | Path] | None = None,
    ) -> None:
        """Take the trained `models` in a folder, and update them with `data`. With neither, nothing changes.

        The examples are ignored, since a bare `nlp.initialize()` passes a dummy.
        """
        if models:
            self.models = Models.from_folder(models)
        if data:
            from ..training.parts import retrained

            self.models = retrained(self.models, self.learns, [data] if isinstance(data, str) else data)

    def to_bytes(self, *, exclude: Sequence[str] = ()) -> bytes:
        return store.pack(self._state() | {"digests": {}}, FORMAT_VERSION, compress=False)

    def from_bytes(self, content: bytes, *, exclude: Sequence[str] = ()) -> "ModelPipe":
        self._restore(self._unpack(content))
        return self

    def to_disk(self, path: str | Path, *, exclude: Sequence[str] = ()) -> None:
        """Inside a pipeline's folder, the components share their models. Alone, a component holds its own."""
        path, state = Path(path), self._state()
        state["digests"] = {}
        if (path.parent / "config.cfg").exists() and (path.parent / "meta.json").exists():
            for name, content in state["models"].items():
                digest = state["digests"][name] = hashlib.sha256(content).hexdigest()
                store.write(_shared(path, digest), content)
            state["models"] = {}
        store.write(path / (STATE + store.SUFFIX), store.pack(state, FORMAT_VERSION, compress=False))

    def from_disk(self, path: str | Path, *, exclude: Sequence[str] = ()) -> "ModelPipe":
        state = self._unpack((Path(path) / (STATE + store.SUFFIX)).read_bytes())
        try:
            state["models"] |= {name: _shared(Path(path), one).read_bytes() for name, one in state["digests"].items()}
        except FileNotFoundError as error:
            raise ModelError(f"{error.filename} is missing. Copy the whole folder of the saved pipeline.") from error
        self._restore(state)
        return self

    def _unpack(self, content: bytes) -> dict[str, Any]:
        return store.unpack(content, f"The saved component {self.name}", [lambda state: state | {"digests": {}}])

    def _state(self) -> dict[str, Any]:
        return {"models": self.models.files(self.parts)}

    def _restore(self, state: dict[str, Any]) -> None:
        self.models = Models(state["models"])


def _shared(component: Path, digest: str) -> Path:
    return component.parent / MODELS / (Path(digest).name + store.SUFFIX)
