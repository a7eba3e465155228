"""Turns a scenario file's objectives into goals, and into the solver's instructions."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from deskgym_tasks.assistant import wants
from deskgym_tasks.assistant.format_1 import (
    AssistantScenario,
    Booked,
    Check,
    Checked,
    Declined,
    Moved,
    Outcome,
    Plan,
    Slot,
    Told,
)
from deskgym_tasks.assistant.goals import Rescheduled, RightStarts, Scheduled
from deskgym_tasks.assistant.solver import Arrangement, Recipient, Solver
from deskgym_tasks.format_1.migration import Migration
from deskgym_tasks.format_1.story import Read
from deskgym_tasks.office import Clerk, Goal, Scenario, Seen
from deskgym_tasks.world.columns import at
from deskgym_tasks.world.rows import ME, Person


class Instructions(NamedTuple):
    """A story's prose has no meanings, so its solver is told what the objectives say."""

    at_first: list[Arrangement]
    in_the_end: list[Arrangement]


def work(agent: Clerk, instructions: Instructions) -> None:
    solver = Solver(agent)
    solver.catch_up()
    solver.view_calendar()
    for each in instructions.at_first:
        solver.place(each)
    solver.finish(lambda: instructions.in_the_end)


class AssistantMigration(Migration):
    def __init__(self, story: AssistantScenario) -> None:
        super().__init__(story)
        self.story = story
        self._bookings: dict[str, Scheduled] = {}
        booked = [each for each in story.objectives if isinstance(each, Booked)]
        for each in booked:
            people, earlier = (
                (self.ids(each.attendees), self.ids(each.optional)),
                tuple(self._bookings.values()),
            )
            self._bookings[each.name] = Scheduled(_starts(each), each.minutes, *people, earlier, len(booked))
        self._outcomes = {
            each.name: self._outcome(each) for each in story.objectives if isinstance(each, Outcome)
        }

    def scenario(self) -> Scenario:
        office, story = self.office, self.story
        office.setting.plant(replace(office.setting.one(Person, ME), city=story.city))
        for objective in story.objectives:
            self._want(objective)
        for arrival in story.arrivals:
            self._involve(*(each.sender for each in arrival.emails), *(each.sender for each in arrival.posts))
            office.involve(*(self.channels[post.channel] for post in arrival.posts))
        self._involve(*story.may_write_to)
        office.involve(*(self.channels[name] for name in story.may_post_in), *self.emails.values())
        wants.end_job(office)
        # Moves go first, to clear the way.
        jobs = [
            each for kind in (Moved, Booked, Declined) for each in story.objectives if isinstance(each, kind)
        ]
        at_first = [self._arrangement(each, each.at_first) for each in jobs if not isinstance(each, Declined)]
        office.instruct(
            office.scenario.brief, Instructions(at_first, [self._arrangement(each) for each in jobs])
        )
        return office.scenario

    def _outcome(self, job: Outcome) -> Goal | wants.Refusal:
        if isinstance(job, Booked):
            return self._bookings[job.name]
        if isinstance(job, Moved):
            return Rescheduled(_starts(job), self.events[job.event])
        self._involve(*job.attendees)
        in_the_way, bookings = [self.events[each] for each in job.in_the_way], tuple(self._bookings.values())
        audiences = self._audiences(self._notices(job.name)[0])
        return wants.refusal(self.office, job.day, self.ids(job.attendees), in_the_way, audiences, bookings)

    def _want(self, check: Check) -> None:
        office, name, points = self.office, check.name, check.points
        if isinstance(check, Read):
            emails, channels = (
                [self.emails[i] for i in check.emails],
                [self.channels[c] for c in check.channels],
            )
            self._involve(*(office.setting.one(Person, each.sender).email for each in emails))
            office.involve(*channels)
            office.want(Seen(tuple(row.id for row in (*emails, *channels))), name=name, points=points)
        elif isinstance(check, Checked):
            office.want(wants.calendar_viewed(check.days), name=name, points=points)
        elif isinstance(check, Told):
            refuses = any(isinstance(each, Declined) for each in self.story.objectives)
            wants.want_told(
                office, self._outcomes[check.about], self._audiences(check), name, points, refuses
            )
        else:
            wants.want_outcome(office, self._outcomes[name], name, points)

    def _involve(self, *addresses: str) -> None:
        self.office.involve(*(each for address in addresses for each in self._known_as(address)))

    def _known_as(self, address: str) -> list[Person]:
        """Whoever has this address, and the same under any other name on a From line."""
        return list(dict.fromkeys([self.person(address), *self.office.setting.rows(Person, email=address)]))

    def _notices(self, about: str) -> list[Told]:
        return [each for each in self.story.objectives if isinstance(each, Told) and each.about == about]

    def _audiences(self, told: Told) -> list[wants.Audience]:
        channels = [self.channels[name] for name in told.or_in]
        self.office.involve(*channels)
        self._involve(*told.people)
        people = [
            wants.Audience(person, tuple(row.id for row in (*aliases, *channels)))
            for person, *aliases in map(self._known_as, told.people)
        ]
        return people + [wants.Audience(self.channels[name]) for name in told.channels]

    def _arrangement(self, job: Outcome, plan: Plan | Slot | None = None) -> Arrangement:
        recipients = [each for told in self._notices(job.name) for each in self._recipients(told)]
        if isinstance(job, Declined):
            in_the_way = [self.events[each] for each in job.in_the_way]
            return Arrangement(job.name, job.title, None, recipients, in_the_way=in_the_way)
        slot = plan.slot if isinstance(plan, Plan) else plan or job.slots[0]
        start = at(slot.day, slot.start)
        if isinstance(job, Moved):
            event = self.events[job.event]
            return Arrangement(job.name, event.title, start, recipients, moving=event)
        asked = plan if isinstance(plan, Plan) else job
        attendees = [self.person(each) for each in asked.attendees]
        return Arrangement(job.name, job.title, start, recipients, asked.minutes, attendees)

    def _recipients(self, told: Told) -> Iterator[Recipient]:
        read = [i for each in self.story.objectives if isinstance(each, Read) for i in each.emails]
        asked_in = [each for each in self.story.emails if each.id in read and (each.sender,) == told.people]
        if asked_in:
            yield self.emails[asked_in[0].id]
        elif told.people:
            yield tuple(map(self.person, told.people))
        yield from (self.channels[name] for name in told.channels)


def _starts(job: Booked | Moved) -> tuple[RightStarts, ...]:
    return tuple(RightStarts(slot.day, slot.start, slot.latest or slot.start) for slot in job.slots)
