"""Mock servers on loopback, and the real ones that .ci/search-servers starts."""

import json
import os
import socket
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import pytest

from spacy_nametrans.search import client


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        data = json.loads(content) if content else dict(parse_qsl(address.query))
        request = SimpleNamespace(path=address.path, data=data, headers=self.headers, time=time.time())
        self.server.requests.append(request)
        replies = self.server.replies
        reply = replies.pop(0) if len(replies) > 1 else replies[0]
        reply = reply(request) if callable(reply) else reply
        status, headers, body = reply if isinstance(reply, tuple) else (200, {}, reply)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        body = json.dumps(body).encode() if isinstance(body, dict) else body
        for chunk in [body] if isinstance(body, bytes) else body:
            self.wfile.write(chunk)

    do_POST = do_GET

    def log_message(self, *_):
        pass


class Mock(ThreadingHTTPServer):
    """Gives its replies in turn and repeats the last: a body, (status, headers, body), or a function of the request."""

    def __init__(self, replies):
        super().__init__(("127.0.0.1", 0), Handler)
        self.replies, self.requests = list(replies), []
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=[0.005], daemon=True).start()

    def handle_error(self, *_):
        """Clients hang up on purpose in some tests."""

    def stop(self):
        self.shutdown()
        self.server_close()


@pytest.fixture
def serve(isolated, monkeypatch):
    """Starts mocks, which the environment allows to get keys."""
    mocks = []

    def start(*replies):
        mocks.append(Mock(replies))
        for service in ("BRAVE", "QIANFAN", "OPENSEARCH", "SEARXNG"):
            monkeypatch.setenv(f"{service}_URL", " ".join(mock.url for mock in mocks))
        return mocks[-1]

    yield start
    for mock in mocks:
        mock.stop()


@pytest.fixture
def wiki_reply():
    """A MediaWiki's reply, with one hit that repeats the query."""
    return lambda request: {"query": {"search": [{"title": "页面", "snippet": request.data["srsearch"]}]}}


@pytest.fixture
def dead_url():
    """An address whose port is held but not listened on."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{holder.getsockname()[1]}"


@pytest.fixture(scope="session")
def real_server():
    def url(name):
        address = os.environ.get(f"NAMETRANS_TEST_{name.upper()}")
        return address or pytest.skip(f"no {name} server; see .ci/search-servers")

    return url


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path_factory):
    """No key of the developer's, no rate limit shared with another test, and short waits."""
    for name in list(os.environ):
        if name.startswith(
            ("BRAVE_", "QIANFAN_", "OPENSEARCH_", "SEARXNG_", "NAMETRANS_CONTACT", "NAMETRANS_MACHINES")
        ):
            monkeypatch.delenv(name)
    folder = str(tmp_path_factory.mktemp("temp"))
    monkeypatch.setenv("TMPDIR", folder)
    monkeypatch.setattr(tempfile, "tempdir", folder)
    monkeypatch.setattr(client, "FIRST_BACKOFF", 0.001)
