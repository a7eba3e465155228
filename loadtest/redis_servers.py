"""Real Redis deployments on loopback: one server, Sentinel, and a three-primary Cluster."""

import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from loadtest.processes import Process, free_port, wait_until

PASSWORD = "not-a-secret"
ONE_PRIMARY = ("min-replicas-to-write 1", "min-replicas-max-lag 3")
"""Of three servers, two cannot each have a replica, so only one takes writes."""


class Node(Process):
    def __init__(
        self, folder: Path, settings: Sequence[str], program: str, tls: Path | None, sentinel: bool = False
    ) -> None:
        self.port = free_port()
        self.address = f"127.0.0.1:{self.port}"
        lines = ["bind 127.0.0.1", f"dir {folder}", f"port {0 if tls else self.port}", *settings]
        if tls:
            lines += [
                f"tls-port {self.port}",
                f"tls-cert-file {tls}",
                f"tls-key-file {tls}",
                f"tls-ca-cert-file {tls}",
            ]
            lines += ["tls-auth-clients no", "tls-replication yes", "tls-cluster yes"]
        if not sentinel:
            lines += ['save ""', f"dbfilename {self.port}.rdb", "repl-diskless-sync-delay 0"]
        config = folder / f"{self.port}.conf"
        config.write_text("\n".join(lines).replace("{port}", str(self.port)) + "\n")
        secure = {"ssl": True, "ssl_ca_certs": str(tls)} if tls else {}
        password = PASSWORD if f"requirepass {PASSWORD}" in settings else None
        # One retry, since a change of role drops every connection to a server.
        self.client: Any = redis.Redis(
            "127.0.0.1", self.port, password=password, protocol=2, retry=Retry(NoBackoff(), 1), **secure
        )
        super().__init__([program, config, *(["--sentinel"] if sentinel else [])], Node._answers)

    def stop(self) -> None:
        self.kill()

    def kill(self) -> None:
        self.client.connection_pool.disconnect()
        super().kill()

    def restart(self, *arguments: str) -> None:
        """Without saving. It comes back with what its files hold, and keeps any further arguments."""
        self.kill()
        self._command += arguments
        self.start()

    @property
    def is_primary(self) -> bool:
        return self.client.info("replication")["role"] == "master"

    @property
    def takes_writes(self) -> bool:
        with suppress(redis.ResponseError):
            return self.client.delete("probe") == 0
        return False

    @property
    def is_in_step(self) -> bool:
        return self.client.info("replication").get("master_link_status", "up") == "up"

    def _answers(self) -> bool:
        try:
            return self.client.ping()
        except redis.ConnectionError:
            return False


class Deployment(ExitStack):
    """`tls` is a file that holds a key and a self-signed certificate."""

    url: str

    def __init__(self, program: str = "redis-server", tls: Path | None = None) -> None:
        super().__init__()
        self.nodes: list[Node] = []
        self.rollbacks: list[tuple[float, float]] = []
        """Moments at which acknowledged writes were lost, each between two readings of `time.monotonic`."""
        self._program = program
        self._tls = tls

    def __enter__(self) -> Self:
        self._folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        try:
            self._build()
        except BaseException:
            self.close()
            raise
        return self

    def primaries(self) -> list[Node]:
        return [node for node in self.nodes if node.is_primary]

    def wipe(self) -> None:
        with self._rolling_back():
            for node in self.primaries():
                node.client.flushall()

    def lose_primary(self, which: int = 0, lag: float = 0.3) -> None:
        """Kill a primary whose replicas are `lag` seconds behind, and bring it back after the takeover."""
        count = len(self.primaries())
        primary, replicas = self._primary_and_replicas(which)
        # Across a real network it would not know at once that they were cut off.
        primary.client.config_set("min-replicas-to-write", 0)
        for replica in replicas:
            replica.client.config_set("masterauth", "wrong")
            replica.client.client_kill_filter(_type="master")
        time.sleep(lag)
        with self._rolling_back():
            primary.kill()
        for replica in replicas:
            replica.client.config_set("masterauth", PASSWORD)
        [successor] = wait_until(lambda: [node for node in replicas if node.is_primary], "a takeover")
        self._rejoin(primary, successor)
        self.settle(count)

    def switch_primary(self, which: int = 0) -> None:
        """As an operator would, with every server healthy. Returns once the new primary takes writes."""
        raise NotImplementedError

    def settle(self, primaries: int) -> None:
        wait_until(
            lambda: self._is_settled() and len(self.primaries()) == primaries, "the replicas to follow"
        )

    def _primary_and_replicas(self, which: int) -> tuple[Node, list[Node]]:
        primary = self.primaries()[which % len(self.primaries())]
        ports = [node.client.info("replication").get("master_port") for node in self.nodes]
        return primary, [node for node, port in zip(self.nodes, ports, strict=True) if port == primary.port]

    @contextmanager
    def _rolling_back(self) -> Iterator[None]:
        before = time.monotonic()
        yield
        self.rollbacks.append((before, time.monotonic()))

    def _build(self) -> None:
        raise NotImplementedError

    def _rejoin(self, former: Node, successor: Node) -> None:
        former.start()

    def _is_settled(self) -> bool:
        return all(node.is_in_step for node in self.nodes)

    def _start(self, *settings: str, sentinel: bool = False) -> Node:
        return self.enter_context(Node(self._folder, settings, self._program, self._tls, sentinel))

    def _start_data_node(self, *settings: str) -> Node:
        self.nodes.append(self._start(f"requirepass {PASSWORD}", f"masterauth {PASSWORD}", *settings))
        return self.nodes[-1]

    def _url(self, kind: str, nodes: Sequence[Node], path: str = "", *query: str) -> str:
        scheme, trust = ("rediss", [f"ssl_ca_certs={self._tls}"]) if self._tls else ("redis", [])
        hosts = ",".join(node.address for node in nodes)
        return f"{scheme}{kind}://:{PASSWORD}@{hosts}{path}?{'&'.join([*query, *trust])}".rstrip("?")


