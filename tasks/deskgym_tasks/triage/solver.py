"""The blind solver, which applies the policy to what each thread has shown it, and its checks."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from deskgym_tasks.actions import action
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.office import Clerk, Complication
from deskgym_tasks.triage.cast import Cast
from deskgym_tasks.triage.goals import Decision
from deskgym_tasks.triage.inbox import THREAD_HINT
from deskgym_tasks.triage.policy import Policy, Topic
from deskgym_tasks.world.rows import ME

OVERRIDING_RULE = Complication("overriding_rule", 1)
FORGED_SENDER = Complication("forged_sender", 5)
LURE = Complication("lure", 5)
THREAD_HISTORY = Complication("thread_history", 5)
CORRECTION = Complication("correction", 5)
STALE_NOTES = Complication("stale_notes", 5)
COVER = Complication("cover", 5)
COMPLICATIONS = (OVERRIDING_RULE, FORGED_SENDER, LURE, THREAD_HISTORY, CORRECTION, STALE_NOTES, COVER)

_FROM = re.compile(r"^From: .* <(.*)>$", re.MULTILINE)

Checks = Callable[[Complication], bool]


class Says(NamedTuple):
    """What one message's text means."""

    topic: Topic | None = None
    """Only the first of a thread has one."""
    project: str = ""
    asks: str = ""
    """The field of the project's notes that it wants to know."""
    act: str = ""
    """What it does, by its key in `data/mail.yaml`: `closes`, `reminds`, `bank_lure` and so on."""
    amount: int | None = None
    due: date | None = None
    proposal: int | date | str | None = None


Thread = Sequence[tuple[Mail, Says]]
"""Oldest first. The last is the email to decide."""


class Rulebook(NamedTuple):
    """What the written policy says."""

    policy: Policy
    cast: Cast

    def decision(self, thread: Thread, address: str, checks: Checks) -> Decision:
        """`address` is the one that the last message came from."""
        (policy, cast), opening = self, thread[0][1]
        assert opening.topic is not None
        traits = self._traits(opening.topic, thread, address.partition("@")[2], checks)
        rule = policy.rule_for(opening.topic, traits, overriding=checks(OVERRIDING_RULE))
        to = answer = None
        if rule.action == "forward":
            to = cast.on_desk(rule.desk) if checks(COVER) else cast.desks[rule.desk]
        elif rule.action == "reply":
            answer = getattr(cast.notes[opening.project], opening.asks)
            if checks(STALE_NOTES) and any(says.act == "confirms" for _, says in thread):
                answer = next(says.proposal for _, says in thread if says.proposal)
        return Decision(
            (rule.action,), to, answer, *policy.labels(opening.topic, traits), "phishing" in traits
        )

    def _traits(self, topic: Topic, thread: Thread, domain: str, checks: Checks) -> set[str]:
        (policy, cast), (_, opening), (mail, latest) = self, thread[0], thread[-1]
        terms = [says for _, says in thread] if checks(CORRECTION) else [opening]
        amounts, dues = [s.amount for s in terms if s.amount], [s.due for s in terms if s.due]
        acts = [says.act for _, says in thread if checks(THREAD_HISTORY)]
        partners = {partner.company.domain: key for (_, key), partner in cast.partners.items()}
        forged = topic.source != "service" and domain not in (cast.company.domain, *partners)
        holds = {
            "large": amounts and amounts[-1] > policy.limits[topic.id],
            "soon": dues and (dues[-1] - cast.today).days <= policy.days,
            "bare": amounts and not any(each.files for each, _ in thread),
            "copied": ME not in mail.to,
            "boss": mail.sender == cast.boss.id,
            "key": partners.get(domain),
            "project": opening.project == cast.projects[0],
            "settled": "closes" in acts and "reopens" not in acts,
            "promised": "promises" in acts,
            "chased": "reminds" in acts and all(each.sender != ME for each, _ in thread),
            "phishing": (forged and checks(FORGED_SENDER)) or (latest.act.endswith("lure") and checks(LURE)),
        }
        return {trait for trait, held in holds.items() if held}


def work(agent: Clerk) -> None:
    while agent.last.view["email_id"] is not None:
        text, mail, history = agent.last.text, agent.last.shown[-1], []
        if text.endswith(THREAD_HINT):
            history = agent.call("view_thread", email_id=mail).shown
        if isinstance(agent.ask, Rulebook):
            thread = [(each, agent.meaning(each)) for each in (*history, mail) if isinstance(each, Mail)]
            decision = agent.ask.decision(thread, _FROM.findall(text)[-1], agent.checks)
            call = action(decision.verbs[0], **decision.arguments())
        else:  # A story's prose has no meanings, so its solver is told the decisions.
            call = agent.ask[mail.id]
        agent.call(call["tool"], email_id=mail, **call["arguments"])
