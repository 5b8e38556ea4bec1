"""What all web services share, tried on a mock wiki."""

import gzip
import itertools
import multiprocessing
import threading
import time
from email.utils import formatdate

import pytest

from spacy_nametrans.errors import InputError, SearchError, SearchOutage
from spacy_nametrans.search import client, connection
from spacy_nametrans.search.batch import search_all
from spacy_nametrans.search.registry import mediawiki
from spacy_nametrans.search.service import PartialOutage, Query

GATES = Query("Bill Gates")
QUERIES = [Query(f"Name {number}") for number in range(12)]
DOWN = (503, {}, b"<html>Down</html>")


def wiki(mock, **settings):
    return mediawiki(mock.url, **{"rate": 10_000} | settings)


def span(mock):
    return mock.requests[-1].time - mock.requests[0].time


def test_each_distinct_query_is_sent_once_also_across_batches(serve, wiki_reply):
    mock = serve(wiki_reply)
    service = wiki(mock)
    answers = search_all(service, QUERIES + QUERIES[::-1]) + search_all(service, QUERIES)
    assert [hits[0].snippet for hits in answers] == [f'"{query.name}"' for query in QUERIES + QUERIES[::-1] + QUERIES]
    assert len(mock.requests) == len(QUERIES)


def test_a_batch_is_sent_concurrently(serve, wiki_reply):
    three_at_once = threading.Barrier(3, timeout=10)

    def when_three_wait(request):
        three_at_once.wait()
        return wiki_reply(request)

    answers = search_all(wiki(serve(wiki_reply, when_three_wait)), QUERIES[:7])
    assert [len(hits) for hits in answers] == [1] * 7


@pytest.mark.parametrize("method", sorted({"fork", "spawn"} & set(multiprocessing.get_all_start_methods())))
def test_processes_share_one_rate_limit(serve, wiki_reply, method):
    mock = serve(wiki_reply)
    service = wiki(mock, rate=20)
    service.search(GATES)
    workers = [
        multiprocessing.get_context(method).Process(target=search_all, args=(service, queries))
        for queries in (QUERIES[:6], QUERIES[6:])
    ]
    started = time.time()
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    assert len(mock.requests) == 1 + len(QUERIES)
    assert mock.requests[-1].time - started >= (len(QUERIES) - 1) / 20


def test_machines_divide_the_rate(serve, wiki_reply, monkeypatch):
    monkeypatch.setenv("NAMETRANS_MACHINES", "100")
    started = time.time()
    search_all(wiki(serve(wiki_reply), rate=1000), QUERIES[:4])
    assert time.time() - started >= 0.3


@pytest.mark.parametrize("failure", [DOWN, (429, {}, b"Slow down"), (200, {"Content-Type": "application/json"}, b"{")])
def test_a_passing_failure_is_tried_again(serve, wiki_reply, failure):
    assert len(wiki(serve(failure, failure, wiki_reply)).search(GATES)) == 1


@pytest.mark.parametrize("value", [lambda: "1", lambda: formatdate(time.time() + 2, usegmt=True)])
def test_retry_after_is_waited_out(serve, wiki_reply, value):
    mock = serve(lambda _: (429, {"Retry-After": value()}, b""), wiki_reply)
    assert len(wiki(mock).search(GATES)) == 1
    assert span(mock) >= 1


@pytest.mark.parametrize("value", ["soon", "-5", "nan", "Mon, 01 Jan 99999999999 00:00:00 GMT"])
def test_a_senseless_retry_after_is_ignored(serve, wiki_reply, value):
    assert len(wiki(serve((429, {"Retry-After": value}, b""), wiki_reply)).search(GATES)) == 1


def test_a_long_retry_after_is_an_outage_with_no_further_request(serve):
    mock = serve((429, {"Retry-After": "86400"}, b""))
    assert all(isinstance(answer, SearchOutage) for answer in search_all(wiki(mock), QUERIES))
    assert len(mock.requests) == 1


