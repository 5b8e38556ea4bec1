"""The worked examples of Liu and Cao (2017), and each step of their method."""

import pytest

from spacy_nametrans import store
from spacy_nametrans.mining import paper
from spacy_nametrans.mining.findings import Attestation, PageForm, without_noise
from spacy_nametrans.mining.model import load_model
from spacy_nametrans.mining.pages import pages_naming
from spacy_nametrans.mining.rules import slots
from spacy_nametrans.mining.sounds import length_bounds, similarity, syllables
from spacy_nametrans.mining.steps import MiningSteps
from spacy_nametrans.mining.supporting import association, supporting_words
from spacy_nametrans.search.service import Hit

PUBLISHED = {"ranker": False, "early_stop": False}
BASELINE = MiningSteps(False, False, False, False, False, False)


@pytest.fixture(scope="module")
def model():
    return store.shipped().get(load_model)


def pages(name, *snippets):
    return list(pages_naming(name, [Hit("", snippet, str(number)) for number, snippet in enumerate(snippets)]))


@pytest.mark.parametrize(
    ("name", "bounds"), [("Smith", (1, 3)), ("Jennifer", (3, 3)), ("Jennifer Lopez", (5, 6)), ("Bill Gates", (3, 5))]
)
def test_length_bounds(name, bounds):
    assert length_bounds(name) == bounds


def test_syllables():
    assert syllables("Smith") == ["s", "mi", "th"]
    assert syllables("Jennifer") == ["je", "nni", "fer"]
    assert syllables("Deng Xiaoping") == ["deng", "xiao", "ping"]


def test_similarity():
    assert round(similarity("Bill Gates", "比尔·盖茨"), 2) == 0.44


def test_noise_is_a_piece_of_a_better_candidate():
    ranked = [Attestation(PageForm(text), 0.5, {}) for text in ("盖茨", "比尔盖茨", "比尔盖")]
    assert [finding.form.text for finding in without_noise(ranked)] == ["盖茨", "比尔盖茨"]


@pytest.mark.parametrize(
    ("text", "name", "rule"),
    [
        ("比尔・盖茨Bill Gates", "Bill Gates", "CNEN"),
        ("比尔・盖茨（Bill Gates）", "Bill Gates", "CN(EN"),
        ("Willis Carrier威利斯・开利", "Willis Carrier", "ENCN"),
        ("Bill Gates（比尔盖茨）", "Bill Gates", "EN(CN"),
        ("比尔盖茨—Bill Gates", "Bill Gates", "CN-EN"),
        ("比尔・盖茨／Bill Gates", "Bill Gates", "CN/EN"),
        ("史蒂夫・乔布斯传记Steve Jobs", "Steve Jobs", "CNxxEN"),
        ("Warren Buffett Speaks巴菲特", "Warren Buffett", "ENxCN"),
    ],
)
def test_the_papers_rules_are_seen_and_were_learned(model, text, name, rule):
    [sighting] = pages(name, text)[0].sightings()
    assert rule in {slot.rule for slot in slots(sighting, "zh")}
    assert rule in model.rules


def test_candidates_lie_next_to_the_name_and_within_the_bounds(model):
    found = paper.candidates(model, "Bill Gates", pages("Bill Gates", "芯片，比尔盖茨(Bill Gates)做出视窗，"), BASELINE)
    assert set(found) == {"比尔盖茨", "做出视窗", "比尔盖", "尔盖茨", "做出视", "出视窗"}


def test_a_tagged_person_is_taken_as_it_is(model):
    seen = pages("Matteo Giovanni Ricci", "传教士利玛窦(Matteo Giovanni Ricci)")
    assert "利玛窦" not in paper.candidates(model, "Matteo Giovanni Ricci", seen, BASELINE)
    assert "利玛窦" in paper.candidates(model, "Matteo Giovanni Ricci", seen, MiningSteps())


def test_a_leading_title_is_removed_to_make_another_candidate(model):
    found = paper.candidates(
        model, "Jennifer Lopez", pages("Jennifer Lopez", "歌星萝珮丝(Jennifer Lopez)"), MiningSteps()
    )
    assert {"歌星萝珮丝", "萝珮丝"} <= set(found)


def test_the_score_weighs_similarity_and_cooccurrence(model):
    seen = pages("Bill Gates", "比尔·盖茨(Bill Gates)", "Bill Gates, 1955")
    scores = {finding.form.text: finding.confidence for finding in paper.rank(model, "Bill Gates", seen, MiningSteps())}
    assert scores["比尔·盖茨"] == pytest.approx(0.7 * 4 / 9 + 0.3 * 1 / 2)


def test_association_of_nouns_with_the_name():
    scores = association(pages("Jennifer Lopez", "歌星 Jennifer Lopez", "Jennifer Lopez 是歌星，歌星 电影"))
    assert scores["歌星"] == pytest.approx(3 / (2 + 5 - 3))
    assert scores["电影"] == pytest.approx(1 / (2 + 1 - 1))


def test_supporting_words_leave_out_stop_words_and_fall_back_on_syllables(model):
    words = supporting_words(model, "Deng Jianguo", pages("Deng Jianguo", "Deng Jianguo 的电影，图片"))
    assert words[:2] == ["电影", "邓"]
    assert len(words) == 3


def test_the_published_method_makes_four_queries(reading):
    translator = reading("微软的比尔·盖茨(Bill Gates)谈软件与慈善事业", **PUBLISHED)
    [[best, *_]] = translator.translate(["Bill Gates"], "PERSON")
    assert (best["text"], best["method"]) == ("比尔·盖茨", "web")
    assert [bool(query.word) for query in translator.search.queries] == [False, True, True, True]


def test_the_baseline_makes_one(reading):
    translator = reading("比尔盖茨(Bill Gates)", **vars(BASELINE))
    assert translator.translate(["Bill Gates"], "PERSON")[0][0]["text"] == "比尔盖茨"
    assert len(translator.search.queries) == 1
