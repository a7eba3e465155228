"""/ws: JSON text frames, with exactly one reply to each, in order, and never a frame unprompted."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from deskgym import errors
from deskgym.errors import BadRequest, DeskgymError, Unavailable, UnknownEpisode
from deskgym_service import metrics
from deskgym_service.backend import Backend, in_time
from deskgym_service.episodes import SessionEpisode, SocketEpisode
from deskgym_service.mcp.json_rpc import RpcRequest
from deskgym_service.mcp.tools import OpenEnvTools
from deskgym_service.messages import Json, NotJson, convert, parse
from deskgym_service.openenv import moves
from deskgym_service.scope import Scope


class _UnknownType(BadRequest):
    pass


_STOCK_CODES: list[tuple[type[DeskgymError], str]] = [
    (NotJson, "INVALID_JSON"),
    (_UnknownType, "UNKNOWN_TYPE"),
    (errors.UnknownEpisode, "SESSION_ERROR"),
    (errors.EpisodeClosed, "SESSION_ERROR"),
    (errors.EpisodeLost, "SESSION_ERROR"),
    (errors.Conflict, "SESSION_ERROR"),
    (errors.EpisodeFinished, "EXECUTION_ERROR"),
    (BadRequest, "VALIDATION_ERROR"),
    (errors.Overloaded, "CAPACITY_REACHED"),
    (DeskgymError, "EXECUTION_ERROR"),
]


class _Message(msgspec.Struct, forbid_unknown_fields=True, gc=False):
    type: str
    data: Any = msgspec.UNSET


class _Frame(msgspec.Struct, gc=False):
    type: str
    data: Any


class _Conversation:
    def __init__(self, scope: Scope, episode: SocketEpisode | SessionEpisode) -> None:
        self._scope = scope
        self._episode = episode
        self._label: str | None = None

    async def answer(self, message: _Message) -> _Frame:
        if self._scope.backend.draining:
            raise Unavailable("this gateway is shutting down; connect again, and reset")
        match message.type:
            case "step":
                return _Frame("observation", await self._step(message.data))
            case "reset":
                return _Frame("observation", await self._reset(message.data or {}))
            case "state":
                label = {} if self._label is None else {"episode_id": self._label}
                return _Frame("state", await self._episode.state() | label)
            case "mcp":
                request = convert(message.data, RpcRequest)
                return _Frame("mcp", await OpenEnvTools(self._scope, self._episode).answer(request))
        raise _UnknownType(f"no message type {message.type!r:.60}; use reset, step, state, mcp or close")

    async def _reset(self, options: object) -> moves.Outcome:
        await self._episode.close()  # First, so that a refused reset cannot leave the old one to be played.
        setup, self._label = await moves.read_reset(self._scope, options)
        return moves.opening(setup, await self._episode.reset(setup))

    async def _step(self, action: object) -> moves.Outcome:
        if action is msgspec.UNSET:
            raise BadRequest('a step needs its action: {"type": "step", "data": {"tool": ...}}')
        if not moves.lists_tools(action):
            return await moves.stepped(self._episode, action, await self._episode.step(action))
        try:
            return await moves.tool_list(self._episode)
        except UnknownEpisode:  # Clients also ask before they reset.
            return moves.Outcome({"tools": await self._scope.tools(None, "input_schema")}, 0.0, False, {})


async def serve_socket(backends: Mapping[str, Backend], socket: WebSocket) -> None:
    backend, session_id = backends[socket.state.owner], socket.query_params.get("session_id")
    try:
        episode = SocketEpisode(backend) if session_id is None else SessionEpisode(backend, session_id)
    except BadRequest:
        await socket.close()  # Before the handshake, which refuses it with 403.
        return
    try:
        with metrics.CHANNELS.track_inprogress():
            await socket.accept()
            await _converse(socket, _Conversation(Scope(backend, socket.path_params.get("family")), episode))
    finally:
        if session_id is None:  # A session's client attaches again after a drop.
            await episode.close()


async def _converse(socket: WebSocket, conversation: _Conversation) -> None:
    while (event := await socket.receive())["type"] == "websocket.receive":
        try:
            message = convert(parse(event.get("text") or event.get("bytes") or ""), _Message)
            if message.type == "close":
                return await _send(socket, {"type": "websocket.close", "code": 1000})
            frame = await in_time(conversation.answer(message))
        except DeskgymError as error:
            frame = _error_frame(error)
        await _send(socket, {"type": "websocket.send", "text": msgspec.json.encode(frame).decode()})
    return None


async def _send(socket: WebSocket, event: Json) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # It has closed under us, as `receive` will tell.
        await socket.send(event)


def _error_frame(error: DeskgymError) -> _Frame:
    """Stock clients show only `message` and `code`, so our own code leads the message."""
    code = next(code for kind, code in _STOCK_CODES if isinstance(error, kind))
    return _Frame("error", {"message": f"{error.code}: {error}", "code": code, "retryable": error.retryable})
