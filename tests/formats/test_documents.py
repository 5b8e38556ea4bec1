import os
import sys
import zipfile
from pathlib import Path

import docx
import pytest

from spacy_nametrans.errors import InputError, MissingDependency
from spacy_nametrans.formats import office
from spacy_nametrans.formats.documents import find_files, read_documents

FAULTS = Path(__file__).parents[1] / "faults"
RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


def texts(*paths, limit=1000):
    return [document.text for document in read_documents(paths, limit)]


def packed(path, **parts):
    def relations(**targets):
        links = (f'<Relationship Id="{name}" Type="{RELATION}/{name}" Target="{to}"/>' for name, to in targets.items())
        return f"<Relationships>{''.join(links)}</Relationships>"

    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("_rels/.rels", relations(officeDocument="/word/document.xml"))
        archive.writestr("word/_rels/document.xml.rels", relations(**{name: f"{name}.xml" for name in parts}))
        for name, body in parts.items():
            archive.writestr(f"word/{name}.xml", f"<w:{name} {NAMESPACES}>{body}</w:{name}>")
    return path


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def test_docx_paragraphs_and_tables_in_order(tmp_path):
    document = docx.Document()
    paragraph = document.add_paragraph("曾明")
    paragraph.add_run("远\t说").bold = True
    paragraph.paragraph_format.tab_stops.add_tab_stop(100_000)
    document.add_table(1, 1).cell(0, 0).text = "清华大学"
    document.add_paragraph("完")
    document.save(tmp_path / "a.docx")
    assert texts(tmp_path / "a.docx") == ["曾明远\t说\n清华大学\n完\n"]


def test_docx_tracked_changes_text_boxes_and_footnotes(tmp_path):
    box = f"<w:txbxContent><w:p>{run('Box')}</w:p></w:txbxContent>"
    body = (
        f"<w:p>{run('Laura ')}<w:del><w:r><w:delText>Old</w:delText></w:r></w:del>"
        f"<mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent>"
        f"<w:ins>{run('Benton')}</w:ins></w:p>"
    )
    path = packed(tmp_path / "a.docx", document=body, footnotes=f"<w:p/><w:p>{run('Note')}</w:p>")
    assert texts(path) == ["Box\nLaura Benton\nNote\n"]


def test_docx_text_is_as_word_shows_it():
    lines = texts(FAULTS / "tracked-and-ruby.docx")[0].splitlines()
    shown = ["北京医科大学", "曾明远", "John Smith\tAcme Ltd", "北京大学", "曾明远", "曾明远", "劳拉·本顿"]
    assert [line.partition(" ")[2] for line in lines[:7]] == shown


def test_docx_parts_are_found_by_their_relations():
    assert texts(FAULTS / "word-online.docx")[0].startswith("正文：清华大学。")
    assert texts(FAULTS / "header-and-footer.docx")[0].endswith("内部文件\n起草人：王建国\n请李明华确认。\n")


def test_docx_text_is_hidden_by_its_style_too(tmp_path):
    styles = '<w:style w:styleId="Aside"><w:rPr><w:vanish/></w:rPr></w:style>'
    aside = '<w:r><w:rPr><w:rStyle w:val="Aside"/></w:rPr><w:t>x</w:t></w:r>'
    shown = '<w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t>明远</w:t></w:r>'
    assert texts(packed(tmp_path / "a.docx", document=f"<w:p>{run('曾')}{aside}{shown}</w:p>", styles=styles)) == [
        "曾明远\n"
    ]


