"""Nothing leaves the machine or is left in the home folder, as the kernel sees it: native libraries count too.

Each program runs in a network namespace of its own, which has no route anywhere.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
ISOLATED = ["unshare", "--map-root-user", "--net"]
UPLOAD_SECONDS = 12
"""ONNX Runtime's uploader first wakes about nine seconds after the import."""

COUNT_ATTEMPTS = """
names, values = (line.split() for line in open("/proc/net/snmp") if line.startswith("Ip:"))
counters = dict(zip(names, values))
if os.path.exists("/proc/net/snmp6"):
    counters |= dict(line.split() for line in open("/proc/net/snmp6"))
print(sum(int(count) for name, count in counters.items() if name.endswith(("OutRequests", "OutNoRoutes"))))
"""
EVERYDAY_USE = f"""
import time
import spacy
from spacy_nametrans import translate
from spacy_nametrans.search.local import LocalSearch, build_index

assert all(translate(["Laura Bentonne", "劳拉·本顿", "青禾包装有限公司", "Harbin Institute of Optics", "青禾县"]))
awake = time.monotonic() + {UPLOAD_SECONDS}
build_index([{{"text": "传教士利玛窦（Matteo Ricci）抵达北京。"}}], "index")
assert all(translate(["Matteo Ricci"], "PERSON", search=LocalSearch("index")))
nlp = spacy.blank("zh")
for component in ("name_finder", "person_web_translator", "org_scfg_translator"):
    nlp.add_pipe(component)
assert nlp("北京大学教授王小明昨天表示欢迎。").ents
assert "onnxruntime" in sys.modules
time.sleep(max(awake - time.monotonic(), 0))
"""
AFTER_THE_RUNTIME = """
import onnxruntime
from onnxruntime.datasets import get_example
from spacy_nametrans.graphs import load_graph

graph = open(get_example("sigmoid.onnx"), "rb").read()
for _ in range(1000):  # about one session in a hundred is reported
    {load}(graph)
"""


@pytest.fixture(autouse=True, scope="module")
def namespaces():
    if not shutil.which("unshare") or subprocess.run([*ISOLATED, "true"]).returncode:
        pytest.skip("this account cannot make a network namespace")


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


def attempts_to_send(program, home):
    """The environment is bare, since variables such as CI switch some telemetry off."""
    command = [*ISOLATED, sys.executable, "-c", f"import os, sys\n{program}\n{COUNT_ATTEMPTS}"]
    environment = {"HOME": str(home), "PATH": os.environ["PATH"], "PYTHONPATH": str(ROOT)}
    return int(subprocess.check_output(command, cwd=home.parent, env=environment))


def test_an_attempt_to_send_is_seen(home):
    assert attempts_to_send("import socket; socket.socket().connect_ex(('127.0.0.1', 9))", home) > 0


def test_everyday_use_sends_nothing_and_leaves_the_home_folder_empty(home):
    assert attempts_to_send(EVERYDAY_USE, home) == 0
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(("load", "reported"), [("onnxruntime.InferenceSession", True), ("load_graph", False)])
def test_our_models_stay_out_of_the_reports_of_a_program_that_imported_the_runtime_first(home, load, reported):
    attempts_to_send(AFTER_THE_RUNTIME.format(load=load), home)
    queue = b"".join(file.read_bytes() for file in home.rglob("*") if file.is_file())
    if not queue:
        pytest.skip("this build of ONNX Runtime has no telemetry")
    assert (b"SessionCreation" in queue) == reported
