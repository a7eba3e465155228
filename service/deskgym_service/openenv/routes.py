"""One table of routes, from which both the router and /openapi.json are made."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute

from deskgym.results import Grade
from deskgym_service.backend import Backend
from deskgym_service.json_routes import Handler, Problem, endpoint, json_response
from deskgym_service.mcp import transport as mcp
from deskgym_service.mcp.json_rpc import RpcRequest
from deskgym_service.messages import Json
from deskgym_service.openenv import about, http, moves
from deskgym_service.openenv.socket import serve_socket
from deskgym_service.scope import Scope

# The version of OpenEnv's HTTP contract, which its validator reads here. Ours is in /metadata.
_CONTRACT_VERSION = "1.0.0"
_NAMING = http.Whose.__struct_fields__


class _Operation(NamedTuple):
    method: str
    path: str
    handler: Handler
    body: Any = None
    reply: Any = Any
    query: Sequence[str] = ()


_EVERYWHERE = [
    _Operation("POST", "/reset", http.reset, moves.Reset, http.Started),
    _Operation("POST", "/step", http.step, http.Step, http.Stepped),
    _Operation("GET", "/state", http.state, query=_NAMING),
    _Operation("GET", "/grade", http.grade, reply=Grade, query=_NAMING),
    _Operation("POST", "/grade", http.grade, http.Whose, Grade),
    _Operation("POST", "/close", http.close, http.Whose),
    _Operation("POST", "/mcp", mcp.serve_sessions, RpcRequest),
    _Operation("GET", "/schema", about.schema),
    _Operation("GET", "/metadata", about.metadata),
    _Operation("GET", "/list_environments", about.list_environments, reply=list[str]),
    _Operation("GET", "/{env}/splits", about.splits),
    _Operation("POST", "/{env}/tasks", about.tasks, about.InSplit),
    _Operation("POST", "/{env}/num_tasks", about.num_tasks, about.InSplit),
    _Operation("POST", "/{env}/task", about.task, about.AtIndex),
    _Operation("POST", "/{env}/task_range", about.task_range, about.InRange),
]
_AT_ROOT = [
    *_EVERYWHERE,
    _Operation("POST", "/mcp/{handle}", mcp.serve_episode, RpcRequest),
]
_IN_FAMILY = [*_EVERYWHERE, _Operation("GET", "/health", about.health)]


def routes(backends: Mapping[str, Backend], probes: Sequence[Route]) -> list[BaseRoute]:
    """`probes` are the root's other routes, for its /openapi.json to list."""
    return [
        Mount("/envs/{family}", routes=_routes(backends, _IN_FAMILY, ())),
        *_routes(backends, _AT_ROOT, probes),
    ]


def _routes(
    backends: Mapping[str, Backend], operations: list[_Operation], probes: Sequence[Route]
) -> list[BaseRoute]:
    document = _describe(operations, probes)

    async def openapi(_request: Request, scope: Scope) -> Response:
        return json_response(document | {"servers": [{"url": scope.prefix or "/"}]})

    return [
        WebSocketRoute("/ws", partial(serve_socket, backends)),
        Route("/openapi.json", endpoint(backends, openapi)),
        *(Route(o.path, endpoint(backends, o.handler), methods=[o.method]) for o in operations),
    ]


def _describe(operations: list[_Operation], probes: Sequence[Route]) -> Json:
    shapes = list(dict.fromkeys([Problem, *(shape for o in operations for shape in (o.body, o.reply))]))
    schemas, components = msgspec.json.schema_components(shapes, ref_template="#/components/schemas/{name}")
    content = {
        shape: {"content": {"application/json": {"schema": schema}}}
        for shape, schema in zip(shapes, schemas, strict=True)
    }
    paths: dict[str, Json] = {
        probe.path: {"get": {"summary": probe.endpoint.__doc__, "responses": {"200": {"description": "OK"}}}}
        for probe in probes
    }
    for operation in operations:
        described = {
            "summary": operation.handler.__doc__,
            "parameters": _parameters(operation),
            "responses": {
                "200": {"description": "OK", **content[operation.reply]},
                "default": {"description": "Refused, or failed", **content[Problem]},
            },
        }
        body = {"requestBody": content[operation.body]} if operation.body else {}
        paths.setdefault(operation.path, {})[operation.method.lower()] = described | body
    info = {"title": "deskgym", "version": _CONTRACT_VERSION}
    return {"openapi": "3.1.0", "info": info, "paths": paths, "components": {"schemas": components}}


def _parameters(operation: _Operation) -> list[Json]:
    places = {"path": re.findall(r"{(\w+)}", operation.path), "query": operation.query}
    return [
        {"name": name, "in": place, "required": place == "path", "schema": {"type": "string"}}
        for place, names in places.items()
        for name in names
    ]
