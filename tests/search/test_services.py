"""Each service's own requests and replies, on mocks."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_nametrans.errors import SearchError, SearchOutage
from spacy_nametrans.search.api import as_phrases, as_words
from spacy_nametrans.search.mediawiki import usual_rate
from spacy_nametrans.search.registry import brave, mediawiki, opensearch, qianfan, searxng
from spacy_nametrans.search.service import Hit, Query

GATES = Query("Bill Gates")


@pytest.fixture(autouse=True)
def keys(isolated, monkeypatch):
    monkeypatch.setenv("BRAVE_API_KEY", "brave-key")
    monkeypatch.setenv("QIANFAN_API_KEY", "qianfan-key")


def search(build, mock, query=GATES, **settings):
    return build(mock.url, rate=10_000, **settings).search(query)


def sent(mock, parameter):
    return [request.data.get(parameter) for request in mock.requests]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Conan O’Brien", "Conan O'Brien"),
        ("Jean-Paul J. Sartre, Jr.", "Jean-Paul J. Sartre, Jr."),
        ("比尔•盖茨", "比尔·盖茨"),
        ("AT&T", "AT&T"),
        ('Dwayne "The Rock" Johnson', "Dwayne The Rock Johnson"),
        ("!!g :en <3 -Gates site:x insource:/a*/~2", "g en 3 Gates site x insource a 2"),
        ("Kar OR Wai", "Kar or Wai"),
    ],
)
def test_a_name_is_sent_as_text(name, words):
    assert as_words(Query(name)) == words
    assert as_phrases(Query(name, "-微软")) == f'"{words}" "微软"'


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters() | st.sampled_from(' "!:<-*?~\\＂！：'), max_size=30))
def test_no_name_holds_syntax(name):
    words = as_words(Query(name))
    assert not set(words) & set('"!:<*?~\\|()\n')
    assert not any(word.startswith("-") for word in words.split())


def test_a_name_without_words_is_not_sent(serve):
    mock = serve({})
    assert search(mediawiki, mock, Query("!!", "微软")) == mock.requests == []


@pytest.mark.parametrize(
    ("build", "reply"),
    [
        (mediawiki, {"query": {"search": []}}),
        (searxng, {"results": [], "unresponsive_engines": []}),
        (opensearch, {"timed_out": False, "_shards": {"failed": 0}, "hits": {"hits": []}}),
        (brave, {"type": "search", "query": {"original": "Bill Gates"}}),
        (qianfan, {"request_id": "1"}),
    ],
)
def test_an_empty_reply_is_no_hits(serve, build, reply):
    assert search(build, serve(reply)) == []


@pytest.mark.parametrize(
    ("build", "reply"),
    [
        (mediawiki, {"error": {"code": "maxlag", "info": "Waiting"}}),
        (mediawiki, {"error": {"code": "cirrussearch-too-busy-error"}}),
        (searxng, {"results": [], "unresponsive_engines": [["baidu", "超时"]]}),
        (searxng, (429, {}, b"Too Many Requests")),
        (searxng, (500, {}, {"error": "search error"})),
        (opensearch, {"timed_out": True, "hits": {"hits": []}}),
        (opensearch, {"_shards": {"failed": 1}, "hits": {"hits": []}}),
        (brave, (429, {}, {"type": "ErrorResponse", "error": {"code": "RATE_LIMITED"}})),
        (qianfan, {"requestId": "1", "code": 501, "message": "timeout"}),
        (qianfan, (429, {}, {"code": "RATE_LIMIT_SEARCH_QPS"})),
    ],
)
def test_a_passing_failure_is_an_outage_and_not_an_empty_result(serve, build, reply):
    with pytest.raises(SearchOutage):
        search(build, serve(reply))


@pytest.mark.parametrize(
    ("build", "reply", "message"),
    [
        (mediawiki, {"error": {"code": "readapidenied"}}, "private wiki"),
        (mediawiki, {"error": {"code": "search-text-disabled", "info": "Off"}}, "search-text-disabled"),
        (searxng, (403, {}, b"Forbidden"), "search.formats"),
        (searxng, (400, {}, {"error": "Invalid value"}), "language"),
        (brave, (422, {}, {"error": {"code": "SUBSCRIPTION_TOKEN_INVALID"}}), "BRAVE_API_KEY"),
        (brave, {"status": "ok"}, "does not answer as Brave does"),
        (qianfan, {"requestId": "1", "code": 216003, "message": "Authentication error"}, "QIANFAN_API_KEY"),
        (qianfan, (401, {}, {"code": "216003"}), "QIANFAN_API_KEY"),
        (qianfan, {"status": "ok"}, "does not answer as Qianfan does"),
    ],
)
def test_a_lasting_failure_is_an_error_at_once(serve, build, reply, message):
    mock = serve(reply)
    with pytest.raises(SearchError, match=message):
        search(build, mock)
    assert len(mock.requests) == 1


def test_mediawiki_names_its_operator_and_follows_continue(serve):
    snippet = '盖茨（<span class="searchmatch">Bill</span> <span class="searchmatch">Gates</span>）&lt;b&gt;\ud83d'
    mock = serve(
        {"continue": {"sroffset": 1, "continue": "-||"}, "query": {"search": [{"title": "A & B", "snippet": snippet}]}},
        {"query": {"search": [{"title": "C", "snippet": ""}]}},
    )
    first, _ = search(mediawiki, mock, contact="me@example.org")
    assert first == Hit("A & B", "盖茨（Bill Gates）<b>?", f"{mock.url}/index.php?title=A_%26_B")
    assert sent(mock, "sroffset") == [None, "1"]
    assert sent(mock, "maxlag") == ["5", "5"]
    assert " (me@example.org) httpx/" in mock.requests[0].headers["User-Agent"]


def test_wikimedia_rates_depend_on_a_contact(caplog):
    assert usual_rate("https://zh.wikipedia.org/w/api.php", "me@example.org") * 60 == pytest.approx(200)
    assert usual_rate("https://zh.wikipedia.org/w/api.php", "") * 60 == pytest.approx(10)
    assert usual_rate("http://127.0.0.1/api.php", "") == 10
    assert caplog.text.count("contact") == 1


def test_searxng_stops_at_a_page_with_nothing_new(serve):
    mock = serve({"results": [{"url": "a", "title": "甲", "content": None}]}, {"results": [{"url": "b"}, {"url": "a"}]})
    assert search(searxng, mock, engines="baidu,sogou") == [Hit("甲", "", "a"), Hit("", "", "b")]
    assert sent(mock, "pageno") == ["1", "2", "3"]
    assert sent(mock, "engines")[0] == "baidu,sogou"


def test_brave_counts_pages_and_drops_their_overlap(serve):
    def page(request):
        start = int(request.data["offset"]) * 15
        results = [{"title": "A &amp; B", "url": str(number)} for number in range(start, start + 20)]
        results[0] |= {"description": "<strong>盖茨</strong>", "extra_snippets": ["更多"]}
        return {"query": {"more_results_available": True}, "web": {"results": results}}

    mock = serve(page)
    hits = search(brave, mock, GATES._replace(limit=40))
    assert [hit.url for hit in hits] == [str(number) for number in range(40)]
    assert hits[0] == Hit("A & B", "盖茨 … 更多", "0")
    assert sent(mock, "offset") == ["0", "1", "2"]
    assert mock.requests[0].headers["X-Subscription-Token"] == "brave-key"
    assert {"q": '"Bill Gates"', "count": "20", "spellcheck": "false"}.items() <= mock.requests[0].data.items()

    search(brave, mock, GATES._replace(limit=1000))
    assert sent(mock, "offset")[-1] == "9"


def test_a_name_too_long_for_brave_fails_alone(serve):
    mock = serve({})
    with pytest.raises(SearchOutage, match="50 words"):
        search(brave, mock, Query("a " * 51))
    assert mock.requests == []


def test_qianfan_asks_once_for_at_most_fifty(serve):
    mock = serve({"request_id": "1", "references": [{"title": "甲", "url": "a", "content": "盖茨（Bill Gates）"}]})
    assert search(qianfan, mock, Query("Bill Gates", "微软")) == [Hit("甲", "盖茨（Bill Gates）", "a")]
    assert sent(mock, "messages") == [[{"role": "user", "content": "Bill Gates 微软"}]]
    assert sent(mock, "resource_type_filter") == [[{"type": "web", "top_k": 50}]]
    assert mock.requests[0].headers["Authorization"] == "Bearer qianfan-key"


@pytest.mark.parametrize("reason", ["Suspended: CAPTCHA", "暂停服务: 验证码"])
def test_a_suspended_searxng_engine_is_no_outage_unless_it_is_the_only_one(serve, reason):
    mock = serve({"results": [], "unresponsive_engines": [["baidu", reason]]})
    assert search(searxng, mock) == search(searxng, mock, engines="baidu, sogou") == []
    with pytest.raises(SearchOutage):
        search(searxng, mock, engines="baidu")


def test_braves_plan_is_reported_also_after_it_has_worked(serve):
    refusal = {"error": {"code": "OPTION_NOT_IN_PLAN", "detail": "The option is not subscribed in the plan."}}
    mock = serve({"type": "search"}, (400, {}, refusal))
    search(brave, mock)
    with pytest.raises(SearchError, match=r"OPTION_NOT_IN_PLAN.*plan"):
        search(brave, mock)
    assert len(mock.requests) == 2


def test_a_chinese_phrase_asks_wikipedia_for_both_scripts(serve, wiki_reply):
    mock = serve(wiki_reply)
    search(mediawiki, mock, Query("欧巴马", "Obama"))
    assert sent(mock, "srsearch") == ['"欧巴马"~ "Obama"']
