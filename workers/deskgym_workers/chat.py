"""Calls to an OpenAI-compatible chat endpoint, with timeouts, bounded retries and failover across keys."""

import asyncio
import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from time import monotonic
from typing import Any, Self, TypeVar

import aiohttp
import msgspec

from deskgym.errors import ModelUnavailable

T = TypeVar("T")

MAX_RESPONSE_BYTES = 4 * 2**20
_KEY_REJECTIONS = (401, 402, 403)
_REJECTED_KEY_RESTS = 30.0
_jitter = random.Random()


class ModelRefused(ModelUnavailable):
    """The endpoint calls the request itself wrong, as it does when a prompt is too long."""

    def __init__(self, message: str, detail: str = "") -> None:
        super().__init__(message)
        self.detail = detail
        """The endpoint's own words. They may quote a key, so they are never logged or passed on."""


class _Setback(Exception):
    def __init__(self, reason: str, rests_key: bool = False, seconds: float | None = None) -> None:
        super().__init__(reason)
        self.rests_key = rests_key
        self.seconds = seconds


class ChatEndpoint:
    """Errors are worded here, from status codes alone, so that no key can reach a log or a reply."""

    def __init__(
        self,
        base_url: str,
        model: str,
        keys: Sequence[str] = (),
        *,
        timeout: float = 20.0,
        attempts: int = 3,
        is_refusal: Callable[[str], object] = lambda _body: False,
    ) -> None:
        """`is_refusal` picks out the 5xx answers that a retry cannot help, by their body."""
        self.model = model
        self._url = f"{base_url.rstrip('/')}/chat/completions"
        self._timeout = timeout
        self._free_at = dict.fromkeys(keys or [""], 0.0)
        self._attempts = attempts + len(self._free_at) - 1
        self._last_rest = ""
        self._rejected_until = dict.fromkeys(self._free_at, 0.0)
        self._is_refusal = is_refusal
        self._session: aiohttp.ClientSession

    async def __aenter__(self) -> Self:
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(total=self._timeout),
            cookie_jar=aiohttp.DummyCookieJar(),
        )
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._session.close()

    async def complete(self, request: dict[str, Any], read: Callable[[dict[str, Any]], T]) -> T:
        """Send a chat request, and `read` the reply's message. A ValueError from `read` earns a retry."""
        body, reason = (
            msgspec.json.encode({"model": self.model, **request}),
            f"every key is resting after {self._last_rest}",
        )
        for attempt in range(self._attempts):
            now = monotonic()
            # A rate limit is worth waiting out. A rejected key is not.
            accepted = (key for key, until in self._rejected_until.items() if until <= now)
            key = min(accepted, key=lambda key: max(self._free_at[key], now), default=None)
            if key is None or self._free_at[key] - now > self._timeout:
                break
            await asyncio.sleep(self._free_at[key] - now)
            try:
                return await self._try(body, key, read)
            except _Setback as setback:
                reason, backoff = str(setback), 0.25 * 2 ** min(attempt, 4) * _jitter.uniform(0.5, 1)
                if setback.rests_key:  # Every call then keeps off this key, and this one tries the next.
                    self._last_rest = reason
                    self._free_at[key] = monotonic() + (setback.seconds or backoff)
                elif attempt + 1 < self._attempts:
                    await asyncio.sleep(backoff)
        raise ModelUnavailable(f"the model {self.model} is unavailable: {reason}")

    async def _try(self, body: bytes, key: str, read: Callable[[dict[str, Any]], T]) -> T:
        headers = {"Content-Type": "application/json", **({"Authorization": f"Bearer {key}"} if key else {})}
        try:
            # A redirect could carry the prompt to a host that the operator never named.
            async with self._session.post(
                self._url, data=body, headers=headers, allow_redirects=False
            ) as response:
                content = await _bounded_body(response)
        except TimeoutError:
            raise _Setback(f"no answer within {self._timeout:g} s") from None
        except (aiohttp.ClientError, ValueError) as error:
            raise _Setback(f"the connection failed ({type(error).__name__})") from None
        status = response.status
        if status != 200:
            retry_after = _seconds(response.headers.get("Retry-After"))
            detail = content.decode(errors="replace")
            if status in _KEY_REJECTIONS:
                rest = retry_after or _REJECTED_KEY_RESTS
                self._rejected_until[key] = monotonic() + rest
                raise _Setback(f"HTTP {status}", True, rest)
            if status in (408, 429) or (status >= 500 and not self._is_refusal(detail)):
                raise _Setback(f"HTTP {status}", status == 429 or retry_after is not None, retry_after)
            raise ModelRefused(f"the model {self.model} refused the request: HTTP {status}", detail)
        try:
            return read(msgspec.json.decode(content, type=_Completion).choices[0].message)
        except (msgspec.DecodeError, ValueError, IndexError, RecursionError):
            raise _Setback("its answer was nonsense") from None


class _Choice(msgspec.Struct):
    message: dict[str, Any]


class _Completion(msgspec.Struct):
    choices: list[_Choice]


async def _bounded_body(response: aiohttp.ClientResponse) -> bytes:
    content = bytearray()
    async for chunk in response.content.iter_any():
        content += chunk
        if len(content) > MAX_RESPONSE_BYTES:
            raise _Setback("its answer was too long")
    return bytes(content)


def _seconds(retry_after: str | None) -> float | None:
    """Retry-After is a number of seconds or a date."""
    if retry_after is not None:
        if retry_after.replace(".", "", 1).isdecimal():
            return float(retry_after)
        with suppress(ValueError, TypeError):
            return (parsedate_to_datetime(retry_after) - datetime.now(UTC)).total_seconds()
    return None
