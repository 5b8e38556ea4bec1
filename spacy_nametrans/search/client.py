"""Requests to a web service: waiting, trying again, giving up, and telling an outage from a wrong set-up."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from typing import TypeVar

from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from ..errors import InputError, SearchError, SearchOutage
from .api import Api, Busy, Failure, Json, Refused, Unexpected
from .connection import Connection, Reply
from .traffic import MAX_PAUSE, Traffic

T = TypeVar("T")

FIRST_BACKOFF = 0.5
FAILURES_TO_REST = 3
"""After this many requests in a row have used up their tries, the service is taken to be down."""
FIRST_REST = 2
"""For how many seconds a service that is down is left alone. Then it gets single tries, at doubling intervals."""
MAX_WAIT = 64
"""Between two tries. With more, a service that is back would be noticed later."""
MAX_RETRY_AFTER = 3600
MAX_MESSAGE_LENGTH = 400

_REFUSED = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN)
_BUSY = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


@dataclass(frozen=True)
class RequestSettings:
    rate: float
    timeout: float
    retries: int
    contact: str = ""

    def __post_init__(self) -> None:
        if not (self.rate > 0 and self.timeout > 0 and self.retries >= 0):
            raise InputError("A search service's rate and timeout must be above 0, and its retries 0 or more.")
        if not (self.contact.isascii() and self.contact.isprintable()):
            raise InputError("The contact must be an email or web address in ASCII characters.")


class Client:
    """Gets replies from one service, for the threads of one process."""

    def __init__(self, api: Api, settings: RequestSettings) -> None:
        self._api, self._retries = api, settings.retries
        self._connection = Connection(api, settings.timeout, settings.contact)
        self._traffic = Traffic(api, settings.rate)
        self._answered = False
        self._failures = 0
        self._outage = f"The search service at {api.host} is busy."
        self._rest_until = 0.0

    def fetch(self, request: Json, read: Callable[[Json], T]) -> T:
        """What `read` makes of the reply. One that it cannot read counts as a failure of the service."""
        tries = stop_after_attempt(1 + (self._retries if self._failures < FAILURES_TO_REST else 0))
        backoff = wait_exponential(FIRST_BACKOFF, MAX_WAIT)
        retrying = Retrying(stop=tries, wait=backoff, retry=retry_if_exception_type(Failure), reraise=True)
        try:
            return retrying(self._try, request, read)
        except Failure as failure:
            self._failures += 1
            if self._failures >= FAILURES_TO_REST:
                self._rest(min(FIRST_REST * 2 ** (self._failures - FAILURES_TO_REST), MAX_WAIT))
            raise SearchOutage(self._describe(failure)) from None

    def _try(self, request: Json, read: Callable[[Json], T]) -> T:
        if time.monotonic() < self._rest_until:
            raise SearchOutage(self._outage)
        self._traffic.wait_for_turn()
        try:
            return self._exchange(request, read)
        except Failure as failure:
            self._outage = self._describe(failure)
            if advice := self._advice(failure):
                raise SearchError(f"{self._describe(failure)} {advice}") from None
            raise

    def _exchange(self, request: Json, read: Callable[[Json], T]) -> T:
        reply = self._connection.send(request)
        if reply.retry_after > MAX_PAUSE:
            self._rest(min(reply.retry_after, MAX_RETRY_AFTER))
        elif reply.retry_after:
            self._traffic.pause(reply.retry_after)
        try:
            self._api.check(reply.status, reply.body)
            _check_status(reply)
            answer = read(reply.body)
        except (LookupError, TypeError, AttributeError):
            _check_status(reply)  # an error page in a form that the service does not use, as from a proxy
            raise Unexpected(f"does not answer as {type(self._api).__name__} does") from None
        self._answered, self._failures = True, 0
        self._traffic.note_answer()
        return answer

    def _advice(self, failure: Failure) -> str | None:
        """What the user must do about a lasting failure, or None for a passing one."""
        if isinstance(failure, Refused):
            return failure.advice or self._connection.credentials.advice
        if isinstance(failure, Unexpected) and not (self._answered or self._traffic.has_answered()):
            return failure.advice or "Check its address and settings."
        return None

    def _describe(self, failure: Failure) -> str:
        reason = self._connection.credentials.hide(str(failure))[:MAX_MESSAGE_LENGTH]
        printable = "".join(character if character.isprintable() else " " for character in reason)
        return f"The search service at {self._api.host} {printable}."

    def _rest(self, seconds: float) -> None:
        self._rest_until = max(self._rest_until, time.monotonic() + seconds)


def _check_status(reply: Reply) -> None:
    status = reply.status
    if status in _REFUSED:
        raise Refused(f"refused access (status {status})")
    if status in _BUSY or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        raise Busy(f"is busy or out of order (status {status})")
    if status != HTTPStatus.OK:
        raise Unexpected(f"redirects to {reply.location}" if reply.location else f"answered with status {status}")
