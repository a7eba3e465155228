"""A scripted judge that takes two seconds. It stands in for a model's latency, never for its scores."""

import asyncio
import sys

from aiohttp import web

SECONDS = 2


async def _complete(request: web.Request) -> web.Response:
    await request.read()
    await asyncio.sleep(SECONDS)
    return web.json_response({"choices": [{"message": {"content": '{"score": 10}'}}]})


if __name__ == "__main__":
    app = web.Application()
    app.router.add_post("/chat/completions", _complete)
    web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]), backlog=2048, access_log=None)
