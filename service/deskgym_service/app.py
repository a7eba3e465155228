"""The gateway's routes."""

from functools import partial

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route, WebSocketRoute

from deskgym.errors import Unavailable
from deskgym.protocol import SOCKET_PATH
from deskgym_service.access import Access, Guard
from deskgym_service.dispatcher import Dispatcher
from deskgym_service.native import serve_socket


def create_app(dispatcher: Dispatcher, access: Access) -> Starlette:
    async def health(_request: Request) -> JSONResponse:
        """Liveness. It leaves the store out, since restarting a gateway would not mend that."""
        return JSONResponse({"status": "healthy"})

    async def ready(_request: Request) -> JSONResponse:
        try:
            await dispatcher.ping()
        except Unavailable as error:
            return JSONResponse({"status": "unavailable", "code": error.code, "message": str(error)}, 503)
        return JSONResponse({"status": "ready"})

    return Starlette(
        routes=[
            Route("/health", health),
            Route("/ready", ready),
            WebSocketRoute(SOCKET_PATH, partial(serve_socket, dispatcher)),
        ],
        middleware=[Middleware(Guard, access)],
    )
