"""Programs from conda-forge, for the slow tests."""

import subprocess

from tests.rig.processes import ROOT


def conda_program(package, program):
    """`package` may carry a version, as in `python=3.14`."""
    prefix = ROOT / f".venv-conda-{package.replace('=', '-')}"
    if not (prefix / "bin" / program).exists():
        subprocess.run(
            ["micromamba", "create", "-q", "-y", "-p", prefix, "-c", "conda-forge", package], check=True
        )
    return prefix / "bin" / program
