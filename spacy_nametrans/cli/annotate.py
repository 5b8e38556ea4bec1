"""`nametrans annotate`: the names in whole documents."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Annotated, get_args

import typer

from ..candidates import DOUBTFUL, Label
from ..errors import InputError
from ..formats.annotated import AnnotatedDocument
from ..formats.documents import Document, find_files, from_sections, read_documents
from ..formats.kinds import Kind
from ..formats.output import open_output, refuse_to_replace
from ..formats.streams import Input, batched
from . import options
from .annotation import CHARACTERS_PER_BATCH, DOCUMENT_OVERHEAD, MAX_DOCUMENT_LENGTH, Annotator
from .document_output import DocumentFormat, Writer, document_writer, write_docx
from .terminal import counted, exit_if_searches_failed, inform, search_failure, with_progress
from .workers import map_in_order

_PIPELINE_HELP = "A spaCy pipeline to start from, such as zh_core_web_sm."
_LABELS_HELP = "The kinds of name to mark. By default, all three."
_FORMAT_HELP = (
    "text (the default), html, docx, jsonl or spacy: the documents. csv, tsv, xlsx or table: their distinct names. "
    "tbx, deepl, omegat or prompt: those names as a glossary for other tools."
)


@options.with_shared_options
def annotate(
    files: options.Files,
    pipeline: Annotated[str | None, typer.Option("--pipeline", "-p", metavar="NAME", help=_PIPELINE_HELP)] = None,
    finder: Annotated[bool, typer.Option(help="Mend and add to the names that --pipeline finds.")] = True,
    labels: Annotated[list[str] | None, typer.Option("--labels", metavar="PERSON,ORG,LOC", help=_LABELS_HELP)] = None,
    encoding: options.Encoding = None,
    output: options.Output = None,
    output_format: Annotated[DocumentFormat | None, options.format_option(help=_FORMAT_HELP)] = None,
    comments: Annotated[bool, typer.Option("--comments", help="In DOCX, add comments and leave the text.")] = False,
    jobs: options.Jobs = 1,
    *,
    shared: options.Shared,
) -> None:
    """Find and translate the names in documents."""
    if not finder and not pipeline:
        raise typer.BadParameter("--no-finder needs a --pipeline that finds the names.")
    paths = find_files(files)
    refuse_to_replace(output, [*paths, *shared.inputs])
    chosen = options.choose_format(output_format, output, get_args(DocumentFormat), "text")
    if comments and chosen != "docx":
        raise typer.BadParameter("--comments is for DOCX output. Add --output FILE.docx.")
    documents, write = _ends(paths, encoding, chosen, comments, shared)
    annotator = Annotator(pipeline, shared.settings(), finder, _labels(labels), pack=chosen == "spacy")
    batches = batched(documents, CHARACTERS_PER_BATCH, lambda one: len(one.text) + DOCUMENT_OVERHEAD)
    totals, failures = Counter[str](), dict[str, str]()

    def results() -> Iterator[AnnotatedDocument]:
        for result in chain.from_iterable(map_in_order(annotator, batches, jobs)):
            totals["document"] += 1
            for mention in result.translated():
                totals["mention"] += 1
                if reason := search_failure(mention.candidates):
                    failures[mention.text] = reason
            yield result

    with open_output(output) as stream:
        write(stream, with_progress(results(), "documents", stream))
    if output:
        inform(f"Wrote {output}: {' in '.join(counted(totals[noun], noun) for noun in ('mention', 'document'))}.")
    elif chosen == "text" and options.is_screen(output):
        inform(f"\nYellow marks a confidence below {DOUBTFUL}. For alternatives and evidence: -o names.html")
    exit_if_searches_failed(failures.values())


def _ends(
    paths: list[Path], encoding: str | None, chosen: str, comments: bool, shared: options.Shared
) -> tuple[Iterable[Document], Writer]:
    """The documents and their writer. DOCX output is a copy of the input, so there the two share an open document."""
    if chosen != "docx":
        return read_documents(paths, MAX_DOCUMENT_LENGTH, encoding), document_writer(chosen, shared.tags)
    from ..formats.docx import WordDocument

    file = Input(paths[0])
    if len(paths) > 1 or file.kind is not Kind.OFFICE:
        raise InputError("DOCX output is a copy of one DOCX file. For other documents, write HTML or text.")
    original = WordDocument(file)
    return [from_sections(file.name, original.sections(), MAX_DOCUMENT_LENGTH)], partial(write_docx, original, comments)


def _labels(given: list[str] | None) -> list[Label]:
    chosen = {word for text in given or () for word in text.upper().replace(",", " ").split()}
    if unknown := chosen - set(get_args(Label)):
        raise typer.BadParameter(f"--labels takes PERSON, ORG and LOC, not {min(unknown)}.")
    return [label for label in get_args(Label) if label in chosen or not chosen]
