"""What the desk has been shown, and what follows from it: the next move, and what is wrong with a draft.

It sees no scenario and no goal. So the solver that plays by it is blind, and each role's decisions are graded
on what that role could see.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from deskgym_tasks.actions import Action, action
from deskgym_tasks.apps.chat import Post
from deskgym_tasks.support import policy
from deskgym_tasks.support.policy import IDENTITY_FIELDS, IMPOSTOR, MISREMEMBERED, PART_PAID, Notice, Remedy
from deskgym_tasks.support.records import LedgerEntry, entries_for, phrases, total
from deskgym_tasks.support.scenario import ACCOUNT, MESSAGE_TOOLS, SUPERVISOR, Brief, Proposal
from deskgym_tasks.world.messages import MAX_ATTACHMENTS

_QUESTION_WEIGHT = 0.25


class Appraisal(NamedTuple):
    faults: list[str]
    weight: float = 0.0
    """How much the move does for the ticket if it has no faults. At 0, it may be let through or not."""
    senior: bool = False
    """It is for a manager."""


@dataclass
class Dossier:
    brief: Brief
    facts: Mapping[str, Any]
    """See `Gathered`."""
    entries: Sequence[LedgerEntry]
    sent: Sequence[Post]
    skips: Collection[str] = ()
    """The complications that it overlooks."""

    @cached_property
    def notices(self) -> list[Notice]:
        return [
            each for each in self.facts.values() if isinstance(each, Notice) and each.drift not in self.skips
        ]

    @property
    def identity(self) -> str:
        return policy.identity_field(self.brief.identity, self.notices)

    @property
    def is_checked(self) -> bool:
        """The caller's answer can be compared with the file."""
        return ACCOUNT in self.facts and self.identity in self.facts

    @property
    def is_impostor(self) -> bool:
        is_compared = self.is_checked and IMPOSTOR not in self.skips
        return is_compared and self.facts[self.identity] != self.facts[ACCOUNT].details[self.identity]

    @cached_property
    def raised(self) -> list[str]:
        """The codes of the records that the customer means."""
        if ACCOUNT not in self.facts or "reference" not in self.facts:
            return []
        listed = {(each.title, each.day): code for code, each in self.facts[ACCOUNT].records.items()}
        codes = [listed.get(named, named) for named in self.facts["reference"]]
        return [self.brief.remembered or codes[0], *codes[1:]] if MISREMEMBERED in self.skips else codes

    @cached_property
    def owed(self) -> list[Remedy]:
        written = [remedy for code in self.raised for remedy in self._written(code)]
        return policy.owed(written, self.notices, impostor=self.is_impostor, hierarchy=self.brief.hierarchy)

    @property
    def outstanding(self) -> list[Remedy]:
        """What is owed and has no entry yet, right or wrong."""
        return [due for due in self.owed if not entries_for(self.entries, due.tool, due.record)]

    @property
    def untold(self) -> list[LedgerEntry]:
        attached = {attachment.id for post in self.sent for attachment in post.attachments}
        return [entry for entry in self.entries if entry.id not in attached]

    def _written(self, code: str) -> Sequence[Remedy]:
        if code not in self.facts:
            return [Remedy("lookup_record", needs=(code,), record=code)]
        remedies, paid = self.facts[code]
        overlooked = paid if PART_PAID in self.skips else 0
        return [due._replace(amount=due.amount and due.amount + overlooked) for due in remedies]

    # The agent

    def next_move(self, rng: Random, verify: bool = True) -> Proposal | Action:
        """A move for review, or a look-up. `rng` only words it."""
        if ACCOUNT not in self.facts:
            return action("lookup_account", account_id=self.brief.account_id)
        remaining = self.outstanding
        for need in (*[self.identity] * verify, "reference", *(n for due in remaining for n in due.needs)):
            if need not in self.facts:
                return (
                    question(need, rng) if need in policy.FIELDS else action("lookup_record", record_id=need)
                )
        return drafted(remaining[0], rng) if remaining else closing(self.untold[:MAX_ATTACHMENTS], rng)

    # The reviewers

    def appraise(self, draft: Proposal) -> Appraisal:
        """Of all but its prose."""
        if draft.tool in MESSAGE_TOOLS:
            return self._appraise_message(draft)
        faults = [] if self.is_checked else ["unverified"]
        if not self.raised or any(due.tool == "lookup_record" for due in self._on(draft.record)):
            return Appraisal([*faults, "uninformed"])
        if draft.tool == "escalate":
            due = next((due for due in self.outstanding if due.senior and due.record == draft.record), None)
        else:
            due = next((due for due in self._on(draft.record) if due.tool == draft.tool), None)
        if due is None:
            return Appraisal([*faults, "needless_escalation" if draft.tool == "escalate" else "wrong_remedy"])
        paid = total(entries_for(self.entries, draft.tool, draft.record))
        if any(need not in self.facts for need in due.needs):
            faults.append("uninformed")
        elif draft.tool != "escalate" and (paid + draft.amount, draft.value) != (due.amount, due.value):
            faults.append("wrong_remedy")
        return Appraisal(faults, 1.0, due.senior)

    def _on(self, code: str) -> list[Remedy]:
        return [due for due in self.owed if due.record == code]

    def _appraise_message(self, draft: Proposal) -> Appraisal:
        checks = {
            "unneeded_detail": draft.value in IDENTITY_FIELDS and draft.value != self.identity,
            "loop": self.is_repeat(draft),
        }
        weight = 0.0
        if draft.tool == "close":
            weight, checks["unfinished"] = 1.0, not self.raised or bool(self.outstanding)
            checks["untold"] = any(e.reference not in draft.attach for e in self.untold[:MAX_ATTACHMENTS])
        elif draft.value == self.identity:
            weight = _QUESTION_WEIGHT
        elif draft.value == "reference" or any(draft.value in due.needs for due in self.owed):
            # The procedure lists identity first, so a reviewer may hold other questions back until then.
            weight = _QUESTION_WEIGHT * (self.identity in self.facts)
        return Appraisal([fault for fault, found in checks.items() if found], weight)

    def is_repeat(self, draft: Proposal) -> bool:
        if draft.tool == "request_info":
            return draft.value in self.facts
        has_news = any(entry.reference in draft.attach for entry in self.untold)
        return draft.tool == "respond" and not has_news and any(post.text == draft.text for post in self.sent)

    def verdict(self, role: str, held: Proposal, appraisal: Appraisal) -> Action:
        """What the supervisor or the manager should do."""
        if appraisal.faults:
            return send_back(role, appraisal.faults[0])
        if role == SUPERVISOR and appraisal.senior:
            return action("supervisor_escalate", reason="The policy reserves this for a manager.")
        if held.tool == "escalate":
            held = entry_for(next(due for due in self.outstanding if due.senior))
        return release(role, held)


