import pytest

from spacy_nametrans.mining.steps import MiningSteps
from spacy_nametrans.search.service import Hit
from spacy_nametrans.translator import Translator


class Shelf:
    """A search service over a few pages. It records its queries, and raises `outage` while that is set."""

    def __init__(self, pages, per_query):
        self.hits = [
            page if isinstance(page, Hit) else Hit("", page, f"https://example.org/{number}")
            for number, page in enumerate(pages)
        ]
        self.per_query, self.queries, self.outage = per_query, [], None

    def search(self, query):
        self.queries.append(query)
        if self.outage:
            raise self.outage
        return [hit for hit in self.hits if query.word in hit.snippet][: self.per_query]


@pytest.fixture(scope="session")
def reading():
    """Makes a translator whose search service holds the given pages."""

    def make(*pages, per_query=100, **steps):
        return Translator(search=Shelf(pages, per_query), mining=MiningSteps(**steps))

    return make
