"""Threads for policies that block."""

import asyncio
import inspect
import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from typing import Any

_Job = tuple[Future[object], Callable[[Any], object], object]


class PolicyThreads:
    """Unlike a ThreadPoolExecutor's, a thread that hangs keeps no call waiting, and no process alive."""

    def __init__(self) -> None:
        self._idle: SimpleQueue[SimpleQueue[_Job | None]] = SimpleQueue()
        self._inboxes: list[SimpleQueue[_Job | None]] = []

    async def call(self, policy: Callable[[Any], object], episode: object) -> object:
        """If cancelled, the policy runs on, and its answer is dropped."""
        try:
            inbox = self._idle.get_nowait()
        except Empty:
            self._inboxes.append(inbox := SimpleQueue())
            threading.Thread(target=self._serve, args=[inbox], name="deskgym-policy", daemon=True).start()
        answer: Future[object] = Future()
        inbox.put((answer, policy, episode))
        action = await asyncio.wrap_future(answer)
        return await action if inspect.isawaitable(action) else action

    def close(self) -> None:
        """Each thread ends once its call does."""
        for inbox in self._inboxes:
            inbox.put(None)

    def _serve(self, inbox: SimpleQueue[_Job | None]) -> None:
        while job := inbox.get():
            _run(*job)
            self._idle.put(inbox)


def _run(answer: Future[object], policy: Callable[[Any], object], episode: object) -> None:
    if not answer.set_running_or_notify_cancel():
        return
    try:
        answer.set_result(policy(episode))
    except BaseException as error:
        # An asyncio future refuses StopIteration, as from a script that has run out, and then never ends.
        # SystemExit would stop the loop's thread, and leave every caller waiting.
        fatal = isinstance(error, StopIteration) or not isinstance(error, Exception)
        answer.set_exception(RuntimeError(f"the policy raised {error!r}") if fatal else error)
