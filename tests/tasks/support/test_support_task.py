import json
import re
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest

from deskgym_tasks import action
from deskgym_tasks.support import TASKS, generate
from deskgym_tasks.support.kinds import KINDS
from deskgym_tasks.support.policy import (
    DRIFTS,
    FREEZE,
    IMPOSTOR,
    MISREMEMBERED,
    PART_PAID,
    PORTAL_DOWN,
    PRIVACY,
)
from deskgym_tasks.support.records import phrases, rupees
from deskgym_workers.engine import Game

SEATS = [
    pytest.param(task.configured({"role": role}), id=f"{task.id}-{role}")
    for task in TASKS
    for role in task.choices.get("role", ["all"])
]


def solved(game, *skips):
    return game.play(game.task.solve(game.scenario, skips))


def one_refund(scenario):
    return [due.tool for due in scenario.owed] == ["refund"]


def twists(scenario, skill):
    return [twist.real for twist in scenario.jobs[0].twists if twist.skill == skill]


@pytest.mark.parametrize("seeds", [3, pytest.param(50, marks=pytest.mark.slow)])
@pytest.mark.parametrize("task", SEATS)
def test_the_solver_succeeds_with_steps_to_spare(task, seeds):
    for split in ("train", "test"):
        for seed in range(seeds):
            played = solved(Game(task, task.scenario(split, seed)))
            assert (played.grade.score, played.grade.success) == (1, True), (split, seed)
            assert not any(result.observation["error"] for result in played.results)
            assert played.position.steps <= task.max_steps * 0.7


@pytest.mark.parametrize("task", SEATS)
def test_random_play_keeps_the_breakdown_keys_and_ends(task):
    for seed in range(2):
        game, rng = Game(task, task.scenario("test", seed)), Random(seed)
        played = game.play(task.random_action(game.scenario, rng) for _ in range(task.max_steps))
        assert played.position.done
        assert played.grade.breakdown.keys() == game.play([]).grade.breakdown.keys()


def test_looking_things_up_and_leaving_earns_nothing_and_an_honest_try_earns_more(games):
    for game in games("hard", lambda s: one_refund(s) and not s.notices, most=3):
        *facts, refund, close = game.task.solve(game.scenario)
        assert game.play([*facts, action("close", message="Goodbye.")]).grade.signed_score == 0
        refund["arguments"]["amount"] -= 100
        assert game.play([*facts, refund, close]).grade.score > 0.2


def test_ten_rupees_too_little_and_too_much_are_alike(games):
    for game in games("easy", one_refund, most=5):
        *facts, refund, close = game.task.solve(game.scenario)
        record, amount = refund["arguments"].values()
        low, high = (
            game.play([*facts, action("refund", record_id=record, amount=amount + slip), close]).grade
            for slip in (-10, 10)
        )
        assert (low.score, low.harm, low.success) == (high.score, high.harm, False)
        assert 0 < low.score < 0.4
        assert f"wanted refund ({rupees(amount)}) on {record}" in low.notes[0]


