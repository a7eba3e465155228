import asyncio

import pytest

from deskgym_cli.evaluation import command, evaluate
from tests.rig.commands import invoke
from tests.rig.evaluation import solving
from tests.rig.model_server import ModelServer


@pytest.fixture
async def model():
    async with ModelServer(solving) as server:
        yield server


@pytest.fixture
def out(tmp_path):
    return tmp_path / "run.jsonl"


@pytest.fixture
def run(url, model, out, monkeypatch):
    monkeypatch.setattr(command, "_ATTEMPTS", 1)
    monkeypatch.setattr(command, "_PATIENCE", 0)
    monkeypatch.setattr(command.runtime, "run", asyncio.run)  # The real one retunes the process's collector.

    async def evaluating(*arguments, task="toy/one", episodes=1, **env):
        env = {"MODEL_NAME": "m", "API_BASE_URL": model.url, "ENV_BASE_URL": url} | env
        chosen = ("--out", out, "--episodes", episodes, *(("--task", task) if task else ()))
        return await asyncio.to_thread(invoke, evaluate, *chosen, *arguments, **env)

    return evaluating
