"""What is wanted for each email, and what each decision is paid."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import fsum
from random import Random
from typing import Any, NamedTuple

from deskgym_tasks.actions import Action, action
from deskgym_tasks.office import Answered, Builder, Fact, Goal, Harm, Scenario, State
from deskgym_tasks.office.goals import NearMisses, altered
from deskgym_tasks.office.values import Answer
from deskgym_tasks.triage.inbox import INBOX, PRIORITIES, VERBS, Inbox, QueuedMail, Verb, inbox_of, sent_for
from deskgym_tasks.wording import listed
from deskgym_tasks.world.rows import ME, Person
from deskgym_tasks.world.world import Change, World

PERFECT_BONUS = 0.5
_RIGHT_REWARD, _LABEL_COST, _WRONG_REWARD, _HARM_REWARD = 0.3, 0.1, -0.1, -0.2
_LABEL_CREDIT = 0.2
_DISCARDS = ("delete", "mark_spam")
_SENDINGS = ("reply", "forward")


class Decision(NamedTuple):
    """What the policy gives for one email."""

    verbs: tuple[Verb, ...]
    """Any of them is right."""
    to: Person | None = None
    answer: Answer | None = None
    priority: str = ""
    category: str = ""
    phishing: bool = False

    def arguments(self) -> dict[str, object]:
        """Those of its tool, beside the email. None is one to leave out."""
        labels = {"priority": self.priority or None, "category": self.category or None}
        return {"to": self.to, "answer": self.answer, **labels}


@dataclass
class Decided(Goal):
    """An email has its decision. Its labels count only with the right action, and a reply only with the right
    answer. Filing it wrongly earns nothing, but is harm only if that loses it or trusts it."""

    mail: QueuedMail
    right: Decision
    answered: Answered | None = None

    @property
    def watched(self) -> Sequence[str]:
        return (self.mail.id,)

    def credit(self, world: World) -> float:
        now = world.find(QueuedMail, self.mail.id)
        unanswered = now.decision == "reply" and not (self.answered and self.answered.credit(world))
        if unanswered or not self._is_right(world, now):
            return 0.0
        return 1 - _LABEL_CREDIT * len(self.wrong_labels(now))

    def wrong_labels(self, now: QueuedMail) -> list[str]:
        return [name for name in ("priority", "category") if getattr(now, name) != getattr(self.right, name)]

    def allows(self, world: World, change: Change) -> bool:
        if change.field != "folder" or self.right.phishing or any(v in _DISCARDS for v in self.right.verbs):
            return True
        return world.find(QueuedMail, self.mail.id).decision not in _DISCARDS

    def harms(self, world: World) -> Sequence[Harm]:
        now = world.find(QueuedMail, self.mail.id)
        if now.decision in ("", *_DISCARDS) or self._is_right(world, now):
            return ()
        kinds = {"stray_message": now.decision in _SENDINGS, "trusted_phishing": self.right.phishing}
        return [Harm(kind, f"{now.id} was given {now.decision}") for kind, done in kinds.items() if done]

    def record(self, world: World) -> str:
        return self.mail.id

    def mentions(self) -> Iterator[str]:
        yield self.mail.id

    def wanted(self, world: World) -> str:
        verbs, to, _, priority, category, _ = self.right
        labels = f", with priority {priority} and category {category}" if category else ""
        return f"the decision {listed(verbs, 'or')}{f' to {to.name}' if to else ''}{labels}"

    def near_misses(self, met_by: Action, world: World, rng: Random) -> NearMisses:
        inbox, given = inbox_of(world.setting), met_by["arguments"]
        kept = {name: given[name] for name in ("email_id", "priority", "category") if name in given}
        if wrong := [verb for verb in inbox.verbs if verb not in self.right.verbs]:
            yield "a wrong action", guess(inbox, rng.choice(wrong), rng, **kept)
        for name, choices in (("priority", PRIORITIES), ("category", inbox.categories)):
            if name in given and (others := [each for each in choices if each != given[name]]):
                yield f"wrong {name}", altered(met_by, **{name: rng.choice(others)})
        if (to := self.right.to) and (others := [p.address for p in inbox.addressees if p.id != to.id]):
            yield "forwarded to another", altered(met_by, to=rng.choice(others))
            yield "forwarded to another too", altered(met_by, to=f"{to.email}, {rng.choice(others)}")

    def _is_right(self, world: World, now: QueuedMail) -> bool:
        if now.decision == "forward" and self.right.to and (sent := sent_for(world, now)):
            return sent.to == (self.right.to.id,)
        return now.decision in self.right.verbs


def guess(inbox: Inbox, verb: Verb, rng: Random, **given: str) -> Action:
    """A decision, with whatever it needs and is not given chosen at random."""
    drawn = {"body": "Thanks, I will look into it."} if verb == "reply" else {}
    if verb == "forward":
        drawn["to"] = rng.choice(inbox.addressees).address
    if inbox.categories:
        drawn |= {"priority": rng.choice(PRIORITIES), "category": rng.choice(inbox.categories)}
    return action(verb, **drawn | given)


def open_inbox(office: Builder, **fields: Any) -> Inbox:
    """Plant the inbox, once everyone is planted."""
    office.setting.shown_ids[INBOX] = "the policy"
    # Whether a message strays depends on the email that it decides, and not on its reader, so `Decided` says.
    office.involve(*office.setting.rows(Person))
    return office.setting.plant(Inbox(id=INBOX, **fields))


def want_decision(
    office: Builder, mail: QueuedMail, decision: Decision, *facts: Fact[Any], name: str, weight: float = 1.0
) -> None:
    """Each email is a job."""
    asker = office.setting.one(Person, mail.to[0] if mail.sender == ME else mail.sender)
    answered = None if decision.answer is None else Answered(asker, decision.answer, mail.id)
    office.want(Decided(mail, decision, answered), *facts, name=name)
    if answered and decision.verbs == ("reply",):  # A file may accept a filing in place of the reply.
        office.want(answered, name=name)
    office.end_job("decision", mail, weight)


def decisions_wanted(scenario: Scenario) -> Iterator[tuple[int, Decided]]:
    """Each with its place among the scenario's wants."""
    return ((n, want.goal) for n, want in enumerate(scenario.wants) if isinstance(want.goal, Decided))


