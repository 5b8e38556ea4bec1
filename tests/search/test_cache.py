import os
import shutil
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import pytest

from spacy_nametrans.errors import InputError, ModelError, SearchOutage
from spacy_nametrans.search import cache, client
from spacy_nametrans.search.batch import search_all
from spacy_nametrans.search.cache import DiskCache
from spacy_nametrans.search.registry import brave, mediawiki, qianfan, searxng
from spacy_nametrans.search.service import Hit, LinkQuery, Query

SAMPLE = Path(__file__).parents[1] / "stored" / "cache-1"
GATES = Query("Bill Gates")
HITS = [Hit("微软", "比尔·盖茨（Bill Gates）", "https://example.org/1")]
QUERIES = [Query(f"Name {number}") for number in range(30)]
SEARCH = """
import sys
from spacy_nametrans.search.batch import search_all
from spacy_nametrans.search.registry import mediawiki
from spacy_nametrans.search.service import Query

search_all(mediawiki(sys.argv[1], cache=sys.argv[2], rate=10_000), [Query(f"Name {n}") for n in range(30)])
"""
WRITE_UNTIL_KILLED = """
import pathlib, sys
from spacy_nametrans.search.database import transaction

with transaction(pathlib.Path(sys.argv[1])) as database:
    database.execute("UPDATE replies SET hits = zeroblob(5000000)")
    print("midway", flush=True)
    input()
"""


def wiki(mock, folder):
    return mediawiki(mock.url, cache=str(folder), rate=10_000, retries=0)


def all_right(answers):
    return [hits[0].snippet for hits in answers] == [f'"{query.name}"' for query in QUERIES]


def test_a_later_run_reads_hits_and_empty_results_from_disk(serve, wiki_reply, tmp_path):
    mock = serve(wiki_reply, {"query": {"search": []}})
    first, second = (search_all(wiki(mock, tmp_path), QUERIES[:2]) for _ in range(2))
    assert first == second
    assert [len(hits) for hits in second] == [1, 0]
    assert len(mock.requests) == 2


def test_other_settings_or_another_query_miss(serve, tmp_path):
    mock = serve({"results": [{"url": "a"}]})
    for language, query in [("zh", GATES), ("zh-TW", GATES), ("zh", Query("Bill", "Gates")), ("zh", GATES)]:
        searxng(mock.url, language, cache=str(tmp_path), rate=10_000).search(query._replace(limit=1))
    assert len(mock.requests) == 3


def test_a_failure_is_not_cached(serve, wiki_reply, tmp_path):
    service = wiki(serve({"error": {"code": "maxlag"}}, wiki_reply), tmp_path)
    with pytest.raises(SearchOutage):
        service.search(GATES)
    assert len(service.search(GATES)) == 1


def test_hits_from_a_partly_failing_service_are_not_stored(serve, tmp_path):
    mock = serve({"results": [{"url": "a"}], "unresponsive_engines": [["baidu", "timeout"]]})
    for _ in range(2):
        searxng(mock.url, cache=str(tmp_path), rate=10_000).search(GATES._replace(limit=1))
    assert len(mock.requests) == 2


