"""One WebSocket to a gateway, which can tell a slow link from a dead one."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Mapping
from ipaddress import ip_address
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from websockets.asyncio.client import ClientConnection, connect

TICK = 0.1
"""Seconds between calls of `Link.tick`."""

_PING_EVERY = 5.0
_DEAD_AFTER = 15.0
_PIECE_BYTES = 64 * 2**10
_BUSY_WINDOW = 3.0
_BUSY_BYTES = 4096


class Link(ClientConnection):
    """A pong waits behind whatever was sent before it, so a late one proves nothing. Only silence does."""

    _carried = 0
    """Bytes that have arrived, at either end."""
    _unconfirmed = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._samples = deque([0], maxlen=round(_DEAD_AFTER / TICK))

    def data_received(self, data: bytes) -> None:
        self._carried += len(data)
        super().data_received(data)

    async def send_frame(self, frame: bytes) -> None:
        if len(frame) > _PIECE_BYTES:
            await self.send(self._pieces(frame))
        else:
            await self.send(frame)
            await self._note_sent(len(frame))

    def tick(self) -> bool:
        """Hang up if the link has gone silent. Returns whether it has just been carrying data."""
        samples = self._samples
        samples.append(self._carried)
        if len(samples) == samples.maxlen and samples[0] == self._carried:
            self.transport.abort()
        return self._carried - samples[-min(len(samples), round(_BUSY_WINDOW / TICK))] >= _BUSY_BYTES

    async def _pieces(self, frame: bytes) -> AsyncIterator[bytes]:
        for start in range(0, len(frame), _PIECE_BYTES):
            yield (piece := frame[start : start + _PIECE_BYTES])
            await self._note_sent(len(piece))

    async def _note_sent(self, size: int) -> None:
        """Buffers along the way take megabytes at once, so only a pong shows that an upload is moving."""
        self._unconfirmed += size
        if self._unconfirmed >= _PIECE_BYTES:
            self._unconfirmed = 0
            asyncio.ensure_future(await self.ping()).add_done_callback(self._confirm)

    def _confirm(self, _pong: object) -> None:
        self._carried += _PIECE_BYTES


async def dial(url: str, headers: Mapping[str, str]) -> Link:
    link = await connect(
        url,
        additional_headers=headers,
        create_connection=Link,
        proxy=_tunnel_for(url),
        compression=None,
        max_size=None,
        open_timeout=5,
        ping_interval=_PING_EVERY,
        ping_timeout=None,
        close_timeout=1,
    )
    assert isinstance(link, Link)
    return link


def proxy_for(url: str) -> str | None:
    """The proxy that the environment sets for an HTTP or HTTPS URL."""
    parts = urlsplit(url)
    if _is_loopback(url) or proxy_bypass(parts.netloc.rpartition("@")[2]):
        return None
    proxies = getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    return f"http://{proxy}" if proxy and "://" not in proxy else proxy


def _tunnel_for(url: str) -> str | None:
    """Even a plain WebSocket needs a tunnel, so the proxy for HTTPS comes first (RFC 6455, section 4.1)."""
    scheme, _, rest = url.partition("://")
    return proxy_for(f"https://{rest}") or (proxy_for(f"http://{rest}") if scheme == "ws" else None)


def _is_loopback(url: str) -> bool:
    """A proxy would take such an address for its own. Servers that listen everywhere print 0.0.0.0."""
    host = (urlsplit(url).hostname or "").rstrip(".")
    try:
        address = ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified
