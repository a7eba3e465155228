"""Nothing that a caller sends makes a worker or Redis grow without bound."""

import asyncio
import gc

import pytest

import deskgym
from deskgym import errors
from deskgym.protocol import Setup
from deskgym_tasks.catalog import Catalog
from deskgym_workers import fast_lane
from deskgym_workers.engine import Game
from deskgym_workers.games import Games
from deskgym_workers.memory_store import MemoryStore
from deskgym_workers.store import ANY_WORKER, POLL_SECONDS
from tests.rig.processes import ROOT
from tests.rig.service import serving
from tests.rig.toy import DONE, ONE

MB = 2**20
LARGE_STEP = {**ONE, "metadata": "x" * 100_000}
SCENARIO = (ROOT / "examples/contract-review.yaml").read_text()


def used(redis_server):
    return redis_server.client.info("memory")["used_memory"]


def game_of(games, text, seed=0, **options):
    return games.game(games.origin(Setup("", seed, options=options, scenario=text)), text)


def test_every_seed_of_a_scenario_file_shares_one_game():
    games = Games(Catalog.installed())
    assert len({game_of(games, SCENARIO.encode().decode(), seed) for seed in range(50)}) == 1
    assert game_of(games, SCENARIO, reward="score") is not game_of(games, SCENARIO)


def test_scenario_files_are_kept_up_to_a_total_size(monkeypatch):
    monkeypatch.setattr("deskgym_workers.games._FILE_TEXT_KEPT", 350_000)
    games = Games(Catalog.installed())
    made = {id(game_of(games, f"{SCENARIO}\n# {number} {'x' * 100_000}").scenario) for number in range(10)}
    gc.collect()
    assert sum(type(each) is Game and id(each.scenario) in made for each in gc.get_objects()) == 3


async def test_nearly_full_redis_refuses_new_episodes_and_lets_running_ones_finish(redis_server, redis_store):
    async with serving([redis_store]) as url, deskgym.connect(url, patience=2) as gym:
        running = await gym.reset("toy/one")
        redis_server.client.setrange("ballast", 40 * MB, "x")
        redis_server.client.config_set("maxmemory", round(used(redis_server) / 0.9))
        await asyncio.sleep(POLL_SECONDS)
        with pytest.raises(errors.Overloaded, match="nearly out of memory"):
            await gym.reset("toy/one")
        assert (await running.step(DONE)).done


@pytest.mark.slow
async def test_running_episodes_stop_at_maxmemory_and_go_on_once_others_close(redis_server, redis_store):
    async def grow(episode):
        for _ in range(11):
            await episode.step(LARGE_STEP)

    async with serving([redis_store]) as url, deskgym.connect(url, patience=2) as gym:
        survivor, *others = (await gym.reset_batch("toy/one", range(40))).episodes
        await survivor.step(ONE)
        redis_server.client.config_set("maxmemory", 12 * MB)  # They would take 44.
        outcomes = await asyncio.gather(*map(grow, others), return_exceptions=True)
        assert any(isinstance(each, errors.Overloaded) and "maxmemory" in str(each) for each in outcomes)
        assert sum(map(redis_server.client.strlen, redis_server.client.keys("*:value:*"))) < 12 * MB

        redis_server.client.config_set("maxmemory", used(redis_server) // 2)
        async with deskgym.connect(url) as patient:
            assert (await survivor.grade()).score > 0
            await asyncio.gather(*(episode.close() for episode in others))
            redis_server.client.config_set("maxmemory", 12 * MB)
            resumed = await patient.resume(survivor.checkpoint())
            assert (await resumed.step(ONE)).observation["text"] == "The total is 2."


async def test_full_redis_queues_only_a_few_jobs(redis_server, redis_store):
    redis_server.client.config_set("maxmemory", 1)
    await redis_store.submit([(ANY_WORKER, b"close")] * 2)
    with pytest.raises(errors.Overloaded, match="out of memory"):
        await redis_store.submit([(ANY_WORKER, b"one too many")])


async def test_small_calls_on_large_episodes_are_committed_in_parts(monkeypatch):
    class Watched(MemoryStore):
        largest = 0

        async def commit(self, claims, outcome):
            self.largest = max(self.largest, sum(len(write.value) for write in outcome.writes.values()))
            return await super().commit(claims, outcome)

    monkeypatch.setattr(fast_lane, "MAX_COMMIT_BYTES", 250_000)
    store = Watched()
    async with serving([store]) as url, deskgym.connect(url) as gym:
        batch = await gym.reset_batch("toy/one", range(20))
        await batch.step([LARGE_STEP] * 20)
        assert {result.observation["text"] for result in await batch.step([ONE] * 20)} == {"The total is 2."}
    assert store.largest < 400_000
