"""The steps of the training workflow in project.yml."""

import json
import shutil
import sys
import time
from pathlib import Path
from typing import Annotated

import typer
from confection import Config

from .. import store
from ..errors import InputError, NametransError
from ..store import Models
from ..training.checks import check_corpus
from ..training.corpus import Corpus
from ..training.general import general_scores
from ..training.parts import DATA_KINDS, PARTS, corpus_of, fit_part, has_data

REPORT = "report.json"
SHIPPED, NOTHING = "shipped", "nothing"

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, help=__doc__)
Data = Annotated[list[Path], typer.Argument(help="Folders or files of training data.")]
Start = Annotated[str, typer.Option(help="shipped, nothing, or a folder of trained models.")]


@app.command()
def verify(data: Data, listing: Annotated[Path, typer.Option()], start: Start = SHIPPED) -> None:
    """Check the data. List its files, the package's and the starting models', so that any change reruns later steps."""
    corpus = Corpus(data)
    check_corpus(corpus)
    folders = [store.SHIPPED.parent] if start in (SHIPPED, NOTHING) else [store.SHIPPED.parent, Path(start)]
    inputs = [*corpus.files, *(path for one in folders for path in sorted(one.rglob("*.*")) if path.suffix != ".pyc")]
    lines = [f"{path}\t{path.stat().st_size}\t{path.stat().st_mtime_ns}\n" for path in inputs]
    store.write(listing, "".join(lines).encode())
    print(f"Checked {len(corpus.files)} files in {', '.join(map(str, dict.fromkeys(data)))}.")


@app.command()
def fit(
    part: str,
    data: Data,
    config: Annotated[Path, typer.Option()],
    output: Annotated[Path, typer.Option()],
    start: Start = SHIPPED,
) -> None:
    """Train one part, and report the data that it used and its scores on what it held back."""
    if part not in PARTS:
        raise InputError(f"The parts are {', '.join(PARTS)}, not {part}.")
    if output.resolve() == store.SHIPPED.resolve():
        raise InputError("Training does not write to the shipped models. Train elsewhere, then run refresh.")
    corpus, started = corpus_of(data), time.monotonic()
    models = None if start == NOTHING else store.shipped() if start == SHIPPED else Models.from_folder(start)
    scores: dict[str, float] = {}
    shutil.rmtree(output / part, ignore_errors=True)
    if models and part != "known" and not has_data(part, corpus):
        for name, content in models.files([part]).items():
            store.write(output / (name + store.SUFFIX), content)
        print(f"Kept {part} as it was: no file's name starts with {' or '.join(DATA_KINDS[part])}.")
    else:
        scores = fit_part(part, corpus, output, Config().from_disk(config).get("fit", {}).get(part, {}), models)
        print(f"Trained {part} in {time.monotonic() - started:.0f} s, starting from {start}, on these files:")
        for name, rows in corpus.used.items():
            print(f"  {rows:>9,}  {name}")
        if models:
            scores |= general_scores(part, corpus, models, Models.from_folder(output))
        _print_scores("Scores on what was held back:", scores)
    report = {"data": corpus.used, "scores": scores, "seconds": round(time.monotonic() - started)}
    store.write(output / part / REPORT, json.dumps(report, indent=2, ensure_ascii=False).encode())


@app.command()
def known(data: Data, output: Annotated[Path, typer.Option()]) -> None:
    """Build the store of known names that ships, from assets/ and the public tables."""
    from ..training.known.build import build_store

    for kind, count in build_store(Corpus(data), output, store.shipped()).most_common():
        print(f"  {count:>9,}  {kind}")


@app.command()
def evaluate(pipeline: Path, test: Path, output: Annotated[Path, typer.Option()]) -> None:
    """Score a pipeline's translations, in both directions, of the names in a table or DocBin."""
    from ..pipeline.scoring import evaluate_translators

    scores = evaluate_translators(pipeline, test)
    store.write(output, json.dumps(scores, indent=2).encode())
    _print_scores(f"Scores on {test}:", scores)


@app.command()
def refresh(models: Path) -> None:
    """Replace the models inside the package with trained ones. The user's own pairs stay out of it."""
    for part in PARTS[1:]:
        if trained := sorted(models.glob(f"{part}/*{store.SUFFIX}")):
            for old in store.SHIPPED.glob(f"{part}/*{store.SUFFIX}"):
                old.unlink()
            for new in trained:
                shutil.copy(new, store.SHIPPED / part)
            print(f"Replaced {part}. Bring its CARD.md up to date from {models / part / REPORT}.")


def _print_scores(title: str, scores: dict[str, float]) -> None:
    if scores:
        print(title)
    for measure, score in scores.items():
        print(f"  {score:>9.3f}  {measure}")


if __name__ == "__main__":
    try:
        app()
    except NametransError as error:
        sys.exit(str(error))
