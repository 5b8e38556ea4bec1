"""The training workflow, from the assets and a user's own pairs to a packaged pipeline."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import spacy

from spacy_nametrans import store
from spacy_nametrans.cli.workflow import refresh
from spacy_nametrans.errors import InputError, MissingDependency
from spacy_nametrans.training.corpus import Corpus
from spacy_nametrans.training.parts import PARTS, fit_part

ROOT = Path(__file__).parents[2]
PLACES = {"杭州": "Hangzhou", "成都": "Chengdu", "南京": "Nanjing", "武汉": "Wuhan", "昆明": "Kunming"}
HEADS = {"局": "Bureau", "协会": "Association", "中心": "Center", "学院": "College", "医院": "Hospital"}


def test_from_pairs_to_a_packaged_pipeline(tmp_path):
    pytest.importorskip("torch", reason="needs the train extra")
    for name in ("assets", "configs", "spacy_nametrans", "tests"):
        (tmp_path / name).symlink_to(ROOT / name)
    shutil.copy(ROOT / "project.yml", tmp_path)
    (tmp_path / "org-pairs-mine.csv").write_text("zh,en\n青禾医科大学,Greenfield University of Medicine\n", "utf-8")
    shipped = store.shipped().files(PARTS)

    command = [sys.executable, "-m", "spacy", "project", "run", "all", tmp_path, "--vars.data", "org-pairs-mine.csv"]
    done = subprocess.run(command, capture_output=True, text=True)

    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    assert "1  org-pairs-mine.csv" in done.stdout
    scores = json.loads((tmp_path / "training/scores.json").read_text())
    assert min(scores["org_translation_top1"], scores["person_translation_top1"]) > 0.5
    [name] = spacy.load(tmp_path / "training/pipeline")("青禾医科大学昨天发布了招生公告。").ents
    assert name._.translation == "Greenfield University of Medicine"
    assert list(tmp_path.glob("packages/*/dist/*.whl"))
    assert store.shipped().files(PARTS) == shipped


def test_initialize_adds_given_data_to_a_component(tmp_path):
    pairs = [f"{a}青禾{b},{PLACES[a]} Greenery {HEADS[b]}\n" for a in PLACES for b in HEADS]
    (tmp_path / "org-pairs.csv").write_text("zh,en\n" + "".join(pairs), "utf-8")
    (tmp_path / "org-words.csv").write_text("zh,en,kind\n青禾,Greenery,modifier\n", "utf-8")
    component = spacy.blank("zh").add_pipe("org_scfg_translator")
    general = component.translator.translate(["绵阳市涪城区市场监督管理局"], "ORG")[0][0]["text"]

    component.initialize(data=[tmp_path])

    taught, new, kept = component.translator.translate(
        ["杭州青禾局", "曲靖青禾协会", "绵阳市涪城区市场监督管理局"], "ORG"
    )
    assert taught[0]["evidence"][0] == {"kind": "record", "source": "your training pairs"}
    assert new[0]["text"] == "Qujing Greenery Association"
    assert kept[0]["text"] == general


def test_training_from_nothing_needs_enough_pairs(tmp_path):
    (tmp_path / "org-pairs.csv").write_text("zh,en\n杭州青禾局,Hangzhou Greenery Bureau\n", "utf-8")
    with pytest.raises(InputError, match="training needs 10"):
        fit_part("org", Corpus([tmp_path, ROOT / "assets/org-words-heads.tsv"]), tmp_path / "models", {})


def test_a_missing_library_names_the_extra(tmp_path, monkeypatch):
    for module in [name for name in sys.modules if name.startswith("spacy_nametrans.training.finder")]:
        monkeypatch.delitem(sys.modules, module)
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(MissingDependency, match=r"\[train\]"):
        fit_part("finder", Corpus([ROOT / "assets"]), tmp_path, {})


def test_refresh_replaces_only_the_trained_parts(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "SHIPPED", tmp_path / "shipped")
    for name in ("org/old", "person/kept"):
        store.save(store.SHIPPED, name, {})
    store.save(tmp_path / "trained", "org/new", {})
    refresh(tmp_path / "trained")
    assert sorted(store.Models().files(PARTS)) == ["org/new", "person/kept"]
