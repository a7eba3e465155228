"""A scenario that was written from the docs alone, on the real service and a real Redis."""

from pathlib import Path

import pytest
from msgspec import json

from deskgym import connect
from deskgym_tasks import action
from tests.rig.processes import deskgym

SCENARIO = Path(__file__).with_name("fire-drill.yaml")


async def test_a_file_plays_through_the_loss_of_redis_and_replays(launch, redis_server, tmp_path):
    url, recorded = launch("serve", "--port", 0, "--redis", redis_server.url).url, tmp_path / "run.jsonl"
    async with connect(url) as gym:
        episode = await gym.reset(str(SCENARIO), seed=0)
        await episode.step(action("open_email", email_id="question"))
        second = await episode.step(action("open_email", email_id="first_date"))
        assert "New email from Walt Brandt" in second.observation["text"]
        await episode.step(action("delete_email", email_id="draw"))

        assert redis_server.client.dbsize() > 0
        redis_server.client.flushall()

        late = await episode.step(action("open_email", email_id="new_date"))
        assert "Thursday 24 September" in late.observation["text"]
        assert (late.score, late.observation["steps_left"]) == (pytest.approx(0.4 * 0.1**0.5, abs=1e-6), 16)
        for step in (
            action("reply", email_id="question", reply_body="Hi Dana, it has moved.", answer="24 September"),
            action("move_email", email_id="first_date", folder_name="Safety"),
            action("move_email", email_id="new_date", folder_name="Safety"),
            action("flag_email", email_id="invoice"),
            action("submit"),
        ):
            result = await episode.step(step)
        assert (result.done, result.score, result.grade.success) == (True, 1, True)
        recorded.write_bytes(json.encode(await episode.trajectory()))

    replayed = deskgym("replay", recorded)
    assert (replayed.returncode, replayed.stdout) == (0, "1 of 1 trajectories replay byte for byte\n")
