"""A container's own command, environment and probes, run as a local process."""

import json
import os
import re
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.deploy.host import OUTSIDE
from tests.rig.processes import ROOT, peer, wait_until

TOKEN = "a-token-for-this-test"
PASSWORD = "a-password-for-this-test"

LOCUST_ENTRYPOINT, SERVICE_ENTRYPOINT = map(
    json.loads, re.findall(r"^ENTRYPOINT (.*)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)
)
_PROGRAMS = [ROOT / "scripts", Path(sys.executable).parent, os.environ["PATH"]]


class ProbeFailed(Exception):
    pass


class Container(NamedTuple):
    name: str
    command: list
    env: dict
    probes: list
    """Commands that succeed in a healthy container."""
    ports: list = ()
    volume: bool = False
    """Whether its working directory is on a volume."""

    def start(self, host):
        folder = host.enter_context(tempfile.TemporaryDirectory()) if self.volume else ROOT
        programs = [peer("locust"), *_PROGRAMS] if self.command[0] == "locust" else _PROGRAMS
        env = {**self.env, "PATH": ":".join(map(str, programs))}
        inside = ["env", "-i", f"--chdir={folder}", *(f"{name}={value}" for name, value in env.items())]
        assert not any(map(host.listens, self.ports)), f"another container has a port of {self.name}"
        process = host.start([*inside, *self.command], self._has_started)
        for port in self.ports:
            _hold(self.name, f"port {port}", lambda port=port: host.listens(port))
        for probe in self.probes:
            _hold(self.name, " ".join(probe), lambda probe=probe: host.succeeds(*inside, *probe))
        return process

    def _has_started(self, process):
        """By its own word, so that a wrong probe fails in seconds however slow the machine is."""
        return re.search(
            r"serving at|is ready|Ready to accept|\+monitor|Starting web interface|Starting Locust",
            process.output,
        )


def _hold(name, what, check):
    try:
        wait_until(check, what, limit=5)
    except TimeoutError:
        raise ProbeFailed(f"{name}: {what}") from None


def from_pod(pod, secrets):
    """What a kubelet would run for a Pod's one container."""
    [spec] = pod["containers"]
    env = {}

    def expand(text):
        return re.sub(r"\$\((\w+)\)", lambda found: env[found[1]], text)

    for source in spec.get("envFrom", []):
        secret = source["secretRef"]
        env |= secrets.get(secret["name"], {}) if secret.get("optional") else secrets[secret["name"]]
    for variable in spec.get("env", []):
        key = variable.get("valueFrom", {}).get("secretKeyRef")
        env[variable["name"]] = secrets[key["name"]][key["key"]] if key else expand(variable["value"])
    entrypoints = {"deskgym:local": SERVICE_ENTRYPOINT, "deskgym-locust:local": LOCUST_ENTRYPOINT}
    command = [*(spec.get("command") or entrypoints[spec["image"]]), *map(expand, spec["args"])]
    ports = {port["name"]: port["containerPort"] for port in spec.get("ports", [])}
    probes = [_as_command(probe, ports) for kind, probe in spec.items() if kind.endswith("Probe")]
    volume = spec.get("workingDir") in [mount["mountPath"] for mount in spec.get("volumeMounts", [])]
    return Container(spec["name"], command, env, probes, list(ports.values()), volume)


def _as_command(probe, ports):
    match probe:
        case {"httpGet": {"port": port, "path": path}}:
            return ["curl", "--fail", f"http://{OUTSIDE}:{ports[port]}{path}"]
        case {"tcpSocket": {"port": port}}:
            return ["bash", "-c", f": </dev/tcp/{OUTSIDE}/{ports[port]}"]
    return probe["exec"]["command"]


def from_compose(name, service):
    entrypoint = SERVICE_ENTRYPOINT if "build" in service else service["entrypoint"]
    kind, *probe = service["healthcheck"]["test"]
    assert kind == "CMD"
    ports = [port["target"] for port in service.get("ports", [])]
    volume = service.get("working_dir") in [volume["target"] for volume in service.get("volumes", [])]
    return Container(name, [*entrypoint, *service["command"]], service["environment"], [probe], ports, volume)


def play(host, url, *deskgym, token=None):
    """The solver's episode must score 1."""
    command = [*(deskgym or [sys.executable, "-m", "deskgym_cli"]), "rollout", "--url", url]
    command += ["--task", "assistant/easy", "--episodes", "1", *(["--token", token] if token else [])]
    assert "1.000" in host.run(*command)


def redis_cli(host, *command):
    return host.run("redis-cli", "-e", *command, env={"REDISCLI_AUTH": PASSWORD}).split()


def assert_redis_keeps_episodes(host):
    assert redis_cli(host, "config", "get", "appendonly") == ["appendonly", "yes"]
    assert redis_cli(host, "config", "get", "maxmemory-policy") == ["maxmemory-policy", "noeviction"]
    assert not redis_cli(host, "config", "get", "dir")[1].startswith(str(ROOT)), "its files are on no volume"
    assert not host.succeeds("redis-cli", "-e", "ping"), "it needs no password"
