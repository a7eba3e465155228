"""`POST /v1/free`: delete the episodes that a dead trainer left open, and that count against its token."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from deskgym.errors import DeskgymError, Unauthorized
from deskgym_service.backend import namespace
from deskgym_service.json_routes import json_response, problem, read_body
from deskgym_workers.store import EPISODE_TTL, Store
from deskgym_workers.stored import episode_key

FREE_PATH = "/v1/free"


class Free(Struct, forbid_unknown_fields=True):
    idle: Annotated[float, Meta(ge=0, le=EPISODE_TTL)]
    """Seconds for which an episode must have gone unused."""


class Freed(Struct):
    freed: int
    kept: int
    """The token's episodes that are still live."""


def route(shards: Sequence[Store], among_strangers: bool) -> Route:
    async def free(request: Request) -> Response:
        if among_strangers:
            refusal = Unauthorized("this service has no tokens, so a caller's episodes cannot be told apart")
            return problem(refusal, 403)
        try:
            asked = await read_body(request, Free)
            return json_response(await _free(shards, request.state.owner, asked.idle))
        except DeskgymError as error:
            return problem(error)

    return Route(FREE_PATH, free, methods=["POST"])


async def _free(shards: Sequence[Store], owner: str, idle: float) -> Freed:
    owners = (owner, namespace(owner))
    freed = [await shard.free(each, episode_key(each, ""), idle) for shard in shards for each in owners]
    return Freed(sum(freed), sum([(await shard.measure(owners)).live_episodes for shard in shards]))