def test_a_long_outage_costs_only_the_first_names_their_retries_and_ends(serve, wiki_reply, monkeypatch):
    mock = serve(DOWN)
    monkeypatch.setattr(client, "FIRST_REST", 60)
    service = wiki(mock, retries=2)
    service.concurrency = 1
    assert all("status 503" in str(answer) for answer in search_all(service, QUERIES))
    assert len(mock.requests) == 3 * client.FAILURES_TO_REST

    mock.replies, clock = [wiki_reply], time.monotonic
    monkeypatch.setattr(time, "monotonic", lambda: clock() + client.FIRST_REST)
    assert [len(hits) for hits in search_all(service, QUERIES)] == [1] * len(QUERIES)


def test_one_name_that_breaks_the_service_does_not_stop_the_others(serve, wiki_reply):
    mock = serve(lambda request: DOWN if "Name 0" in request.data["srsearch"] else wiki_reply(request))
    failed = [isinstance(answer, SearchOutage) for answer in search_all(wiki(mock), QUERIES)]
    assert failed == [True] + [False] * 11


def test_a_failure_on_a_later_page_keeps_the_earlier_hits(serve, wiki_reply):
    mock = serve(lambda request: wiki_reply(request) | {"continue": {"sroffset": 1}}, DOWN)
    with pytest.raises(PartialOutage) as outage:
        wiki(mock).search(GATES)
    assert len(outage.value.hits) == 1


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ((404, {}, b""), "status 404"),
        ((401, {}, b""), "refused access"),
        (b"<html>Welcome</html>", "does not answer as MediaWiki does"),
        ({"query": {"search": [None]}}, "does not answer as MediaWiki does"),
        (b"[" * 100_000, "does not answer as MediaWiki does"),
    ],
    ids=range(5),
)
def test_a_wrong_address_fails_after_one_request(serve, reply, message):
    mock = serve(reply)
    with pytest.raises(SearchError, match=message):
        search_all(wiki(mock), QUERIES)
    assert len(mock.requests) == 1


def test_an_address_where_nothing_listens_is_an_error(dead_url):
    with pytest.raises(SearchError, match=r"cannot be reached.*Check its address"):
        mediawiki(dead_url).search(GATES)


def test_a_service_that_stops_answering_is_an_outage_even_for_a_new_worker(serve, wiki_reply):
    mock = serve(wiki_reply, b"<html>Back soon</html>")
    service = wiki(mock)
    service.search(GATES)
    for worker in (service, wiki(mock)):
        with pytest.raises(SearchOutage, match="does not answer"):
            worker.search(Query("Steve Jobs"))


def test_silence_and_a_trickle_both_time_out(serve):
    def trickle():
        for _ in itertools.count():
            time.sleep(0.01)
            yield b" "

    for reply in (lambda _: time.sleep(1), lambda _: trickle()):
        with pytest.raises(SearchOutage, match=r"did not answer in 0\.1 seconds"):
            wiki(serve(reply), timeout=0.1, retries=0).search(GATES)


def test_a_compressed_reply_is_read(serve):
    reply = (200, {"Content-Encoding": "gzip"}, gzip.compress(b'{"query": {"search": [{"title": "A"}]}}'))
    assert wiki(serve(reply)).search(GATES)[0].title == "A"


@pytest.mark.parametrize(("headers", "pack"), [({}, bytes), ({"Content-Encoding": "gzip"}, gzip.compress)])
def test_a_reply_is_capped_in_size(serve, monkeypatch, headers, pack):
    monkeypatch.setattr(connection, "MAX_REPLY_BYTES", 1000)
    mock = serve((200, headers, pack(b" " * 100_000)))
    with pytest.raises(SearchOutage, match="more than 1,000 bytes"):
        wiki(mock).search(GATES)
    assert len(mock.requests) == 1


def test_a_service_on_this_machine_is_not_reached_through_a_proxy(serve, wiki_reply, monkeypatch):
    proxy = serve(DOWN)
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", proxy.url)
    assert len(wiki(serve(wiki_reply)).search(GATES)) == 1
    assert proxy.requests == []


@pytest.mark.parametrize("settings", [{"rate": 0}, {"timeout": -1}, {"retries": -1}, {"contact": "a\r\nX-Other: b"}])
def test_bad_settings_are_refused(dead_url, settings):
    with pytest.raises(InputError):
        mediawiki(dead_url, **settings)
