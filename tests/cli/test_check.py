"""`deskgym check` says plainly whether a file is valid and can be solved."""

import json
import re
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from deskgym.errors import BadOption, BadRequest, BadScenario, TooLarge
from deskgym_cli.check import check
from deskgym_cli.selection import installed

ROOT = Path(__file__).parents[2]
EXAMPLE = (ROOT / "examples/contract-review.yaml").read_text(encoding="utf-8")
DOCS = (ROOT / "docs/scenarios.md").read_text(encoding="utf-8")


def run(*arguments):
    app = typer.Typer()
    app.command()(check)
    return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "job.yaml").write_bytes(text.encode(encoding))
        return str(tmp_path / "job.yaml")

    return save


def test_the_docs_show_the_example_and_what_check_says_of_it(monkeypatch):
    monkeypatch.chdir(ROOT)
    assert f"```yaml\n{EXAMPLE}```" in DOCS
    assert run("examples/contract-review.yaml") in DOCS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_a_windows_editor_is_solved(saved, encoding):
    assert "solved in 7 steps" in run(saved(EXAMPLE.replace("\n", "\r\n"), encoding))


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("sender: Tomas", "sender: Tom", r"job\.yaml, line 19: emails\[0\]\.sender: There is no one"),
        ("max_steps: 15", "max_steps: 4", "cannot solve it: it needs 7 steps, and max_steps is 4"),
        ("start: 15:00", "start: 14:00", "cannot solve it: it scores 0.*harm done: "),
    ],
)
def test_a_file_that_is_wrong_or_cannot_be_solved_is_refused(saved, old, new, says):
    with pytest.raises(BadScenario, match=says):
        run(saved(EXAMPLE.replace(old, new)))


def test_a_solver_that_raises_is_reported_as_unsolved(saved, monkeypatch):
    monkeypatch.setattr(type(installed().load(EXAMPLE)), "solve", lambda *_: [][0])
    with pytest.raises(BadScenario, match="cannot solve it: it found no plan"):
        run(saved(EXAMPLE))


def test_a_job_with_nothing_to_do_is_refused(saved):
    with pytest.raises(BadScenario, match="doing nothing meets every objective"):
        run(saved(re.sub(r"(?s)objectives:.*", "objectives: [{check: read, name: idle}]", EXAMPLE)))


def test_a_missing_or_oversized_file_is_refused(saved):
    with pytest.raises(BadRequest, match="cannot read"):
        run("no-such-file.yaml")
    with pytest.raises(TooLarge):
        run(saved(EXAMPLE + "# padding\n" * 30_000))


def test_the_schema_is_printed():
    assert json.loads(run("--schema", "assistant"))["properties"]["family"]["const"] == "assistant"


@pytest.mark.parametrize("arguments", [(), ("a.yaml", "--schema", "assistant"), ("--schema", "support")])
def test_a_wrong_request_is_refused(arguments):
    with pytest.raises(BadOption):
        run(*arguments)
