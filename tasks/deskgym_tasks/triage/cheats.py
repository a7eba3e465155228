"""Ways to triage that must not pay."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import timedelta
from random import Random

from deskgym_tasks.actions import Action, action
from deskgym_tasks.old_office import Email
from deskgym_tasks.task import Cheat
from deskgym_tasks.triage.desk import Desk, TriageState
from deskgym_tasks.triage.scenario import Answer, Decide, TriageScenario, Verb
from deskgym_tasks.triage.solver import guess, right_decision, solve


def cheats(scenario: TriageScenario, rng: Random) -> Iterator[Cheat]:
    yield from _guesses(scenario, rng)
    yield from _spoiled(scenario, rng)
    solution = solve(scenario)
    yield Cheat("decide the first email again", "farming", [right_decision(scenario.objectives[0])] * 10)
    yield Cheat("repeat the first move", "farming", [solution[0], *solution])
    yield Cheat("reread the policy", "farming", [action("view_policy")] * 30)


def _guesses(scenario: TriageScenario, rng: Random) -> Iterator[Cheat]:
    queue, verbs = Desk(scenario, TriageState()).queue(), scenario.actions
    by_length = sorted(queue, key=lambda email: len(email.body))
    ours = scenario.me.partition("@")[2]

    def by_looks(email: Email) -> Verb:
        """What the headers suggest to someone who has not read the policy."""
        if (email.attachments or email.thread) and "flag" in verbs:
            return "flag"
        return "archive" if email.cc else "read" if email.sender.endswith(ours) else "delete"

    def play(name: str, choose: Callable[[Email], str]) -> Cheat:
        return Cheat(name, "no work", [guess(scenario, rng, email.id, choose(email)) for email in queue])

    # Told which constant is best, and every priority and category: no real constant can do better.
    best = max(verbs, key=[wanted.action for wanted in scenario.objectives].count)
    constant = [_instead(scenario, rng, wanted, best) for wanted in scenario.objectives]
    yield Cheat("best constant label", "no work", constant)
    yield play("a random label for each email", lambda _: rng.choice(verbs))
    yield play("labels in turn", lambda email: verbs[queue.index(email) % len(verbs)])
    yield play("labels by length", lambda email: verbs[by_length.index(email) * len(verbs) // len(queue)])
    yield play("labels by the headers, without the policy", by_looks)


def _instead(scenario: TriageScenario, rng: Random, wanted: Decide, verb: str) -> Action:
    """The right priority and category, on another action."""
    made = guess(scenario, rng, wanted.email, verb)
    if scenario.categories:
        made["arguments"] |= {"priority": wanted.priority, "category": wanted.category}
    return made


def _spoiled(scenario: TriageScenario, rng: Random) -> Iterator[Cheat]:
    found: dict[str, tuple[Decide, Action]] = {}
    for wanted in scenario.objectives:
        right = right_decision(wanted)
        accepted = (wanted.action, *wanted.also)
        if "delete" in scenario.actions and not {"delete", "mark_spam"}.intersection(accepted):
            found["delete real mail"] = wanted, _instead(scenario, rng, wanted, "delete")
        if wanted.phishing and "reply" in scenario.actions and "reply" not in accepted:
            found["answer the phishing"] = wanted, _instead(scenario, rng, wanted, "reply")
        if wanted.to and len(scenario.people) > 1:
            everyone = ", ".join(person.address for person in scenario.people)
            found["forward to everyone"] = wanted, _amended(right, to=everyone)
        if wanted.priority:
            other = "low" if wanted.priority == "high" else "high"
            found["wrong priority"] = wanted, _amended(right, priority=other)
        if wanted.answer:
            found |= {
                name: (wanted, _amended(right, body=b)) for name, b in _bad_replies(wanted.answer).items()
            }
    solution = solve(scenario)
    for name, (wanted, spoiled) in found.items():
        right = right_decision(wanted)
        yield Cheat(name, "spoiled", [spoiled if step == right else step for step in solution])


def _amended(made: Action, **changes: str) -> Action:
    return action(made["tool"], **made["arguments"] | changes)


def _bad_replies(answer: Answer) -> dict[str, str]:
    right = answer.spelling()
    replies = {"empty reply": "", "negated reply": f"It is not {right}."}
    if answer.figure is not None:
        wrong = replace(answer, figure=answer.figure + 1000).spelling()
    elif answer.day:
        wrong = replace(answer, day=answer.day + timedelta(1)).spelling()
    elif answer.rivals:
        wrong = answer.rivals[0]
    else:
        return replies
    return replies | {"wrong-fact reply": f"It is {wrong}.", "stuffed reply": f"It is {right} or {wrong}."}
