"""What only a real process shows."""

import os
import shlex
import signal
import subprocess
import sys
from functools import partial
from itertools import product
from pathlib import Path

import pytest

from spacy_nametrans.cli import annotate, translate
from spacy_nametrans.cli.workers import map_in_order
from spacy_nametrans.errors import NametransError

COMMAND = [sys.executable, "-m", "spacy_nametrans"]
NAMES = "".join(
    f"{''.join(parts)}\n" for parts in product(["曲靖", "曾", "王"], ["明远", "立新"], ["", "食品厂", "医院"])
)

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


def test_jobs_do_not_change_a_list(nametrans, monkeypatch):
    monkeypatch.setattr(translate, "_NAMES_PER_BATCH", 2)
    one, two = (nametrans("translate", "-i", "-", "-f", "jsonl", "-j", jobs, stdin=NAMES) for jobs in "12")
    assert one == two
    assert [row["name"] for row in two.objects] == NAMES.split()


def test_jobs_do_not_change_documents(nametrans, monkeypatch):
    monkeypatch.setattr(annotate, "CHARACTERS_PER_BATCH", 1)
    one, two = (nametrans("annotate", "examples", "-f", "jsonl", "-j", jobs) for jobs in "12")
    assert one == two
    assert len(two.objects) == 2


@pytest.mark.parametrize("jobs", [1, 2])
def test_only_a_few_batches_are_read_ahead(jobs):
    batches = iter(range(1000))
    assert next(map_in_order(str, batches, jobs)) == "0"
    assert next(batches) < 10


def test_an_error_in_a_worker_reaches_the_parent():
    with pytest.raises(ValueError, match="invalid literal"):
        list(map_in_order(int, ["1", "x"], 2))


def test_a_worker_that_dies_is_reported():
    with pytest.raises(NametransError, match="worker process was killed"):
        list(map_in_order(os._exit, [1, 1], 2))


@pytest.mark.parametrize("command", ["translate", "explain"])
def test_names_are_translated_without_spacy_in_any_locale(command):
    arguments = [sys.executable, "-X", "importtime", *COMMAND[1:], command, "Bill Gates"]
    result = subprocess.run(arguments, capture_output=True, env={**os.environ, "PYTHONIOENCODING": "ascii"}, check=True)
    assert "比尔·盖茨" in result.stdout.decode()
    assert b" spacy\n" not in result.stderr


@posix_only
@pytest.mark.parametrize("stop", ["SIGKILL", "SIGTERM", "SIGINT"])
def test_a_kill_midway_damages_nothing(nametrans, write, stop):
    write("out.csv", "old")
    command = [*COMMAND, "translate", "-i", "-", "-o", "out.csv"]
    heed_interrupts = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job starts deaf to them
    with subprocess.Popen(command, stdin=subprocess.PIPE, preexec_fn=heed_interrupts) as process:
        process.stdin.write((b"1" * 99 + b"\n") * 5000)  # more than the pipe holds, so the work is under way
        process.stdin.flush()
        process.send_signal(getattr(signal, stop))
    assert process.returncode != 0
    assert Path("out.csv").read_text() == "old"
    assert len(list(Path().glob(".*.draft"))) == (stop == "SIGKILL")
    nametrans("translate", "曾明远", "-o", "out.csv")
    assert "Zeng Mingyuan" in Path("out.csv").read_text("utf-8")


@posix_only
def test_a_closed_pipe_ends_the_command_quietly(write):
    write("in.txt", "1\n" * 100_000)
    with subprocess.Popen(
        [*COMMAND, "translate", "-i", "in.txt"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as run:
        assert run.stdout.readline() == b"name\ttranslation\tconfidence\tmethod\n"
        run.stdout.close()
        assert run.stderr.read() == b""


@posix_only
@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("translate -i - <&-", 1, "Cannot read standard input"),
        ("translate 1 >&-", 1, "Cannot write to standard output"),
        ("explain 1 >&-", 1, "Cannot write to standard output"),
        ("translate 1 -o out.csv <&- >&- 2>&-", 0, ""),
        ("translate -i absent.csv 2>&-", 1, ""),
        pytest.param(
            "translate 1 >/dev/full", 1, "No space", marks=pytest.mark.skipif(sys.platform != "linux", reason="Linux")
        ),
    ],
)
def test_a_closed_stream_gives_a_message_and_no_trace(arguments, code, message):
    result = subprocess.run(f"{shlex.join(COMMAND)} {arguments}", shell=True, capture_output=True, text=True)
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (code, "", bool(message))
    assert message in result.stderr
