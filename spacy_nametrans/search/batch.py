"""Asking a service many queries at once."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from ..errors import SearchOutage
from .service import Hit, LanguageLink, LinkQuery, LinkService, Query, SearchService

Q = TypeVar("Q")
A = TypeVar("A")


def search_all(service: SearchService, queries: Sequence[Query]) -> list[list[Hit] | SearchOutage]:
    """The hits or the outage of each query. Equal queries are asked once, and a `SearchError` ends the batch."""
    return _ask_all(service.search, queries, concurrency_of(service))


def follow_all(service: SearchService, queries: Sequence[LinkQuery]) -> list[LanguageLink | SearchOutage | None]:
    """Likewise the link of each query. A service that has no links is asked nothing."""
    if not isinstance(service, LinkService):
        return [None] * len(queries)
    return _ask_all(service.follow, queries, concurrency_of(service))


def concurrency_of(service: object) -> int:
    return getattr(service, "concurrency", 1)


def _ask_all(ask: Callable[[Q], A], queries: Sequence[Q], threads: int) -> list[A | SearchOutage]:
    def answer(query: Q) -> A | SearchOutage:
        try:
            return ask(query)
        except SearchOutage as outage:
            return outage

    distinct = list(dict.fromkeys(queries))
    # The first query goes alone, so that a wrong key or address costs one request.
    answers = [answer(query) for query in distinct[:1]]
    if threads > 1:
        with ThreadPoolExecutor(threads) as pool:
            answers += pool.map(answer, distinct[1:])
    else:
        answers += map(answer, distinct[1:])
    answer_to = dict(zip(distinct, answers, strict=True))
    return [answer_to[query] for query in queries]
