"""`nametrans check`: the names in a translation, against its source."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from itertools import chain, tee
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, BinaryIO, Literal, get_args

import typer

from ..candidates import DOUBTFUL
from ..errors import InputError
from ..formats.documents import FORMATS, find_files
from ..formats.output import open_output, refuse_to_replace
from ..formats.streams import JSON_SUFFIXES, suffix_of
from ..formats.writers import encode, json_line
from ..translator import Translator
from . import options
from .list_output import merged
from .pairs import DocumentPair, in_batches, read_pairs
from .terminal import Exit, counted, exit_if_searches_failed, inform, printable, search_failure, with_progress
from .workers import map_in_order

if TYPE_CHECKING:
    from ..documents.checking import Checked, CheckResult

CheckFormat = Literal["text", "jsonl", "html"]
Results = Iterable[tuple[DocumentPair, "Checked"]]

_TEXT_SUFFIXES = ("", ".txt", ".md")
_MEND_HELP = "Write the translation with the sure corrections made, as text or JSON Lines."
_FORMAT_HELP = "text (the default), jsonl, or html: a page to review."


@options.with_shared_options
def check(
    source: Annotated[Path, typer.Argument(metavar="SOURCE", help=f"The original: {FORMATS}, or a folder.")],
    translation: Annotated[Path, typer.Argument(metavar="TRANSLATION", help="Its translation, likewise.")],
    mend: Annotated[Path | None, typer.Option(metavar="FILE", help=_MEND_HELP)] = None,
    exit_zero: Annotated[bool, typer.Option("--exit-zero", help="Exit with 0, not 4, despite findings.")] = False,
    encoding: options.Encoding = None,
    output: options.Output = None,
    output_format: Annotated[CheckFormat | None, options.format_option(help=_FORMAT_HELP)] = None,
    jobs: options.Jobs = 1,
    *,
    shared: options.Shared,
) -> None:
    """Check the names in a translation. --mend corrects those that are surely wrong."""
    from ..documents.checking import Checker

    sides = find_files([source]), find_files([translation])
    for path in (output, mend):
        refuse_to_replace(path, [*chain(*sides), *shared.inputs])
    if mend and suffix_of(mend) not in (*_TEXT_SUFFIXES, *JSON_SUFFIXES):
        raise InputError(f"The mended translation is plain text or JSON Lines. Name it .txt or .jsonl, not {mend}.")
    if mend and mend.resolve() == (output or Path("-")).resolve():
        raise InputError("The findings and the mended translation need a place each. Give --output another file.")
    chosen = options.choose_format(output_format, output, get_args(CheckFormat), "text")
    checker = Checker(Translator(**shared.settings()))
    documents, copies = tee(read_pairs(*sides, encoding))
    batches = in_batches(one.texts for one in copies)
    tally = _FindingCount()
    with ExitStack() as stack:
        results: Results = tally.count(
            zip(documents, chain.from_iterable(map_in_order(checker, batches, jobs)), strict=True)
        )
        if mend:
            results = _mending(results, stack.enter_context(open_output(mend)), suffix_of(mend) in JSON_SUFFIXES)
        stream = stack.enter_context(open_output(output))
        _WRITERS[chosen](stream, with_progress(results, "documents", stream))
    inform(f"{counted(tally.findings, 'finding')}, of which {tally.sure:,} sure enough to mend.")
    exit_if_searches_failed(tally.failures)
    if tally.likely and not exit_zero:
        raise typer.Exit(Exit.FINDINGS)


def _mending(results: Results, stream: BinaryIO, as_json: bool) -> Results:
    for number, (documents, checked) in enumerate(results):
        if number and not as_json:
            raise InputError("There are several translations to mend. Give --mend a file that ends in .jsonl.")
        text = checked["mended"]
        stream.write(json_line({**documents.translation.fields, "text": text}) if as_json else encode(text))
        yield documents, checked


def _write_text(stream: BinaryIO, results: Results) -> None:
    for documents, checked in results:
        for finding in checked["findings"]:
            place = finding["translation"] or finding["source"]
            document = documents.translation if finding["translation"] else documents.source
            where = (
                f"{document.source}, {section}"
                if (section := document.place_of(place["start"]))
                else f"{document.source}:{place['line']}"
            )
            advice = "" if finding["suggestion"] in finding["message"] else f" Suggested: {finding['suggestion']}"
            line = f"{where}: {finding['kind']} ({finding['confidence']:.2f}): {finding['message']}{advice}"
            stream.write(encode(printable(line) + "\n"))


def _write_jsonl(stream: BinaryIO, results: Results) -> None:
    stream.writelines(json_line(merged(documents.translation.fields, checked)) for documents, checked in results)


def _write_page(stream: BinaryIO, results: Results) -> None:
    from ..page.findings import Comparison, Finding, write_findings

    def findings(checked: "Checked") -> Iterator[Finding]:
        for one in checked["findings"]:
            source, found = one["source"], one["translation"]
            spans = (source["start"], source["end"]), (found["start"], found["end"]) if found else None
            yield Finding(
                one["kind"],
                one["label"],
                *spans,
                one["suggestion"],
                one["confidence"],
                one["message"],
                one["candidates"],
            )

    write_findings(stream, (Comparison(one.source, one.translation, [*findings(checked)]) for one, checked in results))


_WRITERS: dict[str, Callable[[BinaryIO, Results], None]] = {
    "text": _write_text,
    "jsonl": _write_jsonl,
    "html": _write_page,
}


class _FindingCount:
    def __init__(self) -> None:
        self.findings = self.likely = self.sure = 0
        self.failures: list[str] = []

    def count(self, results: Iterable[tuple[DocumentPair, "CheckResult"]]) -> Results:
        for documents, (checked, answers) in results:
            self.failures += filter(None, map(search_failure, answers))
            for finding in checked["findings"]:
                self.findings += 1
                self.likely += finding["confidence"] >= DOUBTFUL
                self.sure += finding["mended"]
            yield documents, checked
