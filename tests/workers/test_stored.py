"""A long episode's earlier moves are packed, and none is lost by it."""

import pytest

import deskgym
from deskgym.errors import VersionUnavailable
from deskgym.protocol import Move
from deskgym_tasks import action
from deskgym_workers.engine import Position
from deskgym_workers.memory_store import MemoryStore
from deskgym_workers.store import FENCE_BYTES
from deskgym_workers.stored import Origin, StoredEpisode, decode_episode, digest_of
from tests.rig.service import serving
from tests.rig.toy import ONE, Count

MOVES = [Move(f'{{"tool":"add","arguments":{{"amount":{n}}}}}', ("yes",) * (n % 3)) for n in range(300)]


class LongCount(Count):
    max_steps = 200


def stored(moves):
    origin = Origin("toy/one", 1, "train", 0, (), None)
    return StoredEpisode(origin, Position(b"", 0, 0), list(moves), digest_of(b"")).encode()


@pytest.mark.parametrize("unpacked", [0, 100])
def test_every_move_is_kept_in_order_and_in_a_fraction_of_the_room(unpacked):
    value = stored(MOVES[:unpacked])
    for count, move in enumerate(MOVES[unpacked:], unpacked + 1):
        episode = decode_episode(value)
        episode.add(move)
        value = episode.encode()
        assert decode_episode(value).moves == MOVES[:count]
        assert episode.latest_moves[-1] == move  # By which a resent step is known.
        assert value[FENCE_BYTES] == (1 if episode.latest_moves == episode.moves else 2)
    assert len(value) < len(stored(MOVES)) / 3


def test_a_later_format_is_refused():
    value = stored(MOVES)
    with pytest.raises(VersionUnavailable, match="format 3; this worker reads 1 and 2"):
        decode_episode(value[:FENCE_BYTES] + b"\3" + value[FENCE_BYTES + 1 :])


async def test_a_long_episode_resumes_whole():
    async with serving([MemoryStore()], [LongCount("toy/long")]) as url, deskgym.connect(url) as gym:
        episode = await gym.reset("toy/long")
        for amount in range(140):
            await episode.step(action("add", amount=amount))
        resumed = await gym.resume(episode.id)
        assert resumed.step_count == 140
        assert (await resumed.step(ONE)).observation["text"] == f"The total is {sum(range(140)) + 1}."
