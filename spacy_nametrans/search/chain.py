"""Several services as one: each tops up the hits of those before it."""

from functools import partial
from threading import Semaphore

from ..errors import SearchOutage
from .batch import concurrency_of
from .per_process import PerProcess
from .phrases import fold
from .service import Hit, LanguageLink, LinkQuery, LinkService, PartialOutage, Query, SearchService


class SearchChain:
    """Asks the next service only while there are fewer hits than the query's limit."""

    def __init__(self, *services: SearchService) -> None:
        self.services: list[SearchService] = []
        for service in services:
            self.services += service.services if isinstance(service, SearchChain) else [service]
        self.concurrency = max(map(concurrency_of, services))
        self._turns = [PerProcess(partial(Semaphore, concurrency_of(service))) for service in self.services]

    def search(self, query: Query) -> list[Hit]:
        hits: list[Hit] = []
        outages: list[SearchOutage] = []
        for service, turn in zip(self.services, self._turns, strict=True):
            try:
                with turn.get():
                    found = service.search(query) if _may_ask(service, query) else []
            except SearchOutage as outage:
                outages.append(outage)
                found = outage.hits if isinstance(outage, PartialOutage) else []
            known = {(hit.url, hit.snippet) for hit in hits}
            hits += [hit for hit in found if (hit.url, hit.snippet) not in known]
            if len(hits) >= query.limit:
                return hits[: query.limit]
        if outages:
            raise PartialOutage(" ".join(map(str, outages)), hits)
        return hits

    def follow(self, query: LinkQuery) -> LanguageLink | None:
        """The first link, unless an earlier service has pages with the name, as those may show the user's own form."""
        linking = [place for place, service in enumerate(self.services) if isinstance(service, LinkService)]
        for place, service in enumerate(self.services[: linking[-1] + 1] if linking else ()):
            with self._turns[place].get():
                if isinstance(service, LinkService):
                    if link := service.follow(query):
                        return link
                elif service.search(Query(query.name)):
                    break
        return None


def _may_ask(service: SearchService, query: Query) -> bool:
    """A supporting word may come from a private index, so a service is told only words that its own hits hold."""
    if not query.word:
        return True
    word = fold(query.word)
    return any(word in fold(f"{hit.title} {hit.snippet}") for hit in service.search(query._replace(word="")))
