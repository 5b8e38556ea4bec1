import json
import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from spacy_nametrans.errors import InputError, ModelError
from spacy_nametrans.search import local
from spacy_nametrans.search.local import MARKER, PASSAGES, LocalSearch, build_index
from spacy_nametrans.search.passages import PASSAGE_LENGTH
from spacy_nametrans.search.phrases import CONTEXT, usual_folding
from spacy_nametrans.search.service import GAP, Hit, Query

SAMPLE = Path(__file__).parents[1] / "stored" / "index-1"
GATES = Query("Bill Gates")
DOCUMENTS = [
    {"title": "微软", "url": "https://example.org/1", "text": "微軟創辦人比爾·蓋茨（Bill Gates）來訪。"},
    {"id": 7, "text": "慈善家盖茨BILL GATES表示"},
    {"text": "Bill Gates 和 Paul Allen"},
    {"title": "Steve Jobs 传", "text": "Gates 是大门，Bill 是账单。"},
]
INDEX_UNTIL_KILLED = """
import sys
from spacy_nametrans.search.local import build_index

def documents():
    yield from ({"text": f"Bill Gates {number}"} for number in range(20_000))
    print("midway", flush=True)
    input()

build_index(documents(), sys.argv[1])
"""


@pytest.fixture
def index(tmp_path):
    assert build_index(iter(DOCUMENTS), tmp_path / "index") == len(DOCUMENTS)
    return tmp_path / "index"


def urls(path, query=GATES):
    return [hit.url for hit in LocalSearch(path).search(query)]


def indexing(path):
    process = subprocess.Popen([sys.executable, "-c", INDEX_UNTIL_KILLED, path], stdin=-1, stdout=-1)
    assert process.stdout.readline().strip() == b"midway"
    return process


def test_hits_hold_the_original_text_in_the_order_of_the_documents(index):
    assert LocalSearch(index).search(GATES) == [
        Hit("微软", DOCUMENTS[0]["text"], "https://example.org/1"),
        Hit("", DOCUMENTS[1]["text"], "7"),
        Hit("", DOCUMENTS[2]["text"], "#3"),
    ]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        (Query("比尔盖茨"), ["https://example.org/1"]),
        (Query("Bill Gates", "慈善"), ["7"]),
        (Query("Bill Gates", "苹果"), []),
        (Query("Bill Gates", limit=1), ["https://example.org/1"]),
        (Query("Bill Gates", limit=0), []),
        (Query("Allen"), ["#3"]),
        (Query("Steve Jobs"), ["#4"]),
        (Query("Allen OR Jobs"), []),
        (Query('text:* "('), []),
        (Query("…\ud83d"), []),
    ],
)
def test_queries(index, query, expected):
    assert urls(index, query) == expected


@pytest.mark.parametrize("offset", [-CONTEXT - 20, -10, -3, 0, 5])
def test_a_name_near_a_passage_border_is_found_once_with_its_context(tmp_path, offset):
    build_index([{"text": "前" * (PASSAGE_LENGTH + offset) + "Bill Gates" + "后" * PASSAGE_LENGTH}], tmp_path)
    assert LocalSearch(tmp_path).search(GATES) == [Hit("", "前" * CONTEXT + "Bill Gates" + "后" * CONTEXT, "#1")]


def test_a_long_document_is_one_hit_and_leaves_room_for_others(tmp_path):
    book = {"id": "book", "text": ("Bill Gates" + "文" * 4990) * 200}
    build_index([book, {"id": "note", "text": "Bill Gates"}], tmp_path)
    assert urls(tmp_path, GATES._replace(limit=5)) == ["book", "note"]
    assert len(LocalSearch(tmp_path).search(GATES._replace(limit=1000))[0].snippet.split(GAP)) == 200


def test_half_an_emoji_does_not_stop_indexing(tmp_path):
    build_index([{"text": "Bill Gates \ud83d"}], tmp_path)
    assert LocalSearch(tmp_path).search(GATES)[0].snippet == "Bill Gates ?"


