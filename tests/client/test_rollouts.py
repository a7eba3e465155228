import asyncio
import itertools
from contextlib import aclosing
from weakref import WeakKeyDictionary

import pytest

import deskgym
from deskgym import Trajectory, errors
from deskgym_tasks import action
from tests.rig.toy import DONE, ONE, solver


async def collect(run):
    return [trajectory async for trajectory in run]


async def test_groups_come_together_and_concurrency_is_bounded(gym):
    playing, most = set(), 0

    async def policy(episode):
        nonlocal most
        playing.add(episode.id)
        most = max(most, len(playing))
        await asyncio.sleep(0.001 * (episode.seed % 3))
        if (chosen := solver(episode)) == DONE:
            playing.remove(episode.id)
        return chosen

    played = await collect(gym.rollouts(policy, "toy/one", range(12), group_size=4, concurrency=7))
    groups = [(seed, len(list(group))) for seed, group in itertools.groupby(t.seed for t in played)]
    assert sorted(groups) == [(seed, 4) for seed in range(12)]
    assert {(t.status, t.score, t.success) for t in played} == {("finished", 1.0, True)}
    assert most == 7


async def test_failures_stay_apart_and_have_no_score(gym):
    async def policy(episode):
        if episode.step_count == 1:
            match episode.seed:
                case 0:
                    raise RuntimeError("out of memory")
                case 1:
                    return action("bug")
                case 2:
                    raise asyncio.CancelledError
                case 3:
                    return None
        return solver(episode)

    played = sorted(await collect(gym.rollouts(policy, "toy/one", range(5))), key=lambda t: t.seed)
    assert [(t.status, t.error and t.error.code, t.score) for t in played] == [
        ("failed", "policy_error", None),
        ("failed", "internal", None),
        ("failed", "policy_error", None),
        ("finished", None, 0.142857),
        ("finished", None, 1.0),
    ]
    for trajectory in played:
        assert (
            await gym.replay(Trajectory.from_json(trajectory.to_json()))
        ).to_json() == trajectory.to_json()


async def test_bad_request_stops_the_run(gym):
    with pytest.raises(errors.UnknownTask):
        await collect(gym.rollouts(solver, "nothing", itertools.count()))


async def test_leaving_early_closes_every_episode(url):
    seen = set()

    def policy(episode):
        seen.add(episode.id)
        return solver(episode)

    async with (
        deskgym.connect(url) as gym,
        aclosing(gym.rollouts(policy, "toy", itertools.count(), concurrency=8)) as run,
    ):
        await anext(run)
    async with deskgym.connect(url) as gym:
        assert len(seen) >= 8
        for episode_id in seen:
            with pytest.raises(errors.EpisodeClosed):
                await gym.resume(episode_id)


async def test_batch_moves_in_lock_step(gym):
    async with await gym.reset_batch("toy/one", [0, 1], group_size=2) as batch:
        assert [o["text"] for o in batch.observations] == ["Count to 4."] * 2 + ["Count to 5."] * 2
        results = await batch.step([ONE, DONE, None, ONE])
        assert [result and result.score for result in results] == [0.25, 0.0, None, 0.2]
        with pytest.raises(errors.BadRequest, match="expected 4 actions"):
            await batch.step([ONE])
        with pytest.raises(deskgym.BatchError) as raised:
            await batch.step([ONE, ONE, action("bug"), None])
        assert [type(o) for o in raised.value.outcomes[:3]] == [
            deskgym.StepResult,
            type(None),
            errors.ServiceError,
        ]
        await batch.step([DONE] * 4)
        assert batch.done
        assert [grade.score for grade in await batch.grade()] == [0.5, 0.0, 0.0, 0.2]


async def test_calls_made_together_share_a_job(gym, store, monkeypatch):
    batch, jobs, submit = await gym.reset_batch("toy/one", range(256)), [], store.submit

    async def counting(new):
        jobs.extend(new)
        await submit(new)

    monkeypatch.setattr(store, "submit", counting)
    await batch.step([ONE] * 256)
    assert len(jobs) == 2


async def test_blocking_policy_can_keep_a_memory_for_each_episode(url):
    calls = WeakKeyDictionary()

    def policy(episode):
        calls[episode] = calls.get(episode, 0) + 1
        return ONE if calls[episode] <= 2 else None

    def work():
        with deskgym.connect_blocking(url) as gym:
            return [len(trajectory.steps) for trajectory in gym.rollouts(policy, "toy/one", range(3))]

    assert await asyncio.to_thread(work) == [2, 2, 2]


async def test_blocking_facade_works_from_threads_and_inside_a_running_loop(url):
    def work():
        with deskgym.connect_blocking(url) as gym:
            with gym.reset("toy/one", seed=0) as episode:
                episode.step(ONE)
                [branch] = episode.fork(1)
                assert (branch.step(ONE).score, episode.grade().score) == (0.5, 0.25)
            with gym.reset_batch("toy/one", [0]) as batch:
                assert (len(batch), batch.episodes[0].step(ONE).score) == (1, 0.25)
            with pytest.raises(errors.UnknownTask):
                gym.reset("nothing")
            unfinished = gym.rollouts(solver, "toy", itertools.count(), concurrency=2)
            next(unfinished)
            return [t.score for t in gym.rollouts(solver, "toy", range(6), group_size=2, concurrency=4)]

    async def as_in_a_notebook():
        return work()

    assert await asyncio.to_thread(asyncio.run, as_in_a_notebook()) == [1.0] * 12
