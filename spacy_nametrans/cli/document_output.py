"""The formats of annotated documents."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import BinaryIO, Literal

from ..formats.writers import encode, json_line, write_tbx
from ..text.scripts import folded, has_han
from .annotation import AnnotatedDocument, Mention
from .list_output import TABLE_WRITERS, merged
from .name_table import HEADER, Name, NameTable
from .page.html import write_page
from .terminal import coloured, printable

DocumentFormat = Literal["text", "html", "jsonl", "spacy", "csv", "tsv", "xlsx", "table", "tbx"]
Results = Iterable[AnnotatedDocument]

_BRACKETS = "()（） "
_ROOM_FOR_BRACKETS = 4
_ROOM_FOR_A_DEFINITION = 12


def write_text(stream: BinaryIO, results: Results) -> None:
    """Each document with translations after first mentions, and under its source if there are several."""
    results = iter(results)
    first = list(islice(results, 2))
    for number, result in enumerate(chain(first, results)):
        heading = "\n" * bool(number) + f"==> {printable(result.document.source)} <==\n" if len(first) > 1 else ""
        text = "".join(_glossed(result, on_screen=stream.isatty()))
        stream.write(encode(heading + text + "\n" * (not text.endswith("\n"))))


def _glossed(result: AnnotatedDocument, *, on_screen: bool) -> Iterator[str]:
    text = result.document.text
    shown = printable if on_screen else str
    seen: set[tuple[str, str]] = set()
    done, last = 0, ""
    for mention in result.translated():
        best = mention.candidates[0]
        key = folded(mention.text), best["text"]
        if best["text"] == last and mention.start - done < _ROOM_FOR_A_DEFINITION:
            continue  # a short form that is being defined
        if key not in seen and not _is_glossed(text, mention):
            gloss = f"（{best['text']}）" if has_han(mention.text) else f" ({best['text']})"
            yield shown(text[done : mention.end])
            yield coloured(gloss, best) if on_screen else gloss
            done, last = mention.end, best["text"]
        seen.add(key)
    yield shown(text[done:])


def _is_glossed(text: str, mention: Mention) -> bool:
    """Whether the author already put this very translation after the name."""
    translation = mention.candidates[0]["text"]
    after = text[mention.end : mention.end + len(translation) + _ROOM_FOR_BRACKETS]
    return after.lstrip(_BRACKETS).startswith(translation)


def write_jsonl(stream: BinaryIO, results: Results) -> None:
    for result in results:
        ents = [
            mention._asdict() | {"translation": mention.candidates[0]["text"] if mention.candidates else None}
            for mention in result.mentions
        ]
        document = result.document
        stream.write(json_line(merged(document.fields, {"file": document.source, "text": document.text, "ents": ents})))


def write_doc_bin(stream: BinaryIO, results: Results) -> None:
    from ..pipeline.annotator import join_packed_docs

    stream.write(join_packed_docs(result.packed for result in results))


def write_name_table(chosen: str, stream: BinaryIO, results: Results) -> None:
    width = HEADER.index("alternatives") if chosen == "table" else len(HEADER)
    TABLE_WRITERS[chosen](stream, HEADER[:width], [name.row()[:width] for name in _names(results)])


def write_termbase(stream: BinaryIO, results: Results) -> None:
    write_tbx(stream, [name.term() for name in _names(results)])


def _names(results: Results) -> list[Name]:
    table = NameTable()
    for result in results:
        table.add(result)
    return table.names()


WRITERS: dict[str, Callable[[BinaryIO, Results], None]] = {
    "text": write_text,
    "html": write_page,
    "jsonl": write_jsonl,
    "spacy": write_doc_bin,
    "tbx": write_termbase,
    **{chosen: partial(write_name_table, chosen) for chosen in TABLE_WRITERS},
}
