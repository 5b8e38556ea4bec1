"""What a card says of a name."""

from typing import get_args

import pytest

from spacy_nametrans import translate
from spacy_nametrans.candidates import Method, candidate
from spacy_nametrans.page.answers import answer
from spacy_nametrans.page.derivations import steps


def reason(name, evidence):
    return answer(name, [candidate("Text", 0.9, "web", evidence)])["candidates"][0]["reasons"][0]


def node(label, source, target, *children, rule=""):
    return {"label": label, "source": source, "target": target, "rule": rule, "score": 0.0, "children": children}


def flat(found):
    return [row for step in found for row in (step[:3], *flat(step.steps))]


def test_each_method_has_words_of_its_own():
    words = {method: answer("甲", [candidate("A", 0.9, method)])["candidates"][0]["how"] for method in get_args(Method)}
    assert len(set(words.values())) == len(words)
    assert [
        method for method in words if method != "glossary" and method != "document" and method in words[method]
    ] == []


def test_candidates_without_a_chance_are_left_out_but_never_the_best():
    def percents(*confidences):
        found = answer("甲", [candidate("A", confidence, "grammar") for confidence in confidences])
        return [one["percent"] for one in found["candidates"]], "doubtful" in found

    assert percents(0.499, 0.29, 0.01, 0.009) == ([49, 29, 1], True)
    assert percents(0.5) == ([50], False)
    assert percents(0.001, 0.0) == ([0], True)


@pytest.mark.parametrize(
    ("snippet", "marked"),
    [
        ("導演勞拉·本頓（Laura BENTON）說", ["勞拉·本頓", "Laura BENTON"]),
        ("導演勞拉‧本頓說", ["勞拉‧本頓"]),
        ("本頓（Benton）說", ["本頓", "Benton"]),
        ("Bentonville", []),
    ],
)
def test_a_passage_highlights_both_names_in_either_script(snippet, marked):
    page = {"kind": "page", "url": "", "title": "", "snippet": snippet, "attested": "劳拉·本顿"}
    pieces = reason("Laura Benton", page)["quote"]
    assert ("".join(pieces), pieces[1::2]) == (snippet, marked)


def test_sources_are_cited_without_folders():
    page = {"kind": "page", "url": "/home/me/report.txt", "title": "Report", "snippet": "", "attested": ""}
    assert reason("甲", page) == {"quote": [""], "cite": "Report · report.txt"}
    assert reason("甲", {"kind": "record", "source": "Wikidata", "id": "Q42"})["url"].endswith("/wiki/Q42")
    assert reason("甲", {"kind": "record", "source": "clients", "id": "7"}) == {"text": "Source: clients.", "cite": "7"}


def test_a_derivation_shows_the_words_of_a_rule_with_gaps():
    place = node("FC", "苏州", "Suzhou")
    branch = node("unit", "苏州分行", "Suzhou Branch", place, rule="rule* <place> 分行 → <place> Branch")
    assert flat(steps(node("name", "苏州分行", "Suzhou Branch", branch))) == [
        ("whole name", "苏州分行", "Suzhou Branch"),
        ("place", "苏州", "Suzhou"),
        ("set phrase", "…分行", "… Branch"),
    ]


@pytest.mark.parametrize("name", ["北京医科大学第一附属医院", "中国工商银行苏州分行", "苏州明和智能科技有限公司"])
def test_a_real_derivation_accounts_for_every_character_in_plain_words(name):
    [[best, *_]] = translate([name], "ORG", lookup=False)
    [tree] = [item["tree"] for item in best["evidence"] if item["kind"] == "derivation"]

    def leaves(step):
        return "".join(map(leaves, step.steps)) or step.source

    assert set(name) <= set(leaves(steps(tree)[0]))
    assert all(role.islower() for role, _, _ in flat(steps(tree)))
