"""What a day can ask for, besides clearing its conflicts."""

from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import Field, model_validator

from deskgym_tasks.facts import Choice, Figure, Meeting, judge
from deskgym_tasks.format_1.fields import EmailRef, EventRef, Span, Time, Who
from deskgym_tasks.old_office import Event, Objective, record

if TYPE_CHECKING:
    from deskgym_tasks.arena.world import Desk

Phrase = Annotated[str, Field(min_length=1)]


def _touches(between: tuple[int, int], start: int, minutes: int) -> bool:
    return start < between[1] and between[0] < start + minutes


@record
class Preference(Objective):
    """A wish about moves. A move that breaks it loses `points` of its credit, which is at most 1."""

    def forbids(self, event: Event, start: int) -> bool:
        raise NotImplementedError

    def credit(self, desk: "Desk") -> float:
        moves = desk.moves()
        return float(bool(moves) and not any(self.forbids(event, start) for event, start in moves))


@record
class Avoid(Preference):
    """No meeting is moved into this part of the day. Those that began there may stay."""

    check: Literal["avoid"] = "avoid"
    between: Span
    events: tuple[EventRef, ...] = ()
    """The meetings that it applies to. By default, all."""

    def forbids(self, event: Event, start: int) -> bool:
        return (not self.events or event.id in self.events) and _touches(self.between, start, event.minutes)


@record
class Stays(Preference):
    """This meeting keeps its time, although the calendar does not mark it as fixed."""

    check: Literal["stays"] = "stays"
    event: EventRef

    def forbids(self, event: Event, start: int) -> bool:
        return event.id == self.event


@record
class Reply(Objective):
    """The last reply to this email tells one fact: `meeting`, `figure` or `answer`."""

    check: Literal["reply"] = "reply"
    email: EmailRef
    meeting: EventRef | None = None
    """The fact is when this meeting starts. It counts only while the meeting is in no conflict."""
    figure: Annotated[float, Field(allow_inf_nan=False)] | None = None
    answer: tuple[Phrase, ...] = ()
    """The right spellings of a name, a room or a code."""
    rivals: tuple[Phrase, ...] = ()
    """Wrong answers, which the reply must not assert."""
    due: Time | None = None
    """When the sender needs a true reply by."""

    @model_validator(mode="after")
    def _has_one_fact(self) -> Self:
        if (self.meeting is not None) + (self.figure is not None) + bool(self.answer) != 1:
            raise ValueError("give exactly one of meeting, figure and answer")
        return self

    def credit(self, desk: "Desk") -> float:
        for message in desk.state.sent:
            if message.reply_to == self.email:
                return self.judge(message.body, desk)
        return 0.0

    def judge(self, body: str, desk: "Desk") -> float:
        today = desk.scenario.today
        if self.figure is not None:
            return judge(body, Figure(self.figure), today).credit
        if not self.meeting:
            return judge(body, Choice(self.answer, self.rivals), today).credit
        if not desk.is_settled(self.meeting):
            return 0.0
        event = desk.scenario.agenda.events[self.meeting]
        meeting = Meeting(event.day, desk.start_of(event), event.minutes, needs_day=False)
        return judge(body, meeting, today).credit


@record
class Delegate(Objective):
    """A late change: the work that this email asks for is handed to the right person."""

    check: Literal["delegate"] = "delegate"
    points: Annotated[float, Field(gt=0, le=1000)] = 0.5
    """The reward for the delegation."""
    email: EmailRef
    to: Annotated[tuple[Who, ...], Field(min_length=1)]
    """Any one of these will do."""
    about: tuple[Phrase, ...] = ()
    """Words by which `delegate_task` knows the email, besides its id and subject."""

    def credit(self, desk: "Desk") -> float:
        return float(desk.state.delegated.get(self.email) in self.to)


@record
class Vacate(Objective):
    """A late change: once this email has come, the meeting must leave a part of the day."""

    check: Literal["vacate"] = "vacate"
    email: EmailRef
    event: EventRef
    between: Span

    def forbids(self, event: Event, start: int) -> bool:
        return event.id == self.event and _touches(self.between, start, event.minutes)

    def credit(self, desk: "Desk") -> float:
        event = desk.scenario.agenda.events[self.event]
        has_left = not self.forbids(event, desk.start_of(event))
        return float(has_left and desk.has_email(self.email) and desk.is_settled(self.event))


Check = Annotated[Avoid | Stays | Reply | Delegate | Vacate, Field(discriminator="check")]
