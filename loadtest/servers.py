"""The servers under test, each as real processes on loopback."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from http.client import HTTPConnection
from typing import NamedTuple

import psutil


class Server(NamedTuple):
    url: str
    roots: Mapping[str, psutil.Process]

    def processes(self) -> Iterator[tuple[str, psutil.Process]]:
        """Every process, with the part that it plays."""
        for role, root in self.roots.items():
            yield role, root
            yield from (
                ("workers" if role == "gateway" else role, child) for child in root.children(recursive=True)
            )


@contextmanager
def redis_server() -> Iterator[Server]:
    port = _free_port()
    with tempfile.TemporaryDirectory() as folder:
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", "", "--dir", folder]
        with _running(command, lambda: socket.create_connection(("127.0.0.1", port)).close()) as process:
            yield Server(f"redis://127.0.0.1:{port}/0", {"redis": process})


@contextmanager
def deskgym_server(redis: Server | None = None, workers: int = 1, **environment: str) -> Iterator[Server]:
    port = _free_port()
    command = [sys.executable, "-m", "deskgym_cli", "serve", "--port", str(port)]
    command += ["--redis", redis.url, "--workers", str(workers)] if redis else []
    with _running(command, lambda: _get_health(port), environment) as process:
        roots = {"gateway": process, **redis.roots} if redis else {"server": process}
        yield Server(f"http://127.0.0.1:{port}", roots)


@contextmanager
def stock_server(*, tuned: bool, processes: int = 1) -> Iterator[Server]:
    port = _free_port()
    app = f"loadtest.stock_server:{'tuned' if tuned else 'shipped'}"
    command = [sys.executable, "-m", "uvicorn", app, "--factory", "--port", str(port), "--log-level", "error"]
    if tuned:
        command += [
            "--ws-per-message-deflate",
            "false",
            "--ws",
            "websockets-sansio",
            "--workers",
            str(processes),
        ]
        command += ["--timeout-worker-healthcheck", "120"]
    with _running(command, lambda: _get_health(port), {"GRADIO_ANALYTICS_ENABLED": "False"}) as process:
        yield Server(f"http://127.0.0.1:{port}", {"server": process})


@contextmanager
def _running(
    command: list[str], probe: Callable[[], object], environment: Mapping[str, str] = {}
) -> Iterator[psutil.Process]:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("DESKGYM_")}
    with (
        tempfile.TemporaryFile("w+") as log,
        subprocess.Popen(command, stdout=log, stderr=log, env=inherited | dict(environment)) as process,
    ):
        try:
            deadline = time.monotonic() + 120
            while not _succeeds(probe):
                if process.poll() is not None or time.monotonic() > deadline:
                    log.seek(0)
                    raise RuntimeError(f"{' '.join(command)} did not start:\n{log.read()}")
                time.sleep(0.05)
            yield psutil.Process(process.pid)
        finally:
            process.terminate()


def _succeeds(probe: Callable[[], object]) -> bool:
    try:
        probe()
    except OSError:
        return False
    return True


def _get_health(port: int) -> None:
    connection = HTTPConnection("127.0.0.1", port, timeout=5)
    try:
        connection.request("GET", "/health")
        connection.getresponse().read()
    finally:
        connection.close()


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
