import aiohttp
import pytest

import deskgym
from deskgym_workers.memory_store import MemoryStore
from deskgym_workers.store import Limits
from tests.rig.service import serving
from tests.rig.toy import ONE

ANN, BO = "a-token-of-anns-own", "a-token-of-bos-own-"


async def post(url, path, token=None, **body):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    async with aiohttp.request("POST", url.replace("ws", "http") + path, json=body, headers=headers) as reply:
        return reply.status, await reply.json()


async def test_freeing_reaches_every_kind_of_episode_of_one_token_and_a_living_client_goes_on(store):
    async with (
        serving([store], tokens=[ANN, BO]) as url,
        deskgym.connect(url, token=ANN) as ann,
        deskgym.connect(url, token=BO) as bo,
    ):
        living, _ = await ann.reset("toy/one"), await bo.reset("toy/one")
        await living.step(ONE)
        _, started = await post(url, "/reset", ANN, task="toy/one")
        assert await post(url, "/v1/free", ANN, idle=300) == (200, {"freed": 0, "kept": 2})
        assert await post(url, "/v1/free", ANN, idle=0) == (200, {"freed": 2, "kept": 0})
        assert await post(url, "/v1/free", BO, idle=300) == (200, {"freed": 0, "kept": 1})
        assert (await post(url, "/grade", ANN, episode_key=started["episode_key"]))[0] == 404
        assert (await living.step(ONE)).observation["text"] == "The total is 2."


async def test_freed_places_go_to_the_next_trainer():
    async with serving([MemoryStore(Limits(max_episodes=1))]) as url, deskgym.connect(url) as gym:
        await post(url, "/reset", task="toy/one")
        await gym.reset("toy/one")
        await post(url, "/v1/free", idle=0)
        assert (await gym.reset("toy/one")).step_count == 0


@pytest.mark.parametrize(
    ("settings", "body", "status"),
    [
        ({"public": True}, {"idle": 0}, 403),
        ({"tokens": [ANN]}, {"idle": 0}, 401),
        ({}, {}, 422),
        ({}, {"idle": -1}, 422),
    ],
)
async def test_stranger_or_bad_request_frees_nothing(settings, body, status):
    async with serving([MemoryStore()], **settings) as url:
        _, started = await post(url, "/reset", ANN, task="toy/one")
        assert (await post(url, "/v1/free", **body))[0] == status
        assert (await post(url, "/grade", ANN, episode_key=started["episode_key"]))[0] == 200
