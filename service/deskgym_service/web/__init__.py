"""The web page: static files that speak the public protocol. docs/web.md is the manual."""

from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

# Trusted Types with no policy leaves the page no way to turn a string into markup.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",  # After an upgrade, a browser must not mix old modules with new.
}


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(_HEADERS)
        return response


ROUTES: list[BaseRoute] = [
    # Relative, so that it holds behind a proxy that adds TLS or a prefix.
    *(Route(path, lambda _request: RedirectResponse("web/")) for path in ("/", "/web")),
    Mount("/web", _Files(packages=[(__name__, "static")], html=True)),
]
