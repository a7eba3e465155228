"""The models that tasks may prompt. The operator names them in the environment; a client never can."""

import asyncio
import re
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from typing import Any, Self

from deskgym.errors import BadOption, ModelUnavailable
from deskgym_tasks import Prompt
from deskgym_workers.chat import ChatEndpoint

MAX_OUTPUT_CHARACTERS = 8000
_SETTING = re.compile(r"DESKGYM_([A-Z]+)_MODEL")


class Models:
    def __init__(self, endpoints: Mapping[str, ChatEndpoint]) -> None:
        self.names = tuple(endpoints)
        self._endpoints = endpoints
        self._open = AsyncExitStack()

    @classmethod
    def from_environment(cls, environment: Mapping[str, str]) -> Self:
        """Read DESKGYM_JUDGE_MODEL, _URL, _KEYS and _TIMEOUT, and the like for any other name."""
        names = [
            found[1] for key, value in environment.items() if value and (found := _SETTING.fullmatch(key))
        ]
        return cls({name.lower(): _endpoint(f"DESKGYM_{name}", environment) for name in names})

    async def __aenter__(self) -> Self:
        for endpoint in self._endpoints.values():
            await self._open.enter_async_context(endpoint)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._open.aclose()

    async def ask(self, prompts: Sequence[Prompt]) -> list[str]:
        """An output for every prompt, all asked at once, or `ModelUnavailable`. Never a default."""
        asking = [asyncio.create_task(self._ask(prompt)) for prompt in prompts]
        try:
            return await asyncio.gather(*asking)
        finally:
            for task in asking:
                task.cancel()

    async def _ask(self, prompt: Prompt) -> str:
        def read(message: dict[str, Any]) -> str:
            output = message.get("content")
            if not isinstance(output, str) or len(output) > MAX_OUTPUT_CHARACTERS:
                raise ValueError("no text, or too much")
            prompt.check(output)
            return output

        if prompt.model not in self._endpoints:
            raise ModelUnavailable(f"this worker has no {prompt.model} model")
        request: dict[str, Any] = {
            "messages": [
                {"role": "system", "content": prompt.system},
                {"role": "user", "content": prompt.user},
            ],
            "max_tokens": prompt.max_tokens,
        }
        if prompt.schema:
            schema = {"name": prompt.model, "schema": prompt.schema, "strict": True}
            request |= {"temperature": 0, "response_format": {"type": "json_schema", "json_schema": schema}}
        return await self._endpoints[prompt.model].complete(request, read)


def _endpoint(prefix: str, environment: Mapping[str, str]) -> ChatEndpoint:
    url = environment.get(f"{prefix}_URL", "")
    if not url.startswith(("http://", "https://")):
        raise BadOption(f"{prefix}_MODEL is set, so {prefix}_URL must be too, like http://127.0.0.1:8080/v1")
    try:
        timeout = float(environment.get(f"{prefix}_TIMEOUT") or 20)
    except ValueError:
        raise BadOption(f"{prefix}_TIMEOUT must be a number of seconds") from None
    keys = environment.get(f"{prefix}_KEYS", "").replace(",", " ").split()
    return ChatEndpoint(url, environment[f"{prefix}_MODEL"], keys, timeout=timeout)
