"""From all sources to the store that ships."""

from collections import Counter
from pathlib import Path

from ...formats.output import open_output
from ...known.store import FILE, write_store
from ...person.translator import PersonTranslator
from ...store import Models
from ...text.keys import lookup_key
from ..corpus import Corpus
from . import lists, tables
from .countries import country_names, is_country, with_countries_kept, with_places_kept
from .linking import linked
from .pooling import pooled
from .short_forms import surnames_apart, with_short_forms
from .standard import with_regions_judged


def build_store(corpus: Corpus, folder: Path, models: Models) -> Counter[str]:
    """Write the store into `folder`, and return the number of entities of each kind."""
    public = [
        *tables.known_table(corpus),
        *tables.pair_tables(corpus),
        *tables.places(corpus),
        *tables.japanese_people(corpus),
        *tables.dictionary_names(),
        *tables.wiki_titles(corpus),
    ]
    public = list(tables.names_only(row for row in public if row.en))
    people, countries = models.get(PersonTranslator), country_names(corpus)
    rows = [*lists.listed_entities(corpus), *lists.seed_entities(corpus), *surnames_apart(public, people)]
    rows = list(with_countries_kept(rows, countries))
    entities = pooled(linked(with_places_kept(rows, corpus)), corpus)
    entities = [one._replace(is_country=is_country(one, countries)) for one in with_regions_judged(entities, people)]
    entities.sort(key=lambda entity: (str(entity.kind), lookup_key(entity.en[0].text)))  # so that it compresses well
    folder.mkdir(parents=True, exist_ok=True)
    with open_output(folder / FILE) as stream:
        write_store(stream, map(with_short_forms, entities))
    return Counter(entity.kind or "untyped" for entity in entities)
