import pytest

from spacy_nametrans.errors import InputError
from spacy_nametrans.formats.tmx import read_tmx

MEMORY = """<?xml version="1.0" encoding="{encoding}"?>
<!DOCTYPE tmx SYSTEM "tmx14.dtd">
<tmx version="1.4"><header srclang="zh-CN"/><body>
<tu><tuv xml:lang="EN-US"><seg><bpt i="1">&lt;b></bpt>Laura<ept i="1">&lt;/b></ept> <hi>Benton</hi></seg></tuv>
<tuv xml:lang="fr"><seg>Laure</seg></tuv><tuv xml:lang="zh-CN"><note>n</note><seg>劳拉·本顿</seg></tuv></tu>
<tu><tuv xml:lang="zh-CN"><seg>未译</seg></tuv></tu>
<tu srclang="en"><tuv lang="zh"><seg>甲</seg></tuv><tuv lang="en"><seg>A &amp; B</seg></tuv></tu>
</body></tmx>"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gbk"])
def test_segments_are_paired_without_their_formatting(tmp_path, encoding):
    (path := tmp_path / "a.tmx").write_text(MEMORY.format(encoding=encoding), encoding)
    assert list(read_tmx(path)) == [(4, "劳拉·本顿", "Laura Benton"), (7, "A & B", "甲")]


@pytest.mark.parametrize(("text", "message"), [("<tmx><body>", "not well-formed"), ("<tmx/>", "Chinese and English")])
def test_a_memory_without_pairs_is_refused(tmp_path, text, message):
    (path := tmp_path / "a.tmx").write_text(text)
    with pytest.raises(InputError, match=message):
        list(read_tmx(path))
