"""An episode belongs to whoever resumed it last, and no record is too long to carry on from."""

import pytest

import deskgym
from deskgym import errors, opening
from deskgym.protocol import MAX_FRAME_BYTES
from deskgym_workers.memory_store import MemoryStore
from deskgym_workers.store import Limits
from tests.rig.service import serving
from tests.rig.toy import ONE, Count


async def total_after_step(episode):
    return int((await episode.step(ONE)).observation["text"].split()[-1].rstrip("."))


async def crash_after_two_steps(gym):
    """The checkpoint from between them."""
    with pytest.raises(ZeroDivisionError):  # noqa: PT012
        async with await gym.reset("toy/one") as episode:
            await episode.step(ONE)
            saved = episode.checkpoint()
            await episode.step(ONE)
            raise ZeroDivisionError
    await gym.tasks()  # The close has landed.
    return saved


@pytest.mark.parametrize("by", ["checkpoint", "id"])
async def test_exception_loses_no_step(gym, by):
    saved = await crash_after_two_steps(gym)
    async with await gym.resume(saved if by == "checkpoint" else saved["episode"]) as episode:
        assert await total_after_step(episode) == 3
    with pytest.raises(errors.EpisodeClosed):
        await gym.resume(episode.id)


async def test_exception_frees_the_place_and_resuming_takes_one():
    async with (
        serving([MemoryStore(Limits(max_episodes=1))]) as url,
        deskgym.connect(url, patience=0.5) as gym,
    ):
        saved = await crash_after_two_steps(gym)
        async with await gym.reset("toy/one"):
            with pytest.raises(errors.Overloaded):
                await gym.resume(saved)
        assert (await gym.resume(saved)).step_count == 2


async def test_closed_episode_resumes_from_its_checkpoint(gym):
    async with await gym.reset("toy/one") as episode:
        await episode.step(ONE)
    assert await total_after_step(await gym.resume(episode.checkpoint())) == 2


async def test_handing_over_survives_the_first_callers_close(gym):
    async with await gym.reset("toy/one") as first:
        second = await gym.resume(first.checkpoint())
        await second.step(ONE)
    assert await total_after_step(await gym.resume(second.id)) == 2


@pytest.mark.parametrize("resume_is_lost", [False, True])
async def test_close_that_is_sent_again_spares_whoever_has_resumed(redis_server, redis_store, resume_is_lost):
    async with serving([redis_store]) as url, deskgym.connect(url) as old, deskgym.connect(url) as new:
        closed, running = (await old.reset_batch("toy/one", range(2))).episodes
        await closed.close()
        redis_server.client.delete(*redis_server.client.keys(f"*:value:*{closed.id}"))
        resumed = await new.resume(closed.checkpoint())
        await resumed.step(ONE)
        redis_server.client.delete(
            *redis_server.client.keys(f"*:value:*{'' if resume_is_lost else running.id}")
        )
        await running.step(ONE)  # It finds the loss, and so its client sends its old closes again.
        await running.step(ONE)
        assert await total_after_step(resumed) == 2


class Long(Count):
    max_steps = 70


@pytest.mark.slow
async def test_record_longer_than_a_frame_forks_resumes_and_replays():
    large = {**ONE, "metadata": "x" * 130_000}
    async with serving([MemoryStore()], [Long("toy/long")]) as url, deskgym.connect(url) as gym:
        episode = await gym.reset("toy/long")
        for _ in range(65):
            await episode.step(large)
        saved, played = episode.checkpoint(), await episode.trajectory()
        assert len(played.to_json()) > MAX_FRAME_BYTES
        assert (await gym.replay(played)).to_json() == played.to_json()
        [branch] = await episode.fork(1)
        assert await total_after_step(branch) == 66
        await episode.step(ONE)
        assert await total_after_step(await gym.resume(saved)) == 67
        assert await total_after_step(await gym.resume({**saved, "episode": "f" * 32})) == 66


async def test_record_in_parts_begins_again_if_the_store_loses_the_first(
    redis_server, redis_store, monkeypatch
):
    monkeypatch.setattr(opening, "_PART_CHARACTERS", 1)
    async with serving([redis_store]) as url, deskgym.connect(url) as gym:
        episode = await gym.reset("toy/one")
        for _ in range(3):
            await episode.step(ONE)
        call, losses = gym._connection.call, [2, 1]

        def call_after_loss(operation):
            if (
                losses
                and getattr(operation, "known", 0) in (0, 3)
                and (keys := redis_server.client.keys("*:value:*"))
            ):
                losses.pop()
                redis_server.client.delete(*keys)
            return call(operation)

        monkeypatch.setattr(gym._connection, "call", call_after_loss)
        assert (await total_after_step(episode), losses) == (4, [])
