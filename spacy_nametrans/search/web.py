"""A search service on the network: paging and caching, over the requests that an `Api` describes."""

from functools import lru_cache, partial
from pathlib import Path

from ..errors import SearchOutage
from .api import Api, check_address, plain
from .cache import DiskCache
from .client import Client, Manners
from .per_process import PerProcess
from .service import Hit, PartialOutage, Query

MAX_PAGES = 10
QUERIES_IN_MEMORY = 4096


class WebSearch:
    """Searches through `api`. Hits are written to disk only if a `cache` folder is given."""

    def __init__(self, api: Api, manners: Manners, cache: str | Path | None = None) -> None:
        check_address(api.url)
        api.credentials()  # a missing key is reported before any work starts
        self.concurrency = api.concurrency
        disk = DiskCache(cache, repr(api)) if cache else None
        self._session = PerProcess(partial(_Session, api, manners, disk))

    def search(self, query: Query) -> list[Hit]:
        if not plain(query.name) or query.limit < 1:
            return []
        return list(self._session.get().search(query))


class _Session:
    def __init__(self, api: Api, manners: Manners, disk: DiskCache | None) -> None:
        self._api, self._client, self._disk = api, Client(api, manners), disk
        self.search = lru_cache(QUERIES_IN_MEMORY)(self._search)

    def _search(self, query: Query) -> list[Hit]:
        if self._disk and (stored := self._disk.get(query)) is not None:
            return stored
        hits, whole = self._fetch(query)
        if self._disk and whole:
            self._disk.put(query, hits)
        return hits

    def _fetch(self, query: Query) -> tuple[list[Hit], bool]:
        """The hits of as many pages as it takes, and whether no part of the service failed."""
        found: dict[str, Hit] = {}
        request, whole = self._api.request(query), True
        for _ in range(MAX_PAGES):
            try:
                page = self._client.page(request, query)
            except SearchOutage as outage:
                raise (PartialOutage(str(outage), list(found.values())) if found else outage) from None
            new = {hit.url: _encodable(hit) for hit in page.hits if hit.url not in found}
            found |= new
            whole &= page.whole
            if page.next is None or len(found) >= query.limit or (page.hits and not new):
                break
            request = page.next
        if not found and not whole:
            raise SearchOutage(f"The search service at {self._api.host} found nothing while a part of it was failing.")
        return list(found.values())[: query.limit], whole


def _encodable(hit: Hit) -> Hit:
    """A service that shortens a snippet can cut an emoji in half, and no file can hold the half."""
    return Hit(*(str(text).encode(errors="replace").decode() for text in hit))
