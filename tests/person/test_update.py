"""Training on a user's pairs on top of the shipped models."""

import pytest

from spacy_nametrans.store import Models, shipped
from spacy_nametrans.training.corpus import Corpus
from spacy_nametrans.training.person.fit import Settings, fit
from spacy_nametrans.translator import Translator

GIVEN = {
    "Laura": "劳拉",
    "Peter": "彼得",
    "Anna": "安娜",
    "Paul": "保罗",
    "Tom": "汤姆",
    "Henry": "亨利",
    "Bob": "鲍勃",
}


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    data, folder = tmp_path_factory.mktemp("data"), tmp_path_factory.mktemp("models")
    rows = [f"{en} Brindlewick\t{zh}·卜林威" for en, zh in GIVEN.items()]
    rows += ["John Smith\t约翰·史密夫", "Kirara Sato\t佐藤煌星"]
    (data / "person-full.tsv").write_text("\n".join(["en\tzh", *rows]), "utf-8")
    (data / "person-parts.tsv").write_text("en\tzh\nTrump\t川普\n", "utf-8")
    scores = fit(Corpus([data], own=[data]), folder, Settings(), shipped())
    return scores, Translator(models=Models.from_folder(folder), lookup=False)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Mary Brindlewick", "玛丽·卜林威"),
        ("杰克·卜林威", "Jack Brindlewick"),
        ("Mary Trump", "玛丽·川普"),
        ("Kirara Yamada", "山田煌星"),
        ("Mary Smith", "玛丽·史密斯"),
    ],
)
def test_a_taught_part_carries_over_and_one_stray_row_spoils_no_common_part(trained, name, expected):
    assert trained[1].translate([name], "PERSON")[0][0]["text"] == expected


def test_held_back_people_are_scored(trained):
    scores = trained[0]
    assert scores["your people into zh, top-1 after"] > scores["your people into zh, top-1 before"]
