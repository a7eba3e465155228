"""Tasks are handed over on one day, and on the next the requester takes some back. Only a week has them.

Those who were told the first time must be told again, and the second request does not say who they were.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from math import fsum
from typing import NamedTuple

from deskgym_tasks.apps import PROJECTS
from deskgym_tasks.apps.mail import send_mail
from deskgym_tasks.apps.projects import ProjectTask, search_tasks, update_task
from deskgym_tasks.office.goals import sent_to
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Fact, Goal, Told, Updated, Workflow
from deskgym_tasks.world.rows import Person
from deskgym_tasks.world.world import World


class Plan(NamedTuple):
    """What the two requests share."""

    requester: Person
    holder: Person
    heir: Person
    onlooker: Person
    tasks: list[ProjectTask]
    """The first is the one that goes elsewhere after all."""


class Hand(NamedTuple):
    holder: str
    heir: str
    onlooker: str


class Redirect(NamedTuple):
    title: str
    heir: str


@dataclass
class ToldThatDay(Goal):
    """On one day, a reader was sent the tasks with this assignee, whatever became of them later."""

    reader: Person
    tasks: list[ProjectTask]
    assignee: Person
    day: date

    @property
    def watched(self) -> Sequence[str]:
        return (self.reader.id,)

    def credit(self, world: World) -> float:
        sent = [each for each in sent_to(world, self.reader.id) if each.date.date() == self.day]
        copies = {a.id: world.as_of(a.id, a.version) for message in sent for a in message.attachments}
        right = [getattr(copies.get(task.id), "assignee", "") == self.assignee.id for task in self.tasks]
        return fsum(right) / len(right)

    def wanted(self, world: World) -> str:
        ids = ", ".join(task.id for task in self.tasks)
        return f"{self.reader.name} to be sent {ids} on {self.day}, assigned to {self.assignee.name}"


def _plan(office: CompanyBuilder) -> Plan:
    def decide() -> Fact[Plan]:
        requester, like = office.asked_by(), office.colleague()
        holder = office.make.person(role=like.role, team=like.team, manager=like.manager)
        tasks = [office.make.task(holder.id, status="open") for _ in range(2 + office.level // 4)]
        office.take(holder, *tasks)
        return Fact(Plan(requester, holder, like, office.colleague(), tasks))

    return office.settle(Plan, decide).value


class Handover(Workflow):
    name = "handover"
    summary = "Hand a colleague's tasks to another, and tell those concerned."
    apps, first_tools, complications = (PROJECTS,), (search_tasks, update_task, send_mail), ()

    def steps(self, level: int) -> float:
        return 6 + level // 4

    def plant(self, office: CompanyBuilder) -> None:
        requester, holder, heir, onlooker, tasks = _plan(office)
        for task in tasks[1:]:
            office.want(Updated(task, assignee=heir.id))
        for reader in (requester, heir, onlooker):
            office.want(ToldThatDay(reader, tasks, heir, office.today))
        office.involve(holder, heir, onlooker, *tasks)
        words = office.phrases(__package__, "week")
        text = office.say(words["handover"], holder=holder.name, heir=heir.name, onlooker=onlooker.name)
        office.request(office.make.pick(words["subjects"]), text, Hand(holder.id, heir.id, onlooker.id))

    def work(self, agent: CompanyClerk, ask: Hand) -> None:
        handed = [
            agent.update(task, assignee=ask.heir) for task in agent.search(ProjectTask, assignee=ask.holder)
        ]
        for reader in (agent.request.sender, ask.heir, ask.onlooker):
            agent.tell(reader, handed)


class Reversal(Workflow):
    name = "reversal"
    summary = "Take back part of yesterday's handover, and tell again those who were told."
    apps, first_tools, complications = (PROJECTS,), (search_tasks, update_task, send_mail), ()

    def steps(self, level: int) -> float:
        return 5

    def plant(self, office: CompanyBuilder) -> None:
        office.requester, holder, heir, onlooker, tasks = _plan(office)
        new, words = office.colleague(), office.phrases(__package__, "week")
        goal = office.want(Updated(tasks[0], assignee=new.id))
        for reader in (office.requester, heir, onlooker):
            office.want(Told(reader, [goal]))
        office.involve(holder, *tasks)
        text = office.say(words["reversal"], title=tasks[0].title, heir=new.name)
        office.request(office.make.pick(words["subjects"]), text, Redirect(tasks[0].title, new.id))

    def work(self, agent: CompanyClerk, ask: Redirect) -> None:
        [task] = [each for each in agent.search(ProjectTask, f'"{ask.title}"') if each.title == ask.title]
        [(request, earlier)] = agent.known(Hand)
        moved = agent.update(task, assignee=ask.heir)
        for reader in (request.sender, earlier.heir, earlier.onlooker):
            agent.tell(reader, [moved])
