import os
import socket
import threading

import httpx
import pytest

from spacy_nametrans.errors import SearchError
from spacy_nametrans.search.proxies import proxy_for
from spacy_nametrans.search.registry import mediawiki
from spacy_nametrans.search.service import Query

GATES = Query("Bill Gates")
WIKI = "http://wiki.invalid"
"""Only the tests' own proxies are told this name."""
PROXY = "http://127.0.0.1:3128"


@pytest.fixture(autouse=True)
def no_proxy_of_the_developers(monkeypatch):
    for name in list(os.environ):
        if name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)


@pytest.fixture
def socks(monkeypatch):
    """Makes ALL_PROXY a server that gives one reply to each message of one connection."""

    def answer(replies):
        with server.accept()[0] as connection:
            for reply in replies:
                connection.recv(65536)
                connection.sendall(reply)

    with socket.create_server(("127.0.0.1", 0)) as server:
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{server.getsockname()[1]}")
        yield lambda *replies: threading.Thread(target=answer, args=[replies], daemon=True).start()


@pytest.mark.parametrize(
    ("url", "proxy"),
    [
        ("https://wiki.invalid", PROXY),
        ("https://search.corp.invalid:9200", None),
        ("http://[fd00::7]:9200", None),
        ("http://10.1.2.3", None),
        ("http://192.0.2.1", PROXY),
        ("http://localhost:9200", None),
        ("http://[::1]:9200", None),
    ],
)
def test_no_proxy_takes_domains_and_networks(monkeypatch, url, proxy):
    monkeypatch.setenv("ALL_PROXY", PROXY.removeprefix("http://"))
    monkeypatch.setenv("NO_PROXY", "fd00::/8, 10.0.0.0/8,.corp.invalid")
    assert proxy_for(httpx.URL(url)) == proxy


def test_a_request_goes_through_the_proxy_of_its_scheme_whatever_else_is_set(serve, wiki_reply, monkeypatch):
    proxy = serve(wiki_reply)
    monkeypatch.setenv("HTTP_PROXY", proxy.url)
    monkeypatch.setenv("ALL_PROXY", "socks4://127.0.0.1:1")
    monkeypatch.setenv("NO_PROXY", "fd00::/8")
    assert len(mediawiki(WIKI).search(GATES)) == 1
    assert proxy.requests[0].headers["Host"] == "wiki.invalid"


def test_a_socks_proxy_works(socks):
    socks(b"\5\0", b"\5\0\0\1" + bytes(6), b'HTTP/1.0 200 OK\r\n\r\n{"query": {"search": [{"title": "A"}]}}')
    assert mediawiki(WIKI).search(GATES)[0].title == "A"


def test_a_proxy_that_does_not_speak_socks_is_reported(socks):
    socks(b"HTTP/1.0 400 Bad Request\r\n\r\n")
    with pytest.raises(SearchError, match="cannot be reached"):
        mediawiki(WIKI).search(GATES)


@pytest.mark.parametrize("proxy", ["socks4://me:secret@127.0.0.1:1", "http://me:secret@127.0.0.1:port"])
def test_an_unusable_proxy_is_named_without_its_password(monkeypatch, proxy):
    monkeypatch.setenv("ALL_PROXY", proxy)
    with pytest.raises(SearchError, match="ALL_PROXY") as error:
        mediawiki(WIKI).search(GATES)
    assert "secret" not in str(error.value)
