"""The steps of the published method, on the patent's own names."""

from dataclasses import fields

import pytest

from spacy_nametrans.org.analysis.chunker import Chunker, split_units
from spacy_nametrans.org.analysis.pkuseg import Pkuseg
from spacy_nametrans.org.engine import OrgEngine
from spacy_nametrans.org.kinds import BRACKET, HEAD, MODIFIER, NUMBER, PLACE
from spacy_nametrans.org.steps import Steps
from spacy_nametrans.org.words import Word
from spacy_nametrans.store import shipped


def tree_of(translator, name):
    return next(item["tree"] for item in translator.translate([name], "en")[0][0]["evidence"] if "tree" in item)


def chunks_of(node):
    chunks = {}
    for child in node["children"]:
        chunks[child["label"]] = chunks.get(child["label"], "") + child["source"]
    return chunks


def test_the_first_name_has_three_chunks(patent):
    tree = tree_of(patent, "中国国际对外交流中心")
    assert chunks_of(tree) == {"FC": "中国", "SC": "国际对外交流", "TC": "中心"}
    assert {"China", "International", "Exchange", "Center"} <= set(tree["target"].split())


@pytest.mark.parametrize("method", ["patent", "translator"])
def test_the_second_name_has_two_units(method, request):
    tree = tree_of(request.getfixturevalue(method), "北京医科大学第一附属医院")
    assert [unit["source"] for unit in tree["children"]] == ["北京医科大学", "第一附属医院"]
    assert tree["target"] == "First Affiliated Hospital of Beijing Medical University"


def test_a_matching_rule_star_goes_before_ordinary_rules(patent):
    candidates = patent.translate(["挪威驻肯尼亚大使馆"], "en")[0]
    rules = [candidate["evidence"][0]["tree"]["rule"] for candidate in candidates]
    assert all(rule.startswith("rule* <country> 驻 <country> 大使馆 → ") for rule in rules)
    assert candidates[0]["text"] in {"Norwegian Embassy in Kenya", "Embassy of Norway in Kenya"}


def test_the_patent_alone_scores_by_probabilities_and_knows_no_names(patent):
    best = patent.translate(["清华大学"], "en")[0][0]
    assert best["method"] == "grammar"
    assert best["evidence"][0]["tree"]["score"] <= 0


def test_pkuseg_needs_no_download(monkeypatch):
    monkeypatch.setattr("socket.socket", None)
    assert Pkuseg(shipped()).cut("上海食品有限公司") == ["上海", "食品", "有限公司"]


def test_each_unit_has_one_head_and_a_closing_bracket_stands_alone():
    kinds = [PLACE, HEAD, NUMBER, MODIFIER, HEAD, BRACKET]
    words = tuple(map(Word, ["南京", "大学", "第二", "附属", "医院", "(东院)"], kinds))
    assert split_units(words) == [words[:2], words[2:5], words[5:]]


def test_the_chunker_takes_the_likeliest_path():
    chunker = Chunker(
        {
            "words": {"FC": {"<place>": 9}, "SC": {"化学": 8, "职业": 1}, "TC": {"学院": 5, "职业": 4}},
            "transitions": {
                "": {"FC": 5, "SC": 4},
                "FC": {"SC": 4, "TC": 1},
                "SC": {"SC": 4, "TC": 5},
                "TC": {"TC": 4},
            },
        }
    )
    assert chunker.chunks(["<place>", "化学", "职业", "学院"]) == ("FC", "SC", "TC", "TC")
    assert chunker.chunks(["<place>", "职业", "化学", "学院"]) == ("FC", "SC", "SC", "TC")
    assert chunker.chunks(["化学"]) == ("TC",)


@pytest.mark.parametrize("step", [field.name for field in fields(Steps)])
def test_each_step_can_be_switched_off_alone(step, translator):
    names = ["清华大学", "曾明远基金会", "汕头职业技术学院", "宁波市明远海洋生物科技研究所", "北京鑫辉伟业服装有限公司"]
    without = OrgEngine(shipped(), Steps(**{step: False})).translate(names, "en")
    assert all(without)
    assert without != translator.translate(names, "en")
