"""The client without `await`, for scripts, notebooks and threads.

The async client runs on a thread of its own, so calls from many threads still travel together.
"""

import asyncio
import inspect
import os
import threading
from collections.abc import AsyncGenerator, Callable, Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from typing import Any, Self

from deskgym.batch import Batch
from deskgym.episode import Episode
from deskgym.errors import BadRequest
from deskgym.gym import DEFAULT_PATIENCE, DEFAULT_URL, Gym, connect
from deskgym.policy_threads import PolicyThreads
from deskgym.records import TaskName
from deskgym.trajectory import Trajectory


def connect_blocking(
    url: str = DEFAULT_URL, *, token: str | None = None, patience: float = DEFAULT_PATIENCE
) -> "BlockingGym":
    """Like `connect`, but every method of the client, its episodes and its batches returns its result."""
    return BlockingGym(partial(connect, url, token=token, patience=patience))


class _LoopThread:
    def __init__(self) -> None:
        self._pid = os.getpid()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="deskgym", daemon=True)
        self._thread.start()

    @property
    def stopped(self) -> bool:
        return self._loop.is_closed()

    @property
    def inherited(self) -> bool:
        """A forked child has the loop and its socket, but not the thread that runs them."""
        return self._pid != os.getpid()

    def run(self, start: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        async def on_loop() -> Any:
            outcome = start(*args, **kwargs)
            return await outcome if inspect.isawaitable(outcome) else outcome

        if self.stopped:
            raise BadRequest("the client is closed; connect again")
        if self.inherited:
            raise BadRequest("this episode belongs to the parent process; resume it here by its id")
        future = asyncio.run_coroutine_threadsafe(on_loop(), self._loop)
        try:
            return future.result()
        finally:
            future.cancel()  # After Ctrl-C, so that the interrupted call does not keep its episode busy.

    def stop(self) -> None:
        self.run(self._loop.shutdown_asyncgens)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


class Blocking:
    """Stands in for a `Gym`, an `Episode` or a `Batch`, with the same attributes and methods."""

    def __init__(self, target: Any, thread: _LoopThread) -> None:
        self._target = target
        self._thread = thread

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        attribute = getattr(self._target, name)
        if not inspect.ismethod(attribute):
            return self._wrap(attribute)
        return lambda *args, **kwargs: self._wrap(self._thread.run(attribute, *args, **kwargs))

    def __dir__(self) -> Iterable[str]:
        return dir(self._target)

    def __repr__(self) -> str:
        return f"blocking {self._target!r}"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if not self._thread.inherited:
            self._thread.run(self._target.__aexit__, *error)

    def _wrap(self, value: object) -> Any:
        if isinstance(value, list) and value and isinstance(value[0], Episode):
            return [self._wrap(episode) for episode in value]
        if isinstance(value, Episode):
            # Always the same stand-in, so that a policy can key its memory on the episode.
            return vars(value).setdefault("_blocking", Blocking(value, self._thread))
        return _BlockingBatch(value, self._thread) if isinstance(value, Batch) else value


class _BlockingBatch(Blocking):
    def __len__(self) -> int:
        return len(self._target)


class BlockingGym(Blocking):
    """A forked child connects afresh at its first call, and leaves its parent's connection alone."""

    def __init__(self, make_gym: Callable[[], Gym]) -> None:
        self._make_gym = make_gym
        # By process. A parent's must stay referenced, since finalising it would touch the shared socket.
        self._connected = {os.getpid(): self._connect()}
        self._connecting: dict[int, threading.Lock] = {}

    @property
    def _target(self) -> Any:
        return self._own()[0]

    @property
    def _thread(self) -> _LoopThread:  # type: ignore[override]
        return self._own()[1]

    def rollouts(
        self, policy: Callable[[Any], object], task: TaskName, seeds: Iterable[int], **options: Any
    ) -> Iterator[Trajectory]:
        """As `Gym.rollouts`. The policy may block: it runs on threads that nothing waits for."""
        loop = self._thread
        with closing(PolicyThreads()) as threads:

            async def threaded(episode: Episode) -> object:
                return await threads.call(policy, self._wrap(episode))

            run: AsyncGenerator[Trajectory, None] = self._target.rollouts(threaded, task, seeds, **options)
            try:
                while (trajectory := loop.run(anext, run, None)) is not None:
                    yield trajectory
            finally:
                # Closing the client, or Ctrl-C, has already ended the run.
                with suppress(BadRequest, RuntimeError):
                    loop.run(run.aclose)

    def close(self) -> None:
        if os.getpid() in self._connected and not self._thread.stopped:
            self._thread.run(self._target.close)
            self._thread.stop()

    def __exit__(self, *_: object) -> None:
        self.close()

    def _own(self) -> tuple[Gym, _LoopThread]:
        if (pid := os.getpid()) not in self._connected:
            with self._connecting.setdefault(pid, threading.Lock()):
                if pid not in self._connected:
                    self._connected[pid] = self._connect()
        return self._connected[pid]

    def _connect(self) -> tuple[Gym, _LoopThread]:
        gym, thread = self._make_gym(), _LoopThread()
        try:
            thread.run(gym.__aenter__)
        except BaseException:
            thread.stop()
            raise
        return gym, thread
