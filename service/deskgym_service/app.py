"""The gateway's routes."""

import asyncio
import os
from collections.abc import Sequence
from functools import partial

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute

from deskgym.errors import Unavailable
from deskgym.protocol import SOCKET_PATH
from deskgym_service import freeing, metrics, web
from deskgym_service.access import Access, Guard
from deskgym_service.backend import Backend, namespace
from deskgym_service.dispatcher import Dispatcher
from deskgym_service.native import serve_socket
from deskgym_service.openenv.routes import routes as openenv_routes
from deskgym_workers.store import Store


def create_app(shards: Sequence[Store], dispatcher: Dispatcher, access: Access) -> Starlette:
    async def health(_request: Request) -> JSONResponse:
        """Liveness. It leaves the store out, since restarting a gateway would not mend that."""
        return JSONResponse({"status": "healthy"})

    async def ready(_request: Request) -> JSONResponse:
        """Readiness: the store answers, and the gateway is not shutting down."""
        try:
            if dispatcher.draining:
                raise Unavailable("this gateway is shutting down")
            await _ping_any(shards)
        except Unavailable as error:
            return JSONResponse({"status": "unavailable", "code": error.code, "message": str(error)}, 503)
        return JSONResponse({"status": "ready"})

    async def report(_request: Request) -> Response:
        """Metrics, for Prometheus."""
        await metrics.read_store(shards, [*access.owners, *map(namespace, access.owners)])
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    probes = [Route("/health", health), Route("/ready", ready), Route("/metrics", report)]
    return Starlette(
        routes=[
            *probes,
            WebSocketRoute(SOCKET_PATH, partial(serve_socket, dispatcher)),
            freeing.route(shards, access.among_strangers),
            *web.routes(os.environ),
            *openenv_routes({owner: Backend(dispatcher, owner) for owner in access.owners}, probes),
        ],
        middleware=[Middleware(Guard, access)],
    )


async def _ping_any(shards: Sequence[Store]) -> None:
    """One lost shard must not take every gateway out of service."""
    failures = await asyncio.gather(*(shard.ping() for shard in shards), return_exceptions=True)
    if all(failures) and failures[0]:
        raise failures[0]
