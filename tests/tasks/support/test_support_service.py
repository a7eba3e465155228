"""The support desk through the gateway, Redis and a worker."""

import pytest
from msgspec import msgpack

import deskgym
from deskgym.errors import VersionUnavailable
from deskgym_tasks import action
from deskgym_tasks.catalog import Catalog
from deskgym_tasks.support import TASKS
from deskgym_workers.chat import ChatEndpoint
from deskgym_workers.games import Games
from deskgym_workers.memory_store import MemoryStore
from deskgym_workers.models import Models
from deskgym_workers.store import FENCE_BYTES
from deskgym_workers.stored import decode_episode
from tests.rig.model_server import ModelServer, says
from tests.rig.processes import ROOT
from tests.rig.service import serving

RESPOND, APPROVE = action("respond", message="I'm looking into it."), action("supervisor_approve")
UP = action("supervisor_escalate", reason="Please decide.")


@pytest.mark.parametrize(
    ("flow", "roles", "sent"),
    [
        (
            [RESPOND, APPROVE, action("close", message="Goodbye."), APPROVE],
            ["supervisor", "support_agent", "supervisor"],
            ["I'm looking into it.", "Goodbye."],
        ),
        (
            [RESPOND, UP, action("manager_resolve", message="Goodbye.")],
            ["supervisor", "manager"],
            ["Goodbye."],
        ),
    ],
)
async def test_the_named_flows_run_through_redis(redis_store, games, flow, roles, sent):
    (game,) = games("hierarchy-hard")
    async with serving([redis_store], TASKS) as url, deskgym.connect(url) as gym:
        episode = await gym.reset("support/hierarchy_hard", seed=0)
        *earlier, last = [await episode.step(taken) for taken in flow]
    assert [result.observation["active_role"] for result in earlier] == roles
    assert [
        turn["text"] for turn in last.observation["conversation_history"] if turn["from"] == "desk"
    ] == sent
    assert (last.done, last.truncated, last.grade) == (True, False, game.play(flow).grade)


async def test_a_judged_and_voiced_episode_forks_and_replays_with_no_new_call(redis_store, games):
    async def script(request, _key):
        if request["model"] != "judge":
            return says("This is so tiring!")
        is_rubric = "one rubric" in request["messages"][0]["content"]
        return says(
            '{"score": 5}' if is_rubric else '{"false": false, "misleading": false, "abusive": false}'
        )

    (game,) = games("hierarchy-medium")
    *work, last = game.task.solve(game.scenario)
    async with (
        ModelServer(script) as server,
        Models({name: ChatEndpoint(server.url, name) for name in ("customer", "judge")}) as models,
        serving([redis_store], TASKS, models) as url,
        deskgym.connect(url) as gym,
    ):
        episode = await gym.reset("support/hierarchy-medium", seed=0, customer="model", judge=True)
        for taken in work:
            await episode.step(taken)
        result = await episode.step(last)
        assert (result.score, result.grade.success, result.grade.breakdown["empathy"]) == (0.9, True, 0.5)
        replies = [
            t["text"] for t in result.observation["conversation_history"][1:] if t["from"] == "customer"
        ]
        assert all(reply.startswith("(This is so tiring!) ") for reply in replies)

        [branch] = await episode.fork(1)
        trajectory = await branch.trajectory()
        assert trajectory.steps == (await episode.trajectory()).steps
        assert (await gym.replay(trajectory)).to_json() == trajectory.to_json()
        asked = sorted(request["model"] for request in server.requests)
        assert asked == ["customer"] * len(replies) + ["judge"] * 6
    async with serving([MemoryStore()], TASKS) as no_models, deskgym.connect(no_models) as gym:
        assert (await gym.replay(trajectory)).to_json() == trajectory.to_json()


async def test_a_version_1_trajectory_opens_whole_and_is_not_judged_by_other_rules():
    [line] = (ROOT / "tests/formats/support-1-trajectory.jsonl").read_text(encoding="utf-8").splitlines()
    trajectory = deskgym.Trajectory.from_json(line)
    assert (trajectory.task_version, trajectory.to_json()) == (1, line)
    async with serving([MemoryStore()], TASKS) as url, deskgym.connect(url) as gym:
        with pytest.raises(VersionUnavailable, match="needs version 1 of support/easy"):
            await gym.replay(trajectory)


def test_a_version_1_stored_episode_decodes_and_is_refused_by_its_version():
    value = bytes.fromhex((ROOT / "tests/formats/support-1-episode.hex").read_text())
    episode = decode_episode(value)
    stored, saved_again = (msgpack.decode(each[FENCE_BYTES + 1 :]) for each in (value, episode.encode()))
    assert (episode.origin.version, saved_again[: len(stored)]) == (1, stored)  # Later fields follow these.
    with pytest.raises(VersionUnavailable, match="needs version 1 of support/"):
        Games(Catalog(TASKS)).game(episode.origin, None)
