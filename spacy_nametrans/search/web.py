"""A search service on the network: paging and caching, over the requests that an `Api` describes."""

from functools import partial
from pathlib import Path

from ..errors import SearchOutage
from .api import Api, check_address, plain
from .cache import DiskCache, MemoryCache
from .client import Client, RequestSettings
from .connection import credentials_for
from .per_process import PerProcess
from .service import Hit, PartialOutage, Query

MAX_PAGES = 10


class WebSearch:
    """Searches through `api`. Hits are kept in the `cache` folder if one is given, and otherwise in memory."""

    def __init__(self, api: Api, settings: RequestSettings, cache: str | Path | None = None) -> None:
        check_address(api.url)
        credentials_for(api)  # a missing key is reported before any work starts
        self.concurrency = api.concurrency
        self._api = api
        self._client = PerProcess(partial(Client, api, settings))
        self._cache = DiskCache(cache, repr(api)) if cache else MemoryCache()

    def search(self, query: Query) -> list[Hit]:
        if not plain(query.name) or query.limit < 1:
            return []
        if (hits := self._cache.get(query)) is None:
            hits, whole = self._fetch(query)
            if whole or not self._cache.is_lasting:
                self._cache.put(query, hits)
        return hits

    def _fetch(self, query: Query) -> tuple[list[Hit], bool]:
        """The hits of as many pages as it takes, and whether all of the service took part."""
        found: dict[str, Hit] = {}
        request, whole, failing = self._api.request(query), True, False
        for _ in range(MAX_PAGES):
            try:
                page = self._client.get().fetch(request, partial(self._api.read, request=request, query=query))
            except SearchOutage as outage:
                raise (PartialOutage(str(outage), list(found.values())) if found else outage) from None
            new = {hit.url: _encodable(hit) for hit in page.hits if hit.url not in found}
            found |= new
            whole, failing = whole and page.whole, failing or page.failing
            if page.next is None or len(found) >= query.limit or (page.hits and not new):
                break
            request = page.next
        if failing and not found:
            raise SearchOutage(f"The search service at {self._api.host} found nothing while a part of it was failing.")
        return list(found.values())[: query.limit], whole


def _encodable(hit: Hit) -> Hit:
    """A service that shortens a snippet can cut an emoji in half, and no file can hold the half."""
    return Hit(*(str(text).encode(errors="replace").decode() for text in hit))
