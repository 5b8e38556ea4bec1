"""Alignment, its filters, rule extraction, and a whole training run on a few pairs."""

import pytest

from spacy_nametrans.errors import InputError
from spacy_nametrans.org.engine import OrgEngine
from spacy_nametrans.org.kinds import COUNTRY, HEAD, MODIFIER, PLACE, PREPOSITION
from spacy_nametrans.org.styles import INSTITUTION
from spacy_nametrans.org.words import Dictionary, Word
from spacy_nametrans.store import Models, shipped
from spacy_nametrans.training.corpus import Corpus
from spacy_nametrans.training.org.aligned import Aligned, Segmented, Span
from spacy_nametrans.training.org.alignment import align
from spacy_nametrans.training.org.counting import count_rules
from spacy_nametrans.training.org.entries import Entries
from spacy_nametrans.training.org.extraction import Extraction
from spacy_nametrans.training.org.fit import Settings, fit
from spacy_nametrans.training.org.quirks import find_quirks

ENGLISH = {"chemistry", "physics", "institute", "society", "research"}


def aligned_words(*pairs):
    """Each pair's English by Chinese word, for the pairs that pass the filters. Only statistics link them."""
    segmented = []
    for chinese, english in pairs:
        *modifiers, head = chinese.split()
        words = (*(Word(text, MODIFIER) for text in modifiers), Word(head, HEAD))
        segmented.append(Segmented(words, english.split(), [None] * len(words), INSTITUTION, 1, chinese))
    return {
        pair.key: [pair.english(span.start, span.end) for span in pair.spans]
        for pair in align(segmented, ENGLISH, Dictionary(Entries().pack()))
    }


PAIRS = [
    ("化学 研究所", "Institute of Chemistry"),
    ("物理 研究所", "Physics Research Institute"),
    ("化学 学会", "Chemistry Society"),
    ("物理 学会", "Society of Physics"),
    ("研究所", "Research Institute"),
]


def test_model_one_finds_the_links():
    found = aligned_words(*PAIRS)
    assert found["化学 研究所"] == ["Chemistry", "Institute"]
    assert found["物理 研究所"] == ["Physics", "Research Institute"]


def test_a_pair_with_an_unaligned_word_is_dropped():
    assert "物理 化学 学会" not in aligned_words(*PAIRS, ("物理 化学 学会", "Chemistry Society"))


def test_a_pair_with_a_split_translation_is_dropped():
    assert "物理 化学 研究所" in aligned_words(*PAIRS, ("物理 化学 研究所", "Physics Chemistry Research Institute"))
    assert "物理 化学 研究所" not in aligned_words(*PAIRS, ("物理 化学 研究所", "Physics Research Chemistry Institute"))


def extraction(chinese, kinds, english, positions):
    words, spans = tuple(map(Word, chinese.split(), kinds)), [Span(at, at + 1) for at in positions]
    return Extraction(Aligned(words, english.split(), spans, INSTITUTION, 1, chinese))


def test_ordinary_rules_and_chunks_are_extracted():
    rules = extraction("上海 化学 研究所", [PLACE, MODIFIER, HEAD], "Shanghai Institute of Chemistry", [0, 3, 1])
    assert rules.chunks == [[("FC", "<place>"), ("SC", "化学"), ("TC", "研究所")]]
    assert [placement.link.rule_name("M") for placement in rules.placements[:2]] == ["M X → X of M", "M X → M X"]


def test_rule_star_has_gaps_and_counts():
    kinds = [COUNTRY, PREPOSITION, COUNTRY, HEAD]
    rules = extraction("法国 驻 智利 大使馆", kinds, "Embassy of France in Chile", [2, 3, 4, 0])
    assert count_rules([rules, rules])["templates"] == {"<country>驻<country>大使馆": {"Embassy of {0} in {1}||": 2}}


