"""HTTP and MCP players. They hold no record, so a loss may end an episode, but never change its grade."""

import asyncio
import secrets
from collections import Counter
from contextlib import suppress
from random import Random
from time import monotonic
from typing import Any, Self

import aiohttp
import msgspec

from deskgym_tasks import Action
from deskgym_workers.engine import Game, Position
from loadtest.faults.checker import Checker

_STYLES = ("request_id", "position", "mcp")
_LOSSES = ("episode_lost", "unknown_episode")
_PATIENCE = 120
_LONGEST_THOUGHT = 0.1
_LONGEST_WAIT_TO_GRADE = 2.0  # So that some episodes are lost between their last step and their grade.

Json = dict[str, Any]


class Refused(Exception):
    """The message is the error's code."""


class HttpPlayers:
    def __init__(self, url: str, checker: Checker) -> None:
        self.outcomes: Counter[str] = Counter()
        """How many episodes were `graded`, and how many `lost`."""
        self._url = url.replace("ws:", "http:")
        self._checker = checker
        self._keys: list[str] = []

    async def __aenter__(self) -> Self:
        self._session = aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar())
        return self

    async def __aexit__(self, error_type: object, *_: object) -> None:
        async with self._session:
            while self._keys and not error_type:  # A rollback revives closed episodes, which would expire.
                keys, self._keys = self._keys[:64], self._keys[64:]
                await asyncio.gather(*(self._post("/close", episode_key=key) for key in keys))

    async def keep_playing(self, rng: Random) -> None:
        checker = self._checker
        while not checker.stopping:
            losses = checker.losses
            try:
                self.outcomes[await self._play(rng)] += 1
            except Refused as refusal:
                self.outcomes["lost"] += 1
                if str(refusal) not in _LOSSES or (checker.losses == losses and losses % 2 == 0):
                    checker.violations.append(f"an HTTP episode ended with {refusal}")

    async def _play(self, rng: Random) -> str:
        seed, game, plan = self._checker.draw(rng)
        once = {"Idempotency-Key": secrets.token_hex(16)}
        started = await self._post("/reset", once, task=game.task.id, seed=seed)
        key, style = started["episode_key"], rng.choice(_STYLES)
        self._keys.append(key)
        ends = []
        try:
            if style == "mcp":
                ends = await self._as_agent(started["mcp_url"], game, plan, rng)
            else:
                ends = [await self._as_trainer(started, style, game, plan, rng)]
            await asyncio.sleep(rng.uniform(0, _LONGEST_WAIT_TO_GRADE))
            grade = await self._post("/grade", episode_key=key)
            self._expect(grade, [game.grade(end) for end in ends], f"{style} grade")
        except Refused as refusal:
            if len(ends) > 1 and str(refusal) == "episode_closed":  # By a gateway that failed the agent.
                return "lost"
            raise
        finally:
            await self._post("/close", episode_key=key)
        return "graded"

    async def _as_trainer(
        self, started: Json, style: str, game: Game, plan: list[Action], rng: Random
    ) -> Position:
        (position, _), reply = game.start(), started
        for number, move in enumerate(plan):
            if position.done:
                break
            await asyncio.sleep(rng.uniform(0, _LONGEST_THOUGHT))
            mark = {style: reply["position"] if style == "position" else str(number)}
            reply = await self._post("/step", episode_key=started["episode_key"], action=move, **mark)
            position, result = game.step(position, move)
            self._expect(
                [reply["observation"], reply["reward"]], [[result.observation, result.reward]], style
            )
        return position

    async def _as_agent(self, url: str, game: Game, plan: list[Action], rng: Random) -> list[Position]:
        """Where the episode may have ended. Like a careless harness, this tells the trainer of no error."""
        position, _ = game.start()
        for move in plan:
            if position.done:
                break
            await asyncio.sleep(rng.uniform(0, _LONGEST_THOUGHT))
            call = {"name": move["tool"], "arguments": move["arguments"]}
            reply = await self._send(
                url, {}, {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
            )
            after, result = game.step(position, move)
            if "result" not in reply:
                return [position, after]
            self._expect(reply["result"]["structuredContent"], [result.observation], "mcp")
            position = after
        return [position]

    async def _post(self, path: str, headers: Json | None = None, **body: object) -> Json:
        give_up_at = monotonic() + _PATIENCE
        while (reply := await self._send(self._url + path, headers or {}, body)).get("retryable"):
            if monotonic() > give_up_at:
                break
            await asyncio.sleep(0.1)
        if "code" in reply:
            raise Refused(reply["code"])
        return reply

    async def _send(self, url: str, headers: Json, body: Json) -> Json:
        with suppress(aiohttp.ClientError, ValueError):  # A gateway that is cut short sends no JSON.
            async with self._session.post(url, json=body, headers=headers) as response:
                return msgspec.json.decode(await response.read())
        return {"code": "no_reply", "retryable": True}

    def _expect(self, got: object, allowed: list[object], what: str) -> None:
        if got not in msgspec.json.decode(msgspec.json.encode(allowed)):
            self._checker.violations.append(f"an HTTP episode's {what} was {got}, and not {allowed[0]}")
