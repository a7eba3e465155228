"""Endpoints that refuse, limit and reason as real providers do. The wordings are theirs."""

import pytest
from aiohttp import web

from deskgym import errors
from deskgym_tasks import Prompt
from deskgym_workers import chat
from deskgym_workers.chat import ChatEndpoint, ModelRefused
from deskgym_workers.models import Models
from tests.rig.model_server import ModelServer, refuses, responded, says

OPENING = [{"role": "system", "content": "Work."}, {"role": "user", "content": "Count."}]
ASK = {"messages": OPENING, "max_tokens": 9}
MARK = Prompt("judge", "Mark it.", "It.", 20, int, {"type": "integer"})
KEY = "sk-proj-Ab/cDefGh1234567890"


def text(completion):
    return completion.message["content"]


def in_turn(*responses):
    """Each is a function that makes a response. The last is repeated."""
    waiting = list(responses)

    async def script(_body, _key):
        return (waiting.pop(0) if len(waiting) > 1 else waiting[0])()

    return script


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr(chat, "_backoff", lambda _setbacks: 0.001)


async def test_rate_limit_with_no_retry_after_is_waited_out_however_many_tries_it_takes(hurried):
    script = in_turn(*[lambda: refuses(429, "Slow down")] * 30, lambda: says("fine"))
    async with ModelServer(script) as server, ChatEndpoint(server.url, "m", timeout=300) as endpoint:
        assert await endpoint.complete(ASK, text) == "fine"


async def test_endless_rate_limit_and_spent_quota_end_the_call():
    async with ModelServer(in_turn(lambda: refuses(429, "Slow down"))) as server:
        async with ChatEndpoint(server.url, "m", ["a", "b"], timeout=0.5) as endpoint:
            with pytest.raises(errors.ModelUnavailable, match=r"HTTP 429|no answer"):
                await endpoint.complete(ASK, text)
        server.script, server.requests = in_turn(lambda: refuses(429, "Pay", code="insufficient_quota")), []
        async with ChatEndpoint(server.url, "m", timeout=300) as endpoint:
            with pytest.raises(errors.ModelUnavailable, match="HTTP 429"):
                await endpoint.complete(ASK, text)
        assert len(server.requests) == 1


async def test_outage_is_waited_out_only_where_the_endpoint_has_worked(hurried):
    down, up = [lambda: refuses(503, "Restarting")] * 10, lambda: says("fine")
    script = in_turn(*down[:3], up, *down, up)
    async with ModelServer(script) as server, ChatEndpoint(server.url, "m", patience=300) as endpoint:
        with pytest.raises(errors.ModelUnavailable, match=r"HTTP 503$"):
            await endpoint.complete(ASK, text)
        assert [await endpoint.complete(ASK, text) for _ in range(2)] == ["fine"] * 2


@pytest.mark.parametrize("status", [401, 402, 403])
async def test_one_rejection_fails_one_call(status):
    script = in_turn(lambda: refuses(status, "Your input was flagged"), lambda: says("fine"))
    async with ModelServer(script) as server, ChatEndpoint(server.url, "m", [KEY]) as endpoint:
        with pytest.raises(errors.ModelUnavailable, match=f"HTTP {status}"):
            await endpoint.complete(ASK, text)
        assert await endpoint.complete(ASK, text) == "fine"


@pytest.mark.parametrize(
    "echo", [KEY, f"Bearer%20{KEY}", KEY.replace("/", "\\/"), f"{KEY[:12]}****{KEY[-4:]}", f"x{KEY}x"]
)
async def test_quoted_words_hold_no_part_of_a_key(echo):
    script = in_turn(lambda: web.Response(status=400, text=f'No context for "{echo}" or x'))
    async with (
        ModelServer(script) as server,
        ChatEndpoint(server.url, "m", [KEY, "x"], quoting=True) as endpoint,
    ):
        with pytest.raises(ModelRefused) as raised:
            await endpoint.complete(ASK, text)
    assert str(raised.value).endswith('No context for "[key]" or [key]')


