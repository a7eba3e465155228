"""MCP's methods, with a handshake or without, and OpenEnv's sessions beside them."""

import secrets
from importlib.metadata import version
from typing import Any

import msgspec
from msgspec import Struct

from deskgym.errors import DeskgymError, EpisodeFinished, UnknownEpisode
from deskgym.results import StepResult
from deskgym_service.episodes import ServedEpisode, SessionEpisode
from deskgym_service.mcp.json_rpc import (
    INTERNAL_ERROR,
    INVALID_PARAMS,
    NO_SUCH_METHOD,
    RpcError,
    RpcRequest,
    failure,
    reply,
    translate,
)
from deskgym_service.mcp.versions import HANDSHAKE_VERSIONS, STATELESS_VERSION, VERSIONS
from deskgym_service.messages import Json, convert
from deskgym_service.scope import Scope, describe_tools

SERVER = {"name": "deskgym", "version": version("deskgym")}

_CAPABILITIES: Json = {"tools": {}}
_NOT_CACHED = {"ttlMs": 0, "cacheScope": "private"}


class _ToolCall(Struct):
    """Both are the agent's own, so the task judges them."""

    name: Any
    arguments: Any = None


class Tools:
    """What an agent may do with one episode. Nothing here resets, or tells a reward or a score."""

    def __init__(self, scope: Scope, episode: ServedEpisode | None) -> None:
        self._scope = scope
        self._given = episode

    async def answer(self, request: RpcRequest, protocol: str = HANDSHAKE_VERSIONS[0]) -> Json:
        stateless = protocol == STATELESS_VERSION
        try:
            result = await self._dispatch(request.method, request.params or {}, stateless)
        except RpcError as error:
            return failure(request.id, error)
        except DeskgymError as error:
            return failure(request.id, translate(error, INVALID_PARAMS))
        if stateless:
            result["resultType"] = "complete"
        return reply(request.id, result=result)

    async def _dispatch(self, method: str, params: Json, stateless: bool) -> Json:
        match method:
            case "initialize" if not stateless:
                asked = params.get("protocolVersion")
                agreed = asked if asked in HANDSHAKE_VERSIONS else HANDSHAKE_VERSIONS[0]
                return {"protocolVersion": agreed, "serverInfo": SERVER, **await self._greeting()}
            case "ping" if not stateless:
                return {}
            case "server/discover" if stateless:
                about = {"io.modelcontextprotocol/serverInfo": SERVER}
                return {
                    "supportedVersions": VERSIONS,
                    "_meta": about,
                    **await self._greeting(),
                    **_NOT_CACHED,
                }
            case "tools/list":
                return {"tools": await self._list(params), **(_NOT_CACHED if stateless else {})}
            case "tools/call":
                return await self._call(params)
        raise RpcError(
            NO_SUCH_METHOD, f"no method {method!r:.60} in this version; this server has tools only"
        )

    async def _greeting(self) -> Json:
        brief = await self._episode({}).brief()
        return {"capabilities": _CAPABILITIES, "instructions": "\n".join(_texts(brief.observation))}

    async def _list(self, params: Json) -> list[Json]:
        return describe_tools([(await self._episode(params).brief()).info], "inputSchema")

    async def _call(self, params: Json) -> Json:
        try:
            result = await self._step(params)
        except EpisodeFinished:  # The agent's own slip, and no reason to stop its harness.
            return {"content": [_text("The episode is over.")], "isError": True, "_meta": {"done": True}}
        return _tool_result(result)

    async def _step(self, params: Json) -> StepResult:
        call = convert(params, _ToolCall)
        arguments = {} if call.arguments is None else call.arguments
        return await self._episode(params).step({"tool": call.name, "arguments": arguments})

    def _episode(self, params: Json) -> ServedEpisode:
        if (episode := self._find(params)) is None:
            raise UnknownEpisode(
                "this URL names no episode; POST /reset, and use the mcp_url that it returns"
            )
        return episode

    def _find(self, params: Json) -> ServedEpisode | None:
        return self._given


class OpenEnvTools(Tools):
    """OpenEnv's variant, whose clients read `data`, ignore `isError`, and list tools before they reset."""

    async def _dispatch(self, method: str, params: Json, stateless: bool) -> Json:
        match method:
            case "openenv/session/create":
                return {"session_id": secrets.token_hex(16)}  # It holds nothing until it is reset.
            case "openenv/session/close":
                await self._episode(params).close()
                return {"session_id": convert(params, _InSession).session_id, "closed": True}
        return await super()._dispatch(method, params, stateless)

    async def _greeting(self) -> Json:
        return {"capabilities": _CAPABILITIES}

    async def _list(self, params: Json) -> list[Json]:
        return await self._scope.tools(self._find(params), "inputSchema")

    async def _call(self, params: Json) -> Json:
        result = await self._step(params)
        if result.observation["error"]:
            raise RpcError(
                INTERNAL_ERROR, result.observation["text"], {"code": "bad_move", "done": result.done}
            )
        return _tool_result(result) | {"data": result.observation}

    def _find(self, params: Json) -> ServedEpisode | None:
        if self._given or (session_id := convert(params, _InSession).session_id) is None:
            return self._given
        return SessionEpisode(self._scope.backend, session_id)


class _InSession(Struct):
    session_id: str | None = None


def _tool_result(result: StepResult) -> Json:
    observation = result.observation
    return {
        "content": [_text(text) for text in _texts(observation)],
        "structuredContent": observation,
        "isError": observation["error"],
        "_meta": {"done": result.done},
    }


def _texts(observation: Json) -> tuple[str, str]:
    """Many harnesses show the model text alone, so the observation's other fields go there too."""
    rest = {field: value for field, value in observation.items() if field not in ("text", "error")}
    return observation["text"], msgspec.json.encode(rest).decode()


def _text(text: str) -> Json:
    return {"type": "text", "text": text}
