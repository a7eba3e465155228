"""What a worker counts, for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

from deskgym_workers.jobs import Answer

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)

STEPS = Counter("deskgym_worker_steps", "Steps applied.")
ERRORS = Counter("deskgym_worker_errors", "Calls refused or failed.", ["code"])
RETRIES = Counter("deskgym_worker_retries", "Work that came round again.", ["cause"])
JOB_SECONDS = Histogram("deskgym_worker_job_seconds", "From claim to commit.", ["lane"], buckets=SECONDS)
WAITING_STEPS = Gauge("deskgym_worker_waiting_steps", "Steps that are waiting for a model.")


def count(answer: Answer) -> None:
    STEPS.inc(answer.steps)
    for code, times in answer.errors.items():
        ERRORS.labels(code).inc(times)
