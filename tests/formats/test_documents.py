import zipfile

import docx
import pytest

from spacy_nametrans.errors import InputError
from spacy_nametrans.formats import docx as word
from spacy_nametrans.formats.documents import find_files, read_documents

NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


def texts(*paths, limit=1000):
    return [document.text for document in read_documents(paths, limit)]


def packed(path, **parts):
    with zipfile.ZipFile(path, "w") as archive:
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


def test_bad_docx_is_refused(tmp_path, monkeypatch):
    for parts in ({"styles": ""}, {"document": "<w:p>"}):
        with pytest.raises(InputError, match="Save it as DOCX"):
            texts(packed(tmp_path / "a.docx", **parts))
    monkeypatch.setattr(word, "MAX_PART_BYTES", 100)
    with pytest.raises(InputError, match="unpacks to over 100 bytes"):
        texts(packed(tmp_path / "a.docx", document=""))


def test_json_lines_keep_their_fields(tmp_path):
    (path := tmp_path / "a.jsonl").write_text('{"Text": "a\\ud83d", "URL": "u", "desk": 3}\n\n{"text": null}\n')
    assert list(read_documents([path], 10)) == [
        (f"{path}, line 1", "a\ufffd", {"url": "u", "desk": 3}),
        (f"{path}, line 3", "", {}),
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
