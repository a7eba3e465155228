"""Real processes for tests: Redis, and the `deskgym` command."""

import os
import re
import socket
import subprocess
import sys
import time
from pathlib import Path

import redis

ROOT = Path(__file__).parents[2]
DESKGYM = [sys.executable, "-m", "deskgym_cli"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, what, limit=90):
    deadline = time.monotonic() + limit
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return found


def environment(**extra):
    return {key: value for key, value in os.environ.items() if not key.startswith("DESKGYM_")} | extra


def deskgym(*arguments, stdin="", cwd=None, **env):
    """Run a command to its end."""
    command = [*DESKGYM, *map(str, arguments)]
    return subprocess.run(
        command, input=stdin, capture_output=True, text=True, cwd=cwd, env=environment(**env)
    )


def peer(name):
    """The bin folder of an environment that holds requirements/NAME.txt and this project."""
    subprocess.run(["make", "--silent", f".venv-{name}/.installed"], cwd=ROOT, check=True)
    return ROOT / f".venv-{name}" / "bin"


class RedisServer:
    def __init__(self, folder):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = redis.Redis.from_url(self.url)
        self._folder = folder
        self.start()

    def start(self):
        settings = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", "", "--dir", self._folder]
        self._process = subprocess.Popen(["redis-server", *settings], stdout=subprocess.DEVNULL)
        wait_until(self._answers, "Redis")

    def stop(self):
        self.client.close()
        self._process.kill()
        self._process.wait()

    def _answers(self):
        try:
            return self.client.ping()
        except redis.ConnectionError:
            return False


class Daemon:
    """A `deskgym` command that runs in the background, with its output in a file."""

    def __init__(self, log, arguments, env):
        self._log = log
        with log.open("w") as file:
            command = [*DESKGYM, *map(str, arguments)]
            self.process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=file,
                env=environment(**env),
                start_new_session=True,
            )

    @property
    def output(self):
        return self._log.read_text()

    @property
    def url(self):
        return self.wait_for(r"serving at (ws://[\d.:]+)")[0]

    def workers(self, count):
        """The process ids of the workers that have started, once there have been `count`."""
        return [int(pid) for pid in self.wait_for(r"worker (\d+) is ready", count)]

    def wait_for(self, pattern, count=1):
        def seen():
            alive = self.process.poll() is None
            found = re.findall(pattern, self.output)
            assert alive or len(found) >= count, self.output
            return len(found) >= count and found

        return wait_until(seen, pattern)

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(30)
        finally:
            self.process.kill()
