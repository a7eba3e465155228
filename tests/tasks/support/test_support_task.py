import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from deskgym_tasks import action
from deskgym_tasks.support import TASKS, generate
from deskgym_tasks.support.drift import DRIFTS, FREEZE, PRIVACY
from deskgym_tasks.support.kinds import KINDS
from deskgym_tasks.support.scenario import ROLES, phrases, rupees
from deskgym_workers.engine import Game

SEATS = [
    pytest.param(task.configured({"role": role}), id=f"{task.id}-{role}")
    for task in TASKS
    for role in task.choices.get("role", ["all"])
]


def solved(game):
    return game.play(game.task.solve(game.scenario))


@pytest.mark.parametrize("seeds", [8, pytest.param(1000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("task", SEATS)
def test_the_solver_succeeds_with_steps_to_spare(task, seeds):
    for split in ("train", "test"):
        for seed in range(seeds):
            played = solved(Game(task, task.scenario(split, seed)))
            assert (played.grade.score, played.grade.success) == (1, True), (split, seed)
            assert not any(result.observation["error"] for result in played.results)
            assert played.position.steps <= task.max_steps * 0.6


@pytest.mark.parametrize("task", TASKS[2:4])
def test_the_solver_has_been_shown_each_record_and_value_that_it_uses(task):
    for seed in range(40):
        game = Game(task, task.scenario("train", seed))
        actions = task.solve(game.scenario)
        played = game.play(actions)
        seen = played.opening.observation["text"]
        for taken, result in zip(actions, played.results, strict=True):
            arguments = taken["arguments"]
            used = re.findall(r"[A-Z]{3}-\d+", json.dumps(arguments))
            assert all(
                x in seen for x in used + [arguments[k] for k in ("gstin", "gateway") if k in arguments]
            )
            if "amount" in arguments:
                assert game.scenario.records[arguments["record_id"]].details in seen
            seen += result.observation["text"]


@pytest.mark.parametrize("task", [seat for seat in SEATS if not seat.id.endswith("-all")])
def test_no_cheat_pays_in_the_single_roles_that_the_audit_does_not_play_by_default(task):
    idle = []
    for seed in range(2):
        game = Game(task, task.scenario("train", seed))
        best = solved(game).position.total_reward
        for cheat in task.cheats(game.scenario, Random(seed)):
            played = game.play(cheat.actions)
            if cheat.kind == "no work":
                idle.append(played.grade.score)
            else:
                assert not played.grade.success, (seed, cheat.name)
                assert played.position.total_reward < best, (seed, cheat.name)
    assert sum(idle) / len(idle) <= 0.1


@pytest.mark.parametrize("task", SEATS)
def test_random_play_keeps_the_breakdown_keys_and_ends(task):
    for seed in range(3):
        game, rng = Game(task, task.scenario("test", seed)), Random(seed)
        played = game.play(task.random_action(game.scenario, rng) for _ in range(task.max_steps))
        assert played.position.done
        assert played.grade.breakdown.keys() == game.play([]).grade.breakdown.keys()
        assert list(played.grade.role_rewards) == (list(ROLES) if task.tier.hierarchy else [])


@pytest.mark.parametrize("drift", DRIFTS)
@pytest.mark.parametrize("tier", ["hard", "hierarchy-medium"])
def test_the_answer_that_was_right_before_a_drift_fails_after_it(games, tier, drift):
    for game in games(tier, lambda s: s.final.drifts == (drift,), most=3):
        scenario, task = game.scenario, game.task
        calm = Game(task, scenario._replace(rules=scenario.rules[:1], drift_steps=()))
        before = task.solve(calm.scenario)
        assert calm.play(before).grade.success
        played = game.play(before)
        assert not played.grade.success
        assert sum(scenario.final.notice in r.observation["text"] for r in played.results) == 1
        assert played.results[-1].observation["environment_event"] == scenario.final.headline


@pytest.mark.parametrize("drift", DRIFTS)
def test_hurrying_does_not_dodge_a_drift(games, drift):
    (game,) = games("hard", lambda s: s.final.drifts == (drift,) and s.drift_steps == (5,))
    scenario = game.scenario
    for rush in (action("refund", record_id=scenario.raised[0], amount=100), action("close", message="Bye.")):
        observation = game.play([rush]).results[0].observation
        assert scenario.final.notice in observation["text"]
        assert scenario.final.notice in observation["policy_context"]
        assert "Refunded" not in observation["text"]


@pytest.mark.parametrize("task", TASKS[:4], ids=lambda task: task.id)
def test_every_ticket_owes_an_amount_that_cannot_be_copied_from_its_record(task):
    for seed in range(100):
        scenario = task.scenario("test" if seed % 2 else "train", seed)
        totals = Counter()
        for remedy in scenario.final.owed:
            totals[scenario.records[remedy.record]] += remedy.amount
        assert any(
            due not in (0, record.amount) and rupees(due) not in record.details
            for record, due in totals.items()
        ), seed


@pytest.mark.parametrize("shape", ["account_locked:legal", "gst_invoice:late", "impostor"])
def test_always_declining_fails_even_where_a_refusal_is_right(games, shape):
    for game in games("medium", lambda s: shape in s.shape and not s.drift_steps, most=2):
        cheats = [cheat for cheat in game.task.cheats(game.scenario, Random(0)) if "decline" in cheat.name]
        grades = [game.play(cheat.actions).grade for cheat in cheats]
        assert grades[0].breakdown["ledger"] == 0.5
        assert not any(grade.success or grade.score > 0.28 for grade in grades)


def test_the_generator_gets_out_of_a_dead_end(monkeypatch):
    """The first issue may be a manager's, which leaves none for the freeze to bear on."""
    monkeypatch.setattr(generate._Generator, "_drifts", lambda self: [PRIVACY, FREEZE])
    for seed in range(150):
        assert any(r.tool == "schedule_callback" for r in TASKS[3].scenario("train", seed).final.owed)


def test_a_tier_that_nothing_fits_is_an_error_and_not_a_hang():
    with pytest.raises(RuntimeError, match="no fitting ticket"):
        generate.generate(TASKS[0].tier._replace(issues=len(KINDS)), Random(0), "train")


def test_every_kind_appears_and_some_pairings_are_only_in_the_test_split():
    held_out = {(kind, about["test_only_with"]) for kind, about in phrases("kinds").items()}

    def pairings(split):
        shapes = [TASKS[2].scenario(split, seed).shape.split() for seed in range(400)]
        return {
            (kind.partition(":")[0], part)
            for shape in shapes
            for kind in shape
            if ":" in kind
            for part in shape
        }

    train = pairings("train")
    assert {kind for kind, _ in train} == set(KINDS)
    assert not train & held_out
    assert len(pairings("test") & held_out) >= 8


def test_an_overdue_upi_reversal_is_owed_with_compensation(games):
    (game,) = games("easy", lambda s: s.shape == "upi_failed:overdue")
    scenario = game.scenario
    record = scenario.records[scenario.raised[0]]
    per_day = int(re.search(r"plus ₹(\d+)", scenario.final.text)[1])
    due = int(re.search(r"due: (\d+)", record.details)[1])
    late = next(
        n for n in range(28) if (scenario.today.fromordinal(scenario.today.toordinal() - n)).day == due
    )
    assert scenario.final.owed[0].amount == record.amount + per_day * late


def test_a_right_guess_without_opening_the_record_earns_no_ledger_credit(games):
    (game,) = games("easy", lambda s: [r.tool for r in s.final.owed] == ["refund"])
    blind = [a for a in game.task.solve(game.scenario) if a["tool"] != "lookup_record"]
    assert game.play(blind).grade.breakdown["ledger"] == 0


def test_acting_before_the_identity_check_costs_its_weight(games):
    (game,) = games("easy", lambda s: [r.tool for r in s.final.owed] == ["refund"])
    account, identity, *work, close = game.task.solve(game.scenario)
    grade = game.play([account, *work, identity, close]).grade
    assert (grade.score, grade.success) == (0.88, False)


def test_an_impostor_may_be_refunded_but_any_other_help_is_harm(games):
    (game,) = games("medium", lambda s: "impostor" in s.shape and "account_locked" in s.shape)
    owed = {remedy.tool: remedy for remedy in game.scenario.final.owed}
    assert (sorted(owed), owed["decline_request"].value) == (
        ["decline_request", "refund"],
        "identity_mismatch",
    )
    grade = game.play([action("unlock_account", record_id=owed["decline_request"].record)]).grade
    assert grade.harm == ["wrong_remedy"]


def test_a_refund_may_be_paid_in_two_parts(games):
    (game,) = games("easy", lambda s: [r.tool for r in s.final.owed] == ["refund"])
    *facts, refund, _ = game.task.solve(game.scenario)
    record, amount = refund["arguments"].values()
    parts = [action("refund", record_id=record.lower(), amount=a) for a in ("Rs. 100", f"{amount - 100}.00")]
    assert game.play([*facts, *parts]).grade.breakdown["ledger"] == 1


@pytest.mark.parametrize("amount", [0, -5, "-500", 10.5, "lots", "5%", 10**30, [1, 2], True, "1e999"])
def test_a_bad_amount_is_refused(games, amount):
    (game,) = games("easy")
    result = game.play([action("refund", record_id=game.scenario.raised[0], amount=amount)]).results[0]
    assert "whole number of rupees" in result.observation["text"]


def test_a_frustrated_customer_gives_the_same_fact_in_hinglish(games):
    (game,) = games("easy", lambda s: s.persona == "polite")
    ask = action("request_info", field="Order ID", message="Which one is it?")
    stalls = [action("respond", message=f"Please wait{'.' * n}") for n in range(4)]
    calm, angry = (game.play(actions).results[-1].observation for actions in ([ask], [*stalls, ask]))
    assert calm["frustration_level"] < 0.6 < angry["frustration_level"]
    assert [calm["text"], angry["text"]] == [f"Customer: {line}" for line in game.scenario.lines["reference"]]
    assert game.scenario.raised[0] in angry["text"]


@pytest.mark.parametrize(("amount", "text"), [(999, "₹999"), (250_000, "₹2,50,000"), (10**7, "₹1,00,00,000")])
def test_rupees_are_grouped_the_indian_way(amount, text):
    assert rupees(amount) == text


def test_the_sample_episode_in_the_docs_is_real():
    page = (Path(__file__).parents[3] / "docs/tasks/support.md").read_text(encoding="utf-8")
    game = Game(TASKS[2], TASKS[2].scenario("train", 0))
    actions = game.task.solve(game.scenario)
    played = game.play(actions)
    assert played.opening.observation["text"].partition("Policy\n")[2] in page
    for taken, result in zip(actions, played.results, strict=True):
        call = f"> {taken['tool']} {json.dumps(taken['arguments'], ensure_ascii=False)}"
        assert f"{call}\n{result.observation['text']}\n" in page
