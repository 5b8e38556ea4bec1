"""Ordinary mainland companies and shops into English."""

import pytest

from spacy_nametrans.candidates import DOUBTFUL


@pytest.mark.parametrize(
    ("name", "english"),
    [
        ("青岛鑫辉盛世家具有限公司", "Qingdao Xinhui Shengshi Furniture Co., Ltd."),
        ("杭州猫头鹰酒店管理有限公司", "Hangzhou Maotouying Hotel Management Co., Ltd."),
        ("东莞市明远热流道科技有限公司", "Dongguan Mingyuan Hot Runner Technology Co., Ltd."),
        ("温州明远珠宝首饰钟表有限公司", "Wenzhou Mingyuan Jewelry"),
        ("赣榆县明远水产有限公司", "Ganyu County Mingyuan Aquatic"),
        ("上海明远食品有限公司第二分公司", "Shanghai Mingyuan Food Co., Ltd. Second Branch"),
        ("义乌市小芳服装店", "Yiwu Xiaofang Clothing Store"),
        ("宁阳县丰收蔬菜种植专业合作社", "Ningyang County Fengshou Vegetable Planting Specialized Cooperative"),
        ("海口王记小吃店(个体工商户)", "Haikou Wangji Snack Bar (Sole Proprietor)"),
        ("杭州明远投资合伙企业(有限合伙)", "Hangzhou Mingyuan Investment Partnership (Limited Partnership)"),
    ],
)
def test_the_name_is_spelled_and_the_trade_translated(best, name, english):
    found = best(name)
    assert found["text"].startswith(english)
    assert found["confidence"] > DOUBTFUL


def test_coordinate_trades_get_their_and(best):
    assert " and " in best("南京明远阀门管件有限公司")["text"]
    assert " and " not in best("南京明远食品机械有限公司")["text"]


@pytest.mark.parametrize(
    ("name", "brand"),
    [
        ("中兴通讯(曲靖)有限责任公司", "ZTE"),
        ("曲靖市腾讯计算机系统有限公司", "Tencent"),
        ("海尔集团明远电器有限公司", "Haier Group"),
        ("曲靖阿里巴巴网络技术有限公司", "Alibaba"),
        ("曲靖市中兴物业管理有限公司", "Zhongxing"),
        ("中兴家具有限公司", "Zhongxing"),
    ],
)
def test_only_a_subsidiary_gets_the_brand(best, name, brand):
    assert brand in best(name)["text"]


def test_a_brand_does_not_repeat_its_place(best):
    assert best("中国长江电力股份有限公司", lookup=False)["text"] == "China Yangtze Power Co., Ltd."


def test_a_spelled_name_is_called_a_guess(best):
    assert "guess" in best("深圳市斯迈特科技有限公司")["evidence"][1]["text"]


def test_a_trade_that_is_not_understood_is_doubtful(best):
    assert best("深圳市明远电子烎氼科技有限公司")["confidence"] < DOUBTFUL


def test_the_glossary_gives_trade_names_and_words(best):
    glossary = {"明远": "Farbright", "模具": "Tooling"}
    assert best("宁波明远模具有限公司", glossary)["text"] == "Ningbo Farbright Tooling Co., Ltd."
    assert best("宁波明远模具研究所", glossary)["text"].count("Farbright") == 1
    assert "Tooling" in best("宁波市模具协会", glossary)["text"]


@pytest.mark.parametrize(
    ("name", "translation"),
    [
        ("北京明远科技股份有限公司", "Farbright Tech Co., Ltd."),
        ("北京明远科技有限公司上海分公司", "Farbright Tech Co., Ltd. Shanghai Branch"),
        ("北京明远科技上海分公司", "Farbright Tech Shanghai Branch"),
        ("Farbright Tech Ltd", "北京明远科技有限公司"),
        ("Farbright Tech Co.,Ltd Shanghai Branch", "北京明远科技有限公司上海分公司"),
    ],
)
def test_a_companys_entry_serves_its_branches_and_other_legal_forms(best, name, translation):
    assert best(name, {"北京明远科技有限公司": "Farbright Tech Co., Ltd."})["text"] == translation
