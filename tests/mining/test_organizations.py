import pytest


def best(translator, name):
    return translator.translate([name], "ORG")[0][0]


@pytest.mark.parametrize(
    ("page", "name", "expected"),
    [
        (
            "供应商朗峻科技有限公司（Lumora Technology Co., Ltd.）宣布",
            "朗峻科技有限公司",
            "Lumora Technology Co., Ltd.",
        ),
        (
            "朗峻科技（蘇州）有限公司（英文：Lumora Technology (Suzhou) Co., Ltd.）",
            "朗峻科技（苏州）有限公司",
            "Lumora Technology (Suzhou) Co., Ltd.",
        ),
        ("据远洋渔业研究所（Distant Fisheries Institute, DFI）统计", "远洋渔业研究所", "Distant Fisheries Institute"),
        ("朗峻贸易有限公司，英文名称为Lumora Trading Inc.，成立于", "朗峻贸易有限公司", "Lumora Trading Inc."),
        ("Lumora Capital（朗峻资本）领投", "朗峻资本", "Lumora Capital"),
        (
            "他曾任职于朗峻科技有限公司（Lumora Technology Co., Ltd.）",
            "Lumora Technology Co., Ltd.",
            "朗峻科技有限公司",
        ),
    ],
)
def test_an_attested_name_outranks_a_derived_one(reading, page, name, expected):
    found = best(reading(page), name)
    assert (found["text"], found["method"]) == (expected, "web")


def test_one_page_does_not_displace_a_well_known_name(reading):
    assert best(reading("清华大学（Qinghua University）"), "清华大学")["text"] == "Tsinghua University"


@pytest.mark.parametrize(
    ("page", "name"),
    [
        ("朗峻科技有限公司（NASDAQ: LMRA）发布财报", "朗峻科技有限公司"),
        ("朗峻科技有限公司（Peter Novak）", "朗峻科技有限公司"),
        ("朗峻科技有限公司与Lumora Technology Co., Ltd.合作", "朗峻科技有限公司"),
        ("朗峻科技有限公司（Huawei Technologies Co., Ltd.）", "朗峻科技有限公司"),
        ("朗峻贸易有限公司（Harvard University）", "朗峻贸易有限公司"),
        ("朗峻贸易有限公司（Northern Steel Mining Co., Ltd.）", "朗峻贸易有限公司"),
        ("湖南科技大学（Hunan University of Science and Technology）", "湖南科技学院"),
        ("湖南科技大学（Hunan University of Science and Technology）", "科技大学"),
        ("朗峻大学附属医院（Lumora University Hospital）", "朗峻大学"),
        ("由比尔及梅琳达·盖茨基金会（Bill & Melinda Gates Foundation）资助", "基金会"),
        ("由朗峻基金会（Lumora Foundation）资助", "基金会"),
        ("由福特教育基金会（Ford Education Foundation）资助", "教育基金会"),
        ("他在软件公司Lumora Systems工作", "Lumora Systems"),
    ],
)
def test_what_is_not_the_organizations_own_name_is_not_borrowed(reading, page, name):
    assert best(reading(page), name)["method"] != "web"
