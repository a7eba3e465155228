import aiohttp
import pytest

from deskgym_service.server import gateway
from deskgym_workers.memory_store import MemoryStore


@pytest.mark.parametrize(("space", "framed_by"), [("", "'none'"), ("me/gym", "https://huggingface.co")])
async def test_only_a_space_lets_its_host_frame_the_page(monkeypatch, space, framed_by):
    monkeypatch.setenv("SPACE_ID", space)
    async with (
        gateway([MemoryStore()]) as url,
        aiohttp.ClientSession() as http,
        http.get(url.replace("ws:", "http:")) as page,
    ):
        assert f"frame-ancestors {framed_by}" in page.headers["Content-Security-Policy"].split("; ")
