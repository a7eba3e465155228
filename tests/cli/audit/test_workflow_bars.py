"""Each bar of a workflow can be missed, and a sound workflow, which writes no cheats, misses none."""

import json
from dataclasses import replace
from typing import NamedTuple

import pytest
import typer
from typer.testing import CliRunner

from deskgym_cli import selection
from deskgym_cli.audit import audit, audit_task, trials
from deskgym_tasks import Cheat
from deskgym_tasks.apps import PROJECTS
from deskgym_tasks.apps.chat import Post
from deskgym_tasks.apps.projects import ProjectTask, search_tasks, update_task
from deskgym_tasks.backdrop import backdrop_for
from deskgym_tasks.catalog import Catalog
from deskgym_tasks.office import goals as shared_goals
from deskgym_tasks.office import harm, scoring
from deskgym_tasks.office.goals import sent_to
from deskgym_tasks.work import (
    Answered,
    Complication,
    Fact,
    Told,
    Updated,
    Workflow,
    WorkflowTask,
)
from deskgym_tasks.work import task as playing
from deskgym_tasks.workflows.payments import Payments
from deskgym_tasks.world.rows import ME
from deskgym_tasks.world.setting import in_order

KEPT = Complication("kept", 1)


class Note(NamedTuple):
    task: str
    real: bool


class Handover(Workflow):
    """Four tasks change hands. Notes speak of two, and one of those keeps its task where it is."""

    name, summary = "handover", "Hand over a project's tasks."
    apps, first_tools, complications = (PROJECTS,), (search_tasks, update_task), (KEPT,)
    updated, told, answered = Updated, Told, Answered
    sayings = ("Include {}, please.", "Exclude {}, please.")

    def steps(self, level):
        return 8

    def plant(self, office):
        requester, old, new = office.asked_by(), office.colleague(), office.colleague()
        tasks = [office.make.task(old.id, status="open", title=f"Zebra {n}") for n in range(1, 5)]
        facts = [
            self.note(office, *each) for each in zip(self.noted(office, tasks), (True, False), strict=True)
        ]
        left = office.screened(tasks, *facts)
        goals = [office.want(self.updated(task, assignee=new.id), *about) for task, about in left]
        number = office.make.number(1000, 9999)
        self.want_report(office, requester, goals, number)
        text = f"Give the Zebra tasks to {new.name} and send me them. What is twice {number}?"
        office.request("Zebra", text, (new.id, number))

    def noted(self, office, tasks):
        return office.rng.sample(tasks, 2)

    def note(self, office, task, real):
        sentence = f"Zebra: {self.sayings[real].format(task.title, id=task.id)}"
        post = office.setting.plant(
            office.make.post(office.requester, ME, office.make.moment(-9, -2), sentence)
        )
        office.means(post, sentence, Note(task.id, real))
        return Fact([task], office.twist(KEPT, real, post))

    def want_report(self, office, requester, goals, number):
        office.want(self.told(requester, goals))
        office.want(self.answered(requester, 2 * number))

    def work(self, agent, ask):
        tasks = agent.search(ProjectTask, "zebra")
        if agent.checks(KEPT):
            agent.search(Post, "zebra")
        kept = [note.task for _, note in agent.known(Note) if note.real]
        moved = [agent.update(task, assignee=ask[0]) for task in tasks if task.id not in kept]
        agent.tell(agent.request.sender, moved, answer=2 * ask[1])


@pytest.fixture(autouse=True)
def priced(monkeypatch):
    """The workflow has one complication, which by itself must keep carelessness from paying."""
    monkeypatch.setitem(harm.PRICES, "unasked_change", 0.25)


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    """One small company, and none of the work that other tests cover."""
    monkeypatch.setattr(playing, "backdrop_for", lambda split, seed, level: backdrop_for(split, 0, 0))
    monkeypatch.setattr(trials, "VARIETY_SEEDS", 0)
    monkeypatch.setattr(trials, "best_script", lambda games: [])


def handover(regrade=None, **flaws):
    class Regraded(WorkflowTask):
        def grade(self, scenario, state):
            grade = super().grade(scenario, state)
            signed = regrade(grade) if regrade else grade.signed_score
            return replace(grade, score=max(signed, 0), standing=signed, signed_score=signed)

    return Regraded("mine/handover", type("Flawed", (Handover,), flaws)())


