import pytest
import spacy

TRANSLATORS = ("org_scfg_translator", "person_web_translator")


@pytest.fixture
def pipeline():
    """Builds a blank pipeline whose entities are the given names, with both translators after it."""

    def build(language, *, people=(), orgs=(), glossary=None, **config):
        nlp = spacy.blank(language)
        patterns = [("PERSON", name) for name in people] + [("ORG", name) for name in orgs]
        nlp.add_pipe("entity_ruler").add_patterns([{"label": label, "pattern": name} for label, name in patterns])
        for factory in TRANSLATORS:
            nlp.add_pipe(factory, config=config).initialize(glossary=glossary)
        return nlp

    return build


@pytest.fixture
def glossary(tmp_path):
    """Writes (name, translation) rows as a glossary file."""

    def write(*rows):
        path = tmp_path / "glossary.tsv"
        path.write_text("".join(f"{a}\t{b}\n" for a, b in [("name", "translation"), *rows]), "utf-8")
        return path

    return write
