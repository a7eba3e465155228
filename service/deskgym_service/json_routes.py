"""What every JSON route does around its own work: find the caller's scope, read the body, report errors."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from deskgym import errors
from deskgym.errors import BadRequest, DeskgymError, MalformedFrame, TooLarge
from deskgym_service.local_gym import Gyms, in_time
from deskgym_service.scope import NoSuchFamily, Scope

MAX_MESSAGE_BYTES = 2 * 2**20
"""Room for the largest scenario, even if JSON escapes every character of it."""

Json = dict[str, Any]
Handler = Callable[[Request, Scope], Awaitable[Response]]
T = TypeVar("T")


class NotJson(MalformedFrame):
    pass


_STATUSES: list[tuple[type[DeskgymError], int]] = [
    (NoSuchFamily, 404),
    (errors.UnknownEpisode, 404),
    (errors.Conflict, 409),
    (errors.Busy, 409),
    (errors.EpisodeFinished, 409),
    (errors.EpisodeClosed, 410),
    (TooLarge, 413),
    (BadRequest, 422),
    (errors.Unavailable, 503),
    (DeskgymError, 500),
]


class Problem(msgspec.Struct):
    """Why a request was refused or failed."""

    code: str
    message: str
    retryable: bool
    detail: str
    """The message again, where FastAPI's clients look for it."""


def json_response(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, media_type="application/json")


def problem(error: DeskgymError, status: int | None = None) -> Response:
    status = status or next(status for kind, status in _STATUSES if isinstance(error, kind))
    return json_response(Problem(error.code, str(error), error.retryable, str(error)), status)


def endpoint(gyms: Gyms, handler: Handler) -> Callable[[Request], Awaitable[Response]]:
    async def scoped(request: Request, scope: Scope) -> Response:
        if scope.family:
            await scope.tasks()  # Refuses a family that does not exist.
        return await handler(request, scope)

    async def respond(request: Request) -> Response:
        async with gyms.of(request.state.owner) as gym:
            try:
                return await in_time(scoped(request, Scope(gym, request.path_params.get("family"))))
            except DeskgymError as error:
                return problem(error)

    return respond


async def read_body(request: Request, shape: type[T]) -> T:
    """No body at all is read as `{}`."""
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_MESSAGE_BYTES:
                break
    except ClientDisconnect:
        raise BadRequest("the caller hung up") from None
    return parse(body or b"{}", shape)


def parse(message: bytes | bytearray | str, shape: type[T]) -> T:
    if len(message) > MAX_MESSAGE_BYTES:
        raise TooLarge(f"the message is over the limit of {MAX_MESSAGE_BYTES:,} bytes")
    try:
        return msgspec.json.decode(message, type=shape)
    except msgspec.ValidationError as error:
        raise BadRequest(f"{error!s:.300}") from None
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise NotJson(f"the message is not JSON: {error}") from None


def convert(value: Any, shape: type[T]) -> T:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        raise BadRequest(f"{error!s:.300}") from None