def test_building_again_replaces_the_documents_and_keeps_other_files(index):
    (index / "notes.txt").write_text("mine")
    in_use = LocalSearch(index)
    before = in_use.search(GATES)
    build_index([{"id": "new", "text": "Bill Gates"}], index)
    assert urls(index) == ["new"]
    assert in_use.search(GATES) == before
    assert (index / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("target", [".", "notes.txt"])
def test_nothing_but_an_index_is_replaced(tmp_path, target):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(InputError, match="is not a search index"):
        build_index(DOCUMENTS, tmp_path / target)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize("documents", [[], [{"text": ""}], [{"text": "好"}, {"body": "好"}]])
def test_bad_documents_change_nothing(index, tmp_path, documents):
    for path in (index, tmp_path / "new"):
        with pytest.raises(InputError, match="text"):
            build_index(documents, path)
    assert len(urls(index)) == 3
    assert not (tmp_path / "new").exists()


def test_a_killed_build_leaves_the_old_index_and_can_be_run_again(index):
    with indexing(index) as process:
        with pytest.raises(InputError, match="another process"):
            build_index(DOCUMENTS, index)
        process.kill()
    assert len(urls(index)) == 3
    build_index(DOCUMENTS[:1], index)
    assert len(urls(index)) == 1
    assert len(list((index / PASSAGES).glob("*.store"))) == 1


def test_a_killed_first_build_is_not_taken_for_an_index(tmp_path):
    with indexing(tmp_path) as process:
        process.kill()
    with pytest.raises(ModelError, match="unfinished"):
        urls(tmp_path)
    build_index(DOCUMENTS, tmp_path)
    assert len(urls(tmp_path)) == 3


@pytest.mark.parametrize("pattern", ["*.store", "*.idx", "*.fast", "meta.json"])
def test_a_truncated_index_is_reported_and_can_be_rebuilt(index, pattern):
    file = next((index / PASSAGES).glob(pattern))
    os.truncate(file, file.stat().st_size // 2)
    with pytest.raises(ModelError, match="damaged"):
        urls(index)
    build_index(DOCUMENTS, index)
    assert len(urls(index)) == 3


def test_an_overwritten_index_is_reported(index):
    with next((index / PASSAGES).glob("*.pos")).open("r+b") as file:
        file.write(b"\x7e" * 40)
    with pytest.raises(ModelError, match="damaged"):
        urls(index)


def test_a_missing_index_is_reported_at_once(tmp_path):
    with pytest.raises(ModelError, match="no search index"):
        LocalSearch(tmp_path / "typo")


def test_an_index_of_another_format_is_neither_read_nor_replaced(index):
    (index / MARKER).write_text('{"format": 99}')
    with pytest.raises(ModelError, match="format version 99"):
        LocalSearch(index)
    with pytest.raises(ModelError, match="format version 99"):
        build_index(DOCUMENTS, index)


def test_a_read_only_index_is_searched_without_writing_to_it(index, monkeypatch):
    for lock in (index / PASSAGES).glob(".*.lock"):
        lock.unlink()
    monkeypatch.setattr(local.os, "access", lambda *_: False)  # permissions would not bind root
    assert len(urls(index)) == 3
    assert not list((index / PASSAGES).glob(".*.lock"))


def test_an_index_is_as_readable_as_any_other_new_file(index):
    assert (index / PASSAGES / "meta.json").stat().st_mode == (index / MARKER).stat().st_mode


def test_an_open_index_pickles(index):
    service = LocalSearch(index)
    hits = service.search(GATES)
    assert pickle.loads(pickle.dumps(service)).search(GATES) == hits


def test_the_stored_sample_of_format_1_opens(tmp_path):
    service = LocalSearch(shutil.copytree(SAMPLE, tmp_path / "index"))
    expected = [Hit("微软", DOCUMENTS[0]["text"], "https://example.org/1")]
    assert service.search(GATES) == service.search(Query("比尔·盖茨")) == expected


@pytest.mark.parametrize("sample", ["index-1-older-opencc", "index-2"])
@pytest.mark.parametrize("name", ["甯甦", "小沢一郎", "会面", "會面", "Su Ning"])
def test_a_stored_index_is_searched_as_it_was_folded(tmp_path, sample, name):
    folder = shutil.copytree(SAMPLE.with_name(sample), tmp_path / "index")
    assert LocalSearch(folder).search(Query(name)) == [Hit("", "甯甦（Su Ning）與小沢一郎會面。", "#1")]


def test_an_index_keeps_its_folding_when_ours_changes(index, monkeypatch):
    monkeypatch.setattr(usual_folding(), "variants", {})
    assert urls(index, Query("比爾·蓋茨")) == ["https://example.org/1"]


def test_an_index_of_format_1_can_be_built_again(tmp_path):
    folder = shutil.copytree(SAMPLE, tmp_path / "index")
    build_index([{"text": "小沢一郎和⻢云"}], folder)
    assert urls(folder, Query("小泽一郎")) == urls(folder, Query("马云")) == ["#1"]
    assert json.loads((folder / MARKER).read_text()) == {"format": 2}


def test_a_full_disk_gives_a_message_and_keeps_the_old_index(index, tmp_path):
    resource = pytest.importorskip("resource")
    (tmp_path / "many.jsonl").write_text("".join(f'{{"text": "Bill Gates {n**9}"}}\n' for n in range(5000)))
    files = set((index / PASSAGES).iterdir())
    done = subprocess.run(
        [sys.executable, "-B", "-m", "spacy_nametrans", "index", tmp_path / "many.jsonl", "--output", index],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000)),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (1, f"nametrans: Cannot write the index {index}. Is the disk full?\n")
    assert len(urls(index)) == 3
    assert set((index / PASSAGES).iterdir()) == files
