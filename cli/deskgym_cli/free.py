"""`deskgym free`"""

import re
from typing import Annotated

import aiohttp
import msgspec
import typer

from deskgym.errors import BadOption, Unauthorized, Unavailable, from_code
from deskgym.link import proxy_for
from deskgym_cli import options, runtime
from deskgym_service.freeing import FREE_PATH, Freed
from deskgym_workers.store import EPISODE_TTL


class _Refusal(msgspec.Struct):
    code: str
    message: str


def free(
    url: Annotated[str, options.option("url", "A running service.")],
    token: options.Token = None,
    idle: Annotated[
        int,
        typer.Option(help="Only those unused for this many seconds. 0 frees all.", min=0, max=EPISODE_TTL),
    ] = 300,
) -> None:
    """Delete the episodes that a dead trainer left open, so that they no longer count against its token."""
    done = runtime.run(_ask(url, token, idle))
    kept = f" {done.kept:,} more were used in the last {idle} s, and are kept." if done.kept else ""
    print(f"Freed {done.freed:,} episodes.{kept}")


async def _ask(url: str, token: str | None, idle: int) -> Freed:
    target = re.sub("^ws", "http", url if "://" in url else f"http://{url}").rstrip("/") + FREE_PATH
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    try:
        async with (
            aiohttp.ClientSession(headers=headers) as session,
            session.post(
                target, json={"idle": idle}, proxy=proxy_for(target), allow_redirects=False
            ) as response,
        ):
            body = await response.read()
        if response.ok:
            return msgspec.json.decode(body, type=Freed)
        refusal = msgspec.json.decode(body, type=_Refusal)
    except (aiohttp.ClientConnectionError, aiohttp.ClientPayloadError, TimeoutError, msgspec.DecodeError):
        raise Unavailable("no deskgym service answers at --url") from None
    except (aiohttp.ClientError, ValueError):  # Their messages can quote the URL, token and all.
        raise BadOption(
            "--url must look like http://127.0.0.1:8000, with any token in it or in --token"
        ) from None
    if response.status == 401:
        raise Unauthorized("the service needs a valid token; give one with --token or DESKGYM_TOKEN")
    raise from_code(refusal.code, refusal.message)
