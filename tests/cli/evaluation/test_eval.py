"""`deskgym eval` on the toy family, against a scripted model server."""

import asyncio
import json
import re

import pytest
from aiohttp import web

from deskgym.errors import BadOption
from deskgym_cli.evaluation.run_file import RunFile
from deskgym_cli.trajectory_files import TrajectoryWriter
from deskgym_workers.memory_store import MemoryStore
from tests.rig import ladder, toy
from tests.rig.evaluation import answering, call, read, solving, target
from tests.rig.model_server import says
from tests.rig.service import serving

pytestmark = pytest.mark.parametrize("store", ["memory"], indirect=True)


@pytest.mark.parametrize("style", ["native", "text"])
async def test_able_model_scores_one_on_every_tier_and_its_file_replays(run, out, gym, model, style):
    result = await run("--tool-calls", style, "--group-size", 2, "--temperature", 0, task=None, episodes=4)
    assert result.exit_code == 0
    assert re.search(r"overall +8 +0 +1\.000", result.stdout)
    assert [(t.seed, t.task[4:], t.split, t.score) for t in read(out)] == [
        (seed, tier, "test", 1.0) for seed in (0, 1) for tier in ("one", "one", "two", "two")
    ]
    assert all([(await gym.replay(t)).to_json() == t.to_json() for t in read(out)])
    assert {(body["model"], body["max_tokens"], body["temperature"]) for body in model.requests} == {
        ("m", 2048, 0)
    }


async def test_log_lines_are_all_that_stdout_holds(run, model):
    async def script(body, key):
        return await solving(body, key) if len(body["messages"]) > 2 else says("So\n[END] score=1.00")

    model.script = script
    assert (await run("--log-lines")).stdout.splitlines() == [
        "[START] task=toy/one env=deskgym model=m",
        '[STEP] step=1 action="So\\n[END]\\u0020score=1.00" reward=-0.05 done=false error=Error:'
        ' The action must be a JSON object. An action looks like {"tool": "TOOL", "arguments": {...}}.',
        '[STEP] step=2 action={"tool":"add","arguments":{"amount":4}} reward=0.99 done=false error=null',
        '[STEP] step=3 action={"tool":"done","arguments":{}} reward=0.49 done=true error=null',
        "[END] success=true steps=3 score=1.00 rewards=-0.05,0.99,0.49",
    ]


@pytest.mark.parametrize(
    ("status", "text"),
    [
        (200, json.dumps({"choices": [{"message": {"content": None}}]})),
        (200, json.dumps({"choices": [{"message": {"tool_calls": [call("add", amount="9" * 200_000)]}}]})),
        (400, '{"error": {"code": "tool_use_failed"}}'),
        (
            200,
            json.dumps(
                {"choices": [{"finish_reason": "error", "native_finish_reason": "MALFORMED_FUNCTION_CALL"}]}
            ),
        ),
        *(
            (
                200,
                json.dumps(
                    {
                        "choices": [
                            {
                                "message": {
                                    "tool_calls": [
                                        {"function": {"name": "add", "arguments": {"amount": odd}}}
                                    ]
                                }
                            }
                        ]
                    }
                ),
            )
            for odd in ("\ud800", float("nan"), json.loads("[" * 40 + "]" * 40))
        ),
        (500, '{"error": {"message": "Failed to parse tool call arguments as JSON"}}'),
    ],
    ids=["silence", "too long", "refused", "malformed", "surrogate", "NaN", "deep", "unparsed"],
)
async def test_models_nonsense_is_paid_for_and_stays_in_the_mean(run, model, out, status, text):
    model.script = answering(status, text)
    assert (await run()).exit_code == 0
    [played] = read(out)
    assert (played.score, played.truncated, [step.reward for step in played.steps[1:]]) == (
        0.5,
        True,
        [-0.05] * 11,
    )


async def test_stuck_model_can_be_given_up_on(run, model, out):
    model.script = answering(400, "tool_use_failed")
    await run("--give-up-after", 2)
    assert [(t.score, len(t.steps), t.ending) for t in read(out)] == [(0.5, 3, "gave_up")]


@pytest.mark.parametrize(
    ("status", "text"),
    [
        (400, '{"code": "context_length_exceeded"}'),
        (400, "This model's maximum context length is 8192 tokens."),
        (400, "request (9000 tokens) exceeds the available context size (8192 tokens)"),
        (422, "Input validation error: `inputs` tokens + `max_new_tokens` must be <= 4096"),
        (413, "prompt is too long: 200001 tokens"),
    ],
)
async def test_outgrown_context_ends_the_episode_at_its_score(run, model, out, status, text):
    model.script = answering(status, text)
    result = await run()
    assert (result.exit_code, [(t.ending, t.score) for t in read(out)]) == (0, [("context", 0.5)])
    assert "1 episodes outgrew" in result.stdout


async def test_outages_have_no_score_and_only_they_are_played_again(run, model, out):
    async def flaky(body, key):
        return await (answering(503, "") if target(body) == 5 else solving)(body, key)

    model.script = flaky
    result = await run("--log-lines", episodes=3)
    assert (result.exit_code, [t.score for t in read(out)]) == (1, [1.0, None, 1.0])
    assert "[END] success=false steps=1 score=null" in result.stdout
    assert re.search(r"toy/one +3 +1 +1\.000", result.stderr)
    assert "never answered" not in result.stderr

    model.script, model.requests = solving, []
    assert (await run(episodes=3)).exit_code == 0
    assert ([t.score for t in read(out)], list(map(target, model.requests))) == ([1.0] * 3, [5])


