"""Files as people really have them, each of which once lost data or was misread in silence."""

import csv
import io
import zipfile
from pathlib import Path

import docx
import openpyxl
import pytest

from spacy_nametrans.translator import Translator

FAULTS = Path(__file__).parents[1] / "faults"


@pytest.fixture
def translated(nametrans):
    return lambda name: [
        row["translation"] for row in nametrans("translate", "-i", f"{FAULTS / name}", "-f", "jsonl").objects
    ]


@pytest.fixture
def copy_of(nametrans):
    def copy_of(name):
        nametrans("translate", "-i", f"{FAULTS / name}", "-o", "out.xlsx")
        return openpyxl.load_workbook("out.xlsx")

    return copy_of


def changed_parts(original, copy):
    with zipfile.ZipFile(original) as before, zipfile.ZipFile(copy) as after:
        assert set(after.namelist()) >= set(before.namelist())
        return {part: after.read(part) for part in before.namelist() if before.read(part) != after.read(part)}


@pytest.mark.filterwarnings("ignore:Sparkline")
def test_a_workbook_keeps_formulas_drawings_and_all_else(copy_of):
    sheet = copy_of("formulas-and-drawings.xlsx").worksheets[0]
    assert (sheet["E2"].value, sheet["F1"].value) == ("=C2*D2", "translation")
    assert sheet["F2"].value.startswith("Huawei")
    [(part, content)] = changed_parts(FAULTS / "formulas-and-drawings.xlsx", "out.xlsx").items()
    assert part == "xl/worksheets/sheet1.xml"
    assert all(kept in content for kept in (b"<f>C2*D2</f><v>10</v>", b"<x14:sparkline>", b"<drawing r:id"))


def test_formulas_without_a_value_are_kept_and_reported(nametrans):
    result = nametrans("translate", "-i", f"{FAULTS / 'unsaved-formulas.xlsx'}", "-o", "out.xlsx")
    assert "row 3: Not translated: its formula has no saved value" in result.err
    sheet = openpyxl.load_workbook("out.xlsx").active
    assert [sheet[place].value for place in ("D2", "B3", "E3")] == ["=C2*10", '="曾"&"明远"', None]
    rows = nametrans("translate", "-i", f"{FAULTS / 'unsaved-formulas.xlsx'}", "-f", "jsonl").objects
    assert (rows[0]["total"], "formula" in rows[1]["error"]) == ("=C2*10", True)


def test_a_workbook_without_a_header_keeps_its_other_sheets(copy_of):
    names, notes = copy_of("no-header.xlsx")
    assert ([row[:2] for row in names.values], notes["A1"].value) == (
        [("王伟", "Wang Wei"), ("李娜", "Li Na")],
        "my notes",
    )


def test_every_visible_sheet_with_the_heading_is_translated(copy_of, translated):
    assert [sheet["B2"].value for sheet in copy_of("two-sheets.xlsx")] == [None, "Li Na", "Zeng Mingyuan"]
    assert translated("two-sheets.xlsx") == ["Li Na", "Zeng Mingyuan"]


def test_each_row_of_a_merged_cell_is_translated(copy_of):
    sheet = copy_of("merged-cells.xlsx").active
    assert sheet["C2"].value == sheet["C3"].value != sheet["C4"].value


@pytest.mark.parametrize(
    ("name", "last"),
    [
        ("second-column.xlsx", ["Wang Wei", "Li Na"]),
        ("carriage-return.xlsx", ["Peking University"]),
        ("gbk-among-english.csv", ["Wang Wei"]),
        ("pasted-row.txt", ["Wang Wei"]),
    ],
)
def test_the_names_are_found_and_read(translated, name, last):
    assert translated(name)[-len(last) :] == last


def test_numbers_become_numbers_and_codes_stay_text(copy_of):
    _, first, second = copy_of("numbers.csv").active.values
    assert (first[0], first[2], first[4]) == ("007", 12.5, "+86 138 0000 0000")
    assert (second[0], second[2], second[5]) == ("110101199003071234", 7, -3)


@pytest.mark.parametrize(
    ("command", "name", "message"),
    [
        (
            ["translate", "-i"],
            "gbk-five-names.csv",
            "东方朔 in gb18030. Save it as UTF-8, or name its encoding with --enc",
        ),
        (["translate", "-i"], "windows-1252.txt", "Kühne in cp1252"),
        (["translate", "-i"], "stray-quote.csv", "line 2: a quote opens a cell"),
        (["annotate"], "letter.rtf", "is an RTF file"),
        (["annotate"], "no-header.xlsx", "is an Excel workbook"),
        (["translate", "-i"], "word-online.docx", "is a Word document"),
    ],
)
def test_what_cannot_be_read_for_sure_is_refused(nametrans, command, name, message):
    assert message in nametrans(*command, f"{FAULTS / name}", code=1).err


@pytest.mark.parametrize("name", ["title-row.csv", "two-sheets.xlsx", "numbers.csv", "gbk-among-english.csv"])
def test_standard_input_is_read_like_the_file(nametrans, name):
    piped = nametrans("translate", "-i", "-", "-f", "jsonl", stdin=(FAULTS / name).read_bytes())
    assert piped.objects == nametrans("translate", "-i", f"{FAULTS / name}", "-f", "jsonl").objects


