"""Scripts for a model that plays the toy family."""

import json
import re

from aiohttp import web

import deskgym
from tests.rig.model_server import says


def call(name, **arguments):
    return {"id": name, "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}


def target(body):
    return int(re.search(r"Count to (\d+)", json.dumps(body))[1])


async def solving(body, _key):
    if "tools" in body:
        return says("Easy.", tool_calls=[call("add", amount=target(body)), call("done")])
    first = len(body["messages"]) == 2
    return says(
        json.dumps({"tool": "add", "arguments": {"amount": target(body)}} if first else {"tool": "done"})
    )


def answering(status, text):
    async def script(body, _key):
        first = len(body["messages"]) == 2
        return says(tool_calls=[call("add", amount=2)]) if first else web.Response(status=status, text=text)

    return script


def read(out):
    return sorted(deskgym.read_trajectories(out), key=lambda trajectory: (trajectory.seed, trajectory.task))
