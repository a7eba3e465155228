"""The Sentinel overlay's six servers, as local processes that each have a name and an address."""

import pytest

from loadtest.redis_servers import ONE_PRIMARY
from tests.deploy.containers import PASSWORD, TOKEN, from_pod, play, redis_cli
from tests.deploy.host import Host
from tests.deploy.manifests import build, templates
from tests.rig.processes import wait_until

pytestmark = pytest.mark.slow

SECRETS = {"deskgym": {"tokens": TOKEN, "redis-password": PASSWORD}}
PODS = [f"{app}-{number}.{app}" for app in ("redis", "sentinel") for number in range(3)]
ADDRESSES = {name: f"127.0.0.{10 + number}" for number, name in enumerate(PODS)}


def container(app, **env):
    found = from_pod(templates(build("sentinel"))[app]["spec"], SECRETS)
    return found._replace(env=found.env | env)


def start_pod(host, name):
    """They share a network, so each is bound to its own address, where the probes would not look."""
    hostname, app = name.split(".")
    pod = container(app, HOSTNAME=hostname)
    return pod._replace(command=[*pod.command, "--bind", ADDRESSES[name]], probes=[], ports=[]).start(host)


@pytest.fixture
def host(tmp_path):
    with Host() as host:
        host.name(["deskgym"], tmp_path, elsewhere=ADDRESSES)
        yield host


def test_probes_pass(host):
    for app in ("redis", "sentinel"):
        container(app, HOSTNAME=f"{app}-0").start(host)


def test_episodes_go_on_after_a_failover_and_the_old_primary_returns_as_a_replica(host):
    def ask(name, *command):
        return redis_cli(host, "-h", name, "-p", "26379" if "sentinel" in name else "6379", *command)

    def primary(sentinel="sentinel-1.sentinel"):
        return ask(sentinel, "sentinel", "get-master-addr-by-name", "deskgym")[0]

    def knows_everyone(sentinel):
        return "slaves=2,sentinels=3" in "".join(ask(sentinel, "info", "sentinel"))

    pods = {name: start_pod(host, name) for name in PODS}
    wait_until(lambda: all(map(knows_everyone, PODS[3:])), "the Sentinels", limit=60)
    wait_until(lambda: "min_slaves_good_slaves:2" in ask(PODS[0], "info", "replication"), "the replicas")
    for app in ("worker", "gateway"):
        container(app).start(host)

    pods["redis-0.redis"].kill()
    play(host, "http://deskgym:8000", token=TOKEN)
    wait_until(lambda: len({primary(each) for each in PODS[3:]}) == 1, "the Sentinels to agree")
    for name in ("redis-0.redis", "sentinel-0.sentinel"):
        pods[name].kill()
        start_pod(host, name)
    assert ask("redis-0.redis", "role")[:2] == ["slave", primary()]
    assert primary("sentinel-0.sentinel") == primary() != "redis-0.redis"
    for setting in map(str.split, ONE_PRIMARY):
        assert ask(primary(), "config", "get", setting[0]) == setting
