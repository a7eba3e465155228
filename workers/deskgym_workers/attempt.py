"""Loading a job's episodes, answering its calls and committing: what both lanes share."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence

from msgspec import Raw

from deskgym.errors import DeskgymError, ServiceError
from deskgym.protocol import Reply, refusal
from deskgym_workers import metrics
from deskgym_workers.engine import NeedsModels
from deskgym_workers.games import Games, OtherVersion
from deskgym_workers.jobs import Job, RoutedCall
from deskgym_workers.store import Claim, Lane, NoRoom, Outcome, Store
from deskgym_workers.transaction import NotLoaded, Transaction

logger = logging.getLogger(__name__)


class Attempt:
    """One try at a job. Nothing is changed until it commits, so it can always be dropped."""

    def __init__(
        self, store: Store, games: Games, job: Job, history: str, no_room: Mapping[str, NoRoom] = {}
    ) -> None:
        """`history` is the id that the job was submitted under, and the commit checks that it still holds."""
        self.transaction = Transaction(games, history, no_room)
        self.answered: list[tuple[RoutedCall, Reply]] = []
        self.split_off: list[RoutedCall] = []
        """Calls that are to be queued again, each as a job of its own."""
        self._passed_on: dict[Lane, list[RoutedCall]] = {"fast": [], "slow": []}
        self._store = store
        self._job = job
        self._announced: set[str] | None = None

    async def load(self, keys: Iterable[str]) -> None:
        keys = list(keys)
        self.transaction.loaded.update(zip(keys, await self._store.load(keys), strict=True))

    async def take(self, call: RoutedCall, apply: Callable[[], bytes]) -> NeedsModels | None:
        """Answer a call, or pass it on. Whatever goes wrong becomes its reply, and no other call notices."""
        try:
            reply = Reply(call.id, None, Raw(apply()))
        except NotLoaded as missing:  # A user's scenario, known only once its episode has been read.
            await self.load([missing.key])
            return await self.take(call, apply)
        except NeedsModels as needs:
            self._passed_on["slow"].append(call)
            return needs
        except DeskgymError as error:
            if isinstance(error, OtherVersion) and await self._is_announced(error.label):
                # In a rolling deploy, another worker has the rules that this episode is pinned to.
                metrics.RETRIES.labels("other_version").inc()
                self._passed_on["fast"].append(call)
                return None
            reply = refusal(call.id, error)
        except Exception as error:
            logger.exception("a call failed")
            # Only the type: the message of a grader's bug could hold the answer.
            reply = refusal(call.id, ServiceError(f"{type(error).__name__} in the worker; see its log"))
        self.answered.append((call, reply))
        return None

    async def refuse_all(self, claims: Sequence[Claim], error: DeskgymError) -> None:
        self.answered += [(call, refusal(call.id, error)) for call in self._job.calls]
        await self.commit(claims, in_any_history=True, despite_full_memory=True)

    async def commit(
        self, claims: Sequence[Claim], *, in_any_history: bool = False, despite_full_memory: bool = False
    ) -> bool:
        """False if another worker changed one of the episodes first, and the job must be tried afresh."""
        job, transaction = self._job, self.transaction
        answer = job.answer(self.answered, transaction.steps)
        jobs: list[tuple[Lane, bytes]] = [("fast", part) for part in job.encode(self._passed_on["fast"])]
        jobs += [("fast", part) for part in job.encode(self.split_off, size=1)]
        jobs += [("slow", part) for part in job.encode(self._passed_on["slow"], size=1)]
        live = transaction.live.values()
        outcome = Outcome(
            transaction.writes, job.inbox, answer.encode(), jobs, live, in_any_history, despite_full_memory
        )
        if not await self._store.commit(claims, outcome):
            metrics.RETRIES.labels("stale").inc()
            return False
        metrics.count(answer)
        return True

    async def _is_announced(self, label: str) -> bool:
        if self._announced is None:
            self._announced = await self._store.announce()
        return label in self._announced
