"""The examples in the docs, and a shell to run them in."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.rig.processes import ROOT, environment


def examples(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    assert found, f"{page} has no {language} example"
    return found


def shell(script, cwd, bin_folder=Path(sys.executable).parent, **env):
    """Run every line to a successful end, with `deskgym` on the path, and give what was printed."""
    env = environment(PATH=f"{bin_folder}:{os.environ['PATH']}", **env)
    command = ["bash", "-euo", "pipefail", "-c", script]
    ran = subprocess.run(command, cwd=cwd, env=env, input="", capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout[-2000:] + ran.stderr[-2000:]
    return ran.stdout
