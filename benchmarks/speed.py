"""Print the speed tables of docs/benchmarks.md: python benchmarks/speed.py --data FOLDER [TABLE...]

Each figure is a whole command in a new process on one core. Linux only.
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import NamedTuple

from accuracy import passages
from report import print_table
from workloads import Workloads

NAMETRANS = (sys.executable, "-m", "spacy_nametrans")
JOB = (sys.executable, Path(__file__).with_name("jobs.py"))
LABELS = {"org-zh-en": "ORG", "org-en-zh": "ORG", "person-en-zh": "PERSON", "person-zh-en": "PERSON"}
PEER_NAMES = 20_000
NEWS_PARAGRAPHS = (300, 5000)
REPEATS = 3


class Run(NamedTuple):
    seconds: float
    megabytes: float
    printed: bytes


def run(*command: object, stdin: Path = Path(os.devnull), cores: int = 1, repeats: int = 1) -> Run:
    """The fastest of some runs, with the peak memory of its largest process. GNU time measures that."""
    pinned = ["taskset", "--cpu-list", ",".join(map(str, sorted(os.sched_getaffinity(0))[:cores]))]
    runs = []
    for _ in range(repeats):
        with stdin.open("rb") as source, tempfile.NamedTemporaryFile() as peak, tempfile.TemporaryFile() as output:
            started = time.perf_counter()
            timed = ["time", "--format=%M", f"--output={peak.name}", *pinned, *map(str, command)]
            subprocess.run(timed, stdin=source, stdout=output, stderr=subprocess.DEVNULL, check=True)
            seconds = time.perf_counter() - started
            runs.append(Run(seconds, int(peak.read()) / 1024, os.pread(output.fileno(), 1024, 0)))
    return min(runs)


class Benchmarks:
    def __init__(self, arguments: argparse.Namespace, scratch: Path) -> None:
        self.peer_commands = {
            "org-zh-en": arguments.org_peer,
            "org-en-zh": arguments.person_peer,
            "person-en-zh": arguments.person_peer,
        }
        self.sizes: list[int] = arguments.sizes
        self.work = Workloads(arguments.data, scratch)
        self.scratch = scratch

    def peers(self) -> None:
        rows = []
        for kind, peer in self.peer_commands.items():
            if peer:
                names = self.work.names(kind, PEER_NAMES)
                rounds = [
                    (self._translate(names, LABELS[kind]), run(*shlex.split(peer), stdin=names)) for _ in range(REPEATS)
                ]
                ours, theirs = map(min, zip(*rounds, strict=True))
                rates = [f"{PEER_NAMES / each.seconds:,.0f}" for each in (ours, theirs)]
                rows.append([kind, *rates, theirs.seconds / ours.seconds])
        print_table(f"{PEER_NAMES:,} names beside the peers", ["Work", "Names/s", "Peer's names/s", "Ratio"], rows)

    def start_up(self) -> None:
        spacy = run(sys.executable, "-c", "import spacy", repeats=REPEATS).seconds
        rows = []
        for kind in LABELS:
            name = self.work.names(kind, 1).read_text("utf-8").strip()
            ours = run(*NAMETRANS, "translate", name, repeats=REPEATS).seconds
            rows.append([kind, f"{ours:.2f}", f"{spacy:.2f}", f"{ours / spacy:.2f}"])
        print_table("One name from the command line", ["Work", "Seconds", "import spacy", "Ratio"], rows)
        rows = []
        for language in ("zh", "en"):
            blank, *ours = (run(*JOB, "start_up", language, depth) for depth in ("blank", "added", "used"))
            costs = [f"{float(each.printed):.2f} s, {each.megabytes - blank.megabytes:.0f} MB" for each in ours]
            rows.append([language, *costs])
        print_table("Adding both translators", ["Pipeline", "Added", "Added and used once"], rows)

    def added_time(self) -> None:
        rows = []
        for language, count in product(("zh", "en"), NEWS_PARAGRAPHS):
            printed = run(*JOB, "added_time", self.work.news(language, count), f"{language}_core_web_sm").printed
            stock, *ours = map(float, printed.split())
            shares = [f"{100 * seconds / stock:.1f}%" for seconds in ours]
            rows.append([f"{language}_core_web_sm", f"{count:,}", *shares])
        header = ["Pipeline", "Paragraphs", "Both translators", "name_finder"]
        print_table("Time added to a stock pipeline", header, rows)

    def interfaces(self) -> None:
        rows = []
        for kind, label in (LABELS | {"mining": "PERSON"}).items():
            index = [self._index] if kind == "mining" else []
            files = [self.work.names(kind, size) for size in self.sizes]
            search = ["--search", *index] if index else []
            rows.append([kind, "command line", *(_shown(self._translate(file, label, *search)) for file in files)])
            for job, interface in (("api", "Python API"), ("pipeline", "pipeline")):
                rows.append([kind, interface, *(_shown(run(*JOB, job, file, label, *index)) for file in files)])
        print_table("Seconds by number of names", ["Work", "Interface", *(f"{size:,}" for size in self.sizes)], rows)

    def mining(self) -> None:
        names = self.work.names("mining", 443)
        seconds = self._translate(names, "PERSON", "--search", self._index).seconds
        print(f"Mining the 443 people of the benchmark, whole command: {443 / seconds:.0f} names/s.\n")

    def documents(self) -> None:
        sizes, rows = [max(size // 10, 1) for size in self.sizes], []
        output = self.scratch / "output"
        for language in ("zh", "en"):
            files = [self.work.documents(language, size) for size in sizes]
            rows.append([f"name_finder, {language}", *(_shown(run(*JOB, "finder", f, language)) for f in files)])
            for form in ("jsonl", "html", "text", "spacy") if language == "zh" else ("jsonl",):
                runs = [run(*NAMETRANS, "annotate", file, "--format", form, "--output", output) for file in files]
                rows.append([f"annotate, {language}, {form}", *map(_shown, runs)])
        files, index = [self.work.documents("zh", size) for size in sizes], self.scratch / "timed-index"
        rows.append(["index, command line", *(_shown(run(*NAMETRANS, "index", f, "--output", index)) for f in files)])
        rows.append(["index, Python API", *(_shown(run(*JOB, "index", file, index)) for file in files)])
        print_table("Seconds by number of paragraphs", ["Work", *(f"{size:,}" for size in sizes)], rows)

    def formats(self) -> None:
        rows = []
        for form in ("csv", "tsv", "xlsx", "jsonl"):
            runs = []
            for size in self.sizes:
                table, output = self.work.table("person-en-zh", size, form), self.scratch / f"output.{form}"
                runs.append(self._translate(table, "PERSON", "--format", form, "--output", output))
            rows.append([form, *map(_shown, runs)])
        print_table("Seconds by rows of people, read and written", ["Format", *(f"{n:,}" for n in self.sizes)], rows)

    def scale(self) -> None:
        small, large = (self.work.names("person-en-zh", size) for size in (self.sizes[-1], 10 * self.sizes[-1]))
        base, one = self._translate(small, "PERSON"), self._translate(large, "PERSON")
        two = self._translate(large, "PERSON", "--jobs", 2, cores=2)
        print(f"{10 * self.sizes[-1]:,} people: {one.seconds:.0f} s and {one.megabytes:.0f} MB,", end=" ")
        print(f"{one.megabytes / base.megabytes:.2f} times the memory for a tenth as many.", end=" ")
        print(f"Two processes are {one.seconds / two.seconds:.2f} times as fast as one.\n")

    def _translate(self, names: Path, label: str, *options: object, cores: int = 1) -> Run:
        form = () if "--format" in options else ("--format", "jsonl")
        return run(*NAMETRANS, "translate", "--input", names, "--label", label, *form, *options, cores=cores)

    @cached_property
    def _index(self) -> Path:
        texts, index = self.scratch / "passages.jsonl", self.scratch / "index"
        texts.write_text("".join(json.dumps(passage) + "\n" for passage in passages(self.work.data)), "utf-8")
        run(*JOB, "index", texts, index)
        return index


def _shown(result: Run) -> str:
    return f"{result.seconds:.2f}"


def main() -> None:
    tables = [name for name in vars(Benchmarks) if not name.startswith("_")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="a folder with train/ and test/")
    parser.add_argument("--org-peer", help="a command that translates the company names on its standard input")
    parser.add_argument("--person-peer", help="a command that transliterates the names on its standard input")
    parser.add_argument("--sizes", type=lambda text: list(map(int, text.split(","))), default="1,1000,100000")
    parser.add_argument("tables", nargs="*", default=tables, help=f"any of {', '.join(tables)}")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        benchmarks = Benchmarks(arguments, Path(scratch))
        for table in arguments.tables:
            getattr(benchmarks, table)()


if __name__ == "__main__":
    main()