def test_a_rare_wording_that_adds_a_word_is_a_quirk_unless_its_pair_is_checked():
    entries = Entries()
    entries.add("语言", MODIFIER, 1e-3, [("Language", 0.9)])
    dictionary = Dictionary(entries.pack())
    free, literal = (
        extraction("语言 学院", [MODIFIER, HEAD], f"{word} College", [0, 1]) for word in ("Culture", "Languages")
    )
    assert find_quirks([free, literal], dictionary, ()) == {("modifier 语言", "Culture")}
    assert not find_quirks([free], dictionary, {"语言 学院"})
    assert not find_quirks([free] * 5, dictionary, ())


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setattr("spacy_nametrans.training.org.glosses.read_cedict", list)
    folder = tmp_path / "data"
    folder.mkdir()
    return folder


def test_rules_are_learned_from_a_users_pairs(data, tmp_path):
    places = {"北京": "Beijing", "上海": "Shanghai", "南京": "Nanjing", "武汉": "Wuhan"}
    fields = {"化学": "Chemistry", "物理": "Physics", "音乐": "Music", "海洋": "Oceans"}
    words = [f"{zh}\t{en}\tplace" for zh, en in places.items()] + ["会馆\tGuild\thead"]
    words += [f"{zh}\t{en}\tmodifier" for zh, en in fields.items()]
    pairs = [f"{p}{f}会馆\tGuild for {fields[f]}, {places[p]}" for p in places for f in fields if p + f != "武汉海洋"]
    (data / "org-words.tsv").write_text("\n".join(["zh\ten\tkind", *words]), "utf-8")
    (data / "org-pairs.tsv").write_text("\n".join(["zh\ten", *pairs]), "utf-8")
    fit(Corpus([data]), tmp_path / "models", Settings())
    translator = OrgEngine(Models.from_folder(tmp_path / "models"))
    assert translator.translate(["武汉海洋会馆"], "en")[0][0]["text"] == "Guild for Oceans, Wuhan"
    assert translator.translate(["Guild for Oceans, Wuhan"], "zh")[0][0]["text"] == "武汉海洋会馆"


def test_training_without_pairs_says_what_is_missing(data, tmp_path):
    with pytest.raises(InputError, match="org-pairs"):
        fit(Corpus([data]), tmp_path / "models", Settings())


def test_an_update_teaches_trade_names_and_words_and_keeps_the_rest(data, tmp_path):
    cities = {"北京": "Beijing", "上海": "Shanghai", "南京": "Nanjing", "武汉": "Wuhan", "苏州": "Suzhou"}
    trades = {"食品": "Food", "机械": "Machinery", "物流": "Logistics", "化工": "Chemical"}
    pairs = [
        f"{city}明远{trade}有限公司\t{cities[city]} Farbright {trades[trade]} Co., Ltd."
        for city in cities
        for trade in trades
    ]
    (data / "org-pairs.tsv").write_text("\n".join(["zh\ten", *pairs]), "utf-8")
    (data / "org-words.tsv").write_text("zh\ten\tkind\n热流道\tHeated Manifold\tindustry\n", "utf-8")
    scores = fit(Corpus([data], own=[data]), tmp_path / "models", Settings(own_development_percent=30), shipped())
    assert (scores["to_en_top1 before"], scores["to_en_top1 after"]) == (0, 1)

    taught = OrgEngine(Models.from_folder(tmp_path / "models"))
    names = ["宁波明远热流道有限公司", "明远研究院"]
    assert [found[0]["text"] for found in taught.translate(names, "en")] == [
        "Ningbo Farbright Heated Manifold Co., Ltd.",
        "Farbright Research Institute",
    ]
    assert taught.translate(["Ningbo Farbright Textile Co., Ltd."], "zh")[0][0]["text"].startswith("宁波明远纺织")
    others = ["曲靖市第九人民医院", "青岛宏达阀门有限公司", "挪威驻肯尼亚大使馆"]
    before, after = (engine.translate(others, "en") for engine in (shipped().get(OrgEngine), taught))
    assert [found[0]["text"] for found in after] == [found[0]["text"] for found in before]
