"""What a web service's module describes: the request for a query, and the meaning of the reply."""

import html
import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple
from urllib.parse import urlsplit

import httpx

from ..errors import InputError
from ..text.scripts import DOT, normalize
from .credentials import Credentials
from .service import Hit, Query

Json = dict[str, Any]

_WORD = re.compile(rf"\w+(?:[-.'&{DOT}]\w+)*\.?,?")
_OPERATORS = ("AND", "OR", "NOT")
_TAG = re.compile(r"</?[a-z][^<>]*>")


class Failure(Exception):
    """A request that failed. The message goes on from "The search service at HOST ..."."""

    def __init__(self, message: str, advice: str = "") -> None:
        super().__init__(message)
        self.advice = advice


class Busy(Failure):
    """Worth another try."""


class Refused(Failure):
    """No request will work until the user changes something."""


class Unexpected(Failure):
    """A wrong address or setting if the service has not been working, and otherwise an outage."""


class Page(NamedTuple):
    hits: list[Hit]
    next: Json | None = None
    """The request for more hits, if there may be more."""
    whole: bool = True
    """False if a part of the service was out, so that hits may be missing."""
    failing: bool = False
    """True if having no hits is an outage, since a later run may well find some."""


@dataclass(frozen=True)
class Api(ABC):
    """One kind of web service. Its fields are the settings that decide the hits, and never hold a key."""

    url: str

    method: ClassVar[str] = "GET"
    """A request is sent as the query string of a GET, or as the JSON body of a POST."""
    concurrency: ClassVar[int] = 3
    vendor: ClassVar[str] = ""
    """The address that may get the key without being named in the environment."""

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc

    @property
    def endpoint(self) -> str:
        return self.url

    def credentials(self) -> Credentials:
        return Credentials({})

    @abstractmethod
    def request(self, query: Query) -> Json:
        """The request for the first page."""

    @abstractmethod
    def check(self, status: int, reply: Json) -> None:
        """Raise a `Failure` for an error that this service reports in its own way."""

    @abstractmethod
    def read(self, reply: Json, request: Json, query: Query) -> Page:
        """The hits in a reply that passed `check`."""


def check_address(url: str) -> None:
    """No message repeats the address, as it may hold a key."""
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.port != 0 and url.isprintable() and httpx.URL(url).host
    except (ValueError, httpx.InvalidURL):
        valid = False
    if not valid:
        raise InputError("The address of a search service must look like https://host/path or http://host:port/path.")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise InputError(
            "The address of a search service cannot hold a password or a part after ? or #, "
            "since it is saved with the pipeline. Keys and passwords come from the environment."
        )


def plain(text: str) -> str:
    """The words of `text` without any character that a search engine reads as syntax."""
    return " ".join(word.lower() if word in _OPERATORS else word for word in _WORD.findall(normalize(text)))


def as_words(query: Query) -> str:
    return plain(f"{query.name} {query.word}")


def phrases_of(query: Query) -> list[str]:
    return [phrase for phrase in (plain(query.name), plain(query.word)) if phrase]


def as_phrases(query: Query) -> str:
    return " ".join(f'"{phrase}"' for phrase in phrases_of(query))


def without_markup(markup: str) -> str:
    return html.unescape(_TAG.sub("", markup)).strip()
