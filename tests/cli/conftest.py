import gc
import io
import json
import logging
import os
import shutil
import signal
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from spacy_nametrans.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples"


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.split("\n")[:-1]]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """An empty working folder, but for the examples."""
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def write():
    def write(name, text, encoding="utf-8"):
        Path(name).write_bytes(text.encode(encoding))

    return write


@pytest.fixture
def nametrans(monkeypatch, capsys):
    """Runs the command in this process, so that the models load once."""

    def run(*arguments, stdin="", code=0):
        monkeypatch.setattr(sys, "argv", ["nametrans", *arguments])
        monkeypatch.setattr(
            sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin if isinstance(stdin, bytes) else stdin.encode()))
        )
        with pytest.raises(SystemExit) as stop:
            main()
        result = Run(stop.value.code, *capsys.readouterr())
        assert result.code == code, result.err
        return result

    monkeypatch.setattr(os, "environ", os.environ.copy())
    handler, threshold = signal.getsignal(signal.SIGTERM), gc.get_threshold()
    yield run
    signal.signal(signal.SIGTERM, handler)
    gc.set_threshold(*threshold)
    logging.getLogger("spacy_nametrans").handlers.clear()
