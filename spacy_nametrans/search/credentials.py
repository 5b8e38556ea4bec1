"""Keys and passwords, which come from the environment and go nowhere but into a request's headers."""

import os
from base64 import b64encode
from dataclasses import dataclass, field

from ..errors import SearchError


@dataclass(frozen=True)
class Credentials:
    headers: dict[str, str] = field(repr=False)
    secrets: tuple[str, ...] = field(default=(), repr=False)
    advice: str = "Check the address and its access rules."
    addresses: str = ""
    """The environment variable that names the addresses which may get them, besides the vendor's."""

    def hide(self, message: str) -> str:
        """Some services repeat a key in their error message."""
        for secret in filter(None, self.secrets):
            message = message.replace(secret, "***")
        return message


def api_key(variable: str, header: str, prefix: str = "") -> Credentials:
    key = os.environ.get(variable, "").strip()
    if not key:
        raise SearchError(f"This search service needs a key. Put it in the environment variable {variable}.")
    if not (key.isascii() and key.isprintable()):
        raise SearchError(f"{variable} holds a character that no key has. Copy the key again.")
    addresses = f"{variable.removesuffix('_API_KEY')}_URL"
    return Credentials({header: prefix + key}, (key,), f"Check the key in {variable}.", addresses)


def login(service: str) -> Credentials:
    """HTTP basic authentication, if SERVICE_USERNAME is set."""
    user, password = (os.environ.get(f"{service}_{part}", "") for part in ("USERNAME", "PASSWORD"))
    token = b64encode(os.fsencode(f"{user}:{password}")).decode()
    headers = {"Authorization": f"Basic {token}"} if user else {}
    advice = f"Check {service}_USERNAME, {service}_PASSWORD and {service}_URL."
    return Credentials(headers, (token, password), advice, f"{service}_URL")
