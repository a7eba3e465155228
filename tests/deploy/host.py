"""A test host with only loopback, where programs keep their real ports, addresses and names."""

import os
import shutil
import subprocess
from contextlib import ExitStack

from loadtest.processes import Process, environment

# It reaches a server that listens on every address, and not one on 127.0.0.1: just as a Pod's address does.
OUTSIDE = "127.0.0.2"


def run(*command, env=None, **settings):
    ran = subprocess.run(
        command, env=environment(**env or {}), capture_output=True, text=True, timeout=800, **settings
    )
    assert ran.returncode == 0, f"{command}\n{ran.stdout[-3000:]}{ran.stderr[-3000:]}"
    return ran.stdout


def install(**package_of_program):
    if missing := [package for program, package in package_of_program.items() if not shutil.which(program)]:
        run("apt-get", "update", "-qq")
        quiet = {"DEBIAN_FRONTEND": "noninteractive"}
        run("apt-get", "install", "-y", "-qq", "--no-install-recommends", *missing, env=quiet)


class Host(ExitStack):
    """Network and mount namespaces, which end with the block."""

    def __enter__(self):
        assert os.geteuid() == 0, "making a namespace needs root"
        install(ip="iproute2", curl="curl")
        script = "ip link set lo up && echo up && exec sleep 900"
        holder = self.enter_context(
            Process(["unshare", "--net", "--mount", "sh", "-c", script], lambda held: held.output == "up\n")
        )
        self._enter = ["nsenter", f"--target={holder.popen.pid}", "--net", "--mount", "--"]
        return self

    def name(self, names, folder, elsewhere=None):
        """Make these names, and no others, resolve to this host. `elsewhere` gives some their own address."""
        others = "".join(f"{address} {name}\n" for name, address in (elsewhere or {}).items())
        (folder / "hosts").write_text(f"127.0.0.1 localhost\n{OUTSIDE} {' '.join(names)}\n{others}")
        self.run("mount", "--bind", folder / "hosts", "/etc/hosts")

    def start(self, command, is_ready):
        return self.enter_context(Process([*self._enter, *command], is_ready))

    def run(self, *command, **settings):
        return run(*self._enter, *command, **settings)

    def succeeds(self, *command):
        return subprocess.run([*self._enter, *command], capture_output=True).returncode == 0

    def listens(self, port):
        return self.succeeds("bash", "-c", f": </dev/tcp/{OUTSIDE}/{port}")

    def status(self, url):
        """Of a GET, or 0 if nothing answers."""
        command = ["curl", "-s", "--noproxy", "*", "-o", "/dev/null", "-w", "%{http_code}", url]
        return int(subprocess.run([*self._enter, *command], capture_output=True).stdout)
