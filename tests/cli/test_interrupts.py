"""Ctrl-C ends a command at once, and quietly."""

import os
import signal
import subprocess
from contextlib import contextmanager, suppress
from functools import partial

import psutil
import pytest

from tests.rig.processes import DESKGYM, environment, wait_until


@contextmanager
def in_a_terminal(*arguments):
    """In a process group of its own, with Ctrl-C working even if the tests run in the background."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    interruptible = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        [*DESKGYM, *arguments], env=environment(), start_new_session=True, preexec_fn=interruptible, **pipes
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def interrupt(process):
    os.killpg(process.pid, signal.SIGINT)
    return process.wait(20), process.stderr.read()


def test_play_that_waits_for_a_line():
    with in_a_terminal("play", "--task", "triage/easy") as process:
        printed = b""
        while not printed.endswith(b"\n> "):
            printed += process.stdout.read1() or pytest.fail(process.stderr.read().decode())
        assert interrupt(process) == (130, b"")


@pytest.mark.slow
def test_audit_with_jobs_still_queued():
    with in_a_terminal("audit", "--task", "arena", "--seeds", "100000", "--jobs", "2") as process:

        def both_at_work():
            return sum(child.cpu_times().user > 3 for child in psutil.Process(process.pid).children()) == 2

        wait_until(both_at_work, "both processes to be auditing", limit=200)
        assert interrupt(process) == (130, b"")
