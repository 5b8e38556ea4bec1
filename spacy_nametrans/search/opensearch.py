"""An index of the user's own on an OpenSearch or Elasticsearch server."""

import os
from dataclasses import dataclass
from http import HTTPStatus
from typing import ClassVar
from urllib.parse import quote

from .api import Api, Busy, Json, Page, Refused, Unexpected, phrases_of
from .credentials import Credentials, api_key, login
from .phrases import Phrase, excerpts, fold
from .service import GAP, Hit, Query

PAGE_SIZE = 50


@dataclass(frozen=True)
class OpenSearch(Api):
    """`url` ends in the name of the index."""

    text_field: str
    title_field: str
    url_field: str

    method: ClassVar[str] = "POST"
    concurrency: ClassVar[int] = 8

    @property
    def endpoint(self) -> str:
        return self.url.rstrip("/").removesuffix("/_search") + "/_search"

    def credentials(self) -> Credentials:
        if os.environ.get("OPENSEARCH_API_KEY"):
            return api_key("OPENSEARCH_API_KEY", "Authorization", "ApiKey ")
        return login("OPENSEARCH")

    def request(self, query: Query) -> Json:
        phrases = phrases_of(query)
        return {
            "query": {"bool": {"must": [{"match_phrase": {self.text_field: phrase}} for phrase in phrases]}},
            # The server's highlighter can cut a name from the words beside it, so snippets are made here.
            "fields": [self.text_field, self.title_field, self.url_field],
            "_source": False,
            "from": 0,
            "size": min(query.limit, PAGE_SIZE),
            # A query on a misspelt field just finds nothing, but an empty suggestion for it is an error.
            "suggest": {"field_exists": {"text": "", "term": {"field": self.text_field}}},
        }

    def check(self, status: int, reply: Json) -> None:
        if status in (HTTPStatus.BAD_REQUEST, HTTPStatus.NOT_FOUND) and "error" in reply:
            cause = reply["error"]["root_cause"][0]
            failure = Refused if cause["type"] == "index_not_found_exception" else Unexpected
            raise failure(f"reports: {cause['reason']}", "Check the index in the address, and `text_field`.")
        if reply.get("timed_out") or _lost_shards(reply.get("_shards", {})):
            raise Busy("searched only a part of the index")

    def read(self, reply: Json, request: Json, query: Query) -> Page:
        documents, name = reply["hits"]["hits"], Phrase(query.name)
        more = len(documents) == request["size"]
        following = request | {"from": request["from"] + request["size"]} if more else None
        return Page([self._hit(document, name) for document in documents], following)

    def _hit(self, document: Json, name: Phrase) -> Hit:
        text, title, url = (
            GAP.join(map(str, document.get("fields", {}).get(field, ())))
            for field in (self.text_field, self.title_field, self.url_field)
        )
        snippet = GAP.join(excerpts(text, name.find(text, fold(text))))
        return Hit(title, snippet, url or f"{document['_index']}/{quote(document['_id'])}")


def _lost_shards(shards: Json) -> bool:
    """Among several indexes, one that lacks the field fails too, but it has no hits to lose."""
    failures = shards.get("failures") or [None]
    return bool(shards.get("failed")) and not all("no mapping found" in str(failure) for failure in failures)
