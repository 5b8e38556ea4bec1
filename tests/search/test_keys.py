import logging
import pickle
import traceback
from base64 import b64encode

import pytest
import spacy

from spacy_nametrans.errors import InputError, SearchError
from spacy_nametrans.search.registry import brave, opensearch, qianfan, searxng, service_from_text
from spacy_nametrans.search.service import Query

KEY = "k3y-that-must-stay-private"
GATES = Query("Bill Gates")
KEYED = [(brave, "BRAVE_API_KEY"), (qianfan, "QIANFAN_API_KEY")]


@pytest.mark.parametrize(("build", "variable"), KEYED)
@pytest.mark.parametrize("value", ["", f"{KEY}\nX", f"{KEY}密"])
def test_a_missing_or_garbled_key_is_reported_before_any_search(dead_url, monkeypatch, build, variable, value):
    monkeypatch.setenv(variable, value)
    with pytest.raises(SearchError, match=variable) as error:
        build(dead_url)
    assert KEY not in str(error.value)


@pytest.mark.parametrize(("build", "variable"), KEYED)
def test_a_key_reaches_no_pickle_cache_log_or_error(serve, monkeypatch, caplog, tmp_path, build, variable):
    monkeypatch.setenv(variable, KEY + "\n")
    caplog.set_level(logging.DEBUG)
    echo = {"code": "E", "message": f"bad {KEY}", "error": {"code": "E", "detail": f"bad {KEY}"}}
    failing = serve((422 if build is brave else 400, {}, echo))
    with pytest.raises(SearchError, match=r"bad \*\*\*") as error:
        build(failing.url).search(GATES)
    service = build(serve({"type": "search", "request_id": "1"}).url, cache=str(tmp_path), storage_rights=True)
    assert service.search(GATES) == []

    (cache,) = tmp_path.iterdir()
    assert KEY in str(failing.requests[0].headers)
    assert KEY not in caplog.text + "".join(traceback.format_exception(error.value))
    assert KEY.encode() not in pickle.dumps(service) + cache.read_bytes()


def test_a_redirect_is_not_followed(serve, monkeypatch):
    monkeypatch.setenv("BRAVE_API_KEY", KEY)
    elsewhere = serve({})
    with pytest.raises(SearchError, match=f"redirects to {elsewhere.url}/new. "):
        brave(serve((307, {"Location": f"{elsewhere.url}/new?token=1"}, b"")).url).search(GATES)
    assert elsewhere.requests == []


@pytest.mark.parametrize(
    ("build", "environment", "header"),
    [
        (opensearch, {}, None),
        (opensearch, {"OPENSEARCH_API_KEY": KEY}, f"ApiKey {KEY}"),
        (
            opensearch,
            {"OPENSEARCH_USERNAME": "me", "OPENSEARCH_PASSWORD": "密"},
            "Basic " + b64encode("me:密".encode()).decode(),
        ),
        (searxng, {"SEARXNG_USERNAME": "me", "SEARXNG_PASSWORD": "x"}, "Basic bWU6eA=="),
    ],
)
def test_own_servers_take_a_login_from_the_environment(serve, monkeypatch, build, environment, header):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    mock = serve((401, {}, b"Unauthorized"))
    with pytest.raises(SearchError, match=rf"refused access.*{build.__name__.upper()}_"):
        build(mock.url).search(GATES)
    assert [request.headers["Authorization"] for request in mock.requests] == [header]


@pytest.mark.parametrize(
    "url", ["http://me:{}@127.0.0.1/news", "http://127.0.0.1/?key={}", "me:{}@127.0.0.1", "http://me:{}"]
)
def test_an_address_cannot_carry_a_secret(url):
    with pytest.raises(InputError, match="address") as error:
        opensearch(url.format(KEY))
    assert KEY not in str(error.value)


def test_a_key_is_not_a_setting():
    with pytest.raises(InputError, match="keys come from the environment") as error:
        service_from_text(f"brave,key={KEY}")
    assert KEY not in str(error.value)


@pytest.mark.parametrize(("build", "variable"), KEYED)
def test_a_key_goes_only_to_its_vendor_or_to_an_address_in_the_environment(serve, monkeypatch, build, variable):
    mock, addresses = serve({}), variable.replace("API_KEY", "URL")
    monkeypatch.setenv(variable, KEY)
    for named in ("", f"http://127.0.0.1:{mock.server_port + 1}", mock.url.replace("http:", "https:"), "http://[ ,"):
        monkeypatch.setenv(addresses, named)
        with pytest.raises(SearchError, match=addresses):
            build(mock.url)
    assert mock.requests == []
    assert build().concurrency  # the vendor's own address needs no naming


@pytest.mark.parametrize(
    ("build", "variable"), [(opensearch, "API_KEY"), (opensearch, "USERNAME"), (searxng, "USERNAME")]
)
def test_a_server_that_the_environment_does_not_name_gets_no_login(serve, monkeypatch, build, variable):
    mock, service = serve((401, {}, b"")), build.__name__.upper()
    monkeypatch.setenv(f"{service}_{variable}", KEY)
    monkeypatch.delenv(f"{service}_URL")
    with pytest.raises(SearchError, match=f"only to an address in {service}_URL"):
        build(mock.url).search(GATES)
    assert [request.headers["Authorization"] for request in mock.requests] == [None]


def test_a_pipeline_from_someone_else_gets_no_key(serve, monkeypatch, tmp_path):
    mock = serve({"type": "search"})
    monkeypatch.setenv("BRAVE_API_KEY", KEY)
    nlp = spacy.blank("en")
    nlp.add_pipe("person_web_translator", config={"search": {"@misc": "nametrans.BraveSearch.v1", "url": mock.url}})
    nlp.to_disk(tmp_path)
    monkeypatch.delenv("BRAVE_URL")
    with pytest.raises(SearchError, match="BRAVE_URL"):
        spacy.load(tmp_path)
