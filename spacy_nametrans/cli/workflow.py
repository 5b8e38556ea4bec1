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
from ..training.checks import check_corpus
from ..training.corpus import Corpus
from ..training.parts import PARTS, fit_part

REPORT = "report.json"

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, help=__doc__)
Data = Annotated[list[Path], typer.Argument(help="Folders or files of training data.")]


@app.command()
def verify(data: Data, listing: Annotated[Path, typer.Option()]) -> None:
    """Check the data, and list its files so that a change in any of them makes later steps run again."""
    corpus = Corpus(_distinct(data))
    check_corpus(corpus)
    lines = [f"{path}\t{path.stat().st_size}\t{path.stat().st_mtime_ns}\n" for path in corpus.files]
    store.write(listing, "".join(lines).encode())
    print(f"Checked {len(corpus.files)} files in {', '.join(map(str, _distinct(data)))}.")


@app.command()
def fit(
    part: str, data: Data, config: Annotated[Path, typer.Option()], output: Annotated[Path, typer.Option()]
) -> None:
    """Train one part, and report the data that it used and its scores on the development split."""
    if part not in PARTS:
        raise InputError(f"The parts are {', '.join(PARTS)}, not {part}.")
    if output.resolve() == store.SHIPPED.resolve():
        raise InputError("Training does not write to the shipped models. Train elsewhere, then run refresh.")
    corpus, started = Corpus(_distinct(data)), time.monotonic()
    scores = fit_part(part, corpus, output, Config().from_disk(config).get("fit", {}).get(part, {}))
    report = {"data": corpus.used, "scores": scores, "seconds": round(time.monotonic() - started)}
    store.write(output / part / REPORT, json.dumps(report, indent=2, ensure_ascii=False).encode())
    print(f"Trained {part} in {report['seconds']} s on the installed dictionaries and these files:")
    for name, rows in corpus.used.items():
        print(f"  {rows:>9,}  {name}")
    _print_scores("Scores on the development split:", scores)


@app.command()
def known(data: Data, output: Annotated[Path, typer.Option()]) -> None:
    """Build the store of known names that ships, from assets/ and the public tables."""
    from ..training.known.build import build_store

    for kind, count in build_store(Corpus(_distinct(data)), output, store.shipped()).most_common():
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
    """Replace the models inside the package with trained ones."""
    for part in PARTS:
        if trained := sorted(models.glob(f"{part}/*{store.SUFFIX}")):
            for old in store.SHIPPED.glob(f"{part}/*{store.SUFFIX}"):
                old.unlink()
            for new in trained:
                shutil.copy(new, store.SHIPPED / part)
            print(f"Replaced {part}. Bring its CARD.md up to date from {models / part / REPORT}.")


def _print_scores(title: str, scores: dict[str, float]) -> None:
    print(title)
    for measure, score in scores.items():
        print(f"  {score:>9.3f}  {measure}")


def _distinct(data: list[Path]) -> list[Path]:
    return list(dict.fromkeys(data))


if __name__ == "__main__":
    try:
        app()
    except NametransError as error:
        sys.exit(str(error))
