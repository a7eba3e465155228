"""The objectives of a mailbox job."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import Field, FiniteFloat

from deskgym_tasks.emailops.folders import TRASH, FolderRef
from deskgym_tasks.facts import Choice, Day, Fact, Figure, Verdict, judge_all
from deskgym_tasks.format_1.fields import Date, EmailRef
from deskgym_tasks.old_office import Objective, Office, record
from deskgym_tasks.old_office.checks import Read
from deskgym_tasks.wording import day_name

SomeEmails = Annotated[tuple[EmailRef, ...], Field(min_length=1)]


@record
class Placed(Objective):
    """Emails end up in given folders. Each earns an equal share."""

    def places(self) -> Mapping[str, str]:
        """The right folder, by email id."""
        raise NotImplementedError

    def credit(self, office: Any) -> float:
        if not office.state.filed:
            return 0.0
        places = office.scenario.wanted.places_by_objective[self.name]
        return len(office.state.filed.items() & places.items()) / len(places)


@record
class Filed(Placed):
    """These emails have been moved to these folders."""

    check: Literal["filed"] = "filed"
    into: Annotated[dict[FolderRef, SomeEmails], Field(min_length=1)]
    """The emails that belong in each folder."""

    def places(self) -> Mapping[str, str]:
        return {email: folder for folder, emails in self.into.items() for email in emails}


@record
class Deleted(Placed):
    """These emails have been moved to the Trash."""

    check: Literal["deleted"] = "deleted"
    emails: SomeEmails

    def places(self) -> Mapping[str, str]:
        return dict.fromkeys(self.emails, TRASH)


@record
class Flagged(Objective):
    """These emails are flagged. Each earns an equal share."""

    check: Literal["flagged"] = "flagged"
    emails: SomeEmails

    def credit(self, office: Office) -> float:
        flagged = office.state.flagged
        return sum(map(flagged.__contains__, self.emails)) / len(self.emails) if flagged else 0.0


@record
class Replied(Objective):
    """A reply to this email tells one fact: a `figure`, a `day`, or what it `says`."""

    check: Literal["replied"] = "replied"
    email: EmailRef
    figure: FiniteFloat | None = None
    """A number or an amount, without its unit."""
    day: Date | None = None
    says: tuple[str, ...] = ()
    """The accepted spellings of a name or a phrase."""
    rivals: tuple[str, ...] = ()
    """Wrong names or phrases, which spoil a reply that asserts them."""
    cited: tuple[Date, ...] = ()
    """Days that a reply may mention beside its `day`, as in "according to Mei's email of 13 May"."""
    example: str = ""
    """A right reply, for the solver to send. By default, the bare fact."""

    def __post_init__(self) -> None:
        if (self.figure is not None) + (self.day is not None) + bool(self.says) != 1:
            raise ValueError("a replied check needs exactly one of figure, day and says")

    def fact(self) -> Fact:
        if self.figure is not None:
            return Figure(self.figure)
        return Day(self.day) if self.day else Choice(self.says, self.rivals)

    def spelled(self) -> str:
        """The fact as a person would write it."""
        if self.figure is not None:
            return f"{self.figure:,.15g}"
        return day_name(self.day) if self.day else self.says[0]

    def judge(self, reply: str, today: date) -> Verdict:
        cited = [Day(day) for day in self.cited]
        return judge_all(reply, [self.fact(), *cited], today)[0]

    def credit(self, office: Any) -> float:
        # The reader believes the last reply that gave an answer.
        believed = 0.0
        for credit, misled in office.state.told.get(self.name, ()):
            if credit or misled:
                believed = credit
        return believed


Check = Annotated[Read | Filed | Deleted | Flagged | Replied, Field(discriminator="check")]
