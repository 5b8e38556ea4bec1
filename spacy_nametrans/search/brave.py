"""The Brave Search API."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import ClassVar

from ..errors import SearchOutage
from .api import Api, Json, Page, Refused, Unexpected, as_phrases, without_markup
from .credentials import Credentials, api_key
from .service import GAP, Hit, Query

PAGE_SIZE = 20
LAST_PAGE = 9
MAX_WORDS = 50
MAX_CHARACTERS = 400


@dataclass(frozen=True)
class Brave(Api):
    language: str
    country: str

    vendor: ClassVar[str] = "https://api.search.brave.com"

    def credentials(self) -> Credentials:
        return api_key("BRAVE_API_KEY", "X-Subscription-Token")

    def request(self, query: Query) -> Json:
        text = as_phrases(query)
        if len(text) > MAX_CHARACTERS or len(text.split()) > MAX_WORDS:
            raise SearchOutage(f"Brave takes no query of more than {MAX_WORDS} words or {MAX_CHARACTERS} characters.")
        return {
            "q": text,
            "search_lang": self.language,
            "country": self.country,
            "count": min(query.limit, PAGE_SIZE),
            "offset": 0,  # counts pages, not results
            "result_filter": "web",
            "spellcheck": False,
            "text_decorations": False,
            "extra_snippets": True,
        }

    def check(self, status: int, reply: Json) -> None:
        if status in (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY):
            error = reply["error"]
            if error["code"] == "SUBSCRIPTION_TOKEN_INVALID":
                raise Refused("does not accept the key")
            report = f"reports {error['code']}: {error.get('detail')}"
            if error["code"] == "OPTION_NOT_IN_PLAN":
                raise Refused(report, "Use a key whose plan has web search with extra snippets.")
            raise Unexpected(report)

    def read(self, reply: Json, request: Json, query: Query) -> Page:
        if reply.keys().isdisjoint({"type", "query", "web"}):
            raise Unexpected("does not answer as Brave does")
        hits = [_hit(result) for result in (reply.get("web") or {}).get("results", ())]
        more = (reply.get("query") or {}).get("more_results_available") and request["offset"] < LAST_PAGE
        return Page(hits, request | {"offset": request["offset"] + 1} if more else None)


def _hit(result: Json) -> Hit:
    snippets = filter(None, [result.get("description"), *(result.get("extra_snippets") or ())])
    return Hit(without_markup(result["title"]), GAP.join(map(without_markup, snippets)), result["url"])
