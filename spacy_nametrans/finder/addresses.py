"""Addresses in a text, which a translation inside them would break."""

import re
from collections.abc import Iterator

from ..text.scripts import HAN

# Chinese belongs to an address only after a sign, since the sentence may go on without a space.
_PATH = rf"(?:[-\w.~:/?#@!$&*+,;=%](?<![^\x00-\x7f\xc0-\u024f])|(?<=[-/=#?_&+:%\d])[{HAN}·]+|\(\w*\))*"
_ADDRESS = re.compile(
    rf"(?<![A-Za-z0-9.-])(?:[A-Za-z]{{2,10}}://|www\.|(?:[a-z0-9-]{{1,63}}\.){{1,4}}[a-z]{{2,6}}/){_PATH}"
    r"|(?<![A-Za-z0-9._%+-])[A-Za-z0-9._%+-]{1,64}@[A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63})+"
    r"|(?<=\]\()(?:<[^<>\n]{,2000}>|(?:[^\s()]|\([^\s()]{,200}\)){1,2000})(?=\)| [\"'])"  # Markdown: [text](target)
    r"|(?<=\]: )\S*[/.]\S+$"  # Markdown: [label]: target
    r"|(?:(?<=href=[\"'])|(?<=src=[\"']))[^\"'\n]{1,2000}",
    re.MULTILINE,
)
_SIGNS = ("/", "www.", "@", "](", "]: ", "href=", "src=")


def addresses(text: str) -> Iterator[tuple[int, int]]:
    """Where URLs, e-mail addresses and the targets of links stand."""
    if any(sign in text for sign in _SIGNS):
        yield from (address.span() for address in _ADDRESS.finditer(text))
