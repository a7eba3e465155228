"""The `solve` operation, by which the page shows the solver."""

import pytest
from msgspec import msgpack
from websockets.sync.client import connect

EPISODE = "an-episode-for-the-solver"
SETUP = {"task": "support/hierarchy-medium", "seed": 4, "split": "test", "options": {"role": "supervisor"}}


def call(socket, **operation):
    socket.send(msgpack.encode([[1, operation]]))
    [[_id, fault, value]] = msgpack.decode(socket.recv())
    return fault or value


@pytest.fixture(params=["embedded", "with workers"])
def serve(request, launch):
    redis = [] if request.param == "embedded" else ["--redis", request.getfixturevalue("redis_server").url]
    return lambda *flags: connect(launch("serve", "--port", 0, *redis, *flags).url + "/v1/socket")


def test_the_solver_is_off_until_the_operator_allows_it(serve):
    with serve() as socket:
        fault = call(socket, op="solve", setup=SETUP)
    assert (fault["code"], fault["retryable"]) == ("unauthorized", False)
    assert "--show-solver" in fault["message"]


def test_the_solvers_actions_fit_the_setup_and_earn_a_full_score(serve):
    with serve("--show-solver") as socket:
        moves = [[action, []] for action in call(socket, op="solve", setup=SETUP)]
        turns = call(socket, op="open", episode=EPISODE, setup=SETUP, moves=moves)["turns"]
        assert call(socket, op="solve", setup={"task": "nothing/here"})["code"] == "unknown_task"
    assert not any(turn["result"]["observation"]["error"] for turn in turns)
    assert (turns[-1]["result"]["score"], turns[-1]["result"]["done"]) == (1.0, True)
