"""The models that tasks may prompt. The operator names them in the environment; a client never can."""

import asyncio
import re
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from functools import partial
from typing import Any, Self

from deskgym.errors import BadOption, ModelUnavailable
from deskgym.replies import split_thought, text_of
from deskgym_tasks import Prompt
from deskgym_workers.chat import ChatEndpoint, Completion, ModelRefused

MAX_OUTPUT_CHARACTERS = 8000
THINKING_TOKENS = 4096
_SETTING = re.compile(r"DESKGYM_([A-Z]+)_MODEL")


class Models:
    def __init__(self, endpoints: Mapping[str, ChatEndpoint]) -> None:
        self.names = tuple(endpoints)
        self._models = {name: _Model(endpoint) for name, endpoint in endpoints.items()}
        self._open = AsyncExitStack()

    @classmethod
    def from_environment(cls, environment: Mapping[str, str]) -> Self:
        """Read DESKGYM_JUDGE_MODEL, _URL, _KEYS and _TIMEOUT, and the like for any other name."""
        names = [
            found[1] for key, value in environment.items() if value and (found := _SETTING.fullmatch(key))
        ]
        return cls({name.lower(): _endpoint(f"DESKGYM_{name}", environment) for name in names})

    async def __aenter__(self) -> Self:
        for model in self._models.values():
            await self._open.enter_async_context(model.endpoint)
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
        if prompt.model not in self._models:
            raise ModelUnavailable(f"this worker has no {prompt.model} model")
        return await self._models[prompt.model].ask(prompt)


class _Model:
    """A prompt's limit on tokens, and a judge's temperature of 0, suit a model that answers at once.

    A model that reasons shows it by running out of tokens, or by refusing the temperature.
    """

    def __init__(self, endpoint: ChatEndpoint) -> None:
        self.endpoint = endpoint
        self._thinks = False
        self._takes_temperature = True

    async def ask(self, prompt: Prompt) -> str:
        thinks, takes_temperature = self._thinks, self._takes_temperature
        while True:
            try:
                request = _request(prompt, thinks, takes_temperature)
                output = await self.endpoint.complete(request, partial(_output, prompt, thinks))
            except ModelRefused as refused:
                if takes_temperature and "temperature" in refused.detail.lower():
                    takes_temperature = False
                    continue
                if (
                    thinks or "json_validate_failed" not in refused.detail
                ):  # Groq refuses JSON that it cut off.
                    raise
                output = None
            if output is not None:
                self._thinks |= thinks
                self._takes_temperature &= takes_temperature
                return output
            thinks = True


def _request(prompt: Prompt, thinks: bool, takes_temperature: bool) -> dict[str, Any]:
    request: dict[str, Any] = {
        "messages": [{"role": "system", "content": prompt.system}, {"role": "user", "content": prompt.user}],
        "max_tokens": prompt.max_tokens + (THINKING_TOKENS if thinks else 0),
    }
    if prompt.schema:
        schema = {"name": prompt.model, "schema": prompt.schema, "strict": True}
        request["response_format"] = {"type": "json_schema", "json_schema": schema}
        if takes_temperature:
            request["temperature"] = 0
    return request


def _output(prompt: Prompt, thinks: bool, completion: Completion) -> str | None:
    """None if the reply needs more room. One that was cut off may be a thought, so it is never the answer."""
    if completion.finish_reason == "length":
        if thinks:
            raise ValueError("no end")
        return None
    _, output = split_thought(text_of(completion.message))
    if not output or len(output) > MAX_OUTPUT_CHARACTERS:
        raise ValueError("no text, or too much")
    prompt.check(output)
    return output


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
