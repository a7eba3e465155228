import pytest

from tests.rig.http import caller


@pytest.fixture
async def http(url):
    async with caller(url) as opened:
        yield opened


@pytest.fixture
async def bare(url):
    """A caller that keeps no cookies."""
    async with caller(url, cookies=False) as opened:
        yield opened
