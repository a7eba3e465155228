"""Finding the Redis primary that holds a shard: a single server, one behind Sentinel, or one in a Cluster.

All of a shard's keys share a slot, so a shard needs only a plain connection to one primary, and a way to
find that primary again after any error.
"""

from collections.abc import Awaitable, Callable
from functools import partial
from itertools import count
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.exceptions import ConnectionError, RedisError

from deskgym.errors import BadOption, StoreUnavailable
from deskgym_workers.link import ROUTINE_REFUSALS, Argument, Link

CLUSTER_SHARDS = 12
"""Divides evenly among 2, 3, 4 or 6 primaries."""

_FORMS = (
    "redis://[:PASSWORD@]HOST:6379/0, redis+sentinel://HOST:26379,HOST:26379/NAME or "
    "redis+cluster://HOST:6379,HOST:6379, with rediss for TLS"
)
_LOGIN_KEYS = ("username", "password", "db")
_CONNECTION_KEYS = (
    *_LOGIN_KEYS,
    *("client_name", "socket_keepalive", "ssl_ca_certs", "ssl_ca_path", "ssl_cert_reqs", "ssl_certfile"),
    *("ssl_check_hostname", "ssl_keyfile", "ssl_password"),
)
_OWN_KEYS = ("shards", "sentinel_username", "sentinel_password")


class Primary:
    """The connection to whichever server now holds a shard."""

    def __init__(
        self, name: str, tag: str, locate: Callable[[], Awaitable[str]], has_sentinel: bool = False
    ) -> None:
        self.name = name
        """For messages: it holds no password."""
        self.tag = tag
        self.has_sentinel = has_sentinel
        self._locate = locate
        self._link: Link | None = None
        self._in_doubt = True

    async def call(self, *command: Argument) -> Any:
        try:
            link = self._link if self._link and not self._in_doubt else await self._find()
            return await link.call(*command)
        except (RedisError, OSError) as error:
            self._in_doubt |= not isinstance(error, ROUTINE_REFUSALS)
            raise StoreUnavailable(f"cannot use Redis at {self.name}: {str(error) or 'no answer'}") from error

    async def close(self) -> None:
        if self._link:
            await self._link.close()

    async def _find(self) -> Link:
        url = await self._locate()
        if self._link is None or self._link.url != url:
            await self.close()
            self._link = Link(url)
        self._in_doubt = False
        return self._link


class _Nodes(NamedTuple):
    """Servers to ask, and how to address any server of the same deployment."""

    scheme: str
    credentials: str
    hosts: list[str]
    query: dict[str, str]

    def url(self, host: str, path: str = "") -> str:
        return f"{self.scheme}://{self.credentials}{host}{path}?{urlencode(self.query)}"


def primaries(url: str) -> list[Primary]:
    """One for each shard. Every gateway and worker of a service must be given the same URL."""
    try:
        return _primaries(url)
    except (ValueError, TypeError, RedisError):
        # Not the parser's own message, which can quote the URL, password and all.
        raise BadOption(f"the Redis URL must look like {_FORMS}") from None


def _primaries(url: str) -> list[Primary]:
    parts = urlsplit(url)
    scheme, _, kind = parts.scheme.partition("+")
    credentials, at, hosts = parts.netloc.rpartition("@")
    query = dict(parse_qsl(parts.query))
    if not query.keys() <= {*_OWN_KEYS, *_CONNECTION_KEYS}:
        # The stray key goes unnamed: it may be the tail of a password that holds a question mark.
        raise BadOption(
            f"the Redis URL's query takes only: {', '.join(sorted(_OWN_KEYS + _CONNECTION_KEYS))}"
        )
    own = {key: query.pop(key) for key in _OWN_KEYS if key in query}
    shards = int(own.pop("shards", CLUSTER_SHARDS))
    nodes = _Nodes(scheme, credentials + at, hosts.split(","), query)
    for host in nodes.hosts:
        Link(nodes.url(host, parts.path))  # Only to check the URL: nothing connects yet.

    async def fixed() -> str:
        return nodes.url(hosts, parts.path)

    name, slash, database = parts.path.strip("/").partition("/")
    if kind == "" and len(nodes.hosts) == 1:
        return [Primary(hosts or parts.path, "0", fixed)]
    if kind == "sentinel" and name:
        shared = {key: value for key, value in query.items() if key not in _LOGIN_KEYS}
        login = {key.removeprefix("sentinel_"): value for key, value in own.items()}
        sentinels = nodes._replace(credentials="", query=shared | login)
        locate = partial(_ask_sentinels, sentinels, nodes, name, slash + database)
        return [Primary(f"{name} ({hosts})", "0", locate, has_sentinel=True)]
    if kind == "cluster" and 1 <= shards <= 256:
        return [Primary(hosts, tag, partial(_ask_cluster, nodes, tag)) for tag in spread_tags(shards)]
    raise ValueError


def spread_tags(shards: int) -> list[str]:
    """A hash tag in each equal part of the slot range, so that primaries get equal shares of the shards."""
    found: dict[int, str] = {}
    for tag in (f"{number}/{shards}" for number in count()):
        part, offset = divmod(key_slot(tag.encode()) * shards, REDIS_CLUSTER_HASH_SLOTS)
        if 0.25 < offset / REDIS_CLUSTER_HASH_SLOTS < 0.75:  # Clear of the borders between primaries.
            found.setdefault(part, tag)
        if len(found) == shards:
            break
    return [found[part] for part in range(shards)]


async def _ask_sentinels(sentinels: _Nodes, data: _Nodes, name: str, path: str) -> str:
    _, (host, port) = await _ask_any(sentinels, "SENTINEL", "GET-MASTER-ADDR-BY-NAME", name)
    return data.url(_address(host.decode(), int(port)), path)


async def _ask_cluster(nodes: _Nodes, tag: str) -> str:
    asked, ranges = await _ask_any(nodes, "CLUSTER", "SLOTS")
    slot, primary = key_slot(tag.encode()), None
    for first, last, *servers in ranges:
        hosts = [_cluster_address(server, asked) for server in servers]
        nodes.hosts.extend(host for host in hosts if host not in nodes.hosts)  # The URL's own may all fail.
        primary = hosts[0] if first <= slot <= last else primary
    if primary is None:
        raise ConnectionError(f"no primary serves slot {slot}")
    return nodes.url(primary)


def _cluster_address(server: list[Any], asked: str) -> str:
    endpoint, port, _node_id, details, *_ = server
    if endpoint == b"?":  # It is to go by a hostname, and has been given none.
        endpoint = dict(zip(details[::2], details[1::2], strict=True)).get(b"ip")
    # An unknown endpoint stands for the host that was asked, at this server's own port.
    return _address(endpoint.decode() if endpoint else urlsplit(f"//{asked}").hostname or "", port)


async def _ask_any(nodes: _Nodes, *command: str) -> tuple[str, Any]:
    failure: Exception = ConnectionError(f"no server has an answer to {' '.join(command)}")
    for host in list(nodes.hosts):
        link = Link(nodes.url(host), timeout=1)
        try:
            if answer := await link.call(*command):
                return host, answer
        except (RedisError, OSError) as error:
            failure = error
            nodes.hosts.sort(key=host.__eq__)  # To the back, so that the next search does not wait on it.
        finally:
            await link.close()
    raise failure


def _address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
