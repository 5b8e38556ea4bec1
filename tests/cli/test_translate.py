import csv
import io
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Font
from openpyxl.worksheet.table import Table

COMPANY, IN_ENGLISH = "曲靖明远贸易有限公司", "Qujing Mingyuan Trading Co., Ltd."


def test_people_and_organizations_are_told_apart(nametrans):
    assert nametrans("translate", COMPANY, "曾明远", "-f", "text").out == f"{IN_ENGLISH}\nZeng Mingyuan\n"


def test_json_lines_have_one_object_for_each_line_of_input(nametrans):
    rows = nametrans("translate", "--input", "-", "--format", "jsonl", stdin=f"{COMPANY}\n\n123\n曾明远").objects
    assert [(row["name"], row["translation"]) for row in rows] == [
        (COMPANY, IN_ENGLISH),
        ("", None),
        ("123", None),
        ("曾明远", "Zeng Mingyuan"),
    ]
    assert rows[0]["candidates"][0]["text"] == IN_ENGLISH


def test_a_spreadsheet_keeps_its_rows_and_columns(nametrans, write):
    write("in.csv", f"供应商清单\n编号;供应商名称;;method\n007;{COMPANY};x;=1+1\n008;;y;post\n", "gbk")
    nametrans("translate", "-i", "in.csv", "-o", "out.csv")
    header, first, second = csv.reader(io.StringIO(Path("out.csv").read_bytes().decode()))
    assert header == ["\ufeff编号", "供应商名称", "", "input_method", "translation", "confidence", "method"]
    assert first[:5] == ["007", COMPANY, "x", "'=1+1", IN_ENGLISH]
    assert 0 < float(first[5]) <= 1
    assert second == ["008", "", "y", "post", "", "", ""]


def test_json_fields_are_kept_even_where_ours_share_their_name(nametrans, write):
    write("in.jsonl", f'{{"name": "Ann", "firm": "{COMPANY}", "tags": [1], "translation": "old"}}\n')
    [row] = nametrans("translate", "-i", "in.jsonl", "--column", "Firm").objects
    expected = {"input_name": "Ann", "tags": [1], "input_translation": "old", "name": COMPANY}
    assert row.items() >= (expected | {"translation": IN_ENGLISH}).items()


def test_half_a_character_stops_nothing(nametrans, write):
    write("in.jsonl", '{"name": "曾明远", "post": "a\\ud83d"}\n{"name": "\\ud83d"}\n')
    first, second = nametrans("translate", "-i", "in.jsonl").objects
    assert (first["post"], first["translation"], second["translation"]) == ("a\ud83d", "Zeng Mingyuan", None)


def test_a_field_that_a_table_has_no_place_for_is_not_dropped(nametrans, write):
    write("in.jsonl", '{"name": ""}\n' * 1000 + '{"name": "", "late": 1}\n')
    assert "line 1001" in nametrans("translate", "-i", "in.jsonl", "-o", "out.csv", code=1).err
    assert not Path("out.csv").exists()


@pytest.fixture
def suppliers():
    book = openpyxl.Workbook()
    for row in (["Suppliers"], ["id", "Company", "since"], [7, COMPANY, datetime(2020, 1, 2)], [], [8, "曾明远"]):
        book.active.append(row)
    book.active.merge_cells("A1:C1")
    book.active["B2"].font = Font(bold=True)
    book.active["A3"].number_format = "000"
    book.create_sheet("Notes")["A1"] = "kept"
    book.save("in.xlsx")


def test_a_workbook_comes_back_as_it_was_with_three_more_columns(nametrans, suppliers):
    nametrans("translate", "-i", "in.xlsx", "-o", "out.xlsx")
    sheet, notes = openpyxl.load_workbook("out.xlsx")
    assert [cell.value for cell in sheet["D"]] == [None, "translation", IN_ENGLISH, None, "Zeng Mingyuan"]
    assert (sheet["A3"].number_format, sheet["D2"].font.bold, notes["A1"].value) == ("000", True, "kept")


@pytest.mark.parametrize("as_table", [False, True])
def test_sorting_the_copy_keeps_rows_together(nametrans, as_table):
    sheet = (book := openpyxl.Workbook()).active
    for row in (["name", "Method"], [COMPANY, "post"]):
        sheet.append(row)
    sheet.column_dimensions.group("B", "Z", outline_level=0)
    if as_table:
        sheet.add_table(Table(displayName="Suppliers", ref="A1:B2"))
    else:
        sheet.auto_filter.ref = "A1:B2"
    book.save("in.xlsx")
    nametrans("translate", "-i", "in.xlsx", "-o", "out.xlsx")
    sheet = openpyxl.load_workbook("out.xlsx").active
    headings = ["name", "Method", "translation", "confidence", "method (5)"]
    assert [cell.value for cell in sheet[1]] == headings
    assert [(span.min, span.max) for span in sheet.column_dimensions.values()] == [
        (2, 2),
        (3, 3),
        (4, 4),
        (5, 5),
        (6, 26),
    ]
    if as_table:
        table = sheet.tables["Suppliers"]
        assert (table.ref, table.autoFilter.ref, table.column_names) == ("A1:E2", "A1:E2", headings)
    else:
        assert sheet.auto_filter.ref == "A1:E2"


