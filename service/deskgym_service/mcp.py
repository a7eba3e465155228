"""MCP: an episode's tools over JSON-RPC, with a handshake or without, and OpenEnv's sessions beside them."""

import re
import secrets
from importlib.metadata import version
from typing import Any

import msgspec
from msgspec import UNSET, Struct
from starlette.requests import Request
from starlette.responses import Response

from deskgym.errors import BadRequest, DeskgymError, EpisodeFinished, TooLarge, UnknownEpisode
from deskgym.results import StepResult
from deskgym_service.json_routes import Json, NotJson, convert, json_response, read_body
from deskgym_service.json_rpc import (
    INTERNAL_ERROR,
    INVALID_PARAMS,
    INVALID_REQUEST,
    NO_SUCH_METHOD,
    PARSE_ERROR,
    RpcError,
    RpcRequest,
    failure,
    reply,
    translate,
)
from deskgym_service.scope import Scope, describe_tools
from deskgym_service.seats import Position, Seat, SessionSeat, StoredSeat

STATELESS_VERSION = "2026-07-28"
HANDSHAKE_VERSIONS = ("2025-11-25", "2025-06-18", "2025-03-26")
SERVER = {"name": "deskgym", "version": version("deskgym")}

UNSUPPORTED_VERSION = -32022

_COOKIE = "deskgym_position"
_CAPABILITIES: dict[str, Any] = {"tools": {}}
_COMPLETE = {"resultType": "complete"}
_NOT_CACHED = {**_COMPLETE, "ttlMs": 0, "cacheScope": "private"}


class _ToolCall(Struct):
    name: str
    arguments: Json | None = None


class Tools:
    """What an agent may do with one episode. Nothing here resets, or tells a reward or a score."""

    def __init__(self, scope: Scope, seat: Seat | None) -> None:
        self._scope = scope
        self._seat = seat

    async def answer(self, request: RpcRequest) -> Json:
        try:
            result = await self._dispatch(request.method, request.params or {})
        except RpcError as error:
            return failure(request.id, error)
        except DeskgymError as error:
            return failure(request.id, translate(error, INVALID_PARAMS))
        return reply(request.id, result=result)

    async def _dispatch(self, method: str, params: Json) -> Json:
        match method:
            case "initialize":
                asked = params.get("protocolVersion")
                agreed = asked if asked in HANDSHAKE_VERSIONS else HANDSHAKE_VERSIONS[0]
                return {"protocolVersion": agreed, "serverInfo": SERVER, **await self._greeting()}
            case "server/discover":
                about = {"io.modelcontextprotocol/serverInfo": SERVER}
                greeting = await self._greeting()
                return {"supportedVersions": [STATELESS_VERSION], "_meta": about, **greeting, **_NOT_CACHED}
            case "ping":
                return {}
            case "tools/list":
                return {"tools": await self._list(), **_NOT_CACHED}
            case "tools/call":
                return await self._call(convert(params, _ToolCall)) | _COMPLETE
        raise RpcError(NO_SUCH_METHOD, f"no method {method!r:.60}; this server has tools only")

    async def _greeting(self) -> Json:
        episode = await self._episode_seat().episode()
        return {"capabilities": _CAPABILITIES, "instructions": "\n".join(_texts(episode.first_observation))}

    async def _list(self) -> list[Json]:
        return describe_tools([(await self._episode_seat().episode()).info], "inputSchema")

    async def _call(self, call: _ToolCall) -> Json:
        try:
            result = await self._step(call)
        except EpisodeFinished:  # The agent's own slip, and no reason to stop its harness.
            return {"content": [_text("The episode is over.")], "isError": True, "_meta": {"done": True}}
        return _tool_result(result)

    async def _step(self, call: _ToolCall) -> StepResult:
        return await self._episode_seat().step({"tool": call.name, "arguments": call.arguments or {}})

    def _episode_seat(self) -> Seat:
        if self._seat is None:
            raise UnknownEpisode(
                "this URL names no episode; POST /reset, and use the mcp_url that it returns"
            )
        return self._seat


class OpenEnvTools(Tools):
    """OpenEnv's variant, whose clients read `data`, ignore `isError`, and list tools before they reset."""

    async def _dispatch(self, method: str, params: Json) -> Json:
        match method:
            case "openenv/session/create":
                return {"session_id": secrets.token_hex(16)}  # It holds nothing until it is reset.
            case "openenv/session/close":
                await self._episode_seat().close()
                return {"session_id": params.get("session_id"), "closed": True}
        return await super()._dispatch(method, params)

    async def _greeting(self) -> Json:
        return {"capabilities": _CAPABILITIES}

    async def _list(self) -> list[Json]:
        return await self._scope.tools(self._seat, "inputSchema")

    async def _call(self, call: _ToolCall) -> Json:
        result = await self._step(call)
        if result.observation["error"]:
            raise RpcError(
                INTERNAL_ERROR, result.observation["text"], {"code": "bad_move", "done": result.done}
            )
        return _tool_result(result) | {"data": result.observation}


def _tool_result(result: StepResult) -> Json:
    observation = result.observation
    return {
        "content": [_text(text) for text in _texts(observation)],
        "structuredContent": observation,
        "isError": observation["error"],
        "_meta": {"done": result.done},
    }


async def serve(request: Request, scope: Scope) -> Response:
    """MCP over JSON-RPC. Errors too come with status 200, as OpenEnv's clients and its validator expect."""
    try:
        call = await read_body(request, RpcRequest)
    except TooLarge:
        raise
    except BadRequest as error:
        code = PARSE_ERROR if isinstance(error, NotJson) else INVALID_REQUEST
        return json_response(failure(None, translate(error, code)))
    if call.id is UNSET:
        return Response(status_code=202)
    asked, known = request.headers.get("mcp-protocol-version"), [STATELESS_VERSION, *HANDSHAKE_VERSIONS]
    if asked and asked not in known:
        versions = {"supported": known, "requested": asked}
        return json_response(
            failure(call.id, RpcError(UNSUPPORTED_VERSION, "unsupported protocol version", versions)), 400
        )
    try:
        seat = _find_seat(request, scope, call.params or {})
    except BadRequest as error:
        return json_response(failure(call.id, translate(error, INVALID_PARAMS)))
    tools = Tools if "handle" in request.path_params else OpenEnvTools
    response = json_response(await tools(scope, seat).answer(call))
    if seat and seat.position:
        response.set_cookie(
            _COOKIE, str(seat.position), path=request.url.path, httponly=True, samesite="strict"
        )
    return response


def _find_seat(request: Request, scope: Scope, params: Json) -> StoredSeat | None:
    cookie = request.cookies.get(_COOKIE)
    position = Position.read(cookie) if cookie else None
    if handle := request.path_params.get("handle"):
        if not re.fullmatch("[0-9a-f]{32}", handle):
            raise UnknownEpisode("this is not an mcp_url that reset gave")
        return StoredSeat(scope.gym, handle, position)
    return SessionSeat(scope.gym, params["session_id"], position) if "session_id" in params else None


def _texts(observation: Json) -> tuple[str, str]:
    """Many harnesses show the model text alone, so the observation's other fields go there too."""
    rest = {field: value for field, value in observation.items() if field not in ("text", "error")}
    return observation["text"], msgspec.json.encode(rest).decode()


def _text(text: str) -> Json:
    return {"type": "text", "text": text}
