import aiohttp
import pytest

import deskgym
from deskgym import errors
from deskgym.protocol import SOCKET_PATH
from deskgym_service.access import Access
from deskgym_workers.memory_store import MemoryStore
from tests.rig.service import serving
from tests.rig.toy import ONE

MINE, THEIRS = "m" * 16, "t" * 16


async def get(url, path, **headers):
    async with (
        aiohttp.ClientSession() as http,
        http.get(url.replace("ws:", "http:") + path, headers=headers) as reply,
    ):
        return reply.status, await reply.json()


def test_any_address_but_loopback_needs_a_token_or_an_explicit_opening():
    with pytest.raises(errors.BadOption, match="needs DESKGYM_TOKENS"):
        Access("0.0.0.0", [], public=False)
    with pytest.raises(errors.BadOption, match="at least 16"):
        Access("0.0.0.0", ["short"], public=False)
    assert Access("0.0.0.0", [], public=True).owner({}) == ""


async def test_one_token_cannot_reach_anothers_episodes():
    async with serving([MemoryStore()], tokens=[MINE, THEIRS]) as url:
        for token in (None, "x" * 16):
            with pytest.raises(errors.Unauthorized):
                await deskgym.connect(url, token=token)
        async with (
            deskgym.connect(url, token=MINE) as bearer,
            deskgym.connect(url.replace("//", f"//me:{MINE}@")) as basic,
            deskgym.connect(url, token=THEIRS) as other,
        ):
            episode = await bearer.reset("toy/one")
            await episode.step(ONE)
            assert (await basic.resume(episode.id)).step_count == 1
            with pytest.raises(errors.UnknownEpisode):
                await other.resume(episode.id)
        assert await get(url, "/health") == (200, {"status": "healthy"})


@pytest.mark.parametrize(
    "headers", [{"Origin": "http://other.example"}, {"Origin": "null"}, {"Host": "rebound.example"}]
)
async def test_page_on_another_site_cannot_drive_a_local_service(headers):
    async with serving([MemoryStore()]) as url, aiohttp.ClientSession() as http:
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await http.ws_connect(url + SOCKET_PATH, headers=headers)
        await (await http.ws_connect(url + SOCKET_PATH, origin=url.replace("ws:", "http:"))).close()


async def test_readiness_follows_redis_and_liveness_does_not(redis_server, redis_store):
    async with serving([redis_store]) as url:
        assert await get(url, "/ready") == (200, {"status": "ready"})
        redis_server.stop()
        status, body = await get(url, "/ready")
        assert (status, body["code"]) == (503, "store_unavailable")
        assert await get(url, "/health") == (200, {"status": "healthy"})
