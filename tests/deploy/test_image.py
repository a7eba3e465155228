"""The image, built from the Dockerfile and run as a platform would: read-only, as PID 1, and not as root."""

import json
import os
import shutil
import signal
from contextlib import suppress

import psutil
import pytest

from tests.deploy.containers import TOKEN, play
from tests.deploy.host import OUTSIDE, Host, install, run
from tests.rig.processes import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]

_CONFINE = """
mount --bind "$1" "$1" && mount -o remount,bind,ro "$1" && mount -t proc proc "$1/proc" &&
mount --rbind /dev "$1/dev" && root=$1 user=$2 && shift 2 && exec chroot --userspec="$user" "$root" "$@"
"""


def _kill(process):
    with suppress(psutil.NoSuchProcess):
        process.kill()


class Image:
    def __init__(self, root):
        self._root = root
        self.config = json.loads(root.with_suffix(".json").read_text())["Docker"]["config"]

    def inside(self, user=None, **env):
        """What goes before a command to run it in a new container."""
        isolate = ["unshare", "--mount", "--pid", "--kill-child", "sh", "-c", _CONFINE, "sh"]
        settings = [*self.config["Env"], *(f"{name}={value}" for name, value in env.items())]
        folder = f"--chdir={self.config['WorkingDir'] or '/'}"
        return [*isolate, self._root, user or self.config["User"], "env", "-i", folder, *settings]

    def serve(self, host, **settings):
        command = [*self.inside(**settings), *self.config["Entrypoint"]]
        process = host.start(command, lambda process: "serving at" in process.output)
        # Changing user cancels unshare's --kill-child, so the container is killed by its own id.
        for first in psutil.Process(process.popen.pid).children():
            host.callback(_kill, first)
        return process


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    folder = tmp_path_factory.mktemp("build")
    install(buildah="buildah", mmdebstrap="mmdebstrap")
    run(ROOT / "scripts/build-image-without-docker.sh", folder)
    yield Image(folder / "image")
    shutil.rmtree(folder)


@pytest.fixture
def host():
    """With a route, as a container on a network has."""
    with Host() as host:
        host.run("ip", "route", "add", "127.0.1.0/24", "dev", "lo")
        yield host


def test_with_no_settings_it_is_healthy_and_locked(image, host):
    process = image.serve(host)
    assert host.status(f"http://{OUTSIDE}:8000/health") == 200
    assert host.status(f"http://{OUTSIDE}:8000/schema") == 401
    assert "Set DESKGYM_TOKENS" in process.output


def test_with_no_network_and_any_user_it_serves_its_own_loopback(image):
    """This is how `openenv validate` runs it."""
    with Host() as host:
        image.serve(host, user="65532:65532")
        play(host, "http://127.0.0.1:8000", *image.inside(), "deskgym")
        assert not host.listens(8000)


def test_it_honours_port_and_tokens_and_stops_on_sigterm(image, host):
    process = image.serve(host, PORT=7860, DESKGYM_TOKENS=TOKEN)
    play(host, f"http://{OUTSIDE}:7860", *image.inside(), "deskgym", token=TOKEN)
    assert host.status(f"http://{OUTSIDE}:7860/schema") == 401
    _, check = image.config["Healthcheck"]["Test"]
    assert host.succeeds(*image.inside(PORT=7860), "sh", "-c", check)
    assert not host.succeeds(*image.inside(), "sh", "-c", check)

    [first] = psutil.Process(process.popen.pid).children()
    assert first.uids().real == 1000
    os.kill(first.pid, signal.SIGTERM)
    assert process.popen.wait(30) == 0


def test_only_the_operator_makes_it_public(image, host):
    with pytest.raises(RuntimeError, match="needs DESKGYM_TOKENS"):
        image.serve(host, DESKGYM_PUBLIC=0)
    image.serve(host, DESKGYM_PUBLIC=1)
    assert host.status(f"http://{OUTSIDE}:8000/schema") == 200
