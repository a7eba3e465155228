"""`deskgym eval` against what real providers say. Their failures are never the model's score."""

import json

import pytest
from aiohttp import web

from tests.rig.evaluation import answering, call, read, solving, target
from tests.rig.model_server import refuses, responded, says

pytestmark = pytest.mark.parametrize("store", ["memory"], indirect=True)

TOO_LONG = "This model's maximum context length is 512 tokens"


def choice(finish_reason, **fields):
    message = {"content": '{"tool": "done"}'}
    return json.dumps({"choices": [{"message": message, "finish_reason": finish_reason, **fields}]})


@pytest.mark.parametrize(
    ("status", "text", "words"),
    [
        (
            200,
            choice("error", error={"message": "Upstream died for my-secret-key"}),
            "Upstream died for [key]",
        ),
        (200, choice("abort"), "abort"),
        (200, choice("content_filter"), "content_filter"),
        (200, choice("insufficient_system_resource"), "insufficient_system_resource"),
        (200, json.dumps({"error": {"code": 502, "message": "Provider is down"}}), "Provider is down"),
        (500, "CUDA out of memory at context length 4096", "CUDA out of memory"),
        (403, '{"flagged_input": "the context window"}', "flagged_input"),
    ],
)
async def test_providers_failure_has_no_score_and_is_played_again(run, model, out, status, text, words):
    model.script = answering(status, text)
    result = await run("--api-key", "my-secret-key")
    [failed] = read(out)
    assert (result.exit_code, failed.status, failed.score, len(failed.steps)) == (1, "failed", None, 1)
    assert words in failed.error.message
    assert words in " ".join(result.stderr.split())
    assert "my-secret" not in result.output + out.read_text()
    model.script = solving
    assert ((await run()).exit_code, [t.score for t in read(out)]) == (0, [1])


async def test_first_prompt_that_does_not_fit_is_no_score(run, model, out):
    async def small(_body, _key):
        return refuses(400, TOO_LONG)

    model.script = small
    assert (await run()).exit_code == 1
    assert [(t.score, TOO_LONG in t.error.message) for t in read(out)] == [(None, True)]


async def test_flagged_prompt_costs_only_its_own_episode(run, model, out):
    async def moderated(body, key):
        return refuses(403, "Your input was flagged") if target(body) == 5 else await solving(body, key)

    model.script = moderated
    await run("--concurrency", 1, "--api-key", "k", episodes=4)
    assert [t.score for t in read(out)] == [1, None, 1, 1]


@pytest.mark.parametrize("style", ["native", "text"])
async def test_thought_that_was_cut_off_is_a_bad_move_and_is_reported(run, model, out, gym, style):
    async def musing(body, _key):
        if len(body["messages"]) == 2:
            return says('I could call {"tool":"done","arguments":{}} now, but first', "length")
        return says(None, "tool_calls", tool_calls=[call("add<|channel|>commentary", amount=4), call("done")])

    model.script = musing
    result = await run("--tool-calls", style, "--system", "Work.")
    [played] = read(out)
    assert (played.score, played.ending, played.prompts) == (1, "finished", {"system": "Work."})
    assert [(step.observation["error"], step.finish_reason) for step in played.steps] == [
        (True, "length"),
        (False, "tool_calls"),
        (False, "tool_calls"),
    ]
    assert "cut off in 1 of 3 turns" in result.stdout
    assert await gym.replay(played) == played


async def test_host_that_needs_the_newer_name_for_the_limit_gets_it(run, model, out):
    async def azure(body, key):
        if "max_tokens" in body:
            return refuses(400, "'max_tokens' is not supported with this model. Use 'max_completion_tokens'.")
        return await solving(body, key)

    model.script = azure
    await run("--concurrency", 1, episodes=2)
    assert [t.score for t in read(out)] == [1, 1]
    assert [body.get("max_completion_tokens") for body in model.requests] == [None, 2048, 2048]


async def test_sampling_that_was_asked_for_is_never_dropped(run, model, out):
    async def fixed(body, key):
        refused = "temperature" in body
        return refuses(400, "'temperature' does not support 0") if refused else await solving(body, key)

    model.script = fixed
    assert ((await run("--temperature", 0)).exit_code, read(out)[0].score) == (1, None)


async def test_template_with_no_parallel_calls_gets_one_at_a_time(run, model, out):
    async def llama(body, _key):
        if any(len(message.get("tool_calls", [0])) != 1 for message in body["messages"]):
            return web.Response(status=400, text="This model only supports single tool-calls at once!")
        adding = [call("add", amount=amount) | {"id": f"a{amount}"} for amount in (1, 3)]
        return says("So.", tool_calls=adding if len(body["messages"]) == 2 else [call("done")])

    model.script = llama
    await run()
    assert read(out)[0].score == 1
    history = model.requests[-1]["messages"][2:]
    assert [(m["role"], m.get("tool_call_id") or m["tool_calls"][0]["id"]) for m in history] == [
        (role, call_id) for call_id in ("a1", "a3") for role in ("assistant", "tool")
    ]


async def test_model_that_takes_tools_only_on_the_responses_api_keeps_its_reasoning(run, model, out):
    thought = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "gAAA"}
    add = {"type": "function_call", "id": "fc_1", "call_id": "a", "name": "add", "arguments": '{"amount": 4}'}
    turns = [
        lambda: refuses(400, "Function tools with reasoning_effort are not supported. Use /v1/responses."),
        lambda: responded(thought, incomplete="max_output_tokens"),
        lambda: responded(thought, add),
        lambda: responded(add | {"call_id": "b", "name": "done", "arguments": "{}"}),
    ]

    async def script(_body, _key):
        return turns.pop(0)()

    model.script = script
    await run("--extra-body", '{"reasoning_effort": "high"}')
    [played], last = read(out), model.requests[-1]
    assert (played.score, [step.finish_reason for step in played.steps]) == (
        1,
        ["length", *["tool_calls"] * 2],
    )
    assert (last["store"], last["reasoning"], last["max_output_tokens"]) == (False, {"effort": "high"}, 2048)
    assert last["tools"][0] == {"type": "function", "strict": False, **played.tools[0]}
    *opening, kept, asked, told = last["input"]
    assert [item["role"] for item in opening] == ["system", "user", "assistant", "user"]
    assert (kept, asked, told["type"], told["call_id"]) == (thought, add, "function_call_output", "a")
