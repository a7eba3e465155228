"""Episodes over HTTP. The caller holds a key and a position; the gateway holds nothing."""

import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from functools import partial
from typing import Annotated, Self

from msgspec import Meta, Struct, structs
from starlette.requests import Request
from starlette.responses import Response

from deskgym.errors import BadOption, UnknownEpisode
from deskgym_service.json_routes import Json, json_response, read_body
from deskgym_service.openenv import moves
from deskgym_service.openenv.moves import Outcome
from deskgym_service.scope import Scope
from deskgym_service.seats import Position, StoredSeat, one_way

MIN_IDEMPOTENCY_KEY = 32


class Whose(Struct, kw_only=True):
    """Names an episode. With none of these, the cookie does."""

    episode_key: str | None = None
    episode_id: str | None = None
    position: str | None = None


class Step(Whose):
    """One action. A resend with the same `request_id`, position or cookie gets the first reply."""

    action: Json
    request_id: Annotated[str, Meta(max_length=255)] | None = None


class Stepped(Outcome):
    """Only `observation` is for the agent's eyes. Scores are in `metadata`, beside it."""

    position: str


class Started(Stepped):
    """`episode_key` opens the episode. `episode_id` is the caller's own label, or else the key again."""

    episode_id: str
    episode_key: str
    mcp_url: str


class _Caller:
    def __init__(self, scope: Scope, key: str, position: Position | None = None) -> None:
        self.key = key
        self.seat = StoredSeat(scope.gym, one_way(f"key/{key}"), position)
        self._cookie = _cookie_name(scope)

    @classmethod
    def of(cls, request: Request, scope: Scope, named: Whose) -> Self:
        kept_key, _, kept_position = request.cookies.get(_cookie_name(scope), "").partition("~")
        key = named.episode_key or named.episode_id or request.query_params.get("episode_key")
        key = key or request.query_params.get("episode_id")
        if not key or key == _label_in(kept_key):  # A label counts only beside the cookie that it is in.
            key = kept_key
        if not key:
            raise UnknownEpisode("reset first, and then send the episode_key or the cookie that it returns")
        position = named.position or request.query_params.get("position")
        caller = cls(scope, key, Position.read(text) if (text := position or kept_position) else None)
        if position and not caller.seat.position:
            raise BadOption("the position is another episode's")
        return caller

    @property
    def label(self) -> str:
        return _label_in(self.key) or self.key

    def reply(self, content: object) -> Response:
        response = json_response(content)
        if self.seat.position:
            response.set_cookie(
                self._cookie, f"{self.key}~{self.seat.position}", httponly=True, samesite="strict"
            )
        return response


async def reset(request: Request, scope: Scope) -> Response:
    """Start an episode. With an Idempotency-Key header, a resend finds the same one."""
    options, secret = await read_body(request, Json), secrets.token_hex(16)
    if (resend_key := request.headers.get("idempotency-key")) is not None:
        if len(resend_key) < MIN_IDEMPOTENCY_KEY:
            raise BadOption(f"an Idempotency-Key needs {MIN_IDEMPOTENCY_KEY} random characters; use a UUID")
        secret = one_way(f"reset/{resend_key}")
        if options.get("seed") is None:
            options["seed"] = int(one_way(f"seed/{secret}"), 16) % 2**31
    setup, label = await moves.read_reset(scope, options)
    caller = _Caller(scope, _key(secret, label))
    outcome, seat = await moves.reset(scope, caller.seat, setup), caller.seat
    mcp_url = str(request.url_for("episode_tools", handle=seat.episode_id))
    return caller.reply(
        Started(
            **structs.asdict(outcome),
            position=str(seat.position),
            episode_id=caller.label,
            episode_key=caller.key,
            mcp_url=mcp_url,
        )
    )


async def step(request: Request, scope: Scope) -> Response:
    """Take one action."""
    asked = await read_body(request, Step)
    caller = _Caller.of(request, scope, asked)
    seat = caller.seat
    if asked.action.get("type") == "list_tools":
        await seat.episode()  # A lost episode is an error here, and not one that has yet to be reset.
    if seat.position and not asked.request_id:
        apply = partial(seat.step_from, seat.position)
    else:
        apply = partial(seat.step, request_id=asked.request_id)
    outcome = await moves.step(scope, seat, asked.action, apply)
    return caller.reply(Stepped(**structs.asdict(outcome), position=str(seat.position)))


async def state(request: Request, scope: Scope) -> Response:
    """The trainer's view of the episode."""
    caller = _Caller.of(request, scope, Whose())
    found = await moves.state(caller.seat, caller.label)
    return caller.reply(found | {"position": str(caller.seat.position)})


async def grade(request: Request, scope: Scope) -> Response:
    """The grade so far. An episode need not be over to have one."""
    caller = _Caller.of(request, scope, await read_body(request, Whose))
    return caller.reply(await (await caller.seat.episode()).grade())


async def close(request: Request, scope: Scope) -> Response:
    """Free the episode. Closing twice is harmless."""
    await _Caller.of(request, scope, await read_body(request, Whose)).seat.close()
    return json_response({"closed": True})


def _key(secret: str, label: str | None) -> str:
    """The label rides in the key, since the store has no place for it."""
    return f"{secret}.{urlsafe_b64encode(label.encode()).decode().rstrip('=')}" if label else secret


def _label_in(key: str) -> str:
    with suppress(ValueError):
        return urlsafe_b64decode(key.partition(".")[2] + "==").decode()
    return ""


def _cookie_name(scope: Scope) -> str:
    """One for each family, so that a caller who plays two of them steps the right one."""
    return f"deskgym_episode_{scope.family}" if scope.family else "deskgym_episode"
