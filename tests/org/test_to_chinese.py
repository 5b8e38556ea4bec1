"""English names into Chinese: Chinese bodies by the rules read backwards, and foreign ones by their own."""

import pytest

from spacy_nametrans.text.numerals import chinese_numbers


@pytest.mark.parametrize(
    ("name", "chinese"),
    [
        ("Tsinghua University", "清华大学"),
        ("the World Health Organization's", "世界卫生组织"),
        ("Qujing Ninth People's Hospital", "曲靖市第九人民医院"),
        ("Ninth People's Hospital of Qujing", "曲靖市第九人民医院"),
        ("QUJING MUNICIPAL BUREAU OF STATISTICS", "曲靖市统计局"),
        ("Stomatological Hospital Affiliated to Yunnan University", "云南大学附属口腔医院"),
        ("Jiangyin People's Hospital", "江阴市人民医院"),
        ("State Key Laboratory of Food Chemistry", "食品化学国家重点实验室"),
        ("Department of Chemistry, Tsinghua University, Beijing 100084, China", "清华大学化学系，中国北京 100084"),
        ("Tsinghua Univ, Dept Phys, Beijing 100084, Peoples R China", "清华大学物理系，中国北京 100084"),
    ],
)
def test_chinese_bodies(best, name, chinese):
    assert best(name)["text"] == chinese


@pytest.mark.parametrize(
    ("name", "chinese"),
    [
        ("Embassy of Norway in Kenya", "挪威驻肯尼亚大使馆"),
        ("Supreme Council of Antiquities", "最高文物委员会"),
        ("Royal Danish Defence College", "丹麦皇家国防学院"),
        ("Texas Department of Transportation", "得克萨斯州交通局"),
        ("Kenyan Department of Transportation", "肯尼亚交通部"),
        ("Department of Chemical Engineering", "化学工程系"),
        ("Ministry of Finance and Economy", "财政和经济部"),
        ("Department of Environment, Food and Rural Affairs", "环境、食品和农村事务部"),
        ("Leeds Council", "利兹议会"),
        ("Leeds County Sheriff's Office", "利兹郡警长办公室"),
        ("Ohio State University Police Department", "俄亥俄州立大学警察局"),
        ("Cricket Ireland", "爱尔兰板球协会"),
        ("Council of Europe's Human Rights Office", "欧洲委员会人权办公室"),
        ("World Health Organization's Emergency Committee", "世界卫生组织应急委员会"),
        ("Irish Department of Justice, Equality and Law Reform", "爱尔兰司法、平等和法律改革部"),
        ("University of Illinois at Peoria", "伊利诺伊大学皮奥里亚分校"),
        ("Eastern Michigan Food Bank", "东密歇根州食物银行"),
        ("Special Air Service Regiment", "特种空勤团"),
        ("Al-Masry Sports Club", "马斯里体育俱乐部"),
        ("Spring High School", "斯普林高中"),
        ("Air Norway", "挪威航空"),
        ("Tulsa Oilers", "塔尔萨油人队"),
        ("Oslo Herald", "奥斯陆先驱报"),
        ("Action Against Hunger Foundation", "反饥饿行动基金会"),
        ("Laura Benton Foundation", "劳拉·本顿基金会"),
    ],
)
def test_foreign_bodies_neither_gain_nor_lose_a_word(best, name, chinese):
    assert best(name, lookup=False)["text"] == chinese


@pytest.mark.parametrize("name", ["XQZW", "BlueStateWatch", "Zoomerly", "Quibbix Capital Partners", "Pixel Pundit"])
def test_a_brand_stays_in_latin_letters(best, name):
    found = best(name)
    assert (found["text"], found["method"]) == (name, "unchanged")


def test_the_trade_of_a_chinese_firm_with_a_coined_name_is_translated(best):
    assert "软件" in best("Quibbix Software Co., Ltd.")["text"]


def test_a_body_without_a_country_is_that_of_the_text_or_none(best):
    assert best("Supreme Court")["text"] == best("Supreme Court", countries=("KE",))["text"] == "最高法院"


def test_a_reader_in_taiwan_gets_its_words(best):
    assert best("Australian Software Association", region="TW")["text"] == "澳洲軟體協會"


def test_a_spelled_name_gets_characters_and_a_note(best):
    found = best("Mingyuan Food (Suzhou) Co., Ltd.")
    assert found["text"][2:].startswith("食品（苏州）")
    assert "guess" in found["evidence"][1]["text"]


