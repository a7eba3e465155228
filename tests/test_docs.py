"""The examples in the docs run, and what the docs list is what the code has."""

import ast
import asyncio
import inspect
import json
import re
import shutil

import pytest
from typer.main import get_command

from deskgym import errors
from deskgym_cli.main import app
from scripts.tool_reference import reference
from tests.rig.manual import examples, shell
from tests.rig.model_server import ModelServer, says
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
    names = {}
    for example in examples(page, "python"):
        code = compile(
            example.replace("127.0.0.1:8000", address), page, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        )
        if inspect.iscoroutine(running := eval(code, names)):
            runner.run(running)


@pytest.fixture
def with_job(tmp_path):
    shutil.copy(ROOT / "examples/contract-review.yaml", tmp_path / "job.yaml")
    return tmp_path


@pytest.mark.slow
def test_shell_examples_of_the_commands_run(tmp_path):
    printed = shell("".join(examples("docs/commands.md", "sh")), tmp_path)
    assert "Decided email_1: archive" in printed
    assert "40 of 40 trajectories replay" in printed


@pytest.mark.slow
async def test_shell_examples_of_evaluation_run(tmp_path):
    async def finishing(_body, _key):
        return says('{"tool": "done"}')

    async with ModelServer(finishing) as model:
        script = re.sub(r"http://127.0.0.1:\d+/v1", model.url, "".join(examples("docs/evaluation.md", "sh")))
        printed = await asyncio.to_thread(shell, script, tmp_path, DESKGYM_EPISODES="1")
    assert re.findall(r"^overall +\d+ +(\d+) ", printed, re.M) == ["0"] * 3
    assert json.loads((tmp_path / "chats.jsonl").read_text().splitlines()[0]).keys() == {"messages", "tools"}


@pytest.mark.slow
def test_commands_for_a_scenario_file_run(launch, with_job):
    listed = re.findall(r"\| `(deskgym [^`]+)` \|", (ROOT / "docs/scenarios.md").read_text())
    script = "\n".join(listed).replace("ws://127.0.0.1:8000", launch("serve", "--port", 0).url)
    printed = shell(script, with_job)
    for said in ("is a valid", "Score 0.000", "1 of 1 audits passed", "100 of 100 trajectories replay"):
        assert said in printed


@pytest.mark.slow
def test_shell_examples_of_the_audit_run(with_job):
    # The first takes many minutes. tests/cli/audit/test_quick_audit.py covers its tasks with fewer seeds.
    _everything, *lines = "".join(examples("docs/audit.md", "sh")).splitlines()
    printed = shell("\n".join(lines), with_job)
    assert "8 of 8 audits passed" in printed
    assert '"passed": true' in printed


def test_space_is_staged_with_its_front_matter(tmp_path):
    [steps] = [block for block in examples("docs/deployment.md", "sh") if "hf upload" in block]
    shell(f"git clone --quiet {ROOT} clone; cd clone; hf() {{ :; }}\n{steps}", tmp_path)
    front, _, readme = (tmp_path / "space/README.md").read_text().partition("\n---\n")
    assert "sdk: docker" in front
    assert readme == (tmp_path / "clone/README.md").read_text()
    assert (tmp_path / "space/Dockerfile").exists()


def test_variables_are_as_the_command_line_page_says():
    for name, command in get_command(app).commands.items():
        for option in command.params:
            flag = option.opts[0]
            has_none = (
                name in ("audit", "check", "report", "export")
                or flag in ("file", "moves", "name", "--json", "--overwrite", "--idle")
                or (name, flag) in (("play", "--out"), ("play", "--save"), ("tasks", "--option"))
                or option.hidden
            )
            first = option.envvar[0] if isinstance(option.envvar, list) else option.envvar
            assert first == (None if has_none else f"DESKGYM_{flag[2:].upper().replace('-', '_')}")


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose_of(page)):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors_of(target)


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
