"""The servers that benchmarks measure, each as real processes on loopback."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import Any, NamedTuple

import psutil

from loadtest.processes import DESKGYM, Process, answers, free_port
from loadtest.redis_servers import Single


class Server(NamedTuple):
    url: str
    roots: Mapping[str, Process]
    redis: Any = None

    def processes(self) -> Iterator[tuple[str, psutil.Process]]:
        """Every process, with the part that it plays."""
        for role, root in self.roots.items():
            parent = psutil.Process(root.popen.pid)
            yield role, parent
            yield from (
                ("workers" if role == "gateway" else role, child) for child in parent.children(recursive=True)
            )


@contextmanager
def deskgym_server(workers: int | None, **env: str) -> Iterator[Server]:
    """On a Redis of its own with this many workers, or embedded if None."""
    port = free_port()
    url, command = f"http://127.0.0.1:{port}", [*DESKGYM, "serve", "--port", port]
    with ExitStack() as stack:
        if workers is None:
            yield Server(url, {"server": stack.enter_context(Process(command, lambda _: answers(port), env))})
            return
        redis = stack.enter_context(Single())
        command += ["--redis", redis.url, "--workers", workers]
        gateway = Process(command, lambda process: process.output.count("is ready") == workers, env)
        yield Server(
            url, {"gateway": stack.enter_context(gateway), "redis": redis.nodes[0]}, redis.nodes[0].client
        )


@contextmanager
def stock_server(*, tuned: bool, processes: int = 1) -> Iterator[Server]:
    port = free_port()
    app = f"loadtest.stock_server:{'tuned' if tuned else 'shipped'}"
    command = [sys.executable, "-m", "uvicorn", app, "--factory", "--port", port, "--no-access-log"]
    if tuned:
        command += ["--ws-per-message-deflate", "false", "--ws", "websockets-sansio", "--workers", processes]
        command += ["--timeout-worker-healthcheck", 120]

    def is_ready(process: Process) -> bool:
        return process.output.count("startup complete") == processes and answers(port)

    with Process(command, is_ready, {"GRADIO_ANALYTICS_ENABLED": "False"}) as server:
        yield Server(f"http://127.0.0.1:{port}", {"server": server})
