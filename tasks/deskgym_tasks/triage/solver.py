"""The right decisions, and decisions made without regard to them."""

from random import Random

from deskgym_tasks.actions import Action, action
from deskgym_tasks.triage.desk import Desk, TriageState
from deskgym_tasks.triage.scenario import PRIORITIES, Decide, TriageScenario

STOCK_REPLY = "Thanks for your email. I will look into it and get back to you."


def decision(email_id: str, verb: str, **details: str | None) -> Action:
    """An action with those of `details` that are given."""
    return action(verb, email_id=email_id, **{key: value for key, value in details.items() if value})


def right_decision(wanted: Decide) -> Action:
    answer = wanted.answer
    body = (answer.example or f"The answer is {answer.spelling()}.") if answer else None
    labels = {"priority": wanted.priority, "category": wanted.category}
    return decision(wanted.email, wanted.action, to=wanted.to, body=body, **labels)


def solve(scenario: TriageScenario) -> list[Action]:
    desk, actions = Desk(scenario, TriageState()), []
    for email, wanted in zip(desk.queue(), scenario.objectives, strict=True):
        if desk.earlier(email):
            actions.append(action("view_thread", email_id=wanted.email))
        actions.append(right_decision(wanted))
    return actions


def guess(scenario: TriageScenario, rng: Random, email_id: str, verb: str) -> Action:
    """`verb` on this email, with whatever else it needs chosen at random."""
    labelled = bool(scenario.categories)
    return decision(
        email_id,
        verb,
        to=rng.choice(scenario.people).address if verb == "forward" else None,
        body=STOCK_REPLY if verb == "reply" else None,
        priority=rng.choice(PRIORITIES) if labelled else None,
        category=rng.choice(scenario.categories) if labelled else None,
    )
