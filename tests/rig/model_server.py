"""A scripted OpenAI-compatible server, for tests of protocol and faults."""

import asyncio

from aiohttp import web


def says(content=None, finish_reason=None, **message):
    choice = {"message": {"role": "assistant", "content": content, **message}, "finish_reason": finish_reason}
    return web.json_response({"choices": [choice]})


def responded(*output, incomplete=None):
    """As the Responses API does."""
    status, details = ("incomplete", {"reason": incomplete}) if incomplete else ("completed", None)
    return web.json_response(
        {"status": status, "error": None, "incomplete_details": details, "output": output}
    )


def refuses(status, message, **fields):
    return web.json_response({"error": {"message": message, **fields}}, status=status)


class ModelServer:
    """`script` is an async function from a request's JSON and its key to a response."""

    def __init__(self, script=None):
        self.script = script
        self.requests = []
        self.keys = []

    async def __aenter__(self):
        app = web.Application()
        app.router.add_post("/v1/chat/completions", self._complete)
        app.router.add_post("/v1/responses", self._complete)
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/v1"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def asked(self, times):
        while len(self.requests) < times:
            await asyncio.sleep(0.01)

    async def _complete(self, request):
        body, key = await request.json(), request.headers.get("Authorization", "").removeprefix("Bearer ")
        assert ("input" in body) == request.path.endswith("/responses")
        self.requests.append(body)
        self.keys.append(key)
        return await self.script(body, key)
