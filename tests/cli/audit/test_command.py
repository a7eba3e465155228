"""`deskgym audit` selects tasks, prints what it found and sets the exit status."""

import json
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from deskgym.errors import BadOption, UnknownTask
from deskgym_cli import selection
from deskgym_cli.audit import audit, command
from deskgym_tasks.catalog import Catalog

EXAMPLE = str(Path(__file__).parents[3] / "examples/contract-review.yaml")


def run(*arguments):
    app = typer.Typer()
    app.command()(audit)
    return CliRunner().invoke(app, ["--seeds", "30", *arguments], catch_exceptions=False)


@pytest.fixture
def install(monkeypatch):
    def install(*tasks, **broken):
        catalog = Catalog(tasks, broken)
        monkeypatch.setattr(command, "installed", lambda: catalog)
        monkeypatch.setattr(selection, "installed", lambda: catalog)

    return install


def test_by_default_both_splits_of_every_generated_task_are_audited(install, sums):
    install(sums(), sums(id="sums/classic", generated=False))
    result = run("--json")
    printed = json.loads(result.stdout)
    assert (result.exit_code, printed["passed"]) == (0, True)
    assert [(r["task"], r["split"]) for r in printed["reports"]] == [
        ("sums/hard", "train"),
        ("sums/hard", "test"),
    ]


def test_a_family_that_cannot_be_loaded_fails_an_audit_of_everything(install, sums):
    install(sums(), mine="it gave ImportError")
    with pytest.raises(UnknownTask, match=r"mine is installed, but cannot be loaded"):
        run()


def test_variables_exported_for_rollouts_do_not_narrow_the_audit(install, sums, monkeypatch):
    install(sums(), sums(id="sums/other"))
    for name, value in {"TASK": "sums/other", "SPLIT": "test", "OPTION": "reward=score"}.items():
        monkeypatch.setenv(f"DESKGYM_{name}", value)
    assert "4 of 4 audits passed" in run().stdout


def test_a_miss_exits_with_1_and_is_named_in_full_and_without_markup(install, sums):
    def cheats(task, sheet, rng):
        return [cheat._replace(name="[/red]not\x1b") for cheat in sums().cheats(sheet, rng)]

    install(sums(cheats=cheats, is_right=lambda _, text, total: f" {total}." in text))
    result = run("--split", "test")
    assert result.exit_code == 1
    assert "…" not in result.stdout
    assert "30!" in result.stdout
    assert (
        r"MISS sums/hard (test) spoiled: [/red]not\x1b: succeeds or matches the clean score "
        "in 30 of 30 tries, limit 0 (see seed 0)\n0 of 1 audits passed."
    ) in result.stdout


def test_an_untested_bar_is_shown_but_does_not_fail(install, sums):
    install(sums(cheats=lambda *_: ()))
    result = run("--split", "train")
    assert result.exit_code == 0
    assert "UNTESTED sums/hard (train) spoiled: the task offers no spoiled cheat" in result.stdout


def test_an_option_reaches_the_task(install, sums):
    install(
        sums(choices={"hints": (False, True)}, view=lambda t, *_: {"seed": 1} if t.option("hints") else {})
    )
    assert "leaks: the solver" in run("--split", "train", "--option", "hints=true").stdout
    with pytest.raises(BadOption, match="must be one of: false, true"):
        run("--option", "hints=maybe")
    with pytest.raises(BadOption, match="no reward option"):
        run("--option", "reward=score")


def test_a_file_is_audited_once_and_alike_in_another_process():
    result = run("--task", EXAMPLE, "--json")
    (report,) = json.loads(result.stdout)["reports"]
    assert (report["task"], report["passed"]) == ("assistant/custom", True)
    assert run("--task", EXAMPLE, "--json", "--jobs", "2").stdout == result.stdout
