"""Users who play whole episodes at a model's pace. docs/load-testing.md is the manual."""

import logging
import os
import re
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import Random
from time import perf_counter

import gevent
from locust import LoadTestShape, User, events, task
from locust.env import Environment
from locust.runners import MasterRunner, WorkerRunner

from loadtest.locust_protocols import Client, Http, Native, OpenEnvSocket
from loadtest.locust_shapes import SHAPES, users_at
from loadtest.workload import Script, prepare

logger = logging.getLogger("deskgym")

_DEFAULT_SECONDS = 60
_THINK_SPREAD = 0.6  # Of the logarithm: one thought in twenty takes 2.7 times the median, or more.
_PAUSE_AFTER_FAILURE = 1.0

_scripts: list[Script] = []


class WrongScore(Exception):
    pass


class _Reported(Exception):
    """A failure that Locust has been told of."""


@events.init_command_line_parser.add_listener
def _add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("deskgym", "Put the token in DESKGYM_TOKEN.").add_argument
    add("--shape", choices=list(SHAPES), default="soak", help="How the users come and go.")
    add("--think", type=float, default=1.0, help="Median seconds before each step.")
    add("--tasks", default="", help="Families or tasks, separated by commas, if not the usual five.")
    add("--scripts", type=int, default=200, help="How many different episodes to play.")
    add("--max-failure-ratio", type=float, default=0.0, help="Fail if more of the requests do.")
    add("--max-p95-ms", type=float, default=250.0, help="Fail if any protocol's steps are slower.")
    add("--min-episodes", type=int, default=1, help="Fail if fewer end with the right score.")


@events.test_start.add_listener
def _prepare_scripts(environment: Environment) -> None:
    if not isinstance(environment.runner, MasterRunner):
        options = environment.parsed_options
        wanted = (options.tasks.replace(",", " ").split(), options.scripts)
        _scripts.clear()
        began = perf_counter()
        # In a real thread, or a Locust worker would miss its heartbeats.
        _scripts.extend(gevent.get_hub().threadpool.apply(prepare, wanted))
        if environment.shape_class:
            environment.shape_class.start_time += perf_counter() - began  # Preparing is no part of the run.


class Player(User):
    abstract = True
    protocol: type[Client]

    def on_start(self) -> None:
        self._random = Random()
        self._client: Client | None = None

    def on_stop(self) -> None:
        client, self._client = self._client, None
        if client:
            for tidy in (client.close, client.hang_up):
                with suppress(Exception), gevent.Timeout(5, False):  # The service may be what has failed.
                    tidy()

    @task
    def play(self) -> None:
        if not _scripts:
            self.environment.runner.quit()  # They could not be prepared, and the log says why.
        try:
            self._play(self._random.choice(_scripts))
        except _Reported:
            self.on_stop()
            gevent.sleep(_PAUSE_AFTER_FAILURE)

    def _play(self, script: Script) -> None:
        if self._client is None:
            # Not an option, since Locust shows those on its page and sends them to workers in the clear.
            token = os.environ.get("DESKGYM_TOKEN")
            url = re.sub("^ws", "http", self.host.rstrip("/"))
            with self._request("connect"):
                self._client = self.protocol(url, {"Authorization": f"Bearer {token}"} if token else {})
        client, total_reward = self._client, 0.0
        with self._request("reset"):
            client.reset(script.task, script.seed)
        for action in script.actions:
            self._think()
            with self._request("step"):
                total_reward += client.step(action)
        with self._request("grade"):
            score = client.grade()
            try:
                script.check(score, total_reward)
            except AssertionError as error:
                raise WrongScore(error.args[0]) from None
        with self._request("close"):
            client.close()

    def _think(self) -> None:
        gevent.sleep(self.environment.parsed_options.think * self._random.lognormvariate(0, _THINK_SPREAD))

    @contextmanager
    def _request(self, name: str) -> Iterator[None]:
        began, failure = perf_counter(), None
        try:
            yield
        except Exception as error:
            failure = error
        events.request.fire(
            request_type=self.protocol.name,
            name=name,
            response_time=(perf_counter() - began) * 1000,
            response_length=0,
            exception=failure,
        )
        if failure:
            raise _Reported


class NativeUser(Player):
    protocol = Native


class OpenEnvUser(Player):
    protocol = OpenEnvSocket


class HttpUser(Player):
    protocol = Http


class Shape(LoadTestShape):
    use_common_options = True

    def tick(self) -> tuple[int, float] | None:
        options = self.runner.environment.parsed_options
        peak, progress = options.num_users or 1, self.get_run_time() / (options.run_time or _DEFAULT_SECONDS)
        return (users_at(options.shape, progress, peak), peak) if progress < 1 else None


@events.quitting.add_listener
def _judge(environment: Environment) -> None:
    if not isinstance(environment.runner, WorkerRunner):
        breaches = list(_breaches(environment))
        for breach in breaches:
            logger.error("FAILED: %s", breach)
        environment.process_exit_code = 1 if breaches else 0


def _breaches(environment: Environment) -> Iterator[str]:
    options, stats = environment.parsed_options, environment.stats
    if wrong := sum(e.occurrences for e in stats.errors.values() if WrongScore.__name__ in e.to_name()):
        yield f"{wrong} episodes had the wrong score"
    if environment.runner.exceptions:
        yield "a user raised an exception"
    if stats.total.fail_ratio > options.max_failure_ratio:
        yield f"{stats.total.fail_ratio:.2%} of requests failed, over --max-failure-ratio"
    episodes = 0
    for (name, protocol), entry in stats.entries.items():
        if name == "grade":
            episodes += entry.num_requests - entry.num_failures
        if name == "step" and (p95 := entry.get_response_time_percentile(0.95)) > options.max_p95_ms:
            yield f"{protocol} steps had a p95 of {p95} ms, over --max-p95-ms"
    if episodes < options.min_episodes:
        yield f"{episodes} episodes were played right, under --min-episodes"
