"""The `deskgym` command, and peer packages, as real processes."""

import re
import subprocess
from pathlib import Path

from loadtest.processes import DESKGYM, environment, free_port, wait_until

__all__ = ["DESKGYM", "ROOT", "Daemon", "deskgym", "environment", "free_port", "peer", "wait_until"]

ROOT = Path(__file__).parents[2]


def deskgym(*arguments, stdin="", cwd=None, **env):
    """Run a command to its end."""
    command = [*DESKGYM, *map(str, arguments)]
    return subprocess.run(
        command, input=stdin, capture_output=True, text=True, cwd=cwd, env=environment(**env)
    )


def peer(name):
    """The bin folder of an environment that holds requirements/NAME.txt and this project."""
    subprocess.run(["make", "--silent", f".venv-{name}/.installed"], cwd=ROOT, check=True)
    return ROOT / f".venv-{name}" / "bin"


class Daemon:
    """A `deskgym` command that runs in the background, with its output in a file."""

    def __init__(self, log, arguments, env):
        self._log = log
        with log.open("w") as file:
            command = [*DESKGYM, *map(str, arguments)]
            self.process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=file,
                env=environment(**env),
                start_new_session=True,
            )

    @property
    def output(self):
        return self._log.read_text()

    @property
    def url(self):
        return self.wait_for(r"serving at (ws://[\d.:]+)")[0]

    def workers(self, count):
        """The process ids of the workers that have started, once there have been `count`."""
        return [int(pid) for pid in self.wait_for(r"worker (\d+) is ready", count)]

    def wait_for(self, pattern, count=1):
        def seen():
            alive = self.process.poll() is None
            found = re.findall(pattern, self.output)
            assert alive or len(found) >= count, self.output
            return len(found) >= count and found

        return wait_until(seen, pattern)

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(30)
        finally:
            self.process.kill()
