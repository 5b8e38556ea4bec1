"""What holds for every name."""

import math

from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_nametrans.person.transducer import Transducer
from spacy_nametrans.store import shipped
from spacy_nametrans.text.scripts import has_han, normalize

SEEDED = settings(derandomize=True, deadline=None, max_examples=100, database=None)
WORDS = st.text("abdeghiklmnorstuyzéüß", min_size=1, max_size=12)
AFFIXES = st.sampled_from(["van", "der", "al-", "Jr.", "II", "Dr.", ",", "-", "'s", "J.", "Li", "Kim", "(", "3", "Ж"])
LATIN = st.lists(WORDS | AFFIXES, min_size=1, max_size=5).map(" ".join).map(normalize)
PIECES = [*"王李金朴山田欧阳明子斯基尔德冯小々乾𠮷〇·- Aの3", "二世", "先生", "总统"]
CHINESE = st.lists(st.sampled_from(PIECES), min_size=1, max_size=9).map("".join).map(normalize).filter(has_han)


def check(found):
    confidences = [each["confidence"] for each in found]
    assert confidences == sorted(confidences, reverse=True)
    assert sum(confidences) <= 1.01
    assert all(each["text"] == each["text"].strip() != "" for each in found)


@SEEDED
@given(LATIN)
def test_confidences_into_chinese_are_probabilities(people, name):
    check(people.translate([name], "zh")[0])


@SEEDED
@given(CHINESE)
def test_no_character_survives_into_english(people, name):
    [found] = people.translate([name], "en")
    check(found)
    assert found or name in ("先生", "总统") or " " in name
    assert not any(has_han(each["text"]) for each in found)


@settings(SEEDED, max_examples=30)
@given(st.lists(WORDS, min_size=1, max_size=40))
def test_neighbours_in_a_batch_change_no_bit(words):
    network = shipped().get(_network)
    assert network.best(words, "mainland") == [network.best([word], "mainland")[0] for word in words]
    targets = ["斯基"[: 1 + len(word) % 2] for word in words]
    alone = [network.score([word], [target], "any")[0] for word, target in zip(words, targets, strict=True)]
    assert network.score(words, targets, "any") == alone


@SEEDED
@given(WORDS)
def test_search_and_scoring_agree(word):
    network = shipped().get(_network)
    [forms] = network.best([word], "mainland")
    scores = network.score([word] * len(forms), [form for form, _ in forms], "mainland")
    assert all(math.isclose(math.log(p), score, abs_tol=1e-3) for (_, p), score in zip(forms, scores, strict=True))


def test_the_longest_names_are_answered(people):
    assert all(people.translate(["ba" * 99, "Laura " * 33, "van " * 49], "zh"))
    assert all(people.translate(["斯" * 199, "劳拉·" * 66], "en"))


def _network(models):
    return Transducer(models.load("person/network-zh"))
