import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import spacy
from spacy.tokens import DocBin
from spacy.training import Example

from spacy_nametrans.errors import InputError, ModelError
from spacy_nametrans.pipeline import base
from spacy_nametrans.search.local import build_index

ROOT = Path(__file__).parents[2]
PEOPLE = ["曾明远", "比尔·盖茨", "盖茨"]
ORGS = ["曲靖明远贸易有限公司", "北京医科大学第一附属医院", "青禾书院"]
TEXTS = [f"{person}访问了{org}。" for person in PEOPLE for org in ORGS] + ["", "比尔·盖茨来了，盖茨走了。"]


@pytest.fixture
def nlp(pipeline, glossary):
    return pipeline("zh", people=PEOPLE, orgs=ORGS, glossary=glossary(("青禾书院", "Greenfield Academy")))


def results(docs):
    return [[ent._.translation_candidates for ent in doc.ents] for doc in docs]


def test_batches_and_order_change_nothing(nlp, pipeline, glossary):
    fresh = pipeline("zh", people=PEOPLE, orgs=ORGS, glossary=glossary(("青禾书院", "Greenfield Academy")))
    assert results(map(nlp, TEXTS)) == results(fresh.pipe(TEXTS[::-1], batch_size=4))[::-1]


def test_a_saved_pipeline_needs_none_of_its_sources(nlp, tmp_path):
    expected = results(nlp.pipe(TEXTS))
    nlp.to_disk(tmp_path / "nlp")
    (tmp_path / "glossary.tsv").unlink()
    loaded = spacy.load(tmp_path / "nlp")
    shutil.rmtree(tmp_path / "nlp")
    assert results(loaded.pipe(TEXTS)) == expected
    assert loaded("青禾书院").ents[0]._.translation == "Greenfield Academy"


@pytest.mark.parametrize("name", ["org_scfg_translator", "person_web_translator"])
def test_bytes_and_pickle(nlp, name):
    expected = results(nlp.pipe(TEXTS))
    component = nlp.get_pipe(name)
    for copy in (nlp.create_pipe(name).from_bytes(component.to_bytes()), pickle.loads(pickle.dumps(component))):
        assert results(copy.pipe(nlp.pipe(TEXTS, disable=[name]))) == expected


@pytest.mark.parametrize("method", ["spawn", "fork"])
def test_worker_processes_agree_with_one(pipeline, tmp_path, method):
    if method == "fork" and sys.platform != "linux":
        pytest.skip("fork is safe on Linux only")
    build_index([{"text": "青禾书院（Greenfield Academy）招生。"}], tmp_path / "index")
    search = {"@misc": "nametrans.LocalSearch.v1", "path": str(tmp_path / "index")}
    pipeline("zh", people=PEOPLE, orgs=ORGS, search=search).to_disk(tmp_path / "nlp")
    code = f"""
import multiprocessing, spacy, sys
multiprocessing.set_start_method({method!r})
nlp = spacy.load(sys.argv[1])
one, two = ([[e._.translation_candidates for e in d.ents] for d in nlp.pipe({TEXTS!a}, n_process=n, batch_size=3)]
            for n in (1, 2))
print(one == two, sum(map(len, two)))"""
    run = subprocess.run([sys.executable, "-c", code, tmp_path / "nlp"], capture_output=True, text=True, timeout=200)
    assert run.stdout.split() == ["True", "20"], run.stderr


def test_a_bare_initialize_keeps_the_models_and_the_glossary(nlp):
    nlp.remove_pipe("entity_ruler")
    nlp.initialize()
    nlp.add_pipe("entity_ruler", first=True).add_patterns([{"label": "ORG", "pattern": org} for org in ORGS])
    found = [ent._.translation for ent in nlp("青禾书院和曲靖明远贸易有限公司").ents]
    assert found == ["Greenfield Academy", "Qujing Mingyuan Trading Co., Ltd."]


def test_a_bad_source_leaves_the_component_as_it_was(nlp, tmp_path):
    component = nlp.get_pipe("org_scfg_translator")
    with pytest.raises(ModelError, match="holds no trained models"):
        component.initialize(models=tmp_path)
    with pytest.raises(InputError, match=r"missing\.csv"):
        component.initialize(glossary=tmp_path / "missing.csv")
    assert nlp("青禾书院").ents[0]._.translation == "Greenfield Academy"


def test_a_truncated_or_newer_component_is_refused(nlp, monkeypatch):
    component = nlp.get_pipe("person_web_translator")
    content = component.to_bytes()
    with pytest.raises(ModelError, match="truncated or damaged"):
        component.from_bytes(content[: len(content) // 2])
    with monkeypatch.context() as patch:
        patch.setattr(base, "FORMAT_VERSION", 99)
        content = component.to_bytes()
    with pytest.raises(ModelError, match="format version 99"):
        component.from_bytes(content)


@pytest.mark.parametrize("name", ["default", "published"])
def test_the_configs_assemble(name):
    config = spacy.util.load_config(ROOT / f"configs/{name}.cfg")
    nlp = spacy.util.load_model_from_config(config, auto_fill=True)
    nlp.initialize()
    ent = nlp("北京医科大学第一附属医院昨天发布了公告。").ents[0]
    assert "First Affiliated Hospital" in ent._.translation
    steps = vars(nlp.get_pipe("org_scfg_translator").translator.grammar)
    assert set(steps.values()) == {name == "default"}


def test_scoring_a_table_and_a_docbin(nlp, tmp_path):
    table = tmp_path / "names.csv"
    table.write_text(
        "source,references,label\n曾明远,Tsang | zeng ming-yuan,PERSON\n吕明远,Someone Else,person\n", "utf-8"
    )
    gold = nlp("青禾书院招生。")
    DocBin(docs=[gold], store_user_data=True).to_disk(tmp_path / "gold.spacy")
    nlp.remove_pipe("entity_ruler")
    read = spacy.registry.readers.get("nametrans.Examples.v1")
    scores = nlp.evaluate(list(read(table)(nlp)))
    assert (scores["person_translation_top1"], scores["org_translation_top1"]) == (0.5, None)
    assert nlp.evaluate(list(read(tmp_path / "gold.spacy")(nlp)))["org_translation_top1"] == 1.0


def test_scoring_the_finder():
    nlp = spacy.blank("en")
    nlp.add_pipe("name_finder")
    gold = {"entities": [(0, 12, "PERSON"), (23, 28, "ORG")]}
    scores = nlp.evaluate([Example.from_dict(nlp.make_doc("Laura Benton said that apple pie is good."), gold)])
    assert (scores["ents_p"], scores["ents_r"]) == (1.0, 0.5)


def test_a_saved_pipeline_holds_each_model_once(tmp_path):
    nlp = spacy.blank("zh")
    for factory in ("org_scfg_translator", "person_web_translator", "place_translator"):
        nlp.add_pipe(factory)
    nlp.to_disk(tmp_path)
    files = nlp.get_pipe("place_translator").models.files(["org", "person", "place", "matching", "mining"])
    assert sum(path.stat().st_size for path in tmp_path.rglob("*.model")) < 1.01 * sum(map(len, files.values()))
    alone = spacy.load(tmp_path, exclude=["org_scfg_translator", "person_web_translator"])
    assert alone.get_pipe("place_translator").translator.translate(["明远河"], "LOC")[0][0]["text"] == "Mingyuan River"
    next(tmp_path.glob(f"{base.MODELS}/*")).unlink()
    with pytest.raises(ModelError, match="Copy the whole folder"):
        spacy.load(tmp_path)
