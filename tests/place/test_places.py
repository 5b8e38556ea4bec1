import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Span

from spacy_nametrans import translate
from spacy_nametrans.glossary import Glossary
from spacy_nametrans.translator import Translator


def best(name, **options):
    return translate([name], "LOC", **options)[0][0]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("青禾湾村", "Qinghewan Village"),
        ("明远河", "Mingyuan River"),
        ("光明路", "Guangming Road"),
        ("六安市裕安区青禾镇", "Qinghe Town, Yu'an District, Lu'an"),
        ("成都明远国际机场", "Chengdu Mingyuan International Airport"),
        ("青禾光伏产业园", "Qinghe Photovoltaic Industrial Park"),
        ("明远苗族自治县", "Mingyuan Miao Autonomous County"),
        ("さくら市", "Sakura City"),
        ("美国加州", "California, United States"),
        ("纽约曼哈顿", "Manhattan, New York"),
        ("太行山区", "Taihang Mountains Area"),
        ("长沙市大桥", "Changsha Bridge"),
        ("成昆铁路", "Chengdu-Kunming Railway"),
        ("幸福村", "Xingfu Village"),
        ("北大湖", "Beida Lake"),
        ("蟳埔村", "Xunpu Village"),
        ("李家峡", "Lijia Gorge"),
        ("109国道", "National Highway 109"),
        ("北弗吉尼亚", "North Virginia"),
        ("Highway 97", "97号公路"),
        ("Evelyn Street", "伊夫林街"),
        ("Martinsville Speedway", "马丁斯维尔赛车场"),
        ("Port Wexford", "韦克斯福德港"),
        ("卡拉马祖河", "Kalamazoo River"),
        ("Benton Valley", "本顿谷"),
        ("Lake Wexford", "韦克斯福德湖"),
        ("Darwin Airport", "达尔文机场"),
        ("125th Street", "第125街"),
        ("Arizona Desert", "亚利桑那沙漠"),
        ("Xiaoqiao Village", "小桥村"),
        ("美台", "United States-Taiwan"),
        ("Leeds Town Hall", "利兹市政厅"),
        ("Southern Lebanon", "黎巴嫩南部"),
        ("黎巴嫩南部", "Southern Lebanon"),
        ("Dutch", "荷兰"),
        ("Al-Salam Mosque", "萨拉姆清真寺"),
        ("Point Wexford", "韦克斯福德角"),
        ("Wexford State", "韦克斯福德州"),
        ("Kerala State", "喀拉拉邦"),
        ("德兴铜矿", "Dexing Copper Mine"),
        ("Central Portugal", "葡萄牙中部"),
        ("Southeast Wisconsin", "威斯康星州东南部"),
        ("Central Bus Station", "中央汽车站"),
        ("Fifth Congressional District of Texas", "得克萨斯州第五国会选区"),
        ("Tomb of Ali", "阿里墓"),
        ("Eastern Democratic Republic of the Congo", "刚果民主共和国东部"),
        ("Montgomery County Courthouse", "蒙哥马利县法院"),
        ("Colusa Counties", "科卢萨县"),
        ("St. George Municipal Airport", "圣乔治市立机场"),
        ("Cape Town Library", "开普敦图书馆"),
        ("Hunter Army Airfield", "亨特陆军机场"),
        ("U.S. Route 27", "美国27号公路"),
        ("I-81", "81号州际公路"),
        ("Austin, TX", "得克萨斯州奥斯汀"),
        ("Gambian", "冈比亚"),
        ("Americans", "美国"),
        ("Dai Kundi", "戴昆迪"),
        ("Falluja", "费卢杰"),
        ("Katanga", "加丹加"),
        ("西太平洋海域", "Western Pacific Waters"),
        ("黄河上游", "Upper Reaches of Yellow River"),
        ("北三环", "North Third Ring Road"),
        ("黄河路", "Huanghe Road"),
        ("涿州市码头镇", "Matou Town, Zhuozhou"),
        ("台南高铁站", "Tainan High-Speed Railway Station"),
        ("日本福岛县", "Fukushima Prefecture, Japan"),
        ("云南大理洱海", "Erhai Lake, Dali, Yunnan"),
        ("得克萨斯州休斯敦市", "Houston, Texas"),
        ("黑山共和国", "Republic of Montenegro"),
        ("自贸区", "Free Trade Zone"),
        ("宾西法尼亚大道", "Pennsylvania Avenue"),
        ("拉姆施泰因", "Ramstein"),
    ],
)
def test_derived_places(name, expected):
    assert best(name, lookup=False)["text"] == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Kursk region", "库尔斯克州"),
        ("Khyber Paktunkhwa", "开伯尔-普什图省"),
        ("维斯康星州", "Wisconsin"),
        ("Eastern Australia", "澳大利亚东部"),
        ("São Paulo State", "圣保罗州"),
        ("鄂西", "Western Hubei"),
        ("东海", "East China Sea"),
    ],
)
def test_near_records_and_what_is_not_one(name, expected):
    assert best(name)["text"] == expected


def test_the_larger_place_comes_first_in_chinese():
    assert best("Susanville, California", lookup=False)["text"].startswith("加利福尼亚")


def test_methods_and_evidence():
    assert best("呼和浩特")["method"] == "lexicon"
    [evidence] = best("明远国际机场")["evidence"]
    assert [part["target"] for part in evidence["tree"]["children"]] == ["Mingyuan", "International Airport"]
    guess = best("Qiongxiang Village")
    assert guess["confidence"] < 0.5
    assert "guess" in guess["evidence"][-1]["text"]


def test_a_glossary_serves_for_a_part():
    translator = Translator(glossary=Glossary([("明远", "Brightwell", "LOC")]))
    found = translator.translate(["明远国际机场", "Brightwell Bridge"], "LOC")
    assert [some[0]["text"] for some in found] == ["Brightwell International Airport", "明远桥"]


def test_the_component_takes_all_kinds_of_place():
    nlp = spacy.blank("en")
    component = nlp.add_pipe("place_translator")
    doc = nlp("Kenya , the Nile , Heathrow Airport , Reuters")
    doc.ents = [Span(doc, 0, 1, "GPE"), Span(doc, 2, 4, "LOC"), Span(doc, 5, 7, "FAC"), Span(doc, 8, 9, "ORG")]
    assert [ent._.translation for ent in component(doc).ents] == ["肯尼亚", "尼罗河", "希思罗机场", None]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(
        st.sampled_from([*"省市河第三·-1A (),'", "北京", "长沙市", "Lake", "the", "of", "斯克", "𠀀"]), max_size=12
    )
)
def test_any_string_gives_sound_candidates(pieces):
    found = translate(["".join(pieces)], "LOC")[0]
    assert all(one["text"].strip() and 0 <= one["confidence"] <= 1 for one in found)
    assert sum(one["confidence"] for one in found) <= 1.01


def test_a_pair_of_countries_unless_a_well_known_place_has_the_name():
    assert [best(name)["text"] for name in ("中美", "加沙", "中亚")] == ["China-United States", "Gaza", "Central Asia"]