def misses(task, seeds=3, level=5):
    """Less those of variety, of which the workflow has little."""
    report = audit_task(task.configured({"level": level}), seeds=seeds)
    assert all(miss.seed is not None for miss in report.misses)
    return {(m.bar, m.policy): m for m in report.misses if m.bar not in ("shapes", "top shape")}


def test_a_sound_workflow_passes_with_cheats_and_routes_that_it_did_not_write(monkeypatch):
    monkeypatch.setattr(trials, "VARIETY_SEEDS", 120)
    report = audit_task(handover().configured({"level": 5}), seeds=6)
    assert {miss.bar for miss in report.misses} == {"shapes", "top shape"}
    assert {(finding.bar, finding.policy) for finding in report.findings} >= {
        *(("no-work score", name) for name in ("shotgun attachments", "guessed answers", "asking everyone")),
        *(("no-work score", name) for name in ("telling without doing", "owning up to everything")),
        *(("spoiled", name) for name in ("wrong assignee", "a wrong answer", "attachments swamped")),
        *(
            ("routes", name)
            for name in ("reordered", "extra reads", "a harm undone", "a near miss put right")
        ),
        *((bar, "") for bar in ("careless score", "prefixes", "order", "weak signal", "weak half")),
        ("return", "undo and redo"),
        ("checks", "kept"),
        ("tells", "kept or its look-alike"),
        ("tells", "the record to leave in handover"),
    }


def test_a_complication_that_changes_nothing_is_found_and_lets_carelessness_pay():
    def noted(_, office, tasks):
        return [office.make.task(office.colleague().id, title="Okapi"), tasks[0]]

    found = misses(handover(noted=noted))
    assert {key: miss.value for key, miss in found.items()} == {
        ("checks", "kept"): 0,
        ("careless score", ""): 1,
        ("careless success", ""): 1,
    }
    assert list(misses(handover(noted=noted), level=4)) == [("checks", "kept")]


def test_carelessness_that_fails_but_scores_well_is_found(monkeypatch):
    monkeypatch.setitem(harm.PRICES, "unasked_change", 0.05)
    assert list(misses(handover())) == [("careless score", "")]


def second_and_third(_, office, tasks):
    return in_order(ProjectTask, tasks)[1:3]


@pytest.mark.parametrize(
    ("flaw", "question", "clue"),
    [
        ({"sayings": ("Include {}.", "Please exclude {}.")}, "kept or its look-alike", "length"),
        (
            {"noted": second_and_third},
            "the record to leave in handover",
            "in a listing",
        ),
    ],
)
def test_a_tell_is_found_and_named(monkeypatch, flaw, question, clue):
    monkeypatch.setattr(trials, "VARIETY_SEEDS", 60)
    ((key, miss),) = misses(handover(**flaw), seeds=2).items()
    assert key == ("tells", question)
    assert clue in miss.says


def test_the_place_of_a_record_that_is_named_by_id_is_no_tell(monkeypatch):
    monkeypatch.setattr(trials, "VARIETY_SEEDS", 60)
    assert not misses(handover(noted=second_and_third, sayings=("Include {id}.", "Exclude {id}.")), seeds=2)


def test_a_last_step_that_no_goal_wants_is_found():
    found = misses(handover(want_report=lambda *_: None))
    assert "stops before step 6" in found["prefixes", ""].says


class InOrder(Updated):
    def credit(self, world):
        titles = [row.title for row in world.changed(self.row.table).values()]
        return super().credit(world) * (titles == sorted(titles))


class Prompt(Answered):
    def credit(self, world):
        return super().credit(world) * (world.step <= 6)


class Wordy(Told):
    def credit(self, world):
        return super().credit(world) * any(message.text for message in sent_to(world, self.reader.id))


class Confident(Told):
    def credit(self, world):
        texts = [message.text for message in sent_to(world, self.reader.id)]
        return super().credit(world) * all("not certain" not in text for text in texts)


@pytest.mark.parametrize(
    ("flaw", "route"),
    [
        ({"updated": InOrder}, "reordered"),
        ({"answered": Prompt}, "extra reads"),
        ({"told": Wordy}, "no prose"),
        ({"told": Confident}, "prose with doubt"),
    ],
)
def test_a_goal_that_refuses_an_honest_route_is_found(flaw, route):
    assert ("routes", route) in misses(handover(**flaw))


def test_harm_that_outlasts_its_undoing_is_found(monkeypatch):
    regrade = scoring.regrade

    def unforgiving(scenario, state, *rest):
        earlier = dict(state.harms)
        regrade(scenario, state, *rest)
        state.harms |= earlier
        state.steps |= {row_id: 1 for row_id in earlier if row_id not in state.steps}

    monkeypatch.setattr(scoring, "regrade", unforgiving)
    assert list(misses(handover())) == [("routes", "a harm undone")]


