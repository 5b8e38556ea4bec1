"""Models that earlier releases trained: those of 0.1.0 in a saved pipeline, and those of 0.2.0 in a folder."""

from pathlib import Path

import pytest
import spacy

from spacy_nametrans.org.engine import OrgEngine
from spacy_nametrans.org.kinds import BODY
from spacy_nametrans.org.migration import TAUGHT_FAME, recorded_names
from spacy_nametrans.org.model import load_dictionary
from spacy_nametrans.store import Models, shipped

STORED = Path(__file__).parents[1] / "stored"


@pytest.fixture(scope="module")
def models():
    nlp = spacy.load(STORED / "pipeline-1")
    return nlp.get_pipe("org_scfg_translator").translator.models


def test_the_whole_names_leave_the_dictionary_for_the_store(models):
    taught = [entity for entity in recorded_names(models) if entity.fame == TAUGHT_FAME]
    assert taught
    dictionary = models.get(load_dictionary)
    assert not any(BODY in dictionary.kinds(entity.zh[0].text) for entity in taught)


def test_the_shipped_models_have_no_names_to_hand_over():
    assert not list(recorded_names(shipped()))


def test_every_path_works_on_the_upgraded_models(models):
    engine = OrgEngine(models)
    assert engine.translate(["Oslo Herald"], "zh")[0][0]["text"] == "奥斯陆先驱报"
    assert "Mingyuan" in engine.translate(["北京明远科技有限公司"], "en")[0][0]["text"]


def test_models_of_version_2_open():
    engine = OrgEngine(Models.from_folder(STORED / "org-2"))
    assert engine.translate(["武汉海洋会馆"], "en")[0][0]["text"] == "Guild for Oceans, Wuhan"
    assert engine.translate(["北京明远音乐有限公司"], "en")[0][0]["text"] == "Beijing Mingyuan Music Co., Ltd."
    assert [found[0]["text"] for found in engine.translate(["Guild for Oceans, Wuhan", "Oslo Herald"], "zh")] == [
        "武汉海洋会馆",
        "奥斯陆号角报",
    ]
