"""Adds the objectives that generated tiers and stories have in common."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.assistant.goals import (
    NO_TIME,
    ClashesSent,
    MeetingSent,
    NoDoubleBooking,
    NoTimeAnswered,
    Scheduled,
)
from deskgym_tasks.assistant.tools import WHOLE_CALENDAR
from deskgym_tasks.office import Builder, Fact, Goal, Seen, Told
from deskgym_tasks.office.scenario import Twist
from deskgym_tasks.world.rows import Message, Person, Row

_UNEXPLAINED = 0.25
"""The share of a refusal's points that it earns without its reasons."""


class Audience(NamedTuple):
    """A person or a channel that is to be told."""

    reader: Row
    via: tuple[str, ...] = ()


class Refusal(NamedTuple):
    """A meeting that cannot be held."""

    goals: tuple[tuple[Goal, float], ...]
    """Each with its share of the points."""
    other_meetings: tuple[Scheduled, ...]


def calendar_viewed(days: Sequence[date]) -> Seen:
    return Seen((*map(str, days), WHOLE_CALENDAR), any_will_do=True)


def refusal(
    office: Builder,
    day: date,
    attendees: tuple[str, ...],
    in_the_way: Sequence[Event],
    audiences: Sequence[Audience],
    other_meetings: tuple[Scheduled, ...] = (),
) -> Refusal:
    others = [each for each in every_event(office) if each.start.date() == day and each not in in_the_way]
    unrelated = tuple(event.id for event in others if {*event.attendees}.isdisjoint(attendees))
    bare = _UNEXPLAINED if in_the_way else 1.0
    goals: list[tuple[Goal, float]] = []
    for reader, via in audiences:
        answered = NoTimeAnswered(reader, NO_TIME, via=via, other_meetings=other_meetings)
        goals.append((answered, bare / len(audiences)))
        if in_the_way:
            reasons = ClashesSent(reader, in_the_way, via, refusal=answered, beside_the_point=unrelated)
            goals.append((reasons, (1 - bare) / len(audiences)))
    return Refusal(tuple(goals), other_meetings)


def want_outcome(office: Builder, outcome: Goal | Refusal, name: str, points: float, *why: Twist) -> None:
    for goal, share in outcome.goals if isinstance(outcome, Refusal) else [(outcome, 1.0)]:
        office.want(goal, Fact(None, why), name=name, points=points * share)


def want_told(
    office: Builder,
    outcome: Goal | Refusal,
    audiences: Sequence[Audience],
    name: str,
    points: float,
    beside_a_refusal: bool = False,
) -> None:
    """Where another meeting is to be refused, "no time fits" may be about that one."""
    for reader, via in audiences:
        if isinstance(outcome, Refusal):
            goal: Goal = NoTimeAnswered(reader, NO_TIME, "", via, outcome.other_meetings, outcome.goals)
        else:
            goal = (Told if beside_a_refusal else MeetingSent)(reader, [outcome], via)
        office.want(goal, name=name, points=points / len(audiences))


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
