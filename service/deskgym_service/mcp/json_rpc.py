"""JSON-RPC 2.0's envelopes, and deskgym's errors in its terms."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from deskgym.errors import BadRequest, DeskgymError
from deskgym_service.messages import Json

PARSE_ERROR = -32700
INVALID_REQUEST = -32600
NO_SUCH_METHOD = -32601
INVALID_PARAMS = -32602
INTERNAL_ERROR = -32603

RequestId = int | str | UnsetType


class RpcRequest(Struct):
    """A JSON-RPC 2.0 request. One without an id is a notification."""

    jsonrpc: Literal["2.0"]
    method: str
    id: RequestId = UNSET
    params: Json | None = None


class RpcError(Exception):
    def __init__(self, code: int, message: str, data: object = None) -> None:
        self.body = {"code": code, "message": message, "data": data}


def translate(error: DeskgymError, if_refused: int) -> RpcError:
    code = if_refused if isinstance(error, BadRequest) else INTERNAL_ERROR
    return RpcError(code, f"{error.code}: {error}", {"code": error.code, "retryable": error.retryable})


def failure(request_id: RequestId, error: RpcError) -> Json:
    return reply(request_id, error=error.body)


def reply(request_id: RequestId, **outcome: Json) -> Json:
    return {"jsonrpc": "2.0", "id": None if request_id is UNSET else request_id, **outcome}
