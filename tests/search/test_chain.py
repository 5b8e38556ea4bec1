import pickle
import time

import pytest

from spacy_nametrans.errors import SearchError, SearchOutage
from spacy_nametrans.search.batch import search_all
from spacy_nametrans.search.chain import SearchChain
from spacy_nametrans.search.local import LocalSearch, build_index
from spacy_nametrans.search.registry import mediawiki
from spacy_nametrans.search.service import Hit, PartialOutage, Query

THREE = Query("Bill Gates", limit=3)
DOWN = SearchOutage("Down.")


def hits(letters):
    return [Hit("", letter, letter) for letter in letters]


class Fixed:
    def __init__(self, answer):
        self.answer, self.asked = answer, 0

    def search(self, query):
        self.asked += 1
        if isinstance(self.answer, Exception):
            raise self.answer
        return hits(self.answer)


def test_a_chain_tops_up_without_repeats_and_stops_when_full():
    spare = Fixed("z")
    assert SearchChain(Fixed("ab"), Fixed("bcd"), spare).search(THREE) == hits("abc")
    assert spare.asked == 0


def test_an_outage_that_the_next_service_makes_up_for_is_no_failure():
    assert SearchChain(Fixed(DOWN), Fixed("abc")).search(THREE) == hits("abc")


def test_an_outage_that_leaves_the_hits_short_is_reported_with_them():
    (outage,) = search_all(SearchChain(Fixed("a"), SearchChain(Fixed(DOWN), Fixed("b"))), [THREE])
    outage = pickle.loads(pickle.dumps(outage))
    assert isinstance(outage, PartialOutage)
    assert (str(outage), outage.hits) == ("Down.", hits("ab"))


def test_a_wrong_key_is_not_hidden_by_the_next_service():
    with pytest.raises(SearchError):
        SearchChain(Fixed(SearchError("Wrong key.")), Fixed("abc")).search(THREE)


@pytest.mark.parametrize("order", [1, -1])
def test_a_word_from_private_documents_is_not_sent_to_another_service(serve, tmp_path, order):
    build_index([{"text": "Bill Gates 参与了猎鹰计划"}], tmp_path)
    mock = serve({"query": {"search": [{"title": "微軟", "snippet": "Bill Gates"}]}})
    chain = SearchChain(*[LocalSearch(tmp_path), mediawiki(mock.url)][::order])
    assert [len(chain.search(Query("Bill Gates", word))) for word in ("", "猎鹰", "微软")] == [2, 1, 1]
    assert [request.data["srsearch"] for request in mock.requests] == ['"Bill Gates"', '"Bill Gates" "微软"~']


def test_each_service_keeps_its_own_concurrency():
    class OneAtATime:
        inside = 0

        def search(self, query):
            self.inside += 1
            time.sleep(0.005)
            company, self.inside = self.inside, self.inside - 1
            return hits(str(company))

    threaded = Fixed("")
    threaded.concurrency = 4
    assert search_all(SearchChain(threaded, OneAtATime()), [Query(name) for name in "abcdefgh"]) == [hits("1")] * 8
