"""The web page: static files that speak the public protocol. docs/web.md is the manual."""

from collections.abc import Mapping

from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

# Trusted Types with no policy leaves the page no way to turn a string into markup.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",  # After an upgrade, a browser must not mix old modules with new.
}


class _Files(StaticFiles):
    def __init__(self, framed_by: str) -> None:
        super().__init__(packages=[(__name__, "static")], html=True)
        self._headers = {"Content-Security-Policy": f"{_POLICY}; frame-ancestors {framed_by}", **_HEADERS}

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(self._headers)
        return response


def routes(environment: Mapping[str, str]) -> list[BaseRoute]:
    # Hugging Face sets this variable in a Space, and shows the page in a frame on its own site.
    framed_by = "https://huggingface.co" if environment.get("SPACE_ID") else "'none'"
    return [
        # Relative, so that it holds behind a proxy that adds TLS or a prefix.
        *(Route(path, lambda _request: RedirectResponse("web/")) for path in ("/", "/web")),
        Mount("/web", _Files(framed_by)),
    ]