def test_no_name_is_written_to_disk_by_default(serve, wiki_reply, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    mediawiki(serve(wiki_reply).url).search(GATES)
    (traffic,) = Path(os.environ["TMPDIR"]).rglob("*.*")
    assert b"Gates" not in traffic.read_bytes()
    assert list(tmp_path.iterdir()) == []


def test_only_its_owner_can_read_the_cache(tmp_path):
    disk = DiskCache(tmp_path / "cache", "wiki")
    disk.put(GATES, HITS)
    assert disk.path.stat().st_mode & 0o77 == disk.path.parent.stat().st_mode & 0o77 == 0


@pytest.mark.parametrize("build", [brave, qianfan])
def test_paid_services_are_not_cached_without_storage_rights(build, dead_url, tmp_path):
    with pytest.raises(InputError, match="storage_rights"):
        build(dead_url, cache=str(tmp_path))


def test_old_and_surplus_entries_are_erased(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MAX_QUERIES", 2)
    disk = DiskCache(tmp_path, "wiki")
    for query in QUERIES[:3]:
        disk.put(query, HITS)
    assert [disk.get(query) for query in QUERIES[:3]] == [None, HITS, HITS]
    later = time.time() + cache.MAX_AGE + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert disk.get(QUERIES[2]) is None
    assert b"Gates" not in disk.path.read_bytes()


def test_several_processes_fill_one_new_cache(serve, wiki_reply, tmp_path):
    mock = serve(wiki_reply)
    processes = [subprocess.Popen([sys.executable, "-c", SEARCH, mock.url, tmp_path / "new"]) for _ in range(3)]
    assert [process.wait() for process in processes] == [0, 0, 0]
    mock.requests.clear()
    assert all_right(search_all(wiki(mock, tmp_path / "new"), QUERIES))
    assert mock.requests == []


def test_a_killed_search_keeps_what_it_had_and_can_be_run_again(serve, wiki_reply, tmp_path):
    midway, killed = threading.Event(), threading.Event()

    def hang(_):
        midway.set()
        killed.wait(30)

    mock = serve(*[wiki_reply] * 15, hang)
    with subprocess.Popen([sys.executable, "-c", SEARCH, mock.url, tmp_path]) as process:
        assert midway.wait(30)
        process.kill()
    killed.set()
    mock.replies, mock.requests = [wiki_reply], []
    assert all_right(search_all(wiki(mock, tmp_path), QUERIES))
    assert 15 <= len(mock.requests) <= 20


def test_a_kill_in_the_middle_of_a_write_damages_nothing(tmp_path):
    disk = DiskCache(tmp_path, "wiki")
    disk.put(GATES, HITS)
    with subprocess.Popen([sys.executable, "-c", WRITE_UNTIL_KILLED, disk.path], stdin=-1, stdout=-1) as process:
        assert process.stdout.readline().strip() == b"midway"
        process.kill()
    assert disk.get(GATES) == HITS


def test_a_damaged_or_newer_cache_is_reported(tmp_path):
    disk = DiskCache(tmp_path, "wiki")
    disk.put(GATES, HITS)
    with closing(sqlite3.connect(disk.path)) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(ModelError, match="format version 99"):
        disk.get(GATES)
    os.truncate(disk.path, 1000)
    with pytest.raises(ModelError, match="Delete it"):
        disk.get(GATES)


def test_the_stored_sample_of_format_1_opens(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MAX_AGE", float("inf"))
    assert DiskCache(shutil.copytree(SAMPLE, tmp_path / "cache"), "wiki").get(GATES) == HITS


def test_a_wiki_finds_its_hits_and_links_in_the_stored_sample(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MAX_AGE", float("inf"))
    monkeypatch.setattr(client.Client, "fetch", lambda *_: pytest.fail("The cache was missed."))
    folder = shutil.copytree(SAMPLE.with_name("cache-1-links"), tmp_path / "cache")
    service = mediawiki("https://wiki.invalid/w/api.php", cache=str(folder))
    assert [hit.snippet for hit in service.search(GATES)] == [HITS[0].snippet]
    assert service.follow(LinkQuery("比尔·盖茨", "en")).text == "Bill Gates"


def test_the_memory_is_bounded_and_hands_out_copies(monkeypatch):
    monkeypatch.setattr(cache, "MAX_CHARACTERS_IN_MEMORY", 500)
    memory = cache.MemoryCache()
    for query, hits in zip(QUERIES, [HITS, HITS, HITS, HITS * 10], strict=False):
        memory.put(query, hits)
    memory.get(QUERIES[1]).clear()
    assert [memory.get(query) for query in QUERIES[:4]] == [None, HITS, HITS, None]
