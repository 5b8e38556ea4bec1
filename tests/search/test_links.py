"""Interlanguage links: on the real MediaWiki, which holds linked-pages.tsv, and through a chain and the cache."""

import pickle

import pytest

from spacy_nametrans.errors import SearchOutage
from spacy_nametrans.search.batch import follow_all
from spacy_nametrans.search.chain import SearchChain
from spacy_nametrans.search.local import LocalSearch, build_index
from spacy_nametrans.search.registry import mediawiki, searxng
from spacy_nametrans.search.service import Link, LinkQuery

TRUMP = LinkQuery("川普", "en")
LINKED = {"query": {"pages": [{"ns": 0, "title": "唐纳德·特朗普", "langlinks": [{"title": "Donald Trump"}]}]}}


@pytest.fixture
def wiki(real_server):
    return mediawiki(real_server("mediawiki"), rate=1000)


@pytest.mark.parametrize(
    ("query", "text"),
    [
        (LinkQuery("Donald Trump", "zh"), "唐纳德·特朗普"),
        (LinkQuery("Donald Trump", "zh", "TW"), "唐納·川普"),
        (LinkQuery("Donald Trump", "zh", "HK"), "當勞·特朗普"),
        (LinkQuery("Winnie Tarn (actress)", "zh"), "陈映岚"),
        (LinkQuery("the Bluetide Freight & Co.", "zh", "TW"), "嵐汐物流"),
        (LinkQuery("Port Orrin", "zh"), "乌岚港"),
        (LinkQuery("Quillon Institute", "zh"), "奎隆学会"),
        (LinkQuery("奎隆学会", "en"), "Quillon Institute"),
        (LinkQuery("唐纳德·特朗普", "en"), "Donald Trump"),
        (LinkQuery("嵐汐物流", "en"), "Bluetide Freight & Co."),
        (LinkQuery("陈映岚 (演员)", "en"), "Winnie Tarn"),
    ],
)
def test_a_link_is_followed_both_ways_in_the_variant_of_the_region(wiki, query, text):
    assert wiki.follow(query).text == text


def test_a_redirect_is_followed_and_named(wiki):
    link = wiki.follow(TRUMP)
    assert (link.text, link.title) == ("Donald Trump", "唐纳德·特朗普")


@pytest.mark.parametrize(
    "name",
    [
        "比尔·盖茨",
        "无此页面",
        "何允衡",
        "马伦·特朗普",
        "岚汐码头",
        "川普|莫若蘅",
        "Special:搜索",
        "en:川普",
        "川普%20~~~",
    ],
)
def test_no_link_comes_from_a_page_that_is_missing_ambiguous_or_about_more(wiki, name):
    assert wiki.follow(LinkQuery(name, "en")) is None


@pytest.mark.parametrize("name", ["Bill Gates", "Yunheng Ho", "Port Orrin#Docks"])
def test_no_link_comes_into_chinese_either(wiki, name):
    assert wiki.follow(LinkQuery(name, "zh")) is None


def test_links_and_their_absence_are_cached_but_an_outage_is_not(serve, tmp_path):
    mock = serve({"error": {"code": "maxlag"}}, LINKED, {"query": {}})
    queries = [TRUMP, LinkQuery("无此页面", "en")]
    assert isinstance(follow_all(mediawiki(mock.url, cache=str(tmp_path), retries=0), [TRUMP])[0], SearchOutage)
    first, second = (follow_all(mediawiki(mock.url, cache=str(tmp_path), rate=1000), queries) for _ in range(2))
    assert first == second == [Link("Donald Trump", "唐纳德·特朗普", first[0].url), None]
    assert len(mock.requests) == 3


def test_a_service_without_links_is_asked_nothing(serve):
    mock = serve({})
    for service in (searxng(mock.url), SearchChain(searxng(mock.url), searxng(mock.url))):
        assert follow_all(service, [TRUMP]) == [None]
    assert mock.requests == []


def test_in_a_chain_earlier_pages_come_before_a_link(serve, tmp_path):
    build_index([{"text": "川普（D. J. Trump）"}], tmp_path)
    index, wiki = LocalSearch(tmp_path), mediawiki(serve(LINKED).url, rate=1000)
    chain = pickle.loads(pickle.dumps(SearchChain(index, SearchChain(wiki, index))))
    assert chain.follow(TRUMP) is None
    assert chain.follow(LinkQuery("唐纳德·特朗普", "en")).text == "Donald Trump"
    assert SearchChain(wiki, index).follow(TRUMP).text == "Donald Trump"
