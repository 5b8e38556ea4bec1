"""The Spark recipe, on a cluster of two executors on this machine."""

import json
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

EXAMPLES = Path(__file__).parent.parent / "examples"


def test_a_cluster_gives_the_results_of_one_process(tmp_path):
    home = Path(pytest.importorskip("pyspark").__file__).parent
    if not shutil.which("java"):
        pytest.skip("Spark needs Java")
    paragraphs = [line for line in (EXAMPLES / "news-zh.txt").read_text("utf-8").splitlines() if line]
    documents = [{"id": str(number), "text": text} for number, text in enumerate(paragraphs)]
    (tmp_path / "archive").mkdir()
    for half in (0, 1):
        (tmp_path / f"archive/{half}.jsonl").write_text("\n".join(map(json.dumps, documents[half::2])), "utf-8")
    environment = {"SPARK_HOME": str(home), "SPARK_LOCAL_IP": "127.0.0.1", "PYSPARK_PYTHON": sys.executable}
    cluster = ["--master", "local-cluster[2,1,1024]", "--conf", "spark.ui.enabled=false"]
    command = [home / "bin/spark-submit", *cluster, EXAMPLES / "spark.py", "archive", "names"]
    done = subprocess.run(
        command, cwd=tmp_path, env=os.environ | environment, capture_output=True, text=True, timeout=400
    )
    assert done.returncode == 0, done.stderr[-3000:]

    rows = [json.loads(line) for part in tmp_path.glob("names/*.json") for line in part.read_text("utf-8").splitlines()]
    expected = list(runpy.run_path(EXAMPLES / "spark.py")["names_in"](SimpleNamespace(**row) for row in documents))
    assert len(expected) > 3
    assert sorted(tuple(map(row.get, ("id", "start", "label", "name", "translation"))) for row in rows) == sorted(
        expected
    )
