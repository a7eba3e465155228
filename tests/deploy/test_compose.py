"""The compose file, read by Compose itself, with each service run as a local process."""

import json

import pytest

from tests.deploy.containers import PASSWORD, TOKEN, assert_redis_keeps_episodes, from_compose, play
from tests.deploy.host import Host, run
from tests.rig.conda import conda_program
from tests.rig.processes import ROOT

pytestmark = pytest.mark.slow

SECRETS = {"DESKGYM_TOKENS": TOKEN, "REDIS_PASSWORD": PASSWORD}


def services(env):
    compose = [conda_program("docker-compose", "docker-compose"), "--env-file", "/dev/null"]
    return json.loads(run(*compose, "config", "--format", "json", cwd=ROOT, env=env))["services"]


def test_services_become_healthy_and_play_an_episode(tmp_path):
    found = services(SECRETS)
    assert [port["host_ip"] for service in found.values() for port in service.get("ports", [])] == [
        "127.0.0.1"
    ]
    with Host() as host:
        host.name(found, tmp_path)
        for name in sorted(found, key=lambda name: "depends_on" in found[name]):
            from_compose(name, found[name]).start(host)
        play(host, "http://gateway:8000", token=TOKEN)
        assert_redis_keeps_episodes(host)


@pytest.mark.parametrize("name", SECRETS)
def test_a_secret_has_no_default(name):
    with pytest.raises(AssertionError, match=f"required variable {name} is missing"):
        services(SECRETS | {name: ""})
