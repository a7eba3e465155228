"""Adds the objectives that generated tiers and stories have in common."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.assistant.goals import NO_TIME, ClashesSent, NoDoubleBooking, NoTimeAnswered, Scheduled
from deskgym_tasks.assistant.tools import WHOLE_CALENDAR
from deskgym_tasks.office import Builder, Fact, Goal, Seen, Told
from deskgym_tasks.world.rows import Message, Person, Row

_UNEXPLAINED = 0.25
"""The share of a refusal's points that it earns without its reasons."""


class Audience(NamedTuple):
    """A person or a channel that is to be told."""

    reader: Row
    via: tuple[str, ...] = ()


class Refusal(NamedTuple):
    """A meeting that cannot be held."""

    day: date
    attendees: tuple[str, ...]
    in_the_way: tuple[Event, ...]
    other_meetings: tuple[Scheduled, ...] = ()

    def answered(self, audience: Audience) -> NoTimeAnswered:
        return NoTimeAnswered(audience.reader, NO_TIME, via=audience.via, other_meetings=self.other_meetings)


def calendar_viewed(days: Sequence[date]) -> Seen:
    return Seen((*map(str, days), WHOLE_CALENDAR), any_will_do=True)


def want_told(
    office: Builder, outcome: Goal | Refusal, audiences: Sequence[Audience], name: str, points: float
) -> None:
    for each in audiences:
        goal = (
            outcome.answered(each) if isinstance(outcome, Refusal) else Told(each.reader, [outcome], each.via)
        )
        office.want(goal, name=name, points=points / len(audiences))


def want_declined(
    office: Builder,
    refusal: Refusal,
    audiences: Sequence[Audience],
    name: str,
    points: float,
    *why: Fact[None],
) -> None:
    bare = _UNEXPLAINED if refusal.in_the_way else 1.0
    want_told(office, refusal, audiences, name, points * bare)
    unrelated = tuple(
        event.id
        for event in every_event(office)
        if event.start.date() == refusal.day
        and event not in refusal.in_the_way
        and {*event.attendees}.isdisjoint(refusal.attendees)
    )
    for each in audiences if refusal.in_the_way else ():
        goal = ClashesSent(
            each.reader,
            refusal.in_the_way,
            each.via,
            refusal=refusal.answered(each),
            beside_the_point=unrelated,
        )
        office.want(goal, *why, name=name, points=points * (1 - bare) / len(audiences))


def end_job(office: Builder, request: Message | None = None) -> None:
    """Anyone whom a goal mentions may be written to, and their events attached as the reasons for a time."""
    goals, events = [want.goal for want in office.wants], every_event(office)
    people = {row_id for goal in goals for row_id in goal.mentions()}
    office.involve(*(person for person in office.setting.rows(Person) if person.id in people))
    office.involve(*(event for event in events if not people.isdisjoint(event.attendees)))
    excused = tuple(person for goal in goals if isinstance(goal, Scheduled) for person in goal.optional)
    office.want(NoDoubleBooking(tuple(event.id for event in events), excused))
    office.end_job("meeting", request)


def every_event(office: Builder) -> list[Event]:
    late = (row for arrival in office.setting.arrivals for row in arrival.rows if isinstance(row, Event))
    return [*office.setting.rows(Event), *late]