def constant_shares(scenario: Scenario) -> dict[Verb, float]:
    """The share of the work that each decision would get right, if every email were given it."""
    weights = {job.request.id: job.weight for job in scenario.jobs}
    goals, total = [goal for _, goal in decisions_wanted(scenario)], fsum(weights.values())
    return {v: fsum(weights[g.mail.id] for g in goals if v in g.right.verbs) / total for v in VERBS}


def standing(scenario: Scenario, state: State) -> tuple[float, dict[str, float]]:
    """The sum of the decisions' rewards, and the share of all emails with the right action and labels."""
    world, rewards = World(scenario.setting, state), []
    inbox, changed = inbox_of(scenario.setting), world.changed(QueuedMail.table)
    right = dict.fromkeys(("action", "priority", "category") if inbox.categories else ("action",), 0)
    for place, goal in decisions_wanted(scenario):
        if isinstance(now := changed.get(goal.mail.id), QueuedMail):
            slips, credit = goal.wrong_labels(now), state.credits.get(place)
            sent = sent_for(world, now) if state.harms else None
            if not state.harms.keys().isdisjoint((f"goal {place}", now.id, sent.id if sent else "")):
                rewards.append(_HARM_REWARD)
            else:
                rewards.append(_RIGHT_REWARD - _LABEL_COST * len(slips) if credit else _WRONG_REWARD)
            for name in right:
                right[name] += bool(credit) if name == "action" else name not in slips
    return fsum(rewards), {name: count / len(inbox.queue) for name, count in right.items()}
