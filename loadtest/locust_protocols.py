"""The three ways to play an episode, as blocking clients.

None of them retries a refusal, as deskgym's own client does: a load test is there to count those.
"""

import json
from abc import ABC, abstractmethod
from itertools import count
from typing import Any

from geventhttpclient import HTTPClient
from msgspec import msgpack
from websockets.sync.client import connect

from deskgym.episode_ids import new_episode_id
from deskgym.protocol import SOCKET_PATH, Setup
from deskgym_tasks import Action

TIMEOUT = 60


class Refused(Exception):
    """Its text is only the error's code, so that Locust groups like failures."""


class Client(ABC):
    name: str

    @abstractmethod
    def __init__(self, url: str, headers: dict[str, str]) -> None: ...

    @abstractmethod
    def reset(self, task: str, seed: int) -> None: ...

    @abstractmethod
    def step(self, action: Action) -> float:
        """The reward."""

    @abstractmethod
    def grade(self) -> float:
        """The score."""

    @abstractmethod
    def close(self) -> None:
        """Free the episode, if there is one."""

    @abstractmethod
    def hang_up(self) -> None: ...


class _OnSocket(Client):
    path: str

    def __init__(self, url: str, headers: dict[str, str]) -> None:
        self._socket = connect(
            url.replace("http", "ws", 1) + self.path,
            additional_headers=headers,
            compression=None,
            proxy=None,
            open_timeout=TIMEOUT,
            ping_interval=None,
        ).__enter__()

    def hang_up(self) -> None:
        self._socket.close()


class Native(_OnSocket):
    name, path = "native", SOCKET_PATH
    _ids = count()
    _episode = _digest = ""

    def reset(self, task: str, seed: int) -> None:
        self._episode = new_episode_id(Setup(task, seed))
        [opening] = self._call("open", setup={"task": task, "seed": seed})["turns"]
        self._digest = opening["digest"]

    def step(self, action: Action) -> float:
        turn = self._call("step", digest=self._digest, action=json.dumps(action))
        self._digest = turn["digest"]
        return turn["result"]["reward"]

    def grade(self) -> float:
        return self._call("grade", digest=self._digest)["score"]

    def close(self) -> None:
        if self._episode:
            self._call("close")
            self._episode = ""

    def _call(self, operation: str, **fields: object) -> Any:
        asked = next(self._ids)
        self._socket.send(msgpack.encode([[asked, {"op": operation, "episode": self._episode, **fields}]]))
        while True:  # A user who was stopped in the middle of a call has left its reply unread.
            for answered, fault, value in msgpack.decode(self._socket.recv(TIMEOUT)):
                if answered in (asked, None):
                    if fault:
                        raise Refused(fault["code"])
                    return value


class OpenEnvSocket(_OnSocket):
    name, path = "ws", "/ws"

    def reset(self, task: str, seed: int) -> None:
        self._ask(type="reset", data={"task": task, "seed": seed})

    def step(self, action: Action) -> float:
        return self._ask(type="step", data=action)["reward"]

    def grade(self) -> float:
        return self._ask(type="state")["score"]

    def close(self) -> None:
        """The next reset frees it, and so does hanging up."""

    def _ask(self, **message: object) -> Any:
        self._socket.send(json.dumps(message))
        reply = json.loads(self._socket.recv(TIMEOUT))
        if reply["type"] == "error":
            raise Refused(reply["data"]["message"].partition(":")[0])
        return reply["data"]


class Http(Client):
    name = "http"

    def __init__(self, url: str, headers: dict[str, str]) -> None:
        self._headers = headers | {"Content-Type": "application/json"}
        self._client = HTTPClient.from_url(url, connection_timeout=TIMEOUT, network_timeout=TIMEOUT)
        self._whose: dict[str, str] = {}

    def reset(self, task: str, seed: int) -> None:
        self._post("/reset", task=task, seed=seed)

    def step(self, action: Action) -> float:
        return self._post("/step", action=action)["reward"]

    def grade(self) -> float:
        return self._post("/grade")["score"]

    def close(self) -> None:
        if self._whose:
            self._post("/close")
            self._whose = {}

    def hang_up(self) -> None:
        self._client.close()

    def _post(self, path: str, **fields: object) -> Any:
        with self._client.post(path, json.dumps(self._whose | fields), self._headers) as response:
            body = response.read()
        if response.status_code != 200:
            is_ours = response.get("content-type") == "application/json"
            raise Refused(json.loads(body)["code"] if is_ours else f"HTTP {response.status_code}")
        reply = json.loads(body)
        self._whose |= {name: reply[name] for name in ("episode_key", "position") if name in reply}
        return reply
