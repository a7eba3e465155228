"""Episodes over HTTP. The caller holds a key; the gateway holds nothing."""

import re
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from typing import Annotated, Any, Self

from msgspec import Meta, Struct, structs
from starlette.requests import Request
from starlette.responses import Response

from deskgym.errors import BadOption, BadRequest, Conflict, UnknownEpisode
from deskgym.protocol import Turn
from deskgym_service.access import episode_path
from deskgym_service.episodes import HANDLE, HttpEpisode, one_way, state_of
from deskgym_service.json_routes import json_response, read_body, read_json
from deskgym_service.openenv import moves
from deskgym_service.openenv.moves import Outcome
from deskgym_service.public_url import public_url
from deskgym_service.scope import Scope

MIN_IDEMPOTENCY_KEY = 32

_KEY = re.compile(rf"{HANDLE}(\.[A-Za-z0-9_-]+)?")
_POSITION = re.compile(r"(?P<episode>[0-9a-f]{32})\..*(?P<digest>[0-9a-f]{32})")


class Whose(Struct, kw_only=True):
    """Names an episode. With none of these, the cookie does."""

    episode_key: str | None = None
    episode_id: str | None = None


class Step(Whose):
    """One action. A resend with the same `request_id`, position or cookie gets the first reply."""

    action: Any
    position: str | None = None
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
    """Its key is `SECRET-HISTORY`, then `.LABEL` if it gave one, since the store has no place for that."""

    def __init__(self, scope: Scope, key: str, kept_position: str = "") -> None:
        if not _KEY.fullmatch(key):
            raise UnknownEpisode("reset first, and then send the episode_key or the cookie that it returns")
        handle, dot, label = key.partition(".")
        secret, _, history = handle.partition("-")
        self.key = key
        self.episode = HttpEpisode(scope.backend, _stored_id(secret, dot + label), history)
        self._kept_position = kept_position
        self._cookie = _cookie_name(scope)

    @classmethod
    def of(cls, request: Request, scope: Scope, named: Whose) -> Self:
        kept_key, _, kept_position = request.cookies.get(_cookie_name(scope), "").partition("~")
        key = named.episode_key or named.episode_id or request.query_params.get("episode_key")
        key = key or request.query_params.get("episode_id")
        # A label counts only beside the cookie that it is in.
        if not key or key in (kept_key, _label_in(kept_key)):
            return cls(scope, kept_key, kept_position)
        return cls(scope, key)

    @property
    def label(self) -> str:
        return _label_in(self.key) or self.key

    def position(self, digest: str) -> str:
        """How far the caller has seen the episode go."""
        return f"{self.episode.id}.{digest}"

    def digest_in(self, position: str | None) -> str | None:
        """Of the position that was sent, or else of the cookie's."""
        if not (position := position or self._kept_position):
            return None
        if not (found := _POSITION.fullmatch(position)):
            raise BadRequest("the position is not one that this service gave")
        if found["episode"] != self.episode.id:
            raise BadOption("the position is another episode's")
        return found["digest"]

    def reply(self, content: object, digest: str) -> Response:
        response = json_response(content)
        kept = f"{self.key}~{self.position(digest)}"
        response.set_cookie(self._cookie, kept, httponly=True, samesite="strict")
        return response


async def reset(request: Request, scope: Scope) -> Response:
    """Start an episode. With an Idempotency-Key header, a resend finds the same one."""
    options, secret = await read_json(request), secrets.token_hex(16)
    if (resend_key := request.headers.get("idempotency-key")) is not None:
        if len(resend_key) < MIN_IDEMPOTENCY_KEY:
            raise BadOption(f"an Idempotency-Key needs {MIN_IDEMPOTENCY_KEY} random characters; use a UUID")
        secret = one_way(f"reset/{resend_key}")
        if isinstance(options, dict) and options.get("seed") is None:
            options["seed"] = int(one_way(f"seed/{secret}"), 16) % 2**31
    setup, label = await moves.read_reset(scope, options)
    suffix = f".{urlsafe_b64encode(label.encode()).decode().rstrip('=')}" if label else ""
    try:
        episode, started = await HttpEpisode.start(
            scope.backend, _stored_id(secret, suffix), setup, may_be_resent=resend_key is not None
        )
    except Conflict:
        raise Conflict("this Idempotency-Key has started an episode with other options") from None
    caller, digest = _Caller(scope, f"{secret}-{episode.history}{suffix}"), started.opening.digest
    content = Started(
        **structs.asdict(moves.opening(setup, started)),
        position=caller.position(digest),
        episode_id=caller.label,
        episode_key=caller.key,
        mcp_url=public_url(request) + episode_path(request.state.owner, episode.handle),
    )
    return caller.reply(content, digest)


async def step(request: Request, scope: Scope) -> Response:
    """Take one action."""
    asked = await read_body(request, Step)
    caller = _Caller.of(request, scope, asked)
    episode, seen = caller.episode, caller.digest_in(asked.position or request.query_params.get("position"))
    if moves.lists_tools(asked.action):
        outcome, digest = await moves.tool_list(episode), (await episode.status()).digest
    else:
        turn = await _take_turn(episode, asked, seen)
        outcome, digest = await moves.stepped(episode, asked.action, turn.result), turn.digest
    return caller.reply(Stepped(**structs.asdict(outcome), position=caller.position(digest)), digest)


async def state(request: Request, scope: Scope) -> Response:
    """The trainer's view of the episode."""
    caller = _Caller.of(request, scope, Whose())
    status = await caller.episode.status()
    content = state_of(caller.label, status) | {"position": caller.position(status.digest)}
    return caller.reply(content, status.digest)


async def grade(request: Request, scope: Scope) -> Response:
    """The grade so far. An episode need not be over to have one."""
    caller = _Caller.of(request, scope, await read_body(request, Whose))
    status = await caller.episode.status()
    return caller.reply(status.grade, status.digest)


async def close(request: Request, scope: Scope) -> Response:
    """Free the episode. Closing twice is harmless."""
    await _Caller.of(request, scope, await read_body(request, Whose)).episode.close()
    return json_response({"closed": True})


async def _take_turn(episode: HttpEpisode, asked: Step, seen: str | None) -> Turn:
    if seen is None or asked.request_id:
        return await episode.step_once(asked.action, asked.request_id)
    try:
        return await episode.step_from(asked.action, seen)
    except Conflict:
        raise Conflict(
            f"the episode is at step {(await episode.status()).step_count}, but the cookie or position is "
            "from another; keep the one that each reply gives, or read /state to catch up"
        ) from None


def _stored_id(secret: str, label_suffix: str) -> str:
    return one_way(f"key/{secret}{label_suffix}")


def _label_in(key: str) -> str:
    with suppress(ValueError):
        return urlsafe_b64decode(key.partition(".")[2] + "==").decode()
    return ""


def _cookie_name(scope: Scope) -> str:
    """One for each family, so that a caller who plays two of them steps the right one."""
    return f"deskgym_episode_{scope.family}" if scope.family else "deskgym_episode"
