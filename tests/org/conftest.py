import pytest

from spacy_nametrans.org.steps import Steps
from spacy_nametrans.org.translator import OrgTranslator
from spacy_nametrans.store import shipped


@pytest.fixture(scope="session")
def translator():
    return OrgTranslator(shipped())


@pytest.fixture(scope="session")
def patent():
    return OrgTranslator(shipped(), Steps(False, False, False, False, False))
