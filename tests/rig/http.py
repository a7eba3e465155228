"""A caller of the gateway's JSON routes."""

import asyncio
from contextlib import asynccontextmanager

import aiohttp

from deskgym_service.backend import namespace

ADD = {"name": "add", "arguments": {"amount": 1}}


class Caller:
    """`status` and `headers` are those of the latest reply."""

    def __init__(self, session, url):
        self.session = session
        self.url = url.replace("ws:", "http:")

    async def send(self, method, path, **settings):
        target = path if "://" in path else self.url + path
        async with self.session.request(method, target, **settings) as reply:
            self.status, self.headers = reply.status, reply.headers
            return await reply.json(content_type=None)

    def get(self, path, **query):
        return self.send("GET", path, params=query)

    def post(self, path, **body):
        return self.send("POST", path, json=body)

    def rpc(self, path, method, **params):
        return self.post(path, jsonrpc="2.0", id=1, method=method, params=params)

    async def new_session(self):
        return (await self.rpc("/mcp", "openenv/session/create"))["result"]

    async def in_session(self, session, kind, data=None):
        """Send one message on a socket that is attached to the session."""
        async with self.session.ws_connect(f"{self.url}/ws", params=session) as socket:
            await socket.send_json({"type": kind, "data": data})
            return (await socket.receive_json())["data"]


@asynccontextmanager
async def caller(url, cookies=True, **settings):
    jar = aiohttp.CookieJar(unsafe=True) if cookies else aiohttp.DummyCookieJar()
    async with aiohttp.ClientSession(cookie_jar=jar, **settings) as session:
        yield Caller(session, url)


def text(reply):
    return (reply["observation"] if "observation" in reply else reply["result"]["structuredContent"])["text"]


async def live_episodes(store):
    return (await store.measure([namespace("")])).live_episodes


async def until_live(store, count):
    async with asyncio.timeout(20):
        while await live_episodes(store) != count:
            await asyncio.sleep(0.01)
