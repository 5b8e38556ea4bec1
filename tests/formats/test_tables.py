import gzip
import io
import json
import warnings
from datetime import datetime

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_nametrans.errors import InputError
from spacy_nametrans.formats import streams
from spacy_nametrans.formats.cells import unguard
from spacy_nametrans.formats.tables import read_table
from spacy_nametrans.formats.workbooks import write_workbook
from spacy_nametrans.formats.writers import write_csv, write_tsv

CLEAN = 'id,name,city\n1,曲靖明远贸易有限公司,曲靖\n2,"Acme Co., Ltd.",伦敦\n'
NAMES = ["曲靖明远贸易有限公司", "Acme Co., Ltd."]


@pytest.fixture
def saved(tmp_path):
    def save(content, name="list.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


def names_in(path, **options):
    table = read_table(path, "name", headless=["name"], **options)
    return [row.text(table.column("name")) for row in table.rows]


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets:
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16", "utf-16-le", "utf-16-be"])
def test_encodings(saved, encoding):
    assert names_in(saved(CLEAN.encode(encoding))) == NAMES


@pytest.mark.parametrize(
    ("text", "encoding"), [("臺灣明遠貿易股份有限公司\n陳明遠", "cp950"), ("José Müller\nSociété Générale", "cp1252")]
)
def test_regional_encodings(saved, text, encoding):
    assert names_in(saved(f"name\n{text}\n".encode(encoding))) == text.split("\n")


@pytest.mark.parametrize("english", [45, 10_000])
def test_a_few_chinese_names_among_english_ones(saved, english):
    names = ["Laura Benton"] * english + ["王伟", "李娜", "曾明远", "张建国", "刘洋"]
    assert names_in(saved("\n".join(names).encode("gbk"), "list.txt")) == names


def test_sheets_with_other_columns_make_one_table(saved):
    sheets = ("A", [["id", "name"], [1, "a"]]), ("B", [["姓名", "city", "ID"], ["b", "Paris", 2]])
    table = read_table(saved(workbook(*sheets), "a.xlsx"), ["name", "姓名"])
    assert table.columns == ["id", "name", "city", "sheet"]
    assert list(table.rows)[1].cells == {"id": 2, "name": "b", "city": "Paris", "sheet": "B"}


@pytest.mark.parametrize("names", [NAMES, [{"name": name} for name in NAMES], [["name"], *zip(NAMES)]])
def test_json_arrays(saved, names):
    assert names_in(saved(json.dumps(names, indent=1), "list.json")) == NAMES


def test_a_cell_of_several_lines_is_no_stray_quote(saved):
    text = 'id,name,address\n1,曲靖明远贸易有限公司,"Room 1\n2 Main St, Qujing, China"\n2,"Acme Co., Ltd.",\n'
    assert names_in(saved(text)) == NAMES


def test_a_nul_does_not_hide_utf_8(saved):
    assert names_in(saved("name\n曾明远\0\nJosé Núñez\n何塞·努涅斯\n"))[1:] == ["José Núñez", "何塞·努涅斯"]


def test_a_given_encoding_is_used(saved):
    assert names_in(saved("name\n山田商事\n".encode("shift_jis")), encoding="shift_jis") == ["山田商事"]


@pytest.mark.parametrize("padding", range(3))
def test_chinese_is_read_wherever_it_starts(saved, padding):
    for english in (0, 10_000):
        names = ["A" * (padding + 1)] + ["Ann Lee"] * english + ["曾明远"] * 8000
        assert names_in(saved("\n".join(names), "list.txt")) == names


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("id,name", "ID, Ｎame "),
        CLEAN.replace("\n2", "\n\n,,\n2") + ",,\n",
        CLEAN.replace("曲靖\n", "曲靖,,\n"),
        "Suppliers, 2024,,\n\nExported by,Ann\n" + CLEAN,
        "name,,\n" + CLEAN,
        "Made by:,Ann,Date:,May\n" + CLEAN,
        "sep=;\nid;name;city\n1;曲靖明远贸易有限公司;曲靖\n2;Acme Co., Ltd.;伦敦\n",
        "id\tname\n1\t曲靖明远贸易有限公司\n2\tAcme Co., Ltd.\n",
        "name\n曲靖明远贸易有限公司\nAcme Co., Ltd.\n",
        '曲靖明远贸易有限公司\n"Acme Co., Ltd."\n',
    ],
)
def test_csv_as_people_save_it(saved, text):
    assert names_in(saved(text)) == NAMES


def test_excels_unicode_text_is_a_table(saved):
    text = '供应商清单\t\r\nid\tName\r\n1\t曲靖明远贸易有限公司\r\n2\t"Acme Co., Ltd."\r\n'
    assert names_in(saved(text.encode("utf-16"), "list.txt")) == NAMES


def test_a_plain_list_keeps_every_line_whole(saved):
    lines = ["Benton, Laura", "", '"Red" Adair', "name"]
    assert names_in(saved("\n".join(lines), "list.txt")) == lines


