"""Finding names in plain strings, with the shipped model."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_nametrans.finder.labels import guess_labels
from spacy_nametrans.finder.names import find_names
from spacy_nametrans.finder.repeats import SUPPORT, repeats
from spacy_nametrans.finder.spans import ACCEPTED, Name
from spacy_nametrans.finder.units import MAX_PASSAGE, keys_of, passages
from spacy_nametrans.known.entities import Entity, Form
from spacy_nametrans.known.names import KnownNames
from spacy_nametrans.known.store import Store
from spacy_nametrans.store import Models, pack, shipped
from spacy_nametrans.training.finder.frames import names_of, read_labelled, text_of


def found(text, **options):
    return [(text[start:end], label) for start, end, label in find_names(shipped(), text, **options)]


def at(text, form, label):
    return Name(text.index(form), text.index(form) + len(form), label)


@pytest.mark.parametrize(
    "line",
    [
        "{PERSON:王明}接受了采访，随后参观了车间。",
        "{ORG:绵阳市涪城区市场监督管理局}副局长{PERSON:何志远}表示，抽检结果将及时公布。",
        "{ORG:北京医科大学第一附属医院}的{PERSON:曾明远}",
        "{ORG:明和智能科技（苏州）有限公司}昨天与{ORG:华为}签署了协议。",
        "{ORG:中國駐肯尼亞大使館}發言人{PERSON:張曉峰}會見了{PERSON:勞拉·本頓}。",
        "该项目由 {PERSON:Laura Benton} 负责，得到了{ORG:世界卫生组织}的支持。",
        "{PERSON:Laura Benton}, an analyst at {ORG:Morgan Stanley}, said {ORG:Huawei} would appeal.",
        "The {ORG:World Health Organization} praised Dr. {PERSON:Zeng Mingyuan}'s work in {LOC:Nairobi}.",
        "{ORG:Suzhou Minghe Electronics Co., Ltd.} hired {PERSON:José Núñez} from the {ORG:University of Leeds}.",
        "记者采访了{PERSON:曾明远}教授。",
        "我在{ORG:中国国际对外交流中心}工作。",
        "今天{LOC:北京}、{LOC:天津}等地有小雨，气温明显下降。",
        "On Monday the train from {LOC:Paris} to {LOC:Berlin} was late.",
        "韩媒：{ORG:三星}将在{LOC:越南}建厂。",
        "国产手术机器人将在{LOC:苏州}试用",
        "{LOC:湖南}{LOC:怀化}{LOC:溆浦县}的{PERSON:张}女士说，{LOC:中}{LOC:法}合作前景广阔。",
        "{ORG:Bologna} beat {ORG:Udinese} 2-0 on Sunday.",
        "{LOC:Bradford} MP {PERSON:Naz Shah} criticised the {ORG:Tories}.",
        "记者从{ORG:⻓春市公安局}获悉，{PERSON:⻢晓东}已经归案。",
    ],
)
def test_news_sentences(line):
    sentence = read_labelled(line)
    assert list(find_names(shipped(), text_of(sentence))) == names_of(sentence)


@pytest.mark.parametrize(
    "address",
    [
        "[官网](https://example.org/北京大学/招生.html)",
        "![合影](images/清华大学校门.png)",
        "https://example.org/wiki/Laura_Benton?from=北京大学",
        "www.example.org/清华大学",
        "example.org/Microsoft",
        "Laura.Benton@Microsoft.com",
        '<img src="北京大学.png">',
    ],
)
def test_nothing_is_marked_inside_an_address(address):
    assert found(f"资料见{address}，请联系曾明远教授。") == [("曾明远", "PERSON")]


def test_an_address_ends_where_the_sentence_goes_on_and_the_text_of_a_link_is_read():
    assert found("详见https://example.org/a.html北京大学也发了通知。") == [("北京大学", "ORG")]
    assert found("请访问[北京大学](https://example.org/北京大学)的网站。") == [("北京大学", "ORG")]


def test_a_name_ends_with_its_sentence_but_not_at_an_abbreviation():
    text = "Mr. Peter J. Walsh wrote to Laura Benton. Harrison told Warner Bros. Discovery about it."
    assert [name for name, _ in found(text)] == ["Peter J. Walsh", "Laura Benton", "Harrison", "Warner Bros. Discovery"]


def test_an_endless_sentence_is_cut_between_names():
    text = "王建国、张晓峰、刘洋、" * 300
    assert max(map(len, passages(text))) <= MAX_PASSAGE
    assert [name for name, _ in found(text)] == ["王建国", "张晓峰", "刘洋"] * 300


def test_script_width_case_and_accents_look_alike():
    assert keys_of("「華為」 ＮＥＳＴＬÉ") == keys_of("“华为”nestle")


def test_a_defined_short_form_is_a_name_everywhere_and_a_party_to_a_contract_is_none():
    text = "浙江明天化工股份有限公司（以下简称“明天化工”）"
    text += "与苏州远大贸易有限公司（以下简称“乙方”）签约。乙方向明天化工付款。"
    names = ["浙江明天化工股份有限公司", "明天化工", "苏州远大贸易有限公司", "明天化工"]
    assert found(text) == [(name, "ORG") for name in names]


@pytest.mark.parametrize("rest", ["明远贸易表示，订单已经恢复。", "公告称，明远贸易将扩大出口。"])
def test_a_defined_short_form_wins_over_a_name_inside_it(rest):
    text = "曲靖明远贸易有限公司（以下简称“明远贸易”）昨天发布公告。" + rest
    assert found(text) == [(name, "ORG") for name in ["曲靖明远贸易有限公司", "明远贸易", "明远贸易"]]


def test_a_long_known_name_is_found_where_the_sentence_gives_no_sign_of_it():
    assert found("依据《 中华人民共和国监察法 》等有关规定") == [("中华人民共和国", "LOC")]


def test_repeats_are_whole_words_and_a_part_counts_less():
    text = "Ann Brown met Anna. Brown and Ann Brown."
    mentions = dict(repeats(text, [Name(0, 9, "PERSON")], ()))
    assert mentions[Name(30, 39, "PERSON")] == ACCEPTED
    assert mentions[Name(20, 25, "PERSON")] == SUPPORT
    assert Name(14, 17, "PERSON") not in mentions


def test_a_hint_counts_by_trust_and_loses_its_article_and_possessive():
    text = "We read the weather forecast's last line."
    hints = [at(text, "the weather forecast's", "ORG")]
    assert found(text, hints=hints, trust=0.3) == []
    assert found(text, hints=hints, trust=1) == [("weather forecast", "ORG")]


def test_nothing_overlaps_a_fixed_entity():
    text = "曾明远在清华大学工作。"
    assert found(text, fixed=[at(text, "清华", "PRODUCT")]) == [("曾明远", "PERSON")]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.text(max_size=6) | st.sampled_from(["王明", "大学", "公司", "Ann Lee", " ", "\n", "·", "\ud800"])))
def test_any_text_gives_ordered_trimmed_names(parts):
    text = "".join(parts)
    names = list(find_names(shipped(), text))
    assert all(first.end <= second.start for first, second in pairwise(names))
    assert all(text[start:end] == text[start:end].strip() != "" for start, end, _ in names)


@pytest.mark.parametrize(
    ("label", "names"),
    [
        ("PERSON", ["曾明远", "歐陽明遠", "劳拉·本顿", "滨崎步", "马斯克", "BENTON, Laura", "Zeng Mingyuan", "Benton"]),
        ("ORG", ["曲靖明远贸易有限公司", "曾明远基金会", "华为", "发改委", "明远科技", "比亚迪", "台積電"]),
        ("ORG", ["Laura Benton Foundation", "Morgan Stanley", "Boeing", "Benton & Sons Ltd", "UNESCO"]),
        ("PERSON", ["Wang Jing", "Li An", "王明", "Trump"]),
        ("LOC", ["乌鲁木齐", "Paris", "臺南", "明远镇", "本顿河", "Benton County", "Lake Zorba"]),
    ],
)
def test_labels_of_bare_names(label, names):
    assert dict(zip(names, guess_labels(shipped(), names), strict=True)) == dict.fromkeys(names, label)


def test_any_string_gets_a_label():
    assert set(guess_labels(shipped(), ["", " ", "...", "123", "😀"])) <= {"PERSON", "ORG", "LOC"}


def test_a_known_bearer_decides_the_label():
    entity = Entity("ORG", 3.5, [Form("Laura Benton", "mine", 1.0)], [Form("劳拉·本顿", "mine", 1.0)])
    assert guess_labels(shipped(), ["劳拉本顿", "Laura Benton"], KnownNames([Store.of([entity])])) == ["ORG", "ORG"]


def test_a_classifier_of_version_1_keeps_its_weights_and_its_whole_names():
    data = {"weights": {"bias": -1.0, "^王": 3.0}, "exceptions": {"王朝": "ORG", "甲乙": "PERSON"}}
    models = Models({"finder/labels": pack(data)})
    assert guess_labels(models, ["王甲", "王朝", "甲乙", "丙丁"], KnownNames(())) == ["PERSON", "ORG", "PERSON", "ORG"]
