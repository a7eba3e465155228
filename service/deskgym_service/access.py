"""Who may use the gateway, and whose episodes they reach."""

import re
from base64 import b64decode
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from hashlib import blake2b, scrypt
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from deskgym.errors import BadOption, Unauthorized

MIN_TOKEN_LENGTH = 16
_OPEN_PATHS = ("/health", "/ready", "/metrics")
_EPISODE_URL = re.compile(r"/mcp/[^/.]+\.([0-9a-f]+)")


class Access:
    """Without tokens, a gateway serves this machine alone, unless its operator has made it public."""

    def __init__(self, host: str, tokens: Sequence[str], public: bool) -> None:
        if any(len(token) < MIN_TOKEN_LENGTH for token in tokens):
            raise BadOption(
                f"a token needs at least {MIN_TOKEN_LENGTH} characters; try `openssl rand -hex 16`"
            )
        if not (tokens or public or _is_loopback(host)):
            raise BadOption(f"listening on {host} needs DESKGYM_TOKENS, or --public to let anyone in")
        self._owner_by_fingerprint = {found: found[:12] for found in map(_fingerprint, tokens)}
        self.owners = list(self._owner_by_fingerprint.values()) or [""]
        self._owner_by_alias = {_alias(owner): owner for owner in self.owners if owner}
        self.among_strangers = public and not tokens
        self._local_only = not (tokens or public)

    def owner(self, headers: Headers) -> str:
        """The name under which the caller's episodes are stored."""
        if not self._owner_by_fingerprint:
            return ""
        for token in _offered_tokens(headers):
            # Comparing hashes, not tokens, leaves nothing to learn from how long it takes.
            if owner := self._owner_by_fingerprint.get(_fingerprint(token)):
                return owner
        raise Unauthorized(
            "send a valid token as `Authorization: Bearer TOKEN`, or as http://user:TOKEN@host"
        )

    def owner_in_url(self, path: str) -> str | None:
        """An episode's MCP URL needs no token. Its id is the secret, and it says whose episode that is."""
        found = _EPISODE_URL.fullmatch(path)
        return self._owner_by_alias.get(found[1]) if found else None

    def is_foreign_page(self, headers: Headers) -> bool:
        """Browsers let any page reach localhost, and can be made to resolve any name to it."""
        host, origin = headers.get("host", ""), headers.get("origin")
        try:
            if self._local_only and not _is_loopback(urlsplit(f"//{host}").hostname or ""):
                return True
            return origin is not None and urlsplit(origin).netloc != host
        except ValueError:
            return True


class Guard:
    """Refuses a request, or puts its `owner` in its state."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app = app
        self._access = access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self._refusal(scope) or self._app)(scope, receive, send)

    def _refusal(self, scope: Scope) -> JSONResponse | None:
        if scope["path"] in _OPEN_PATHS:
            return None
        headers = Headers(scope=scope)
        if self._access.is_foreign_page(headers):
            return JSONResponse(
                {"code": "forbidden", "message": "the Origin or Host is not this service's"}, 403
            )
        try:
            owner = self._access.owner_in_url(scope["path"]) or self._access.owner(headers)
            scope.setdefault("state", {})["owner"] = owner
        except Unauthorized as error:
            challenge = {"WWW-Authenticate": 'Basic realm="deskgym"'}
            return JSONResponse({"code": error.code, "message": str(error)}, 401, challenge)
        return None


def episode_path(owner: str, handle: str) -> str:
    return f"/mcp/{handle}.{_alias(owner)}" if owner else f"/mcp/{handle}"


@cache
def _alias(owner: str) -> str:
    """An owner's name as agents see it. The name is a quick hash of a token, so this one is slow."""
    return scrypt(owner.encode(), salt=b"deskgym", n=2**13, r=8, p=1, dklen=8).hex()


def _offered_tokens(headers: Headers) -> list[str]:
    scheme, _, credentials = headers.get("authorization", "").partition(" ")
    if scheme.lower() == "basic":
        with suppress(ValueError):
            return b64decode(credentials).decode().split(":", 1)  # As the user name or as the password.
    return [credentials.strip()] if scheme.lower() == "bearer" else []


def _fingerprint(token: str) -> str:
    return blake2b(token.encode(), digest_size=32).hexdigest()


def _is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False