def test_a_workbook_comes_back_whole_from_standard_input(nametrans, suppliers):
    nametrans("translate", "-i", "-", "-o", "out.xlsx", stdin=Path("in.xlsx").read_bytes())
    sheet, notes = openpyxl.load_workbook("out.xlsx")
    assert (sheet["D3"].value, notes["A1"].value) == (IN_ENGLISH, "kept")


def test_added_cells_replace_nothing_and_stay_text(nametrans, write):
    sheet = (book := openpyxl.Workbook()).active
    sheet.append(["name"])
    sheet.append(["曾明远"])
    sheet["C90"], sheet["D2"].font, sheet["J2"].font = "=1+1", Font(bold=True), Font(bold=True)
    sheet.merge_cells("A2:A3")
    book.save("in.xlsx")
    write("glossary.csv", "name,translation\n曾明远,=A1 <b>\n")
    nametrans("translate", "-i", "in.xlsx", "-g", "glossary.csv", "-o", "out.xlsx")
    sheet = openpyxl.load_workbook("out.xlsx").active
    assert [(sheet[place].value, sheet[place].data_type) for place in ("C90", "D2", "D3", "E2")] == [
        ("=1+1", "f"),
        ("=A1 <b>", "s"),
        ("=A1 <b>", "s"),
        (1, "n"),
    ]


def test_glossaries_layer(nametrans, write):
    write("house.csv", "曾明远,Michael Tsang\n李文清,Wendy Lee\n")
    write("job.csv", "曾明远,M. Y. Tsang\n")
    result = nametrans("translate", "曾明远", "李文清", "-g", "house.csv", "-g", "job.csv", "-f", "text")
    assert result.out == "M. Y. Tsang\nWendy Lee\n"


def test_a_list_becomes_a_glossary_for_deepl(nametrans):
    result = nametrans("translate", COMPANY, "123", COMPANY, "-f", "deepl")
    assert result.out == f'{COMPANY},"{IN_ENGLISH}"\n'


def test_a_table_lines_up_on_a_screen(nametrans, write):
    write("glossary.csv", "name,translation\n曾明远,Tsang\n")
    assert nametrans("translate", "曾明远", "-g", "glossary.csv", "-f", "table").out.splitlines() == [
        "name    translation  confidence  method",
        "──────  ───────────  ──────────  ────────",
        "曾明远  Tsang        1.0         glossary",
    ]


def test_target_and_script(nametrans):
    options = "--target", "zh", "--script", "traditional", "--label", "person", "-f", "text"
    assert nametrans("translate", "Bill Gates", "曾明远", *options).out == "比爾·蓋茨\n\n"


def test_a_name_past_the_limit_is_refused_alone(nametrans):
    result = nametrans("translate", "-i", "-", "-f", "jsonl", stdin=f"{'公司' * 100}\n{COMPANY}\n")
    assert [row["translation"] for row in result.objects] == [None, IN_ENGLISH]
    assert "line 1: Not translated: the name has 200 characters" in result.err
    assert "200" in result.objects[0]["error"]


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ([], 2, "Give either names or --input"),
        (["-i", "absent.csv"], 1, "Cannot read absent.csv"),
        (["-i", "in.csv"], 1, "names under company and supplier. Choose one with --column"),
        (["-i", "in.csv", "-c", "firm"], 1, "It has: company, supplier"),
        (["-i", "in.csv", "--encoding", "klingon"], 1, "klingon is not a text encoding"),
        (["-i", "in.csv", "-o", "./in.csv"], 1, "also an input"),
        (["a", "-o", "out.pdf"], 1, "names no format"),
        (["a", "-o", "absent/out.csv"], 1, "Cannot write"),
        (["a", "--models", "examples"], 1, "holds no trained models"),
        (["a", "--search", "absent"], 1, "neither a search service nor"),
    ],
)
def test_mistakes_get_a_message_and_no_data(nametrans, write, arguments, code, message):
    write("in.csv", "company,supplier\na,b\n")
    result = nametrans("translate", *arguments, code=code)
    assert message in result.err
    assert not result.out


def test_explain_draws_the_derivation(nametrans):
    lines = nametrans("explain", "北京医科大学第一附属医院", "--top", "1").out.splitlines()
    assert lines[2].startswith("1. ") and "Beijing Medical University" in lines[2]
    assert sum("─ " in line and "→" in line for line in lines) > 4
    assert any("北京医科大学 → Beijing Medical University" in line for line in lines)


def test_explain_gives_a_reason_for_every_candidate_and_reads_no_markup(nametrans, write):
    write("glossary.csv", "曾明远,[bold]Tsang\n")
    assert nametrans("explain", "曾明远", "-g", "glossary.csv").out.splitlines()[2:] == [
        "1. [bold]Tsang  glossary, confidence 1.00",
        "└── From your glossary.",
    ]
    assert "On record in: " in nametrans("explain", "清华大学").out