@pytest.mark.parametrize(
    ("name", "chinese"),
    [
        ("Smith & Wu-Li Corp. Beijing Office", "史吴公司北京办事处"),
        ("Smith and Wu Li Corporation Beijing Office", "史吴公司北京办事处"),
        ("Research Center of Smith & Wu-Li Ltd", "史吴有限公司研究中心"),
    ],
)
def test_a_glossary_entry_is_the_parent_however_it_is_typed(best, name, chinese):
    assert best(name, {"Smith & Wu-Li Corp.": "史吴公司"})["text"] == chinese


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        ("Second", "第二"),
        ("No. 12", "第十二"),
        ("Twentieth", "第二十"),
        ("Forty-First", "第四十一"),
        ("715th", "第七一五"),
    ],
)
def test_numbers(english, chinese):
    assert chinese_numbers(english)[0][0] == chinese


@pytest.mark.parametrize(
    ("name", "chinese"),
    [
        ("Raymond Coalition for Youth", "雷蒙德青年联盟"),
        ("Portage Fire Department", "波蒂奇消防局"),
        ("Ibn Sina Hospital", "伊本·希纳医院"),
        ("Rosemary Hunter Foundation", "罗斯玛丽·亨特基金会"),
        ("Brisbane City Council", "布里斯班市议会"),
        ("Obama White House", "奥巴马白宫"),
        ("Mars Canada Inc.", "玛氏加拿大公司"),
        ("Hershey Canada", "好时加拿大公司"),
        ("Veolia Water", "威立雅水务公司"),
        ("Teva Pharmaceuticals", "梯瓦制药公司"),
        ("Textron Systems", "德事隆系统公司"),
        ("Podesta Group", "波德斯塔集团"),
    ],
)
def test_a_word_inside_a_name_is_what_its_neighbours_make_it(best, name, chinese):
    assert best(name, lookup=False)["text"] == chinese


@pytest.mark.parametrize(
    ("name", "chinese"),
    [
        ("House Space, Science and Technology Committee", "众议院空间、科学技术委员会"),
        ("Senate Committee on Health, Education, Labor", "参议院健康、教育、劳工委员会"),
        ("44th Canadian Parliament", "加拿大第44届议会"),
        ("Congress of Tamaulipas", "塔毛利帕斯州议会"),
        ("Henan CPC Provincial Committee", "中共河南省委员会"),
        ("Department of Islamic Development Malaysia", "马来西亚伊斯兰发展部"),
        ("University of Newcastle upon Tyne", "泰恩河畔纽卡斯尔大学"),
        ("Texas Tech Red Raiders", "得克萨斯理工大学红色突袭者队"),
        ("Mississippi State", "密西西比州立大学"),
        ("Mothers of Murdered Children", "遇害儿童母亲"),
        ("Port Qasim Authority", "卡西姆港管理局"),
        ("Uttar Pradesh Power Corporation Limited", "北方邦电力有限公司"),
        ("Biden campaign", "拜登竞选团队"),
        ("Engelhard Corporation", "恩格尔哈德公司"),
    ],
)
def test_shapes_of_foreign_names(best, name, chinese):
    assert best(name, lookup=False)["text"] == chinese


@pytest.mark.parametrize(
    ("name", "chinese"),
    [
        ("Organisation of American States", "美洲国家组织"),
        ("Tokyo Electric Power Co.", "东京电力公司"),
        ("Eskom Holdings", "南非国家电力公司"),
        ("U.S. PGA Tour", "美巡赛"),
        ("AS Saint-Étienne", "圣埃蒂安"),
        ("State of Florida", "佛罗里达州"),
    ],
)
def test_a_name_is_on_record_in_another_wording(best, name, chinese):
    assert best(name)["text"] == chinese


def test_a_firm_is_not_the_place_of_its_name(best):
    assert "火山" not in best("Vulcan, Inc.")["text"]


def test_a_british_nations_body_is_not_britains(best):
    assert best("Scottish Premier League")["text"].startswith("苏格兰足球")


def test_initials_are_not_those_of_another_countrys_body(best):
    assert "美国" not in best("ABC Radio Melbourne")["text"]


def test_a_text_about_china_does_not_make_a_body_chinese(best):
    assert best("1st Battalion", countries=("CN",))["text"] == "第1营"
    assert best("Ministry of the Environment and Water Resources", countries=("CN",))["text"].endswith("部")


def test_a_long_plain_name_is_surer_than_a_short_one_without_a_head(best):
    plain = best("Maryland Department of Housing and Community Development")
    assert plain["confidence"] > 0.7 > best("Palace of Monaco")["confidence"]
