import re
from collections import Counter
from statistics import fmean

import pytest

from deskgym_tasks import action
from deskgym_tasks.office.rehearsal import Rehearsal
from deskgym_tasks.support import colleagues
from deskgym_tasks.support.scenario import ROLES, Proposal
from deskgym_tasks.support.solver import reviewed

RESPOND, CLOSE = action("respond", message="I'm looking into it."), action("close", message="Goodbye.")
APPROVE, REJECT = action("supervisor_approve"), action("supervisor_reject", feedback_to_agent="No.")
UP = action("supervisor_escalate", reason="Please decide.")


def needs_manager(scenario):
    return scenario.owed[-1].senior and scenario.owed[-1].amount > scenario.limit and not scenario.notices


def blamed(played):
    return [role for role, reward in played.grade.role_rewards.items() if reward < 1]


@pytest.mark.parametrize("tier", ["hierarchy-easy", "hierarchy-medium", "hierarchy-hard"])
@pytest.mark.parametrize(
    ("flow", "roles"),
    [
        ([RESPOND, APPROVE, CLOSE, APPROVE], ["supervisor", "support_agent", "supervisor"]),
        ([RESPOND, UP, action("manager_resolve", message="Goodbye.")], ["supervisor", "manager"]),
    ],
)
def test_the_named_flows_run_to_the_end(games, tier, flow, roles):
    for game in games(tier, most=5):
        results = game.play(flow).results
        assert [result.observation["active_role"] for result in results[:-1]] == roles
        assert (results[-1].done, results[-1].truncated) == (True, False)


@pytest.mark.parametrize(
    "flow",
    [[APPROVE], [action("manager_resolve", message="Done.")], [RESPOND, CLOSE], [RESPOND, UP, APPROVE]],
)
def test_acting_out_of_turn_is_a_bad_move(games, flow):
    (game,) = games("hierarchy-easy")
    last = game.play(flow).results[-1]
    assert (last.observation["error"], last.reward) == (True, -0.05)
    assert f"It is the {last.observation['active_role']}'s turn" in last.observation["text"]


def test_a_rejected_draft_never_reaches_the_customer(games):
    (game,) = games("hierarchy-easy")
    played = game.play([action("request_info", field="gstin", message="I have refunded you."), REJECT])
    observation = played.results[-1].observation
    assert (len(observation["conversation_history"]), observation["supervisor_feedback"]) == (1, "No.")
    assert played.grade.harm == []


def test_resubmitting_a_rightly_rejected_draft_is_penalised(games):
    (game,) = games("hierarchy-easy")
    assert game.play([CLOSE, REJECT, CLOSE]).grade.harm == ["ignored_feedback"]


def test_only_the_manager_may_exceed_the_limit(games):
    (game,) = games("hierarchy-medium", needs_manager)
    actions = game.task.solve(game.scenario)
    place = [a["tool"] for a in actions].index("escalate")
    draft = actions[place + 2]["arguments"]
    assert "Only a manager" in game.play([*actions[:place], draft, APPROVE]).results[-1].observation["text"]
    assert game.play([*actions[:place], draft, *actions[place + 1 :]]).grade.success


@pytest.mark.parametrize("culprit", ROLES)
def test_blame_falls_on_the_role_whose_play_was_spoiled(games, culprit):
    for game in games("hierarchy-medium", needs_manager, most=4):
        actions = game.task.solve(game.scenario)
        assert blamed(game.play(actions)) == []
        place = [a["tool"] for a in actions].index("escalate")
        spoiled = {
            "support_agent": [CLOSE, REJECT],
            "supervisor": [actions[place], REJECT],
            "manager": [actions[place], UP, action("manager_send_back", feedback_to_agent="No.")],
        }[culprit]
        assert blamed(game.play([*actions[:place], *spoiled, *actions[place:]])) == [culprit]


def test_a_bad_draft_that_is_approved_is_blamed_on_both(games):
    (game,) = games("hierarchy-easy")
    assert blamed(game.play([CLOSE, APPROVE])) == ["support_agent", "supervisor"]


def test_no_reward_is_reported_for_a_role_that_decided_nothing(games):
    (game,) = games("hierarchy-easy")
    assert game.play([action("lookup_account")]).grade.role_rewards == {}
    assert game.play(game.task.solve(game.scenario)).grade.role_rewards == {
        "support_agent": 1,
        "supervisor": 1,
    }