def test_stray_quotes_in_tsv_are_text(saved):
    path = saved('name\tn\n"Red" Adair\t1\n"Open\t2\nShut"\t3\n"Two\nlines"\t4\nLast\t5\n', "list.tsv")
    assert [(row.line, row.cells["name"]) for row in read_table(path, "name").rows] == [
        (2, '"Red" Adair'),
        (3, '"Open'),
        (4, 'Shut"'),
        (5, "Two\nlines"),
        (7, "Last"),
    ]


def test_gzip_and_json_lines(saved):
    text = "".join(json.dumps({"Name": name}) + "\n\n" for name in NAMES)
    assert names_in(saved(gzip.compress(text.encode()), "list.JSONL.gz")) == NAMES


def test_repeated_and_blank_headings_lose_no_cell(saved):
    [row] = read_table(saved("name,note,note,\na,b,c,d\n"), "name").rows
    assert list(row.cells.values()) == ["a", "b", "c", "d"]


def test_a_row_of_data_is_not_taken_for_the_header(saved):
    with pytest.raises(InputError, match="It has: who, kind"):
        read_table(saved("who,kind\nAcme,company\n"), ["name", "company"])


def test_workbook_with_a_cover_a_title_and_typed_cells(saved):
    rows = [["Suppliers"], [], ["id", "name", "since"], [7, NAMES[0], datetime(2020, 1, 2)], [], [8, NAMES[1], "#N/A"]]
    path = saved(workbook(("Cover", [["Read me", "first"]]), ("Data", rows), ("Old", [["name"], ["x"]])), "a.xlsx")
    filters = list(warnings.filters)
    found = [(row.line, *row.cells.values()) for row in read_table(path, "name").rows]
    assert found == [(4, *rows[3], "Data"), (6, *rows[5], "Data"), (2, "x", "Old")]
    assert warnings.filters == filters
    assert names_in(path, sheet="old") == ["x"]
    with pytest.raises(InputError, match="Cover, Data, Old"):
        names_in(path, sheet="New")


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        ("id,name\n1,Acme Co., Ltd.\n", "a.csv", "line 2: 3 cells under 2 headings"),
        ('id,name\n1,a\n2,"Acme\n3,b\n', "a.csv", "line 3: a quoted cell is not closed"),
        ("id,city\n1,Paris\n2,Rome\n", "a.txt", "no column called name"),
        ("id,who\n1,a\n", "a.csv", "no column called name. It has: id, who"),
        ('{"name": "a"}\n[1]\n', "a.jsonl", "line 2: JSON Lines"),
        ('{"name": ' + "[" * 100_000, "a.jsonl", "not valid JSON"),
        ('{"name": "A"}\n\n{"name": "B",}\n', "a.jsonl", "line 3 is not valid JSON"),
        ('\n[\n\n{"name": "A"}\n{"name": "B"}]', "a.json", "line 5 is not valid JSON"),
        (gzip.compress(CLEAN.encode())[:-9], "a.csv.gz", "cut short"),
        (workbook(("Data", [["name"]]))[:900], "a.xlsx", "cut short"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "a.xls", "Save it as XLSX"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "a.csv", "is an image"),
        (CLEAN.encode("gbk") + b"\xff\n", "a.csv", "--encoding"),
        ("김민준\n삼성전자\n이서연\n박지훈\n".encode("cp949"), "a.txt", "김민준 in cp949"),
        (CLEAN.encode() + CLEAN.encode("gbk"), "a.csv", "not text in any one encoding"),
        (bytes(range(256)), "a.csv", "is not text"),
        ("曾明远\n".encode() * 30_000 + "曾明远".encode("gbk"), "a.txt", "is not valid utf-8"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 50 else "",
)
def test_bad_files_get_a_message_that_names_the_cause(saved, content, name, message):
    with pytest.raises(InputError, match=message):
        names_in(saved(content, name))


def test_an_endless_line_is_refused(saved, monkeypatch):
    monkeypatch.setattr(streams, "MAX_LINE_LENGTH", 100)
    with pytest.raises(InputError, match="line 2: over 100 characters"):
        names_in(saved("name\n" + "a" * 500))


CELL = st.text(st.sampled_from('aZ曾,;"\n =@-'), max_size=6).map(str.strip)


@pytest.mark.parametrize(("write", "name"), [(write_csv, "a.csv"), (write_tsv, "a.tsv"), (write_workbook, "a.xlsx")])
@settings(derandomize=True, deadline=None, max_examples=30)
@given(rows=st.lists(st.tuples(CELL.filter(bool), CELL), max_size=5))
def test_what_is_written_reads_back(tmp_path_factory, write, name, rows):
    path = tmp_path_factory.mktemp("table") / name
    with path.open("wb") as stream:
        write(stream, ["name", "note"], rows)
    assert [tuple(map(unguard, row.cells.values())) for row in read_table(path, "name", "note").rows] == rows
