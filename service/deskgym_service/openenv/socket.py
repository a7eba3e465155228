"""/ws: JSON text frames, with exactly one reply to each, in order, and never a frame unprompted."""

from contextlib import suppress
from typing import Any

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from deskgym import errors
from deskgym.errors import BadRequest, DeskgymError, Unavailable
from deskgym_service import mcp
from deskgym_service.json_routes import Json, NotJson, convert, parse
from deskgym_service.json_rpc import RpcRequest
from deskgym_service.local_gym import Gyms, in_time
from deskgym_service.openenv import moves
from deskgym_service.scope import Scope
from deskgym_service.seats import HeldSeat, Seat, SessionSeat


class _UnknownType(BadRequest):
    pass


_STOCK_CODES: list[tuple[type[DeskgymError], str]] = [
    (NotJson, "INVALID_JSON"),
    (_UnknownType, "UNKNOWN_TYPE"),
    (errors.UnknownEpisode, "SESSION_ERROR"),
    (errors.EpisodeClosed, "SESSION_ERROR"),
    (errors.Conflict, "SESSION_ERROR"),
    (errors.EpisodeFinished, "EXECUTION_ERROR"),
    (BadRequest, "VALIDATION_ERROR"),
    (errors.Overloaded, "CAPACITY_REACHED"),
    (DeskgymError, "EXECUTION_ERROR"),
]


class _Message(msgspec.Struct, forbid_unknown_fields=True, gc=False):
    type: str
    data: Json | None = None


class _Frame(msgspec.Struct, gc=False):
    type: str
    data: Any


class _Conversation:
    def __init__(self, scope: Scope, seat: Seat) -> None:
        self._scope = scope
        self._seat = seat
        self._label: str | None = None

    async def answer(self, message: _Message) -> _Frame:
        scope, seat = self._scope, self._seat
        match message.type:
            case "step" if message.data is not None:
                return _Frame("observation", await moves.step(scope, seat, message.data, seat.step))
            case "step":
                raise BadRequest('a step needs its action: {"type": "step", "data": {"tool": ...}}')
            case "reset":
                # First, so that a refused reset cannot leave the old episode to be played.
                await seat.close()
                setup, self._label = await moves.read_reset(scope, message.data or {})
                return _Frame("observation", await moves.reset(scope, seat, setup))
            case "state":
                return _Frame("state", await moves.state(seat, self._label))
            case "mcp":
                request = convert(message.data, RpcRequest)
                return _Frame("mcp", await mcp.OpenEnvTools(scope, seat).answer(request))
        raise _UnknownType(f"no message type {message.type!r:.60}; use reset, step, state, mcp or close")


async def serve_socket(gyms: Gyms, socket: WebSocket) -> None:
    async with gyms.of(socket.state.owner) as gym:
        session_id = socket.query_params.get("session_id")
        try:
            seat = HeldSeat(gym) if session_id is None else SessionSeat(gym, session_id)
        except BadRequest:
            await socket.close()  # Before the handshake, which refuses it with 403.
            return
        conversation = _Conversation(Scope(gym, socket.path_params.get("family")), seat)
        try:
            await socket.accept()
            await _converse(gyms, socket, conversation)
        finally:
            if session_id is None:  # A session's client attaches again after a drop.
                await seat.close()


async def _converse(gyms: Gyms, socket: WebSocket, conversation: _Conversation) -> None:
    while (event := await socket.receive())["type"] == "websocket.receive":
        try:
            message = parse(event.get("text") or event.get("bytes") or "", _Message)
            if message.type == "close":
                return await _send(socket, {"type": "websocket.close", "code": 1000})
            if gyms.dispatcher.draining:
                raise Unavailable("this gateway is shutting down; connect again, and reset")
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
