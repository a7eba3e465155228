"""The client without `await`, for scripts, notebooks and threads.

The async client runs on a thread of its own, so calls from many threads still travel together.
"""

import asyncio
import inspect
import threading
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Self

from deskgym.batch import Batch
from deskgym.episode import Episode
from deskgym.errors import BadRequest
from deskgym.gym import DEFAULT_PATIENCE, DEFAULT_URL, Gym, connect
from deskgym.records import TaskName
from deskgym.trajectory import Trajectory


def connect_blocking(
    url: str = DEFAULT_URL, *, token: str | None = None, patience: float = DEFAULT_PATIENCE
) -> "BlockingGym":
    """Like `connect`, but every method of the client, its episodes and its batches returns its result."""
    return BlockingGym(connect(url, token=token, patience=patience))


class _LoopThread:
    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="deskgym", daemon=True)
        self._thread.start()

    @property
    def stopped(self) -> bool:
        return self._loop.is_closed()

    def run(self, start: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        async def on_loop() -> Any:
            outcome = start(*args, **kwargs)
            return await outcome if inspect.isawaitable(outcome) else outcome

        if self.stopped:
            raise BadRequest("the client is closed; connect again")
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
    def __init__(self, gym: Gym) -> None:
        super().__init__(gym, _LoopThread())
        try:
            self._thread.run(self._target.__aenter__)
        except BaseException:
            self._thread.stop()
            raise

    def rollouts(
        self,
        policy: Callable[[Any], object],
        task: TaskName,
        seeds: Iterable[int],
        *,
        concurrency: int = 512,
        **options: Any,
    ) -> Iterator[Trajectory]:
        """As `Gym.rollouts`. The policy may block: it is called on up to `concurrency` threads."""
        with ThreadPoolExecutor(max(concurrency, 1), thread_name_prefix="deskgym-policy") as pool:

            def threaded(episode: Episode) -> Awaitable[object]:
                return asyncio.wrap_future(pool.submit(policy, self._wrap(episode)))

            run: AsyncGenerator[Trajectory, None] = self._target.rollouts(
                threaded, task, seeds, concurrency=concurrency, **options
            )
            try:
                while (trajectory := self._thread.run(anext, run, None)) is not None:
                    yield trajectory
            finally:
                # Closing the client, or Ctrl-C, has already ended the run.
                with suppress(BadRequest, RuntimeError):
                    self._thread.run(run.aclose)

    def close(self) -> None:
        if not self._thread.stopped:
            self._thread.run(self._target.close)
            self._thread.stop()

    def __exit__(self, *_: object) -> None:
        self.close()
