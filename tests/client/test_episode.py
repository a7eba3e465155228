import asyncio
import json

import pytest

import deskgym
from deskgym import errors
from deskgym_tasks import action, support
from deskgym_workers.memory_store import MemoryStore
from tests.rig.service import serving
from tests.rig.toy import DONE, ONE


async def test_episode_from_reset_to_close(gym):
    async with await gym.reset("toy/one", seed=0) as episode:
        assert deskgym.Observation(**episode.observation).text == "Count to 4."
        assert [tool["name"] for tool in episode.tools][:2] == ["add", "done"]
        result = await episode.step(deskgym.Action(tool="add", arguments={"amount": 3}))
        assert (result.reward, result.score, result.done) == (0.74, 0.75, False)
        assert (await episode.grade()).breakdown == {"near": 0.75}
        await episode.step(ONE)
        assert (await episode.step(DONE)).done
        state = await episode.state()
        assert (state.step_count, state.total_reward, state.score, state.done) == (3, 1.47, 1.0, True)
        with pytest.raises(errors.EpisodeFinished):
            await episode.step(ONE)
    with pytest.raises(errors.EpisodeClosed):
        await gym.resume(episode.id)


async def test_family_name_takes_its_tiers_in_turn(gym):
    assert [(await gym.reset("toy", seed)).task for seed in range(3)] == ["toy/one", "toy/two", "toy/one"]


@pytest.mark.parametrize(
    ("task", "options", "error", "message"),
    [
        ("toy/on", {}, errors.UnknownTask, "did you mean 'toy/one'"),
        ("toy/one", {"sede": 1}, errors.BadOption, "no option 'sede'"),
        ("toy/one", {"reward": "big"}, errors.BadOption, "shaped, score"),
        ("toy/one", {"seed": -1}, errors.BadOption, "seed must be"),
        ("toy/one", {"seed": 1.5}, errors.BadOption, "seed must be"),
        ("toy/one", {"split": "dev"}, errors.BadOption, "split must be"),
        ("toy/one", {"judge": True}, errors.NoModel, "DESKGYM_JUDGE_URL"),
    ],
)
async def test_bad_reset_is_refused_and_its_neighbour_is_not(gym, task, options, error, message):
    bad, good = await asyncio.gather(gym.reset(task, **options), gym.reset("toy/one"), return_exceptions=True)
    assert isinstance(bad, error)
    assert message in str(bad)
    assert (await good.step(ONE)).observation["text"] == "The total is 1."


async def test_bug_in_a_task_is_an_exception_that_hides_its_text(gym):
    episode = await gym.reset("toy/one")
    with pytest.raises(errors.ServiceError, match=r"^KeyError in the worker; see its log$"):
        await episode.step(action("bug"))
    assert (await episode.step(ONE)).observation["steps_left"] == 11


async def test_forks_are_independent(gym):
    parent = await gym.reset("toy/one", seed=0)
    await parent.step(ONE)
    await parent.step(ONE)
    branches = [*await parent.fork(2), *await parent.fork(1, at_step=1), *await parent.fork(1, at_step=0)]
    await parent.close()
    results = [await branch.step(action("add", amount=10 * n)) for n, branch in enumerate(branches)]
    assert [r.observation["text"] for r in results] == [f"The total is {total}." for total in (2, 12, 21, 30)]
    with pytest.raises(errors.BadOption, match="from 0 to 2"):
        await parent.fork(1, at_step=3)


async def test_checkpoint_resumes_on_another_client_where_the_episode_now_is(gym, url):
    episode = await gym.reset("toy/one", seed=0, reward="score")
    await episode.step(ONE)
    saved = json.dumps(episode.checkpoint())
    await episode.step(ONE)
    async with deskgym.connect(url.replace("ws:", "http:")) as other:
        for handle in (json.loads(saved), episode.id):
            assert (await other.resume(handle)).steps == episode.steps
        assert (await (await other.resume(episode.id)).step(ONE)).reward == 0.25


async def test_resuming_what_never_was_is_refused(gym):
    saved = (await gym.reset("toy/one", seed=0)).checkpoint()
    saved["episode"], saved["record"]["setup"]["seed"] = "f" * 32, 1
    with pytest.raises(errors.BadRecord, match="digest"):
        await gym.resume(saved)
    with pytest.raises(errors.BadRecord, match="format"):
        await gym.resume({**saved, "format": 2})
    with pytest.raises(errors.UnknownEpisode):
        await gym.resume("f" * 32)
    saved["record"]["setup"]["task_version"] = 7
    with pytest.raises(errors.VersionUnavailable, match="needs version 7 of toy/one"):
        await gym.resume(saved)


async def test_second_caller_cannot_overwrite_a_step(gym):
    mine = await gym.reset("toy/one", seed=0)
    theirs = await gym.resume(mine.checkpoint())
    await theirs.step(action("add", amount=2))
    with pytest.raises(errors.Conflict, match="now at step 1"):
        await mine.step(ONE)
    assert (await mine.step(ONE)).observation["text"] == "The total is 3."


async def test_episode_takes_one_call_at_a_time(gym):
    episode = await gym.reset("toy/one")
    _, second = await asyncio.gather(episode.step(ONE), episode.step(ONE), return_exceptions=True)
    assert isinstance(second, errors.Busy)
    assert (await episode.state()).step_count == 1


@pytest.mark.parametrize(("then", "total"), [(ONE, 1), (action("add", amount=2), 3)])
async def test_cancelled_step_applies_exactly_once(gym, then, total):
    episode = await gym.reset("toy/one")
    stepping = asyncio.create_task(episode.step(ONE))
    await asyncio.sleep(0)
    stepping.cancel()
    await asyncio.wait([stepping])
    assert (await episode.step(then)).observation["text"] == f"The total is {total}."


async def test_client_refuses_another_event_loop(gym):
    with pytest.raises(errors.BadRequest, match="another event loop"):
        await asyncio.to_thread(asyncio.run, gym.tasks())


async def test_episode_lists_only_the_tools_of_the_role_that_it_plays():
    async with serving([MemoryStore()], support.TASKS) as url, deskgym.connect(url) as gym:
        for role, offered in [("all", True), ("supervisor", False), ("support_agent", True)]:
            episode = await gym.reset("support/hierarchy-easy", role=role)
            assert ("respond" in [tool["name"] for tool in episode.tools]) == offered
