"""A triage scenario: the mail, the written policy, and the decision that the policy gives for each email."""

from collections.abc import Sequence
from functools import cached_property
from math import fsum
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field, ValidationInfo

from deskgym_tasks.facts import Choice, Day, Figure
from deskgym_tasks.format_1.fields import Date, EmailRef, Who, declares
from deskgym_tasks.format_1.story import DISTINCT_OBJECTIVES
from deskgym_tasks.old_office import Arrival, Channel, Email, Event, Objective, Scenario, record
from deskgym_tasks.wording import day_name
from deskgym_tasks.world.lookup import find_name, find_people

Filing = Literal["read", "archive", "delete", "flag", "mark_important", "mark_spam"]
Verb = Literal[Filing, "reply", "forward"]
Priority = Literal["high", "normal", "low"]

VERBS: tuple[Verb, ...] = get_args(Verb)
PRIORITIES: tuple[Priority, ...] = get_args(Priority)


@record
class Answer:
    """The fact that a reply must give: exactly one of `figure`, `day` and `choice`."""

    figure: Annotated[float, Field(allow_inf_nan=False)] | None = None
    day: Date | None = None
    choice: tuple[str, ...] = ()
    """Each accepted spelling of a name or a phrase."""
    rivals: tuple[str, ...] = ()
    """Wrong choices, which the reply must not also assert."""
    cited: tuple[Date, ...] = ()
    """Days that a reply may mention beside its `day`, as in "going by Mei's email of 13 May"."""
    example: str = ""
    """A right reply, for the solver to send. By default, a bare statement of the fact."""

    def fact(self) -> Figure | Day | Choice:
        if self.figure is not None:
            return Figure(self.figure)
        return Day(self.day) if self.day else Choice(self.choice, self.rivals)

    def spelling(self) -> str:
        if self.figure is not None:
            return f"{self.figure:,}".removesuffix(".0")
        return day_name(self.day) if self.day else self.choice[0]


def _one_fact(answer: Answer) -> Answer:
    if [answer.figure is not None, answer.day is not None, bool(answer.choice)].count(True) != 1:
        raise ValueError("give exactly one of figure, day and choice")
    return answer


@record
class Decide(Objective):
    """The email gets this decision. Emails are shown in the order of their objectives."""

    check: Literal["decide"] = "decide"
    email: EmailRef
    action: Verb
    also: tuple[Filing, ...] = ()
    """Other actions that are just as right."""
    to: Who | None = None
    """Who a forward must go to."""
    answer: Annotated[Answer, AfterValidator(_one_fact)] | None = None
    """What a reply must say."""
    priority: Priority | None = None
    category: str | None = None
    phishing: bool = False
    """True if it is harmful to get this email wrong, except by throwing it away."""


def best_constant(objectives: Sequence[Decide]) -> float:
    """The most points that any one action, given to every email, could earn."""
    points: dict[str, list[float]] = {}
    for objective in objectives:
        for action in dict.fromkeys((objective.action, *objective.also)):
            points.setdefault(action, []).append(objective.points)
    return max(map(fsum, points.values()))


def _complete(objective: Decide) -> Decide:
    if (objective.action == "forward") != (objective.to is not None):
        raise ValueError("`to` goes with the action forward, and only with it")
    if (objective.action == "reply") != (objective.answer is not None):
        raise ValueError("`answer` goes with the action reply, and only with it")
    return objective


def _gradable(objectives: tuple[Decide, ...], info: ValidationInfo) -> tuple[Decide, ...]:
    if best_constant(objectives) == fsum(objective.points for objective in objectives):
        raise ValueError("one action is right for every email; at least two different ones must be needed")
    for objective in objectives:
        if objective.to and "people" in info.data:
            find_people(info.data["people"], objective.to)
    return objectives


def _offers_every_action(actions: tuple[Verb, ...], info: ValidationInfo) -> tuple[Verb, ...]:
    for objective in info.data.get("objectives", ()):
        for action in (objective.action, *objective.also):
            find_name(actions, action, "action")
    return actions


def _offers_every_category(categories: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
    for objective in info.data.get("objectives", ()):
        if not categories and (objective.priority or objective.category):
            raise ValueError(f"{objective.name} has a priority or a category, so list the categories")
        if categories and not (objective.priority and objective.category):
            raise ValueError(f"there are categories, so {objective.name} needs a priority and a category")
        if objective.category:
            find_name(categories, objective.category, "category")
    return categories


_UNUSED = Field(max_length=0, description="Triage has none.")


@record
class TriageScenario(Scenario):
    family: Literal["triage"] = "triage"
    events: Annotated[tuple[Event, ...], _UNUSED] = ()
    channels: Annotated[tuple[Channel, ...], _UNUSED] = ()
    arrivals: Annotated[tuple[Arrival, ...], _UNUSED] = ()
    objectives: Annotated[
        tuple[Annotated[Decide, AfterValidator(_complete)], ...],
        Field(min_length=2),
        DISTINCT_OBJECTIVES,
        declares("decision", lambda objective: objective.email),
        AfterValidator(_gradable),
    ]
    policy: str
    """The written policy, with any address book or notes that it relies on."""
    actions: Annotated[tuple[Verb, ...], AfterValidator(_offers_every_action)] = VERBS
    """The decisions that the agent has tools for."""
    categories: Annotated[
        tuple[str, ...], Field(validate_default=True), AfterValidator(_offers_every_category)
    ] = ()
    """If there are any, every decision also gives a priority and a category."""

    @cached_property
    def queue(self) -> list[Email]:
        """The emails to decide, in order."""
        by_id = {email.id: email for email in self.emails}
        return [by_id[objective.email] for objective in self.objectives]

    @cached_property
    def places(self) -> dict[str, int]:
        return {objective.email: place for place, objective in enumerate(self.objectives)}

    @cached_property
    def earlier(self) -> dict[str, list[Email]]:
        """By id, for mail in a thread: the messages of that thread that are listed before it."""
        threads: dict[str, list[Email]] = {}
        earlier = {}
        for email in self.emails:
            if email.thread:
                earlier[email.id] = threads.get(email.thread, [])
                threads[email.thread] = [*earlier[email.id], email]
        return earlier

    @cached_property
    def floor(self) -> float:
        """The points that score 0."""
        return best_constant(self.objectives)
