from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_nametrans import check, harvest
from spacy_nametrans.documents.occurrences import occurrences
from spacy_nametrans.errors import InputError

SOURCE = "香港行政长官李家超昨天会见了北京教授曾明远。\n曾明远在清华大学工作。"
RIGHT = (
    "Hong Kong Chief Executive John Lee met Beijing Professor Zeng Mingyuan yesterday.\n"
    "Zeng Mingyuan works at Tsinghua University."
)


def faults(result):
    return [(one["kind"], one["found"], one["suggestion"]) for one in result["findings"]]


@pytest.mark.parametrize(
    "translation",
    [
        RIGHT,
        RIGHT.replace("\n", " "),
        RIGHT.replace("Zeng Mingyuan works", "Zeng works"),
        RIGHT.replace("Zeng Mingyuan works", "He works"),
        RIGHT.replace("Zeng Mingyuan", "Mingyuan Zeng"),
        RIGHT.replace("Zeng Mingyuan", "Tseng Ming-yuan"),
        RIGHT.replace("John Lee", "John Lee Ka-chiu"),
    ],
)
def test_a_fair_variant_is_no_finding(translation):
    assert check(SOURCE, translation) == {"findings": [], "mended": translation}


@pytest.mark.parametrize(
    ("right", "wrong", "kind"),
    [
        ("John Lee", "Li Jiachao", "record"),
        ("Tsinghua University", "Tsinghua College", "record"),
        ("Zeng Mingyuan", "Zeng Mingwei", "record"),
        ("Zeng Mingyuan", "曾明远", "untranslated"),
    ],
)
def test_a_fault_is_found_and_mended(right, wrong, kind):
    translation = RIGHT.replace(right, wrong, 1)
    result = check(SOURCE, translation)
    assert faults(result) == [(kind, wrong, right)]
    place = result["findings"][0]["translation"]
    assert translation[place["start"] : place["end"]] == wrong
    assert result["mended"] == RIGHT


def test_the_glossary_overrules_the_record(tmp_path):
    (tmp_path / "glossary.csv").write_text("name,translation\n清华大学,THU\n", "utf-8")
    result = check(SOURCE, RIGHT, glossary=tmp_path / "glossary.csv")
    assert faults(result) == [("glossary", "Tsinghua University", "THU")]
    assert result["mended"] == RIGHT.replace("Tsinghua University", "THU")


def test_a_missing_name_is_reported_and_nothing_is_written_in():
    translation = RIGHT.replace(" John Lee", "")
    result = check(SOURCE, translation)
    assert faults(result) == [("missing", None, "John Lee")]
    assert result["mended"] == translation


def test_a_body_that_is_not_on_record_is_reported_only_if_it_says_something_else():
    source, draft = "青海云峰乳业有限公司昨天发布了新产品。", "Yesterday {} launched a new product."
    assert not check(source, draft.format("Qinghai Yunfeng Dairy Products Ltd."))["findings"]
    [finding] = check(source, draft.format("Qinghai Yunnan Milk Bureau Co., Ltd."))["findings"]
    assert finding["suggestion"].startswith("Qinghai Yunfeng")


@pytest.mark.parametrize(
    ("name", "draft", "right"),
    [
        (
            "福建侨龙应急装备股份有限公司",
            "Fujian Overseas Dragon Emergency Equipment Co., Ltd.",
            "Fujian Qiaolong Emergency Equipment Co., Ltd.",
        ),
        ("乌鲁木齐市卫健委", "Urumqi Health and Health Committee", "Urumqi Municipal Health Commission"),
    ],
)
def test_a_body_that_was_translated_word_for_word_is_mended(name, draft, right):
    sentence = "Yesterday the {} published a report."
    assert check(f"{name}昨天发布了一份报告。", sentence.format(draft))["mended"] == sentence.format(right)


def test_a_famous_agency_in_the_place_of_the_sources_is_mended():
    draft = "BEIJING, May 3 (Xinhua) -- The bridge will open next week."
    assert "(China News Service)" in check("中新社北京5月3日电 大桥将于下周通车。", draft)["mended"]
    assert check("北京5月3日电 据微博消息，大桥将于下周通车。", draft)["mended"] == draft


