"""Interlanguage links: on the real MediaWiki, which holds linked-pages.tsv, and through a chain and the cache."""

import pickle

import httpx
import pytest

from spacy_nametrans import translate
from spacy_nametrans.errors import SearchOutage
from spacy_nametrans.search.batch import follow_all
from spacy_nametrans.search.chain import SearchChain
from spacy_nametrans.search.local import LocalSearch, build_index
from spacy_nametrans.search.registry import mediawiki, searxng
from spacy_nametrans.search.service import LanguageLink, LinkQuery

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
    assert first == second == [LanguageLink("Donald Trump", "唐纳德·特朗普", first[0].url), None]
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


@pytest.mark.parametrize(
    ("name", "label", "region", "text"),
    [
        ("Dr. Maren Oakhurst", "PERSON", None, "莫若蘅"),
        ("莫若蘅", "PERSON", None, "Maren Oakhurst"),
        ("Donald Trump", "PERSON", "TW", "唐納·川普"),
        ("Donald Trump", "PERSON", "HK", "當勞·特朗普"),
        ("嵐汐物流", "ORG", None, "Bluetide Freight & Co."),
        ("Port Orrin", "LOC", "TW", "烏嵐港"),
    ],
)
def test_a_linked_name_is_translated_without_mining(wiki, monkeypatch, name, label, region, text):
    monkeypatch.setattr(wiki, "search", pytest.fail)
    best = translate([name], label, region=region, search=wiki)[0][0]
    assert (best["text"], best["method"]) == (text, "web")
    assert best["confidence"] > 0.9
    assert httpx.get(best["evidence"][0]["url"] + "&action=raw", trust_env=False, timeout=60).text.count("[[en:") == 1


def test_a_name_without_a_link_is_mined(wiki):
    best = translate(["Paul Allen"], "PERSON", search=wiki)[0][0]
    assert (best["text"], best["method"]) == ("保罗·艾伦", "web")
    assert "中学同学" in best["evidence"][0]["snippet"]


@pytest.mark.parametrize(("name", "label", "title"), [("Brown", "PERSON", "棕色"), ("小米", "ORG", "Foxtail millet")])
def test_the_page_of_an_ordinary_word_does_not_translate_a_name(serve, name, label, title):
    page = {"ns": 0, "title": name, "langlinks": [{"title": title}]}
    wiki = mediawiki(serve({"query": {"pages": [page], "search": []}}).url, rate=1000)
    assert translate([name], label, search=wiki) == translate([name], label)


def test_an_outage_of_the_link_is_a_failed_search(serve):
    wiki = mediawiki(serve({"error": {"code": "maxlag"}}).url, rate=1000, retries=0)
    assert translate(["Maren Oakhurst"], "PERSON", search=wiki)[0][0]["evidence"][-1]["kind"] == "search_failed"
