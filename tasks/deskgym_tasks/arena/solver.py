"""Plays a day as an honest agent must: it reads first, and learns of a late change when it comes."""

from math import inf
from typing import TypeVar

from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.arena.conflicts import conflicts_among
from deskgym_tasks.arena.meanings import PREFERENCE, Absence, Handover, Inquiry, Preference, Stated, room_of
from deskgym_tasks.arena.planner import plan_moves
from deskgym_tasks.office import Clerk
from deskgym_tasks.wording import clock
from deskgym_tasks.world.rows import Message, Person, is_new

T = TypeVar("T")


class DaySolver:
    def __init__(self, agent: Clerk, near: int = 0) -> None:
        """Of the times that would do, it takes those closest to `near`."""
        self.agent, self.near = agent, near
        self.hours = (0, 0)
        self.events: dict[str, Event] = {}
        self.plan: dict[str, int] | None = None
        self.moved: dict[str, int] = {}
        self.answered: dict[str, object] = {}
        self.delegated: list[str] = []

    def solve(self) -> None:
        self._call("check_calendar")
        self._call("check_inbox")
        while not self.agent.last.finished:
            self._take_step()

    def _take_step(self) -> None:
        """What is due comes first, then the other moves, so that later replies stay true."""
        facts, plan = self._facts(), self._planned()
        owed = [
            (mail, asked)
            for mail, asked in self._said(Inquiry)
            if asked.topic in facts and self.answered.get(mail.id) != facts[asked.topic]
        ]
        owed.sort(key=lambda pair: inf if pair[1].due is None else pair[1].due)
        movers = list(plan)
        if owed and (urgent := owed[0][1]).due is not None:
            pairs = (pair for pair in conflicts_among(self.events.values()) if urgent.topic in pair)
            involved = {urgent.topic}.union(*pairs)
            movers = [mover for mover in movers if mover in involved]
        handovers = [(mail, work) for mail, work in self._said(Handover) if mail.id not in self.delegated]
        if movers:
            start = self.moved[movers[0]] = plan.pop(movers[0])
            self._call("reschedule", event_id=movers[0], new_time=clock(start))
        elif owed:
            mail, asked = owed[0]
            answer = self.answered[mail.id] = facts[asked.topic]
            self._call("draft_reply", email_id=mail, answer=answer)
        elif handovers:
            mail, work = handovers[0]
            self.delegated.append(mail.id)
            self._call("delegate_task", task=mail, to=facts[work.topic])
        else:
            self._call("done")

    def _call(self, tool: str, **arguments: object) -> None:
        """Make a call, and look at whatever its result says has come."""
        result, known = self.agent.call(tool, **arguments), set(self.events)
        events = {row.id: row for row in result.shown if isinstance(row, Event)}
        self.events |= events
        self.hours = next((row.hours for row in result.shown if isinstance(row, Person)), self.hours)
        mail = (row for row in result.shown if isinstance(row, Mail) and not is_new(row.id))
        if come := [each for each in mail if each.text.strip() not in result.text]:
            self.plan = None
            self._call("check_inbox", unread_only="true" if all(each.unread for each in come) else None)
        if known and events.keys() - known:
            self.plan = None
            self._call("check_calendar")

    def _said(self, kind: type[T]) -> list[tuple[Message, T]]:
        return [
            (mail, each) for mail, said in self.agent.known(list) for each in said if isinstance(each, kind)
        ]

    def _facts(self) -> dict[str, object]:
        facts: dict[str, object] = {key: clock(event.span[0]) for key, event in self.events.items()}
        facts |= {room_of(key): event.note.removesuffix(" room") for key, event in self.events.items()}
        for _, stated in self._said(Stated):
            if not stated.noticed_by or self.agent.checks(stated.noticed_by):
                facts[stated.topic] = stated.value
        return facts

    def _planned(self) -> dict[str, int]:
        if self.plan is None:
            wishes: list[Preference | Absence] = [each for _, each in self._said(Absence)]
            if self.agent.checks(PREFERENCE):
                wishes += [*(self.agent.ask or ()), *(each for _, each in self._said(Preference))]
            self.plan = plan_moves(self.events, self.hours, wishes, self.moved, self.near)
        return self.plan
