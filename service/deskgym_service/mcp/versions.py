"""Which version of MCP a request is in, and what that version demands of its headers."""

import re
from base64 import b64decode
from contextlib import suppress

from msgspec import UNSET
from starlette.datastructures import Headers

from deskgym_service.mcp.json_rpc import INVALID_PARAMS, RpcError, RpcRequest

STATELESS_VERSION = "2026-07-28"
BATCH_VERSION = "2025-03-26"
"""The only one with batches, and the one of a request that names no version."""
HANDSHAKE_VERSIONS = ("2025-11-25", "2025-06-18", BATCH_VERSION)
VERSIONS = (STATELESS_VERSION, *HANDSHAKE_VERSIONS)

VERSION_HEADER = "MCP-Protocol-Version"
HEADER_MISMATCH = -32020
UNSUPPORTED_VERSION = -32022

_VERSION_KEY = "io.modelcontextprotocol/protocolVersion"
_CAPABILITIES_KEY = "io.modelcontextprotocol/clientCapabilities"


def checked_version(headers: Headers, request: RpcRequest) -> str:
    """Raises RpcError for a request that its version does not allow."""
    params = request.params or {}
    meta = params["_meta"] if isinstance(params.get("_meta"), dict) else {}
    if _VERSION_KEY in meta:
        _require_header(headers, VERSION_HEADER, meta[_VERSION_KEY])
    asked = headers.get(VERSION_HEADER, BATCH_VERSION)
    if asked not in VERSIONS:
        versions = {"supported": VERSIONS, "requested": asked}
        raise RpcError(UNSUPPORTED_VERSION, "unsupported protocol version", versions)
    if asked == STATELESS_VERSION and request.id is not UNSET:
        if _VERSION_KEY not in meta or not isinstance(meta.get(_CAPABILITIES_KEY), dict):
            raise RpcError(INVALID_PARAMS, f"params._meta needs {_VERSION_KEY} and {_CAPABILITIES_KEY}")
        _require_header(headers, "Mcp-Method", request.method)
        if request.method == "tools/call" and isinstance(params.get("name"), str):
            _require_header(headers, "Mcp-Name", params["name"])
    return asked


def _require_header(headers: Headers, name: str, in_body: object) -> None:
    """A proxy may act on the header, so it must say once what the body says."""
    sent = headers.getlist(name)
    if (list(map(_decoded, sent)) if name == "Mcp-Name" else sent) != [in_body]:
        raise RpcError(HEADER_MISMATCH, f"the {name} header is missing, or does not match the body")


def _decoded(value: str) -> str | None:
    if not (encoded := re.fullmatch(r"=\?base64\?(.*)\?=", value)):
        return value
    with suppress(ValueError):
        return b64decode(encoded[1], validate=True).decode(errors="surrogatepass")
    return None
