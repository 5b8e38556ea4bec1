"""What speed.py runs in a fresh process to time the Python API and the pipeline: python jobs.py JOB ARGUMENT..."""

import json
import sys
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

BATCH = 1000
COMPONENTS = {"ORG": "org_scfg_translator", "PERSON": "person_web_translator"}


def api(path: str, label: Any, index: str = "") -> None:
    from spacy_nametrans import translate
    from spacy_nametrans.search.local import LocalSearch

    search, names = LocalSearch(index) if index else None, _lines(path)
    while batch := list(islice(names, BATCH)):
        translate(batch, label, search=search)


def pipeline(path: str, label: str, index: str = "") -> None:
    """Each name is the one entity of a document, the worst case for the pipeline's overhead."""
    import spacy
    from spacy.tokens import Doc

    nlp = spacy.blank("xx")
    nlp.add_pipe(
        COMPONENTS[label], config={"search": {"@misc": "nametrans.LocalSearch.v1", "path": index}} if index else {}
    )
    for _ in nlp.pipe(Doc(nlp.vocab, [name], [False], ents=[f"B-{label}"]) for name in _lines(path)):
        pass


def finder(path: str, language: str) -> None:
    import spacy

    nlp = spacy.blank(language)
    nlp.add_pipe("name_finder")
    for _ in nlp.pipe(json.loads(line)["text"] for line in _lines(path)):
        pass


def index(path: str, output: str) -> None:
    from spacy_nametrans.search.local import build_index

    build_index(map(json.loads, _lines(path)), Path(output))


def added_time(path: str, name: str) -> None:
    """Print the seconds of the stock pipeline, the finder and the translators, on texts that they meet once."""
    import spacy

    stock = spacy.load(name)
    texts = [json.loads(line)["text"] for line in _lines(path)]
    name_finder, *translators = (stock.create_pipe(factory) for factory in ("name_finder", *COMPONENTS.values()))
    for batch in (texts[: len(texts) // 5], texts[len(texts) // 5 :]):  # The first batch loads the models.
        times = [time.process_time()]
        docs = list(stock.pipe(batch))
        times.append(time.process_time())
        for translator in translators:
            docs = list(translator.pipe(docs))
        times.append(time.process_time())
        list(name_finder.pipe(docs))
        times.append(time.process_time())
    print(times[1] - times[0], times[2] - times[1], times[3] - times[2])


def start_up(language: str, depth: str) -> None:
    """Print the seconds that making a blank pipeline, adding the translators and using them take."""
    import spacy
    from spacy.tokens import Doc

    started = time.perf_counter()
    nlp = spacy.blank(language)
    if depth != "blank":
        started = time.perf_counter()
        for factory in COMPONENTS.values():
            nlp.add_pipe(factory)
    if depth == "used":
        names = {"zh": ["杭州青禾包装材料有限公司", "许文澜"], "en": ["Harbin Institute of Optics", "Nora Keldrick"]}
        nlp(Doc(nlp.vocab, names[language], ents=["B-ORG", "B-PERSON"]))
    print(time.perf_counter() - started)


def _lines(path: str) -> Iterator[str]:
    with Path(path).open(encoding="utf-8") as file:
        yield from map(str.strip, file)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
