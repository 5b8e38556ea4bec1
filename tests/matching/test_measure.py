import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_nametrans import store
from spacy_nametrans.matching.measure import Measure
from spacy_nametrans.matching.reasons import reasons_of

COMPANY = "深圳市华星光电技术有限公司"


def fit(name, other, label):
    return store.shipped().get(Measure).of(name, other, label)


@pytest.mark.parametrize(
    ("name", "other", "label"),
    [
        ("王小明", "WANG, Xiao-Ming", "PERSON"),
        ("王小明", "Xiaoming Wang", "PERSON"),
        ("王小明", "Wang Hsiao-ming", "PERSON"),
        ("王小明", "X. M. Wang", "PERSON"),
        ("陳大文", "Chan Tai Man", "PERSON"),
        ("吕志强", "Lyu Zhiqiang", "PERSON"),
        ("欧阳明远", "Mingyuan Ouyang", "PERSON"),
        ("金民秀", "Min-soo Kim", "PERSON"),
        ("阮文雄", "Nguyễn Văn Hùng", "PERSON"),
        ("山田太郎", "Taro Yamada", "PERSON"),
        ("约翰·史密斯", "Smith, John A.", "PERSON"),
        ("约翰·史密斯", "约翰史密斯", "PERSON"),
        ("Wang Xiaoming", "Wang Hsiao-ming", "PERSON"),
        ("Mohammed Hassan", "HASSAN, Mohamed", "PERSON"),
        (COMPANY, "SHENZHEN HUAXING OPTOELECTRONIC TECH CO LTD", "ORG"),
        (COMPANY, "Huaxing Optoelectronics Technology (Shenzhen) Ltd", "ORG"),
        (COMPANY, "深圳華星光電技術股份有限公司", "ORG"),
        ("淮安 明 远 物 流 有\n限 公 司", "Huaian Mingyuan Logistics Co., Ltd.", "ORG"),
        ("苏州市教育局", "Education Bureau of Suzhou City", "ORG"),
        ("武汉市第一医院", "Wuhan No. 1 Hospital", "ORG"),
        ("苏州普莱尔机械有限公司", "Suzhou Player Machinery Co., Ltd.", "ORG"),
        ("广州金域医学检验集团股份有限公司", "Guangzhou Kingmed Diagnostics Group Co., Ltd.", "ORG"),
        ("亨利八世", "Henry VIII", "PERSON"),
        ("Ningbo Hengda Intl Trading Co Ltd", "Ningbo Heng Da International Trade Company Limited", "ORG"),
        ("玛蒂娜·米勒", "Martina Müller", "PERSON"),
        ("吕志强", "Lü Zhiqiang", "PERSON"),
        ("陈朝霞", "Chen Zhaoxia", "PERSON"),
        ("山田剛", "Tsuyoshi Yamada", "PERSON"),
        ("湖南明之远电气有限公司", "Hunan Mingzhiyuan Electric Co., Ltd.", "ORG"),
        ("苏州市肿瘤学会", "Suzhou Society of Oncology", "ORG"),
        ("清水县", "Qingshui County", "LOC"),
        ("斯托克顿", "Stockton", "LOC"),
    ],
)
def test_one_name_in_two_forms_fits_either_way_round(name, other, label):
    assert fit(name, other, label).score > 0.5
    assert fit(other, name, label).score > 0.5


@pytest.mark.parametrize(
    ("name", "other", "label"),
    [
        ("王小明", "Wang Xiaomin", "PERSON"),
        ("王小明", "Wang Ming", "PERSON"),
        ("王小明", "王晓明", "PERSON"),
        ("Wang Xiaoming", "Wang Xiaomin", "PERSON"),
        ("Jane Smith", "June Smith", "PERSON"),
        ("约翰·史密斯", "Peter Smith", "PERSON"),
        (COMPANY, "Shenzhen Huaxin Optoelectronics Technology Co., Ltd.", "ORG"),
        (COMPANY, "Shenzhen Huaxing Optoelectronics Technology Co., Ltd. Beijing Branch", "ORG"),
        (COMPANY, "Wuhan Huaxing Optoelectronics Technology Co., Ltd.", "ORG"),
        (COMPANY, COMPANY + "北京分公司", "ORG"),
        ("苏州市教育局", "Wuxi Municipal Education Bureau", "ORG"),
        ("苏州市教育局", "苏州市财政局", "ORG"),
        ("武汉市第一医院", "Wuhan No. 3 Hospital", "ORG"),
        ("北京大学", "Peking University Third Hospital", "ORG"),
        ("亨利八世", "Henry VII", "PERSON"),
        ("王浩", "Yu Hao", "PERSON"),
        ("王明", "Wang Ming-lung", "PERSON"),
        ("Hiroshi Sawano", "Hiroshi Amano", "PERSON"),
        ("深圳市第六人民医院", "Sixth People's Hospital of Shenyang", "ORG"),
        ("清水县", "Qinshui County", "LOC"),
    ],
)
def test_siblings_stay_apart(name, other, label):
    assert fit(name, other, label).score < 0.5


def test_a_rare_word_weighs_more_than_a_common_one():
    name = "宁波恒达科技集团有限公司"
    assert (
        fit(name, "Hengda Co., Ltd.", "ORG").odds > fit(name, "Ningbo Jinyuan Technology Group Co., Ltd.", "ORG").odds
    )


def test_the_reasons_say_what_is_linked_and_what_is_not():
    assert reasons_of(fit("宁波朗峻贸易有限公司", "Langjun Trading Ltd.", "ORG")) == [
        "pinyin: 朗峻 = langjun",
        "translation: 贸易 = trading",
        "only in 宁波朗峻贸易有限公司: 宁波",
    ]


@pytest.mark.parametrize(
    ("name", "other", "label", "fits"),
    [
        ("麥考爾", "Michael McCaul", "PERSON", True),
        ("王毅", "Foreign Minister", "PERSON", False),
        ("远洋渔业研究所", "Distant Fisheries Institute", "ORG", True),
        ("朗峻科技", "NASDAQ", "ORG", False),
    ],
)
def test_the_chance_beside_a_bracket(name, other, label, fits):
    assert (store.shipped().get(Measure).chance(name, other, label) > 0.5) == fits


PIECES = [
    "王",
    "小明",
    "第一",
    "十",
    "千万",
    "ABC",
    "公司",
    "深圳市",
    "𠀀",
    "Wang",
    "xiao",
    "Co.",
    "of",
    "A",
    "J.",
    "7",
    "²",
    "é",
    "Ж",
    *"·-,()&' ",
]
NAMES = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(name=NAMES, other=NAMES, label=st.sampled_from(["PERSON", "ORG", "LOC"]))
def test_any_two_strings_get_a_chance(name, other, label):
    found = fit(name, other, label)
    assert 0 <= found.score <= 1
    assert all(reasons_of(found))
    assert 0 <= store.shipped().get(Measure).chance(name, other, label) <= 1
