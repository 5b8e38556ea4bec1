"""The examples in the manual run, and print what it says."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
BLOCK = re.compile(r"(<!-- no-check -->\n)?```(python|console)\n(.*?)```", re.DOTALL)


def examples(page, language):
    blocks = BLOCK.findall(page.read_text("utf-8"))
    return [code for skip, kind, code in blocks if kind == language and not skip]


PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
PAGES_WITH = {kind: [page for page in PAGES if examples(page, kind)] for kind in ("python", "console")}


@pytest.fixture
def run(tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PYTHONUTF8": "1",
    }

    def printed(*command):
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8-sig")
        assert done.returncode == 0, done.stderr
        return [line.rstrip() for line in done.stdout.splitlines()]

    return printed


@pytest.mark.parametrize("page", PAGES_WITH["python"], ids=lambda page: page.name)
def test_python_examples(page, run):
    code = "\n".join(examples(page, "python"))
    for pipeline in re.findall(r"\w\w_core_web_sm", code):
        pytest.importorskip(pipeline)
    assert run(sys.executable, "-c", code) == re.findall(r"# Out: (.*)", code)


@pytest.mark.parametrize("page", PAGES_WITH["console"], ids=lambda page: page.name)
def test_console_examples(page, run):
    """A line "..." stands for any lines, and a command shown without output only has to succeed."""
    for example in re.split(r"^\$ ", "".join(examples(page, "console")), flags=re.MULTILINE)[1:]:
        command, *shown = example.rstrip().splitlines()
        printed = "".join(f"{line}\n" for line in run("sh", "-c", command))
        pattern = "".join("(?:.*\n)*" if line == "..." else re.escape(line.rstrip() + "\n") for line in shown)
        assert not shown or re.fullmatch(pattern, printed), f"$ {command}\n{printed}"


def test_the_examples_are_found():
    assert min(map(len, PAGES_WITH.values())) >= 3


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
