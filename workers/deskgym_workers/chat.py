"""Calls to an OpenAI-compatible endpoint, with timeouts, bounded retries and failover across keys."""

import asyncio
import json
import random
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from math import inf
from time import monotonic
from typing import Any, Literal, NamedTuple, Self, TypeVar

import aiohttp

from deskgym.errors import ModelUnavailable
from deskgym.link import proxy_for
from deskgym.replies import Message
from deskgym_workers.chat_dialect import Dialect

T = TypeVar("T")

MAX_RESPONSE_BYTES = 4 * 2**20
_QUOTED_CHARACTERS = 500
_PART_OF_A_KEY = 8
_CUT_OFF = ("length", "max_tokens", "model_length", "model_context_window_exceeded")
# Any other reason is taken for the provider's failure, since a wrong guess that way gives no wrong score.
_MODELS_OWN = re.compile(
    r"length|stop(_sequence)?|(tool|function)_(calls?|use)|eos(_token)?|end_turn|completed?|repetition|refusal"
)
_jitter = random.Random()


class Completion(NamedTuple):
    message: Message
    finish_reason: str | None
    """Any limit on tokens is called "length". None if the endpoint gave no reason."""


class ModelRefused(ModelUnavailable):
    """The endpoint calls the request itself wrong, as it does when a prompt is too long."""

    def __init__(self, message: str, status: int = 400, detail: str = "") -> None:
        super().__init__(message)
        self.status = status
        self.detail = detail
        """The endpoint's own words. They may quote a key, so they are never logged or passed on."""


class _Setback(Exception):
    def __init__(
        self,
        reason: str,
        detail: str = "",
        kind: Literal["fault", "rate limit", "rejection", "refusal"] = "fault",
        status: int = 200,
        retry_after: float | None = None,
    ) -> None:
        self.reason, self.detail, self.kind = reason, detail, kind
        self.status, self.retry_after = status, retry_after


