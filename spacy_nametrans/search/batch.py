"""Asking a service many queries at once."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from ..errors import SearchOutage
from .service import Hit, Query, SearchService


def search_all(service: SearchService, queries: Sequence[Query]) -> list[list[Hit] | SearchOutage]:
    """The hits or the outage of each query. Equal queries are asked once, and a `SearchError` ends the batch."""
    distinct = list(dict.fromkeys(queries))
    ask = partial(_ask, service)
    # The first query goes alone, so that a wrong key or address costs one request.
    answers = [ask(query) for query in distinct[:1]]
    if concurrency_of(service) > 1:
        with ThreadPoolExecutor(concurrency_of(service)) as pool:
            answers += pool.map(ask, distinct[1:])
    else:
        answers += map(ask, distinct[1:])
    answer_to = dict(zip(distinct, answers, strict=True))
    return [answer_to[query] for query in queries]


def concurrency_of(service: SearchService) -> int:
    return getattr(service, "concurrency", 1)


def _ask(service: SearchService, query: Query) -> list[Hit] | SearchOutage:
    try:
        return service.search(query)
    except SearchOutage as outage:
        return outage
