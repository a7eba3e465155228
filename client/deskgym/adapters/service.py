"""The address of a service, which can be pickled, and the one connection to it that a process shares."""

import os
import threading
from dataclasses import dataclass, field

from deskgym.blocking import BlockingGym, connect_blocking
from deskgym.gym import DEFAULT_PATIENCE, DEFAULT_URL

_connecting = threading.Lock()
_connections: dict[tuple[int, "Service"], BlockingGym] = {}


@dataclass(frozen=True)
class Service:
    url: str = DEFAULT_URL
    token: str | None = field(default=None, repr=False)
    patience: float = DEFAULT_PATIENCE

    @property
    def gym(self) -> BlockingGym:
        key = (os.getpid(), self)  # A forked child inherits the connection, but not the thread that runs it.
        with _connecting:
            if key not in _connections:
                _connections[key] = connect_blocking(self.url, token=self.token, patience=self.patience)
            return _connections[key]
