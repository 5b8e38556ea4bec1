"""Filling a page's template. Jinja escapes every value, and the page may run no script but its own."""

import hashlib
from base64 import b64encode
from pathlib import Path
from typing import Any, BinaryIO

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..formats.writers import encode
from .markup import blocks, heading, language_tag

_WEB = Path(__file__).with_name("web")
_SHARED_SCRIPTS = ("dom", "work", "text", "list", "card", "review")


class Fingerprint:
    """Of a page's documents. The browser keeps the reader's work under it, so that it outlasts a new run."""

    def __init__(self) -> None:
        self._hash = hashlib.sha256()

    def add(self, text: str) -> None:
        self._hash.update(encode(text) + b"\0")

    def __str__(self) -> str:
        return self._hash.hexdigest()[:32]


def write_template(stream: BinaryIO, name: str, **values: Any) -> None:
    """The page of the template and the script that have this `name`."""
    jinja = Environment(
        loader=FileSystemLoader(_WEB), autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=StrictUndefined
    )
    jinja.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    jinja.filters |= {"blocks": blocks, "heading": heading, "language_tag": language_tag}
    script = "\n".join((_WEB / f"{part}.js").read_text("utf-8") for part in (*_SHARED_SCRIPTS, name))
    script_hash = b64encode(hashlib.sha256(script.encode()).digest()).decode()
    pieces = jinja.get_template(f"{name}.jinja").generate(mode=name, script=script, script_hash=script_hash, **values)
    stream.writelines(map(encode, pieces))