class ChatEndpoint:
    def __init__(
        self,
        base_url: str,
        model: str,
        keys: Sequence[str] = (),
        *,
        timeout: float = 20.0,
        attempts: int = 3,
        patience: float = 0.0,
        quoting: bool = False,
        is_refusal: Callable[[str], object] = lambda _body: False,
    ) -> None:
        """A call waits `timeout` for each answer, and as long again for rate limits to lift.

        Other faults get `attempts` tries or, once the endpoint has been seen to work, `patience` seconds.
        `quoting` puts the endpoint's words, less any key, into errors, which are otherwise worded from status
        codes alone. `is_refusal` picks out, by their body, the faults that a retry cannot help.
        """
        self.model = model
        self.answered = False
        self.dialect = Dialect.PLAIN
        self._url, self._proxy = base_url.rstrip("/"), proxy_for(base_url)
        self._timeout, self._attempts, self._patience = timeout, attempts, patience
        self._quoting, self._is_refusal = quoting, is_refusal
        self._free_at = dict.fromkeys(keys or [""], -inf)  # In order of preference.
        self._last_limit = _Setback("")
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

    async def complete(self, request: dict[str, Any], read: Callable[[Completion], T]) -> T:
        """Send a chat request, and `read` the reply. A ValueError from `read` earns a retry."""
        keys, began, faults, limits = list(self._free_at), monotonic(), 0, 0
        waits_until = began + self._timeout
        while True:
            now = monotonic()
            key = min(keys, key=lambda key: max(self._free_at[key], now))
            if self._free_at[key] > max(waits_until, now) or (limits and now > waits_until):
                raise self._error(self._last_limit)
            await asyncio.sleep(max(self._free_at[key] - now, 0))
            try:
                return await self._in_its_dialect({"model": self.model, **request}, key, read)
            except _Setback as setback:
                if setback.kind == "rate limit":  # Every call then keeps off this key.
                    self._last_limit, limits = setback, limits + 1
                    self._free_at[key] = monotonic() + max(setback.retry_after or 0, _backoff(limits))
                    continue
                if setback.kind == "rejection":
                    # It may be this prompt that is forbidden, so other calls still use the key, though last.
                    self._free_at[key] = self._free_at.pop(key)
                    keys.remove(key)
                    if keys:
                        continue
                faults += 1
                patient = self.answered and monotonic() - began < self._patience
                if setback.kind != "fault" or not (faults < self._attempts or patient):
                    raise self._error(setback) from None
            await asyncio.sleep(_backoff(faults))
            waits_until = monotonic() + self._timeout

    async def _in_its_dialect(self, request: dict[str, Any], key: str, read: Callable[[Completion], T]) -> T:
        dialect = self.dialect
        while True:
            try:
                completion = await self._post(dialect, request, key)
                break
            except _Setback as setback:
                if (wanted := Dialect.asked_for_by(setback.detail)) in dialect:
                    raise
                dialect |= wanted
        # Only a dialect that has worked is kept: the same words can have some other cause.
        self.dialect, self.answered = self.dialect | dialect, True
        try:
            return read(completion)
        except ValueError:
            raise _Setback("its answer was nonsense") from None

    async def _post(self, dialect: Dialect, request: dict[str, Any], key: str) -> Completion:
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        body = dialect.request(request)
        try:
            # A redirect could carry the prompt to a host that the operator never named.
            async with self._session.post(
                self._url + dialect.path, json=body, headers=headers, proxy=self._proxy, allow_redirects=False
            ) as response:
                text = await _bounded_text(response)
        except TimeoutError:
            raise _Setback(f"no answer within {self._timeout:g} s") from None
        except (aiohttp.ClientError, ValueError) as error:
            way = "connection through the proxy" if self._proxy else "connection"
            raise _Setback(f"the {way} failed ({type(error).__name__})") from None
        if response.status == 400 and "model output limit was reached" in text:  # OpenAI, with no answer yet.
            return Completion({}, "length")
        if response.status != 200:
            raise self._setback(response.status, text, _seconds(response.headers.get("Retry-After")))
        try:
            # Not msgspec, which refuses a lone surrogate or a NaN: those are the model's to pay for.
            return self._completion(dialect, json.loads(text))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise _Setback("its answer was nonsense", text) from None

    def _completion(self, dialect: Dialect, answer: dict[str, Any]) -> Completion:
        """A router has sent its 200 by the time that the model fails, so the body may hold an error."""
        if error := answer.get("error"):
            code = error.get("code") if isinstance(error, dict) else None
            raise self._setback(code if isinstance(code, int) and code >= 400 else 200, json.dumps(error))
        choice = dialect.choice(answer)
        reason = (choice.get("finish_reason") or "").lower()
        reason = "length" if reason in _CUT_OFF else reason
        if choice.get("error") or (reason and not _MODELS_OWN.fullmatch(reason)):
            detail = json.dumps({name: value for name, value in choice.items() if name != "message"})
            final = reason == "content_filter" or self._is_refusal(detail)
            raise _Setback("its reply was broken off", detail, "refusal" if final else "fault")
        return Completion({**choice["message"]}, reason or None)

    def _setback(self, status: int, body: str, retry_after: float | None = None) -> _Setback:
        reason = f"HTTP {status}"
        if status in (401, 402, 403) or (status == 429 and "insufficient_quota" in body):
            return _Setback(reason, body, "rejection", status)
        if (300 <= status < 500 and status not in (408, 429)) or self._is_refusal(body):
            return _Setback(reason, body, "refusal", status)
        limited = status == 429 or retry_after is not None
        return _Setback(reason, body, "rate limit" if limited else "fault", status, retry_after)

    def _error(self, setback: _Setback) -> ModelUnavailable:
        words = _quoted(setback.detail, list(self._free_at)) if self._quoting else ""
        reason = f"{setback.reason}: {words}" if words else setback.reason
        if setback.kind != "refusal":
            return ModelUnavailable(f"the model {self.model} is unavailable: {reason}")
        message = f"the model {self.model} refused the request: {reason}"
        return ModelRefused(message, setback.status, setback.detail)


def _backoff(setbacks: int) -> float:
    return 0.125 * 2.0 ** min(setbacks, 7) * _jitter.uniform(0.5, 1)


def _quoted(words: str, keys: Sequence[str]) -> str:
    """Providers also echo a key in part, or escaped, so any word that holds a run of one goes too."""
    runs = {key[at : at + _PART_OF_A_KEY] for key in keys for at in range(len(key) - _PART_OF_A_KEY + 1)}

    def masked(word: re.Match[str]) -> str:
        return "[key]" if any(run in word[0] for run in runs) else word[0]

    words = re.sub(r"""[^\s"',]+""", masked, words[:20_000])
    for key in filter(None, keys):  # Those that are too short for a run.
        words = re.sub(rf"(?<![A-Za-z]){re.escape(key)}(?![A-Za-z])", "[key]", words)
    return " ".join(words.split())[:_QUOTED_CHARACTERS]


async def _bounded_text(response: aiohttp.ClientResponse) -> str:
    content = bytearray()
    async for chunk in response.content.iter_any():
        content += chunk
        if len(content) > MAX_RESPONSE_BYTES:
            raise _Setback("its answer was too long")
    return content.decode(errors="replace")


def _seconds(retry_after: str | None) -> float | None:
    """Retry-After is a number of seconds or a date."""
    if retry_after is not None:
        if retry_after.replace(".", "", 1).isdecimal():
            return float(retry_after)
        with suppress(ValueError, TypeError):
            return (parsedate_to_datetime(retry_after) - datetime.now(UTC)).total_seconds()
    return None
