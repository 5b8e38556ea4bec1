"""Full-text search in a MediaWiki, such as Chinese Wikipedia."""

import logging
import re
from dataclasses import dataclass
from urllib.parse import quote, urljoin

from ..text.scripts import has_han
from .api import Api, Busy, Json, Page, Refused, Unexpected, phrases_of, without_markup
from .service import Hit, Query

PAGE_SIZE = 500
MAX_LAG = 5
"""Asks the wiki to turn us away while its database lags by this many seconds, as Wikimedia wants of batch work."""
OWN_WIKI_RATE = 10.0
WIKIMEDIA_RATE = 200 / 60
ANONYMOUS_RATE = 10 / 60

_WIKIMEDIA = re.compile(
    r"https?://[\w.-]*\bwik(i(pedia|media|news|source|quote|books|voyage|data)|tionary)\.org\b", re.I
)
_PASSING = ("maxlag", "ratelimited", "readonly", "internal_api_error", "cirrussearch-too-busy", "cirrussearch-backend")


@dataclass(frozen=True)
class MediaWiki(Api):
    @property
    def endpoint(self) -> str:
        return self.url if self.url.endswith(".php") else self.url.rstrip("/") + "/api.php"

    def action(self, name: str, parameters: Json) -> Json:
        return {"action": name, "format": "json", "formatversion": 2, "maxlag": MAX_LAG} | parameters

    def request(self, query: Query) -> Json:
        search = {
            "list": "search",
            "srsearch": " ".join(map(_phrase, phrases_of(query))),
            "srwhat": "text",  # a wiki without a search engine would look at titles only
            "srprop": "snippet",
            "srlimit": min(query.limit, PAGE_SIZE),
        }
        return self.action("query", search)

    def check(self, status: int, reply: Json) -> None:
        if "error" not in reply:
            return
        code = reply["error"]["code"]
        if code == "readapidenied":
            raise Refused("is a private wiki", "Only wikis that anyone may read can be searched.")
        raise (Busy if code.startswith(_PASSING) else Unexpected)(f"reports {code}: {reply['error'].get('info')}")

    def read(self, reply: Json, request: Json, query: Query) -> Page:
        hits = [
            Hit(page["title"], without_markup(page.get("snippet", "")), self.address_of(page["title"]))
            for page in reply["query"]["search"]
        ]
        return Page(hits, request | reply["continue"] if "continue" in reply else None)

    def address_of(self, title: str) -> str:
        return urljoin(self.endpoint, "index.php?title=" + quote(title.replace(" ", "_")))


def _phrase(text: str) -> str:
    """Wikipedia's engine, CirrusSearch, matches a phrase in both scripts only if a tilde follows it."""
    return f'"{text}"~' if has_han(text) else f'"{text}"'


def usual_rate(url: str, contact: str) -> float:
    """Requests a second."""
    if not _WIKIMEDIA.match(url):
        return OWN_WIKI_RATE
    if contact:
        return WIKIMEDIA_RATE
    logging.getLogger(__name__).warning(
        "Wikipedia allows 10 searches a minute, or 200 if you give your email address in the `contact` setting."
    )
    return ANONYMOUS_RATE