@pytest.fixture
def text_of(tmp_path):
    def text_of(content, name="document"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return texts(tmp_path / name)[0]

    return text_of


def test_html_is_read_as_its_visible_text(text_of):
    page = """<!DOCTYPE html><title>News</title><style>p { font: Times New Roman }</style><script>let Ann</script>
        <p>曾<b>明</b><!-- x -->远<span hidden>x</span>和<ruby>李<rt>li</rt></ruby>
        娜<p>Laura\n <a href="Bill">Benton</a><br>AT&amp;T<table><td>A<td style="display: none">x<td>B</table>"""
    assert text_of(page) == "News\n\n曾明远和李娜\n\nLaura Benton\nAT&T\n\nA\n\nB\n\n"


def test_a_page_that_was_saved_anew_is_not_read_in_the_charset_that_it_declares(text_of):
    assert text_of('<meta charset="windows-1252"><p>Krisztián Németh', "a.html") == "Krisztián Németh\n\n"


@pytest.mark.parametrize(
    "content",
    [
        "1\r\n00:00:01,000 --> 00:00:02,000\r\n<i>Laura</i>\r\nBenton\r\n\r\n"
        "2\r\n00:00:03,000 --> 00:00:04,000\r\n{\\an8}A & B",
        "1 \n00:00:01,000 --> 00:00:02,000 \nLaura Benton \n \n2\n00:00:02,000 --> 00:00:03,000\n\n"
        "3\n00:00:03.000 --> 00:00:04.000\nA & B\n",
        "WEBVTT\n\nNOTE by Ann\n\nfirst\n00:01.000 --> 00:02.000 align:left\n<v Bob>Laura\nBenton\n\n"
        "00:03.000 --> 00:04.000\nA &amp; B\n",
    ],
)
def test_subtitles_are_read_by_cue(text_of, content):
    assert text_of(content) == text_of(content.encode("utf-16")) == "Laura Benton\n\nA & B\n\n"


def test_speakers_and_languages_of_a_cue_stay_apart(text_of):
    cue = "1\n00:00:01,000 --> 00:00:02,000\n北京医科\n大学\nHi, Michael\n- Jordan is here.\n"
    assert text_of(cue) == "北京医科大学\nHi, Michael\n- Jordan is here.\n\n"


def test_no_cue_is_passed_over(text_of):
    with pytest.raises(InputError, match="only 1 of 2 cues"):
        text_of("WEBVTT\n\n00:01.000 --> 00:02.000\nA\n\n00:03,000 --> 00:04,000\nB\n")


def pdf(*pages):
    font = "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    objects = ["<</Type/Catalog/Pages 2 0 R>>", ""]
    for content in pages:
        objects.append(f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 300 300]{font}/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(content)}>>stream\n{content}\nendstream")
    kids = " ".join(f"{number} 0 R" for number in range(3, len(objects), 2))
    objects[1] = f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"
    body = "".join(f"{number} 0 obj\n{text}\nendobj\n" for number, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF"


WORDS = "BT /F 12 Tf 20 200 Td (World Health Organi-) Tj 0 -14 Td (zation said) Tj ET"
PICTURE = "300 0 0 300 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI"


def test_pdf_gives_its_text_layer_and_reports_scanned_pages(text_of, caplog):
    assert text_of(pdf(WORDS, PICTURE)) == "World Health Organi-\nzation said\n\n"
    assert "on page 2" in caplog.text
    with pytest.raises(InputError, match=r"no text layer .* OCR"):
        text_of(pdf(PICTURE))


def test_pdf_names_its_extra(text_of, monkeypatch):
    monkeypatch.setitem(sys.modules, "pypdfium2", None)
    with pytest.raises(MissingDependency, match=r"spacy-nametrans\[pdf\]"):
        text_of(pdf(WORDS))


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        (b"{\\rtf1 a}", "a.txt", "RTF"),
        (b"\xd0\xcf\x11\xe0\xa1", "a.docx", "old .* Office"),
        (b"PK\3\4" + bytes(26) + b"mimetypeapplication/vnd.oasis.opendocument.text", "a", "OpenDocument"),
        (b'<?xml version="1.0"?><xliff/>', "a", "XML"),
        (b"\xff\xd8\xff\xe0", "a.jpg", "image"),
        (b"From: Ann\nMIME-Version: 1.0\n", "a", "e-mail"),
        (b"%PDF-1.4 cut", "a", "not a readable PDF"),
    ],
)
def test_other_formats_are_refused_by_name(text_of, content, name, message):
    with pytest.raises(InputError, match=message):
        text_of(content, name)


def test_an_unreadable_subfolder_is_reported(tmp_path, monkeypatch, caplog):
    def scan(path, real=os.scandir):  # permissions would not stop the superuser
        if Path(path).name == "locked":
            raise PermissionError(13, "Permission denied", path)
        return real(path)

    (tmp_path / "locked").mkdir()
    (tmp_path / "a.txt").touch()
    monkeypatch.setattr(os, "scandir", scan)
    assert find_files([tmp_path]) == [tmp_path / "a.txt"]
    assert "locked: Permission denied" in caplog.text


def test_bad_docx_is_refused(tmp_path, monkeypatch):
    with pytest.raises(InputError, match="is a ZIP archive"):
        texts(packed(tmp_path / "a.docx", styles=""))
    with pytest.raises(InputError, match="not readable as a Word document"):
        texts(packed(tmp_path / "a.docx", document="<w:p>"))
    monkeypatch.setattr(office, "MAX_PART_BYTES", 100)
    with pytest.raises(InputError, match="unpacks to over 100 bytes"):
        texts(packed(tmp_path / "a.docx", document=""))


def test_json_lines_keep_their_fields(tmp_path):
    (path := tmp_path / "a.jsonl").write_text('{"Text": "a\\ud83d", "URL": "u", "desk": 3}\n\n{"text": null}\n')
    assert list(read_documents([path], 10)) == [
        (f"{path}, line 1", "a\ufffd", {"url": "u", "desk": 3}, ()),
        (f"{path}, line 3", "", {}, ()),
    ]
    path.write_text('{"text": "a"}\n{"body": "b"}\n')
    with pytest.raises(InputError, match='line 2: the object has no "text"'):
        texts(path)


def test_a_document_past_the_limit_is_refused(tmp_path):
    (path := tmp_path / "a.txt").write_text("abcd\n" * 3)
    assert texts(path, limit=15) == ["abcd\n" * 3]
    with pytest.raises(InputError, match="over 14 characters"):
        texts(path, limit=14)


def test_folders_give_their_documents_in_order(tmp_path):
    for name in ("b.TXT", "a/c.jsonl.gz", "a/~$c.docx", ".git/d.txt", "e.png"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert find_files([tmp_path]) == [tmp_path / "a/c.jsonl.gz", tmp_path / "b.TXT"]
    (tmp_path / "empty").mkdir()
    with pytest.raises(InputError, match="holds no documents"):
        find_files([tmp_path / "empty"])
