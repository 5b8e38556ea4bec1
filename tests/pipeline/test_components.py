import subprocess
import sys

import pytest
import spacy
from confection import ConfigValidationError
from spacy.tokens import Doc, DocBin, Span

from spacy_nametrans import translate
from spacy_nametrans.errors import InputError
from spacy_nametrans.pipeline.extensions import to_json
from spacy_nametrans.search.local import build_index

COMPANY = "曲靖明远贸易有限公司"
IN_ENGLISH = "Qujing Mingyuan Trading Co., Ltd."


def translations(doc):
    return [ent._.translation for ent in doc.ents]


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.strip()


def test_a_chinese_pipeline_translates_into_english(pipeline):
    nlp = pipeline("zh", people=["曾明远"], orgs=[COMPANY, "BBC"])
    doc = nlp(f"{COMPANY}的曾明远接受BBC采访。")
    assert translations(doc) == [IN_ENGLISH, "Zeng Mingyuan", None]
    assert doc.ents[0]._.translation_candidates == translate([COMPANY], "ORG")[0]
    assert doc.ents[2]._.translation_candidates == []


@pytest.mark.parametrize(
    ("language", "config", "expected"),
    [
        ("en", {}, ["劳拉·本顿", None]),
        ("en", {"script": "traditional"}, ["勞拉·本頓", None]),
        ("en", {"target": "en"}, [None, "Zeng Mingyuan"]),
        ("de", {}, ["劳拉·本顿", "Zeng Mingyuan"]),
    ],
)
def test_direction_and_script(pipeline, language, config, expected):
    nlp = pipeline(language, people=["Laura Benton", "曾明远"], **config)
    assert translations(nlp("Laura Benton , 曾明远")) == expected


def test_labels_and_span_groups():
    nlp = spacy.blank("en")
    nlp.add_pipe("person_web_translator", config={"labels": ["AUTHOR"], "spans_key": "names"})
    doc = nlp.make_doc("Laura Benton met Anna")
    doc.spans["names"] = [Span(doc, 0, 2, "AUTHOR"), Span(doc, 3, 4, "PERSON")]
    assert [span._.translation for span in nlp(doc).spans["names"]] == ["劳拉·本顿", None]
    assert nlp("A text without the group.").spans == {}


@pytest.mark.parametrize(
    "config", [{"target": "fr"}, {"script": "pinyin"}, {"labels": "ORG"}, {"colour": 1}, {"search": "x"}]
)
def test_a_bad_setting_is_refused_when_the_component_is_added(config):
    with pytest.raises((ConfigValidationError, InputError), match=next(iter(config))):
        spacy.blank("zh").add_pipe("org_scfg_translator", config=config)


def test_an_unknown_step_is_named():
    with pytest.raises(InputError, match="Unknown step 'latice'"):
        spacy.blank("zh").add_pipe("org_scfg_translator", config={"grammar": {"latice": False}})


def test_a_search_service_comes_from_the_config(pipeline, tmp_path):
    page = {
        "text": "汉学家卞罗兰（Laura Benton）在杭州演讲。卞罗兰说，她已研究宋词三十年。",
        "url": "https://example.org/1",
    }
    build_index([page], tmp_path / "index")
    search = {"@misc": "nametrans.LocalSearch.v1", "path": str(tmp_path / "index")}
    pipeline("en", people=["Laura Benton"], search=search).to_disk(tmp_path / "nlp")
    doc = spacy.load(tmp_path / "nlp")("Laura Benton spoke. Laura Benton left.")
    best = doc.ents[1]._.translation_candidates[0]
    assert (best["text"], best["method"], best["evidence"][0]["url"]) == ("卞罗兰", "web", page["url"])


def test_a_glossary_wins_in_both_directions_and_for_a_parent(pipeline, glossary):
    path = glossary(("青禾医科大学", "Greenfield University of Medicine"), ("曾明远", "Michael Tsang"))
    chinese = pipeline("zh", people=["曾明遠"], orgs=["青禾医科大学第一附属医院"], glossary=path)
    assert translations(chinese("青禾医科大学第一附属医院的曾明遠")) == [
        "First Affiliated Hospital of Greenfield University of Medicine",
        "Michael Tsang",
    ]
    assert translations(pipeline("en", people=["MICHAEL TSANG"], glossary=path)("MICHAEL TSANG")) == ["曾明远"]


