"""Each adapter inside its real framework, against the Redis service. The checks are in scripts/."""

import importlib.metadata
import subprocess
import sys
from pathlib import Path

import pytest

from tests.rig import ladder, manual
from tests.rig.processes import ROOT, peer
from tests.rig.training import redis_service, run_in, tiny_model, trl_peer

SCRIPTS = Path(__file__).with_name("scripts")


def examples(framework):
    """The manual's code for a framework, which its script runs after its own checks."""
    blocks = manual.examples("docs/training.md", "python")
    found = [block for block in blocks if f"deskgym.adapters.{framework}" in block]
    assert found
    return found


@pytest.fixture
def service(launch, redis_server, with_toy):
    return redis_service(launch, redis_server, **ladder.installed_beside(with_toy))


@pytest.mark.slow
@pytest.mark.timeout(1200)
def test_trl_trains_through_both_adapters(service, tmp_path):
    run_in(trl_peer(), SCRIPTS / "trl_checks.py", service, tiny_model(), *examples("trl"), cwd=tmp_path)


@pytest.mark.slow
@pytest.mark.timeout(1200)
def test_real_chat_templates_take_every_history_that_eval_sends(tmp_path):
    run_in(trl_peer(), SCRIPTS / "template_checks.py", cwd=tmp_path, PYTHONPATH=str(ROOT))


@pytest.mark.slow
@pytest.mark.parametrize("framework", ["skyrl", "inspect"])
def test_framework_plays_and_scores_episodes(service, tmp_path, framework):
    arguments = [SCRIPTS / f"{framework}_checks.py", service, *examples(framework)]
    run_in(peer("frameworks"), *arguments, cwd=tmp_path, XDG_DATA_HOME=str(tmp_path))


@pytest.mark.parametrize(
    ("adapter", "package", "extra"),
    [
        ("trl_batched", "accelerate", "trl"),
        ("skyrl", "skyrl_gym", "skyrl"),
        ("inspect_ai", "inspect_ai", "inspect"),
    ],
)
def test_adapter_without_its_framework_names_the_extra(adapter, package, extra, monkeypatch):
    monkeypatch.setitem(sys.modules, package, None)
    with pytest.raises(ModuleNotFoundError, match=rf'{package}.*pip install "\.\[{extra}\]"'):
        importlib.import_module(f"deskgym.adapters.{adapter}")
    assert extra in importlib.metadata.metadata("deskgym").get_all("Provides-Extra")


def test_client_loads_no_server_or_ml_library():
    code = "import sys, deskgym.adapters.trl, deskgym.reports; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "deskgym.conversation" in loaded
    assert not {"torch", "numpy", "trl", "transformers", "redis", "starlette", "aiohttp"} & set(loaded)
