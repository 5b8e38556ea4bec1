"""What a document says about its names comes before any guess."""

import pytest

from spacy_nametrans.documents.mentions import translate_mentions
from spacy_nametrans.documents.names import Mentions
from spacy_nametrans.translator import Translator


def answers(text, names, label="PERSON", **settings):
    spans = [
        (start := text.rindex(name) if text.count(name) > 1 else text.index(name), start + len(name)) for name in names
    ]
    [found] = translate_mentions(Translator(**settings), [Mentions(text, spans)], label)
    return [some[0] for some in found]


@pytest.mark.parametrize(
    ("text", "name", "label", "expected"),
    [
        ("議員柴萍恩（Sarah Champion）表示。", "柴萍恩", "PERSON", "Sarah Champion"),
        ("眾議員麥考爾（Michael McCaul）表示。", "麥考爾", "PERSON", "Michael McCaul"),
        ("总统接见了韦克斯福主席（Martha Wexforde）一行。", "韦克斯福", "PERSON", "Martha Wexforde"),
        ("處長魏明遠(John Wexford)致詞。", "魏明遠", "PERSON", "John Wexford"),
        ("参议员韦克斯福（Sen. Martha J. Wexforde）表示。", "韦克斯福", "PERSON", "Martha J. Wexforde"),
        ("作家韦克斯福（J.K. Wexforde）表示。", "韦克斯福", "PERSON", "J.K. Wexforde"),
        ("据 Laura Bentonne（劳拉·本顿）介绍。", "劳拉·本顿", "PERSON", "Laura Bentonne"),
        ("Zeng Mingyuan (曾铭渊) said so.", "Zeng Mingyuan", "PERSON", "曾铭渊"),
        ("智库“青禾研究所”（Greenfield Institute，简称GFI）发布报告。", "青禾研究所", "ORG", "Greenfield Institute"),
        ("据《伊洛瓦底报》（The Irrawaddy）报道。", "伊洛瓦底报", "ORG", "The Irrawaddy"),
        ("他们抵达沃布尔顿（Wobbleton）。", "沃布尔顿", "LOC", "Wobbleton"),
    ],
)
def test_a_gloss_is_the_answer(text, name, label, expected):
    [best] = answers(text, [name], label)
    assert (best["text"], best["method"]) == (expected, "document")
    assert best["confidence"] > 0.8


@pytest.mark.parametrize(
    ("text", "name", "label", "expected"),
    [
        ("曾明远（CEO）表示。", "曾明远", "PERSON", "Zeng Mingyuan"),
        ("曾明远（Goldman Sachs）表示。", "曾明远", "PERSON", "Zeng Mingyuan"),
        ("微软（MSFT）股价上涨。", "微软", "ORG", "Microsoft"),
        ("微信（Tencent）发布更新。", "微信", "ORG", "WeChat"),
        ("世界卫生组织（WHO）表示。", "世界卫生组织", "ORG", "World Health Organization"),
    ],
)
def test_other_brackets_are_not(text, name, label, expected):
    assert answers(text, [name], label)[0]["text"] == expected


def test_a_surname_follows_the_glossed_name():
    _, surname = answers("玛莎·韦克斯福（Martha Wexforde）到访。韦克斯福说，一切顺利。", ["玛莎·韦克斯福", "韦克斯福"])
    assert surname["text"] == "Wexforde"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("立委張俊豪今天在臺北表示，這項計畫將會繼續。", "Chang Chun-hao"),
        ("香港立法會議員張俊豪今天表示，這項計劃將會繼續。", "Cheung Chun-ho"),
        ("臺灣的陸委會回應，中國國台辦官員張俊豪的說法與臺北的立場不同。", "Zhang Junhao"),
        ("北京市民张俊豪今天表示，这项计划将会继续。", "Zhang Junhao"),
    ],
)
def test_the_surroundings_say_where_a_person_is_from(text, expected):
    assert answers(text, ["張俊豪" if "張" in text else "张俊豪"])[0]["text"] == expected


def test_the_setting_overrides_the_document():
    assert answers("立委張俊豪今天在臺北表示，這項計畫將會繼續。", ["張俊豪"], region="CN")[0]["text"] == "Zhang Junhao"
