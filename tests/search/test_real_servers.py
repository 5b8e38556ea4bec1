"""MediaWiki, searx and OpenSearch themselves, each holding pages.tsv."""

import json
from pathlib import Path

import httpx
import pytest

from spacy_nametrans.errors import SearchError, SearchOutage
from spacy_nametrans.search import mediawiki as mediawiki_module
from spacy_nametrans.search import opensearch as opensearch_module
from spacy_nametrans.search.registry import mediawiki, opensearch, searxng
from spacy_nametrans.search.service import Query

PAGES = dict(line.split("\t") for line in Path(__file__).with_name("pages.tsv").read_text("utf-8").splitlines())
GATES = Query("Bill Gates")
ABOUT_GATES = {"比尔·盖茨", "史蒂夫·乔布斯", "保罗·艾伦"}


@pytest.fixture(scope="module")
def index_url(real_server):
    url = real_server("opensearch") + "/nametrans-test"
    documents = [{"title": title, "content": text, "page": {"body": text}} for title, text in PAGES.items()]
    lines = "".join(f'{{"index": {{}}}}\n{json.dumps(document)}\n' for document in documents)
    with httpx.Client(trust_env=False, timeout=60, headers={"Content-Type": "application/json"}) as client:
        client.delete(url)
        client.put(f"{url}-without-text")
        client.post(f"{url}/_bulk?refresh=true", content=lines).raise_for_status()
    return url


@pytest.fixture(params=["mediawiki", "searx", "opensearch"])
def service(request, real_server):
    if request.param == "opensearch":
        return opensearch(request.getfixturevalue("index_url"))
    return {"mediawiki": mediawiki, "searx": searxng}[request.param](real_server(request.param), rate=1000)


def titles(service, query=GATES):
    return {hit.title for hit in service.search(query)}


def test_a_phrase_gives_plain_snippets_over_several_pages(service, monkeypatch):
    monkeypatch.setattr(mediawiki_module, "PAGE_SIZE", 2)
    monkeypatch.setattr(opensearch_module, "PAGE_SIZE", 2)
    hits = service.search(GATES)
    assert {hit.title: hit.snippet for hit in hits} == {title: PAGES[title] for title in ABOUT_GATES}
    assert len({hit.url for hit in hits}) == len(hits)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        (Query("Bill Gates", "苹果公司"), {"史蒂夫·乔布斯"}),
        (Query("Dennis M. Ritchie"), {"贝尔实验室"}),
        (Query("Conan O’Brien"), {"柯南·奥布莱恩"}),
        (Query("贝尔实验室"), {"贝尔实验室"}),
        (Query("保罗·艾伦"), {"保罗·艾伦"}),
        (Query("Nobody Known"), set()),
        (Query('!broken -Bill" OR "Gates*'), set()),
    ],
)
def test_queries(service, query, expected):
    assert titles(service, query) == expected


def test_a_snippet_is_unescaped(service):
    assert "AT&T" in service.search(Query("Ritchie"))[0].snippet


def test_mediawiki_links_to_the_page_and_finds_either_script(real_server):
    (hit,) = mediawiki(real_server("mediawiki") + "/api.php").search(Query("欧巴马"))
    assert "Barack Obama" in httpx.get(hit.url + "&action=raw", trust_env=False, timeout=60).text


def test_a_lagging_mediawiki_is_an_outage(real_server, monkeypatch):
    monkeypatch.setattr(mediawiki_module, "MAX_LAG", -2)
    with pytest.raises(SearchOutage, match="maxlag"):
        mediawiki(real_server("mediawiki"), retries=0).search(GATES)


def test_searx_with_an_engine_that_takes_quotes_literally(real_server):
    assert titles(searxng(real_server("searx"), engines="literal", rate=1000)) == ABOUT_GATES


def test_searx_with_a_broken_engine(real_server):
    assert titles(searxng(real_server("searx"), engines="phrases,broken", rate=1000)) == ABOUT_GATES
    with pytest.raises(SearchOutage, match="failing"):
        searxng(real_server("searx"), engines="broken", rate=1000).search(GATES)


def test_another_kind_of_server_is_a_wrong_address(real_server):
    with pytest.raises(SearchError, match="Check its address"):
        mediawiki(real_server("searx")).search(GATES)


def test_opensearch_reads_a_nested_field(index_url):
    assert titles(opensearch(index_url, text_field="page.body")) == ABOUT_GATES


def test_opensearch_searches_several_indexes_of_which_one_lacks_the_field(index_url):
    assert titles(opensearch(index_url + "*")) == ABOUT_GATES


def test_opensearch_reports_a_wrong_index_or_field(index_url):
    with pytest.raises(SearchError, match="no such index"):
        opensearch(index_url + "-typo").search(GATES)
    with pytest.raises(SearchError, match=r"no mapping found for field \[body\]"):
        opensearch(index_url, text_field="body").search(GATES)
