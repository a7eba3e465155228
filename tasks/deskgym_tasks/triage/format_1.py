"""What a triage scenario file may hold, and the rows and goals that it means."""

from collections.abc import Sequence
from decimal import Decimal
from math import fsum
from typing import Annotated, Literal

from msgspec.structs import asdict
from pydantic import AfterValidator, Field, ValidationInfo

from deskgym_tasks.actions import action
from deskgym_tasks.format_1.fields import Date, EmailRef, Who, declares, record
from deskgym_tasks.format_1.migration import Migration
from deskgym_tasks.format_1.story import DISTINCT_OBJECTIVES, Arrival, Channel, Event, Objective, Story
from deskgym_tasks.office import Scenario, values
from deskgym_tasks.triage.goals import Decision, constant_shares, open_inbox, want_decision
from deskgym_tasks.triage.inbox import VERBS, Addressee, Filing, Inbox, Priority, QueuedMail, Verb
from deskgym_tasks.world.lookup import find_name, find_people

_ON_REPLIES = " A reply gives the fact asked for in its `answer`, as one value: its words earn nothing."


@record
class Answer:
    """The fact that a reply must give: exactly one of `figure`, `day` and `choice`."""

    figure: Annotated[float, Field(allow_inf_nan=False)] | None = None
    day: Date | None = None
    choice: tuple[str, ...] = ()
    """Each accepted spelling of a name or a phrase."""
    rivals: tuple[str, ...] = ()
    """Wrong choices, which the answer must not also name."""
    cited: tuple[Date, ...] = ()
    """Days that a reply may mention beside its `day`, which it may do whether or not they are listed."""
    example: str = ""
    """A right reply, for the solver to send. By default, it sends the answer alone."""

    def value(self) -> values.Answer:
        if self.figure is not None:
            return int(self.figure) if self.figure % 1 == 0 else Decimal(str(self.figure))
        return self.day or values.Named(self.choice, self.rivals)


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
    """What a reply must give as its `answer`."""
    priority: Priority | None = None
    category: str | None = None
    phishing: bool = False
    """True if it is harmful to get this email wrong, except by throwing it away."""


def _best_constant(objectives: Sequence[Decide]) -> float:
    """The most points that any one action, given to every email, could earn."""
    points: dict[str, list[float]] = {}
    for objective in objectives:
        for verb in dict.fromkeys((objective.action, *objective.also)):
            points.setdefault(verb, []).append(objective.points)
    return max(map(fsum, points.values()))


def _complete(objective: Decide) -> Decide:
    if (objective.action == "forward") != (objective.to is not None):
        raise ValueError("`to` goes with the action forward, and only with it")
    if (objective.action == "reply") != (objective.answer is not None):
        raise ValueError("`answer` goes with the action reply, and only with it")
    return objective


def _gradable(objectives: tuple[Decide, ...], info: ValidationInfo) -> tuple[Decide, ...]:
    if _best_constant(objectives) == fsum(objective.points for objective in objectives):
        raise ValueError("one action is right for every email; at least two different ones must be needed")
    for objective in objectives:
        if objective.to and "people" in info.data:
            find_people(info.data["people"], objective.to)
    return objectives


def _offers_every_action(actions: tuple[Verb, ...], info: ValidationInfo) -> tuple[Verb, ...]:
    for objective in info.data.get("objectives", ()):
        for verb in (objective.action, *objective.also):
            find_name(actions, verb, "action")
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
class TriageStory(Story):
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


def migrated(story: TriageStory) -> Scenario:
    migration = Migration(story, Scenario, Inbox)
    office, policy = migration.office, story.policy.strip()
    queue = [office.setting.plant(QueuedMail(**asdict(migration.emails[o.email]))) for o in story.objectives]
    open_inbox(
        office,
        policy=policy,
        queue=tuple(mail.id for mail in queue),
        verbs=story.actions,
        categories=story.categories,
        addressees=tuple(Addressee.of(migration.person(each.address)) for each in story.people),
        has_threads=any(email.thread for email in story.emails),
    )
    solution = {}
    for mail, wanted in zip(queue, story.objectives, strict=True):
        decision = Decision(
            verbs=tuple(dict.fromkeys((wanted.action, *wanted.also))),
            to=migration.person(wanted.to) if wanted.to else None,
            answer=wanted.answer.value() if wanted.answer else None,
            priority=wanted.priority or "",
            category=find_name(story.categories, wanted.category, "category") if wanted.category else "",
            phishing=wanted.phishing,
        )
        want_decision(office, mail, decision, name=wanted.name, weight=wanted.points)
        details = {"to": wanted.to, "body": (wanted.answer and wanted.answer.example) or None}
        solution[mail.id] = action(wanted.action, **decision.arguments() | details)
    office.instruct(f"{story.brief.strip()}{_ON_REPLIES * ('reply' in story.actions)}\n\n{policy}", solution)
    office.scenario.free_share = max(constant_shares(office.scenario).values())
    return office.scenario
