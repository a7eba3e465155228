"""The examples in the docs run, and what the docs list is what the code has."""

import ast
import asyncio
import inspect
import re

import pytest
from typer.main import get_command

from deskgym import errors
from deskgym_cli.main import app
from scripts.tool_reference import reference
from tests.rig.processes import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.fixture
def runner():
    with asyncio.Runner() as running:
        yield running


@pytest.mark.parametrize("page", ["README.md", "docs/client.md", "docs/protocol.md"])
def test_python_examples_run(page, launch, runner, tmp_path, monkeypatch):
    address = launch("serve", "--port", 0).url.removeprefix("ws://")
    monkeypatch.chdir(tmp_path)
    examples, names = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL), {}
    assert examples
    for example in examples:
        code = compile(
            example.replace("127.0.0.1:8000", address), page, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        )
        if inspect.iscoroutine(running := eval(code, names)):
            runner.run(running)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_error_code_is_documented():
    kinds = (errors.BadRequest, errors.ServiceError)
    codes = {kind.code for kind in vars(errors).values() if inspect.isclass(kind) and issubclass(kind, kinds)}
    table = (ROOT / "docs/protocol.md").read_text().partition("## Errors")[2]
    assert {
        code for cell in re.findall(r"^\| (`.*?) \|", table, re.M) for code in re.findall(r"`(\w+)`", cell)
    } == codes


def test_tool_reference_is_current():
    assert (ROOT / "docs/tools.md").read_text() == "\n\n".join(reference()) + "\n"


def test_documented_commands_use_options_that_exist():
    commands = get_command(app).commands
    shown = [
        line
        for page in PAGES
        for line in re.findall(r"(?:^|[`/])deskgym ([a-z]+)\b([^`#|\n]*)", page.read_text(), re.M)
    ]
    used = {
        (name, flag) for name, rest in shown if name in commands for flag in re.findall(r"--[a-z-]+", rest)
    }
    known = {
        (name, flag)
        for name, command in commands.items()
        for option in command.params
        for flag in option.opts
    }
    assert used
    assert used <= known


def test_every_command_and_option_has_help():
    for command in get_command(app).commands.values():
        assert command.help
        assert [option.name for option in command.params if not (option.help or option.hidden)] == []