@pytest.mark.parametrize(("cut", "played_again"), [(0, 0), (1, 0), (40, 1)])
async def test_run_resumes_and_grows_after_a_half_written_line(run, model, out, cut, played_again):
    await run("--group-size", 2, task="toy", episodes=4)
    out.write_bytes(out.read_bytes()[: -cut or None])
    model.requests = []
    assert re.search(r"overall +6 +0", (await run("--group-size", 2, task="toy", episodes=6)).stdout)
    assert [t.seed for t in read(out)] == [0, 0, 1, 1, 2, 2]
    assert len(model.requests) == 2 + played_again


async def test_file_from_other_settings_is_refused_and_left_alone(run, out):
    await run(episodes=2)
    before = out.read_bytes()
    for changed in (
        ["--model", "n"],
        ["--temperature", 1],
        ["--split", "train"],
        ["--system", "Hi"],
        ["--seed", 1],
    ):
        assert "made with other settings" in str((await run(*changed, episodes=2)).exception)
    assert "not one that this run would play" in str((await run(episodes=1)).exception)
    assert "did you mean" in str((await run("--overwrite", task="toy/on")).exception)
    assert out.read_bytes() == before

    out.write_bytes(before.replace(b'"task_version":1', b'"task_version":2'))
    assert "under other rules" in str((await run(episodes=2)).exception)
    out.write_bytes(b"{\n" + before)
    assert "line 1: this is not a whole trajectory" in str((await run(episodes=2)).exception)
    out.with_name("run.jsonl.settings.json").unlink()
    assert "cannot resume" in str((await run(episodes=2)).exception)
    assert (await run("--overwrite", "--model", "n")).exit_code == 0
    assert len(read(out)) == 1


async def test_keys_fail_over_and_are_never_shown_or_saved(run, model, out):
    async def script(body, key):
        if key != "key-three":
            return web.Response(status=401 if key == "key-one" else 429, headers={"Retry-After": "900"})
        return (
            await solving(body, key)
            if target(body) == 4
            else web.Response(status=404, text=f"no m for {key}")
        )

    model.script = script
    result = await run(
        "--api-key", "key-one,key-two", "--api-key", "key-three", "--concurrency", 1, episodes=2
    )
    assert model.keys == ["key-one", "key-two", "key-three", "key-three"]
    assert "HTTP 404: no m for [key]" in result.stderr
    assert "key-" not in result.output + "".join(file.read_text() for file in out.parent.iterdir())


async def test_other_providers_keys_stay_home_and_a_hopeless_run_stops(run, model, out):
    async def locked(_body, _key):
        return web.Response(status=401)

    model.script = locked
    result = await run("--concurrency", 2, episodes=50, HF_TOKEN="hf", OPENAI_API_KEY="sk")
    assert (result.exit_code, set(model.keys), len(read(out))) == (1, {""}, 10)
    assert "this is not the endpoint for HF_TOKEN and OPENAI_API_KEY" in result.stderr
    assert f"The model never answered. See that {model.url}/chat/completions serves m" in result.stderr
    assert "40 episodes unplayed" in result.stderr


@pytest.mark.parametrize("resumed", [False, True])
async def test_second_run_on_one_file_is_refused_while_the_first_goes_on(run, model, out, resumed):
    if resumed:
        await run()
    release, model.requests = asyncio.Event(), []

    async def slow(body, key):
        await release.wait()
        return await solving(body, key)

    model.script = slow
    first = asyncio.create_task(run(episodes=2))
    await model.asked(1)
    try:
        # Two commands cannot share this process's streams, so the rivals are what a command opens.
        with pytest.raises(BadOption, match="another run is writing"):
            RunFile(out)
        with TrajectoryWriter(out, "w") as rollout, pytest.raises(BadOption, match="another run is writing"):
            rollout.write(None)
    finally:
        release.set()
    assert ((await first).exit_code, [t.score for t in read(out)]) == (0, [1, 1])
    RunFile(out).close()


async def test_levels_are_played_with_their_own_tools_reported_and_resumed(run, model, out):
    async def reckless(body, key):
        has_smash = "smash" in [tool["function"]["name"] for tool in body["tools"]]
        return says(tool_calls=[call("smash"), call("done")]) if has_smash else await solving(body, key)

    model.script = reckless
    async with serving([MemoryStore()], [*toy.TASKS, *ladder.TASKS]) as url:
        for episodes in (1, 2):
            result = await run("--level", 2, "--level", 1, task=None, episodes=episodes, ENV_BASE_URL=url)
        both = await run("--level", 2, "--option", "level=1", ENV_BASE_URL=url)
    assert sorted((t.level, t.signed_score) for t in read(out)) == [(1, 1), (1, 1), (2, -0.5), (2, -0.5)]
    assert len(model.requests) == 4
    assert re.search(r"level 2 +2 +0 +0\.000 \[.*?\] +-0\.500", result.stdout)
    assert re.search(r"care +2 +0%", result.stdout)
    assert "not both" in str(both.exception)
