"""What a gateway counts, for Prometheus."""

from collections.abc import Collection, Sequence
from time import monotonic
from typing import get_args

from prometheus_client import Counter, Gauge, Histogram

from deskgym.errors import Unavailable
from deskgym_workers.jobs import Answer
from deskgym_workers.metrics import SECONDS
from deskgym_workers.store import Lane, Store
from deskgym_workers.worker import WORKER_LABEL

STEPS = Counter("deskgym_steps", "Steps applied through this gateway.")
CALLS = Counter("deskgym_calls", "Calls answered through this gateway.")
ERRORS = Counter("deskgym_errors", "Calls and frames refused or failed.", ["code"])
LATENCY = Histogram("deskgym_latency_seconds", "From queueing a job to its answer.", buckets=SECONDS)
CHANNELS = Gauge("deskgym_channels", "Open sockets, and HTTP requests in hand.")

# These are read from the store, so every gateway of a service reports the same values.
STORE_UP = Gauge("deskgym_store_up", "Whether the store answered.")
QUEUED = Gauge("deskgym_queued_jobs", "Jobs that are waiting or in hand.", ["lane"])
QUEUE_AGE = Gauge("deskgym_queue_age_seconds", "The age of the oldest job in the fast lane.")
LIVE_EPISODES = Gauge("deskgym_live_episodes", "Episodes opened in the last hour and not closed.")
WORKERS = Gauge("deskgym_workers", "Workers heard from in the last few seconds.")


def count(answer: Answer) -> None:
    STEPS.inc(answer.steps)
    CALLS.inc(answer.calls)
    LATENCY.observe(monotonic() - answer.sent_at)
    for code, times in answer.errors.items():
        ERRORS.labels(code).inc(times)


async def read_store(shards: Sequence[Store], owners: Collection[str]) -> None:
    try:
        loads = [await shard.measure(owners) for shard in shards]
        labels = await shards[0].announce()
    except Unavailable:
        STORE_UP.set(0)
        return
    STORE_UP.set(1)
    for lane in get_args(Lane):
        QUEUED.labels(lane).set(sum(load.queued[lane] for load in loads))
    QUEUE_AGE.set(max(load.queue_age for load in loads))
    LIVE_EPISODES.set(sum(load.live_episodes for load in loads))
    WORKERS.set(sum(label.startswith(WORKER_LABEL) for label in labels))
