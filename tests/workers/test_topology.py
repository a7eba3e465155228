"""Real Sentinel and Cluster deployments, with passwords and TLS."""

import asyncio
import subprocess
from collections import Counter
from contextlib import AsyncExitStack

import pytest
from redis.crc import key_slot

import deskgym
from deskgym import errors
from deskgym_workers.redis_store import open_redis
from deskgym_workers.topology import primaries, spread_tags
from loadtest.redis_servers import DEPLOYMENTS, ONE_PRIMARY, PASSWORD, Cluster, Sentinel, Single
from tests.rig.service import serving
from tests.rig.toy import DONE, ONE


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    path = tmp_path_factory.mktemp("tls") / "redis.pem"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    made = subprocess.run(
        ["openssl", *request.split(), *names, "-keyout", "-"], check=True, capture_output=True
    )
    path.write_bytes(made.stdout)
    return path


@pytest.mark.slow
@pytest.mark.parametrize("kind", DEPLOYMENTS)
async def test_episodes_spread_over_every_primary_and_survive_the_loss_of_one(kind, certificate):
    with DEPLOYMENTS[kind](tls=certificate) as redis:
        assert redis.url.startswith("rediss")
        async with open_redis(redis.url) as shards, serving(shards) as url, deskgym.connect(url) as gym:
            batch = await gym.reset_batch("toy/one", range(120))
            held = [len(node.client.keys("*:value:*")) for node in redis.primaries()]
            assert (len(held), sum(held)) == (3 if kind == "cluster" else 1, 120)
            assert min(held) > 10
            losing = asyncio.create_task(asyncio.to_thread(redis.lose_primary))
            for total in range(1, 11):
                results = await batch.step([ONE] * 120)
                assert {result.observation["text"] for result in results} == {f"The total is {total}."}
                await asyncio.sleep(0.1)
            await losing


@pytest.mark.slow
@pytest.mark.parametrize(("settings", "acknowledged"), [(ONE_PRIMARY, 1), ((), 2)], ids=["set", "unset"])
async def test_min_replicas_lets_one_of_sentinels_two_primaries_commit(
    settings, acknowledged, monkeypatch, caplog
):
    monkeypatch.setattr(Sentinel, "settings", settings)
    async with AsyncExitStack() as stack:

        async def connect():
            shards = await stack.enter_async_context(open_redis(redis.url))
            return await stack.enter_async_context(
                deskgym.connect(await stack.enter_async_context(serving(shards)))
            )

        redis = stack.enter_context(Sentinel())
        first = await (await connect()).reset("toy/one")
        await asyncio.to_thread(redis.switch_primary)
        second = await (await connect()).resume(first.checkpoint())
        outcomes = await asyncio.gather(first.step(ONE), second.step(DONE), return_exceptions=True)
    assert sum(not isinstance(each, errors.Conflict) for each in outcomes) == acknowledged
    assert ("min-replicas-to-write" in caplog.text) == (not settings)


async def test_wrong_password_or_untrusted_certificate_is_refused(certificate):
    with Single(tls=certificate) as redis:
        async with open_redis(redis.url) as [store]:
            assert await store.load(["k"]) == [None]
        for url, cause in [
            (redis.url.replace(PASSWORD, "wrong"), "password"),
            (redis.url.partition("?")[0], "certificate"),
        ]:
            with pytest.raises(errors.StoreUnavailable, match=cause):
                async with open_redis(url):
                    pass


@pytest.mark.parametrize("nodes", [2, 3, 4, 6])
def test_default_shards_divide_evenly(nodes):
    assert Counter(key_slot(tag.encode()) * nodes // 16384 for tag in spread_tags(12)) == dict.fromkeys(
        range(nodes), 12 // nodes
    )


@pytest.mark.parametrize(
    "url",
    [
        "localhost:6379",
        "redis://:hunter2@host:port",
        "redis+sentinel://host",
        "redis+cluster://host?shards=0",
        "redis://a,b",
        "redis://:hunter2@host?ssl_ca_certs=file",
        "rediss://:hunter2@host?ssl_cert_reqs=perhaps",
    ],
)
def test_bad_url_is_refused_without_being_quoted(url):
    with pytest.raises(errors.BadOption, match="must look like") as raised:
        primaries(url)
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("scheme", ["redis", "rediss", "redis+sentinel", "redis+cluster"])
@pytest.mark.parametrize("key", ["hunter2", "decode_responses", "retry"])
def test_unknown_key_in_the_url_is_refused_with_the_known_ones(scheme, key):
    with pytest.raises(errors.BadOption, match=r"takes only: .*ssl_ca_certs") as raised:
        primaries(f"{scheme}://host/0?{key}=1")
    assert key not in str(raised.value)


async def plays_an_episode(redis_url):
    async with open_redis(redis_url) as shards, serving(shards) as url, deskgym.connect(url) as gym:
        episode = await gym.reset("toy/one")
        await episode.step(ONE)
        assert (await episode.grade()).score > 0
        await episode.close()
        assert [(await shard.measure([""])).live_episodes for shard in shards] == [0] * len(shards)


def add_user(node, name, *rules):
    node.client.execute_command("ACL", "SETUSER", name, "on", f">{name}-password", *rules)
    return f"{name}:{name}-password"


async def test_user_without_dangerous_commands_runs_the_service(redis_server):
    login = add_user(redis_server, "modest", "~deskgym:*", "+@all", "-@dangerous")
    await plays_an_episode(f"redis://{login}@{redis_server.address}")


async def test_sentinel_takes_a_user_of_its_own():
    with Sentinel() as redis:
        [login] = {add_user(node, "modest", "~deskgym:*", "+@all", "-@dangerous") for node in redis.nodes}
        add_user(redis.sentinel, "finder", "+sentinel|get-master-addr-by-name")
        query = "sentinel_username=finder&sentinel_password=finder-password"
        await plays_an_episode(f"redis+sentinel://{login}@{redis.sentinel.address}/main?{query}")


@pytest.mark.slow
@pytest.mark.parametrize("endpoint", ["unknown-endpoint", "hostname"])
async def test_cluster_nodes_that_give_no_endpoint_are_found_at_their_own_ports(endpoint):
    with Cluster() as redis:
        for node in redis.nodes:
            node.client.config_set("cluster-preferred-endpoint-type", endpoint)
        await plays_an_episode(redis.url)
