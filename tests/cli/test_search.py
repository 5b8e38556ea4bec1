from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

PASSAGE = "项目负责人劳拉·班藤（Laura Benton）表示，研究仍在继续。"


def test_an_index_of_own_documents_gives_the_name_in_use(nametrans, write):
    write("report.txt", PASSAGE)
    nametrans("index", "report.txt", "examples", "--output", "index")
    [row] = nametrans("translate", "Laura Benton", "--search", "index", "-f", "jsonl").objects
    assert (row["translation"], row["method"]) == ("劳拉·班藤", "web")
    explanation = nametrans("explain", "Laura Benton", "--search", "index").out
    assert "report.txt" in explanation
    assert "（Laura Benton）" in explanation
    assert "Laura Benton (劳拉·班藤)" in nametrans("annotate", "examples/news-en.txt", "--search", "index").out


@pytest.fixture
def overloaded(monkeypatch):
    """The --search value of a service on this machine that answers 503."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(503)

        def log_message(self, *_):
            pass

    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"searxng:http://127.0.0.1:{server.server_port},retries=0,rate=1000"
        server.shutdown()


def test_an_outage_loses_no_name_and_is_counted(nametrans, overloaded):
    result = nametrans("translate", "Bill Gates", "Laura Benton", "--search", overloaded, "-f", "jsonl", code=3)
    assert [bool(row["translation"]) for row in result.objects] == [True, True]
    assert "failed for 2 names" in result.err


def test_an_outage_loses_no_document(nametrans, overloaded, folder):
    text = "Yesterday Bill Gates said so. Later Bill Gates left."
    result = nametrans("annotate", "-", "--search", overloaded, "-o", "out.txt", stdin=text, code=3)
    assert "Bill Gates (比尔·盖茨)" in (folder / "out.txt").read_text("utf-8")
    assert "failed for 1 name," in result.err
