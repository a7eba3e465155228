"""Slow links, dead links and proxies."""

import asyncio
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

import pytest

import deskgym
from deskgym import connection, link
from deskgym_workers.memory_store import MemoryStore
from loadtest.proxy import Proxy
from tests.rig.processes import free_port
from tests.rig.service import serving
from tests.rig.toy import ONE, Count

TWO_MEGABITS = 250_000


class Wordy(Count):
    def brief(self, scenario):
        return "x" * 100_000


@asynccontextmanager
async def throttled(url, bytes_a_second):
    """Gives a URL that leads to `url`, and a list of the bytes that each connection has carried."""
    carried, writers = [], []

    async def pipe(reader, writer, number):
        with suppress(OSError):
            while data := await reader.read(bytes_a_second // 20):
                carried[number] += len(data)
                await asyncio.sleep(len(data) / bytes_a_second)
                writer.write(data)
        writer.close()

    async def relay(near_reader, near_writer):
        number = len(carried)
        carried.append(0)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", urlsplit(url).port)
        writers.extend((near_writer, far_writer))
        with suppress(asyncio.CancelledError):
            await asyncio.gather(pipe(near_reader, far_writer, number), pipe(far_reader, near_writer, number))

    server = await asyncio.start_server(relay, "127.0.0.1", 0)
    yield f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}", carried
    server.close()
    for writer in writers:
        writer.close()


async def carry_both_ways(megabytes, bytes_a_second, patience):
    """Each way, a batch arrives on one connection, and nothing is sent twice."""
    count = int(10 * megabytes)
    async with (
        serving([MemoryStore()], [Wordy("toy/one")]) as url,
        throttled(url, bytes_a_second) as (slow_url, carried),
        deskgym.connect(slow_url, patience=patience) as gym,
    ):
        batch = await gym.reset_batch("toy/one", range(count))
        results = await batch.step([{**ONE, "metadata": "x" * 100_000}] * count)
        assert {result.observation["text"] for result in results} == {"The total is 1."}
        await gym.tasks()  # Any copies would come before its answer.
        [total] = carried
        assert total < 2.05 * megabytes * 1e6


@pytest.mark.slow
async def test_four_megabytes_arrive_at_two_megabits_a_second():
    await carry_both_ways(4, TWO_MEGABITS, patience=10)


async def test_transfer_may_outlast_every_timer(monkeypatch):
    monkeypatch.setattr(connection, "_RESEND_AFTER", 0.7)
    monkeypatch.setattr(link, "_DEAD_AFTER", 1.0)
    await carry_both_ways(1.5, 4 * TWO_MEGABITS, patience=1)


async def test_silent_link_is_replaced(monkeypatch):
    monkeypatch.setattr(link, "_DEAD_AFTER", 0.5)
    async with (
        serving([MemoryStore()]) as url,
        Proxy(url) as silent,
        Proxy(silent.url) as balancer,
        deskgym.connect(balancer.url, patience=4) as gym,
    ):
        episode = await gym.reset("toy/one")
        silent.lose_replies, balancer.targets = True, [url]
        assert (await episode.step(ONE)).observation["text"] == "The total is 1."


async def test_lost_call_is_resent_on_a_link_that_stays_busy(monkeypatch):
    monkeypatch.setattr(connection, "_RESEND_AFTER", 0.2)
    monkeypatch.setattr(connection, "_OVERTAKEN_AFTER", 0.2)
    store = MemoryStore()

    async def drop_once(_jobs):
        del store.submit
        return ()

    async with serving([store], [Wordy("toy/one")]) as url, deskgym.connect(url) as gym, asyncio.timeout(30):
        episode = await gym.reset("toy/one")
        store.submit = drop_once
        lost = asyncio.create_task(episode.step(ONE))
        while not lost.done():
            await asyncio.sleep(0.1)
            if "submit" not in vars(store):
                await gym.reset("toy/one")
        assert lost.result().observation["text"] == "The total is 1."


@pytest.fixture
def proxy(monkeypatch):
    """One that the environment names for everything, and at which nothing listens."""
    address = f"http://127.0.0.1:{free_port()}"
    for name in ("https_proxy", "http_proxy"):
        monkeypatch.setenv(name, address)
    monkeypatch.setenv("no_proxy", "inside.example")
    return address


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
async def test_loopback_never_goes_to_the_proxy(proxy, host):
    async with serving([MemoryStore()]) as url, deskgym.connect(url.replace("127.0.0.1", host)) as gym:
        assert await gym.tasks()


def test_proxy_is_for_other_machines_alone(proxy):
    direct = [
        "localhost",
        "app.localhost.",
        "127.8.0.1",
        "0.0.0.0",
        "[::1]",
        "[::ffff:127.0.0.1]",
        "inside.example",
    ]
    assert {link.proxy_for(f"http://{host}:8000/v1") for host in direct} == {None}
    assert {link.proxy_for(f"https://{host}/v1") for host in ("localhost.example", "192.0.2.1")} == {proxy}


async def test_another_machine_is_reached_through_the_proxy(monkeypatch):
    asked = []

    async def refuse(reader, writer):
        asked.append(await reader.readline())
        writer.write(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
        writer.close()

    async with await asyncio.start_server(refuse, "127.0.0.1", 0) as server:
        monkeypatch.setenv("https_proxy", f"127.0.0.1:{server.sockets[0].getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "")
        with pytest.raises(deskgym.errors.Unavailable, match="proxy rejected"):
            await deskgym.connect("wss://gym.invalid")
    assert asked == [b"CONNECT gym.invalid:443 HTTP/1.1\r\n"]