class Single(Deployment):
    def _build(self) -> None:
        self.url = self._url("", [self._start_data_node()], "/0")

    def add_replica(self) -> Node:
        replica = self._start_data_node(f"replicaof 127.0.0.1 {self.nodes[0].port}")
        wait_until(lambda: replica.is_in_step, "the replica")
        return replica

    def lose_primary(self, which: int = 0, lag: float = 0.3) -> None:
        """With no replica, it comes back from a snapshot that is `lag` seconds old."""
        self.nodes[0].client.save()
        time.sleep(lag)
        with self._rolling_back():
            self.nodes[0].kill()
        self.nodes[0].start()

    def switch_primary(self, which: int = 0) -> None:
        """A restart that loses nothing."""
        self.nodes[0].client.shutdown(save=True)
        self.nodes[0].popen.wait()
        self.nodes[0].restart()


class Sentinel(Deployment):
    settings: Sequence[str] = ONE_PRIMARY

    def _build(self) -> None:
        primary = self._start_data_node(*self.settings)
        for _ in range(2):
            self._start_data_node(*self.settings, f"replicaof 127.0.0.1 {primary.port}")
        wait_until(lambda: all(node.is_in_step for node in self.nodes), "the replicas")
        watch = [f"monitor main 127.0.0.1 {primary.port} 1", f"auth-pass main {PASSWORD}"]
        watch += ["down-after-milliseconds main 2500", "failover-timeout main 3000"]
        self.sentinel = self._start(
            f"requirepass {PASSWORD}", *(f"sentinel {line}" for line in watch), sentinel=True
        )
        self.settle(primaries=1)
        self.url = self._url("+sentinel", [self.sentinel], "/main", f"sentinel_password={PASSWORD}")

    def switch_primary(self, which: int = 0) -> None:
        """Sentinel leaves the old primary one for ten seconds more, and what it acknowledges is lost."""
        former, replicas = self._primary_and_replicas(which)
        polls = [time.monotonic()]

        def has_switched() -> bool:
            polls.append(time.monotonic())
            return any(node.takes_writes for node in replicas)

        self.sentinel.client.sentinel_failover("main")
        wait_until(has_switched, "the new primary")
        self.rollbacks.append((polls[-2], time.monotonic()))
        wait_until(lambda: self._announced_port() != former.port, "Sentinel")

    def _announced_port(self) -> int:
        return int(self.sentinel.client.execute_command("SENTINEL", "GET-MASTER-ADDR-BY-NAME", "main")[1])

    def _rejoin(self, former: Node, successor: Node) -> None:
        wait_until(lambda: self.sentinel.client.sentinel_master("main")["port"] == successor.port, "Sentinel")
        former.start()
        former.client.replicaof("127.0.0.1", successor.port)  # Sentinel would, after some seconds.

    def _is_settled(self) -> bool:
        replicas = self.sentinel.client.sentinel_slaves("main")
        primary = self.sentinel.client.sentinel_master("main")
        is_calm = primary["flags"] == "master" and primary["last-ping-sent"] == 0
        return is_calm and super()._is_settled() and [r["flags"] for r in replicas] == ["slave"] * 2


class Cluster(Deployment):
    def _build(self) -> None:
        settings = ["cluster-enabled yes", "cluster-config-file {port}.nodes", "cluster-node-timeout 2500"]
        settings += ["cluster-require-full-coverage no", "cluster-replica-validity-factor 0"]
        buses = [free_port() for _ in range(6)]
        first, *_ = [self._start_data_node(*settings, f"cluster-port {bus}") for bus in buses]
        for index, node in enumerate(self.nodes):
            if index < 3:
                _cluster(node, "ADDSLOTSRANGE", index * 16384 // 3, (index + 1) * 16384 // 3 - 1)
            _cluster(node, "SET-CONFIG-EPOCH", index + 1)
        for node in self.nodes[1:]:
            _cluster(node, "MEET", "127.0.0.1", first.port, buses[0])
        wait_until(
            lambda: all(_cluster(n, "NODES").count(b"master") == 6 for n in self.nodes), "the nodes to meet"
        )
        for primary, replica in zip(self.nodes[:3], self.nodes[3:], strict=True):
            _cluster(replica, "REPLICATE", _cluster(primary, "MYID"))
        wait_until(self._is_settled, "the cluster")
        self.url = self._url("+cluster", self.nodes[:2])

    def switch_primary(self, which: int = 0) -> None:
        _, [replica] = self._primary_and_replicas(which)
        _cluster(replica, "FAILOVER")
        wait_until(lambda: replica.is_primary, "the new primary")

    def _is_settled(self) -> bool:
        views = [_cluster(node, "NODES") + _cluster(node, "INFO") for node in self.nodes]
        agreed = (b"cluster_state:ok" in v and v.count(b"slave") == 3 and b",fail" not in v for v in views)
        return super()._is_settled() and all(agreed)


def _cluster(node: Node, *arguments: object) -> Any:
    return node.client.execute_command("CLUSTER", *arguments)


DEPLOYMENTS = {"single": Single, "sentinel": Sentinel, "cluster": Cluster}
