import pytest

from spacy_nametrans.search.service import Hit
from spacy_nametrans.translator import Context


def best(translator, name, context=None):
    return translator.translate([name], "PERSON", context and [Context(context)])[0][0]


def attested(candidate):
    return [item["attested"] for item in candidate["evidence"] if item["kind"] == "page"]


@pytest.mark.parametrize(
    ("page", "name", "expected"),
    [
        ("会上发言的经济学家萝拉·班顿（Laura Benton）说", "Laura Benton", "萝拉·班顿"),
        ("他昨天会见了萝拉•班顿 (LAURA BENTON)。", "Laura Benton", "萝拉·班顿"),
        ("女星蘿拉班頓（Laura Benton）來台", "Laura Benton", "萝拉·班顿"),
        ("Laura Benton（萝拉·班顿）是一位作家", "Laura Benton", "萝拉·班顿"),
        ("萝拉·班顿（英语：Laura Benton，1970年－）", "BENTON, Laura", "萝拉·班顿"),
        ("约翰·史密斯和萝拉·班顿博士（Dr. Laura Benton）", "Laura Benton's", "萝拉·班顿"),
        ("作家荷西·马蒂（José Martí）", "Jose Marti", "荷西·马蒂"),
        ("前議員約翰·F·班頓（John F. Benton）", "John F. Benton", "约翰·F·班顿"),
        ("议员萝拉·班顿（Laura Benton）", "Benton", "班顿"),
        ("萝拉·班顿，英文名Laura Benton，生于伦敦", "Laura Benton", "萝拉·班顿"),
        ("Laura Benton，中文名白乐兰，汉学家", "Laura Benton", "白乐兰"),
        ("意大利传教士利玛窦（Matteo Ricci）来到中国", "Matteo Ricci", "利玛窦"),
        ("日本歌手滨崎步（Ayumi Hamasaki）发行新专辑", "Ayumi Hamasaki", "滨崎步"),
        ("公司创办人林志鸿（Kevin Lin）表示", "Kevin Lin", "林志鸿"),
    ],
)
def test_the_form_on_the_page_wins(reading, page, name, expected):
    found = best(reading(page), name)
    assert (found["text"], found["method"]) == (expected, "web")
    assert (found["evidence"][0]["url"], found["evidence"][0]["snippet"]) == ("https://example.org/0", page)


def test_a_surname_alone_gets_its_given_name_filled_in(reading):
    found = best(reading("當美國議員班頓（Laura Benton）的團隊"), "Laura Benton")
    assert (found["text"], found["method"], attested(found)) == ("劳拉·班顿", "web", ["班顿"])
    assert "The pages give only 班顿. Laura is" in found["evidence"][1]["text"]


def test_the_record_completes_a_surname(reading):
    found = best(reading("法国总统马克龙（Emmanuel Macron）说"), "Emmanuel Macron")
    assert (found["text"], found["method"], attested(found)) == ("埃马纽埃尔·马克龙", "web", ["马克龙"])


@pytest.mark.parametrize(
    ("page", "region", "surname"),
    [
        ("法國總統馬克宏（Emmanuel Macron）說", "CN", "马克龙"),
        ("法国总统马克宏（Emmanuel Macron）说", "CN", "马克龙"),
        ("法國總統馬克宏（Emmanuel Macron）說", None, "马克龙"),
        ("法国总统马克龙（Emmanuel Macron）说", "TW", "馬克宏"),
        ("法國總統馬克宏（Emmanuel Macron）說", "TW", "馬克宏"),
    ],
)
def test_another_regions_page_does_not_displace_the_readers_form(reading, page, region, surname):
    assert best(reading(page).replace(region=region), "Emmanuel Macron")["text"].endswith(surname)


@pytest.mark.parametrize(("region", "surname"), [(None, "梅南德兹"), ("CN", "梅嫩德斯")])
def test_for_someone_less_famous_only_a_named_region_overrules_the_pages(reading, region, surname):
    translator = reading("參議員梅南德茲（Bob Menendez）說").replace(region=region)
    assert best(translator, "Bob Menendez")["text"].endswith(surname)


@pytest.mark.parametrize(("region", "expected"), [("CN", "罗拉·本登"), ("TW", "蘿拉·班頓")])
def test_where_pages_disagree_the_readers_region_decides(reading, region, expected):
    translator = reading("學者蘿拉·班頓（Laura Benton）說", "学者罗拉·本登（Laura Benton）说").replace(region=region)
    assert best(translator, "Laura Benton")["text"] == expected


def test_a_particle_is_not_written_twice(reading):
    assert best(reading("主席范德维尔（Laura van der Veer）说"), "Laura van der Veer")["text"] == "劳拉·范德维尔"


def test_of_several_excerpts_the_one_with_the_form_is_cited(reading):
    found = best(reading("据 Laura Benton 介绍 … 学者萝拉·班顿（Laura Benton）"), "Laura Benton")
    assert found["evidence"][0]["snippet"] == "学者萝拉·班顿（Laura Benton）"