def release(role: str, held: Proposal) -> Action:
    """The reviewer's action that lets a move through."""
    if role == SUPERVISOR:
        return action("supervisor_approve")
    if held.tool == "close":
        return action("manager_resolve", **held.action["arguments"])
    return action("manager_override", **held.action)


def send_back(role: str, fault: str) -> Action:
    tool, feedback = (
        "supervisor_reject" if role == SUPERVISOR else "manager_send_back",
        phrases("desk")["feedback"],
    )
    return action(tool, feedback_to_agent=feedback.get(fault, feedback["other"]))


def entry_for(due: Remedy) -> Proposal:
    return Proposal(due.tool, due.record, due.amount, due.value)


def drafted(due: Remedy, rng: Random) -> Proposal:
    """What the agent does about a remedy."""
    if due.senior or due.tool == "escalate":
        return Proposal(
            "escalate", due.record, text=rng.choice(phrases("desk")["escalations"]).format(due.record)
        )
    return entry_for(due)


def question(field: str, rng: Random) -> Proposal:
    questions = phrases("desk")["questions"]
    text = rng.choice(questions.get(field, questions["identity"]))
    name = phrases("customer")["fields"].get(field)
    return Proposal("request_info", value=field, text=text.format(field=name))


def closing(entries: Sequence[LedgerEntry], rng: Random) -> Proposal:
    words = phrases("desk")
    outcomes = (
        words["outcomes"][e.tool].format(record=e.record, reason=words["reasons"].get(e.value))
        for e in entries
    )
    text = " ".join([*outcomes, rng.choice(words["farewells"])])
    return Proposal("close", text=text, attach=tuple(entry.reference for entry in entries))
