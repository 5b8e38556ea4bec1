import pytest

from spacy_nametrans import translate
from spacy_nametrans.person.translator import PersonTranslator
from spacy_nametrans.store import shipped


@pytest.fixture(scope="session")
def people():
    return shipped().get(PersonTranslator)


@pytest.fixture(scope="session")
def candidates():
    return lambda name, **settings: translate([name], "PERSON", **settings)[0]


@pytest.fixture(scope="session")
def best(candidates):
    return lambda name, **settings: candidates(name, **settings)[0]["text"]
