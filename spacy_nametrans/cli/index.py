"""`nametrans index`: a local search index of the user's own documents."""

from pathlib import Path
from typing import Annotated, Any

import typer

from ..formats.documents import Document, find_files, read_documents
from ..search.local import build_index
from . import options
from .terminal import counted, inform, with_progress

MAX_DOCUMENT_LENGTH = 100_000_000


def index(
    files: options.Files,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FOLDER", help="Where to keep the index.")],
    encoding: options.Encoding = None,
) -> None:
    """Index your Chinese documents. Then --search finds the names that they use."""
    documents = read_documents(find_files(files), MAX_DOCUMENT_LENGTH, encoding)
    count = build_index(map(_fields, with_progress(documents, "documents")), output)
    inform(f"Indexed {counted(count, 'document')}. Use them with --search {output}")


def _fields(document: Document) -> dict[str, Any]:
    return document.fields | {"text": document.text, "id": document.fields.get("id") or document.source}
