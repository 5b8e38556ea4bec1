"""One HTTP exchange, bounded in time and size."""

import json
import os
import time
import weakref
import zlib
from email.utils import mktime_tz, parsedate_tz
from typing import NamedTuple

import httpx
from socksio import SOCKSError

from .. import __version__
from ..errors import SearchError, SearchOutage
from .api import Api, Busy, Json, Unexpected
from .credentials import Credentials
from .proxies import proxy_for

MAX_REPLY_BYTES = 20_000_000
_GZIP = zlib.MAX_WBITS | 16
_UNREACHABLE = (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError, SOCKSError, UnicodeError)


class Reply(NamedTuple):
    status: int
    body: Json
    """Empty unless the reply is a JSON object."""
    retry_after: float
    location: str


class Connection:
    """Sends requests to one address. It follows no redirect, so that no key or name reaches another host."""

    def __init__(self, api: Api, timeout: float, contact: str) -> None:
        self._api, self._timeout = api, timeout
        self.credentials = credentials_for(api)
        agent = [f"spacy-nametrans/{__version__}", contact and f"({contact})", f"httpx/{httpx.__version__}"]
        headers = {"User-Agent": " ".join(filter(None, agent)), "Accept": "application/json", "Accept-Encoding": "gzip"}
        headers |= self.credentials.headers
        self._client = httpx.Client(headers=headers, timeout=timeout, transport=_transport(httpx.URL(api.endpoint)))
        weakref.finalize(self, self._client.close)

    def send(self, request: Json) -> Reply:
        params, body = (request, None) if self._api.method == "GET" else (None, request)
        deadline = time.monotonic() + self._timeout
        try:
            with self._client.stream(self._api.method, self._api.endpoint, params=params, json=body) as response:
                return Reply(
                    response.status_code,
                    _parse(_content(response, deadline), response),
                    _seconds(response.headers.get("Retry-After", "")),
                    response.headers.get("Location", "").partition("?")[0],
                )
        except _UNREACHABLE as error:
            raise Unexpected(f"cannot be reached ({error})") from None
        except httpx.TimeoutException:
            raise Busy(f"did not answer in {self._timeout:g} seconds") from None
        except (httpx.HTTPError, zlib.error) as error:
            raise Busy(f"sent a broken reply ({error})") from None


def credentials_for(api: Api) -> Credentials:
    """The address may come from someone else's pipeline, so it gets a key only if the vendor or the user owns it."""
    credentials = api.credentials()
    allowed = [api.vendor, *os.environ.get(credentials.addresses, "").replace(",", " ").split()]
    if not credentials.headers or _origin(api.endpoint) in set(map(_origin, allowed)) - {None}:
        return credentials
    advice = f"Your key or login goes only to an address in {credentials.addresses}. If you trust {api.url}, add it."
    if api.vendor:
        raise SearchError(advice)
    return Credentials({}, advice=advice)  # this server may be open to all


def _origin(address: str) -> tuple[str, str, int | None] | None:
    try:
        url = httpx.URL(address)
        return (url.scheme, url.host, url.port) if url.host else None
    except (httpx.InvalidURL, UnicodeError):
        return None


def _transport(url: httpx.URL) -> httpx.HTTPTransport:
    try:
        return httpx.HTTPTransport(proxy=proxy_for(url))
    except (ValueError, httpx.InvalidURL):  # whose message may hold the proxy's password
        raise SearchError(
            f"The proxy in {url.scheme.upper()}_PROXY or ALL_PROXY must look like http://host:port or socks5://host:port."
        ) from None


def _content(response: httpx.Response, deadline: float) -> bytes:
    content = bytearray()
    unzip = zlib.decompressobj(_GZIP) if response.headers.get("Content-Encoding") == "gzip" else None
    for chunk in response.iter_raw():
        content += unzip.decompress(chunk, MAX_REPLY_BYTES + 1) if unzip else chunk
        if len(content) > MAX_REPLY_BYTES:
            raise SearchOutage(f"A search service sent a reply of more than {MAX_REPLY_BYTES:,} bytes.")
        if time.monotonic() > deadline:
            raise httpx.ReadTimeout("The reply trickles in.")
    return bytes(content)


def _parse(content: bytes, response: httpx.Response) -> Json:
    try:
        body = json.loads(content)
    except (ValueError, RecursionError):
        if response.is_success and "json" in response.headers.get("Content-Type", ""):
            raise Busy("sent broken JSON") from None
        return {}
    return body if isinstance(body, dict) else {}


def _seconds(retry_after: str) -> float:
    """Retry-After is a number of seconds or a date."""
    try:
        date = parsedate_tz(retry_after)
        return max(0, mktime_tz(date) - time.time() if date else float(retry_after))
    except (ValueError, OverflowError):
        return 0