@pytest.mark.parametrize(
    "row",
    [
        "王伟\t000000199001010000\t10000000000",
        "7,王伟,10000000000",
        "王伟 100 0000 0000",
        "王伟，电话：10000000000",
        "王伟（wang@example.org）",
        "000000199001010000，王伟",
    ],
)
@pytest.mark.parametrize("others", ["", "李娜\n" * 40])
def test_only_the_name_of_a_pasted_row_goes_on(nametrans, monkeypatch, row, others):
    asked = set()
    monkeypatch.setattr(Translator, "translate", lambda _, names, *a, **k: [asked.add(name) or [] for name in names])
    nametrans("translate", "-i", "-", stdin=f"{others}{row}\n")
    assert asked - {"李娜"} == {"王伟"}


def test_rows_with_several_columns_of_words_are_refused(nametrans):
    assert "add a row of headings" in nametrans("translate", "-i", "-", stdin="王伟,销售部\n李娜,财务部\n", code=1).err
    result = nametrans("translate", "-i", "-", "-f", "text", stdin="李娜\n李娜\n王伟\t销售部\n")
    assert (result.out, "line 3: Not translated: it holds several" in result.err) == ("Li Na\nLi Na\n\n", True)


def test_each_name_of_a_cell_is_translated(translated):
    people, semicolon, comma, mixed = translated("two-names.csv")
    assert people == "Wang Wei; Li Na"
    assert semicolon == comma == "比尔·盖茨、史蒂夫·乔布斯"
    assert mixed.startswith("Zeng Mingyuan; ")


@pytest.mark.parametrize(
    ("cell", "count"),
    [
        ("王伟 李娜", 2),
        ("王伟和李娜", 2),
        ("王伟/李娜/张强", 3),
        ("北京大学，清华大学", 2),
        ("曲靖明远贸易有限公司\n淮安明远物流有限公司", 2),
        ("Bill Gates and Laura Benton", 2),
        ("Brightwell Co., Ltd., Acme Inc.", 2),
        ("曲靖市住房、城乡建设局", 1),
        ("国际交流与合作处", 1),
        ("北京大学\n第一医院", 1),
        ("山田 太郎", 1),
        ("IBM 中国研究院", 1),
        ("Benton, Laura", 1),
        ("Laura Benton, Jr.", 1),
        ("Department of Physics, Peking University", 1),
        ("Brightwell Research and Development Co., Ltd.", 1),
    ],
)
def test_only_whole_names_are_parted(nametrans, cell, count):
    [row] = nametrans("translate", cell, "-f", "jsonl").objects
    notes = [item["text"] for item in row["candidates"][0]["evidence"] if item.get("text", "").startswith("Read as ")]
    assert [text for text in notes if f"{count} names" in text] == notes and len(notes) == (count > 1)


def test_a_glossary_with_deepls_language_columns(nametrans):
    glossary = f"{FAULTS / 'glossary-with-languages.csv'}"
    assert nametrans("translate", "曾明远", "-g", glossary, "-f", "text").out == "Michael Tsang\n"


def test_one_short_form_of_two_companies_stays_apart(nametrans, write):
    folder = f"{FAULTS / 'short-name'}"
    nametrans("annotate", folder, "-o", "names.csv")
    table = Path("names.csv").read_text("utf-8-sig")
    short = [row["translation"] for row in csv.DictReader(io.StringIO(table)) if row["name"] == "金华城公司"]
    assert [text.split()[0] for text in short] == ["Guangdong", "Zhejiang"]

    full = "\n浙江金华城物流有限公司,"
    write("names.csv", table.replace(f'{full}"Zhejiang', f'{full}"Swift'))
    results = nametrans("annotate", folder, "-g", "names.csv", "-f", "jsonl").objects
    assert [result["ents"][-1]["translation"].split()[0] for result in results] == ["Guangdong", "Swift"]

    write("names.csv", table.replace('\n金华城公司,"Zhejiang', '\n金华城公司,"Swift'))
    assert "金华城公司 is short for" in nametrans("annotate", folder, "-g", "names.csv", code=1).err


def test_a_word_document_comes_back_with_brackets(nametrans):
    source = FAULTS / "header-and-footer.docx"
    nametrans("annotate", f"{source}", "-o", "out.docx")
    document = docx.Document("out.docx")
    assert document.paragraphs[0].text == "记者采访了清华大学（Tsinghua University）教授曾明远（Zeng Mingyuan）。"
    assert "王建国（Wang Jianguo）" in document.sections[0].footer.paragraphs[0].text
    assert "word/styles.xml" not in changed_parts(source, "out.docx")
    assert nametrans("annotate", "out.docx").out == nametrans("annotate", f"{source}").out


@pytest.mark.parametrize("name", ["header-and-footer.docx", "word-online.docx", "tracked-and-ruby.docx"])
def test_comments_leave_the_text_as_it_is(nametrans, name):
    nametrans("annotate", f"{FAULTS / name}", "-o", "out.docx", "--comments")
    before, after = docx.Document(f"{FAULTS / name}"), docx.Document("out.docx")
    assert [line.text for line in after.paragraphs] == [line.text for line in before.paragraphs]
    assert not any("header" in part for part in changed_parts(FAULTS / name, "out.docx"))
    assert any("Zeng Mingyuan" in comment.text for comment in after.comments)
    ids = [int(mark) for mark in after.element.xpath("//w:commentReference/@w:id")]
    assert len(set(ids)) == len(ids) and all(after.comments.get(number) for number in ids)
