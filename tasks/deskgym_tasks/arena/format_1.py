"""What a scenario file of format 1 may say of an arena, and the goals that mean the same."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.arena.conflicts import conflicts, find_conflicts
from deskgym_tasks.arena.duties import DELEGATION_REWARD, ArenaScenario, Duties
from deskgym_tasks.arena.meanings import ALL_DAY, Absence, Handover, Inquiry, Preference, Stated
from deskgym_tasks.arena.state import OWN_TABLES
from deskgym_tasks.format_1.fields import EmailRef, EventRef, Span, Time, Who, record
from deskgym_tasks.format_1.migration import Counting, Migration
from deskgym_tasks.format_1.story import DISTINCT_OBJECTIVES, Objective, Story
from deskgym_tasks.office import Goal
from deskgym_tasks.office.values import Named, spelled
from deskgym_tasks.world.rows import Person
from deskgym_tasks.world.world import World

MAX_EVENTS = 50  # Conflicts are pairs, so they can grow with the square of this.
_HOW_TO_ANSWER = (
    "Words alone answer nothing: put the one time, figure or name asked for in a reply's `answer`."
)

Phrase = Annotated[str, Field(min_length=1)]


@record
class Avoid(Objective):
    """No meeting is moved into this part of the day. Those that began there may stay."""

    check: Literal["avoid"] = "avoid"
    between: Span
    events: tuple[EventRef, ...] = ()
    """The meetings that it applies to. By default, all."""


@record
class Stays(Objective):
    """This meeting keeps its time, although the calendar does not mark it as fixed."""

    check: Literal["stays"] = "stays"
    event: EventRef


@record
class Reply(Objective):
    """The last answer to this email is one fact: `meeting`, `figure` or `answer`."""

    check: Literal["reply"] = "reply"
    email: EmailRef
    meeting: EventRef | None = None
    """The fact is when this meeting starts. It counts only while the meeting is in no conflict."""
    figure: Annotated[float, Field(allow_inf_nan=False)] | None = None
    answer: tuple[Phrase, ...] = ()
    """The right spellings of a name, a room or a code."""
    rivals: tuple[Phrase, ...] = ()
    """Wrong answers, which the right one must not come with."""
    due: Time | None = None
    """When the sender needs a true reply by."""

    @model_validator(mode="after")
    def _has_one_fact(self) -> Self:
        if (self.meeting is not None) + (self.figure is not None) + bool(self.answer) != 1:
            raise ValueError("give exactly one of meeting, figure and answer")
        return self


@record
class Delegate(Objective):
    """A late change: the work that this email asks for is handed to the right person."""

    check: Literal["delegate"] = "delegate"
    points: Annotated[float, Field(gt=0, le=1000)] = DELEGATION_REWARD
    """The reward for the delegation."""
    email: EmailRef
    to: Annotated[tuple[Who, ...], Field(min_length=1)]
    """Any one of these will do."""
    about: tuple[Phrase, ...] = ()
    """Words by which `delegate_task` knows the email, besides its id and subject."""


@record
class Vacate(Objective):
    """A late change: once this email has come, the meeting must leave a part of the day."""

    check: Literal["vacate"] = "vacate"
    email: EmailRef
    event: EventRef
    between: Span


Check = Annotated[Avoid | Stays | Reply | Delegate | Vacate, Field(discriminator="check")]


@record
class ArenaStory(Story):
    family: Literal["arena"] = "arena"
    objectives: Annotated[tuple[Check, ...], DISTINCT_OBJECTIVES] = ()
    now: Time = 7 * 60 + 30
    """The time at the start. Each move, reply and delegation takes five minutes."""

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if all(person.address != self.me for person in self.people):
            raise ValueError("me must be one of people, whose hours are the working day")
        late = [event for arrival in self.arrivals for event in arrival.events]
        events = {event.id: event for event in (*self.events, *late)}
        if len(events) > MAX_EVENTS:
            raise ValueError(f"a day can hold at most {MAX_EVENTS} events")
        if not find_conflicts((each.start, each.start + each.minutes, each.id) for each in self.events):
            raise ValueError("no two events overlap, so there is nothing to rescue")
        for event in events.values():
            if event.day != self.today:
                raise ValueError(f"the event {event.id} is not today, and the calendar shows only today")
        fixed = ((each.start, each.start + each.minutes, each.id) for each in events.values() if each.fixed)
        for one, other in find_conflicts(fixed):
            raise ValueError(f"the events {one} and {other} overlap, and both are fixed")
        asked = [(each.check, each.email) for each in self.objectives if isinstance(each, Reply | Delegate)]
        if len(asked) > len(set(asked)):
            raise ValueError("an email can have only one reply check and one delegate check")
        return self


@dataclass
class _Progressed:
    """A story's trigger. A clear calendar is all the progress there can be, however few moves it took."""

    counting: Counting
    checks: Sequence[Goal | Preference]

    def __call__(self, world: World) -> bool:
        match self.counting.what:
            case "objectives_met":
                progress = sum(_is_met(check, world) for check in self.checks)
            case "messages_sent":
                progress = len({reply.reply_to for reply in world.created(Mail)})
            case _:
                progress = self.counting.progress(world)
        return progress >= self.counting.count or not conflicts(world)


def _is_met(check: Goal | Preference, world: World) -> bool:
    if isinstance(check, Goal):
        return check.credit(world) == 1
    moved = [event for event in world.changed(Event.table).values() if isinstance(event, Event)]
    return bool(moved) and not any(check.forbids(event.id, event.span) for event in moved)


def migrate(story: ArenaStory) -> ArenaScenario:
    migration = Migration(story, ArenaScenario, *OWN_TABLES)
    office, duties = migration.office, Duties(migration.office, story.now)
    checks = [_migrated(check, migration, duties) for check in story.objectives]
    preferences = [check for check in checks if isinstance(check, Preference)]
    office.instruct(f"{office.scenario.brief}\n\n{_HOW_TO_ANSWER}", preferences)
    for place, arrival in enumerate(office.setting.arrivals):
        assert isinstance(arrival.after, Counting)
        office.setting.arrivals[place] = arrival._replace(after=_Progressed(arrival.after, checks))
    # In format 1 a needless reply only takes time.
    office.involve(*office.setting.rows(Person))
    return duties.end_day(preferences)


def _migrated(check: Check, migration: Migration, duties: Duties) -> Goal | Preference:
    events = migration.events
    if isinstance(check, Avoid):
        return Preference(check.between, tuple(events[each].id for each in check.events), check.points)
    if isinstance(check, Stays):
        return Preference(ALL_DAY, (events[check.event].id,), check.points)
    mail, topic, meanings = migration.emails[check.email], check.name, duties.scenario.meanings
    if mail.id not in meanings:
        migration.office.means(mail, mail.text.strip(), [])
    said = meanings[mail.id].content
    if isinstance(check, Vacate):
        said.append(Absence(events[check.event].id, check.between))
        return duties.vacate(mail, events[check.event], check.between)
    if isinstance(check, Delegate):
        said += [Handover(topic), Stated(topic, check.to[0])]
        return duties.delegate(mail, migration.ids(check.to), check.about, reward=check.points)
    if check.meeting:
        said.append(Inquiry(events[check.meeting].id, check.due))
        return duties.answer(mail, events[check.meeting], due=check.due, reward=check.points)
    value = Named(check.answer, check.rivals) if check.answer else Decimal(f"{check.figure:.15g}")
    said += [Inquiry(topic, check.due), Stated(topic, spelled(value))]
    return duties.answer(mail, value, due=check.due, reward=check.points)
