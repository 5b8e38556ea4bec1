import pytest

from spacy_nametrans.engine import Regions
from spacy_nametrans.glossary import Glossary
from spacy_nametrans.org.engine import OrgEngine
from spacy_nametrans.org.steps import Steps
from spacy_nametrans.store import shipped
from spacy_nametrans.translator import Context, Translator


@pytest.fixture(scope="session")
def translator():
    return shipped().get(OrgEngine)


@pytest.fixture(scope="session")
def patent():
    return OrgEngine(shipped(), Steps(False, False, False, False, False))


@pytest.fixture(scope="session")
def best():
    """The first candidate for an organization. `home` and `countries` are what a document would tell."""

    def first(name, glossary=(), home=None, countries=(), **settings):
        context = Context(regions=home and Regions.only(home), countries=countries)
        return Translator(glossary=Glossary(glossary), **settings).translate([name], "ORG", [context])[0][0]

    return first
