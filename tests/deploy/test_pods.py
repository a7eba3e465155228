"""Each Pod's own command, environment and probes work, as local processes."""

import json

import pytest

from tests.deploy.containers import (
    PASSWORD,
    TOKEN,
    ProbeFailed,
    assert_redis_keeps_episodes,
    from_pod,
    play,
    redis_cli,
)
from tests.deploy.host import Host
from tests.deploy.manifests import KUSTOMIZATIONS, build, of_kind, templates
from tests.rig.processes import wait_until

pytestmark = pytest.mark.slow

SECRETS = {"deskgym": {"tokens": TOKEN, "redis-password": PASSWORD}, "locust": {"token": TOKEN}}


def start(host, text, *names, secrets=SECRETS):
    return [from_pod(templates(text)[name]["spec"], secrets).start(host) for name in names]


@pytest.fixture
def host(tmp_path):
    with Host() as host:
        host.name(of_kind(f"{build('base')}---\n{build('locust')}", "Service"), tmp_path)
        yield host


def test_base_plays_an_episode_and_drains(host):
    _, worker, gateway = start(host, build("base"), "redis", "worker", "gateway")
    play(host, "http://deskgym:8000", token=TOKEN)
    assert host.status("http://deskgym:8000/schema") == 401
    assert_redis_keeps_episodes(host)
    for process in (gateway, worker):
        process.stop()
        assert process.popen.returncode == 0


def test_keda_watches_the_stream_that_workers_read(host):
    text = build("keda")
    start(host, text, "redis", "worker")
    cpu, trigger = of_kind(text, "ScaledObject")["worker"]["spec"]["triggers"]
    assert (cpu["type"], trigger["type"]) == ("cpu", "redis-streams")
    [password] = of_kind(text, "TriggerAuthentication")[trigger["authenticationRef"]["name"]]["spec"][
        "secretTargetRef"
    ]
    assert SECRETS[password["name"]][password["key"]] == PASSWORD
    assert trigger["metadata"]["address"] == "redis.deskgym.svc:6379"
    wait_until(lambda: redis_cli(host, "type", trigger["metadata"]["stream"]) == ["stream"], "it", limit=30)
    assert list(of_kind(text, "HorizontalPodAutoscaler")) == ["gateway"]


def test_keda_takes_over_the_autoscaler_that_the_base_has_left():
    scaled = of_kind(build("keda"), "ScaledObject")["worker"]
    rivals = [
        name
        for name, autoscaler in of_kind(build("base"), "HorizontalPodAutoscaler").items()
        if autoscaler["spec"]["scaleTargetRef"]["name"] == scaled["spec"]["scaleTargetRef"]["name"]
    ]
    assert rivals == [scaled["spec"]["advanced"]["horizontalPodAutoscalerConfig"]["name"]]
    assert scaled["metadata"]["annotations"]["scaledobject.keda.sh/transfer-hpa-ownership"] == "true"


def test_external_redis_is_found_by_its_url(host):
    text = build("external-redis")
    assert "redis" not in of_kind(text, "StatefulSet", "Service", "NetworkPolicy")
    command = ["redis-server", "--port", 7000, "--save", "", "--requirepass", PASSWORD]
    host.start(command, lambda _: host.listens(7000))
    secrets = {"deskgym": {"tokens": TOKEN, "redis-url": f"redis://:{PASSWORD}@localhost:7000"}}
    start(host, text, "worker", "gateway", secrets=secrets)
    play(host, "http://deskgym:8000", token=TOKEN)


def test_locust_pods_load_the_service(host):
    start(host, build("base"), "redis", "worker", "gateway")
    master, _ = start(host, build("locust"), "locust-master", "locust-worker")
    assert not host.listens(8089), "its web page has no login"
    wait_until(lambda: "1 workers connected" in master.output, "the Locust worker")

    def ask(path, *form):
        return json.loads(host.run("curl", "--noproxy", "*", *form, f"http://127.0.0.1:8089{path}"))

    def graded():
        report = ask("/stats/requests")
        assert report["errors"] == []
        return {row["method"] for row in report["stats"] if row["name"] == "grade"}

    assert ask("/swarm", "--data", "user_count=3&run_time=60&think=0.01&scripts=5")["success"]
    wait_until(lambda: graded() == {"native", "ws", "http"}, "an episode of each protocol", limit=60)


@pytest.mark.parametrize(
    ("name", "right", "wrong", "failure"),
    [
        ("gateway", "path: /ready", "path: /readyz", ProbeFailed),
        ("worker", "--metrics-host=0.0.0.0", "--metrics-host=127.0.0.1", ProbeFailed),
        ("worker", "--metrics-port", "--metric-port", RuntimeError),
        ("gateway", "DESKGYM_TOKENS", "DESKGYM_TOKEN", RuntimeError),
    ],
)
def test_a_wrong_flag_variable_or_probe_fails(host, name, right, wrong, failure):
    text = build("base")
    start(host, text, "redis")
    with pytest.raises(failure, match=name):
        start(host, text.replace(right, wrong), name)


@pytest.mark.parametrize("name", KUSTOMIZATIONS)
def test_services_lead_to_the_ports_of_pods_and_no_secret_is_shipped(name):
    text = build(name)
    assert of_kind(text, "Secret") == {}
    for service in of_kind(text, "Service").values():
        [pod] = [
            t["spec"]
            for t in templates(text).values()
            if t["metadata"]["labels"] == service["spec"]["selector"]
        ]
        offered = {(port["name"], port["containerPort"]) for port in pod["containers"][0]["ports"]}
        assert {(port["targetPort"], port["port"]) for port in service["spec"]["ports"]} == offered
    assert not any(template["spec"].get("enableServiceLinks", True) for template in templates(text).values())