def test_an_overlong_entity_does_not_stop_its_document():
    nlp = spacy.blank("zh")
    nlp.add_pipe("org_scfg_translator")
    doc = Doc(nlp.vocab, ["公司" * 5000, COMPANY], [False, False], ents=["B-ORG", "B-ORG"])
    assert translations(nlp(doc)) == [None, IN_ENGLISH]


def test_one_range_has_one_translation_and_moved_edges_have_none(pipeline):
    doc = pipeline("en", people=["Laura Benton"])("Laura Benton spoke")
    assert Span(doc, 0, 2, "ORG")._.translation == "劳拉·本顿"
    assert Span(doc, 0, 3, "PERSON")._.translation is None


def test_translations_survive_export(pipeline):
    nlp = pipeline("zh", orgs=[COMPANY])
    doc = nlp(f"{COMPANY}成立。")
    stored = DocBin(docs=[doc], store_user_data=True).to_bytes()
    assert translations(next(DocBin().from_bytes(stored).get_docs(nlp.vocab))) == [IN_ENGLISH]
    assert to_json(doc)["underscore_span"]["translation"][0]["value"] == IN_ENGLISH
    assert to_json(nlp("没有名字。"))["text"] == "没有名字。"


def test_the_error_handler_gets_a_failure(pipeline, monkeypatch):
    nlp, seen = pipeline("zh", orgs=[COMPANY]), []
    monkeypatch.setattr(nlp.get_pipe("org_scfg_translator").translator, "translate", None)
    nlp.set_error_handler(lambda name, component, docs, error: seen.append((name, type(error))))
    assert [doc.text for doc in nlp.pipe([COMPANY])] == [COMPANY]
    assert seen == [("org_scfg_translator", TypeError)]


def test_the_factories_need_no_import():
    code = f"""
import spacy
nlp = spacy.blank("zh")
nlp.add_pipe("name_finder"); nlp.add_pipe("org_scfg_translator")
print(ascii(nlp({COMPANY + "昨天发布了公告。"!a}).ents[0]._.translation))"""
    assert python(code) == repr(IN_ENGLISH)


def test_an_unrelated_pipeline_imports_none_of_the_work():
    code = "import spacy, sys; before = set(sys.modules); spacy.blank('de'); print(*set(sys.modules) - before)"
    imported = set(python(code).split())
    assert "spacy_nametrans.pipeline.factories" in imported
    heavy = {"spacy_nametrans.translator", "opencc", "onnxruntime", "pypinyin", "spacy_pkuseg", "tantivy", "httpx"}
    assert not imported & heavy


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("zh_core_web_sm", "昨天，清华大学举行了开学典礼。", "Tsinghua University"),
        ("en_core_web_sm", "Yesterday Laura Benton said that she would resign.", "劳拉·本顿"),
    ],
)
def test_after_a_stock_pipeline(name, text, expected):
    pytest.importorskip(name)
    nlp = spacy.load(name)
    nlp.add_pipe("org_scfg_translator")
    nlp.add_pipe("person_web_translator")
    assert expected in translations(nlp(text))


def test_a_doubted_span_gets_a_lower_confidence_unless_the_glossary_has_it(pipeline, glossary):
    nlp = pipeline("zh", people=["王明", "李华"], glossary=glossary(("李华", "Howard Lee")))
    sure, doubted = nlp("王明和李华"), nlp("王明和李华", disable=["person_web_translator"])
    for ent in doubted.ents:
        ent._.name_probability = 0.5
    nlp.get_pipe("person_web_translator")(doubted)
    (before, listed_before), (after, listed_after) = (
        [ent._.translation_candidates[0] for ent in doc.ents] for doc in (sure, doubted)
    )
    assert after["text"] == before["text"] == "Wang Ming"
    assert after["confidence"] == pytest.approx(0.7 * before["confidence"], abs=0.001)
    assert "may not be a name" in after["evidence"][-1]["text"]
    assert listed_after == listed_before
