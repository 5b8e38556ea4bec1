import io
from xml.etree import ElementTree

import openpyxl
import pytest

from spacy_nametrans.errors import InputError
from spacy_nametrans.formats.output import open_output, refuse_to_replace
from spacy_nametrans.formats.terms import TermPair, write_deepl, write_omegat, write_tbx
from spacy_nametrans.formats.workbooks import write_workbook
from spacy_nametrans.formats.writers import write_csv


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path):
    (path := tmp_path / "out.csv").write_text("old")
    with pytest.raises(KeyboardInterrupt), open_output(path) as stream:
        stream.write(b"half")
        raise KeyboardInterrupt
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_replaced_file_stays_private(tmp_path):
    (path := tmp_path / "out.csv").touch(mode=0o600)
    with open_output(path) as stream:
        stream.write(b"new")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o600)


def test_a_read_only_file_is_not_replaced(tmp_path):
    (path := tmp_path / "out.csv").write_text("old")
    path.chmod(0o444)
    with pytest.raises(InputError, match="read-only"), open_output(path):
        pass
    assert path.read_text() == "old"


def test_deepl_and_omegat_get_each_name_once_on_one_line():
    terms = [TermPair("甲\t乙", 'A, "B"', "zh", 1.0, label, "") for label in ("ORG", "LOC")]
    write_deepl(deepl := io.BytesIO(), terms)
    write_omegat(omegat := io.BytesIO(), terms)
    assert deepl.getvalue().decode() == '甲 乙,"A, ""B"""\n'
    assert omegat.getvalue().decode() == '# -*- coding: utf-8 -*-\n甲 乙\tA, "B"\n'


def test_an_input_is_known_under_any_name(tmp_path):
    (source := tmp_path / "in.csv").touch()
    (link := tmp_path / "link.csv").symlink_to(source)
    with pytest.raises(InputError, match="also an input"):
        refuse_to_replace(link, [None, source])


def test_csv_opens_in_excel_without_formulas():
    write_csv(stream := io.BytesIO(), ["=名"], [["=1+1", " @a", "+86 1", "-A1", "\t=2", "-5.2", -3, "-", None]])
    assert stream.getvalue().decode() == "\ufeff'=名\r\n'=1+1,' @a,'+86 1,'-A1,'\t=2,-5.2,-3,-,\r\n"


def test_workbook_cells_keep_their_kind_and_none_is_a_formula():
    write_workbook(stream := io.BytesIO(), ["=a", "b", "c", "d", "e"], [["=1+1", "007", 1.5, "a\x00", 10**18 + 1]])
    header, row = openpyxl.load_workbook(stream).active.rows
    assert [cell.value for cell in row] == ["=1+1", "007", 1.5, "a\ufffd", "1000000000000000001"]
    assert header[0].data_type == row[0].data_type == "s"


def test_tbx_is_well_formed_whatever_the_terms():
    write_tbx(stream := io.BytesIO(), [TermPair("A & <B>\x07", "甲乙", "zh", 1.0, "ORG", "")])
    terms = ElementTree.fromstring(stream.getvalue()).findall("text/body/termEntry/langSet")
    assert [(*term.attrib.values(), term.findtext("tig/term")) for term in terms] == [
        ("zh", "甲乙"),
        ("en", "A & <B>\ufffd"),
    ]
