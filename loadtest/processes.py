"""A process that a run starts, and may then pause, kill and start again."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from random import Random
from typing import Self, TypeVar

T = TypeVar("T")
DESKGYM = [sys.executable, "-m", "deskgym_cli"]

# Below the range that outgoing connections draw from, so that a port stays free while its server restarts.
_ports = (10_000 + number % 20_000 for number in count(Random().randrange(20_000)))


def free_port() -> int:
    while True:
        port = next(_ports)
        if succeeds(lambda port=port: socket.create_server(("127.0.0.1", port)).close()):
            return port


def succeeds(probe: Callable[[], object]) -> bool:
    try:
        probe()
    except OSError:
        return False
    return True


def answers(port: int, path: str = "/health") -> bool:
    def get() -> None:
        connection = HTTPConnection("127.0.0.1", port, timeout=5)
        try:
            connection.request("GET", path)
            connection.getresponse().read()
        finally:
            connection.close()

    return succeeds(get)


def wait_until(condition: Callable[[], T], what: str, limit: float = 120) -> T:
    deadline = time.monotonic() + limit
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return found


def environment(**extra: str) -> dict[str, str]:
    """Ours, less any setting that could point a run at something other than what it started."""
    return {name: value for name, value in os.environ.items() if not name.startswith("DESKGYM_")} | extra


class Process:
    def __init__(
        self, command: Sequence[object], is_ready: Callable[["Process"], object], env: Mapping[str, str] = {}
    ) -> None:
        self._command = [str(part) for part in command]
        self._is_ready = is_ready
        self._env = environment(**env)

    def __enter__(self) -> Self:
        self._log = tempfile.NamedTemporaryFile("a")
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        with self._log:
            self.stop()

    @property
    def output(self) -> str:
        """Since it last started."""
        return Path(self._log.name).read_text(errors="replace")

    def start(self) -> None:
        self._log.truncate(0)
        self.popen = subprocess.Popen(
            self._command, stdin=subprocess.DEVNULL, stdout=self._log, stderr=self._log, env=self._env
        )
        wait_until(lambda: self.popen.poll() is not None or self._is_ready(self), " ".join(self._command))
        if self.popen.poll() is not None:
            raise RuntimeError(f"{' '.join(self._command)} did not start:\n{self.output}")

    def stop(self) -> None:
        self.popen.terminate()
        try:
            self.popen.wait(20)
        except subprocess.TimeoutExpired:
            self.kill()

    def kill(self) -> None:
        self.popen.kill()
        self.popen.wait()
