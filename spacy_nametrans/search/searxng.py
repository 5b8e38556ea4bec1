"""A SearXNG instance, which passes each query on to the engines that its operator chose."""

from dataclasses import dataclass
from http import HTTPStatus

from .api import Api, Busy, Json, Page, Refused, Unexpected, as_phrases, as_words
from .credentials import Credentials, login
from .service import Hit, Query

_SUSPENDED = ": "
"""In any language, a suspended engine's reason has two parts, as in "Suspended: CAPTCHA"."""


@dataclass(frozen=True)
class SearXNG(Api):
    language: str
    engines: str

    @property
    def endpoint(self) -> str:
        return self.url.rstrip("/").removesuffix("/search") + "/search"

    def credentials(self) -> Credentials:
        return login("SEARXNG")

    def request(self, query: Query) -> Json:
        request = {"q": as_phrases(query), "format": "json", "language": self.language, "pageno": 1}
        return request | {"engines": self.engines} if self.engines else request

    def check(self, status: int, reply: Json) -> None:
        if status == HTTPStatus.FORBIDDEN:
            raise Refused("refused to answer in JSON", "Add `json` to `search.formats` in its settings.yml.")
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            raise Busy("has too many requests, or its `limiter` is on")
        if status == HTTPStatus.BAD_REQUEST:
            raise Unexpected(f"rejected the request: {reply.get('error')}", "Check the `language` setting.")

    def read(self, reply: Json, request: Json, query: Query) -> Page:
        hits = [
            Hit(result.get("title") or "", result.get("content") or "", result["url"])
            for result in reply["results"]
            if result.get("url")
        ]
        reasons = dict(reply.get("unresponsive_engines") or ())
        if hits:
            following: Json | None = request | {"pageno": request["pageno"] + 1}
        else:  # Some engines look for the quotation marks themselves, so the phrase is tried as plain words.
            following = request | {"q": as_words(query)} if request == self.request(query) else None
        return Page(hits, following, whole=not reasons, failing=self._is_failing(reasons))

    def _is_failing(self, reasons: dict[str, str]) -> bool:
        """An engine may stay suspended for days, so the others' answer counts, unless there are no others."""
        chosen = {engine.strip() for engine in self.engines.split(",")}
        return chosen <= reasons.keys() or not all(_SUSPENDED in reason for reason in reasons.values())