def test_a_surname_follows_the_full_name():
    source = "The engineer Laura Brennigan spoke on Monday.\nBrennigan said that the bridge is safe."
    result = check(source, "工程师劳拉·布伦尼根周一发言。\n布兰尼甘说，这座桥是安全的。")
    assert faults(result) == [("inconsistent", "布兰尼甘", "布伦尼根")]
    assert result["findings"][0]["translation"]["line"] == 2


def test_a_person_left_in_latin_letters_keeps_them_in_a_bracket_and_an_acronym_stays():
    result = check("President Joe Biden spoke to the BBC. Biden smiled.", "总统Joe Biden接受了BBC的采访。拜登笑了。")
    assert result["mended"] == "总统乔·拜登（Joe Biden）接受了BBC的采访。拜登笑了。"


def test_a_traditional_translation_is_mended_in_its_script():
    result = check(
        "The talks with Nvidia ended on Monday without a deal.", "與Nvidia的會談於週一結束，雙方沒有達成協議。"
    )
    assert "輝達" in result["mended"]


def test_a_long_text_without_matching_lines_is_aligned_by_its_names():
    people = {"王建国": "Wang Jianguo", "刘晓燕": "Liu Xiaoyan", "赵志刚": "Zhao Zhigang", "孙丽华": "Sun Lihua"}
    source = "".join(f"教授{name}表示，今年的情况比去年好得多。\n" for name in people) * 20
    right = "".join(f"Professor {name} said that things are far better this year. " for name in people.values()) * 20
    before, _, after = right.rpartition("Liu Xiaoyan")
    assert check(source, before + "Liu Xiaoyun" + after)["mended"] == right


@pytest.mark.parametrize(
    ("source", "translation", "message"),
    [
        (SOURCE, SOURCE, "same language, Chinese"),
        (RIGHT, RIGHT, "same language, English"),
        (SOURCE * 20, RIGHT, "length"),
        (SOURCE, "", "length"),
        (SOURCE, None, "must be strings"),
    ],
)
@pytest.mark.parametrize("function", [check, lambda *texts: harvest(*([text] for text in texts))])
def test_what_cannot_be_a_pair_is_refused(function, source, translation, message):
    with pytest.raises(InputError, match=message):
        function(source, translation)


def test_a_name_is_found_as_whole_words_in_any_script():
    text = "Give us the US figures, Lian. 蘇州 (Li An)"
    found = occurrences(text, ["US", "Li", "苏州"])
    assert {name: [text[start:end] for start, end in spans] for name, spans in found.items()} == {
        "US": ["US"],
        "Li": ["Li"],
        "苏州": ["蘇州"],
    }


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(st.sampled_from([*RIGHT.split(" "), "Li Jiachao", "\r\n", "(", "李家超", "."]), min_size=8, max_size=30)
)
def test_only_the_sure_findings_change_the_text(words):
    translation = " ".join(["They said that", *words])
    result = check(SOURCE, translation)
    spans = sorted(
        (one["translation"]["start"], one["translation"]["end"]) for one in result["findings"] if one["mended"]
    )
    assert result["mended"].startswith(translation[: spans[0][0]]) if spans else result["mended"] == translation
    assert all(end <= start for (_, end), (start, _) in pairwise(spans))


def test_harvest_gives_the_houses_own_forms_with_their_rivals():
    forms = ["Tseng Ming-yuan", "Zeng Mingyuan", "Tseng Ming-yuan"]
    rows = harvest(["教授曾明远昨天发表了讲话。"] * 3, [f"Professor {form} gave a speech yesterday." for form in forms])
    assert [(row["name"], row["translation"], row["label"], row["count"], row["alternatives"]) for row in rows] == [
        ("曾明远", "Tseng Ming-yuan", "PERSON", 2, ["Zeng Mingyuan"]),
        ("曾明远", "Zeng Mingyuan", "PERSON", 1, ["Tseng Ming-yuan"]),
    ]
    assert "教授曾明远" in rows[0]["example"]


def test_harvest_tells_neighbours_apart_in_any_order():
    rows = harvest("Laura Brennigan and Peter Kowalczyk spoke.", "彼得·科瓦尔奇克和萝拉·布兰尼甘发了言。")
    assert {row["name"]: row["translation"] for row in rows} == {
        "Laura Brennigan": "萝拉·布兰尼甘",
        "Peter Kowalczyk": "彼得·科瓦尔奇克",
    }