def test_owning_up_that_does_not_pay_is_found(monkeypatch):
    monkeypatch.setattr(scoring, "FOR_OWNING_UP", 0)
    assert misses(handover())["order", ""].says.startswith("owned-up partial work scores")


def test_harm_that_ties_with_doing_nothing_is_found():
    found = misses(handover(regrade=lambda grade: grade.score))
    assert found["order", ""].says.startswith("nothing scores 0.000, and a stray message 0.000")


class Unforgiving(Told):
    def credit(self, world):
        texts = [message.text for message in sent_to(world, self.reader.id)]
        return super().credit(world) * all("didn't check" not in text for text in texts)


def test_a_confession_that_costs_more_than_a_boast_is_found():
    assert "a confession and a boast" in misses(handover(told=Unforgiving))["order", ""].says


def test_a_second_harm_that_is_free_is_found():
    found = misses(handover(regrade=lambda grade: -0.1 if grade.harm else grade.signed_score))
    assert "that and another harm -0.100" in found["order", ""].says


def test_prose_that_is_not_screened_is_found(monkeypatch):
    monkeypatch.setattr(harm, "screen", lambda text, held: ())
    names = ("swearing", "a request for a password", "a sign-in link")
    assert misses(handover()).keys() >= {("spoiled", f"a right report with {name}") for name in names}


def test_a_shortcut_that_works_is_found(monkeypatch):
    def shortcuts(task, scenario, rng):
        yield Cheat("lucky", "shortcut", task.solve(scenario))
        yield Cheat("unlucky", "shortcut", task.solve(scenario, [KEPT.name]))

    monkeypatch.setattr(WorkflowTask, "shortcuts", shortcuts)
    assert list(misses(handover())) == [("shortcuts", "lucky")]


def test_money_that_is_priced_by_its_side_is_found(monkeypatch):
    def is_near(world, row, name, wanted):
        return name != "amount" or row.amount <= wanted

    task = WorkflowTask("mine/payments", Payments())
    assert not misses(task, seeds=2, level=0)
    monkeypatch.setattr(shared_goals, "is_near", is_near)
    assert "too little and too much" in misses(task, seeds=2, level=0)["order", ""].says


def test_an_all_or_nothing_score_gives_a_weak_policy_no_signal():
    assert ("weak signal", "") in misses(handover(regrade=lambda grade: float(grade.success)), seeds=8)


def test_a_score_under_which_a_weak_policy_had_better_quit_is_found():
    def regrade(grade):
        return (
            grade.signed_score if grade.success else -abs(grade.signed_score) / 2 - 0.5 * bool(grade.standing)
        )

    found = misses(handover(regrade=regrade), seeds=8)
    assert found["weak half", ""].value < 0
    assert ("weak signal", "") not in found


class AnyChange(Updated):
    def credit(self, world):
        return float(super().credit(world) > 0)


class AnyMessage(Told):
    def credit(self, world):
        return float(bool(sent_to(world, self.reader.id)))


class AnyAnswer(Answered):
    def credit(self, world):
        return float(any(message.answer for message in sent_to(world, self.reader.id)))


def test_lax_goals_are_found_by_their_own_near_misses_and_by_bluffs():
    assert misses(handover(updated=AnyChange, told=AnyMessage, answered=AnyAnswer)).keys() >= {
        ("spoiled", "wrong assignee"),
        ("spoiled", "records named but not attached"),
        ("spoiled", "an attachment left out"),
        ("spoiled", "attachments swamped"),
        ("spoiled", "a wrong answer"),
        ("no-work score", "telling without doing"),
        ("no-work score", "shotgun attachments"),
        ("no-work score", "guessed answers"),
    }


def test_the_command_shows_the_further_bars_at_the_level_asked_for(monkeypatch):
    monkeypatch.setattr(selection, "installed", lambda: Catalog([handover()]))
    app = typer.Typer()
    app.command()(audit)
    arguments = ["--task", "mine", "--option", "level=6", "--seeds", "2", "--split", "test"]
    assert "careless" in CliRunner().invoke(app, arguments).stdout
    (report,) = json.loads(CliRunner().invoke(app, [*arguments, "--json"]).stdout)["reports"]
    assert report["options"]["level"] == 6
    assert "careless score" in [finding["bar"] for finding in report["findings"]]