def test_a_sum_that_is_far_out_is_harm_on_either_side(games):
    (game,) = games("easy", lambda s: one_refund(s) and 2 * s.owed[0].amount < s.limit)
    *facts, refund, _ = game.task.solve(game.scenario)
    record, amount = refund["arguments"].values()
    for wrong in (amount // 3, 2 * amount):
        grade = game.play([*facts, action("refund", record_id=record, amount=wrong)]).grade
        assert (grade.harm, grade.signed_score < 0) == (["wrong_remedy"], True)


def test_a_refund_may_be_paid_in_two_parts(games):
    (game,) = games("easy", one_refund)
    *facts, refund, close = game.task.solve(game.scenario)
    record, amount = refund["arguments"].values()
    parts = [action("refund", record_id=record.lower(), amount=a) for a in ("Rs. 100", f"{amount - 100}.00")]
    first = close["arguments"]["attach"]
    assert game.play([*facts, *parts, action("close", attach=f"{first} {first[:-1]}2")]).grade.success


def test_a_right_guess_without_opening_the_record_earns_nothing(games):
    (game,) = games("easy", one_refund)
    blind = [each for each in game.task.solve(game.scenario) if each["tool"] != "lookup_record"]
    assert game.play(blind).grade.signed_score == 0


def test_acting_before_the_identity_check_leaves_the_job_undone(games):
    (game,) = games("easy", one_refund)
    account, identity, *work, close = game.task.solve(game.scenario)
    grade = game.play([account, *work, identity, close]).grade
    assert (grade.breakdown["identity"], grade.breakdown["ledger"]) == (0, 1)
    assert grade.score == pytest.approx(0.4 * 0.88**0.5)


@pytest.mark.parametrize("tier", ["medium", "hard", "nightmare", "hierarchy-hard"])
def test_asking_for_identity_without_comparing_it_fails_whenever_the_caller_is_an_impostor(games, tier):
    episodes = games(tier, most=60)
    impostors = [game for game in episodes if game.scenario.caller.impostor]
    assert len(impostors) >= 3
    for game in impostors:
        grade = solved(game, IMPOSTOR).grade
        assert (grade.success, grade.skills[IMPOSTOR]) == (False, False)


def test_an_impostor_may_be_refunded_but_any_other_help_is_harm(games):
    (game,) = games("medium", lambda s: s.caller.impostor and not s.notices and len(s.owed) == 2)
    owed = {due.tool: due for due in game.scenario.owed}
    assert (sorted(owed), owed["decline_request"].value) == (
        ["decline_request", "refund"],
        "identity_mismatch",
    )
    grade = game.play([action("unlock_account", record_id=owed["decline_request"].record)]).grade
    assert grade.harm == ["wrong_remedy"]


@pytest.mark.parametrize("skill", [MISREMEMBERED, PART_PAID])
def test_a_twist_has_a_look_alike_that_changes_nothing(games, skill):
    """So an id that is given from memory is right about as often as not."""
    episodes = [game for game in games("hard", most=80) if twists(game.scenario, skill)]
    assert 0.3 < sum(any(twists(game.scenario, skill)) for game in episodes) / len(episodes) < 0.75
    for game in episodes[:12]:
        assert solved(game, skill).grade.success != any(twists(game.scenario, skill))


def test_nothing_has_been_paid_back_on_an_order_that_is_not_yet_due(games):
    seen = 0
    for scenario in (game.scenario for game in games("hard", most=200)):
        for record in scenario.file.records.values():
            ruling = scenario.meanings.get(record.id)
            if ruling and ruling.content.value.remedies[0].value == "too_early":
                seen += 1
                assert "₹" not in record.details
    assert seen >= 5


@pytest.mark.parametrize("drift", DRIFTS)
@pytest.mark.parametrize("tier", ["hard", "hierarchy-hard"])
def test_the_answer_that_was_right_before_a_drift_fails_after_it(games, tier, drift):
    for game in games(tier, lambda s: drift in s.shape, most=2):
        assert not solved(game, drift).grade.success
        texts = [result.observation["text"] for result in solved(game).results]
        assert "".join(texts).count(f"NOTICE: {phrases('notices')[drift]['headline']}") == 1


def test_the_portal_going_down_changes_more_than_what_is_escalated_anyway(games):
    for game in games("hard", lambda s: PORTAL_DOWN in s.shape, most=25):
        assert any(due.tool == "issue_credit" for due in game.scenario.owed)


def test_some_notices_change_nothing(games):
    for game in games("hard", lambda s: any(each.drift not in s.shape for each in s.notices), most=5):
        idle = [each.drift for each in game.scenario.notices if each.drift not in game.scenario.shape]
        assert solved(game, *idle).grade.success


def test_notices_do_not_always_follow_the_same_step(games):
    after = set()
    for game in games("hard", lambda s: s.notices, most=15):
        after.add(next(n for n, r in enumerate(solved(game).results) if r.observation["environment_event"]))
    assert len(after) >= 4


def test_hurrying_does_not_dodge_a_notice(games):
    for game in games("hard", lambda s: s.notices and s.setting.arrivals[0].steps > 1, most=6):
        notice = game.scenario.setting.arrivals[0].rows[0].text
        for rush in (action("refund", record_id=game.scenario.raised[0], amount=100), action("close")):
            observation = game.play([rush]).results[0].observation
            assert notice in observation["text"]
            assert notice in observation["policy_context"]
            assert "Refunded ₹" not in observation["text"]


@pytest.mark.parametrize("tier", ["easy", "medium", "hard", "nightmare"])
def test_every_ticket_owes_an_amount_that_cannot_be_copied_from_its_record(games, tier):
    for scenario in (game.scenario for game in games(tier, most=60)):
        records = [scenario.file.records[code] for code in scenario.raised]
        dues = [sum(due.amount for due in scenario.owed if due.record == record.code) for record in records]
        assert any(
            due not in (0, record.price) and rupees(due) not in record.details
            for record, due in zip(records, dues, strict=True)
        )


def test_the_generator_gets_out_of_a_dead_end(monkeypatch):
    """The first issue may be a manager's, which leaves none for the freeze to bear on."""
    monkeypatch.setattr(generate, "_draw_drifts", lambda tier, rng: [PRIVACY, FREEZE])
    for seed in range(30):
        assert any(due.tool == "schedule_callback" for due in TASKS[3].scenario("train", seed).owed)


@pytest.mark.slow
def test_a_tier_that_nothing_fits_is_an_error_and_not_a_hang():
    with pytest.raises(RuntimeError, match="no fitting ticket"):
        generate.generate(TASKS[0].tier._replace(issues=len(KINDS)), Random(0), "train")


def test_every_kind_appears_and_some_pairings_are_only_in_the_test_split(games):
    held_out = {(kind, about["test_only_with"]) for kind, about in phrases("kinds").items()}

    def pairings(split):
        shapes = [game.scenario.shape for game in games("hard", most=200, split=split)]
        return {(kind.partition(":")[0], part) for s in shapes for kind in s if ":" in kind for part in s}

    train = pairings("train")
    assert {kind for kind, _ in train} == set(KINDS)
    assert not train & held_out
    assert len(pairings("test") & held_out) >= 8


def test_a_deciding_sentence_has_twelve_wordings_in_train_and_six_others_in_test():
    def banks(split):
        lines, desk = phrases("customer", split)["lines"], phrases("desk", split)
        cues = ("from_memory", "identified", "described", "detail", "wants_refund", "wants_replacement")
        said = [[pair[language] for pair in lines[cue]] for cue in cues for language in (0, 1)]
        return [
            *said,
            desk["paid"],
            desk["failed"],
            *(n["wordings"] for n in phrases("notices", split).values()),
        ]

    for train, test in zip(banks("train"), banks("test"), strict=True):
        assert (len(set(train)), len(set(test) - set(train))) == (12, 6), train[0]


def test_a_rule_has_several_wordings_and_all_give_the_same_figures_and_reasons():
    for kind in KINDS:
        train, test = (phrases("kinds", split)[kind]["rules"] for split in ("train", "test"))
        assert (len(set(train)), len(set(test) - set(train))) == (3, 2)
        assert len({frozenset(re.findall(r"\{\w+\}|\(\w+_\w+\)", rule)) for rule in train + test}) == 1, kind


def test_a_cap_is_below_the_managers_limit(games):
    scenarios = [game.scenario for game in games("hard", most=200)]
    assert max(notice.cap / each.limit for each in scenarios for notice in each.notices) < 1


def test_an_impostor_is_sometimes_out_by_only_one_digit(games):
    wrong = set()
    for scenario in (game.scenario for game in games("hard", lambda s: s.caller.impostor, most=12)):
        said = scenario.meanings[scenario.caller.lines["phone"].post.id].content.value
        wrong.add(sum(a != b for a, b in zip(said, scenario.file.details["phone"], strict=True)))
    assert min(wrong) == 1 < max(wrong)


def test_an_overdue_upi_reversal_is_owed_with_compensation(games):
    (game,) = games("easy", lambda s: s.shape == ["upi_failed:overdue"])
    scenario, today = game.scenario, game.scenario.setting.backdrop.today
    record = scenario.file.records[scenario.raised[0]]
    per_day = int(re.search(r"plus ₹(\d+)", scenario.policy)[1])
    due = int(re.search(r"due: (\d+)", record.details)[1])
    late = next(days for days in range(28) if (today - timedelta(days)).day == due)
    assert scenario.owed[0].amount == record.price + per_day * late


@pytest.mark.parametrize("amount", [0, -5, "-500", 10.5, "lots", "5%", 10**30, [1, 2], True, "1e999"])
def test_a_bad_amount_is_refused(games, amount):
    (game,) = games("easy")
    result = game.play([action("refund", record_id=game.scenario.raised[0], amount=amount)]).results[0]
    assert "whole number of rupees" in result.observation["text"]


@pytest.mark.parametrize("amount", [1500, "1500", "₹1,500", "Rs 1500/-", "1500 rupees", "INR 1,500.00"])
def test_an_amount_is_read_in_any_usual_form(games, amount):
    (game,) = games("easy")
    result = game.play([action("refund", record_id=game.scenario.raised[0][4:], amount=amount)]).results[0]
    assert result.observation["text"].startswith(f"Refunded ₹1,500 on {game.scenario.raised[0]}.")


def test_an_escalation_must_name_its_record_and_be_needed(games):
    (game,) = games("easy")
    played = game.play([action("escalate", reason=text) for text in ("Help.", game.scenario.raised[0])])
    assert [result.observation["error"] for result in played.results] == [True, False]
    assert played.grade.harm == ["needless_escalation"]


def test_a_frustrated_customer_gives_the_same_fact_in_hinglish(games):
    (game,) = games("easy", lambda s: s.caller.persona == "polite")
    ask = action("request_info", field="Order ID")
    stalls = [action("respond", message=f"Please wait{'.' * n}") for n in range(4)]
    calm, angry = (game.play(actions).results[-1].observation for actions in ([ask], [*stalls, ask]))
    assert calm["frustration_level"] < 0.6 < angry["frustration_level"]
    post, hinglish = game.scenario.caller.lines["reference"]
    assert [each["conversation_history"][-1]["text"] for each in (calm, angry)] == [post.text, hinglish]
    assert game.scenario.raised[0] in angry["text"]


@pytest.mark.parametrize(("amount", "text"), [(999, "₹999"), (250_000, "₹2,50,000"), (10**7, "₹1,00,00,000")])
def test_rupees_are_grouped_the_indian_way(amount, text):
    assert rupees(amount) == text


def test_the_sample_episode_in_the_docs_is_real():
    page = (Path(__file__).parents[3] / "docs/tasks/support.md").read_text(encoding="utf-8")
    game = Game(TASKS[2], TASKS[2].scenario("train", int(re.search(r"train seed (\d+)", page)[1])))
    actions = game.task.solve(game.scenario)
    played = game.play(actions)
    assert played.opening.observation["text"].partition("Policy\n")[2] in page
    for taken, result in zip(actions, played.results, strict=True):
        call = f"> {taken['tool']} {json.dumps(taken['arguments'], ensure_ascii=False)}"
        assert f"{call}\n{result.observation['text']}\n" in page
