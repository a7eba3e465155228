"""The environment that holds TRL and torch, and a way to run a script of checks in a peer environment."""

import subprocess
import sys
from functools import cache

from tests.rig.processes import ROOT, environment, free_port

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def trl_peer():
    """As `peer`, but built with pip: see requirements/trl.txt."""
    folder, pins = ROOT / ".venv-trl", [ROOT / "requirements" / f"{name}.txt" for name in ("runtime", "trl")]
    stamp, wanted = folder / ".installed", b"".join(file.read_bytes() for file in pins)
    if not stamp.exists() or stamp.read_bytes() != wanted:
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        for arguments in (["-r", pins[0]], ["-r", pins[1]], ["--editable", ROOT]):
            install = [folder / "bin" / "pip", "install", "--quiet", "--no-compile", "--no-deps"]
            subprocess.run([*install, *arguments], check=True)
        stamp.write_bytes(wanted)
    return folder / "bin"


def run_in(bin_folder, *arguments, cwd, **env):
    """Run Python to a successful end, and give what it printed."""
    settings = {"OMP_NUM_THREADS": "1", "TRL_EXPERIMENTAL_SILENCE": "1", "HF_HUB_DISABLE_TELEMETRY": "1"}
    settings["PYTHONDONTWRITEBYTECODE"] = ""  # These packages take far longer to compile than to run.
    command = [bin_folder / "python", *map(str, arguments)]
    ran = subprocess.run(command, capture_output=True, text=True, cwd=cwd, env=environment(**settings, **env))
    assert ran.returncode == 0, ran.stdout[-2000:] + ran.stderr[-4000:]
    return ran.stdout


@cache
def tiny_model():
    """A folder with SMALL_MODEL's tokenizer and a few random weights."""
    folder = ROOT / ".venv-trl" / "tiny-model"
    run_in(trl_peer(), "-m", "tests.rig.tiny_model", SMALL_MODEL, folder, cwd=ROOT)
    return folder


def redis_service(launch, redis_server, **env):
    return launch("serve", "--port", free_port(), "--redis", redis_server.url, "--workers", 1, **env).url
