"""The formats of annotated documents."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, BinaryIO, Literal

import typer

from ..formats.annotated import AnnotatedDocument, TranslatedSpan
from ..formats.terms import TERM_WRITERS, ChineseTags
from ..formats.writers import encode, json_line
from ..page.answers import NEGLIGIBLE
from .glosses import first_mentions, gloss_of
from .list_output import TABLE_WRITERS, merged
from .name_table import HEADER, as_terms, distinct_names
from .terminal import colour_of, printable

if TYPE_CHECKING:
    from ..formats.docx import WordDocument

DocumentFormat = Literal[
    "text", "html", "docx", "jsonl", "spacy", "csv", "tsv", "xlsx", "table", "tbx", "deepl", "omegat", "prompt"
]
Results = Iterable[AnnotatedDocument]
Writer = Callable[[BinaryIO, Results], None]

_ALTERNATIVES_IN_A_COMMENT = 3


def document_writer(chosen: str, tags: ChineseTags) -> Writer:
    if chosen in TERM_WRITERS:
        return lambda stream, results: TERM_WRITERS[chosen](stream, as_terms(distinct_names(results), tags))
    if chosen in TABLE_WRITERS:
        return partial(write_name_table, chosen)
    writers: dict[str, Writer] = {"text": write_text, "html": write_page, "jsonl": write_jsonl, "spacy": write_doc_bin}
    return writers[chosen]


def write_text(stream: BinaryIO, results: Results) -> None:
    """Each document with translations after first mentions, and under its source if there are several."""
    results = iter(results)
    first = list(islice(results, 2))
    for number, result in enumerate(chain(first, results)):
        if len(first) > 1:
            stream.write(encode(("\n" if number else "") + f"==> {printable(result.document.source)} <==\n"))
        text = "".join(_glossed(result, on_screen=stream.isatty()))
        stream.write(encode(text.removesuffix("\n") + "\n"))


def _glossed(result: AnnotatedDocument, *, on_screen: bool) -> Iterator[str]:
    text, shown = result.document.text, printable if on_screen else str
    inserted = [(start.offset, start.heading) for start in result.document.starts]
    for mention in first_mentions(result):
        gloss, colour = gloss_of(mention), colour_of(mention.candidates[0])
        inserted.append((mention.end, typer.style(shown(gloss), colour) if on_screen else gloss))
    done = 0
    for offset, insertion in sorted(inserted):
        yield shown(text[done:offset]) + insertion
        done = offset
    yield shown(text[done:])


def write_docx(original: "WordDocument", as_comments: bool, stream: BinaryIO, results: Results) -> None:
    from ..formats.docx_glosses import Insertion, write_glossed

    [result] = results
    glosses = [Insertion(one.start, one.end, one.name, gloss_of(one), _comment(one)) for one in first_mentions(result)]
    write_glossed(stream, original, glosses, as_comments=as_comments)


def _comment(mention: TranslatedSpan) -> str:
    best, *others = mention.candidates
    alternatives = [one["text"] for one in others[:_ALTERNATIVES_IN_A_COMMENT] if one["confidence"] >= NEGLIGIBLE]
    comment = f"{best['text']}\nConfidence {best['confidence']:.0%} ({best['method']})"
    return f"{comment}\nOr: {'; '.join(alternatives)}" if alternatives else comment


def write_page(stream: BinaryIO, results: Results) -> None:
    from ..page.names import write_names

    write_names(stream, results)


def write_jsonl(stream: BinaryIO, results: Results) -> None:
    for result in results:
        document = result.document
        ents = [
            mention._asdict()
            | {"translation": mention.candidates[0]["text"] if mention.candidates else None}
            | ({"place": document.place_of(mention.start)} if document.starts else {})
            for mention in result.mentions
        ]
        stream.write(json_line(merged(document.fields, {"file": document.source, "text": document.text, "ents": ents})))


def write_doc_bin(stream: BinaryIO, results: Results) -> None:
    from ..pipeline.annotator import join_packed_docs

    stream.write(join_packed_docs(result.packed for result in results))


def write_name_table(chosen: str, stream: BinaryIO, results: Results) -> None:
    width = HEADER.index("alternatives") if chosen == "table" else len(HEADER)
    TABLE_WRITERS[chosen](stream, HEADER[:width], [name.row()[:width] for name in distinct_names(results)])
