"""Pipelines saved with each format version keep opening. They hold tiny models and a glossary."""

from pathlib import Path

import pytest
import spacy

from spacy_nametrans import store
from spacy_nametrans.errors import ModelError
from spacy_nametrans.search.local import LocalSearch, build_index
from spacy_nametrans.translator import GrammarSteps, Translator

pytestmark = pytest.mark.filterwarnings("ignore:.*W095")  # saved by another release of spaCy


@pytest.fixture(scope="module")
def stored():
    return spacy.load(Path(__file__).parents[1] / "stored/pipeline-1")


@pytest.fixture(scope="module")
def translator(stored):
    return stored.get_pipe("org_scfg_translator").translator.replace(target=None)


def best(translator, name, label):
    return translator.translate([name], label)[0][0]["text"]


def test_version_2_with_its_finder_of_places():
    nlp = spacy.load(Path(__file__).parents[1] / "stored/pipeline-2")
    assert [(ent.text, ent.label_, ent._.translation) for ent in nlp("王明去了青禾湾和明远村。").ents] == [
        ("王明", "PERSON", None),
        ("青禾湾", "LOC", "Qinghe Cove"),  # the shipped model has Bay
        ("明远村", "LOC", "Farbright"),
    ]


def test_the_finder_and_the_grammar(stored):
    ents = stored("杭州市教育局局长王明说，学校已经开学。").ents
    assert [(ent.text, ent._.translation) for ent in ents] == [
        ("杭州市教育局", "Hangzhou Municipal Education Bureau"),
        ("王明", None),
    ]


@pytest.mark.parametrize(
    ("name", "label", "expected"),
    [
        ("Hangzhou Municipal Education Bureau", "ORG", "杭州市教育局"),
        ("青禾书院", "ORG", "Greenfield Academy"),
        ("王明", "PERSON", "Wang Ming"),
        ("Laura Benton", "PERSON", "拉兹·本顿"),  # the tiny model's mistake, which the shipped one does not make
    ],
)
def test_the_other_directions_and_the_glossary(translator, name, label, expected):
    assert best(translator, name, label) == expected


def test_the_segmenter_and_the_miner(translator, tmp_path):
    assert "Education" in best(translator.replace(grammar=GrammarSteps(lattice=False)), "杭州市教育局", "ORG")
    build_index([{"text": "物理学家萝拉·本顿（Laura Benton）说，实验已经完成。"}], tmp_path / "index")
    assert best(translator.replace(search=LocalSearch(tmp_path / "index")), "Laura Benton", "PERSON") == "萝拉·本顿"


def test_a_truncated_model_file_is_named(translator, tmp_path):
    for name, content in translator.models.files(["org"]).items():
        store.write(tmp_path / f"{name}.model", content[:-100] if name == "org/grammar" else content)
    with pytest.raises(ModelError, match="org/grammar is truncated"):
        Translator(models=store.Models.from_folder(tmp_path)).translate(["杭州市教育局"], "ORG")


@pytest.mark.parametrize(
    ("source", "replaced"),
    [("org/tagger", "org/grammar"), ("person/titles", "person/names-en"), ("org/tagger", "finder/labels")],
)
def test_a_model_file_that_was_copied_over_another_is_named(source, replaced):
    files = store.shipped().files(["org", "person", "finder"])
    translator = Translator(models=store.Models(files | {replaced: files[source]}))
    with pytest.raises(ModelError, match=replaced):
        translator.translate(["青禾市明远教育局", "曾明远"])
