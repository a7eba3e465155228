"""What every JSON route does around its own work: find the caller's scope, read the body, report errors."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from deskgym import errors
from deskgym.errors import BadRequest, DeskgymError, TooLarge
from deskgym_service import metrics
from deskgym_service.backend import Backend, in_time
from deskgym_service.messages import MAX_MESSAGE_BYTES, T, convert, parse
from deskgym_service.scope import NoSuchFamily, Scope

Handler = Callable[[Request, Scope], Awaitable[Response]]

_STATUSES: list[tuple[type[DeskgymError], int]] = [
    (NoSuchFamily, 404),
    (errors.UnknownEpisode, 404),
    (errors.Conflict, 409),
    (errors.EpisodeLost, 409),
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


def endpoint(backends: Mapping[str, Backend], handler: Handler) -> Callable[[Request], Awaitable[Response]]:
    async def scoped(request: Request) -> Response:
        scope = Scope(backends[request.state.owner], request.path_params.get("family"))
        if scope.family:
            await scope.tasks()  # Refuses a family that does not exist.
        return await handler(request, scope)

    async def respond(request: Request) -> Response:
        try:
            with metrics.CHANNELS.track_inprogress():
                return await in_time(scoped(request))
        except DeskgymError as error:
            return problem(error)

    return respond


async def read_body(request: Request, shape: type[T]) -> T:
    return convert(await read_json(request), shape)


async def read_json(request: Request) -> Any:
    """No body at all is read as `{}`."""
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_MESSAGE_BYTES:
                break
    except ClientDisconnect:
        raise BadRequest("the caller hung up") from None
    return parse(body or b"{}")
