import pickle
import subprocess
import sys

import pytest
import spacy

from spacy_nametrans.errors import InputError
from spacy_nametrans.search.local import build_index
from spacy_nametrans.search.option import parse_option
from spacy_nametrans.search.registry import SERVICES, service_from_text
from spacy_nametrans.search.service import Query

URL = "http://127.0.0.1:8888"


@pytest.mark.parametrize(
    ("text", "name", "settings"),
    [
        ("local:my index", "LocalSearch", {"path": "my index"}),
        ("Wikipedia,contact=me@example.org", "MediaWikiSearch", {"contact": "me@example.org"}),
        (
            f"searxng:{URL},engines=baidu,sogou,rate=0.5",
            "SearXNGSearch",
            {"url": URL, "engines": "baidu,sogou", "rate": 0.5},
        ),
        (f"elasticsearch:{URL}/a,b,text-field=body", "OpenSearch", {"url": f"{URL}/a,b", "text_field": "body"}),
        ("brave,cache=c,storage_rights=true", "BraveSearch", {"cache": "c", "storage_rights": True}),
        ("nametrans.QianfanSearch.v1,retries=0", "QianfanSearch", {"retries": 0}),
    ],
)
def test_a_search_option_names_a_service_and_its_settings(text, name, settings):
    assert parse_option(text) == (SERVICES[f"nametrans.{name}.v1"], settings)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "neither a search service nor the folder"),
        ("bing", "neither a search service nor the folder"),
        ("http://me:secret@127.0.0.1", "^'http' is neither"),
        ("searxng", "needs its url"),
        ("brave,speed=1", "no setting 'speed'"),
        ("brave,rate=fast", "must be a number"),
        ("brave,storage_rights=maybe", "true or false"),
        ("searxng:localhost:8888", "must look like"),
    ],
)
def test_a_bad_search_option_is_explained(text, message):
    with pytest.raises(InputError, match=message):
        service_from_text(text)


@pytest.mark.parametrize("name", ["wikipedia", "baidu"])
def test_a_folder_named_like_a_web_service_is_not_taken_for_it(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    build_index([{"text": "Bill Gates"}], name)
    with pytest.raises(InputError, match=f"local:{name}"):
        parse_option(name)


def test_several_options_make_a_chain_that_pickles(serve, wiki_reply, tmp_path):
    build_index([{"text": "Bill Gates"}], tmp_path)
    service = service_from_text(str(tmp_path), f"mediawiki:{serve(wiki_reply).url}")
    hits = service.search(Query("Bill Gates"))
    assert [hit.title for hit in hits] == ["", "页面"]
    assert pickle.loads(pickle.dumps(service)).search(Query("Bill Gates")) == hits


def test_another_package_can_offer_a_service(tmp_path, monkeypatch):
    (tmp_path / "acme_search.py").write_text("def build(address: str, depth: int = 1):\n    return address, depth\n")
    (tmp_path / "acme-1.dist-info").mkdir()
    (tmp_path / "acme-1.dist-info/entry_points.txt").write_text("[spacy_misc]\nacme.Search.v1 = acme_search:build\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert service_from_text("acme.Search.v1:archive,depth=2") == ("archive", 2)


def test_every_service_passes_spacy_config_validation(tmp_path, dead_url, monkeypatch):
    for service in ("BRAVE", "QIANFAN"):
        monkeypatch.setenv(f"{service}_API_KEY", "key")
        monkeypatch.setenv(f"{service}_URL", dead_url)
    build_index([{"text": "Bill Gates"}], tmp_path)
    config = {"@misc": "nametrans.LocalSearch.v1", "path": str(tmp_path)}
    for name in ("MediaWikiSearch", "SearXNGSearch", "OpenSearch", "BraveSearch", "QianfanSearch"):
        first = {"@misc": f"nametrans.{name}.v1", "url": dead_url}
        config = {"@misc": "nametrans.SearchChain.v1", "first": first, "then": config}
    nlp = spacy.blank("en")
    nlp.add_pipe("person_web_translator", config={"search": config})
    saved = nlp.config.to_str()
    assert all(name in saved for name in SERVICES)
    assert spacy.util.load_model_from_config(spacy.util.load_config_from_str(saved)).pipe_names == nlp.pipe_names


def test_the_registry_imports_nothing_heavy():
    code = "import sys, spacy_nametrans.search.registry; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"spacy", "httpx", "tantivy", "sqlite3"} & set(modules)
