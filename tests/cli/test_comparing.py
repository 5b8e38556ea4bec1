"""`match`, `check` and `harvest`."""

import csv
import json
from pathlib import Path

import openpyxl
import pytest

SOURCE = "香港行政长官李家超昨天发表讲话。\r\n"
DRAFT = "Hong Kong Chief Executive Li Jiachao spoke yesterday.\r\n"
TMX = """<tmx version="1.4"><header srclang="zh-CN"/><body>{}</body></tmx>"""
UNIT = """<tu><tuv xml:lang="zh-CN"><seg>教授曾明远昨天发表了讲话。</seg></tuv>
<tuv xml:lang="en-US"><seg>Professor {} gave a speech yesterday.</seg></tuv></tu>"""


@pytest.fixture
def right(write):
    write("right.csv", "id,name\n7,Wuxi Food Ltd.\n8,HUAIAN MINGYUAN LOGISTICS CO LTD\n")
    return "right.csv"


@pytest.fixture
def texts(write):
    write("source.txt", SOURCE)
    write("draft.txt", DRAFT)
    return "source.txt", "draft.txt"


def test_match_prints_an_object_for_each_row(nametrans, right):
    first, *others = nametrans("match", "examples/suppliers.csv", right, "-f", "jsonl").objects
    [found] = first["matches"]
    assert (first["name"], first["编号"]) == ("淮安明远物流有限公司", "001")
    assert (found["name"], found["row"], sorted(found)) == (
        "HUAIAN MINGYUAN LOGISTICS CO LTD",
        3,
        ["name", "reasons", "row", "score"],
    )
    assert [other["matches"] for other in others] == [[], [], []]


def test_a_workbook_comes_back_with_its_own_columns(nametrans, right):
    book = openpyxl.Workbook()
    for row in (["name", "score"], ["淮安明远物流有限公司", "=1+1"], ["青禾包装有限公司", 5]):
        book.active.append(row)
    book.save("left.xlsx")
    nametrans("match", "left.xlsx", right, "-o", "out.xlsx")
    header, first, second = openpyxl.load_workbook("out.xlsx").active.values
    assert len(set(header)) == len(header)
    assert first[:4] == ("淮安明远物流有限公司", "=1+1", "HUAIAN MINGYUAN LOGISTICS CO LTD", 3)
    assert second[:3] == ("青禾包装有限公司", 5, None)


def test_match_names_the_option_of_the_list_at_fault_and_replaces_no_input(nametrans, write, right):
    write("odd.csv", "a,b\nx,y\n")
    assert "--right-column" in nametrans("match", right, "odd.csv", code=1).err
    assert "also an input" in nametrans("match", "examples/suppliers.csv", right, "-o", right, code=1).err


def test_match_in_two_processes_keeps_the_order(nametrans, write):
    write("left.txt", "王小明\n李建华\n" * 300)
    write("right.txt", "Jianhua Li\nWang Xiaoming\n")
    objects = nametrans("match", "left.txt", "right.txt", "-l", "PERSON", "-f", "jsonl", "-j", "2").objects
    assert [one["matches"][0]["row"] for one in objects] == [2, 1] * 300


def test_check_lists_findings_fails_a_build_and_mends(nametrans, texts):
    out = nametrans("check", *texts, "--mend", "mended.txt", code=4).out
    assert out.startswith("draft.txt:1: record (")
    assert Path("mended.txt").read_bytes() == DRAFT.replace("Li Jiachao", "John Lee").encode()
    assert nametrans("check", "source.txt", "mended.txt").out == ""


def test_check_pairs_documents_in_order(nametrans, write):
    write("source.jsonl", json.dumps({"text": SOURCE}) + "\n" + json.dumps({"text": "今天天气很好。"}))
    write("draft.jsonl", json.dumps({"text": DRAFT, "id": 1}) + "\n" + json.dumps({"text": "Fine weather.", "id": 2}))
    first, second = nametrans("check", "source.jsonl", "draft.jsonl", "-f", "jsonl", "--exit-zero").objects
    assert (first["id"], first["findings"][0]["suggestion"]) == (1, "John Lee")
    assert second == {"id": 2, "findings": [], "mended": "Fine weather."}
    assert ".jsonl" in nametrans("check", "source.jsonl", "draft.jsonl", "--mend", "mended.txt", code=1).err
    assert not Path("mended.txt").exists()


def test_check_writes_the_page(nametrans, texts):
    nametrans("check", *texts, "-o", "review.html", code=4)
    assert "John Lee" in Path("review.html").read_text("utf-8")


@pytest.mark.parametrize("command", ["check", "harvest"])
def test_what_is_no_pair_gets_a_message(nametrans, write, texts, command):
    write("two.jsonl", (json.dumps({"text": SOURCE}) + "\n") * 2)
    assert "same language" in nametrans(command, "source.txt", "source.txt", code=1).err
    assert "two.jsonl, line 2 has no translation" in nametrans(command, "two.jsonl", "draft.txt", code=1).err


def test_the_translation_is_never_replaced(nametrans, texts):
    assert "also an input" in nametrans("check", *texts, "--mend", "draft.txt", code=1).err


def test_a_harvested_memory_serves_as_a_glossary(nametrans, write):
    write("memory.tmx", TMX.format("".join(map(UNIT.format, ["Tseng Ming-yuan"] * 2 + ["Zeng Mingyuan"]))))
    assert [row["count"] for row in nametrans("harvest", "memory.tmx", "-f", "jsonl").objects] == [2, 1]
    nametrans("harvest", "memory.tmx", "-o", "glossary.csv")
    [row] = csv.DictReader(Path("glossary.csv").read_text("utf-8-sig").splitlines())
    assert row["alternatives"] == "Zeng Mingyuan"
    assert nametrans("translate", "曾明远", "-g", "glossary.csv", "-f", "text").out == "Tseng Ming-yuan\n"
