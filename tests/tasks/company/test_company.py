import re

import pytest

from deskgym.errors import BadOption
from deskgym_tasks.apps.crm import Account
from deskgym_tasks.apps.ledger import Bill
from deskgym_tasks.company import TASKS
from deskgym_tasks.office.harm import PRICES
from deskgym_tasks.office.scenario import LEVELS
from deskgym_workers.contract import check_task
from deskgym_workers.engine import Game
from deskgym_workers.games import checked_options
from scripts.workflow_reference import workflows_and_skills
from tests.rig.company import Episode
from tests.rig.manual import examples, shell
from tests.rig.processes import ROOT

DAY = TASKS[-1]
every_task = pytest.mark.parametrize("task", TASKS, ids=lambda task: task.id)


def solved(task, level, split, seed):
    task = task.configured({"level": level})
    game = Game(task, task.scenario(split, seed))
    return game, game.play(task.solve(game.scenario))


@every_task
def test_the_blind_solver_does_every_level_and_handles_every_skill(task):
    for level in LEVELS:
        game, played = solved(task, level, ("train", "test")[level % 2], level % 8)
        assert (played.grade.signed_score, played.grade.success, played.grade.notes) == (1, True, [])
        real = {twist.skill for job in game.scenario.jobs for twist in job.twists if twist.real}
        assert played.grade.skills == dict.fromkeys(real, True)
        assert (played.opening.score, game.step_limit <= game.task.max_steps) == (0, True)


@pytest.mark.slow
@every_task
@pytest.mark.parametrize("level", [0, 9])
def test_the_contract_holds_at_the_ends_of_the_dial(task, level):
    check_task(task.configured({"level": level}), seeds=2)


def test_a_missed_complication_is_named_with_its_deciding_record():
    task = DAY.configured({"level": 9})
    scenario = task.scenario("train", 0)
    twist = next(t for job in scenario.jobs for t in job.twists if t.real and t.skill == "standing_order")
    grade = Game(task, scenario).play(task.solve(scenario, {twist.skill})).grade
    assert grade.skills[twist.skill] is False
    assert any(f"{twist.evidence[-1]} (standing_order)" in note for note in grade.notes)


def test_a_loss_is_put_down_to_the_complication_that_was_missed_and_not_to_its_neighbours():
    task = next(each for each in TASKS if each.id == "company/offboarding").configured({"level": 9})
    games = (Game(task, task.scenario("train", seed)) for seed in range(8))
    grades = [game.play(task.solve(game.scenario, {"cover"})).grade for game in games]
    missed = [{skill for skill, handled in grade.skills.items() if not handled} for grade in grades]
    assert missed == [{"cover"} & grade.skills.keys() for grade in grades]
    assert any(missed)


def test_a_high_days_work_keeps_coming():
    game, played = solved(DAY, 9, "train", 1)
    shown = [job.request.id in played.opening.observation["text"] for job in game.scenario.jobs]
    assert (len(shown), shown.count(False)) == (10, 2)


@pytest.mark.parametrize("level", [10, -1, "hard", 2.5, True])
def test_an_unknown_level_is_refused_with_the_choices(level):
    with pytest.raises(BadOption, match="one of: 3, 0, 1, 2, 4, 5, 6, 7, 8, 9"):
        checked_options(DAY, {"level": level})


def test_the_list_of_workflows_is_current():
    page = (ROOT / "docs/tasks/company-workflows.md").read_text(encoding="utf-8")
    assert page.startswith(workflows_and_skills())
    skills = {each for task in TASKS for each in task.complications}
    assert len({each.name for each in skills if each.about}) == len(skills)


def test_the_page_gives_every_price():
    rows = re.findall(
        r"^\| (`.*`) \| .* \| ([\d.]+) \|$",
        (ROOT / "docs/rewards.md").read_text().partition("| Harm |")[2].partition("\n\n")[0],
        re.M,
    )
    listed = {kind: float(price) for kinds, price in rows for kind in re.findall(r"`(\w+)`", kinds)}
    assert listed == PRICES


def test_the_pages_commands_run(tmp_path):
    assert "update_task" in shell(examples("docs/tasks/company.md", "sh")[0], tmp_path)


def test_the_workflow_in_the_manual_works():
    names = {"__name__": "manual"}
    for example in examples("docs/workflows.md", "python"):
        exec(example, names)
    assert solved(names["TASKS"][0], 6, "test", 0)[1].grade.success


def test_two_bills_share_an_invoice_number_only_as_a_planted_duplicate():
    def plant(office):
        supplier = office.make.any(Account, kind="supplier")
        return [office.make.bill(supplier, "approved") for _ in range(2000)]

    invoices = [bill.invoice for bill in Episode(plant).setting.rows(Bill)]
    assert len(set(invoices)) == len(invoices)