def test_the_title_of_a_page_about_a_relative_is_not_the_name(reading):
    page = Hit("马丁·班顿", "他的妹妹 Laura Benton 是演员。", "https://example.org")
    assert best(reading(page), "Laura Benton")["method"] != "web"


def test_a_page_title_can_be_the_name(reading):
    found = best(reading(Hit("萝拉·班顿", "本名：Laura Benton；职业：演员", "https://example.org")), "Laura Benton")
    assert (found["text"], found["method"]) == ("萝拉·班顿", "web")


@pytest.mark.parametrize(
    "page",
    [
        "这个补丁由开发者Laura Benton提交。",
        "本文经作者（Laura Benton）同意转载。",
        "Laura Benton（英国）获得亚军。",
        "比尔·盖茨与Laura Benton见面。",
        "劳拉·本森（Laura Benson）是另一个人。",
        "劳拉·本顿出席了会议。",
    ],
)
def test_no_web_evidence_is_claimed_without_a_chinese_name_beside(reading, page):
    [candidates] = reading(page).translate(["Laura Benton"], "PERSON")
    assert candidates[0]["text"] == "劳拉·本顿"
    assert all(candidate["method"] != "web" for candidate in candidates)


def test_scripts_dots_and_surnames_pool_and_real_variants_stay_apart(reading):
    translator = reading(
        "学者罗拉·本登（Laura Benton）",
        "学者萝拉·班顿（Laura Benton）",
        "學者蘿拉‧班頓（Laura Benton）",
        "学者班顿（Laura Benton）",
    )
    [[first, second, *_]] = translator.translate(["Laura Benton"], "PERSON")
    assert (first["text"], attested(first)) == ("萝拉·班顿", ["萝拉·班顿", "萝拉·班顿", "班顿"])
    assert (second["text"], second["method"]) == ("罗拉·本登", "web")


def test_a_page_counts_once_however_often_it_repeats_a_name(reading):
    translator = reading(
        "萝拉·班顿（Laura Benton）。" * 9, "罗拉·本登（Laura Benton）", "学者罗拉·本登（Laura Benton）"
    )
    assert best(translator, "Laura Benton")["text"] == "罗拉·本登"


def test_the_document_chooses_between_namesakes_and_is_never_sent(reading):
    translator = reading("篮球运动员李大伟（David Lee）加盟球队", "钢琴家李达维（David Lee）与乐团举行音乐会")
    assert best(translator, "David Lee", "David Lee is the tallest basketball player on the team.")["text"] == "李大伟"
    assert best(translator, "David Lee", "The pianist David Lee gave a concert.")["text"] == "李达维"
    assert [query[:2] for query in translator.search.queries] == [("David Lee", "")]


@pytest.mark.parametrize(
    ("page", "name", "expected"),
    [
        ("传教士利玛窦（Matteo Ricci）来华", "利玛窦", "Matteo Ricci"),
        ("學者蘿拉·班頓（Lora Bantonne, 1970-）指出", "萝拉·班顿", "Lora Bantonne"),
        ("Lora Bantonne（萝拉·班顿）", "萝拉·班顿", "Lora Bantonne"),
        ("议员班顿（Lora Bantonne）说", "班顿", "Lora Bantonne"),
    ],
)
def test_chinese_forms_of_foreign_people(reading, page, name, expected):
    found = best(reading(page), name)
    assert (found["text"], found["method"]) == (expected, "web")


def test_a_surname_with_several_bearers_stays_a_surname(reading):
    translator = reading("议员班顿（Lora Bantonne）说", "教练班顿（Mark Bantonne）说")
    assert best(translator, "班顿")["text"] == "Bantonne"


@pytest.mark.parametrize(
    "page", ["曾明远（Chief Executive Officer）出席", "曾明远Linux Kernel教程", "曾明远与John Smith合作"]
)
def test_other_latin_text_beside_a_chinese_name_is_not_the_name(reading, page):
    found = best(reading(page), "曾明远")
    assert (found["text"], found["method"]) == ("Zeng Mingyuan", "romanization")


@pytest.mark.parametrize("page", ["演员凯拉·奈特莉（Keira Knightley）说", "演員凱拉奈特莉（Keira Knightley）說"])
def test_a_given_name_takes_its_own_half(reading, page):
    found = best(reading(page), "Keira")
    assert (found["text"], found["method"]) == ("凯拉", "web")


def test_a_given_name_does_not_take_a_surname_that_stands_alone(reading):
    assert best(reading("演员奈特莉（Keira Knightley）说"), "Keira")["method"] != "web"


@pytest.mark.parametrize("page", ["作者是叶明和David Lin。", "作者是David Lin和叶明。", "由叶明与 David Lin 合著"])
def test_a_neighbour_in_a_list_is_someone_else(reading, page):
    [candidates] = reading(page).translate(["David Lin"], "PERSON")
    assert all(candidate["method"] != "web" for candidate in candidates)
