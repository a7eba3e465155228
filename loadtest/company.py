"""What the company's hardest day costs: `python -m loadtest.company`. It runs in one process."""

import argparse
import gc
from statistics import fmean
from time import process_time

import psutil
from msgspec import json, msgpack

from deskgym.protocol import Move, Setup, Turn
from deskgym_tasks.backdrop import COMPANIES
from deskgym_tasks.catalog import Catalog
from deskgym_workers.games import Games
from deskgym_workers.stored import StoredEpisode, chain

SEEDS_A_COMPANY = 8


def timed(function, *arguments):
    began = process_time()
    return function(*arguments), process_time() - began


class Clocked:
    """Stands in for a task, and adds up the time spent in it."""

    def __init__(self, task):
        self.task, self.spent = task, 0.0

    def __getattr__(self, name):
        return getattr(self.task, name)

    def act(self, *arguments):
        return self._clock(self.task.act, arguments)

    def grade(self, *arguments):
        return self._clock(self.task.grade, arguments)

    def _clock(self, method, arguments):
        result, spent = timed(method, *arguments)
        self.spent += spent
        return result


def stored_bytes(origin, played, actions):
    digest = chain(origin, None, played.opening)
    last = msgpack.encode(Turn(played.results[-1], digest))
    episode = StoredEpisode(origin, played.position, [], digest, digest, last)
    for action in actions:
        episode.add(Move(json.encode(action).decode()))
    return len(episode.encode())


def costs(games, task_id, level, seeds):
    task = games.catalog.pick(task_id, 0).configured({"level": level})
    builds, resets, steps, own, sizes = [], [], [], [], []
    for seed in range(seeds):
        if seed % SEEDS_A_COMPANY == 0:
            builds.append(timed(lambda seed: task.solve(task.scenario("train", seed)), seed)[1])
        origin = games.origin(Setup(task_id, seed, options={"level": level}))
        game, generating = timed(games.game, origin, None)
        resets.append(generating + timed(game.start)[1])
        # Solved on a copy, so that the timed play meets the scenario as its first episode does.
        actions = task.solve(task.scenario("train", seed))
        game.task = clocked = Clocked(task)
        played, playing = timed(game.play, actions)
        game.task = task
        own.append(clocked.spent / len(actions))
        steps.append(playing / len(actions))
        sizes.append(stored_bytes(origin, played, actions))
    print(f"Building a company, with its first episode: {fmean(builds) * 1e3:.0f} ms")
    print(f"A reset, with its company cached: {fmean(resets) * 1e3:.2f} ms")
    print(f"A step: {fmean(own) * 1e6:.0f} µs in the task, and {fmean(steps) * 1e6:.0f} µs with the engine")
    print(f"A finished episode, as stored: {fmean(sizes) / 1e3:.1f} kB, at most {max(sizes) / 1e3:.1f}")


def memory(games, task_id, level, seeds):
    """Every company of every size, with its index, and as many played scenarios as the cache keeps."""
    every_company = range(0, COMPANIES * SEEDS_A_COMPANY, SEEDS_A_COMPANY)
    for played_level, played_seeds in ((0, every_company), (3, every_company), (level, range(seeds))):
        for split in ("train", "test"):
            for seed in played_seeds:
                game = games.game(games.origin(Setup(task_id, seed, split, {"level": played_level})), None)
                game.task.solve(game.scenario)
    gc.collect()
    print(f"The process, with its caches full: {psutil.Process().memory_info().rss / 1e6:.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--task", default="company/day")
    parser.add_argument("--level", type=int, default=9)
    parser.add_argument("--seeds", type=int, default=80)
    parser.add_argument("--memory", action="store_true", help="fill the caches too, which takes minutes")
    asked, games = parser.parse_args(), Games(Catalog.installed())
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)  # As a worker has it.
    costs(games, asked.task, asked.level, asked.seeds)
    if asked.memory:
        memory(games, asked.task, asked.level, COMPANIES * SEEDS_A_COMPANY)


if __name__ == "__main__":
    main()
