"""The whole grade reaches the trainer in every dialect, and none of it the agent."""

import json

import pytest

from deskgym.models import State
from deskgym_tasks import Explanation, Grade, Toolbox, action
from deskgym_workers.memory_store import MemoryStore
from tests.rig.http import caller
from tests.rig.service import serving
from tests.rig.toy import DONE, Count, add, bug, done

RESET = {"seed": 0, "level": 7, "reward": "signed"}
TOO_MUCH = action("add", amount=5)
LIVE = {"score": 0, "signed_score": -0.25, "skills": {}, "notes": []}
OVER = LIVE | {"skills": {"stopping": False}, "notes": ["The target was 4."]}


class Levelled(Count):
    """Counting past the target does harm. A level is the step limit, and the higher one has another tool."""

    def __init__(self):
        self.id = "toy/levelled"
        self.choices = {"level": (3, 7)}

    @property
    def tools(self):
        return Toolbox(add, done, bug) if self.option("level") == 7 else Toolbox(add, done)

    def step_limit(self, scenario):
        return self.option("level")

    def models(self):
        return []

    def prompts(self, scenario, state, last_step):
        return []

    def grade(self, scenario, state):
        signed = state.total / scenario if state.total <= scenario else -state.total / 20
        return Grade(max(signed, 0), signed == 1, signed, signed_score=signed)

    def explain(self, scenario, state):
        return Explanation({"stopping": state.total == scenario}, [f"The target was {scenario}."])


@pytest.fixture
async def http():
    async with serving([MemoryStore()], [Levelled()]) as url, caller(url) as opened:
        yield opened


def tells_nothing(*shown):
    return not any(
        word in json.dumps(shown) for word in ("score", "reward", "seed", "stopping", "target was")
    )


def has_level_7(observation):
    return (observation["steps_left"], len(observation["metadata"]["tools"])) == (7, 3)


@pytest.mark.parametrize("in_session", [False, True])
async def test_on_a_socket(http, in_session):
    async with http.session.ws_connect(
        f"{http.url}/ws", params=await http.new_session() if in_session else {}
    ) as socket:
        for kind, data in [("reset", RESET), ("step", TOO_MUCH), ("state", None), ("step", DONE)]:
            await socket.send_json({"type": kind, "data": data})
        opening, first, state, last = [(await socket.receive_json())["data"] for _ in range(4)]
    assert (has_level_7(opening["observation"]), first["reward"]) == (True, -0.25)
    assert state.keys() == {*State.model_fields, "grade"}
    assert state["grade"].items() >= LIVE.items()
    assert last["metadata"]["grade"].items() >= OVER.items()
    assert tells_nothing(*(reply["observation"] for reply in (opening, first, last)))


async def test_over_http(http):
    opening = await http.post("/reset", **RESET)
    first = await http.post("/step", action=TOO_MUCH)
    assert (has_level_7(opening["observation"]), first["reward"]) == (True, -0.25)
    assert (await http.get("/grade")).items() >= LIVE.items()
    last = await http.post("/step", action=DONE)
    assert last["metadata"]["grade"] == await http.get("/grade") == (await http.get("/state"))["grade"]
    assert last["metadata"]["grade"].items() >= OVER.items()
    assert tells_nothing(*(reply["observation"] for reply in (opening, first, last)))


async def test_over_mcp(http):
    url = (await http.post("/reset", **RESET))["mcp_url"]
    shown = [await http.rpc(url, method) for method in ("initialize", "tools/list")]
    for move in (TOO_MUCH, DONE, DONE):
        shown.append(await http.rpc(url, "tools/call", name=move["tool"], arguments=move["arguments"]))
    assert ('"steps_left":7' in shown[0]["result"]["instructions"], len(shown[1]["result"]["tools"])) == (
        True,
        3,
    )
    assert (await http.get("/grade")).items() >= OVER.items()
    assert tells_nothing(*shown)