@pytest.mark.parametrize(
    ("status", "words"),
    [
        (400, "System role not supported"),
        (400, "Conversation roles must alternate user/assistant/user/assistant/..."),
        (500, "Jinja Exception: Only user and assistant roles are supported!"),
    ],
)
async def test_template_with_no_system_role_gets_the_prompt_from_the_user(status, words):
    async def script(body, _key):
        return refuses(status, words) if body["messages"][0]["role"] == "system" else says("fine")

    async with ModelServer(script) as server, ChatEndpoint(server.url, "m") as endpoint:
        assert [await endpoint.complete(ASK, text) for _ in range(2)] == ["fine"] * 2
    folded = [{"role": "user", "content": "Work.\n\nCount."}]
    assert [body["messages"] for body in server.requests] == [OPENING, folded, folded]


async def test_dialect_that_did_not_help_is_forgotten():
    script = in_turn(*[lambda: refuses(400, "roles must alternate")] * 2, lambda: says("fine"))
    async with ModelServer(script) as server, ChatEndpoint(server.url, "m") as endpoint:
        with pytest.raises(ModelRefused):
            await endpoint.complete(ASK, text)
        await endpoint.complete(ASK, text)
    assert [len(body["messages"]) for body in server.requests] == [2, 1, 2]


async def reasoning_on_openai(body, _key):
    if "max_tokens" in body:
        return refuses(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    if "temperature" in body:
        return refuses(400, "Unsupported value: 'temperature' does not support 0 with this model.")
    if body["max_completion_tokens"] < 500:
        return refuses(
            400, "Could not finish the message because max_tokens or model output limit was reached."
        )
    return says("7", "stop")


async def reasoning_on_responses(body, _key):
    if "messages" in body:
        return refuses(404, "This model is only supported in v1/responses and not in v1/chat/completions.")
    assert body["text"] == {
        "format": {"type": "json_schema", "name": "judge", "schema": MARK.schema, "strict": True}
    }
    if body["max_output_tokens"] < 500:
        return responded({"type": "reasoning", "id": "rs", "summary": []}, incomplete="max_output_tokens")
    return responded({"type": "message", "content": [{"type": "output_text", "text": "7"}]})


async def thinking_aloud(body, _key):
    return says("3", "length") if body["max_tokens"] < 500 else says("3? No.</think>7", "stop")


@pytest.mark.parametrize("script", [reasoning_on_openai, reasoning_on_responses, thinking_aloud])
async def test_reasoning_model_can_judge_and_is_asked_rightly_from_then_on(script):
    async with ModelServer(script) as server, Models({"judge": ChatEndpoint(server.url, "m")}) as models:
        assert await models.ask([MARK] * 3) == ["7"] * 3
        server.requests = []
        assert (await models.ask([MARK]), len(server.requests)) == (["7"], 1)


async def test_plain_judge_keeps_its_limit_and_its_temperature():
    script = in_turn(lambda: says("7", "stop"))
    async with ModelServer(script) as server, Models({"judge": ChatEndpoint(server.url, "m")}) as models:
        await models.ask([MARK])
    assert [(body["max_tokens"], body["temperature"]) for body in server.requests] == [(20, 0)]


@pytest.mark.parametrize("reason", ["length", "abort", "error"])
async def test_judges_unfinished_reply_is_never_a_mark(reason, hurried):
    script = in_turn(lambda: says("7", reason))
    async with ModelServer(script) as server, Models({"judge": ChatEndpoint(server.url, "m")}) as models:
        with pytest.raises(errors.ModelUnavailable):
            await models.ask([MARK])


async def test_calls_go_through_the_environments_proxy_but_never_those_to_loopback(monkeypatch):
    async with (
        ModelServer(in_turn(lambda: says("by proxy"))) as proxy,
        ModelServer(in_turn(lambda: says("direct"))) as local,
    ):
        for name in ("http_proxy", "https_proxy"):
            monkeypatch.setenv(name, proxy.url.removesuffix("/v1"))
        monkeypatch.setenv("no_proxy", "")
        for url, answer in (("http://model.invalid/v1", "by proxy"), (local.url, "direct")):
            async with ChatEndpoint(url, "m", [KEY]) as endpoint:
                assert await endpoint.complete(ASK, text) == answer
        assert proxy.keys == local.keys == [KEY]
