"""Baidu's web search, through the Qianfan API."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import ClassVar

from .api import Api, Busy, Json, Page, Refused, Unexpected, as_words
from .credentials import Credentials, api_key
from .service import Hit, Query

MAX_HITS = 50
"""There is no second page."""
_WRONG_KEY = "216003"
_PASSING = ("500", "501", "502")


@dataclass(frozen=True)
class Qianfan(Api):
    method: ClassVar[str] = "POST"
    vendor: ClassVar[str] = "https://qianfan.baidubce.com"

    def credentials(self) -> Credentials:
        return api_key("QIANFAN_API_KEY", "Authorization", "Bearer ")

    def request(self, query: Query) -> Json:
        return {
            "messages": [{"role": "user", "content": as_words(query)}],
            "search_source": "baidu_search_v2",
            "resource_type_filter": [{"type": "web", "top_k": min(query.limit, MAX_HITS)}],
        }

    def check(self, status: int, reply: Json) -> None:
        code = str(reply.get("code") or 0)
        report = f"reports {code}: {reply.get('message')}"
        if code == _WRONG_KEY:
            raise Refused("does not accept the key")
        if code in _PASSING or code.startswith("RATE_LIMIT"):
            raise Busy(report)
        if code != "0" and status in (HTTPStatus.OK, HTTPStatus.BAD_REQUEST):
            raise Unexpected(report)

    def read(self, reply: Json, request: Json, query: Query) -> Page:
        if reply.keys().isdisjoint({"request_id", "references"}):
            raise Unexpected("does not answer as Qianfan does")
        pages = reply.get("references") or ()
        return Page(
            [Hit(page["title"], page.get("content") or page.get("snippet") or "", page["url"]) for page in pages]
        )
