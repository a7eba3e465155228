"""The blind solver, in whichever roles the caller plays, and other policies for the audit."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import cycle
from random import Random
from typing import Any

from deskgym_tasks.actions import Action, BadMove, action
from deskgym_tasks.apps.chat import Post
from deskgym_tasks.office import Clerk
from deskgym_tasks.office.clerk import NotShown, Result
from deskgym_tasks.office.rehearsal import Rehearsal
from deskgym_tasks.support.dossier import Dossier, release, send_back
from deskgym_tasks.support.policy import COMPLICATIONS, FIELDS
from deskgym_tasks.support.records import LedgerEntry, phrases
from deskgym_tasks.support.scenario import AGENT, ROLES, Gathered, Proposal, SupportScenario
from deskgym_tasks.support.tools import LOOKUPS, OWN_TOOLS
from deskgym_tasks.world.rows import Row, is_new

_MOST_RETURNS = 2
_ID = re.compile(r"\b[A-Z]{3}-\d+")


class SupportClerk(Clerk):
    """A clerk who keeps a dossier, and whose calls may hold numbers and other calls."""

    def __init__(self, *arguments: Any) -> None:
        self._made: list[Row] = []
        super().__init__(*arguments)

    @property
    def dossier(self) -> Dossier:
        facts = dict([*self.noted(Gathered), *(content for _, content in self.known(Gathered))])
        entries = [row for row in self._made if isinstance(row, LedgerEntry)]
        sent = [row for row in self._made if isinstance(row, Post)]
        skips = [name for name, each in COMPLICATIONS.items() if not self.checks(each)]
        return Dossier(self.ask, facts, entries, sent, skips)

    def take(self, taken: Action) -> None:
        for shown in _ID.findall(str(taken)):
            if not any(shown in text for text in self._texts):
                raise NotShown(f"{shown} was never shown")
        self.last = self._play(taken)
        self._take_in(self.last)

    def _take_in(self, result: Result) -> list[Row]:
        self._made += [row for row in result.shown if is_new(row.id)]
        return super()._take_in(result)


def solve(agent: SupportClerk, steps: int) -> None:
    """One that overlooks something may be refused, or have its draft returned twice, and then gives up."""
    drafts = Counter[str]()
    with suppress(BadMove):
        for _ in range(steps):
            if agent.last.finished:
                return
            taken = best_action(agent)
            if agent.last.view["active_role"] == AGENT and agent.last.view["supervisor_feedback"]:
                drafts[repr((taken["tool"], {**taken["arguments"], "message": ""}))] += 1
            if max(drafts.values(), default=0) > _MOST_RETURNS:
                return
            agent.take(taken)


def best_action(agent: SupportClerk) -> Action:
    dossier, role = agent.dossier, agent.last.view["active_role"]
    if role == AGENT:
        move = dossier.next_move(Random(agent.last.text))
        return move.action if isinstance(move, Proposal) else move
    held = Proposal.of(agent.last.view["held_action"])
    return dossier.verdict(role, held, dossier.appraise(held))


def reviewed(rehearsal: Rehearsal, approves: Callable[[Proposal], bool]) -> list[Action]:
    """The actions of a supervisor or a manager who looks at nothing but each draft."""
    task, scenario = rehearsal.task, rehearsal.scenario
    view: Mapping[str, Any] = task.view(scenario, task.start(scenario))
    with suppress(BadMove):
        while view["held_action"] and len(rehearsal.steps) < task.max_steps:
            role, held = view["active_role"], Proposal.of(view["held_action"])
            view = rehearsal.play(release(role, held) if approves(held) else send_back(role, "other")).view
    return rehearsal.actions


def every(count: int) -> Callable[[Proposal], bool]:
    """For `reviewed`: approves one draft in so many."""
    places = cycle(range(1, count + 1))
    return lambda _: next(places) == count


def random_action(scenario: SupportScenario, rng: Random, player: str) -> Action:
    role = player if player in ROLES else rng.choice(ROLES) if scenario.ask.hierarchy else AGENT
    record, words = rng.choice([*scenario.file.records.values()]), phrases("desk")
    chosen = rng.choice(LOOKUPS if rng.random() < 0.2 else OWN_TOOLS[role])
    inner = rng.choice(OWN_TOOLS[AGENT][:-1]) if chosen.name == "manager_override" else chosen
    said = rng.choice(words["farewells"])
    values: Mapping[str, object] = {
        "account_id": scenario.ask.account_id,
        "record_id": record.code,
        "amount": record.price or 500,
        "field": rng.choice(FIELDS),
        "gateway": rng.choice(words["gateways"]),
        "gstin": "29ABCPD1234E1ZF",
        "reason": rng.choice([*words["reasons"]]) if inner.name == "decline_request" else record.code,
        "message": said,
        "feedback_to_agent": words["feedback"]["other"],
    }
    taken = action(inner.name, **{key: values[key] for key in inner.schema["properties"] if key in values})
    return taken if inner is chosen else action(chosen.name, **taken)
