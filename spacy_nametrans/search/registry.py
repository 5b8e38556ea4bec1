"""The search services by name, for spaCy configs and for `--search`.

Every spaCy pipeline imports this module, so each function imports its service only when called.
"""

import os
from collections.abc import Callable
from functools import reduce
from typing import TYPE_CHECKING

from ..errors import InputError
from .service import SearchService

if TYPE_CHECKING:
    from .api import Api

TIMEOUT = 15.0
RETRIES = 2


def local(path: str) -> SearchService:
    """The index that `nametrans index` wrote to the folder `path`."""
    from .local import LocalSearch

    return LocalSearch(path)


def mediawiki(
    url: str = "https://zh.wikipedia.org/w/api.php",
    contact: str = "",
    cache: str | None = None,
    rate: float | None = None,
    timeout: float = TIMEOUT,
    retries: int = RETRIES,
) -> SearchService:
    """A wiki. `contact` is your own email or web address, for which Wikimedia allows a higher rate."""
    from .client import RequestSettings
    from .links import WikiSearch
    from .mediawiki import MediaWiki, usual_rate

    contact = contact or os.environ.get("NAMETRANS_CONTACT", "")
    rate = usual_rate(url, contact) if rate is None else rate
    return WikiSearch(MediaWiki(url), RequestSettings(rate, timeout, retries, contact), cache)


def searxng(
    url: str,
    language: str = "zh",
    engines: str = "",
    cache: str | None = None,
    rate: float = 2.0,
    timeout: float = TIMEOUT,
    retries: int = RETRIES,
) -> SearchService:
    """Your own SearXNG instance. `engines` is a comma-separated choice among its engines."""
    from .searxng import SearXNG

    return _web(SearXNG(url, language, engines), cache, rate, timeout, retries)


def opensearch(
    url: str,
    text_field: str = "content",
    title_field: str = "title",
    url_field: str = "url",
    cache: str | None = None,
    rate: float = 100.0,
    timeout: float = TIMEOUT,
    retries: int = RETRIES,
) -> SearchService:
    """An OpenSearch or Elasticsearch index, such as http://localhost:9200/news."""
    from .opensearch import OpenSearch

    return _web(OpenSearch(url, text_field, title_field, url_field), cache, rate, timeout, retries)


def brave(
    url: str = "https://api.search.brave.com/res/v1/web/search",
    language: str = "zh-hans",
    country: str = "CN",
    cache: str | None = None,
    storage_rights: bool = False,
    rate: float = 1.0,
    timeout: float = TIMEOUT,
    retries: int = RETRIES,
) -> SearchService:
    """Brave Search, with the key in BRAVE_API_KEY."""
    from .brave import Brave

    _check_storage("Brave", cache, storage_rights)
    return _web(Brave(url, language, country), cache, rate, timeout, retries)


def qianfan(
    url: str = "https://qianfan.baidubce.com/v2/ai_search/web_search",
    cache: str | None = None,
    storage_rights: bool = False,
    rate: float = 1.0,
    timeout: float = TIMEOUT,
    retries: int = RETRIES,
) -> SearchService:
    """Baidu's web search, with the key in QIANFAN_API_KEY."""
    from .qianfan import Qianfan

    _check_storage("Qianfan", cache, storage_rights)
    return _web(Qianfan(url), cache, rate, timeout, retries)


def chain(first: SearchService, then: SearchService) -> SearchService:
    """`first`, topped up from `then`, which may be a chain itself."""
    from .chain import SearchChain

    return SearchChain(first, then)


SERVICES: dict[str, Callable[..., SearchService]] = {
    "nametrans.LocalSearch.v1": local,
    "nametrans.MediaWikiSearch.v1": mediawiki,
    "nametrans.SearXNGSearch.v1": searxng,
    "nametrans.OpenSearch.v1": opensearch,
    "nametrans.BraveSearch.v1": brave,
    "nametrans.QianfanSearch.v1": qianfan,
    "nametrans.SearchChain.v1": chain,
}


def service_from_text(*values: str) -> SearchService:
    """The service for some `--search` values."""
    from .option import parse_option

    return reduce(chain, [build(**arguments) for build, arguments in map(parse_option, values)])


def _web(api: "Api", cache: str | None, rate: float, timeout: float, retries: int) -> SearchService:
    from .client import RequestSettings
    from .web import WebSearch

    return WebSearch(api, RequestSettings(rate, timeout, retries), cache)


def _check_storage(service: str, cache: str | None, storage_rights: bool) -> None:
    if cache and not storage_rights:
        raise InputError(
            f"{service}'s results may be cached only if your plan allows storing them. "
            "Remove `cache`, or set `storage_rights` to true if it does."
        )
