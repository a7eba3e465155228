"""`deskgym play`, a few moves to each command, and `deskgym tasks`."""

import asyncio
import json
import shlex
from concurrent.futures import ThreadPoolExecutor

import pytest

from deskgym import errors, read_trajectories
from deskgym_cli import runtime
from deskgym_cli.play import play
from deskgym_cli.tasks import tasks
from deskgym_tasks import Toolbox
from deskgym_tasks.catalog import Catalog
from tests.rig import toy
from tests.rig.commands import invoke
from tests.rig.processes import deskgym


class Levelled(toy.Count):
    def __init__(self, task_id):
        super().__init__(task_id)
        self.choices["level"] = range(10)

    def configured(self, options):
        task = super().configured(options)
        if task.option("level") > 5:
            task.tools, task.max_steps = Toolbox(toy.add, toy.done), 30
        return task


@pytest.fixture(autouse=True)
def in_process(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(runtime, "run", asyncio.run)  # The real one retunes the process's collector.
    catalog = Catalog([*toy.TASKS, *(Levelled(f"firm/job-{number}") for number in range(30))])
    monkeypatch.setattr(runtime, "installed", lambda: catalog)


def run(command, arguments):
    return invoke(command, *shlex.split(arguments))


def test_blind_episode_goes_on_between_commands_and_is_written_once(tmp_path, monkeypatch):
    shown = run(play, "--save e.json --task firm/job-0 --option level=7 --blind --out run.jsonl").output
    assert all(text in shown for text in ("amount (integer)", "Count to 4.", "[steps_left: 30]"))
    assert "kill_worker" not in shown
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    shown += run(play, """--save ../e.json 'add amount=1' '{"tool": "add", "amount": 2}'""").output
    again = run(play, "--save ../e.json").output
    assert all(text in again for text in ("Count to 4.", "The total is 3.", "[steps_left: 28]"))
    seen = (shown + again + (tmp_path / "e.json").read_text()).lower()
    assert not any(word in seen for word in ("reward", "score"))
    assert not (tmp_path / "run.jsonl").exists()

    assert "Score 1.000, success" in run(play, "--save ../e.json 'add amount=1' done 'add amount=1'").output
    assert isinstance(run(play, "--save ../e.json done").exception, errors.EpisodeFinished)
    [played] = read_trajectories(tmp_path / "run.jsonl")
    assert (played.score, len(played.steps), played.options) == (1.0, 4, {"level": "7"})


def test_quit_writes_the_trajectory_and_shows_a_blind_player_no_score():
    assert "Score" not in run(play, "--save e.json --task toy/one --blind --out o 'add amount=1' quit").output
    assert [played.score for played in read_trajectories("o")] == [0.25]


def test_mistakes_change_no_file(tmp_path):
    assert run(play, "--save e.json done").exit_code == 2
    assert isinstance(run(play, "--save e.json --task toy/three").exception, errors.UnknownTask)
    assert not list(tmp_path.iterdir())
    run(play, "--save e.json --task toy/one 'add amount=1'")
    (tmp_path / "notes.json").write_text("{}")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for arguments, said in [
        ("--save e.json 'add amount=1' 'add 2' done", "no move was made"),
        ("--save e.json --task toy/two", "already holds an episode"),
        ("--save e.json --seed 0", "already holds an episode"),
        ("--save notes.json --task toy/one", "is not an episode"),
        ("--task firm/job-0 --option level=1 --option level=2", "two values"),
    ]:
        assert said in str(run(play, arguments).exception)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_moves_before_a_failure_are_kept():
    assert isinstance(run(play, "--save e --task toy/one 'add amount=1' bug").exception, errors.ServiceError)
    assert "The total is 2." in run(play, "--save e 'add amount=1'").output


@pytest.mark.slow
def test_commands_at_the_same_time_lose_no_move(tmp_path, with_toy):
    def command(*arguments, stdin=""):
        return deskgym("play", "--save", "e.json", *arguments, stdin=stdin, cwd=tmp_path, **with_toy).stdout

    command("--task", "toy/one")
    with ThreadPoolExecutor() as pool:
        list(pool.map(command, ["add amount=1"] * 3))
    assert "The total is 4." in command("-", stdin="add amount=1\n")


def test_tasks_stays_short_with_a_large_family():
    lines = run(tasks, "").output.splitlines()
    assert len(lines) < 15
    assert all(f"job-{number}" in " ".join(lines) for number in range(30))
    family = run(tasks, "firm").output
    assert (family.count("Count up to a target."), family.count("level: 0, 1, 2")) == (30, 1)


def test_tasks_describes_a_task_under_its_options():
    assert "kill_worker:" in run(tasks, "firm/job-0").output
    [described] = json.loads(run(tasks, "firm/job-0 --option level=7 --json").output)
    assert (described["max_steps"], len(described["tools"])) == (30, 2)


async def test_each_level_has_its_own_description_on_one_client():
    class Drawn:
        """As a NumPy integer."""

        def tolist(self):
            return 7

    async with runtime.client(None, None) as gym:
        episodes = [await gym.reset("firm/job-0", level=level) for level in (0, 7, "1", Drawn())]
    assert [(each.info.max_steps, len(each.tools)) for each in episodes] == [(12, 4), (30, 2)] * 2
