"""The native dialect: MessagePack frames of many calls each, on one socket."""

import asyncio
from contextlib import suppress

from msgspec import DecodeError, msgpack
from starlette.websockets import WebSocket, WebSocketDisconnect

from deskgym.errors import BadRequest, MalformedFrame, TooLarge
from deskgym.protocol import MAX_CALLS_PER_FRAME, MAX_FRAME_BYTES, Call, refusal
from deskgym_service import metrics
from deskgym_service.dispatcher import Channel, Dispatcher

_EXPECTED = "a frame must be a binary MessagePack list of [id, operation] pairs"
_decode_calls = msgpack.Decoder(list[Call]).decode


async def serve_socket(dispatcher: Dispatcher, socket: WebSocket) -> None:
    await socket.accept()
    with dispatcher.channel(socket.state.owner) as channel:
        sender = asyncio.create_task(_send_replies(channel, socket))
        try:
            while (message := await socket.receive())["type"] == "websocket.receive":
                if dispatcher.draining:
                    continue  # The socket is about to close, and the client will resend on another.
                try:
                    dispatcher.submit(channel, read_frame(message.get("bytes")))
                except BadRequest as error:
                    metrics.ERRORS.labels(error.code).inc()
                    channel.put(msgpack.encode([refusal(None, error)]))
        finally:
            sender.cancel()


def read_frame(frame: bytes | None) -> list[Call]:
    if frame is None:
        raise MalformedFrame(f"{_EXPECTED}, not text")
    if len(frame) > MAX_FRAME_BYTES:
        raise TooLarge(f"the frame takes {len(frame):,} bytes; the limit is {MAX_FRAME_BYTES:,}")
    try:
        calls = _decode_calls(frame)
    except (DecodeError, RecursionError) as error:
        raise MalformedFrame(f"{_EXPECTED}: {error}") from None
    if len(calls) > MAX_CALLS_PER_FRAME:
        raise TooLarge(f"the frame holds {len(calls):,} calls; the limit is {MAX_CALLS_PER_FRAME:,}")
    return calls


async def _send_replies(channel: Channel, socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # Either way the socket has closed under us.
        while True:
            await socket.send_bytes(await channel.get())
