"""MCP's streamable HTTP, with plain JSON replies."""

import re
from typing import Any, NamedTuple

from msgspec import UNSET
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import Response

from deskgym.errors import BadRequest, UnknownEpisode
from deskgym_service.episodes import HANDLE, AgentEpisode
from deskgym_service.json_routes import json_response, read_json
from deskgym_service.mcp.json_rpc import (
    INVALID_REQUEST,
    NO_SUCH_METHOD,
    PARSE_ERROR,
    RpcError,
    RpcRequest,
    failure,
    translate,
)
from deskgym_service.mcp.tools import OpenEnvTools, Tools
from deskgym_service.mcp.versions import BATCH_VERSION, STATELESS_VERSION, VERSION_HEADER, checked_version
from deskgym_service.messages import Json, NotJson, convert
from deskgym_service.scope import Scope

MAX_BATCH = 64


class _Answer(NamedTuple):
    status: int
    content: Json | list[Json] | None = None


async def serve_episode(request: Request, scope: Scope) -> Response:
    """One episode's tools, over MCP. The URL that reset gave needs no token."""
    handle = request.path_params["handle"].partition(".")[0]
    if not re.fullmatch(HANDLE, handle):
        raise UnknownEpisode("this is not an mcp_url that reset gave")
    return _respond(await _answer(request, Tools(scope, AgentEpisode.named(scope.backend, handle))))


async def serve_sessions(request: Request, scope: Scope) -> Response:
    """OpenEnv's sessions. Its clients name no version of MCP, and expect status 200 even for errors."""
    answer = await _answer(request, OpenEnvTools(scope, None))
    if answer.content and VERSION_HEADER not in request.headers:
        return json_response(answer.content)
    return _respond(answer)


def _respond(answer: _Answer) -> Response:
    return json_response(answer.content, answer.status) if answer.content else Response(status_code=202)


async def _answer(request: Request, tools: Tools) -> _Answer:
    try:
        body = await read_json(request)
    except NotJson as error:
        return _Answer(400, failure(UNSET, translate(error, PARSE_ERROR)))
    if not isinstance(body, list):
        return await _answer_one(request.headers, tools, body)
    if request.headers.get(VERSION_HEADER, BATCH_VERSION) != BATCH_VERSION or not 0 < len(body) <= MAX_BATCH:
        message = f"a batch holds 1 to {MAX_BATCH} messages, and only version {BATCH_VERSION} has them"
        return _Answer(400, failure(UNSET, RpcError(INVALID_REQUEST, message)))
    answers = [await _answer_one(request.headers, tools, message) for message in body]
    return _Answer(200, [answer.content for answer in answers if isinstance(answer.content, dict)])


async def _answer_one(headers: Headers, tools: Tools, message: Any) -> _Answer:
    try:
        call = convert(message, RpcRequest)
    except BadRequest as error:
        return _Answer(400, failure(UNSET, translate(error, INVALID_REQUEST)))
    try:
        version = checked_version(headers, call)
    except RpcError as error:
        return _Answer(400, failure(call.id, error))
    if call.id is UNSET:
        return _Answer(202)
    content = await tools.answer(call, version)
    # To a client of the versions with a handshake, 404 would mean that its session has ended.
    is_unknown = version == STATELESS_VERSION and content.get("error", {}).get("code") == NO_SUCH_METHOD
    return _Answer(404 if is_unknown else 200, content)