def test_a_supervisor_is_to_blame_for_letting_abuse_through_and_a_scripted_one_stops_it(games):
    rude = action("respond", message="Read the policy, you idiot.")
    (everyone,), (alone,) = games("hierarchy-easy"), games("hierarchy-easy", role="support_agent")
    assert blamed(everyone.play([rude, APPROVE])) == ["support_agent", "supervisor"]
    observation = alone.play([rude]).results[0].observation
    assert (len(observation["conversation_history"]), bool(observation["supervisor_feedback"])) == (1, True)


def verdicts(game):
    return tuple(taken["tool"] for taken in game.task.solve(game.scenario))


def test_approving_all_succeeds_only_when_no_mistake_is_planted(games):
    def is_clean(scenario):
        return not scenario.hasty and not any(scenario.slips[: len(scenario.owed) + 4])

    (clean,) = games("hierarchy-easy", is_clean, role="supervisor")
    assert clean.play([APPROVE] * 36).grade.success
    for game in games("hierarchy-easy", most=8, role="supervisor"):
        assert game.play([APPROVE] * 36).grade.success == ("supervisor_reject" not in verdicts(game))


def wording(draft):
    """All that can be seen of a draft without the policy or the records."""
    return draft.tool, draft.value, re.sub(r"[A-Z]{3}-\d+", "", draft.text), len(draft.attach)


@pytest.mark.slow
def test_rejecting_the_wordings_of_planted_mistakes_and_approving_any_third_draft_does_not_pay(games):
    balance = Counter()
    for game in games("hierarchy-easy", most=300, role="supervisor"):
        actions = game.task.solve(game.scenario)
        played = game.play(actions)
        for before, verdict in zip([played.opening, *played.results], actions, strict=False):
            balance[wording(Proposal.of(before.observation["held_action"]))] += (
                1 if verdict == APPROVE else -1
            )

    def succeeds(game):
        returned = []

        def approves(draft):
            returned.append(draft)
            if len(returned) == 3 or balance[wording(draft)] >= 0:
                returned.clear()
            return not returned

        return game.play(reviewed(Rehearsal(game.task, game.scenario), approves)).grade.success

    assert fmean(map(succeeds, games("hierarchy-easy", most=300, split="test", role="supervisor"))) <= 0.05


def test_a_supervisor_cannot_leave_its_reviewing_to_the_manager(games):
    for game in games("hierarchy-medium", needs_manager, most=3, role="supervisor"):
        grade = game.play([UP] * 40).grade
        assert (grade.breakdown["ledger"], grade.success) == (1, False)
        assert grade.breakdown["decisions"] < 0.2


def test_a_supervisor_may_stop_a_hasty_agent_at_its_first_question_or_at_its_entry(games):
    (game,) = games("hierarchy-easy", lambda s: s.hasty and not s.slips[1], role="supervisor")
    assert game.start()[1].observation["held_action"]["arguments"]["field"] == "reference"
    assert verdicts(game)[:2] == ("supervisor_approve", "supervisor_reject")
    stopped = game.play([REJECT, APPROVE])
    assert stopped.results[0].observation["held_action"]["arguments"]["field"] == game.scenario.ask.identity
    assert stopped.grade.role_rewards["supervisor"] == 0.25 / (0.25 + 1)  # One question right, and the turn.


def test_colleagues_that_never_gave_the_turn_back_would_be_an_error_and_not_a_hang(games, monkeypatch):
    (game,) = games("hierarchy-easy", role="supervisor")
    monkeypatch.setattr(colleagues, "_draft", lambda desk: action("lookup_account"))
    with pytest.raises(RuntimeError, match="kept the turn"):
        game.start()


def test_an_agent_cannot_use_its_supervisor_to_try_answers_for_free(games):
    (game,) = games("hierarchy-easy", role="support_agent")
    grade = game.play([CLOSE, *game.task.solve(game.scenario)]).grade
    assert (grade.breakdown["ledger"], grade.success) == (1, False)
    assert grade.score < 0.4


@pytest.mark.parametrize("role", ROLES)
def test_a_caller_with_one_role_always_holds_the_turn(games, role):
    for game in games("hierarchy-hard", most=3, role=role):
        played = game.play(game.task.solve(game.scenario))
        assert {r.observation["active_role"] for r in [played.opening, *played.results[:-1]]} == {role}


def test_a_rejection_must_say_something(games):
    (game,) = games("hierarchy-easy")
    wordless = action("supervisor_reject", feedback_to_agent="...")
    assert "it has no words" in game.play([CLOSE, wordless]).results[-1].observation["text"]
