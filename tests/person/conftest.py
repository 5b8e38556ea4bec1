import pytest

from spacy_nametrans import translate
from spacy_nametrans.engine import Regions
from spacy_nametrans.person.translator import PersonTranslator
from spacy_nametrans.store import shipped
from spacy_nametrans.translator import Context, Translator


@pytest.fixture(scope="session")
def people():
    return shipped().get(PersonTranslator)


@pytest.fixture(scope="session")
def candidates():
    return lambda name, **settings: translate([name], "PERSON", **settings)[0]


@pytest.fixture(scope="session")
def best(candidates):
    return lambda name, **settings: candidates(name, **settings)[0]["text"]


@pytest.fixture(scope="session")
def in_context():
    """The first candidate of a name in a text that speaks of some countries, or is from some regions."""

    def first(name, *countries, lookup=False, **regions):
        context = Context(regions=Regions(**regions) if regions else None, countries=countries)
        return Translator(lookup=lookup).translate([name], "PERSON", [context])[0][0]

    return first
